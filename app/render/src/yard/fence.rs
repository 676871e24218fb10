//! Paling fences, and the side gate in one of them.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use shades_contracts::core::Rng;
use shades_contracts::world::{Ground, Structure};

use super::cladding::{count_of, steps};
use super::on_ground;
use crate::mesh::Mesh;
use crate::palette::{CHARCOAL, CONCRETE, TRIM, hex, mix, shade};

/// A site's gate is hung in a fence that passes this near it, m.
const GATE_WITHIN: f32 = 1.5;
/// Half the width of the gateway, m.
const HALF_GATE: f32 = 0.65;

/// Weathered palings on rails and posts, following the ground. `gate` is the ground inside the yard's gate.
pub(super) fn fence(mesh: &mut Mesh, fence: &Structure, gate: Option<Vec2>, ground: &dyn Ground) {
    let (along, half) =
        if fence.w >= fence.d { (Vec2::X, fence.w / 2.0) } else { (Vec2::Y, fence.d / 2.0) };
    let centre = fence.rect().centre();
    let inward = along.perp() * if along.perp().dot(centre) > 0.0 { -1.0 } else { 1.0 };
    let inward = vec3(inward.x, 0.0, inward.y);
    let at = |x: f32, y: f32| on_ground(ground, centre + along * x) + Vec3::Y * y;
    let mut runs = vec![(-half, half)];
    let gateway = gate
        .filter(|&gate| gate.distance(fence.rect().nearest(gate)) < GATE_WITHIN)
        .map(|gate| (gate - centre).dot(along))
        .filter(|x| x.abs() + HALF_GATE < half);
    if let Some(x) = gateway {
        runs = vec![(-half, x - HALF_GATE), (x + HALF_GATE, half)];
        let turn = Quat::from_rotation_y(inward.x.atan2(inward.z));
        let place = Affine3A::from_rotation_translation(turn, at(x, 0.0));
        mesh.placed(place, |mesh| side_gate(mesh, fence.height));
    }
    let mut rng = Rng::stream(centre.x.to_bits() ^ centre.y.to_bits(), "render/fence");
    let lengths = |each: f32| {
        runs.iter().flat_map(move |&(from, to)| steps(from, to, count_of(to - from, each)))
    };
    for (x0, x1) in lengths(0.19) {
        // Hairline gaps would only sparkle, so just an open fence shows any.
        let x1 = x1 - (x1 - x0) * (fence.porosity - 0.25).clamp(0.0, 0.8);
        let top = fence.height - rng.range(0.0, 0.05);
        let paling = [at(x0, -0.1), at(x1, -0.1), at(x1, top), at(x0, top)];
        let wood = mix(hex(0xa8896a), hex(0xcdb596), rng.range(0.0, 1.0));
        let damp = shade(wood, 0.78);
        for side in [inward, -inward] {
            mesh.graded_face(paling, side, [damp, damp, wood, wood]);
        }
    }
    let (timber, proud) = (hex(0x8f7256), inward * 0.05);
    for (x0, x1) in lengths(2.4) {
        for y in [0.2, 0.8].map(|share| share * fence.height) {
            mesh.sleeve([at(x0, y) + proud, at(x1, y) + proud], [0.05; 2], 4, [timber; 2]);
        }
        let post = [at(x0, -0.1) + proud, at(x0, fence.height + 0.04) + proud];
        mesh.tube(post, [0.085; 2], 4, timber);
    }
}

/// A braced picket gate under a lintel, with a paver at its foot. It is built along X, facing +Z.
fn side_gate(mesh: &mut Mesh, height: f32) {
    let (paint, head) = (hex(0x2f7f86), height.max(1.9) + 0.3);
    for x in [-HALF_GATE, HALF_GATE] {
        mesh.block([x - 0.07, -0.3, -0.07], [x + 0.07, head, 0.12], TRIM);
    }
    mesh.block([-HALF_GATE - 0.25, head, -0.09], [HALF_GATE + 0.25, head + 0.1, 0.14], TRIM);
    let half = HALF_GATE - 0.09;
    for (x0, x1) in steps(-half, half, 7) {
        let crown = 0.14 * (1.0 - ((x0 + x1) / (2.0 * half)).powi(2));
        mesh.block([x0 + 0.012, 0.08, -0.015], [x1 - 0.012, height * 0.92 + crown, 0.015], paint);
    }
    let [low, high] = [0.2, 0.75].map(|share| share * height);
    for [(x0, y0), (x1, y1)] in
        [[(-half, low), (half, low)], [(-half, high), (half, high)], [(-half, low), (half, high)]]
    {
        mesh.sleeve([vec3(x0, y0, 0.04), vec3(x1, y1, 0.04)], [0.05; 2], 4, [TRIM; 2]);
    }
    mesh.block(
        [half - 0.14, 0.55 * height, 0.0],
        [half + 0.04, 0.55 * height + 0.05, 0.14],
        CHARCOAL,
    );
    mesh.block([-half, -0.3, 0.1], [half, 0.05, 0.95], CONCRETE);
}
