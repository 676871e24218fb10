//! The ending: the street has its say, then the tally, and then the credits.

use egui::{Align2, Ui};
use shades_campaign::Session;
use shades_campaign::definition::{STARS, Scene};
use shades_contracts::audio::Location;
use shades_contracts::player::Action;
use shades_ui::screen::{Button, bold, dollars};
use shades_ui::widgets::DialogueBox;

use super::paperwork::speak;
use super::{PANEL_WIDTH, stars, title};
use crate::Screen;
use crate::intent::Intent;

/// `step` counts the times that the player has gone on.
pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, session: &Session, step: usize) {
    let (pack, toasts) = (session.definition(), session.toasts());
    screen.sound.party_music(true);
    screen.sound.listen_from(Location::Shed);
    let Some(said) = step.checked_sub(1) else {
        let heading = format!("{}: all in the shade", pack.map.name).to_uppercase();
        let top = screen.inner().center_top();
        screen.tag(ui, top, Align2::CENTER_TOP, &heading, 44.0, screen.colours.warning);
        screen.card(ui, "arrival", (Align2::CENTER_BOTTOM, screen.inner()), 340.0, |ui| {
            screen.offer(ui, Button::new("Join the party").main(true), Intent::ReadOn);
        });
        return screen.on(Action::Cancel, Intent::ReadOn);
    };
    if let Some(toast) = toasts.get(said) {
        let speaker = pack.person(&toast.speaker).map_or("", |person| &person.name);
        let (note, key) = (format!("{step} of {}", toasts.len()), screen.key(Action::Confirm));
        let dialogue = DialogueBox::new(speaker, &toast.line, &["Cheers"]).note(&note).key(&key);
        if speak(screen, ui, session.person(&toast.speaker).as_ref(), dialogue).is_some() {
            screen.ask(Intent::ReadOn);
        } else if screen.asked.pressed(Action::Cancel) {
            toasts[said..].iter().for_each(|_| screen.ask(Intent::ReadOn));
        }
    } else if said == toasts.len() {
        tally(screen, ui, session);
    } else {
        title::credits(screen, ui, pack, Scene::Street);
    }
}

fn tally(screen: &Screen<'_>, ui: &mut Ui, session: &Session) {
    let (pack, career) = (session.definition(), session.career());
    screen.card(ui, "tally", (Align2::LEFT_CENTER, screen.inner()), PANEL_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (count, most) = (career.star_count(&pack.jobs), STARS * pack.jobs.len());
        let total = bold(format!("{count} of {most} stars"), 26.0).color(screen.colours.warning);
        screen.pair(ui, bold("Your season", 36.0), total);
        for job in &pack.jobs {
            ui.horizontal(|ui| {
                ui.set_min_height(24.0);
                stars::row(ui, 19.0, career.stars(&job.id));
                ui.label(&job.name);
            });
        }
        ui.add_space(10.0);
        let (tally, money) = (career.tally(&pack.jobs), career.money(pack));
        let spent: f32 = career.tools.values().sum();
        for (name, figure) in [
            ("Storms stood in", tally.storms.to_string()),
            ("Corners blown", tally.breaks.to_string()),
            ("Corners hauled home", tally.repairs.to_string()),
            ("Water broomed off", format!("{:.0} kg", tally.broomed)),
            ("Strikes", career.ledger.strike_count().to_string()),
            ("Spent on tools", dollars(spent)),
            ("Left in the tin", dollars(money)),
        ] {
            screen.fact(ui, name, figure);
        }
        ui.add_space(10.0);
        screen.offer(ui, Button::way_out("Roll the credits"), Intent::ReadOn);
    });
}
