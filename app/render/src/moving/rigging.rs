//! Anchors, the hardware at each corner, and the webbing round the cloth.

use glam::{Affine3A, Quat, Vec3};

use super::{Prop, Scene, pointing};
use crate::frame::{CornerFrame, Frame, SailFrame};
use crate::palette::{GALVANISED, Rgb, hex};

/// Fittings are drawn about twice life size, so that they read from across the yard, m.
const SHACKLE_RADIUS: f32 = 0.075;
const ANCHOR: Rgb = hex(0x66707a);
const WEBBING: Rgb = hex(0xf4ecdc);

pub(super) fn place(scene: &mut Scene, frame: &Frame) {
    for &anchor in &frame.anchors {
        // An eye bolt, turned so that its hole shows from the middle of the yard.
        let turn = Quat::from_rotation_y(anchor.x.atan2(anchor.z) - 0.9);
        scene.lump(
            Prop::Ring,
            Affine3A::from_rotation_translation(turn, anchor),
            [0.0; 3],
            [0.085; 3],
            ANCHOR,
        );
    }
    let Some(sail) = &frame.sail else { return };
    sail.corners.iter().for_each(|corner| link(scene, corner));
    if sail.is_whole() {
        webbing(scene, sail);
    }
}

/// A shackle and a turnbuckle. At a blown corner the turnbuckle dangles, and the cloth flies free.
fn link(scene: &mut Scene, corner: &CornerFrame) {
    let (anchor, cloth, tier) = (corner.anchor, corner.cloth, corner.colour);
    let ring = |scene: &mut Scene, at: Vec3, toward: Vec3, radius: f32, colour: Rgb| {
        scene.put(
            Prop::Ring,
            pointing(at, toward) * Affine3A::from_scale(Vec3::splat(radius)),
            colour,
        );
    };
    ring(scene, cloth, anchor, 0.05, GALVANISED);
    if corner.broken {
        scene.rod(anchor, anchor - Vec3::Y * 0.3, 0.025, tier);
        return;
    }
    let shackle = anchor.move_towards(cloth, 0.07 + SHACKLE_RADIUS);
    ring(scene, shackle, cloth, SHACKLE_RADIUS, tier);
    scene.rod(anchor, cloth, 0.014, GALVANISED);
    scene.rod(
        shackle.move_towards(cloth, SHACKLE_RADIUS),
        cloth.move_towards(anchor, 0.03),
        0.032,
        tier,
    );
}

/// A cord along each edge, which keeps the sail in sight when it is seen edge on.
fn webbing(scene: &mut Scene, sail: &SailFrame) {
    let last = sail.side - 1;
    for (start, stride) in [(0, 1), (last * sail.side, 1), (0, sail.side), (last, sail.side)] {
        let at = |step: usize| sail.nodes[start + step * stride].pos;
        (0..last).for_each(|step| scene.rod(at(step), at(step + 1), 0.022, WEBBING));
    }
}
