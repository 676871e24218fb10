//! Stakes, nets and windbreaks. Bands of tape show a defence's level, and its gear shows its reset.

use glam::{Affine3A, Quat, Vec3};
use shades_contracts::debris::DefenceShape;

use super::{Prop, Scene};
use crate::frame::DefenceFrame;
use crate::palette::{CHARCOAL, GALVANISED, Rgb, TIMBER, hex, shade};

const LINE: Rgb = hex(0xff7a2e);
const TAPE: Rgb = hex(0xffd84a);
const SLAT: Rgb = hex(0x3f7d5c);
/// How long a line or a net is seen in the air, s.
const THROW: f32 = 0.7;
/// Posts go this far into the ground, so that a slope leaves no gap, m.
const FOOTING: f32 = 0.4;

pub(super) fn place(scene: &mut Scene, defence: &DefenceFrame) {
    match defence.shape {
        DefenceShape::Stake => stake(scene, defence),
        DefenceShape::Net => net(scene, defence),
        DefenceShape::Screen => screen(scene, defence),
    }
}

fn post(scene: &mut Scene, defence: &DefenceFrame, foot: Vec3, radius: f32, colour: Rgb) {
    let up = |height: f32| foot + Vec3::Y * height;
    scene.rod(up(-FOOTING), up(defence.height), radius, colour);
    for band in 0..defence.level {
        let top = defence.height - 0.16 * band as f32;
        scene.rod(up(top - 0.08), up(top + 0.01), radius + 0.015, TAPE);
    }
}

/// Where its gear is while that is in the air.
fn thrown_to(defence: &DefenceFrame) -> Option<Vec3> {
    let (target, since) = defence.last_stop.filter(|(_, since)| *since < THROW)?;
    // It comes down with what it has caught.
    Some(target.with_y((target.y - 4.9 * since * since).max(defence.foot.y + 0.2)))
}

fn stake(scene: &mut Scene, defence: &DefenceFrame) {
    post(scene, defence, defence.foot, 0.045, CHARCOAL);
    let reel = defence.foot + Vec3::Y * 0.5 * defence.height;
    let wound = 0.06 + 0.1 * defence.readiness;
    scene.rod(reel - Vec3::Y * 0.13, reel + Vec3::Y * 0.13, wound, LINE);
    for side in [-1.0, 1.0] {
        let flange = reel + Vec3::Y * 0.14 * side;
        scene.rod(flange - Vec3::Y * 0.015, flange + Vec3::Y * 0.015, 0.2, GALVANISED);
    }
    if let Some(target) = thrown_to(defence) {
        scene.rod(reel, target, 0.025, LINE);
    }
}

fn net(scene: &mut Scene, defence: &DefenceFrame) {
    const MESHES: u8 = 7;
    let DefenceFrame { foot, half_length, height, .. } = *defence;
    for side in [-1.0, 1.0] {
        post(scene, defence, foot + half_length * side, 0.045, GALVANISED);
    }
    // Thrown, it bellies out to its catch. Then it lies at the foot of its poles, and is hauled up.
    let belly = thrown_to(defence).map(|target| target - foot - Vec3::Y * height / 2.0);
    let hoisted = if belly.is_some() { 1.0 } else { 0.1 + 0.9 * defence.readiness };
    let knot = |across: u8, up: u8| {
        let [across, up] = [across, up].map(|step| f32::from(step) / f32::from(MESHES));
        let bulge = 16.0 * across * (1.0 - across) * up * (1.0 - up);
        let flat =
            half_length * (2.0 * across - 1.0) + Vec3::Y * (0.15 + (height - 0.25) * up * hoisted);
        foot + flat + belly.unwrap_or_default() * bulge
    };
    for (line, step) in (0..=MESHES).flat_map(|line| (0..MESHES).map(move |step| (line, step))) {
        scene.rod(knot(line, step), knot(line, step + 1), 0.014, LINE);
        scene.rod(knot(step, line), knot(step + 1, line), 0.014, LINE);
    }
}

fn screen(scene: &mut Scene, defence: &DefenceFrame) {
    const PITCH: f32 = 0.26;
    let DefenceFrame { foot, half_length, height, .. } = *defence;
    for along in [-1.0, 0.0, 1.0] {
        post(scene, defence, foot + half_length * along, 0.06, TIMBER);
    }
    let turn = Quat::from_rotation_arc(Vec3::X, half_length.normalize_or(Vec3::X));
    let within = Affine3A::from_rotation_translation(turn, foot);
    for slat in 0..(height / PITCH) as u8 {
        let middle = [0.0, height - 0.1 - PITCH * f32::from(slat), 0.0];
        let colour = shade(SLAT, if slat % 2 == 0 { 1.0 } else { 1.12 });
        scene.lump(Prop::Block, within, middle, [half_length.length(), PITCH / 4.0, 0.02], colour);
    }
}
