//! A doll from the neck up.

use egui::Color32;
use shades_contracts::street::{Appearance, Drink, Face, Garment, Mouth};

use super::pen::{Pen, dye, skin};
use crate::widgets::paint::{CHALK, SOOT, lit};

const BLOODSHOT: Color32 = Color32::from_rgb(0xf0, 0x50, 0x48);
const LIPS: Color32 = Color32::from_rgb(0xb8, 0x4a, 0x4a);
const EYES: f32 = 83.5;

pub(super) fn hair_behind(pen: &Pen<'_>, look: &Appearance) {
    let fall = |foot: f32, wide: f32| {
        let points =
            [(-wide, foot), (wide, foot), (13.0, 86.0), (9.0, 94.0), (-9.0, 94.0), (-13.0, 86.0)];
        pen.shape(&points, lit(dye(look.hair), -0.15));
    };
    match look.hair.garment {
        Garment::LongHair => fall(60.0, 15.0),
        Garment::Bob => fall(73.0, 14.0),
        Garment::Mullet => {
            pen.shape(&[(-11.5, 67.0), (11.5, 67.0), (8.0, 84.0), (-8.0, 84.0)], dye(look.hair))
        }
        Garment::Bun => pen.oval((0.0, 97.5), (5.4, 4.8), dye(look.hair)),
        _ => {}
    }
}

pub(super) fn draw(pen: &Pen<'_>, look: &Appearance, drink: Drink) {
    let [cheek, jaw, chin] = look.face.shape.size();
    pen.sides().iter().for_each(|side| side.oval((cheek, 82.5), (2.0, 2.7), skin(look)));
    let right = [
        (0.42 * jaw, EYES - chin),
        (jaw, EYES - 0.72 * chin),
        (0.72 * cheek + 0.28 * jaw.max(0.75 * cheek), EYES - 0.38 * chin),
        (cheek, EYES + 0.5),
        (0.92 * cheek, 88.6),
        (0.68 * cheek, 92.6),
        (0.26 * cheek, 95.0),
    ];
    let left = right.iter().rev().map(|&(across, up)| (-across, up));
    pen.shape(&right.into_iter().chain(left).collect::<Vec<_>>(), skin(look));
    face(pen, look, drink);
    match look.hair.garment {
        Garment::Bald => {
            pen.sides()
                .iter()
                .for_each(|side| side.oval((cheek - 0.8, 87.0), (1.4, 2.8), dye(look.hair)));
            pen.line(&[(-5.0, 91.4), (-2.4, 92.8)], 0.9, Color32::from_white_alpha(130));
        }
        // Two sweeps that meet at a parting.
        _ => {
            pen.slice((0.0, 85.5), (cheek + 1.2, 11.4), [0.0, 0.31], dye(look.hair));
            pen.slice((0.0, 85.5), (cheek + 1.2, 11.4), [0.22, 0.51], dye(look.hair));
        }
    }
    brows(pen, look);
    accessory(pen, look);
}

