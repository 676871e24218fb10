//! The big things that people keep in a yard. Each is built at its usual size, along X and facing +Z,
//! and then stretched to fill its solid.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use shades_contracts::core::heading;

use super::cladding::{ribbed, steps, window};
use crate::mesh::Mesh;
use crate::palette::{CHARCOAL, GALVANISED, Rgb, TIMBER, TRIM, hex, mix, shade};

const GLASS: Rgb = hex(0x4c7088);

/// One kind of them.
pub(super) struct Belonging {
    /// Half its length, its height, and half its width, m.
    usual: Vec3,
    build: fn(&mut Mesh),
}

impl Belonging {
    /// The one that a solid of this type is drawn as.
    pub(super) fn called(kind: &str) -> Option<Self> {
        let (usual, build): ([f32; 3], fn(&mut Mesh)) = match kind {
            "pool" => ([3.0, 0.5, 1.75], pool),
            "tank" => ([1.2, 2.4, 1.2], tank),
            "caravan" => ([2.6, 2.6, 1.1], caravan),
            "ute" => ([2.4, 1.6, 0.9], ute),
            "dinghy" => ([1.7, 0.7, 0.7], dinghy),
            "coop" => ([1.3, 1.6, 0.7], coop),
            _ => return None,
        };
        Some(Self { usual: usual.into(), build })
    }

    /// Stands it the long way of its outline, facing the middle of the yard.
    pub(super) fn stand(&self, mesh: &mut Mesh, foot: Vec3, half: Vec2, height: f32) {
        let size = vec3(half.max_element(), height, half.min_element()) / self.usual;
        let place = Affine3A::from_scale_rotation_translation(size, facing_in(foot, half), foot);
        mesh.placed(place, self.build);
    }
}

/// The turn that lays X along an outline, with +Z toward the middle of the yard.
pub(super) fn facing_in(foot: Vec3, half: Vec2) -> Quat {
    let (turn, toward_middle) =
        if half.x >= half.y { (0.0, -foot.z) } else { (FRAC_PI_2, -foot.x) };
    Quat::from_rotation_y(turn + if toward_middle < 0.0 { PI } else { 0.0 })
}

/// A convex side view, as [x, y], drawn out to `half` its width each way.
fn profile<const N: usize>(mesh: &mut Mesh, side: [[f32; 2]; N], half: f32, colour: Rgb) {
    let side = side.map(|at| Vec2::from(at).extend(0.0));
    let (middle, out) = (side.iter().sum::<Vec3>() / N as f32, Vec3::Z * half);
    for (from, to) in (0..N).map(|edge| (side[edge], side[(edge + 1) % N])) {
        mesh.face([from - out, to - out, to + out, from + out], from + to - 2.0 * middle, colour);
    }
    [out, -out].into_iter().for_each(|out| mesh.face(side.map(|at| at + out), out, colour));
}

fn axle(mesh: &mut Mesh, x: f32, half: f32) {
    let ends = |half: f32| [-half, half].map(|z| vec3(x, 0.33, z));
    mesh.tube(ends(half), [0.36; 2], 10, CHARCOAL);
    mesh.tube(ends(half + 0.01), [0.19; 2], 8, GALVANISED);
}

fn pool(mesh: &mut Mesh) {
    let coping = hex(0xece0c8);
    for side in [-1.0, 1.0] {
        mesh.block([-3.0, -1.0, side * 1.4], [3.0, 0.5, side * 1.75], coping);
        mesh.block([side * 2.65, -1.0, -1.4], [side * 3.0, 0.5, 1.4], coping);
        let rail = [(2.85, 0.5), (2.8, 0.95), (2.45, 0.95), (2.35, 0.3)];
        for ends in rail.map(|(x, y)| vec3(x, y, side * 0.28)).windows(2) {
            mesh.rod(ends[0], ends[1], 0.025, GALVANISED);
        }
    }
    for ((x0, x1), (z0, z1)) in
        steps(-2.65, 2.65, 10).flat_map(|x| steps(-1.4, 1.4, 5).map(move |z| (x, z)))
    {
        let corners = [(x0, z0), (x1, z0), (x1, z1), (x0, z1)].map(|(x, z)| vec3(x, 0.38, z));
        let glint = |at: Vec3| 0.45 + 0.4 * (at.x * 3.7 + at.z * 5.3).sin();
        let water = corners.map(|at| mix(hex(0x20a4d0), hex(0x70dce8), glint(at)));
        mesh.graded_face(corners, Vec3::Y, water);
    }
    let ring = |step: u8| vec3(-1.1, 0.42, 0.3) + heading(TAU * f32::from(step) / 8.0) * 0.4;
    for step in 0..8 {
        let colour = if step % 2 == 0 { hex(0xf4608c) } else { TRIM };
        mesh.tube([ring(step), ring(step + 1)], [0.14; 2], 6, colour);
    }
}

