//! A storm from start to end, as a picture: a row each for wind, rain, hail and debris, over one clock.

use egui::{Align2, Color32, FontId, Mesh, Rect, Stroke, Ui, pos2, vec2};
use shades_contracts::core::{bearing_from_dir, point_of};
use shades_ui::arrow;
use shades_ui::screen::{bold_font, label};
use shades_ui::widgets::paint::lettering;
use shades_ui::wording::clock;

use super::course::{Course, Step};
use crate::Screen;
use crate::screens::{Job, km_h};

/// The room for a row's name, and for its figures, in points.
const NAME_WIDTH: f32 = 58.0;
const FIGURES_WIDTH: f32 = 162.0;
/// From one of the wind's arrows to the next, in points.
const ARROW_STEP: f32 = 58.0;
const RAIN: Color32 = Color32::from_rgb(96, 165, 235);

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, course: &Course) {
    let (forecast, colours) = (job.view.wind.forecast(), &screen.colours);
    ui.spacing_mut().item_spacing.y = 3.0;
    let along = |plot: Rect, t: f64| plot.left() + plot.width() * (t / course.length) as f32;
    let area = |ui: &Ui, plot: Rect, ink: Color32, of: fn(&Step) -> f32| {
        let (mut mesh, most) = (Mesh::default(), course.most(of).max(f32::EPSILON));
        for (nth, step) in (0..).zip(&course.steps) {
            let x = along(plot, step.t);
            mesh.colored_vertex(pos2(x, plot.bottom()), ink);
            mesh.colored_vertex(
                pos2(x, plot.bottom() - (plot.height() - 3.0) * of(step) / most),
                ink,
            );
            if nth > 0 {
                mesh.add_triangle(2 * nth - 2, 2 * nth - 1, 2 * nth);
                mesh.add_triangle(2 * nth - 1, 2 * nth, 2 * nth + 1);
            }
        }
        ui.painter().add(mesh);
    };

    // The arrows turn with the view, so that they show which way it will cross this yard.
    let plot = row(screen, ui, "From", "as you see the yard", 24.0, false);
    let count = (plot.width() / ARROW_STEP).max(1.0) as u8;
    for nth in 0..count {
        let t = course.length * (f64::from(nth) + 0.5) / f64::from(count);
        let (at, dir) = (pos2(along(plot, t), plot.center().y), course.at(t).dir);
        arrow(ui.painter(), at + vec2(13.0, 0.0), job.sight.across_view(dir) * 9.0, colours.text);
        lettering(
            ui.painter(),
            at - vec2(13.0, 0.0),
            point_of(bearing_from_dir(dir)),
            15.0,
            colours.text,
        );
    }
    let (wind, gust) = (range(forecast.wind.map(km_h)), range(forecast.peak_gust.map(km_h)));
    let plot = row(screen, ui, "Wind", &format!("{wind} km/h\nworst gust {gust}"), 52.0, true);
    area(ui, plot, colours.accent, |it| it.wind);
    let mut falling = |name, rates: [f32; 2], ink, of| {
        if rates[1] > 0.0 {
            let plot = row(screen, ui, name, &format!("{} mm/h at most", range(rates)), 28.0, true);
            area(ui, plot, ink, of);
        }
    };
    falling("Rain", forecast.rain, RAIN, |it| it.rain);
    falling("Hail", forecast.hail, colours.text, |it| it.hail);
    if let count @ 1.. = course.debris.len() {
        let pieces = format!("{count} loose thing{}", if count == 1 { "" } else { "s" });
        let plot = row(screen, ui, "Debris", &pieces, 20.0, true);
        let mut at = plot.left_center();
        for &t in &course.debris {
            // Those that come together overlap like coins.
            at.x = along(plot, t).max(at.x + 3.0).min(plot.right());
            ui.painter().circle(at, 5.0, colours.warning, Stroke::new(1.0, colours.panel));
        }
    }
    let plot = row(screen, ui, "", "", 18.0, false);
    let apart = [5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0];
    let apart = apart.into_iter().find(|apart| course.length / apart <= 7.0).unwrap_or(600.0);
    for t in (0..).map(|nth| f64::from(nth) * apart).take_while(|&t| t <= course.length) {
        let x = along(plot, t);
        ui.painter().vline(x, plot.top() - 3.0..=plot.top() + 1.0, Stroke::new(1.5, colours.muted));
        lettering(ui.painter(), pos2(x, plot.top() + 10.0), clock(t), 15.0, colours.muted);
    }
}

/// Writes a row's name and its figures, and gives the room between them.
fn row(
    screen: &Screen<'_>,
    ui: &mut Ui,
    name: &str,
    figures: &str,
    height: f32,
    has_ground: bool,
) -> Rect {
    let ((_, all), colours) =
        (ui.allocate_space(vec2(ui.available_width(), height)), &screen.colours);
    let plot = all.with_min_x(all.left() + NAME_WIDTH).with_max_x(all.right() - FIGURES_WIDTH);
    let painter = ui.painter();
    painter.text(all.left_center(), Align2::LEFT_CENTER, name, bold_font(19.0), colours.text);
    let beside = plot.right_center() + vec2(10.0, 0.0);
    painter.text(beside, Align2::LEFT_CENTER, figures, FontId::proportional(14.0), colours.muted);
    if has_ground {
        painter.rect_filled(plot, 3.0, colours.raised.gamma_multiply(0.6));
        label(ui, all, name, &format!("{name}: {figures}"));
    }
    plot
}

fn range([least, most]: [f32; 2]) -> String {
    format!("{least:.0} to {most:.0}")
}
