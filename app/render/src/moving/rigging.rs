//! Anchors, the hardware at each corner, and the webbing round the cloth.

use glam::{Affine3A, Quat, Vec3};
use shades_contracts::game::is_loose;

use super::{Prop, Scene, fittings, pointing, rope};
use crate::frame::{CornerFrame, Frame, is_at};
use crate::palette::{GALVANISED, Rgb, hex};

/// A corner that is further than this from its anchor hangs by its tail, m.
const LONGEST_LINK: f32 = 0.55;
const PIN_HEAD: Rgb = hex(0xffd21e);
const ANCHOR: Rgb = hex(0x66707a);
const WEBBING: Rgb = hex(0xf4ecdc);

pub(super) fn place(scene: &mut Scene, frame: &Frame) {
    for &anchor in &frame.anchors {
        if frame.torn().all(|(torn, _)| !is_at(torn, anchor)) {
            eye_bolt(scene, anchor);
        }
    }
    let Some(sail) = &frame.sail else { return };
    sail.corners.iter().for_each(|corner| link(scene, corner, frame.t));
    // A cord along each edge keeps a sail in sight when it is seen edge on.
    sail.outline().for_each(|[from, to]| scene.rod(from, to, 0.022, WEBBING));
}

/// It is turned so that its hole shows from the middle of the yard.
pub(super) fn eye_bolt(scene: &mut Scene, at: Vec3) {
    let turn = Quat::from_rotation_y(at.x.atan2(at.z) - 0.9);
    let place = Affine3A::from_rotation_translation(turn, at);
    scene.lump(Prop::Ring, place, [0.0; 3], [0.085; 3], ANCHOR);
}

/// At a blown corner what is left of the fitting dangles, and the cloth flies free.
fn link(scene: &mut Scene, corner: &CornerFrame, t: f64) {
    let (anchor, cloth) = (corner.anchor, corner.cloth);
    let eye = pointing(cloth, anchor) * Affine3A::from_scale(Vec3::splat(0.05));
    scene.put(Prop::Ring, eye, GALVANISED);
    if corner.torn {
        return;
    }
    if corner.broken {
        // On its own sail's side, clear of another that dangles from the same anchor.
        let top = anchor + (cloth - anchor).with_y(0.0).normalize_or_zero() * 0.07;
        scene.rod(top, top - Vec3::Y * 0.3, 0.025, corner.tier.colour());
        return;
    }
    fittings::place(scene, corner.tier, anchor, cloth);
    if is_loose(corner.pin) {
        // It stands out of the fitting, and shakes the more as it goes.
        let (seat, turn) =
            (anchor.move_towards(cloth, 0.25), (t * 9.0).fract() as f32 * std::f32::consts::TAU);
        let head =
            seat + (Vec3::new(turn.cos(), 0.0, turn.sin()) * 0.07 + Vec3::Y * 0.45) * corner.pin;
        scene.rod(seat, head, 0.022, GALVANISED);
        scene.lump(Prop::Ball, Affine3A::from_translation(head), [0.0; 3], [0.05; 3], PIN_HEAD);
    }
    let seat = anchor.move_towards(cloth, 0.25);
    if anchor.distance(cloth) > LONGEST_LINK {
        rope::line(scene, f32::MIN, |along| seat.lerp(cloth, along));
    } else {
        scene.rod(seat, cloth, 0.014, GALVANISED);
    }
}
