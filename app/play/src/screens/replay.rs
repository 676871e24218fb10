//! A break, shown again.

use egui::{Align2, Ui};
use shades_contracts::player::Action;
use shades_ui::screen::Button;
use shades_ui::wording::fine_clock;

use super::{Job, aftermath, gauges};
use crate::Screen;
use crate::intent::Intent;
use crate::job::Replay;

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, replay: Option<&Replay>) {
    let Some(replay) = replay else { return screen.ask(Intent::Pop) };
    let pace = if replay.is_slow() { "   slow motion" } else { "" };
    let title = format!("REPLAY   {}{pace}", fine_clock(job.view.t()));
    screen.tag(
        ui,
        screen.inner().left_top(),
        Align2::LEFT_TOP,
        &title,
        30.0,
        screen.colours.accent,
    );
    gauges::corners(screen, ui, job);
    screen.card(ui, "replay", (Align2::LEFT_BOTTOM, screen.inner()), 480.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        aftermath::failure(screen, ui, job, &replay.failure);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            screen.offer(ui, Button::way_out("Back").wide(150.0), Intent::Pop);
            let again = Button::new("Again").wide(150.0).shortcut(Action::Retry);
            screen.offer(ui, again, Intent::ReplayAgain);
        });
    });
}
