//! A job's three stars: told before it, and awarded after.

use egui::{Align, Align2, Layout, Painter, Rect, RichText, Ui, Vec2, vec2};
use shades_campaign::Career;
use shades_campaign::definition::{self, STARS};
use shades_ui::screen::{bold, label};
use shades_ui::widgets::{award_star, star};

use super::Job;
use crate::Screen;

/// The first new one falls once the verdict has been stamped, and each of the rest this long after, s.
const FIRST_AT: f64 = 1.1;
const BETWEEN: f64 = 0.55;

/// One star of this `size` in a line of text, which a screen reader calls `name`.
pub(super) fn icon(ui: &mut Ui, size: f32, is_earned: bool, name: &str) {
    let (id, rect) = ui.allocate_space(Vec2::splat(size));
    star(ui.painter(), rect.center() + vec2(0.0, 1.0), size / 2.0, is_earned);
    label(ui, rect, id, name);
}

fn standing(place: usize, is_earned: bool) -> String {
    format!("Star {}: {}", place + 1, if is_earned { "earned" } else { "not earned" })
}

/// Each of them, with its wording.
pub(super) fn list(ui: &mut Ui, job: &definition::Job, career: &Career) {
    for (place, (it, is_earned)) in job.all_stars().iter().zip(career.stars(&job.id)).enumerate() {
        ui.horizontal(|ui| {
            icon(ui, 19.0, is_earned, &standing(place, is_earned));
            ui.add(egui::Label::new(RichText::new(&it.name).size(16.0)).truncate());
            ui.add_space(10.0);
        });
    }
}

/// The aftermath's card, at the top right of `room`. Returns where it is.
pub(super) fn award(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, room: Rect) -> Rect {
    let about = &job.attempt.job;
    let (stars, held) = (about.all_stars(), job.session.career().stars(&about.id));
    let new = job.attempt.verdict.as_ref().map_or([false; STARS], |it| it.new_stars);
    screen.card(ui, "stars", (Align2::RIGHT_TOP, room), 400.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        // Columns cannot be narrower than their gaps.
        ui.set_min_width(120.0);
        ui.columns(STARS, |columns| {
            for (place, ui) in columns.iter_mut().enumerate() {
                let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
                let (centre, name) = (rect.center() + vec2(0.0, 2.0), standing(place, held[place]));
                let turn = new[..place].iter().filter(|&&is_new| is_new).count();
                let delay = FIRST_AT + BETWEEN * turn as f64;
                let is_fresh = new[place] && award_star(ui, screen, &name, (centre, 27.0), delay);
                if !new[place] {
                    star(ui.painter(), centre, 27.0, held[place]);
                }
                label(ui, rect, id, &name);
                let colours = &screen.colours;
                ui.with_layout(Layout::top_down(Align::Center), |ui| {
                    let ink = if held[place] { colours.text } else { colours.muted };
                    ui.label(RichText::new(&stars[place].name).size(15.0).color(ink));
                    let (note, ink) = match (is_fresh, held[place] && !new[place]) {
                        (true, _) => ("New", colours.warning),
                        (_, true) => ("Yours already", colours.muted),
                        _ => (" ", colours.muted),
                    };
                    ui.label(bold(note, 15.0).color(ink));
                });
            }
        });
    })
}

/// Three of this `size`, side by side.
pub(super) fn row(ui: &mut Ui, size: f32, earned: [bool; STARS]) {
    let (id, rect) = ui.allocate_space(vec2(1.1 * size * STARS as f32, size));
    paint_row(ui.painter(), rect, earned);
    label(ui, rect, id, &format!("{} of {STARS} stars", earned.iter().filter(|&&it| it).count()));
}

pub(super) fn paint_row(painter: &Painter, rect: Rect, earned: [bool; STARS]) {
    for (place, is_earned) in earned.into_iter().enumerate() {
        let centre = rect.lerp_inside(vec2((place as f32 + 0.5) / STARS as f32, 0.55));
        star(painter, centre, rect.height() / 2.0, is_earned);
    }
}
