//! The tradie, in hi-vis, shorts, boots and a wide hat.
//!
//! The figure is built facing +X, with its right hand toward +Z. A limb's swing is its angle forward
//! from hanging straight down.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, FloatExt, Quat, Vec3, Vec3Swizzles, vec3};
use shades_contracts::player::Item;
use shades_contracts::sail::ClothNode;

use super::{Prop, Scene, tools};
use crate::palette::{CHARCOAL, Rgb, hex};
use crate::pose::Pose;

const SKIN: Rgb = hex(0xdca078);
const HI_VIS: Rgb = hex(0xe4f03c);
const NAVY: Rgb = hex(0x2c4470);
const LEATHER: Rgb = hex(0x6e4a2c);
const HAT: Rgb = hex(0xb8935c);
/// The length of a thigh and of a shin, m.
pub(super) const LEG_BONE: f32 = 0.42;
/// The length of an upper arm and of a forearm, m.
pub(super) const ARM_BONE: f32 = 0.29;
/// Full strides a second.
const CADENCE: f64 = 1.6;

/// Returns the place between the hands.
pub(super) fn place(scene: &mut Scene, pose: &Pose, cloth: &[ClothNode], t: f64) -> Vec3 {
    let cycle = (t * CADENCE).fract() as f32 * TAU;
    let leaning = Quat::from_scaled_axis(Vec3::Y.cross(pose.lean));
    let turn =
        leaning * Quat::from_rotation_y(-pose.facing) * Quat::from_rotation_z(1.5 * pose.fallen);
    let feet = pose.pos + pose.climb + Vec3::Y * 0.14 * pose.fallen;
    let body = Affine3A::from_rotation_translation(turn, feet);

    let squat = 0.08 + 1.0 * pose.crouch;
    let bob = 0.04 * pose.stride * (2.0 * cycle).cos();
    let hips = Vec3::Y * (2.0 * LEG_BONE * squat.cos() + 0.08 + bob);
    let stoop = 0.75 * pose.crouch * (1.0 - pose.grip) + 0.2 * pose.stride - 0.1 * pose.reach;
    let chest = body * Affine3A::from_rotation_translation(Quat::from_rotation_z(-stoop), hips);
    trunk_and_head(scene, chest);

    let mut hands = [Vec3::ZERO; 2];
    for (hand, (side, phase)) in hands.iter_mut().zip([(-1.0, cycle), (1.0, cycle + PI)]) {
        let thigh = squat + 0.75 * pose.stride * phase.sin() + pose.fallen * (0.35 + 0.25 * side);
        let knee = 2.0 * squat + pose.stride * (0.6 + 0.6 * phase.cos()) + 0.6 * pose.fallen;
        leg(scene, body, hips + Vec3::Z * side * 0.1, [thigh, thigh - knee]);

        let holding = side > 0.0 && pose.carrying.is_some();
        let swing = if holding { 0.35 } else { -0.8 * pose.stride * phase.sin() };
        let upper = (swing + 1.1 * pose.crouch + 2.4 * pose.fallen)
            .lerp(2.4 + 0.18 * (2.0 * phase + side).sin(), pose.reach);
        let elbow = if holding { 1.1 } else { 0.2 + 1.0 * pose.stride.max(pose.crouch) };
        // On a rope the arms are out in front, or overhead when they are down. A heave goes hand over hand.
        let on_rope = 1.0 + 1.9 * pose.fallen + pose.heave * (0.7 + 0.7 * phase.sin());
        let grip = pose.grip * (1.0 - pose.reach);
        let (upper, elbow) =
            (upper.lerp(on_rope, grip), elbow.lerp(0.4, pose.reach).lerp(0.3, grip));
        *hand = arm(scene, chest, side, [upper, upper + elbow], 0.1f32.lerp(-0.35, grip));
    }
    carried(scene, pose, cloth, turn, hands[1]);
    hands[0].midpoint(hands[1])
}

