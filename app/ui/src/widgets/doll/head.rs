//! A doll from the neck up.

use egui::Color32;
use shades_contracts::street::{Appearance, Drink, Garment};

use super::pen::{Pen, dye, skin};
use crate::widgets::paint::{CHALK, SOOT, lit};

const BLOODSHOT: Color32 = Color32::from_rgb(0xf0, 0x50, 0x48);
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
    pen.sides().iter().for_each(|side| side.oval((10.6, 82.5), (2.0, 2.7), skin(look)));
    pen.oval((0.0, 83.0), (10.6, 12.0), skin(look));
    face(pen, look, drink);
    match look.hair.garment {
        Garment::Bald => {
            pen.sides().iter().for_each(|side| side.oval((9.8, 87.0), (1.4, 2.8), dye(look.hair)));
            pen.line(&[(-5.0, 91.4), (-2.4, 92.8)], 0.9, Color32::from_white_alpha(130));
        }
        // Two sweeps that meet at a parting.
        _ => {
            pen.slice((0.0, 84.5), (11.6, 11.8), [-0.01, 0.34], dye(look.hair));
            pen.slice((0.0, 84.5), (11.6, 11.8), [0.19, 0.53], dye(look.hair));
        }
    }
    accessory(pen, look);
}

fn face(pen: &Pen<'_>, look: &Appearance, drink: Drink) {
    let (drunk, flat) = (drink.share(), pen.flat());
    let white = CHALK.lerp_to_gamma(BLOODSHOT, [0.0, 0.0, 0.25, 0.8, 1.0][drink as usize]);
    for side in flat.sides() {
        side.oval((6.6, 78.8), (2.5, 1.7), BLOODSHOT.gamma_multiply(0.55 * drunk));
        side.oval((4.3, EYES), (2.5, 2.3), white);
        side.oval((4.1, EYES - 0.2), (1.15, 1.25), SOOT);
        // Heavy lids, so that drink is not told by colour alone.
        if drink >= Drink::Messy {
            side.slice((4.3, EYES), (2.8, 2.6), [0.0, 0.5], lit(skin(look), -0.15));
            side.line(&[(1.5, EYES + 0.2), (7.1, EYES - 0.3)], 0.6, SOOT);
        }
    }
    pen.line(&[(0.3, 81.6), (1.3, 79.0), (-0.5, 78.7)], 0.6, lit(skin(look), -0.45));
    let grin = 1.2 * drunk;
    pen.line(&[(-3.4, 75.9), (-1.2, 74.8 - grin), (1.4, 74.8), (3.6, 75.9 + grin)], 0.7, SOOT);
}

fn accessory(pen: &Pen<'_>, look: &Appearance) {
    let colour = dye(look.accessory);
    let moustache = |ink| {
        pen.sides()
            .iter()
            .for_each(|it| it.shape(&[(0.0, 76.2), (6.0, 74.2), (4.6, 77.4), (0.0, 78.4)], ink));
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
