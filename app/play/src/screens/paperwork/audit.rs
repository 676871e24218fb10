//! What comes back: the inspector's findings, a client's memory, and the lost licence.

use egui::{Align2, Color32, Rect, RichText, Ui, vec2};
use shades_campaign::definition::Scene;
use shades_campaign::{Paperwork, Session};
use shades_contracts::player::Action;
use shades_contracts::street::*;
use shades_ui::screen::{bold, dollars};
use shades_ui::widgets::{DialogueBox, DollPose, Stamp};

use super::novelty::System;
use super::sheet::what_happened;
use super::{
    FAINT_INK, GREEN_INK, PAPER, RED_INK, desk_top, leaf, meters, part, person, speak, write_on,
};
use crate::Screen;
use crate::intent::Intent;

const ROW: f32 = 104.0;
/// More than this would have lost the licence, and there is no room for them.
const MOST_SHOWN: usize = STRIKES_TO_LOSE as usize;

/// What a strike is for, as a sentence.
pub(super) fn charge(content: &StreetContent, offence: Offence) -> &str {
    match offence {
        Offence::DodgyHardware => "You hung dodgy hardware.",
        Offence::BrokenRule => "You broke a site rule.",
        Offence::BadId => "You let in a bad ID.",
        Offence::LetInMaggot => "You let in a maggot.",
        Offence::GuestHurt => "The sail came down on guests.",
        Offence::Lie(question) => content.wording(question).map_or("You lied.", |it| &it.lie),
    }
}

/// A council form with a row for each of `strikes`. Returns where it is.
fn notice(
    screen: &Screen<'_>,
    ui: &mut Ui,
    session: &Session,
    title: &str,
    strikes: &[&Strike],
) -> Rect {
    let (pack, shown) = (session.definition(), strikes.len().clamp(1, MOST_SHOWN));
    let height = 110.0 + ROW * shown as f32;
    let form = part(desk_top(screen), [254.0, (480.0 - height) / 2.0, 740.0, height]);
    leaf(ui, form);
    write_on(ui, form.shrink2(vec2(26.0, 16.0)), |ui| {
        ui.label(bold(title, 38.0));
        let fine = dollars(pack.content.stakes.fine);
        let more = strikes.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0);
        let more = more.map(|more| format!(" Turn over for {more} more.")).unwrap_or_default();
        ui.colored_label(
            FAINT_INK,
            format!("Each strike is a {fine} fine. Three lose the licence.{more}"),
        );
    });
    for (place, strike) in strikes.iter().take(MOST_SHOWN).enumerate() {
        let row = row_of(form, place);
        ui.painter().hline(row.x_range(), row.top(), (1.0, FAINT_INK));
        let Some(job) = pack.job(&strike.job) else { continue };
        let (photo, client) = (part(row, [0.0, 10.0, 72.0, 86.0]), session.person(&job.client));
        ui.painter().rect_filled(photo, 4.0, PAPER.lerp_to_gamma(Color32::GRAY, 0.3));
        if let Some(who) = &client {
            person(screen, ui, photo, who, DollPose::Photo, Drink::Sober);
        }
        write_on(ui, part(row, [88.0, 10.0, 460.0, ROW - 12.0]), |ui| {
            ui.label(RichText::new(&job.name).size(15.0).color(FAINT_INK));
            ui.label(bold(charge(&pack.content, strike.offence), 23.0));
            let sheet = session.career().ledger.sheets.get(&strike.job);
            if let (Offence::Lie(question), Some(sheet), Some(client)) =
                (strike.offence, sheet, &client)
            {
                let truth = Some(what_happened(question, &sheet.truth))
                    .filter(|_| sheet.truth.reply_to(question) != Reply::Yes);
                let (truth, name) = (truth.unwrap_or_default(), &client.name);
                let told = format!("{truth} {name} has been told, and will remember.");
                ui.label(RichText::new(told.trim()).size(16.0).color(RED_INK));
            }
        });
    }
    form
}

fn row_of(form: Rect, place: usize) -> Rect {
    part(form, [26.0, 98.0 + ROW * place as f32, 688.0, ROW])
}

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, session: &Session, paperwork: &Paperwork) {
    let (content, findings) =
        (&session.definition().content, paperwork.findings.iter().collect::<Vec<_>>());
    screen.dim(ui, 0.6);
    let now = paperwork.closing.as_ref().map_or(paperwork.meters, |closing| closing.meters);
    meters(screen, ui, session, now, (Align2::RIGHT_TOP, desk_top(screen)));
    System::Inspector.introduce(screen, ui, session, ((Align2::LEFT_TOP, desk_top(screen)), 236.0));
    let form = notice(screen, ui, session, "COUNCIL AUDIT", &findings);
    let cue = if findings.is_empty() { Cue::AuditClean } else { Cue::AuditFound };
    let line = content.line(cue, session.career().ledger.strike_count() + 1);
    say(screen, ui, session, &content.inspector, line);
    for place in 0..findings.len().min(MOST_SHOWN) {
        let (row, name) = (row_of(form, place), format!("finding {place}"));
        let stamp = Stamp::new(&name, "STRIKE", RED_INK).size(34.0).after(0.8 * place as f32);
        stamp.show(ui, screen, (Align2::RIGHT_CENTER, row));
    }
    if findings.is_empty() {
        let room = form.with_min_y(form.top() + 90.0);
        let stamp = Stamp::new("no finding", "ALL IN ORDER", GREEN_INK).size(52.0);
        stamp.show(ui, screen, (Align2::CENTER_CENTER, room));
    }
}

fn say(screen: &Screen<'_>, ui: &Ui, session: &Session, speaker: &str, line: &str) {
    let (who, key) = (session.person(speaker), screen.key(Action::Confirm));
    let dialogue =
        DialogueBox::new(who.as_ref().map_or("", |it| &it.name), line, &["Righto"]).key(&key);
    if speak(screen, ui, who.as_ref(), dialogue).is_some() {
        screen.ask(Intent::Pop);
    }
    screen.on(Action::Cancel, Intent::Pop);
}

pub(super) fn grudge(screen: &Screen<'_>, ui: &mut Ui, session: &Session) {
    let client = session.attempt().map_or("", |attempt| &attempt.job.client);
    match session.memory_of(client) {
        Some(memory) => say(screen, ui, session, client, &memory),
        None => screen.ask(Intent::Pop),
    }
}

pub(super) fn licence(screen: &Screen<'_>, ui: &mut Ui, session: &Session) {
    let (content, career) = (&session.definition().content, session.career());
    screen.dim(ui, 0.85);
    let strikes = career.ledger.landed().collect::<Vec<_>>();
    let form = notice(screen, ui, session, "RIGGER'S LICENCE", &strikes);
    let boss = session.person(&content.boss);
    let (name, line) =
        (boss.as_ref().map_or("", |it| &it.name), content.line(Cue::LicenceLost, career.run));
    let dialogue = DialogueBox::new(name, line, &["Start the street again", "Not today"])
        .note("Starting again empties the tin and shuts the gates. Achievements stay.");
    match speak(screen, ui, boss.as_ref(), dialogue) {
        Some(0) => screen.ask(Intent::NewRun),
        Some(_) => screen.ask(Intent::GoTo(Scene::Title)),
        None => {}
    }
    let stamp = Stamp::new("licence", "CANCELLED", RED_INK).size(44.0);
    stamp.show(ui, screen, (Align2::RIGHT_CENTER, row_of(form, 0)));
}
