//! What stands about in a backyard: the rotary clothesline and the barbecue.

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::belongings::facing_in;
use crate::mesh::Mesh;
use crate::palette::{CHARCOAL, CONCRETE, GALVANISED, Rgb, TIMBER, TRIM, hex};

/// A rotary hoist whose arms reach the corners of its outline, with some washing left out.
pub(super) fn clothesline(mesh: &mut Mesh, foot: Vec3, half: Vec2, height: f32) {
    const WASHING: [Rgb; 4] = [hex(0xf6f3ea), hex(0x4f9bd0), hex(0xf2c84b), hex(0xd9626b)];
    mesh.placed(Affine3A::from_translation(foot), |mesh| {
        let (hub, cap) = (Vec3::Y * height * 0.86, Vec3::Y * (height + 0.22));
        mesh.tube([Vec3::Y * -0.2, Vec3::Y * 0.04], [0.32, 0.28], 8, CONCRETE);
        mesh.tube([Vec3::ZERO, Vec3::Y * height * 0.5], [0.05; 2], 6, GALVANISED);
        mesh.tube([Vec3::ZERO, cap], [0.032; 2], 6, GALVANISED);
        mesh.block([-0.07, height * 0.44, -0.07], [0.13, height * 0.52, 0.07], hex(0x4f7d6b));
        let tips = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let tips = tips.map(|(x, z)| vec3(x * half.x, height, z * half.y));
        for (side, colour) in WASHING.into_iter().enumerate() {
            let (tip, next) = (tips[side], tips[(side + 1) % 4]);
            mesh.rod(hub, tip, 0.022, GALVANISED);
            mesh.rod(cap, hub.lerp(tip, 0.7), 0.01, GALVANISED);
            for share in [0.5, 0.75, 1.0] {
                mesh.rod(hub.lerp(tip, share), hub.lerp(next, share), 0.008, TRIM);
            }
            let start = 0.15 + 0.13 * side as f32;
            let [left, right] = [start, start + 0.2].map(|share| tip.lerp(next, share));
            let drop = Vec3::Y * height * (0.36 - 0.04 * side as f32);
            // Its hem flutters, as leaves do.
            mesh.altered(
                |mesh| mesh.sheet([left, right, right - drop, left - drop], colour),
                |vertex| vertex.colour[3] = if vertex.pos.y < height - 0.01 { 255 } else { 0 },
            );
        }
    });
}

/// A hooded barbecue on a trolley, with a shelf at each end and its gas bottle underneath.
pub(super) fn barbecue(mesh: &mut Mesh, foot: Vec3, half: Vec2, height: f32) {
    let (long, deep) = (half.max_element(), half.min_element());
    let turn = facing_in(foot, half);
    mesh.placed(Affine3A::from_rotation_translation(turn, foot), |mesh| {
        let (body, plate) = (long * 0.6, height * 0.76);
        mesh.block([-body, plate * 0.78, -deep], [body, plate, deep], GALVANISED);
        let hood = height - plate;
        let ends = [-0.96, 0.96].map(|end| vec3(end * body, plate + 0.15 * hood, 0.0));
        mesh.tube(ends, [(0.85 * hood).min(deep); 2], 8, hex(0xb23a32));
        let handle = [-0.6, 0.6].map(|end| vec3(end * body, plate + 0.3 * hood, deep));
        mesh.rod(handle[0], handle[1], 0.018, TRIM);
        for side in [-1.0, 1.0] {
            mesh.block(
                [side * body, plate - 0.05, -deep],
                [side * long, plate - 0.01, deep],
                TIMBER,
            );
            for z in [-0.85 * deep, 0.85 * deep] {
                mesh.rod(
                    vec3(side * body * 0.9, -0.1, z),
                    vec3(side * body * 0.9, plate * 0.8, z),
                    0.03,
                    CHARCOAL,
                );
            }
        }
        for x in [-0.55, 0.0, 0.55] {
            let knob = vec3(x * body, plate * 0.89, deep);
            mesh.tube([knob, knob + Vec3::Z * 0.04], [0.035; 2], 6, CHARCOAL);
        }
        mesh.block([-body, 0.1, -deep * 0.9], [body, 0.14, deep * 0.9], CHARCOAL);
        let bottle = [0.14, plate * 0.55, plate * 0.68].map(|y| Vec3::Y * y);
        mesh.tube([bottle[0], bottle[1]], [deep * 0.55; 2], 8, TRIM);
        mesh.tube([bottle[1], bottle[2]], [deep * 0.55, deep * 0.2], 8, TRIM);
    });
}
