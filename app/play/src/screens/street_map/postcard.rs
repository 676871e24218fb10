//! A yard from the side, in its own look, to stand for it on the map.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, vec2};
use shades_contracts::world::{Beyond, Cladding, Crop, Fencing, Site};
use shades_render::{BULBS, Swatches};
use shades_ui::widgets::paint::{BARE_STEEL, CHALK, SOOT, lit, polygon, rgb};

use super::art::hex;

const GLASS: Color32 = hex(0x5f89a2);

/// Paints on a card that is 200 across and 100 down.
struct Brush<'a>(&'a Painter, Rect);

impl Brush<'_> {
    fn at(&self, [x, y]: [i16; 2]) -> Pos2 {
        self.1.lerp_inside(vec2(f32::from(x) / 200.0, f32::from(y) / 100.0))
    }

    fn block(&self, [left, top, right, foot]: [i16; 4], colour: Color32) {
        self.0.rect_filled(
            Rect::from_min_max(self.at([left, top]), self.at([right, foot])),
            0.0,
            colour,
        );
    }

    fn shape(&self, corners: &[[i16; 2]], colour: Color32) {
        polygon(
            self.0,
            corners.iter().map(|&it| self.at(it)).collect::<Vec<_>>(),
            colour,
            Stroke::NONE,
        );
    }

    fn line(&self, from: [i16; 2], to: [i16; 2], width: f32, colour: Color32) {
        self.0.line_segment([self.at(from), self.at(to)], Stroke::new(width, colour));
    }

    fn dot(&self, centre: [i16; 2], radius: f32, colour: Color32) {
        self.0.circle_filled(self.at(centre), radius * self.1.width() / 200.0, colour);
    }

    fn gum(&self, x: i16, foot: i16, top: i16) {
        self.line([x, foot], [x, top], 4.0, hex(0xe2d2b8));
        for (across, down, green) in [(-9, 6, 0x557c5c), (9, 4, 0x668c5c), (0, -3, 0x86a468)] {
            self.dot([x + across, top + down], 11.0, hex(green));
        }
    }
}

/// `site`, with the first of the solids of these `kinds` that is worth drawing, and any `sail` that was left there.
pub(super) fn paint<'a>(
    painter: &Painter,
    rect: Rect,
    site: &Site,
    mut kinds: impl Iterator<Item = &'a str>,
    sail: Option<Color32>,
) {
    let (painter, look, colours) = (painter.with_clip_rect(rect), &site.look, Swatches::of(site));
    let brush = &Brush(&painter, rect);
    distance(brush, look.beyond);
    brush.block([0, 64, 200, 100], lit(rgb(colours.ground), 0.05));
    fence(brush, look.fence, rgb(colours.fence));
    house(brush, look.cladding, rgb(colours.walls), rgb(colours.roof));
    if !kinds.any(|kind| belonging(brush, kind)) {
        brush.gum(180, 80, 22);
    }
    for bulb in (0..16).filter(|_| look.festoons) {
        let sag = [0, 3, 4, 3][bulb % 4];
        brush.dot([6 + 12 * bulb as i16, 39 + sag], 2.2, rgb(BULBS[bulb % BULBS.len()]));
    }
    bed(brush, look.crop);
    for (x, top) in [(88, 46), (150, 36)] {
        brush.line([x, 92], [x, top], 2.5, lit(BARE_STEEL, 0.3));
    }
    if let Some(colour) = sail {
        brush.shape(&[[88, 47], [104, 29], [150, 37], [134, 54]], colour);
        brush.shape(&[[88, 47], [150, 37], [134, 54]], lit(colour, -0.12));
    }
}

fn distance(brush: &Brush<'_>, beyond: Beyond) {
    let mut sky = Mesh::default();
    for (corner, colour) in
        [([0, 0], 0x78b0ec), ([200, 0], 0x78b0ec), ([0, 60], 0xdcecf4), ([200, 60], 0xdcecf4)]
    {
        sky.colored_vertex(brush.at(corner), hex(colour));
    }
    sky.indices.extend([0, 1, 2, 1, 2, 3]);
    brush.0.add(sky);
    match beyond {
        Beyond::Suburb => {
            brush.shape(&[[-60, 65], [60, 40], [150, 36], [260, 65]], hex(0x9cb8ac));
            brush.block([108, 44, 146, 64], hex(0xdcdcd4));
            brush.shape(&[[104, 45], [116, 35], [138, 35], [150, 45]], hex(0xb88474));
        }
        Beyond::Bush => {
            brush.block([0, 40, 200, 65], hex(0x6c8860));
            (0..9).for_each(|nth| brush.gum(25 * nth, 64, 20 + 7 * (nth * 5 % 3)));
        }
        Beyond::Sea => {
            brush.block([0, 34, 200, 65], hex(0x2c8cc0));
            brush.block([0, 50, 200, 65], hex(0x58c8cc));
            (0..7).for_each(|nth| {
                brush
                    .block([30 * nth, 49 - 7 * (nth % 2), 30 * nth + 18, 50 - 7 * (nth % 2)], CHALK)
            });
        }
    }
}

