//! The street from above: lawns, the road, gums and houses.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use shades_contracts::core::Rng;
use shades_ui::widgets::paint::polygon;

const fn hex(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

const LAWN: Color32 = hex(0x7fa653);
const SHADOW: Color32 = Color32::from_black_alpha(48);

/// Lawns on both sides of a road that runs along `y`.
pub(super) fn ground(painter: &Painter, rect: Rect, y: f32) {
    painter.rect_filled(rect, 0.0, LAWN);
    let across = |step: f32| {
        (0..(rect.width() / step) as u32 + 1).map(move |i| rect.left() + i as f32 * step)
    };
    for x in across(96.0) {
        let stripe = Rect::from_x_y_ranges(x..=x + 48.0, rect.y_range());
        painter.rect_filled(stripe, 0.0, Color32::from_white_alpha(7));
    }
    for (width, colour) in
        [(92.0, hex(0xcfc8b6)), (74.0, LAWN), (58.0, hex(0xb9b4a8)), (52.0, hex(0x4a4f57))]
    {
        painter.hline(rect.x_range(), y, Stroke::new(width, colour));
    }
    for x in across(56.0) {
        painter.hline(x..=x + 26.0, y, Stroke::new(2.5, hex(0xe8e2cc)));
    }
}

/// Gums, scattered wherever `is_free`.
pub(super) fn gums(painter: &Painter, rect: Rect, is_free: impl Fn(Pos2) -> bool) {
    let mut rng = Rng::new(7);
    for _ in 0..110 {
        let at = rect.lerp_inside(vec2(rng.range(0.0, 1.0), rng.range(0.0, 1.0)));
        let size = rng.range(14.0, 26.0);
        if is_free(at) {
            painter.circle_filled(at + Vec2::splat(0.3 * size), size, SHADOW);
            painter.circle_filled(at, size, hex(0x4f7a4c));
            painter.circle_filled(at + vec2(0.45, 0.25) * size, 0.6 * size, hex(0x5a8552));
            painter.circle_filled(at - Vec2::splat(0.25 * size), 0.62 * size, hex(0x6f9a62));
        }
    }
}

/// A fenced yard with a house under this `roof`, and the `sail` that has been left over its bed.
pub(super) fn yard(painter: &Painter, rect: Rect, roof: Color32, sail: Option<Color32>) {
    painter.rect_filled(rect.translate(Vec2::splat(4.0)), 8.0, SHADOW);
    let fence = Stroke::new(3.0, hex(0xa8896a));
    painter.rect(rect, 8.0, hex(0x93bb62), fence, egui::StrokeKind::Inside);
    let at = |x, y| rect.lerp_inside(vec2(x, y));
    let house = Rect::from_min_max(at(0.08, 0.1), at(0.52, 0.46));
    painter.rect_filled(house.translate(Vec2::splat(4.0)), 0.0, SHADOW);
    let run = house.height() / 2.0;
    let ridge = [house.left() + run, house.right() - run].map(|x| pos2(x, house.center().y));
    let slopes = [
        (vec![house.left_top(), house.right_top(), ridge[1], ridge[0]], 0.0),
        (vec![house.right_top(), house.right_bottom(), ridge[1]], 0.2),
        (vec![house.right_bottom(), house.left_bottom(), ridge[0], ridge[1]], 0.3),
        (vec![house.left_bottom(), house.left_top(), ridge[0]], 0.1),
    ];
    for (corners, shade) in slopes {
        let colour = roof.lerp_to_gamma(Color32::BLACK, shade);
        polygon(painter, corners, colour, Stroke::NONE);
    }
    let bed = Rect::from_min_max(at(0.66, 0.19), at(0.86, 0.39));
    painter.rect_filled(bed, 2.0, hex(0x6b4a32));
    for plant in 0..6u8 {
        let place = vec2(0.2 + 0.3 * f32::from(plant % 3), 0.28 + 0.44 * f32::from(plant / 3));
        painter.circle_filled(bed.lerp_inside(place), 3.8, hex(0x4fa653));
    }
    if let Some(colour) = sail {
        let corners = vec![at(0.58, 0.1), at(0.93, 0.14), at(0.9, 0.46), at(0.62, 0.42)];
        polygon(painter, corners, colour.gamma_multiply(0.9), Stroke::new(1.5, hex(0xf4ecdc)));
    }
}