fn trunk_and_head(scene: &mut Scene, chest: Affine3A) {
    scene.lump(Prop::Block, chest, [0.0, 0.02, 0.0], [0.115, 0.1, 0.185], NAVY);
    scene.lump(Prop::Block, chest, [0.0, 0.34, 0.0], [0.12, 0.22, 0.195], HI_VIS);
    scene.lump(Prop::Block, chest, [0.0, 0.26, 0.0], [0.126, 0.028, 0.2], hex(0xe8ecee));
    scene.lump(Prop::Block, chest, [0.0, 0.11, 0.0], [0.126, 0.025, 0.2], LEATHER);
    scene.lump(Prop::Ball, chest, [0.01, 0.69, 0.0], [0.125, 0.14, 0.12], SKIN);
    scene.lump(Prop::Block, chest, [0.11, 0.71, 0.0], [0.025, 0.022, 0.09], CHARCOAL);
    scene.lump(Prop::Ball, chest, [0.01, 0.775, 0.0], [0.25, 0.025, 0.235], HAT);
    scene.lump(Prop::Ball, chest, [0.0, 0.8, 0.0], [0.13, 0.1, 0.12], HAT);
}

/// The three joints of a limb of two bones, in the yard.
pub(super) fn joints(
    within: Affine3A,
    root: Vec3,
    bone: f32,
    swings: [f32; 2],
    splay: f32,
) -> [Vec3; 3] {
    let [upper, lower] = swings.map(|swing| vec3(swing.sin(), -swing.cos(), splay) * bone);
    [root, root + upper, root + upper + lower].map(|joint| within.transform_point3(joint))
}

fn leg(scene: &mut Scene, body: Affine3A, hip: Vec3, swings: [f32; 2]) {
    let [hip, knee, ankle] = joints(body, hip, LEG_BONE, swings, hip.z * 0.4);
    scene.rod(hip, hip.lerp(knee, 0.8), 0.098, NAVY);
    scene.rod(hip, knee, 0.07, SKIN);
    scene.rod(knee, ankle, 0.062, SKIN);
    scene.rod(knee.lerp(ankle, 0.7), ankle, 0.072, CHARCOAL);
    let foot = Affine3A { translation: ankle.into(), ..body };
    scene.lump(Prop::Block, foot, [0.045, -0.025, 0.0], [0.125, 0.055, 0.065], LEATHER);
}

/// Returns where the hand is.
fn arm(scene: &mut Scene, chest: Affine3A, side: f32, swings: [f32; 2], splay: f32) -> Vec3 {
    let [shoulder, elbow, hand] =
        joints(chest, vec3(0.0, 0.5, side * 0.24), ARM_BONE, swings, side * splay);
    scene.rod(shoulder.move_towards(elbow, -0.05), elbow, 0.065, HI_VIS);
    scene.rod(elbow, hand, 0.048, SKIN);
    scene.lump(Prop::Ball, Affine3A::from_translation(hand), [0.0; 3], [0.06; 3], SKIN);
    hand
}

fn carried(scene: &mut Scene, pose: &Pose, cloth: &[ClothNode], turn: Quat, hand: Vec3) {
    match pose.carrying {
        Some(Item::Spare) => tools::spare(scene, hand + turn * Vec3::X * 0.08),
        Some(Item::Broom) => {
            let along = turn * vec3(0.5 - 0.4 * pose.reach, 0.9, 0.0).normalize();
            // At work its head is against the cloth that is overhead, and its handle is as long as that takes.
            let aside = |at: &Vec3| at.xz().distance(pose.pos.xz());
            let nearest =
                cloth.iter().map(|node| node.pos).min_by(|a, b| aside(a).total_cmp(&aside(b)));
            let overhead = nearest.filter(|at| aside(at) < 1.2).unwrap_or(hand + along);
            let head = (hand + along).lerp(overhead - Vec3::Y * 0.05, pose.reach);
            tools::broom(scene, hand.move_towards(head, -0.45), head);
        }
        Some(Item::Ladder) => {
            let (middle, along) = (hand + turn * Vec3::Z * 0.08, turn * vec3(1.2, 0.12, 0.0));
            tools::ladder(scene, middle - along, middle + along, turn * Vec3::Y);
        }
        None => {}
    }
}