fn tank(mesh: &mut Mesh) {
    mesh.tube([Vec3::NEG_Y, Vec3::Y * 0.15], [1.2; 2], 14, hex(0xa8a498));
    for (y0, y1) in steps(0.15, 2.15, 11) {
        let colours = [GALVANISED, shade(GALVANISED, 0.78)];
        mesh.sleeve([y0, y1].map(|y| Vec3::Y * y), [1.16, 1.13], 14, colours);
    }
    mesh.tube([Vec3::Y * 2.12, Vec3::Y * 2.4], [1.19, 0.2], 14, GALVANISED);
    mesh.rod(vec3(0.3, 0.0, 1.15), vec3(0.3, 2.3, 1.15), 0.05, TRIM);
    mesh.rod(vec3(0.3, 2.28, 1.18), vec3(0.1, 2.36, 0.3), 0.05, TRIM);
}

fn caravan(mesh: &mut Mesh) {
    let (cream, stripe) = (hex(0xf4ecd4), hex(0x48b0a8));
    profile(mesh, [[-2.3, 0.4], [1.8, 0.4], [2.1, 1.15], [-2.6, 1.15]], 1.0, stripe);
    let top = [[-2.6, 1.15], [2.1, 1.15], [2.0, 2.1], [1.4, 2.55], [-1.8, 2.55], [-2.5, 2.1]];
    profile(mesh, top, 1.0, cream);
    mesh.block([-0.7, 2.5, -0.35], [0.1, 2.64, 0.35], GALVANISED);
    for turn in [0.0, PI] {
        let wall = Affine3A::from_rotation_y(turn) * Affine3A::from_translation(Vec3::Z);
        [-1.3, 1.3]
            .into_iter()
            .for_each(|x| mesh.placed(wall, |mesh| window(mesh, x, 1.4, 0.9, 0.55)));
    }
    mesh.block([-0.35, 0.45, 1.0], [0.35, 2.2, 1.04], hex(0xe89838));
    mesh.block([-0.2, 1.5, 1.0], [0.2, 2.0, 1.05], GLASS);
    axle(mesh, -1.0, 1.06);
    let hitch = vec3(2.6, 0.45, 0.0);
    for end in [vec3(1.7, 0.45, 0.6), vec3(1.7, 0.45, -0.6), hitch.with_y(-0.3)] {
        mesh.rod(end, hitch, 0.045, CHARCOAL);
    }
}

fn ute(mesh: &mut Mesh) {
    let paint = hex(0xe8b428);
    profile(mesh, [[-0.5, 0.3], [2.3, 0.3], [2.35, 0.85], [1.2, 1.0], [-0.5, 1.0]], 0.85, paint);
    profile(mesh, [[-0.45, 1.0], [1.2, 1.0], [0.7, 1.52], [-0.35, 1.52]], 0.77, GLASS);
    mesh.block([-0.4, 1.52, -0.8], [0.74, 1.6, 0.8], paint);
    mesh.block([-2.35, 0.3, -0.85], [-0.5, 0.7, 0.85], shade(paint, 0.9));
    mesh.block([-2.35, 0.7, -0.77], [-2.27, 1.0, 0.77], paint);
    for side in [-1.0, 1.0] {
        mesh.block([-2.35, 0.7, side * 0.77], [-0.5, 1.0, side * 0.85], paint);
        mesh.block([-0.5, 1.0, side * 0.7], [-0.2, 1.52, side * 0.8], paint);
        mesh.rod(vec3(1.2, 1.0, side * 0.76), vec3(0.7, 1.55, side * 0.76), 0.045, paint);
        mesh.block([2.3, 0.62, side * 0.45], [2.37, 0.8, side * 0.75], TRIM);
        mesh.block([side * 2.25, 0.32, -0.88], [side * 2.42, 0.46, 0.88], GALVANISED);
        axle(mesh, side * 1.45, 0.9);
    }
    // An esky.
    mesh.block([-1.7, 0.7, -0.3], [-1.0, 1.1, 0.2], hex(0x3870c4));
    mesh.block([-1.72, 1.1, -0.32], [-0.98, 1.18, 0.22], TRIM);
}

