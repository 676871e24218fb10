//! The lawn, the country beyond it, and where grass grows.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use shades_contracts::core::{Rect, Rng};
use shades_contracts::world::{Ground, Site, World};

use super::on_ground;
use crate::mesh::{Mesh, Vertex};
use crate::palette::{Rgb, hex, mix, shade, with_alpha};

/// The side of a cell of the lawn, m.
const CELL: f32 = 0.5;
/// How far the ground runs. The haze has swallowed it by then, m.
const HORIZON: f32 = 420.0;
/// The width of a mower's stripe, m.
const STRIPE: f32 = 1.5;

/// One tuft of grass.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Tuft {
    root: Vec3,
    height: f32,
    /// The fourth byte turns it.
    colour: [u8; 4],
}

pub(super) fn build(mesh: &mut Mesh, site: &Site, ground: &dyn Ground) {
    let (xs, zs) = (grid_lines(Rect::YARD.half().x), grid_lines(Rect::YARD.half().y));
    let first = mesh.vertices.len() as u32;
    for at in zs.iter().flat_map(|&z| xs.iter().map(move |&x| Vec2::new(x, z))) {
        let [east, south] = [Vec2::X, Vec2::Y]
            .map(|way| on_ground(ground, at + way * 0.2) - on_ground(ground, at - way * 0.2));
        mesh.vertices.push(Vertex {
            pos: on_ground(ground, at),
            normal: south.cross(east).normalize_or(Vec3::Y),
            colour: with_alpha(colour_at(site, at), 0),
            bend: 0.0,
        });
    }
    let across = xs.len() as u32;
    for row in 0..zs.len() as u32 - 1 {
        for cell in (0..across - 1).map(|column| first + row * across + column) {
            let below = cell + across;
            mesh.indices.extend([cell, below, cell + 1, cell + 1, below, below + 1]);
        }
    }
}

/// Close lines across the yard, then ever wider ones out to the horizon.
fn grid_lines(half: f32) -> Vec<f32> {
    let outward = std::iter::successors(Some(0.0), |&line: &f32| {
        (line < HORIZON).then(|| line + CELL + (line - half).max(0.0) * 0.7)
    });
    let outward: Vec<f32> = outward.collect();
    outward[1..].iter().rev().map(|line| -line).chain(outward.iter().copied()).collect()
}

fn colour_at(site: &Site, at: Vec2) -> Rgb {
    let patches = (at.x * 0.37 + (at.y * 0.45).sin() * 1.7).sin()
        * (at.y * 0.41 + (at.x * 0.29).cos() * 2.1).cos();
    let lawn = mix(hex(0x6e9a4e), hex(0x94aa5c), 0.45 + 0.45 * patches);
    let mown = shade(lawn, if (at.x / STRIPE).rem_euclid(2.0) < 1.0 { 1.025 } else { 0.975 });
    let beyond = at.distance(Rect::YARD.nearest(at));
    let paddocks = (at.x * 0.06 + 1.0).sin() * (at.y * 0.07).cos();
    let mut colour = mix(mown, mix(hex(0x648a4c), hex(0x8c9c5a), 0.5 + paddocks), beyond / 2.0);
    for tree in &site.trees {
        let litter = 1.0 - at.distance(Vec2::new(tree.x, tree.z)) / (0.8 * tree.crown_radius + 0.3);
        colour = mix(colour, hex(0x9a8558), litter * 1.3);
    }
    // Less of the sky reaches the ground at the foot of a wall.
    let walls = site.solids.iter().filter(|solid| solid.clearance <= 0.0);
    let to_wall = walls.map(|solid| at.distance(solid.rect().nearest(at))).fold(1.0, f32::min);
    shade(colour, 0.76 + 0.24 * to_wall)
}

/// Tufts over the open lawn. Any first part of the list is spread over all of it.
pub(crate) fn tufts(site: &Site, world: &dyn World, count: u32) -> Vec<Tuft> {
    let mut rng = Rng::stream(0, "render/grass");
    let half = Rect::YARD.half();
    let mut tufts = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let at = Vec2::new(rng.range(-half.x, half.x), rng.range(-half.y, half.y));
        let near = |rect: Rect| at.distance(rect.nearest(at)) < 0.1;
        if near(world.garden_bed()) || site.solids.iter().any(|solid| near(solid.rect())) {
            continue;
        }
        tufts.push(Tuft {
            root: on_ground(world, at),
            height: 0.1 + 0.15 * rng.range(0.0, 1.0).powi(3),
            colour: with_alpha(colour_at(site, at), rng.below(256) as u8),
        });
    }
    tufts
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Rolling;

    impl Ground for Rolling {
        fn height_at(&self, x: f32, z: f32) -> f32 {
            0.05 * x + 0.3 * (z * 0.8).sin()
        }

        fn highest(&self) -> f32 {
            f32::MAX
        }
    }

    #[test]
    fn the_drawn_lawn_is_within_a_centimetre_of_the_ground() {
        let mut mesh = Mesh::default();
        build(&mut mesh, &Site::default(), &Rolling);
        let middles = mesh.indices.chunks(3).map(|triangle| {
            triangle.iter().map(|&index| mesh.vertices[index as usize].pos).sum::<Vec3>() / 3.0
        });
        let lawn: Vec<Vec3> =
            middles.filter(|at| Rect::YARD.contains(Vec2::new(at.x, at.z))).collect();
        assert_eq!(lawn.len(), 60 * 40 * 2);
        assert!(lawn.iter().all(|at| (at.y - Rolling.height_at(at.x, at.z)).abs() < 0.01));
    }
}
