//! The ready-made shapes. What is white or grey in them takes each copy's tint.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use shades_contracts::core::{Rng, heading};
use shades_contracts::debris::DebrisShape;

use crate::mesh::{Mesh, Part};
use crate::palette::{CHARCOAL, WHITE, hex, shade};

#[derive(Clone, Copy)]
pub(crate) enum Prop {
    /// From -1 to 1 each way.
    Block,
    /// Of radius 1.
    Ball,
    /// Of radius 1, from the origin to 1 up.
    Rod,
    /// Of radius 1, standing in the XY plane.
    Ring,
    /// Debris fits a sphere of radius 1.
    Crate,
    Tub,
    Bin,
    Branch,
    Chair,
    Trampoline,
    /// Plants are life size, and bend by their height.
    Lettuce,
    Silverbeet,
    Tomato,
    Fruit,
}

impl Prop {
    pub(crate) const ALL: [Self; 14] = [
        Self::Block,
        Self::Ball,
        Self::Rod,
        Self::Ring,
        Self::Crate,
        Self::Tub,
        Self::Bin,
        Self::Branch,
        Self::Chair,
        Self::Trampoline,
        Self::Lettuce,
        Self::Silverbeet,
        Self::Tomato,
        Self::Fruit,
    ];
}

impl From<DebrisShape> for Prop {
    fn from(shape: DebrisShape) -> Self {
        match shape {
            DebrisShape::Box => Self::Crate,
            DebrisShape::Tub => Self::Tub,
            DebrisShape::Bin => Self::Bin,
            DebrisShape::Ball => Self::Ball,
            DebrisShape::Branch => Self::Branch,
            DebrisShape::Chair => Self::Chair,
            DebrisShape::Trampoline => Self::Trampoline,
        }
    }
}

/// Adds every prop to `mesh`, and gives their parts in the order of [`Prop::ALL`].
pub(crate) fn build_props(mesh: &mut Mesh) -> Vec<Part> {
    let build = |mesh: &mut Mesh, prop| match prop {
        Prop::Block => mesh.block(Vec3::NEG_ONE, Vec3::ONE, WHITE),
        Prop::Ball => mesh.ball(Vec3::ZERO, Vec3::ONE, true, WHITE),
        Prop::Rod => mesh.tube([Vec3::ZERO, Vec3::Y], [1.0; 2], 6, WHITE),
        Prop::Ring => ring(mesh),
        Prop::Crate => slatted_crate(mesh),
        Prop::Tub => tub(mesh),
        Prop::Bin => wheelie_bin(mesh),
        Prop::Branch => branch(mesh),
        Prop::Chair => chair(mesh),
        Prop::Trampoline => trampoline(mesh),
        Prop::Lettuce => bendy(mesh, |mesh| rosette(mesh, 0.24, 0.2)),
        Prop::Silverbeet => bendy(mesh, |mesh| rosette(mesh, 0.22, 0.42)),
        Prop::Tomato => bendy(mesh, tomato),
        Prop::Fruit => bendy(mesh, fruit),
    };
    Prop::ALL.map(|prop| mesh.part(|mesh| build(mesh, prop))).into()
}

fn bendy(mesh: &mut Mesh, build: impl FnOnce(&mut Mesh)) {
    mesh.altered(build, |vertex| vertex.bend = vertex.pos.y * (0.5 + vertex.pos.y));
}

fn ring(mesh: &mut Mesh) {
    let at = |step: u32| glam::Vec2::from_angle(TAU * step as f32 / 8.0).extend(0.0);
    for step in 0..8 {
        let overlap = (at(step + 1) - at(step)) * 0.12;
        mesh.sleeve([at(step) - overlap, at(step + 1) + overlap], [0.32; 2], 4, [WHITE; 2]);
    }
}

fn slatted_crate(mesh: &mut Mesh) {
    mesh.block(Vec3::splat(-0.72), Vec3::splat(0.72), shade(WHITE, 0.5));
    for y in [-0.62, 0.0, 0.62] {
        mesh.block([-0.78, y - 0.18, -0.78], [0.78, y + 0.18, 0.78], WHITE);
    }
    for corner in [vec3(0.7, 0.0, 0.7), vec3(0.7, 0.0, -0.7)].into_iter().flat_map(|at| [at, -at]) {
        let half = vec3(0.12, 0.84, 0.12);
        mesh.block(corner - half, corner + half, shade(WHITE, 0.88));
    }
}

fn tub(mesh: &mut Mesh) {
    mesh.tube([Vec3::Y * -0.8, Vec3::Y * 0.6], [0.7, 0.95], 10, WHITE);
    mesh.tube([Vec3::Y * 0.55, Vec3::Y * 0.7], [1.05; 2], 10, shade(WHITE, 0.9));
    mesh.tube([Vec3::Y * 0.6, Vec3::Y * 0.72], [0.88; 2], 10, shade(WHITE, 0.4));
}

