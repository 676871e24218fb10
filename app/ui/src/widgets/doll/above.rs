//! A doll from overhead, centred on the origin.

use shades_contracts::street::{Appearance, Garment};

use super::pen::{Pen, dye, skin};
use crate::widgets::paint::{SOOT, lit};

pub(super) fn draw(pen: &Pen<'_>, look: &Appearance) {
    let shoulders = if look.outer.garment == Garment::NoJacket { look.top } else { look.outer };
    let (hair, hat) = (dye(look.hair), dye(look.accessory));
    for side in pen.sides() {
        side.oval((5.5, -10.0), (3.6, 6.0), dye(look.shoes));
        side.oval((17.0, -3.0), (3.0, 4.4), skin(look));
    }
    pen.oval((0.0, 0.0), (18.5, 8.5), dye(shoulders));
    pen.flat().slice((0.0, -1.0), (6.0, 7.2), [0.5, 1.0], dye(look.top));
    if matches!(look.hair.garment, Garment::LongHair | Garment::Mullet | Garment::Bob) {
        pen.oval((0.0, 5.0), (10.5, 9.5), lit(hair, -0.15));
    }
    pen.oval((0.0, -9.0), (1.8, 2.2), skin(look));
    pen.oval((0.0, 0.5), (8.8, 9.6), skin(look));
    if look.hair.garment != Garment::Bald {
        pen.oval((0.0, 1.8), (9.0, 9.0), hair);
    }
    match (look.accessory.garment, look.hair.garment) {
        (Garment::BucketHat, _) => {
            pen.oval((0.0, 0.5), (13.0, 13.0), lit(hat, -0.18));
            pen.oval((0.0, 0.5), (8.2, 8.2), hat);
        }
        (Garment::Cap, _) => {
            pen.oval((0.0, -8.0), (7.0, 6.5), lit(hat, -0.25));
            pen.oval((0.0, 1.0), (9.0, 9.0), hat);
        }
        (Garment::Sunnies, _) => pen.block((-6.5, -5.0), (6.5, -2.0), SOOT),
        (_, Garment::Bun) => pen.oval((0.0, 6.0), (4.6, 4.6), lit(hair, 0.15)),
        _ => {}
    }
}
