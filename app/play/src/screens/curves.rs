//! Each corner's load through the storm, against its limit.

use egui::{Align2, FontId, Rect, Shape, Stroke, Ui, pos2, vec2};
use shades_contracts::game::Outcome;
use shades_ui::corner_colour;
use shades_ui::screen::bold_font;

use super::gauges::grid;
use super::kg;
use crate::Screen;
use crate::job::Reading;

/// The least that a chart's heading needs, and the gap between charts.
const LEAST_WIDTH: f32 = 130.0;
const GAP: f32 = 8.0;

/// A small chart for each corner, side by side and to one scale.
pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, readings: &[Reading], outcome: &Outcome) {
    let Some(last) = readings.last() else { return };
    let most = (((ui.available_width() + GAP) / LEAST_WIDTH) as usize).max(4);
    let [columns, rows] = grid(outcome.corners.len(), most);
    let alone = (screen.rect.height() * 0.16).clamp(84.0, 130.0);
    let height = alone.min(screen.rect.height() * 0.38 / rows as f32 - GAP).max(44.0);
    let (_, all) =
        ui.allocate_space(vec2(ui.available_width(), (height + GAP) * rows as f32 - GAP));
    let figures = readings.iter().flat_map(|it| it.sample.loads.into_iter().chain(it.limits));
    let (most, colours) = (figures.fold(1.0, f32::max) * 1.3, &screen.colours);
    let width = (all.width() + GAP) / columns as f32;
    for (place, corner) in outcome.corners.iter().enumerate() {
        let top_left = all.min
            + vec2(width * (place % columns) as f32, (height + GAP) * (place / columns) as f32);
        let cell = Rect::from_min_size(top_left, vec2(width - GAP, height));
        let (plot, painter) = (cell.with_min_y(cell.top() + 26.0), ui.painter_at(cell));
        screen.paint_badge(&painter, cell.min + vec2(11.0, 11.0), place);
        // A spare may have taken over by the time of the peak.
        let before_peak = readings.iter().rfind(|it| it.sample.t < corner.peak_at);
        let limit = before_peak.map_or(corner.limit, |it| it.limits[place]);
        let peak = format!("{} of {} kg", kg(corner.peak_load), kg(limit));
        let by_badge = cell.min + vec2(28.0, 10.0);
        painter.text(by_badge, Align2::LEFT_CENTER, peak, bold_font(17.0), colours.text);
        painter.rect_filled(plot, 4.0, colours.raised.gamma_multiply(0.6));
        let at = |t: f64, load: f32| {
            plot.lerp_inside(vec2((t / last.sample.t) as f32, 1.0 - load / most))
        };
        for run in readings.chunk_by(|a, b| a.limits[place] == b.limits[place]) {
            let ends = [run[0], run[run.len() - 1]].map(|it| at(it.sample.t, it.limits[place]));
            painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, colours.danger), 5.0, 4.0));
        }
        for pair in readings.windows(2) {
            let ends = [pair[0], pair[1]].map(|it| at(it.sample.t, it.sample.loads[place]));
            painter.line_segment(ends, Stroke::new(1.4, corner_colour(place)));
        }
        let breaks = outcome.failures.iter().filter(|it| usize::from(it.corner) == place);
        for spot in breaks.map(|failure| at(failure.t, failure.load)) {
            for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                painter.line_segment([spot - arm, spot + arm], Stroke::new(2.5, colours.text));
            }
        }
        let (corner_at, font) =
            (pos2(plot.left() + 5.0, plot.top() + 2.0), FontId::proportional(13.0));
        painter.text(corner_at, Align2::LEFT_TOP, &corner.anchor, font, colours.muted);
    }
}
