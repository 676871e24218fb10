//! How the storm ended.

use egui::{Align2, RichText, Ui};
use shades_contracts::game::Outcome;

use super::{Hud, MARGIN};
use crate::action::Action;
use crate::model::story::Story;
use crate::theme;
use crate::wording::{self, Names, clock};

impl Hud<'_> {
    /// The garden's fate and what failed first, or the fault that stopped the run.
    pub(crate) fn result(&self, story: &Story, actions: &mut Vec<Action>) {
        let Some(ending) = &story.ending else { return };
        let at = self.sight.rect.shrink(MARGIN).left_top();
        let area = self.area("result", Align2::LEFT_TOP, at).interactable(true);
        area.show(self.ui.ctx(), |ui| {
            theme::card().fill(theme::PANEL).inner_margin(14).show(ui, |ui| {
                ui.set_width((self.sight.rect.width() - 230.0).clamp(280.0, 460.0));
                match ending {
                    Ok(outcome) => self.outcome(ui, outcome, &story.names),
                    Err(error) => {
                        ui.label(
                            RichText::new("The storm stopped early").heading().color(theme::DANGER),
                        );
                        ui.label(error.to_string());
                    }
                }
                ui.add_space(6.0);
                ui.horizontal(|ui| {
                    if let Some(&first) = story.failures.first()
                        && ui.add(theme::main_button("See why")).clicked()
                    {
                        actions.push(Action::Explain(first));
                    }
                    for (name, action) in
                        [("Play it again", Action::Restart), ("Look around", Action::Dismiss)]
                    {
                        if ui.button(name).clicked() {
                            actions.push(action);
                        }
                    }
                });
            });
        });
    }

    fn outcome(&self, ui: &mut Ui, outcome: &Outcome, names: &Names) {
        let (title, colour) = match outcome.won {
            true => ("The garden made it", theme::GOOD),
            false => ("The garden is lost", theme::DANGER),
        };
        ui.label(RichText::new(title).heading().color(colour));
        let win_at = self.view.scenario.tuning.garden.win_at;
        let percent = |share| wording::percent_toward(share, win_at);
        let (lives, needed) = (percent(outcome.garden), percent(win_at));
        if let Some(down) = wording::sail_down(outcome) {
            ui.colored_label(theme::WARNING, down);
        }
        let losses = wording::losses(&outcome.garden_losses).unwrap_or_default();
        ui.label(format!("{lives} of it lives, and {needed} wins the job. {losses}"));
        ui.label(match outcome.failures.first() {
            Some(first) => {
                let corner = wording::failed_corner(first, names);
                let told = wording::failure(
                    &corner,
                    first.load,
                    first.limit,
                    first.part,
                    first.cause,
                    wording::Unit::Kilonewtons,
                );
                format!("First to fail, at {}: {told}.", clock(first.t))
            }
            None if outcome.corners.is_empty() => "There was no sail over it.".into(),
            None => "Every corner held.".into(),
        });
        let (before, after) = (percent(outcome.coverage.start), percent(outcome.coverage.end));
        let (wind, cost) = (outcome.peak_wind, outcome.cost);
        ui.label(theme::muted(format!("Shade {before} before, {after} after. Peak wind {wind:.0} m/s. The rig cost ${cost:.0}.")));
    }
}
