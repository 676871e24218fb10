//! Which of a storm's events the terminal tells.

use std::sync::Arc;

use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{Event, EventKind, Outcome, Scenario};
use shades_contracts::sail::SailEvent;
use shades_contracts::weather::WeatherEvent;
use shades_ui::wording::{self, Names, Tone};

use super::{Table, counted};

/// Breaks and repairs are always told. Only this many lesser events are.
const MOST_LESSER_EVENTS: u64 = 14;

/// The events that matter to the sail, the garden and the player, or nothing when there are none.
pub(super) fn story(scenario: &Arc<Scenario>, outcome: &Outcome, events: &[Event]) -> String {
    let mut names = Names::of(scenario, outcome.corners.iter().map(|corner| &corner.anchor));
    let (mut table, mut failures) = (Table::new([">", ""]), outcome.failures.iter());
    let (mut major, mut lesser) = (0, 0);
    for Event { t, kind, .. } in events {
        names.note(kind);
        let Some((tone, sentence)) = wording::event(kind, &names) else { continue };
        let time = format!("{t:.1} s");
        let is_lesser = tone == Tone::Bad
            || matches!(
                kind,
                EventKind::Sail(SailEvent::PondDump { .. } | SailEvent::DebrisHit { .. })
                    | EventKind::Debris(DebrisEvent::Stopped { held: true, .. })
                    | EventKind::Weather(WeatherEvent::HailStart)
            );
        if let EventKind::Sail(SailEvent::Break { .. }) = kind
            && let Some(failure) = failures.next()
        {
            let (all, names) = (&outcome.failures, &names);
            let corner = names.place_of(failure.corner.into()).unwrap_or("a corner".into());
            let what = wording::what_let_go(failure, all, names);
            table.row([&time, &format!("BREAK at {corner}. {what}")]);
            let why = [wording::explanation(failure, names), wording::conditions(failure)];
            for line in why.into_iter().chain(wording::fake(failure, all, names)) {
                table.row([&"", &format!("  {line}")]);
            }
            major += 1;
        } else if let EventKind::Sail(SailEvent::Repair { .. }) = kind {
            table.row([&time, &sentence]);
        } else if is_lesser {
            lesser += 1;
            if lesser <= MOST_LESSER_EVENTS {
                table.row([&time, &sentence]);
            }
        }
    }
    match (major + lesser, lesser.saturating_sub(MOST_LESSER_EVENTS)) {
        (0, _) => String::new(),
        (_, 0) => format!("What happened\n{table}"),
        (_, untold) => format!(
            "What happened\n{table}  ... and {}, which --json lists\n",
            counted(untold, "lesser event")
        ),
    }
}
