//! What a break leaves: splinters in the air, the scar where a fixing was, and the piece that the sail took.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3, vec3};
use shades_contracts::core::{GRAVITY, Rng, heading};

use super::{Prop, Scene, rigging};
use crate::frame::{CornerFrame, Frame, Snap};
use crate::palette::{CHARCOAL, Rgb, TIMBER, TRIM, hex};
use crate::yard::{Upright, Yard};

/// An anchor this near to a building is fixed to it, m.
const ON_WALL: f32 = 0.6;
/// Half the length, depth and thickness of the board that a sail takes off a building, m.
const BOARD: [f32; 3] = [0.85, 0.12, 0.03];
/// What a sail takes off the top of a post, m.
const HEAD: f32 = 0.8;
const HOLE: Rgb = hex(0x241a14);
const RAW_WOOD: Rgb = hex(0xe8c88a);

pub(super) fn place(scene: &mut Scene, frame: &Frame, yard: &Yard) {
    let Some(sail) = &frame.sail else { return };
    for (anchor, corner) in frame.torn() {
        let walls = yard.structures.iter().map(|(_, bulk)| bulk.distance(anchor));
        let wall = walls.filter(|(gap, _)| *gap < ON_WALL).min_by(|a, b| a.0.total_cmp(&b.0));
        let upright = yard.uprights.iter().find(|it| it.holds(anchor));
        // The way out of the wall. Anything else gives toward the middle of the yard.
        let inward = (-anchor).with_y(0.0).normalize_or(Vec3::Z);
        let out = wall.map_or(inward, |(_, out)| out.with_y(0.0).normalize_or(inward));
        let facing = Quat::from_rotation_y(out.x.atan2(out.z));
        match (upright, wall) {
            (Some(upright), _) => stump(scene, upright, out),
            (None, Some((gap, _))) => {
                gash(
                    scene,
                    Affine3A::from_rotation_translation(facing, anchor - out * gap.max(0.0)),
                );
            }
            (None, None) => splinters(scene, Affine3A::IDENTITY, anchor, Vec3::Y, RAW_WOOD),
        }
        // The piece comes off the corner once that is clipped on elsewhere.
        let Some(corner) = corner else { continue };
        let flying = flailing(corner, facing, frame);
        rigging::eye_bolt(scene, corner.cloth);
        match (upright, wall) {
            (Some(upright), _) => head(scene, upright, flying),
            (None, Some(_)) => board(scene, flying),
            // A tree loses a strip of itself.
            (None, None) => {
                scene.lump(Prop::Block, flying, [0.0, 0.0, -0.08], [0.08, 0.45, 0.04], TIMBER)
            }
        }
    }
    for snap in &frame.snaps {
        if let Some(corner) = sail.corners.get(snap.corner) {
            let bits = match yard.uprights.iter().find(|it| it.holds(corner.anchor)) {
                _ if !corner.torn => (9, 0.05, [corner.tier.colour(); 2]),
                Some(upright) => (14, 0.07, [upright.colour, CHARCOAL]),
                None => (26, 0.13, [TRIM, RAW_WOOD]),
            };
            burst(scene, snap, corner.anchor, bits, frame);
        }
    }
}

/// The place of what hangs from a torn corner. It leaves as it was `facing`, and tumbles with the wind.
fn flailing(corner: &CornerFrame, facing: Quat, frame: &Frame) -> Affine3A {
    let (flown, t) = (corner.anchor.distance(corner.cloth), frame.t as f32);
    let wildness = (flown - 0.3).clamp(0.0, 1.0) * (frame.weather.wind.length() / 15.0).min(1.0);
    let turn = Quat::from_rotation_y(0.5 * flown + 0.5 * wildness * (5.0 * t).sin())
        * Quat::from_rotation_z(0.8 * wildness * (7.0 * t + flown).sin());
    Affine3A::from_rotation_translation(facing * turn, corner.cloth + Vec3::Y * 0.06)
}

