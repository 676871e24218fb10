//! The bargain bin and the side gate: the same papers, the same five verdicts and the same judge.

mod art;
mod bench;
mod talk;

use egui::{Align2, Rect, Ui, vec2};
use shades_campaign::{Dealing, Paperwork, Session};
use shades_contracts::player::Action;
use shades_contracts::street::*;
use shades_ui::screen::{Button, dollars};
use shades_ui::widgets::Stamp;
use shades_ui::widgets::paint::{self, CHALK, GUNMETAL, HI_VIS, PushButton};

use super::novelty::System;
use super::papers::{self, CARD};
use super::{GREEN_INK, RED_INK, desk_top, meters, part};
use crate::Screen;
use crate::intent::{Intent, Submenu};

/// The dealing on show, and all that it is drawn with.
#[derive(Clone, Copy)]
struct OnShow<'a, 's> {
    screen: &'a Screen<'s>,
    session: &'a Session,
    paperwork: &'a Paperwork,
    place: usize,
    dealing: &'a Dealing,
}

pub(super) fn show(
    screen: &Screen<'_>,
    ui: &mut Ui,
    session: &Session,
    paperwork: &Paperwork,
    at: Counter,
    submenu: &Submenu,
) {
    let bought = paperwork
        .at(at)
        .find(|(_, it)| at == Counter::Bin && it.ruling_on(Verdict::Accept).is_some());
    let usual = bought
        .map(|(place, _)| place)
        .or(paperwork.next_at(at))
        .or(paperwork.at(at).next().map(|it| it.0));
    let place = if let Submenu::Dealing(place) = submenu { Some(*place) } else { usual };
    let Some((place, dealing)) = place.and_then(|it| Some((it, paperwork.dealings.get(it)?)))
    else {
        return screen.ask(Intent::Pop);
    };
    let (top, subject) = (desk_top(screen), &dealing.subject);
    let on_show = OnShow { screen, session, paperwork, place, dealing };
    screen.dim(ui, 0.88);
    heading(on_show, ui, top);
    meters(screen, ui, session, paperwork.meters, (Align2::RIGHT_TOP, top));
    art::caller(screen, ui, part(top, [0.0, 64.0, 290.0, 420.0]), subject);
    art::exhibit(screen, ui, part(top, [774.0, 84.0, 216.0, CARD.y]), subject);
    let height = if at == Counter::Gate { 492.0 } else { 432.0 };
    art::crib(on_show, ui, part(top, [1012.0, 148.0, 236.0, height]));
    let system = if at == Counter::Gate { System::Gate } else { System::Bin };
    system.introduce(screen, ui, session, ((Align2::LEFT_BOTTOM, top), 196.0));
    let card = part(top, [314.0, 84.0, CARD.x, CARD.y]);
    // Once it is too late to help, what was missed or caught is pointed out.
    let is_shown_up = match at {
        Counter::Gate => dealing.settlement().is_some(),
        _ => dealing.came_to(Case::Failed),
    };
    let flaws = session.street().flaws(subject, &paperwork.law());
    let tells = flaws.into_iter().filter_map(|flaw| match flaw {
        Flaw::Tell(tell) if is_shown_up => Some(tell),
        _ => None,
    });
    papers::show(ui, card, subject, &tells.collect::<Vec<_>>());
    let bench = part(top, [314.0, 372.0, 676.0, 106.0]);
    match dealing.settlement().filter(|_| at == Counter::Gate) {
        Some(ruling) => bench::call(on_show, ui, bench, ruling.case),
        None => bench::probes(on_show, ui, bench),
    }
    talk::converse(on_show, ui, top.with_max_x(top.left() + 990.0).with_min_x(top.left() + 210.0));
    let leave = part(top, [1012.0, 648.0, 236.0, 40.0]);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(leave));
    screen.offer(ui, Button::new("Back to prep").shortcut(Action::Cancel), Intent::Pop);
    if let Some(ruling) = dealing.settlement() {
        let (text, ink) = match (at, ruling.verdict) {
            (Counter::Gate, Verdict::Accept) => ("ADMIT", GREEN_INK),
            (Counter::Gate, _) => ("DENIED", RED_INK),
            (_, Verdict::Accept) => ("SOLD", GREEN_INK),
            _ => ("REFUSED", RED_INK),
        };
        let name = format!("ruling {place} {text}");
        let stamp = Stamp::new(&name, text, ink).size(38.0);
        stamp.show(ui, screen, (Align2::RIGHT_CENTER, card.shrink(10.0)));
    }
}

/// The title, and beside it the other lots or the rest of the queue.
fn heading(on_show: OnShow<'_, '_>, ui: &mut Ui, top: Rect) {
    let OnShow { screen, paperwork, .. } = on_show;
    let row = part(top, [314.0, 6.0, 676.0, 50.0]);
    if on_show.dealing.subject.counter() == Counter::Gate {
        paint::tape(ui.painter(), top.min + vec2(0.0, 28.0), "THE SIDE GATE", 40.0);
        let Booking { gate, party, .. } = &paperwork.booking;
        let standing = format!(
            "{} for each right call. So far {}\n{} in. The shed holds {}",
            dollars(gate.as_ref().map_or(0.0, |it| it.bonus)),
            dollars(paperwork.bonus()),
            paperwork.guests().count(),
            party.as_ref().map_or(0, |it| it.capacity)
        );
        screen.tag(ui, row.left_center(), Align2::LEFT_CENTER, &standing, 19.0, CHALK);
        return art::queue(ui, row, paperwork, on_show.place);
    }
    paint::tape(ui.painter(), top.min + vec2(0.0, 28.0), "THE BARGAIN BIN", 40.0);
    for (lot, (place, dealing)) in (0u8..).zip(paperwork.at(Counter::Bin)) {
        let state = match dealing.settlement().map(|ruling| ruling.verdict) {
            Some(Verdict::Accept) => ": yours",
            _ if dealing.came_to(Case::Failed) => ": bent",
            Some(_) => ": no",
            None => "",
        };
        let (text, paint) = (
            format!("Lot {}{state}", lot + 1),
            if place == on_show.place { HI_VIS } else { GUNMETAL },
        );
        let tab = part(row, [150.0 * f32::from(lot), 4.0, 140.0, 42.0]);
        if PushButton::new(&text, 22.0, paint).show(ui, screen, tab).is_chosen {
            screen.ask(Intent::Turn(Submenu::Dealing(place)));
        }
    }
}
