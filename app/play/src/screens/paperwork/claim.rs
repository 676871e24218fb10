//! A client's word on an anchor, to take or to test.

use egui::{Align2, Ui, vec2};
use shades_campaign::{Dealing, Paperwork, Session};
use shades_contracts::player::Action;
use shades_contracts::street::{Case, Counter, Matter, Verdict};
use shades_ui::widgets::DialogueBox;

use super::{cost_of, meters, speak};
use crate::Screen;
use crate::intent::Intent;
use crate::screens::kg;

const CHOICES: [(&str, Verdict); 4] = [
    ("Take their word", Verdict::Accept),
    ("Doubt it", Verdict::Refuse),
    ("Proof-load it", Verdict::Test),
    ("Ring the builder", Verdict::Wait),
];

/// Whether the claim is true, once the player has found out.
pub(super) fn proof(dealing: &Dealing) -> Option<bool> {
    dealing.rulings.iter().find_map(|ruling| match ruling.case {
        Case::Passed | Case::Vouched => Some(true),
        Case::Failed | Case::Disowned => Some(false),
        _ => None,
    })
}

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, session: &Session, paperwork: &Paperwork) {
    let Some((place, dealing)) = paperwork.at(Counter::Claim).next() else {
        return screen.ask(Intent::Pop);
    };
    let subject = &dealing.subject;
    meters(screen, ui, session, paperwork.meters, (Align2::RIGHT_TOP, screen.inner()));
    if let (Matter::Claim { anchor, holds }, Some(is_true)) = (&subject.matter, proof(dealing)) {
        let (told, ink) = match is_true {
            true => {
                (format!("It's true: the {anchor} holds {} kg", kg(*holds)), screen.colours.good)
            }
            false => {
                (format!("It's only paint: the {anchor} is as weak as ever"), screen.colours.danger)
            }
        };
        let at = screen.inner().center_top() + vec2(0.0, 20.0);
        screen.tag(ui, at, Align2::CENTER_TOP, &told, 30.0, ink);
    }
    let is_done = dealing.settlement().is_some() || proof(dealing).is_some();
    let texts = if is_done { vec!["Righto"] } else { CHOICES.map(|(text, _)| text).into() };
    let line = dealing.rulings.last().map_or(&subject.patter, |ruling| &ruling.reply);
    let costs = [("Proof-load", Case::Passed), ("Ring", Case::Vouched)].map(|(verb, case)| {
        let cost = cost_of(&session.definition().content, Counter::Claim, case);
        if is_done || cost.is_empty() { String::new() } else { format!("{verb}: {cost}") }
    });
    let costs = costs.join("     ");
    let dialogue = DialogueBox::new(&subject.person.name, line, &texts).note(costs.trim());
    if let Some(chosen) = speak(screen, ui, Some(&subject.person), dialogue) {
        screen.ask(if is_done { Intent::Pop } else { Intent::Rule(place, CHOICES[chosen].1) });
    }
    screen.on(Action::Cancel, Intent::Pop);
}
