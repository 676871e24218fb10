//! The sails' cloth as a smooth mesh.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use shades_contracts::sail::{ClothNode, SailMesh};

use super::pattern::{Patterns, Place};
use crate::frame::SailFrame;
use crate::palette::{Rgb, hex, mix, with_alpha};
use crate::yard::BedTop;

/// What the cloth's colour shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ClothColouring {
    /// The fabric, with the water and hail that lie on it.
    #[default]
    Fabric,
    /// Its tension, on the scale of [`heat_colour`].
    Tension {
        /// The top of the scale, N/m.
        most: f32,
    },
    /// The depth of its water and hail, on the scale of [`heat_colour`].
    PondDepth {
        /// The top of the scale, m.
        most: f32,
    },
}

/// The colour for a share, 0 to 1, of a scale. It grows lighter all the way, so it reads without hue.
pub fn heat_colour(share: f32) -> Rgb {
    const STOPS: [u32; 5] = [0x1c2468, 0x74309c, 0xd0486c, 0xf8963c, 0xfcf4a0];
    let along = share.clamp(0.0, 1.0) * 4.0;
    let stop = (along as usize).min(3);
    mix(hex(STOPS[stop]), hex(STOPS[stop + 1]), along - stop as f32)
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct ClothVertex {
    pos: Vec3,
    normal: Vec3,
    /// The fourth byte is full for fabric, and empty for a measurement, which takes no light.
    colour: [u8; 4],
    place: Place,
    /// The water and the hail on it, m. Just above a pond's shore the first is negative.
    depths: Vec2,
    /// The share of the light that its sail lets through, and which sail that is.
    sieve: Vec2,
}

#[derive(Default)]
pub(crate) struct ClothMesh {
    pub(crate) vertices: Vec<ClothVertex>,
    pub(crate) indices: Vec<u32>,
}

impl ClothMesh {
    /// Adds a rig's sails, and gives their run of indices. The farthest from `eye` comes first, so that it
    /// shows through the others.
    pub(crate) fn add(
        &mut self,
        sail: Option<&SailFrame>,
        colouring: ClothColouring,
        (eye, bed): (Vec3, &BedTop),
        patterns: &mut Patterns,
    ) -> std::ops::Range<u32> {
        let start = self.indices.len() as u32;
        let Some(sail) = sail else { return start..start };
        let (first, places) = (self.vertices.len(), patterns.of(&sail.meshes));
        for (number, mesh) in sail.meshes.iter().enumerate() {
            let (fabric, sieve) =
                (sail.colours[number], Vec2::new(sail.openness[number], number as f32));
            self.vertices.extend(mesh.nodes.clone().map(|index| {
                let node = &sail.nodes[index];
                let (colour, depths) = match measured(node, colouring) {
                    Some(share) => (with_alpha(heat_colour(share), 0), Vec2::ZERO),
                    None => (with_alpha(fabric, 255), Vec2::new(node.water_depth, node.hail_depth)),
                };
                ClothVertex {
                    pos: bed.under(node.pos),
                    normal: Vec3::ZERO,
                    colour,
                    place: places[index],
                    depths,
                    sieve,
                }
            }));
            add_normals(&mut self.vertices[first..], &mesh.triangles);
            find_shores(&mut self.vertices[first..], &mesh.triangles);
        }
        let away = |mesh: &SailMesh| sail.nodes[mesh.middle as usize].pos.distance(eye);
        let mut meshes: Vec<_> = sail.meshes.iter().collect();
        meshes.sort_by(|a, b| away(b).total_cmp(&away(a)));
        let nodes = meshes.iter().flat_map(|mesh| mesh.triangles.as_flattened());
        self.indices.extend(nodes.map(|node| node + first as u32));
        start..self.indices.len() as u32
    }
}

/// Adds each triangle's normal to those of its vertices, which the shader brings to unit length. Max's
/// weights are exact on a sphere however the triangles lie, so a change in their pattern leaves no line.
fn add_normals(vertices: &mut [ClothVertex], triangles: &[[u32; 3]]) {
    for triangle in triangles {
        let [a, b, c] = triangle.map(|node| vertices[node as usize].pos);
        let opposite = [c - b, a - c, b - a].map(Vec3::length_squared);
        let normal = (b - a).cross(c - a) / (opposite[0] * opposite[1] * opposite[2]).max(1e-18);
        for (&node, weight) in triangle.iter().zip(opposite) {
            vertices[node as usize].normal += normal * weight;
        }
    }
}

/// Carries a pond's level on under the dry nodes round it. Its shore then falls where that level meets the
/// cloth, and does not zigzag from node to node.
fn find_shores(vertices: &mut [ClothVertex], triangles: &[[u32; 3]]) {
    /// Less than this is a running film, which is not drawn, m.
    const FILM: f32 = 0.003;
    if vertices.iter().all(|vertex| vertex.depths.x < FILM) {
        return;
    }
    for triangle in triangles {
        let wet =
            triangle.iter().map(|&node| &vertices[node as usize]).filter(|it| it.depths.x >= FILM);
        let Some(level) = wet.map(|it| it.pos.y + it.depths.x).reduce(f32::max) else { continue };
        for &node in triangle {
            let ClothVertex { pos, depths, .. } = &mut vertices[node as usize];
            if depths.x < FILM {
                depths.x = depths.x.min(level - pos.y);
            }
        }
    }
}

fn measured(node: &ClothNode, colouring: ClothColouring) -> Option<f32> {
    let (value, most) = match colouring {
        ClothColouring::Fabric => return None,
        ClothColouring::Tension { most } => (node.tension, most),
        ClothColouring::PondDepth { most } => (node.water_depth + node.hail_depth, most),
    };
    Some(value / most.max(f32::MIN_POSITIVE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_water_is_level_out_to_the_dry_nodes_round_a_pond() {
        let nodes = [(2.0, 0.1), (2.3, 0.0), (2.15, 0.001), (2.6, 0.0)];
        let mut vertices = nodes.map(|(y, depth)| ClothVertex {
            pos: Vec3::Y * y,
            depths: Vec2::X * depth,
            ..Zeroable::zeroed()
        });
        find_shores(&mut vertices, &[[0, 1, 2], [1, 3, 2]]);
        let levels = vertices.map(|it| ((it.pos.y + it.depths.x) * 1e3).round());
        assert_eq!(levels, [2100.0, 2100.0, 2100.0, 2600.0]);
    }

    #[test]
    fn a_normal_on_a_dome_points_from_its_centre_however_unevenly_the_triangles_lie() {
        let ring = [(0.3, 0.0), (0.05, -0.1), (-0.4, -0.3), (-0.1, 0.1), (0.1, 0.6)];
        let on_dome = |(x, z)| Vec3::new(x, 2.0, z).normalize() * 2.0;
        let vertex = |at| ClothVertex { pos: on_dome(at), ..Zeroable::zeroed() };
        let mut vertices: Vec<_> = ring.into_iter().chain([(0.0, 0.0)]).map(vertex).collect();
        add_normals(&mut vertices, &[0, 1, 2, 3, 4].map(|node| [5, node, (node + 1) % 5]));
        assert!(vertices[5].normal.normalize().distance(Vec3::Y) < 1e-4);
    }
}
