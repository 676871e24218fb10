//! What lies under the papers: the ways to find something out, or how the call went.

use egui::{Align2, Rect, Ui, vec2};
use shades_contracts::street::*;
use shades_ui::screen::dollars;
use shades_ui::widgets::paint::{CHALK, GUNMETAL, PushButton};
use shades_ui::widgets::{bold_font, plain_font};
use shades_ui::wording::{self, capitalised};

use super::OnShow;
use super::art::drink_of;
use crate::intent::Intent;
use crate::screens::kg;
use crate::screens::paperwork::{cost_of, part};

/// The three verdicts that find something out. Each becomes what it found.
pub(super) fn probes(on_show: OnShow<'_, '_>, ui: &Ui, bench: Rect) {
    let OnShow { screen, session, place, dealing, .. } = on_show;
    let (subject, colours) = (&dealing.subject, &screen.colours);
    let offers = match subject.counter() {
        Counter::Gate => [
            ("Test for drink", "Are they too far gone?"),
            ("Pat down", "Takes any grog off them."),
            ("Keep waiting", "Radios in to check a story."),
        ],
        _ => [
            ("Proof-load", "Bends a fake."),
            ("Open it up", "Shows if it's stolen."),
            ("Wait", "Brings the price down."),
        ],
    };
    let verdicts = [
        (Verdict::Test, Case::Passed),
        (Verdict::Search, Case::Clean),
        (Verdict::Wait, Case::Waited),
    ];
    for (column, ((text, does), (verdict, usual))) in (0u8..).zip(offers.into_iter().zip(verdicts))
    {
        let rect = part(bench, [230.0 * f32::from(column), 0.0, 216.0, 48.0]);
        if let Some(ruling) = dealing.ruling_on(verdict) {
            let is_bad = matches!(ruling.case, Case::Failed | Case::Found | Case::Disowned);
            let ink = if is_bad { colours.danger } else { colours.good };
            let found = finding(subject, ruling.case);
            screen.tag(ui, rect.center(), Align2::CENTER_CENTER, &found, 24.0, ink);
            continue;
        }
        if PushButton::new(text, 24.0, GUNMETAL).show(ui, screen, rect).is_chosen {
            screen.ask(Intent::Rule(place, verdict));
        }
        let cost = cost_of(&session.definition().content, subject.counter(), usual);
        for (line, y, ink) in [(does, 6.0, colours.text), (&cost, 26.0, colours.muted)] {
            let under = rect.center_bottom() + vec2(0.0, y);
            ui.painter().text(under, Align2::CENTER_TOP, line, plain_font(16.0), ink);
        }
    }
}

fn finding(subject: &Subject, case: Case) -> String {
    match (&subject.matter, case) {
        (Matter::Goods { hardware, .. }, Case::Passed) => {
            format!("Held {} kg", kg(hardware.rating))
        }
        (Matter::Goods { hardware, .. }, Case::Failed) => {
            format!("Bent at {} kg", kg(hardware.lets_go_at()))
        }
        (Matter::Goods { hardware, .. }, Case::Waited) => {
            format!("Last price: {}", dollars(hardware.cost))
        }
        (Matter::Goods { .. }, Case::Found) => "It's stolen".into(),
        (_, Case::Passed | Case::Failed) => capitalised(drink_of(subject).name()),
        (_, Case::Found) => "Grog confiscated".into(),
        (_, Case::Vouched) => "Knows the owner".into(),
        (_, Case::Disowned) => "Never heard of them".into(),
        (_, Case::Waited) => "Back of the queue".into(),
        _ => "Nothing to find".into(),
    }
}

/// Whether the call at the gate was right, and why.
pub(super) fn call(on_show: OnShow<'_, '_>, ui: &Ui, bench: Rect, case: Case) {
    let OnShow { screen, session, paperwork, dealing, .. } = on_show;
    let subject = &dealing.subject;
    let told = |flaw: Flaw| match flaw {
        Flaw::Dress if subject.claim == Some(true) => "a friend of the owner, whatever they wear",
        flaw => wording::flaw(flaw),
    };
    let flaws: Vec<_> =
        session.street().flaws(subject, &paperwork.law()).into_iter().map(told).collect();
    let why = if case == Case::RefusedFull {
        "Nothing wrong with them, but the shed is full".into()
    } else if flaws.is_empty() {
        "Nothing wrong with them".into()
    } else {
        capitalised(&flaws.join(", "))
    };
    let (title, ink) = match case.is_right_call() {
        true => ("RIGHT CALL", screen.colours.good),
        false => ("WRONG CALL", screen.colours.danger),
    };
    ui.painter().text(bench.center_top(), Align2::CENTER_TOP, title, bold_font(40.0), ink);
    screen.tag(ui, bench.center_top() + vec2(0.0, 52.0), Align2::CENTER_TOP, &why, 21.0, CHALK);
}
