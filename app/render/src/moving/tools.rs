//! The toolbox, the broom, the ladder and spares, wherever they are.

use glam::{Affine3A, Vec3, vec3};
use shades_contracts::player::Kit;

use super::{Prop, Scene, pointing};
use crate::palette::{CHARCOAL, STEEL, TIMBER, hex};
use crate::pose::ladder_ends;

/// More spares than this in one place look no different.
const MOST_SPARES_SHOWN: u32 = 4;

pub(super) fn place(scene: &mut Scene, kit: &Kit, slopes: [f32; 2]) {
    // Tools lie from west to east, along the ground.
    let lying = |at: Vec3, slope: f32, half: f32| {
        [-half, half].map(|east| at + vec3(east, 0.07 + slope * east, 0.0))
    };
    let toolbox = Affine3A::from_translation(kit.toolbox);
    scene.lump(Prop::Block, toolbox, [0.0, 0.11, 0.0], [0.3, 0.12, 0.15], hex(0xc8352c));
    scene.lump(Prop::Block, toolbox, [0.0, 0.26, 0.0], [0.315, 0.035, 0.165], hex(0xe04a3c));
    scene.lump(Prop::Block, toolbox, [0.0, 0.31, 0.0], [0.11, 0.02, 0.02], CHARCOAL);
    let in_toolbox = (kit.toolbox + vec3(0.0, 0.12, 0.17), kit.spares);
    let loose = kit.loose_spares.map(|(at, count)| (at + Vec3::Y * 0.08, count));
    for (at, count) in [in_toolbox].into_iter().chain(loose) {
        for index in 0..count.min(MOST_SPARES_SHOWN) {
            spare(scene, at + Vec3::X * (index as f32 * 0.14 - 0.21));
        }
    }
    if let Some(at) = kit.broom {
        let [grip, head] = lying(at, slopes[0], 0.7);
        broom(scene, grip, head);
    }
    match (kit.ladder, kit.ladder_under) {
        (Some(foot), Some(anchor)) => {
            let [foot, top] = ladder_ends(foot, anchor);
            ladder(scene, foot, top, (top - foot).cross(Vec3::Y));
        }
        (Some(at), None) => {
            let [foot, top] = lying(at, slopes[1], 1.2);
            ladder(scene, foot, top, Vec3::Z);
        }
        (None, _) => {}
    }
}

pub(super) fn spare(scene: &mut Scene, at: Vec3) {
    let colour = STEEL;
    scene.lump(Prop::Ring, Affine3A::from_translation(at), [0.0; 3], [0.06; 3], colour);
}

pub(super) fn broom(scene: &mut Scene, grip: Vec3, head: Vec3) {
    scene.rod(grip, head, 0.02, TIMBER);
    let within = pointing(head, 2.0 * head - grip);
    scene.lump(Prop::Block, within, [0.0; 3], [0.03, 0.025, 0.21], hex(0xc8352c));
    scene.lump(Prop::Block, within, [0.0, 0.08, 0.0], [0.04, 0.06, 0.22], hex(0xe8cc6a));
}

/// A ladder whose rungs lie along `across`.
pub(super) fn ladder(scene: &mut Scene, foot: Vec3, top: Vec3, across: Vec3) {
    let side = across.normalize_or(Vec3::X) * 0.21;
    for side in [side, -side] {
        scene.rod(foot + side, top + side, 0.032, hex(0xf2c230));
    }
    let rungs = ((foot.distance(top) / 0.3) as u32).clamp(1, 40);
    for rung in (0..rungs).map(|rung| foot.lerp(top, (rung as f32 + 0.5) / rungs as f32)) {
        scene.rod(rung - side, rung + side, 0.02, hex(0xd4dadd));
    }
}