fn dinghy(mesh: &mut Mesh) {
    // From the stern to the bow: the place along it, its half-width, and the height of its gunwale.
    const RIBS: [[f32; 3]; 5] = [
        [-1.7, 0.55, 0.55],
        [-0.6, 0.7, 0.52],
        [0.5, 0.62, 0.56],
        [1.25, 0.34, 0.63],
        [1.7, 0.0, 0.7],
    ];
    let hull = hex(0xd04838);
    let rib = |[x, half, top]: [f32; 3], side: f32| {
        [
            vec3(x * 0.88, 0.04, 0.0),
            vec3(x * 0.9, 0.04, side * half * 0.6),
            vec3(x, top, side * half),
        ]
    };
    for side in [-1.0, 1.0] {
        for ribs in RIBS.windows(2) {
            let ([keel, chine, gunwale], next) = (rib(ribs[0], side), rib(ribs[1], side));
            let plank = [chine, next[1], next[2], gunwale];
            mesh.face(plank, Vec3::Z * side, hull);
            mesh.face(plank, Vec3::Z * -side, TRIM);
            mesh.face([keel, next[0], next[1], chine], Vec3::Y, shade(TRIM, 0.8));
            mesh.rod(gunwale, next[2], 0.04, TRIM);
        }
        let [keel, chine, gunwale] = rib(RIBS[0], side);
        mesh.sheet([keel, chine, gunwale, gunwale.with_z(0.0)], hull);
    }
    for (x, half) in [(-1.25, 0.52), (-0.2, 0.6), (0.75, 0.45)] {
        mesh.block([x - 0.13, 0.38, -half], [x + 0.13, 0.42, half], TIMBER);
    }
    mesh.tube([vec3(-1.4, 0.46, -0.3), vec3(0.9, 0.68, 0.6)], [0.025, 0.06], 4, hex(0xe0c088));
}

/// A hutch on legs, with a run and its chooks.
fn coop(mesh: &mut Mesh) {
    let hutch = [[-1.25, 0.5], [-0.1, 0.5], [-0.1, 1.5], [-1.25, 1.25]];
    profile(mesh, hutch, 0.62, hex(0xb4503c));
    mesh.block([-0.85, 0.6, 0.6], [-0.5, 1.0, 0.64], CHARCOAL);
    let edge = |x, y| [-0.7, 0.7].map(|z| vec3(x, y, z));
    ribbed(mesh, edge(-1.3, 1.28), edge(0.05, 1.6), Vec3::Y, GALVANISED);
    for z in [-0.65, 0.65] {
        for (x, _) in steps(-1.22, 1.5, 11) {
            let radius = if (-1.2..1.2).contains(&x) { 0.008 } else { 0.04 };
            mesh.rod(vec3(x, -0.3, z), vec3(x, 0.95, z), radius, TIMBER);
        }
        mesh.rod(vec3(-0.1, 0.95, z), vec3(1.25, 0.95, z), 0.035, TIMBER);
    }
    mesh.rod(edge(1.25, 0.95)[0], edge(1.25, 0.95)[1], 0.035, TIMBER);
    for (x, z, feathers) in [(0.3, 0.3, 0xf6f3ea), (0.85, -0.15, 0xa85c2c), (-0.5, 0.1, 0x3c3434)] {
        mesh.ball(vec3(x, 0.2, z), vec3(0.2, 0.16, 0.13), false, hex(feathers));
        mesh.ball(vec3(x + 0.15, 0.39, z), Vec3::splat(0.075), false, hex(feathers));
        mesh.ball(vec3(x + 0.17, 0.47, z), Vec3::splat(0.04), false, hex(0xe03028));
    }
}