fn wheelie_bin(mesh: &mut Mesh) {
    mesh.tube([Vec3::Y * -0.95, Vec3::Y * 0.85], [0.68, 0.88], 4, WHITE);
    mesh.block([-0.68, 0.82, -0.68], [0.68, 0.98, 0.8], shade(WHITE, 0.75));
    for side in [-1.0, 1.0] {
        let axle = [0.5, 0.68].map(|x| vec3(side * x, -0.76, 0.5));
        mesh.tube(axle, [0.25; 2], 8, CHARCOAL);
    }
}

/// It splays every way, so that some of it is on the ground however it lies.
fn branch(mesh: &mut Mesh) {
    let (fork, mut rng) = (vec3(0.0, -0.2, 0.0), Rng::stream(0, "render/branch"));
    mesh.tube([vec3(-1.5, -0.9, -0.3), fork], [0.17, 0.13], 5, WHITE);
    for tip in
        [vec3(1.2, 0.6, 0.5), vec3(0.9, -0.6, -0.8), vec3(0.2, 0.8, -0.6), vec3(0.5, -0.6, 0.8)]
    {
        mesh.tube([fork, tip], [0.11, 0.05], 5, WHITE);
        mesh.clump(tip, vec3(0.5, 0.35, 0.45), false, [hex(0x70e090), hex(0xb0ffc0)], &mut rng);
    }
}

fn chair(mesh: &mut Mesh) {
    mesh.block([-0.55, -0.15, -0.55], [0.55, -0.05, 0.55], WHITE);
    for (x, z) in [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)] {
        let top = if z < 0.0 { 1.0 } else { 0.3 };
        mesh.block([x - 0.06, -1.0, z - 0.06], [x + 0.06, top, z + 0.06], shade(WHITE, 0.92));
        mesh.block([x - 0.08, 0.26, 0.0], [x + 0.08, 0.34, z * 1.15], WHITE);
    }
    for y in [0.25, 0.58, 0.9] {
        mesh.block([-0.5, y - 0.1, -0.55], [0.5, y + 0.1, -0.47], WHITE);
    }
}

fn trampoline(mesh: &mut Mesh) {
    let deck = |y: f32| Vec3::Y * (y - 0.35);
    mesh.tube([deck(-0.04), deck(0.04)], [1.1; 2], 12, WHITE);
    mesh.tube([deck(-0.05), deck(0.05)], [0.86; 2], 12, shade(WHITE, 0.15));
    let rim = |step: u8| heading(TAU * f32::from(step) / 6.0) * 1.02;
    for step in 0..6 {
        mesh.rod(rim(step) - Vec3::Y, rim(step) + Vec3::Y, 0.035, shade(WHITE, 0.7));
        mesh.rod(rim(step) + Vec3::Y, rim(step + 1) + Vec3::Y, 0.025, shade(WHITE, 0.3));
    }
}

/// Two whorls of leaves, the inner one steeper and paler.
fn rosette(mesh: &mut Mesh, spread: f32, height: f32) {
    for leaf in 0..11 {
        let (out, inner) = (heading(leaf as f32 * 2.4), leaf as f32 / 10.0);
        let tip = out * spread * (1.1 - 0.75 * inner) + Vec3::Y * height * (0.55 + 0.55 * inner);
        let (waist, wide) = (tip * 0.68, out.cross(Vec3::Y) * spread * 0.42);
        let green = shade(WHITE, 0.8 + 0.2 * inner);
        for edge in [waist + wide, waist - wide] {
            mesh.sheet([Vec3::ZERO, edge + Vec3::Y * 0.03, tip], green);
        }
    }
}

fn tomato(mesh: &mut Mesh) {
    let mut rng = Rng::stream(0, "render/tomato");
    mesh.rod(Vec3::ZERO, Vec3::Y * 0.6, 0.018, shade(WHITE, 0.7));
    for tier in 0..4 {
        let centre = heading(tier as f32 * 2.4) * 0.07 + Vec3::Y * (0.2 + 0.13 * tier as f32);
        let size = vec3(1.0, 0.7, 1.0) * (0.17 - 0.02 * tier as f32);
        mesh.clump(centre, size, false, [shade(WHITE, 0.7), WHITE], &mut rng);
    }
}

fn fruit(mesh: &mut Mesh) {
    for step in 0..4 {
        let centre =
            heading(step as f32 * 1.9 + 1.0) * 0.17 + Vec3::Y * (0.22 + 0.08 * step as f32);
        mesh.ball(centre, Vec3::splat(0.05), false, hex(0xf04a30));
    }
}
