//! The garden's card in a storm, which reads as the verdict would.

use egui::Ui;
use shades_contracts::player::Action;
use shades_ui::wording::{percent, percent_toward};

use super::Job;
use crate::Screen;

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let Some(outlook) = job.storm.map(|storm| &storm.outlook) else { return };
    let (alive, win_at) = (outlook.alive(&job.view), job.view.scenario.tuning.garden.win_at);
    let is_down = job.view.sail.iter().flat_map(|sail| sail.corners()).any(|it| it.broken);
    let start_again = format!("Past saving. {} to start again", screen.key(Action::Pause));
    let (ink, standing) = match (alive >= win_at, is_down) {
        _ if job.view.is_lost() => (screen.colours.danger, Some(start_again.as_str())),
        (true, false) => (screen.colours.good, None),
        (true, true) => (screen.colours.warning, Some("Sail down, but enough shade")),
        (false, true) => (screen.colours.danger, Some("LOSING: get the sail back up")),
        (false, false) => (screen.colours.danger, Some("LOSING")),
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    screen.fact(ui, "Alive tomorrow", percent_toward(alive, win_at));
    screen.meter(ui, alive, ink, Some(win_at));
    let (now, shade) = (percent(job.view.garden.health), percent(outlook.shade));
    screen.aside(ui, format!("{now} now, with {shade} shade"));
    if let Some(standing) = standing {
        ui.label(egui::RichText::new(standing).size(15.0).color(ink));
    }
}
