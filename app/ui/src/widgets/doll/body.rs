//! A doll from the neck down.

use egui::Color32;
use shades_contracts::street::{Appearance, Garment};

use super::pen::{Pen, Point, dye, skin, top_dye};
use crate::widgets::paint::{CHALK, SOOT, lit};

const TORSO: [Point; 6] =
    [(-11.5, 39.0), (11.5, 39.0), (12.8, 64.0), (8.0, 68.5), (-8.0, 68.5), (-12.8, 64.0)];
/// How far down the arm a short sleeve and a long one reach.
const SHORT: f32 = 0.42;
const LONG: f32 = 0.92;

pub(super) fn draw(pen: &Pen<'_>, look: &Appearance) {
    pen.sides().iter().for_each(|side| leg(side, look));
    if look.legs.garment == Garment::Skirt {
        pen.shape(&[(-15.0, 22.0), (15.0, 22.0), (11.0, 41.0), (-11.0, 41.0)], dye(look.legs));
    }
    pen.sides().iter().for_each(|side| arm(side, look));
    pen.block((-3.6, 66.0), (3.6, 75.0), skin(look));
    top(pen, look);
    if look.outer.garment != Garment::NoJacket {
        pen.sides().iter().for_each(|side| jacket(side, look));
    }
    if look.accessory.garment == Garment::Lanyard {
        pen.line(&[(-4.5, 68.5), (0.0, 55.0), (4.5, 68.5)], 1.1, dye(look.accessory));
        pen.block((-3.2, 47.5), (3.2, 55.5), CHALK);
    }
}

fn leg(pen: &Pen<'_>, look: &Appearance) {
    let (cloth, leather) = (dye(look.legs), dye(look.shoes));
    pen.shape(&[(3.0, 4.0), (8.6, 4.0), (10.0, 40.0), (1.6, 40.0)], skin(look));
    match look.legs.garment {
        Garment::Skirt => {}
        Garment::Shorts => {
            pen.shape(&[(0.9, 26.0), (11.8, 26.0), (11.2, 41.0), (0.0, 41.0)], cloth)
        }
        garment => {
            pen.shape(&[(1.8, 9.0), (10.0, 9.0), (11.2, 41.0), (0.0, 41.0)], cloth);
            if garment == Garment::Trackies {
                pen.line(&[(8.6, 9.5), (9.7, 39.0)], 1.1, CHALK);
            }
        }
    }
    let foot = [(2.2, 1.6), (13.4, 1.6), (13.0, 4.4), (9.0, 7.4), (2.6, 7.4)];
    match look.shoes.garment {
        Garment::Thongs => {
            pen.shape(&[(2.8, 2.0), (13.0, 2.0), (12.6, 3.8), (8.6, 6.2), (3.0, 6.2)], skin(look));
            pen.block((1.8, 0.4), (14.2, 2.0), leather);
            pen.line(&[(3.6, 2.0), (7.6, 5.8), (10.8, 2.0)], 1.2, leather);
        }
        Garment::Runners => {
            pen.shape(&foot, leather);
            pen.block((2.0, 0.2), (13.8, 2.3), CHALK);
            pen.line(&[(6.6, 6.6), (10.4, 4.4)], 0.9, CHALK);
        }
        garment => {
            let is_ugg = garment == Garment::Uggs;
            let hide = if is_ugg {
                leather.lerp_to_gamma(Color32::from_rgb(205, 160, 105), 0.7)
            } else {
                leather
            };
            pen.block((1.8, 4.0), (10.0, if is_ugg { 14.0 } else { 11.0 }), hide);
            pen.shape(&foot, hide);
            pen.block((1.8, 0.2), (13.8, 1.8), SOOT);
            if is_ugg {
                [2.6, 9.2, 5.9].into_iter().for_each(|x| pen.oval((x, 14.6), (2.5, 2.3), CHALK));
            }
        }
    }
}