fn face(pen: &Pen<'_>, look: &Appearance, drink: Drink) {
    let (drunk, flat, Face { shape, eyes, nose, mouth, .. }) =
        (drink.share(), pen.flat(), look.face);
    let white = CHALK.lerp_to_gamma(BLOODSHOT, [0.0, 0.0, 0.25, 0.8, 1.0][drink as usize]);
    let [apart, wide, tall] = eyes.size();
    for side in flat.sides() {
        side.oval((6.6, 78.8), (2.5, 1.7), BLOODSHOT.gamma_multiply(0.55 * drunk));
        side.oval((apart, EYES), (wide, tall), white);
        side.oval((apart - 0.2, EYES), (0.5 * wide, (0.55 * wide).min(tall)), SOOT);
        // Heavy lids, so that drink is not told by colour alone.
        if drink >= Drink::Messy {
            side.slice((apart, EYES), (wide + 0.3, tall + 0.3), [0.0, 0.5], lit(skin(look), -0.15));
            side.line(&[(apart - wide, EYES + 0.2), (apart + wide, EYES - 0.3)], 0.6, SOOT);
        }
    }

    let ([nostril, long], crease) = (nose.size(), lit(skin(look), -0.5));
    let tip = EYES - long;
    let outline = [
        (-0.5, EYES - 0.6),
        (-nostril, tip + 0.8),
        (-0.5 * nostril, tip),
        (0.5 * nostril, tip),
        (nostril, tip + 0.8),
        (0.5, EYES - 0.6),
    ];
    flat.shape(&outline, lit(skin(look), -0.13));
    pen.line(&outline[1..], 0.55, crease);

    // It sits half-way from the nose to the chin, and drink gives it a lopsided grin.
    let ([wide, smile, open], level) = (mouth.size(), tip.midpoint(EYES - shape.size()[2]) + 0.7);
    if mouth == Mouth::Grin {
        pen.slice((0.0, level + 0.5), (wide, open + 0.4), [0.5, 1.0], CHALK);
        return;
    }
    flat.oval((0.0, level), (wide + 0.2, open * 0.7), LIPS);
    let (corner, middle, grin) = (level + smile / 2.0, level - smile / 2.0, 1.2 * drunk);
    let line = [
        (-wide, corner),
        (-0.4 * wide, middle - grin / 2.0),
        (0.4 * wide, middle),
        (wide, corner + grin),
    ];
    pen.line(&line, 0.7, SOOT);
}

/// They are drawn over a fringe, which would hide them.
fn brows(pen: &Pen<'_>, look: &Appearance) {
    let ([apart, wide, tall], [inner, outer, thick]) =
        (look.face.eyes.size(), look.face.brows.size());
    let ends = [(apart - wide, EYES + tall + inner), (apart + wide + 0.3, EYES + tall + outer)];
    pen.sides().iter().for_each(|side| side.line(&ends, thick, lit(dye(look.hair), -0.55)));
}

fn accessory(pen: &Pen<'_>, look: &Appearance) {
    let colour = dye(look.accessory);
    let moustache = |ink| {
        let top = EYES - look.face.nose.size()[1] - 0.2;
        let half = [(0.0, top - 1.9), (6.0, top - 3.9), (4.6, top - 1.0), (0.0, top)];
        pen.sides().iter().for_each(|side| side.shape(&half, ink));
    };
    let glasses = |rim| {
        let frame = [(0.0, 84.6), (1.2, 86.4), (8.0, 86.4), (7.6, 80.6), (1.6, 80.6), (1.2, 86.4)];
        for side in pen.sides() {
            side.line(&frame, 0.9, rim);
        }
    };
    match look.accessory.garment {
        // They are pushed up, so that nobody's eyes are hidden.
        Garment::Sunnies => {
            pen.line(&[(-10.4, 91.2), (10.4, 91.2)], 1.2, colour);
            pen.sides().iter().for_each(|side| side.oval((4.5, 91.2), (3.8, 2.4), lit(SOOT, 0.12)));
        }
        Garment::Glasses => glasses(lit(colour, -0.3)),
        Garment::Moustache => moustache(dye(look.hair)),
        Garment::Disguise => {
            glasses(SOOT);
            pen.sides().iter().for_each(|side| side.block((1.2, 86.8), (8.6, 89.0), SOOT));
            moustache(SOOT);
            pen.oval((0.0, 80.2), (2.7, 3.2), Color32::from_rgb(0xf2, 0x9a, 0x8a));
        }
        Garment::Cap => {
            pen.slice((0.0, 90.6), (10.6, 7.4), [0.0, 0.5], colour);
            pen.shape(
                &[(-10.6, 89.4), (16.5, 89.0), (15.0, 91.2), (-10.6, 91.2)],
                lit(colour, -0.25),
            );
        }
        Garment::BucketHat => {
            pen.shape(&[(-9.8, 92.0), (9.8, 92.0), (7.6, 99.0), (-7.6, 99.0)], colour);
            pen.shape(
                &[(-14.6, 89.2), (14.6, 89.2), (10.0, 93.0), (-10.0, 93.0)],
                lit(colour, -0.18),
            );
        }
        _ => {}
    }
}
