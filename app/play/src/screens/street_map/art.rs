//! The street from above: lawns, the road and gums.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use shades_contracts::core::Rng;

pub(super) const fn hex(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

const LAWN: Color32 = hex(0x7fa653);
pub(super) const SHADOW: Color32 = Color32::from_black_alpha(48);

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
