//! The talk across a counter.

use egui::{Align2, Rect, Ui};
use shades_contracts::core::Rng;
use shades_contracts::street::*;
use shades_ui::screen::dollars;
use shades_ui::widgets::DialogueBox;

use super::OnShow;
use super::art::drink_of;
use crate::intent::{Intent, Submenu};

/// What they say, and the verdicts that settle it.
pub(super) fn converse(on_show: OnShow<'_, '_>, ui: &Ui, room: Rect) {
    let OnShow { screen, session, paperwork, place, dealing } = on_show;
    let (subject, at) = (&dealing.subject, dealing.subject.counter());
    let others = paperwork.at(at).filter(|(other, it)| {
        *other != place && it.settlement().is_none() && it.allows(Verdict::Accept)
    });
    let next =
        others.min_by_key(|(_, it)| it.ruling_on(Verdict::Wait).is_some()).map(|(other, _)| other);
    let onward =
        |text: &str| next.map(|next| (text.to_owned(), vec![Intent::Turn(Submenu::Dealing(next))]));
    let rule = |text: &str, verdict| {
        dealing.allows(verdict).then(|| (text.to_owned(), vec![Intent::Rule(place, verdict)]))
    };
    let leave = || Some(("That'll do".to_owned(), vec![Intent::Pop]));
    let choices = match (&subject.matter, dealing.settlement().map(|ruling| ruling.verdict)) {
        (Matter::Goods { .. }, Some(Verdict::Accept)) => {
            vec![leave(), rule("Hand it back", Verdict::Refuse)]
        }
        (Matter::Goods { hardware, .. }, None) if dealing.allows(Verdict::Accept) => {
            vec![
                rule(&format!("Buy it for {}", dollars(hardware.cost)), Verdict::Accept),
                rule("Refuse", Verdict::Refuse),
            ]
        }
        (Matter::Goods { .. }, _) => {
            vec![onward("Next lot").or_else(leave), rule("Buy it after all", Verdict::Accept)]
        }
        (_, None) => {
            let is_waiting = dealing.rulings.last().is_some_and(|it| it.verdict == Verdict::Wait);
            vec![
                rule("Admit", Verdict::Accept),
                rule("Deny", Verdict::Refuse),
                onward("Next, please").filter(|_| is_waiting),
            ]
        }
        _ => vec![
            onward("Next, please")
                .or(Some(("Bring on the storm".into(), vec![Intent::Pop, Intent::Advance]))),
        ],
    };
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let texts: Vec<_> = choices.iter().map(|(text, _)| text.as_str()).collect();
    let memory = session.memory_of(&subject.person.id).filter(|_| at == Counter::Gate);
    let line =
        dealing.rulings.last().map(|it| &it.reply).or(memory.as_ref()).unwrap_or(&subject.patter);
    let slur = (drink_of(subject).share() - 0.25).max(0.0) / 0.75;
    let dialogue = DialogueBox::new(&subject.person.name, line, &texts)
        .drunk(slur, Rng::stream(0, line).next_u32());
    if let Some(chosen) = dialogue.show(ui, screen, (Align2::RIGHT_BOTTOM, room)).event {
        choices[chosen].1.iter().for_each(|intent| screen.ask(intent.clone()));
    }
}
