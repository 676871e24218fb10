//! The sails' meshes as one row. Stored recordings hold this layout, so it never changes.

use std::sync::Arc;

use glam::Vec2;
use shades_contracts::sail::{CORNER_COUNT, MOST_SAILS, SailMesh};

use super::Damage;
use super::coder::{Coder, Reader};
use super::reel::Row;

/// Several times what the finest sail has. Drawing a pattern takes time as their product.
const MOST_NODES: usize = 1 << 15;
const MOST_ALONG_AN_EDGE: usize = 260;

pub(super) fn row_of(meshes: &[SailMesh]) -> Row {
    let mut row = Row::new();
    code(&mut row, &mut meshes.to_vec());
    row
}

pub(super) fn read(row: &[i32]) -> Result<Arc<[SailMesh]>, Damage> {
    let mut meshes = Vec::new();
    Reader::all_of(row, |reader| code(reader, &mut meshes))?;
    meshes.iter().all(is_sound).then(|| meshes.into()).ok_or(Damage::Misfit)
}

fn is_sound(mesh: &SailMesh) -> bool {
    let mut named = mesh.triangles.iter().flatten().chain(mesh.edges.iter().flatten());
    let is_own = |node: &u32| mesh.nodes.contains(&(*node as usize));
    CORNER_COUNT.contains(&mesh.edges.len())
        && mesh.edges.iter().all(|edge| edge.len() >= 2)
        && is_own(&mesh.middle)
        && named.all(is_own)
}

fn code<C: Coder>(coder: &mut C, meshes: &mut Vec<SailMesh>) {
    let (triangles, edges, flat) = Default::default();
    let blank = SailMesh { corners: 0..0, nodes: 0..0, middle: 0, triangles, edges, flat };
    // Neighbours have close numbers, so each node is kept as its change from the last.
    let mut last = 0u32;
    let mut node = |coder: &mut C, node: &mut u32| {
        let mut change = node.wrapping_sub(last);
        coder.bits(&mut change);
        last = last.wrapping_add(change);
        *node = last;
    };
    let (mut corners_so_far, mut nodes_so_far) = (0, 0);
    coder.list(meshes, (blank, MOST_SAILS), |coder, mesh| {
        let SailMesh { corners, nodes, middle, triangles, edges, flat } = mesh;
        coder.list(flat, (Vec2::ZERO, MOST_NODES), |_, _| {});
        for axis in 0..2 {
            coder.series(flat.iter_mut().map(|at| &mut at[axis]), 1e-3);
        }
        node(coder, middle);
        coder.list(triangles, ([0; 3], 2 * flat.len()), |coder, triangle| {
            triangle.iter_mut().for_each(|it| node(coder, it));
        });
        coder.list(edges, (Vec::new(), *CORNER_COUNT.end()), |coder, edge| {
            coder.list(edge, (0, MOST_ALONG_AN_EDGE), &mut node);
        });
        *corners = corners_so_far..corners_so_far + edges.len();
        *nodes = nodes_so_far..nodes_so_far + flat.len();
        (corners_so_far, nodes_so_far) = (corners.end, nodes.end);
    });
}
