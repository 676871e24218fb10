//! Buying, placing, improving and selling defences.

mod in_yard;
mod shop;

use egui::{Align2, Ui};
use shades_contracts::debris::{Defence, DefenceModel};
use shades_ui::wording::capitalised;

use super::forecast::{Course, side};
use super::{Job, PANEL_WIDTH, beside_panel, carrying, kg, panel, prep};
use crate::Screen;
pub(crate) use in_yard::{draw_in_hand, marks};

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let room = beside_panel(screen);
    in_yard::numbers(screen, ui, job);
    match in_yard::in_hand(job.draft) {
        Some((placing, defence)) => {
            screen.card(ui, "in hand", panel(screen), PANEL_WIDTH, |ui| {
                prep::budget(screen, ui, job, &capitalised(&defence.model.name));
                ui.label(purpose(&defence.model));
                screen.aside(ui, format!("{}. The ring is its reach.", figures(defence)));
            });
            carrying::show(screen, ui, job, placing, room);
        }
        None => {
            _ = screen
                .card(ui, "defences", panel(screen), PANEL_WIDTH, |ui| shop::show(screen, ui, job))
        }
    }
    screen.card(ui, "loose", (Align2::LEFT_TOP, room), 270.0, |ui| outlook(screen, ui, job));
    if let Some(why) = prep::trouble(job.draft) {
        prep::refusal(screen, ui, why);
    }
}

/// What it does, from its figures.
fn purpose(model: &DefenceModel) -> String {
    let reset = model.reset;
    let stops = match (model.holds, model.area > 0.0) {
        (true, false) => format!("Stops one piece at a time, every {reset} s."),
        (true, true) => format!("Stops a whole wave, then takes {reset} s to reset."),
        (false, _) => "Slows whatever passes.".into(),
    };
    let shelters = if model.porosity < 1.0 { " Takes wind off what is behind it." } else { "" };
    format!("{stops}{shelters}")
}

fn figures(defence: &Defence) -> String {
    let level = defence.figures();
    format!("Level {}: reach {} m, strength {}", defence.level, level.range, level.strength)
}

/// What is lying about upwind, and what the sail's worst corner is in for.
fn outlook(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    screen.caption(ui, "Loose over the fence");
    let spawns = job.view.scenario.storm.spawns();
    for model in job.view.debris.models() {
        let count = spawns.iter().filter(|spawn| spawn.model == model.name).count();
        let trait_of_it = match (model.flies, model.shrug > 0.0) {
            (true, _) => " (flies over)",
            (_, true) => " (heavy)",
            _ => "",
        };
        if count > 0 {
            let name = format!("{}{trait_of_it}", capitalised(&model.name));
            screen.fact(ui, &name, count.to_string());
        }
    }
    let from = side(Course::of(&job.view).debris_wind());
    screen.aside(ui, format!("It comes with the wind, mostly from the {from}, along the arrows."));
    let loads =
        (0..job.draft.rig.now.all_corners().count()).filter_map(|at| job.estimated_load(at));
    if let Some(worst) = loads.reduce(f32::max) {
        screen.fact(ui, "Worst corner", format!("{} kg", kg(worst)));
    }
}
