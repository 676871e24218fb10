//! Stakes, nets and windbreaks. Bands of tape show a defence's level, and its gear shows its reset.

use glam::{Affine3A, Quat, Vec3};
use shades_contracts::debris::DefenceShape;

use super::catches::{Caught, HANG};
use super::{Prop, Scene};
use crate::frame::DefenceFrame;
use crate::palette::{CHARCOAL, GALVANISED, Rgb, TIMBER, hex, shade};

const LINE: Rgb = hex(0xff7a2e);
const TAPE: Rgb = hex(0xffd84a);
const SLAT: Rgb = hex(0x3f7d5c);
/// How long gear is seen to snatch at a piece that gets away, s.
const SNATCH: f32 = 0.5;
/// How far round a piece a net is drawn in with it, m.
const POCKET: f32 = 0.8;
/// Posts go this far into the ground, so that a slope leaves no gap, m.
const FOOTING: f32 = 0.4;

/// `caught` is all that it has caught so far.
pub(super) fn place(scene: &mut Scene, defence: &DefenceFrame, caught: &[&Caught]) {
    match defence.shape {
        DefenceShape::Stake => stake(scene, defence, caught),
        DefenceShape::Net => net(scene, defence, caught),
        DefenceShape::Screen => screen(scene, defence),
    }
}

/// The place at each height up a post whose top is `bent` by so much.
fn along_post(foot: Vec3, height: f32, bent: Vec3) -> impl Fn(f32) -> Vec3 {
    move |up| {
        foot + Vec3::Y * up + (bent - Vec3::Y * 0.4 * bent.length_squared()) * (up / height).powi(2)
    }
}

fn post(
    scene: &mut Scene,
    defence: &DefenceFrame,
    (foot, bent): (Vec3, Vec3),
    radius: f32,
    colour: Rgb,
) {
    const PIECES: u8 = 4;
    let up = along_post(foot, defence.height, bent);
    scene.rod(foot - Vec3::Y * FOOTING, foot, radius, colour);
    for piece in 0..PIECES {
        let [from, to] =
            [piece, piece + 1].map(|it| up(defence.height * f32::from(it) / f32::from(PIECES)));
        scene.rod(from, to, radius, colour);
    }
    for band in 0..defence.level {
        let top = defence.height - 0.16 * band as f32;
        scene.rod(up(top - 0.08), up(top + 0.01), radius + 0.015, TAPE);
    }
}

/// Its last target, and the share that is left of its snatch at that.
fn snatch(defence: &DefenceFrame) -> Option<(Vec3, f32)> {
    let (target, since) = defence.last_stop.filter(|(_, since)| *since < SNATCH)?;
    Some((target, 1.0 - since / SNATCH))
}

fn most_give(gives: impl Iterator<Item = Vec3>) -> Vec3 {
    gives.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
}

fn stake(scene: &mut Scene, defence: &DefenceFrame, caught: &[&Caught]) {
    let bent = most_give(caught.iter().map(|it| it.give));
    post(scene, defence, (defence.foot, bent), 0.045, CHARCOAL);
    let (up, reel) = (along_post(defence.foot, defence.height, bent), 0.4 * defence.height);
    scene.rod(up(reel - 0.13), up(reel + 0.13), 0.06 + 0.1 * defence.readiness, LINE);
    for flange in [reel - 0.14, reel + 0.14] {
        scene.rod(up(flange - 0.015), up(flange + 0.015), 0.2, GALVANISED);
    }
    if let Some((target, out)) = snatch(defence) {
        let top = up(defence.height);
        scene.rod(top, top.lerp(target, out * out), 0.025, LINE);
    }
}

fn net(scene: &mut Scene, defence: &DefenceFrame, caught: &[&Caught]) {
    const MESHES: u8 = 8;
    let DefenceFrame { foot, half_length, height, .. } = *defence;
    let bent = 0.2 * most_give(caught.iter().map(|it| it.give));
    for side in [-1.0, 1.0] {
        post(scene, defence, (foot + half_length * side, bent), 0.045, GALVANISED);
    }
    // It stands while it holds its catch. Then it is let down to empty it, and hauled up again.
    let hoisted = defence.last_stop.map_or(1.0, |(_, since)| {
        let emptied = HANG * defence.readiness / since.max(1e-3);
        let (lowering, raising) =
            ((since - HANG) / 0.3, (defence.readiness - emptied) / (1.0 - emptied).max(1e-3));
        (1.0 - lowering).max(raising).clamp(0.1, 1.0)
    });
    let shudder = snatch(defence).map_or(Vec3::ZERO, |(target, out)| {
        (foot - target).with_y(0.0).normalize_or_zero() * out * (1.0 - out) * 2.0
    });
    let knot = |across: u8, up: u8| {
        let [across, up] = [across, up].map(|step| f32::from(step) / f32::from(MESHES));
        let flat = foot
            + half_length * (2.0 * across - 1.0)
            + Vec3::Y * (0.15 + (height - 0.25) * up * hoisted);
        let pocket =
            |it: &&Caught| it.give * (-flat.distance_squared(it.seat) / POCKET.powi(2)).exp();
        let (pocket, free) = (most_give(caught.iter().map(pocket)), 4.0 * across * (1.0 - across));
        flat + (bent * up * up).lerp(pocket + shudder, free.sqrt())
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
        post(scene, defence, (foot + half_length * along, Vec3::ZERO), 0.06, TIMBER);
    }
    let turn = Quat::from_rotation_arc(Vec3::X, half_length.normalize_or(Vec3::X));
    let within = Affine3A::from_rotation_translation(turn, foot);
    for slat in 0..(height / PITCH) as u8 {
        let middle = [0.0, height - 0.1 - PITCH * f32::from(slat), 0.0];
        let colour = shade(SLAT, if slat % 2 == 0 { 1.0 } else { 1.12 });
        scene.lump(Prop::Block, within, middle, [half_length.length(), PITCH / 4.0, 0.02], colour);
    }
}
