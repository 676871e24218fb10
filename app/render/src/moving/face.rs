//! A guest's head and face, from the same measurements as their paper doll. It faces +X.

use glam::{Affine3A, Vec3, vec3};
use shades_contracts::street::{Appearance, Face, Mouth};

use super::{Prop, Scene};
use crate::palette::{CHARCOAL, TRIM, hex, shade};

/// One of a doll's units, m.
pub(super) const UNIT: f32 = 0.0125;
/// From the middle of the head to the front of the face, m.
const FRONT: f32 = 0.135;

pub(super) fn place(scene: &mut Scene, head: Affine3A, look: &Appearance) {
    let (Face { shape, eyes, brows, nose, mouth }, skin) = (look.face, look.skin.rgb());
    let [cheek, jaw, chin] = shape.size().map(|it| it * UNIT);
    scene.lump(Prop::Ball, head, [0.01, 0.01, 0.0], [FRONT, 0.14, cheek], skin);
    scene.lump(Prop::Ball, head, [0.035, -0.52 * chin, 0.0], [0.1, 0.55 * chin, 1.12 * jaw], skin);
    // A point on the front of the head, so far up and to the right.
    let on_face = |up: f32, right: f32| {
        vec3(
            0.012 + FRONT * (1.0 - (right / cheek).powi(2)).max(0.0).sqrt() - 1.2 * up * up,
            up,
            right,
        )
    };
    let stroke = |scene: &mut Scene, ends: [Vec3; 2], radius, colour| {
        scene.rod(head.transform_point3(ends[0]), head.transform_point3(ends[1]), radius, colour);
    };

    let [apart, wide, tall] = eyes.size().map(|it| it * UNIT);
    let [inner, outer, thick] = brows.size().map(|it| it * UNIT);
    let [corner, smile, open] = mouth.size().map(|it| it * UNIT);
    let [nostril, long] = nose.size().map(|it| it * UNIT);
    let level = -long.midpoint(chin) + 0.008;
    for side in [-1.0, 1.0] {
        let eye = on_face(0.0, side * apart);
        scene.lump(Prop::Ball, head, eye.into(), [0.01, tall, wide], TRIM);
        let pupil = [0.008, (0.55 * wide).min(tall), 0.5 * wide];
        scene.lump(Prop::Ball, head, (eye + Vec3::X * 0.007).into(), pupil, CHARCOAL);
        let brow = [(inner, apart - wide), (outer, apart + wide)];
        let brow = brow.map(|(above, right)| on_face(tall + above, side * right) + Vec3::X * 0.006);
        stroke(scene, brow, 0.6 * thick, shade(look.hair.colour.rgb(), 0.45));
        if open == 0.0 {
            let lip =
                [on_face(level - smile / 2.0, 0.0), on_face(level + smile / 2.0, side * corner)];
            stroke(scene, lip, 0.006, CHARCOAL);
        }
    }
    if open > 0.0 {
        let colour = if mouth == Mouth::Grin { TRIM } else { hex(0xb84a4a) };
        scene.lump(
            Prop::Ball,
            head,
            on_face(level, 0.0).into(),
            [0.012, 0.65 * open, corner],
            colour,
        );
    }
    let half = [0.012 + 0.35 * long, 0.5 * long, 1.1 * nostril];
    scene.lump(Prop::Ball, head, on_face(-0.55 * long, 0.0).into(), half, shade(skin, 0.9));
}