fn fence(brush: &Brush<'_>, kind: Fencing, colour: Color32) {
    let (step, width, rails): (_, _, &[i16]) = match kind {
        Fencing::Paling | Fencing::Steel => (5, 4, &[]),
        Fencing::Picket => (5, 3, &[58]),
        Fencing::Wire => (22, 2, &[54, 58, 62]),
        Fencing::Rail => (22, 3, &[56, 61]),
        Fencing::Brick => (11, 10, &[52, 57, 62]),
    };
    if step - width == 1 {
        brush.block([0, 52, 200, 67], lit(colour, -0.2));
    }
    (0..200).step_by(step as usize).for_each(|x| brush.block([x, 52, x + width, 67], colour));
    rails.iter().for_each(|&y| brush.line([0, y], [200, y], 1.3, lit(colour, 0.25)));
}

fn house(brush: &Brush<'_>, cladding: Cladding, walls: Color32, roof: Color32) {
    brush.block([8, 36, 80, 76], walls);
    let (across, down, joint) = match cladding {
        Cladding::Weatherboard => (99, 5, -0.14),
        Cladding::Fibro => (12, 28, 0.6),
        Cladding::Brick => (99, 4, 0.25),
        Cladding::Render => (99, 99, 0.0),
        Cladding::Iron => (4, 99, -0.14),
    };
    (8..80).step_by(across).for_each(|x| brush.line([x, 36], [x, 76], 1.0, lit(walls, joint)));
    (36..76).step_by(down).for_each(|y| brush.line([8, y], [80, y], 1.0, lit(walls, joint)));
    brush.shape(&[[3, 37], [22, 16], [66, 16], [85, 37]], roof);
    brush.block([4, 36, 84, 38], CHALK);
    for ([left, top, right, foot], fill) in
        [([15, 47, 30, 61], GLASS), ([58, 47, 73, 61], GLASS), ([39, 48, 49, 75], hex(0x2f7f86))]
    {
        brush.block([left - 1, top - 1, right + 1, foot + 1], CHALK);
        brush.block([left, top, right, foot], fill);
    }
}

/// Says whether it knows a solid of this `kind`.
fn belonging(brush: &Brush<'_>, kind: &str) -> bool {
    match kind {
        "pool" => {
            brush.shape(&[[162, 70], [200, 70], [200, 90], [155, 90]], CHALK);
            brush.shape(&[[165, 73], [200, 73], [200, 86], [160, 86]], hex(0x38bce0));
            brush.dot([182, 79], 4.0, hex(0xf4608c));
        }
        "tank" => {
            brush.block([163, 44, 194, 80], BARE_STEEL);
            brush.shape(&[[162, 44], [178, 37], [195, 44]], lit(BARE_STEEL, 0.3));
            (48..80)
                .step_by(4)
                .for_each(|y| brush.line([163, y], [194, y], 1.0, lit(BARE_STEEL, -0.2)));
        }
        "caravan" => {
            brush.shape(&[[156, 68], [158, 54], [165, 48], [191, 48], [198, 54], [199, 68]], CHALK);
            brush.shape(&[[156, 68], [199, 68], [196, 79], [159, 79]], hex(0x48b0a8));
            brush.block([163, 55, 176, 63], GLASS);
            brush.block([183, 54, 192, 78], hex(0xe89838));
            brush.dot([171, 80], 5.0, SOOT);
        }
        "dinghy" => {
            brush.shape(&[[156, 72], [197, 75], [194, 85], [166, 85]], hex(0xd04838));
            brush.line([156, 72], [197, 75], 2.5, CHALK);
        }
        "coop" => {
            brush.block([170, 60, 194, 78], hex(0xb4503c));
            brush.line([167, 58], [197, 62], 4.0, BARE_STEEL);
            brush.block([178, 68, 185, 78], SOOT);
            brush.dot([163, 83], 4.0, CHALK);
            brush.dot([160, 78], 2.0, hex(0xe03028));
        }
        "roof" | "carport" => {
            [159, 195].into_iter().for_each(|x| brush.line([x, 42], [x, 82], 2.5, CHALK));
            brush.block([155, 39, 199, 44], lit(BARE_STEEL, 0.4));
        }
        _ => return false,
    }
    true
}

fn bed(brush: &Brush<'_>, crop: Crop) {
    let (leaves, fruit, colour) = match crop {
        Crop::Mixed | Crop::Tomatoes => (6.0, 2.0, 0xf04a30),
        Crop::Chillies | Crop::Strawberries => (4.5, 1.6, 0xf02830),
        Crop::Silverbeet => (6.0, 2.5, 0x5cc468),
        Crop::Lettuces => (5.0, 3.8, 0xb0e060),
        Crop::Seedlings => (2.8, 1.8, 0xa0e878),
        Crop::Zucchini => (6.0, 2.0, 0xffcc30),
        Crop::Pumpkins => (5.5, 4.0, 0xf08c24),
    };
    for x in (100..=140).step_by(10) {
        brush.dot([x, 81], leaves, hex(0x348040));
        brush.dot([x + 1, 80], fruit, hex(colour));
    }
    brush.block([93, 84, 147, 91], hex(0x8c6440));
}