/// The hole in a `wall`, with the boards on each side of it sprung and drooping.
fn gash(scene: &mut Scene, wall: Affine3A) {
    scene.lump(Prop::Block, wall, [0.0; 3], [BOARD[0], BOARD[1] + 0.02, 0.06], HOLE);
    for (side, droop) in [(-1.0, 0.9), (1.0, 0.45)] {
        let turn = Quat::from_rotation_z(side * droop) * Quat::from_rotation_y(side * 0.3);
        let hinge =
            wall * Affine3A::from_rotation_translation(turn, vec3(side * BOARD[0], 0.0, 0.09));
        scene.lump(Prop::Block, hinge, [-side * 0.22, 0.0, 0.0], [0.25, 0.1, 0.02], TRIM);
        splinters(scene, hinge, Vec3::X * -side * 0.45, Vec3::X * -side, RAW_WOOD);
    }
}

fn board(scene: &mut Scene, flying: Affine3A) {
    scene.lump(Prop::Block, flying, [0.0, 0.0, -0.1], BOARD, TRIM);
    // Its bare back and edges tell it from the sail's white hem.
    let back = [0.97 * BOARD[0], 1.3 * BOARD[1], BOARD[2]];
    scene.lump(Prop::Block, flying, [0.0, 0.0, -0.12], back, TIMBER);
    for end in [-BOARD[0], BOARD[0]] {
        splinters(scene, flying, vec3(end, 0.0, -0.1), Vec3::X * end, RAW_WOOD);
    }
}

/// An upright that has lost its head, and folded `toward` the sail.
fn stump(scene: &mut Scene, upright: &Upright, toward: Vec3) {
    let &Upright { foot, top, radius, colour, .. } = upright;
    let left = (foot.distance(top) - HEAD).max(0.2);
    let knee = foot + (Vec3::Y + toward * 0.12).normalize() * 0.45 * left;
    let stump = knee + (Vec3::Y + toward * 1.1).normalize() * 0.55 * left;
    scene.rod(foot, knee, radius, colour);
    scene.lump(Prop::Ball, Affine3A::from_translation(knee), [0.0; 3], [1.2 * radius; 3], colour);
    scene.rod(knee, stump, radius, colour);
    splinters(scene, Affine3A::IDENTITY, stump, stump - knee, CHARCOAL);
}

/// That head. It hangs by the eye near its top, and so lies over as it is dragged.
fn head(scene: &mut Scene, &Upright { radius, colour, .. }: &Upright, flying: Affine3A) {
    let ends = [vec3(-0.1, 0.05, -0.08), vec3(0.9 * HEAD, -0.3 * HEAD, -0.08)];
    scene.rod(flying.transform_point3(ends[0]), flying.transform_point3(ends[1]), radius, colour);
    splinters(scene, flying, ends[1], ends[1] - ends[0], CHARCOAL);
}

/// A ragged end `at` a point of `within`, which points `along`.
fn splinters(scene: &mut Scene, within: Affine3A, at: Vec3, along: Vec3, colour: Rgb) {
    let along = along.normalize_or(Vec3::Y);
    let aside = if along.y.abs() < 0.3 { Vec3::Y } else { along.any_orthonormal_vector() };
    for (offset, length) in [(-0.06, 0.12), (0.0, 0.22), (0.06, 0.08)] {
        let root = at + aside * offset;
        let tip = root + along * length + aside * offset * 0.5;
        scene.rod(within.transform_point3(root), within.transform_point3(tip), 0.02, colour);
    }
}

/// So many bits, of this size in m and in these colours, thrown `from` an anchor and lost in the ground.
fn burst(scene: &mut Scene, snap: &Snap, from: Vec3, bits: (usize, f32, [Rgb; 2]), frame: &Frame) {
    let (count, size, colours) = bits;
    let mut rng = Rng::stream(snap.corner as u32, "render/snap");
    let flight = (frame.t - snap.t) as f32;
    for bit in 0..count {
        let thrown = heading(rng.range(0.0, TAU)) * rng.range(0.5, 3.5)
            + Vec3::Y * rng.range(0.0, 4.0)
            + frame.weather.wind * 0.12;
        let at = from + (thrown - Vec3::Y * GRAVITY * flight / 2.0) * flight;
        let spin =
            Quat::from_axis_angle(heading(rng.range(0.0, TAU)), rng.range(6.0, 16.0) * flight);
        let half = [size * rng.range(0.4, 1.0), 0.02, 0.015];
        let place = Affine3A::from_rotation_translation(spin, at);
        scene.lump(Prop::Block, place, [0.0; 3], half, colours[bit % 2]);
    }
}
