//! What to measure, drawn in the place of a sail that has not been measured yet.

use egui::{Align2, FontId, Rect, Shape, Stroke, Ui, Vec2, vec2};
use shades_planner::{MARKS, TAPES};
use shades_ui::screen::{MARGIN, Screen};
use shades_ui::widgets::paint::{lettering, polygon};

/// The corners, as shares of the drawing.
const CORNERS: [(f32, f32); 4] = [(0.17, 0.27), (0.8, 0.27), (0.88, 0.8), (0.13, 0.75)];
/// Each tape's ends, and how far along it its name goes.
const LINES: [(usize, usize, f32); 6] =
    [(0, 1, 0.5), (1, 2, 0.5), (2, 3, 0.5), (3, 0, 0.5), (0, 2, 0.72), (1, 3, 0.72)];

pub(super) fn show(screen: &Screen<'_>, ui: &Ui, room: Rect) {
    let (colours, painter) = (&screen.colours, ui.painter());
    painter.rect_filled(room.expand(MARGIN), 0.0, colours.panel.lerp_to_gamma(colours.text, 0.06));
    let rect = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem().max(0.0)));
    let at = |share: (f32, f32)| rect.lerp_inside(Vec2::from(share));
    let corners = CORNERS.map(at);
    let note = |share, text: &str| {
        painter.text(
            at(share),
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(17.0),
            colours.muted,
        );
    };

    let house = Rect::from_min_max(at((0.04, 0.06)), at((0.96, 0.22)));
    painter.rect_filled(house, 6.0, colours.raised);
    note((0.5, 0.14), "The house, if there is one");
    note((0.5, 0.92), "Seen from above. Your sail appears here once its tapes close.");
    polygon(painter, corners, colours.accent.gamma_multiply(0.12), Stroke::NONE);
    for (tape, (from, to, along)) in TAPES.iter().zip(LINES) {
        let ends = [corners[from], corners[to]];
        match from.abs_diff(to) {
            2 => {
                painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, colours.muted), 8.0, 6.0))
            }
            _ => _ = painter.line_segment(ends, Stroke::new(2.5, colours.accent)),
        }
        let at = ends[0].lerp(ends[1], along);
        painter.rect_filled(Rect::from_center_size(at, vec2(40.0, 26.0)), 6.0, colours.panel);
        lettering(painter, at, tape, 20.0, colours.text);
    }
    for (mark, at) in MARKS.iter().zip(corners) {
        painter.circle_filled(at, 17.0, colours.accent);
        lettering(painter, at, mark, 24.0, colours.panel);
    }
}
