//! The weather, the gust warning, the garden and the pond.

use egui::{Align2, ProgressBar, RichText, Sense, Stroke, Ui, Vec2, vec2};
use shades_contracts::core::{bearing_from_dir, dir_from_bearing, point_of};
use shades_game::Sample;
use shades_ui::{HEAVY_POND, arrow};

use super::Hud;
use crate::theme;
use crate::wording::percent_toward;

impl Hud<'_> {
    /// The wind over the bed, on a dial that turns with the view, and what is falling.
    pub(crate) fn weather(&self, now: Sample) {
        self.card("weather", Align2::LEFT_TOP, Vec2::ZERO, |ui| {
            ui.horizontal(|ui| {
                self.dial(ui, dir_from_bearing(now.from));
                ui.vertical(|ui| {
                    ui.set_min_width(112.0);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.label(theme::caption(format!("Wind from the {}", point_of(now.from))));
                    ui.heading(format!("{:.0} m/s", now.wind));
                    for (name, rate) in [("Rain", now.rain), ("Hail", now.hail)] {
                        if rate >= 0.5 {
                            ui.label(theme::caption(format!("{name} {rate:.0} mm/h")));
                        }
                    }
                });
            });
        });
    }

    /// The gust that is on its way, or blowing.
    pub(crate) fn gust_warning(&self) {
        let blowing = self.pose.sky.prevailing;
        let (dir, text, colour) = match self.pose.sky.gust.filter(|gust| gust.eta > 0.0) {
            Some(gust) => {
                let from = point_of(bearing_from_dir(gust.dir));
                (gust.dir, format!("Gust from the {from} in {:.1} s", gust.eta), theme::WARNING)
            }
            None if blowing.gust >= 0.5 => {
                (blowing.dir, format!("Gust: +{:.0} m/s", blowing.gust), theme::DANGER)
            }
            None => return,
        };
        // In a narrow view it stands under the other two cards.
        let inset = vec2(0.0, if self.sight.rect.width() < 640.0 { 90.0 } else { 0.0 });
        self.card("gust", Align2::CENTER_TOP, inset + vec2(20.0, 0.0), |ui| {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                arrow(ui.painter(), rect.center(), self.sight.across_view(dir) * 11.0, colour);
                ui.label(RichText::new(text).size(16.0).color(colour));
            });
        });
    }

    /// How much of the garden lives, how much is shaded, and what lies on the sail.
    pub(crate) fn garden(&self) {
        let garden = self.pose.garden;
        let pond = self.pose.sail.as_ref().map_or(0.0, |sail| sail.pond);
        let thriving = garden.health >= self.view.scenario.tuning.garden.win_at;
        // In a very narrow view it stands under the weather.
        let inset = vec2(0.0, if self.sight.rect.width() < 370.0 { 135.0 } else { 0.0 });
        self.card("garden", Align2::RIGHT_TOP, inset, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let bars = [
                ("Garden alive", garden.health, if thriving { theme::GOOD } else { theme::DANGER }),
                ("Bed in shade", garden.coverage, theme::ACCENT),
            ];
            for (name, share, colour) in bars {
                ui.label(format!("{name} {}", percent_toward(share, 1.0)));
                ui.add(
                    ProgressBar::new(share).desired_width(130.0).desired_height(4.0).fill(colour),
                );
            }
            ui.label(match pond >= HEAVY_POND {
                true => RichText::new(format!("Heavy pond {pond:.0} kg")).color(theme::WARNING),
                false => theme::muted(format!("Pond {pond:.0} kg")),
            });
        });
    }

    fn dial(&self, ui: &mut Ui, wind_dir: f32) {
        let centre = ui.allocate_exact_size(Vec2::splat(56.0), Sense::hover()).0.center();
        ui.painter().circle_stroke(centre, 22.0, Stroke::new(1.5, theme::RAISED));
        let north = centre - self.sight.across_view(dir_from_bearing(0.0)) * 22.0;
        ui.painter().circle_filled(north, 7.0, theme::RAISED);
        theme::write(ui, north, Align2::CENTER_CENTER, "N", 10.0, theme::TEXT);
        arrow(ui.painter(), centre, self.sight.across_view(wind_dir) * 14.0, theme::TEXT);
    }
}
