//! The suburb beyond the fence. None of it takes part in the storm.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use shades_contracts::core::{Rect, Rng, heading};
use shades_contracts::world::Ground;

use super::buildings::{House, house};
use super::furniture::clothesline;
use super::on_ground;
use super::trees::{BARK, LEAVES};
use crate::mesh::Mesh;
use crate::palette::hex;

/// Each neighbour's place, and the paint of their walls and roof.
const NEIGHBOURS: [([f32; 2], u32, u32); 6] = [
    ([-29.0, -12.0], 0xcfdde0, 0xa85a44),
    ([29.0, -13.0], 0xe8d3c0, 0x56705e),
    ([-14.0, -38.0], 0xe6e0d0, 0x9c5440),
    ([12.0, -41.0], 0xd5dcc4, 0x8a929a),
    ([-17.0, 33.0], 0xe9dcae, 0x74808a),
    ([19.0, 34.0], 0xd9c9c4, 0xa85a44),
];

pub(super) fn build(mesh: &mut Mesh, ground: &dyn Ground) {
    let mut rng = Rng::stream(0, "render/surroundings");
    for (at, walls, roof) in NEIGHBOURS {
        let half = Vec2::new(5.5, 4.0);
        let look = House { half, eaves: 2.9, ridge: 4.9, walls: hex(walls), roof: hex(roof) };
        house(mesh, on_ground(ground, at.into()), &look);
    }
    clothesline(mesh, on_ground(ground, Vec2::new(-20.0, -3.0)), Vec2::splat(1.4), 2.4);
    shrubs(mesh, ground, &mut rng);
    for step in 0..70 {
        let at = heading(step as f32 * 2.4).xz() * (27.0 + step as f32 * 0.85);
        if NEIGHBOURS.iter().all(|(house, ..)| at.distance(Vec2::from(*house)) > 8.0) {
            distant_gum(mesh, on_ground(ground, at), &mut rng);
        }
    }
    for step in 0..22 {
        let at = heading(TAU * step as f32 / 22.0).xz() * rng.range(170.0, 230.0);
        let size = vec3(rng.range(45.0, 70.0), rng.range(9.0, 22.0), rng.range(45.0, 70.0));
        mesh.clump(on_ground(ground, at), size, false, [hex(0x3f6458), hex(0x4f7560)], &mut rng);
    }
}

/// Bushes just over the boundary, some of them wattle in flower.
fn shrubs(mesh: &mut Mesh, ground: &dyn Ground, rng: &mut Rng) {
    for step in 0..36 {
        let far = heading(TAU * step as f32 / 36.0 + rng.range(-0.06, 0.06)).xz() * 19.0;
        let (edge, size) = (Rect::YARD.nearest(far), rng.range(0.8, 1.35));
        let at = edge + (far - edge).normalize_or_zero() * (size * 1.5 + 0.4);
        let top = [0x6f9a52, 0x86a562, 0x5f8f58, 0x6f9a52, 0x86a562, 0xd4c04a, 0x9cb45c];
        let colours = [hex(0x3c6844), hex(top[rng.below(7) as usize])];
        let centre = on_ground(ground, at) + Vec3::Y * size * 0.9;
        let bush = |mesh: &mut Mesh| {
            mesh.clump(centre, Vec3::splat(size), true, colours, rng);
            let beside = heading(rng.range(0.0, TAU)) * size * 0.7 - Vec3::Y * size * 0.3;
            mesh.clump(centre + beside, Vec3::splat(size * 0.75), false, colours, rng);
        };
        mesh.altered(bush, |vertex| vertex.colour[3] = 140);
    }
}

fn distant_gum(mesh: &mut Mesh, foot: Vec3, rng: &mut Rng) {
    let height = rng.range(5.5, 9.0);
    let fork = foot + Vec3::Y * height * 0.3;
    mesh.sleeve([foot, fork], [0.26, 0.18], 4, [BARK; 2]);
    for limb in 0..4 {
        let out =
            heading(limb as f32 * 2.1 + foot.x) * height * if limb == 3 { 0.03 } else { 0.19 };
        let tip = foot + out + Vec3::Y * height * (0.55 + 0.1 * limb as f32);
        mesh.sleeve([fork, tip], [0.14, 0.06], 3, [BARK; 2]);
        let size = vec3(1.0, 0.66, 1.0) * height * rng.range(0.2, 0.27);
        mesh.altered(
            |mesh| mesh.clump(tip, size, false, LEAVES, rng),
            |vertex| vertex.colour[3] = 255,
        );
    }
}
