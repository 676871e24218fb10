//! Where the hem, the corner patches and the panels lie on a sail. That follows from its cut alone.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use shades_contracts::sail::SailMesh;

/// Further from an edge than any node is, m.
const FAR: f32 = 100.0;

/// One node's place in its sail's pattern.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Place {
    /// Along and across the sail's longest side, from its middle, m.
    weave: Vec2,
    /// To the nearest edge of each of three sets, m. Edges that meet are in different sets: with one
    /// distance for all, a triangle that spans a corner would be hem all over.
    to_edges: Vec3,
    /// To the nearest corner, as a share of the sail's width.
    to_corner: f32,
}

/// A rig's meshes, with the place of each node.
type Pattern = (Arc<[SailMesh]>, Vec<Place>);

/// The patterns of the last two rigs that were drawn, which may be a sail and its ghost.
#[derive(Default)]
pub(crate) struct Patterns(Vec<Pattern>);

impl Patterns {
    /// The place of each node of `meshes`.
    pub(super) fn of(&mut self, meshes: &Arc<[SailMesh]>) -> &[Place] {
        let pattern = match self.0.iter().position(|(known, _)| Arc::ptr_eq(known, meshes)) {
            Some(place) => self.0.remove(place),
            None => (meshes.clone(), meshes.iter().flat_map(places).collect()),
        };
        self.0.truncate(1);
        self.0.insert(0, pattern);
        &self.0[0].1
    }
}

fn places(mesh: &SailMesh) -> impl Iterator<Item = Place> {
    let flat = |node: &u32| mesh.flat[*node as usize - mesh.nodes.start];
    let edges: Vec<Vec<Vec2>> = mesh.edges.iter().map(|it| it.iter().map(flat).collect()).collect();
    let sides: Vec<_> = edges.iter().map(|edge| (edge[0], edge[edge.len() - 1])).collect();
    let chords = sides.iter().map(|(from, to)| to - from);
    let longest = chords.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let along = longest.normalize_or(Vec2::X);
    let area = sides.iter().map(|(from, to)| from.perp_dot(*to)).sum::<f32>().abs() / 2.0;
    mesh.flat.iter().map(move |&at| {
        let mut to_edges = Vec3::splat(FAR);
        for (index, edge) in edges.iter().enumerate() {
            let set = if index + 1 == edges.len() { 2 } else { index % 2 };
            let stretches = edge.windows(2).map(|ends| distance_to(ends[0], ends[1], at));
            to_edges[set] = stretches.fold(to_edges[set], f32::min);
        }
        let to_corner = sides.iter().map(|(corner, _)| corner.distance(at)).fold(FAR, f32::min);
        let weave = Vec2::new(along.dot(at), along.perp_dot(at));
        Place { weave, to_edges, to_corner: to_corner / area.sqrt().max(1.0) }
    })
}

fn distance_to(from: Vec2, to: Vec2, point: Vec2) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}
