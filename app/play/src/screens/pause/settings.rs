//! The settings.

use egui::Ui;
use shades_campaign::definition::{GraphicsQuality, ModeKind};
use shades_contracts::audio::{Effect, Location, Volumes};
use shades_contracts::player::InputMap;
use shades_ui::screen::{Button, bold, cell};

use super::Menu;
use crate::Screen;
use crate::intent::{Intent, Submenu};
use crate::settings::{LOOK_SPEEDS, UI_SCALES, VOLUMES};

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, menu: &Menu<'_>) {
    use GraphicsQuality::*;
    let (pack, mut chosen) = (menu.session.definition(), menu.settings.clone());
    ui.label(bold("Settings", 36.0));
    ui.spacing_mut().item_spacing.y = 12.0;
    let levels = [Auto, Low, Medium, High].map(|level| (level, format!("{level:?}")));
    let mut quality = chosen.quality.unwrap_or(pack.look.quality);
    if row(screen, ui, "Graphics", &mut quality, &levels) {
        chosen.quality = Some(quality);
    }
    row(screen, ui, "UI scale", &mut chosen.ui_scale, &UI_SCALES.map(in_percent));
    row(screen, ui, "Look speed", &mut chosen.look_speed, &LOOK_SPEEDS.map(in_percent));
    let switch = [(false, "Off".into()), (true, "On".into())];
    row(screen, ui, "Reduced motion", &mut chosen.reduced_motion, &switch);
    volumes(screen, ui, &mut chosen.volumes);
    if chosen != *menu.settings {
        screen.ask(Intent::Change(chosen));
    }
    let first = pack.mode(ModeKind::Storm).map_or(InputMap::MENU, |mode| &mode.input_map);
    screen.offer(ui, Button::new("Controls"), Intent::Turn(Submenu::Controls(first.into())));
    let back =
        if *menu.submenu == Submenu::Main { Intent::Pop } else { Intent::Turn(Submenu::Main) };
    screen.offer(ui, Button::way_out("Back"), back);
}

/// Each change is heard, so that it can be judged.
fn volumes(screen: &Screen<'_>, ui: &mut Ui, Volumes { master, music, effects }: &mut Volumes) {
    const SAMPLE_TIME: f64 = 4.0;
    let (sample, now) = (egui::Id::unique("music sample"), ui.input(|input| input.time));
    let steps = VOLUMES.map(in_percent);
    for (name, volume) in [("Volume", master), ("Effects", effects)] {
        if row(screen, ui, name, volume, &steps) {
            screen.sound.play(Effect::RadioChirp);
        }
    }
    if row(screen, ui, "Music", music, &steps) {
        ui.data_mut(|data| data.insert_temp(sample, now + SAMPLE_TIME));
    }
    if let Some(until) = ui.data(|data| data.get_temp::<f64>(sample)).filter(|&until| now < until) {
        screen.sound.party_music(true);
        screen.sound.listen_from(Location::Shed);
        ui.ctx().request_repaint_after_secs((until - now) as f32);
    }
}

fn in_percent(step: u32) -> (u32, String) {
    (step, if step == 0 { "Off".into() } else { format!("{step}%") })
}

/// Says whether one of its options was chosen.
fn row<T: Copy + PartialEq>(
    screen: &Screen<'_>,
    ui: &mut Ui,
    name: &str,
    chosen: &mut T,
    options: &[(T, String)],
) -> bool {
    let width = 376.0 / options.len().max(4) as f32 - 8.0;
    let shown = ui.horizontal(|ui| {
        cell(ui, 150.0, |ui| _ = ui.label(name));
        screen.choices(ui, &format!("{name}: "), width, chosen, options)
    });
    shown.inner
}
