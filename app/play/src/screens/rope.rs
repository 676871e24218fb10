//! How the rope fight stands: what the sail pulls, against what the player can take.

use egui::Ui;
use shades_contracts::core::GRAVITY;
use shades_contracts::game::Rope;
use shades_contracts::player::{Action, DUG_IN, Stance};
use shades_ui::screen::bold;

use super::Job;
use crate::Screen;

pub(super) fn pull(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, rope: &Rope) {
    let (tuning, colours) = (&job.view.scenario.tuning, &screen.colours);
    let dug_in = if job.view.player.state().stance == Stance::Braced { DUG_IN } else { 1.0 };
    // Past the first the player makes no headway, and past the second they lose ground or their feet.
    let (stalls, gives) = match rope.turn {
        Some(_) => (tuning.rope.haul_pull, tuning.rope.slip_pull),
        None => (tuning.player.drag_pull * dug_in, tuning.player.knockdown_pull * dug_in),
    };
    let pull = rope.pull.length();
    let (words, ink) = match rope.turn {
        Some(_) if pull > gives => ("It's slipping!".into(), colours.danger),
        Some(_) if pull > stalls => ("Ride it out".into(), colours.warning),
        None if pull > stalls => {
            (format!("Dig in with {}!", screen.key(Action::Brace)), colours.danger)
        }
        _ if rope.is_home() => ("It's home".into(), colours.good),
        _ if rope.eye.is_some() => {
            let home = rope.eye.unwrap_or_default().home();
            (format!("{:.1} m to go", (rope.length - home).max(0.1)), colours.good)
        }
        Some(_) => ("The post has it".into(), colours.good),
        None => ("You've got it".into(), colours.good),
    };
    ui.horizontal(|ui| {
        ui.label(bold(words, 22.0).color(ink));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.label(bold(format!("Pulling {:.0} kg", (pull / GRAVITY / 5.0).round() * 5.0), 18.0));
        });
    });
    screen.meter(ui, (pull / gives).min(1.0), ink, Some(stalls / gives));
}