fn arm(pen: &Pen<'_>, look: &Appearance) {
    let limb = |reach: f32, puff: f32| {
        let (x, y) = (12.6 + 4.4 * reach, 65.0 - 26.0 * reach);
        [(x - 2.2 - puff, y - 0.4), (x + 2.2 + puff, y + 0.4), (15.2 + puff, 64.0), (9.5, 67.5)]
    };
    pen.oval((17.2, 37.4), (2.8, 3.1), skin(look));
    pen.shape(&limb(1.0, 0.0), skin(look));
    match (look.outer.garment, look.top.garment) {
        (Garment::Flanno | Garment::Cardigan | Garment::Blazer, _) => {
            pen.shape(&limb(LONG, 0.7), dye(look.outer));
        }
        (_, Garment::Singlet) => {}
        (_, Garment::FootyJumper) => pen.shape(&limb(LONG, 0.6), top_dye(look)),
        _ => pen.shape(&limb(SHORT, 0.9), top_dye(look)),
    }
}

fn top(pen: &Pen<'_>, look: &Appearance) {
    let (cloth, print) = (top_dye(look), pen.flat());
    let contrast = if cloth.intensity() > 0.7 { lit(cloth, -0.55) } else { CHALK };
    if look.top.garment == Garment::Singlet {
        pen.shape(&TORSO, skin(look));
        pen.shape(
            &[(-11.5, 39.0), (11.5, 39.0), (11.8, 55.0), (8.0, 68.5), (-8.0, 68.5), (-11.8, 55.0)],
            cloth,
        );
        return print.slice((0.0, 69.2), (5.0, 7.5), [0.5, 1.0], skin(look));
    }
    pen.shape(&TORSO, cloth);
    print.slice((0.0, 69.2), (3.8, 3.6), [0.5, 1.0], skin(look));
    match look.top.garment {
        Garment::Polo => {
            pen.sides()
                .iter()
                .for_each(|it| it.shape(&[(0.0, 65.0), (5.4, 63.4), (5.0, 69.4)], lit(cloth, 0.3)));
            pen.line(&[(0.0, 65.0), (0.0, 58.0)], 0.6, SOOT);
        }
        Garment::LoudShirt => {
            for at in [
                (-7.0, 61.0),
                (2.0, 59.0),
                (8.0, 63.0),
                (-3.0, 52.0),
                (7.5, 51.0),
                (-7.5, 44.5),
                (2.0, 44.0),
            ] {
                print.oval(at, (2.5, 2.5), contrast);
                print.oval(at, (0.9, 0.9), Color32::GOLD);
            }
        }
        Garment::FootyJumper => {
            [44.0, 55.0]
                .into_iter()
                .for_each(|y| print.block((-11.5, y), (11.5, y + 5.0), contrast));
        }
        _ => {}
    }
}

fn jacket(pen: &Pen<'_>, look: &Appearance) {
    let (cloth, dark) = (dye(look.outer), lit(dye(look.outer), -0.45));
    pen.shape(&[(4.0, 37.5), (12.2, 37.5), (13.1, 64.2), (8.0, 69.0), (4.6, 69.0)], cloth);
    match look.outer.garment {
        Garment::HiVis => pen.block((4.2, 47.0), (12.5, 51.0), Color32::LIGHT_GRAY),
        Garment::Flanno => {
            [43.0, 50.0, 57.0, 63.0]
                .into_iter()
                .for_each(|y| pen.line(&[(4.5, y), (12.4, y)], 1.4, dark));
            pen.line(&[(8.4, 38.0), (8.6, 68.0)], 1.4, dark);
        }
        Garment::Blazer => pen.shape(&[(4.2, 51.0), (9.0, 64.0), (4.6, 69.0)], dark),
        _ => [43.0, 50.0, 57.0]
            .into_iter()
            .for_each(|y| pen.flat().oval((6.0, y), (0.8, 0.8), CHALK)),
    }
}
