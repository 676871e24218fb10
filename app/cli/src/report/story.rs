//! What happened in a storm, in words.

use std::collections::BTreeMap;

use shades_contracts::core::point_of;
use shades_contracts::debris::{DebrisEvent, PieceId};
use shades_contracts::game::{Event, EventKind, Failure, GameEvent, Outcome, Scenario};
use shades_contracts::player::{KnockdownCause, PlayerEvent};
use shades_contracts::sail::{BreakCause, FailedPart, SailEvent};
use shades_contracts::street::StreetEvent;
use shades_contracts::weather::WeatherEvent;

use super::{Table, counted, newtons, percent};

/// Breaks and repairs are always told. Only this many lesser events are.
const MOST_LESSER_EVENTS: usize = 14;

/// The events that matter to the sail, the garden and the player, or nothing when there are none.
pub(super) fn story(scenario: &Scenario, outcome: &Outcome, events: &[Event]) -> String {
    let models = scenario.storm.models();
    let model_of_piece = |event: &Event| match event.kind {
        EventKind::Debris(DebrisEvent::Spawn { piece, model, .. }) => {
            Some((piece, &*models.get(usize::from(model))?.name))
        }
        _ => None,
    };
    let teller =
        Teller { scenario, outcome, pieces: events.iter().filter_map(model_of_piece).collect() };

    let mut table = Table::new([">", ""]);
    let (mut told, mut lesser) = (0, 0);
    for event in events {
        let Some(sentence) = teller.sentence(event) else { continue };
        let is_major = matches!(
            event.kind,
            EventKind::Sail(SailEvent::Break { .. } | SailEvent::Repair { .. })
        );
        lesser += usize::from(!is_major);
        if is_major || lesser <= MOST_LESSER_EVENTS {
            told += 1;
            let mut time = format!("{:.1} s", event.t);
            for line in sentence {
                table.row([std::mem::take(&mut time), line]);
            }
        }
    }
    let untold = lesser.saturating_sub(MOST_LESSER_EVENTS) as u64;
    match (told, untold) {
        (0, _) => String::new(),
        (_, 0) => format!("What happened\n{table}"),
        _ => format!(
            "What happened\n{table}  ... and {}, which --json lists\n",
            counted(untold, "lesser event")
        ),
    }
}

struct Teller<'a> {
    scenario: &'a Scenario,
    outcome: &'a Outcome,
    /// The name of each piece's model.
    pieces: BTreeMap<PieceId, &'a str>,
}

impl Teller<'_> {
    /// The lines that tell `event`, if it is worth telling.
    fn sentence(&self, event: &Event) -> Option<Vec<String>> {
        let piece = |id| self.pieces.get(&id).copied().unwrap_or("debris");
        Some(vec![match event.kind {
            EventKind::Sail(SailEvent::Break { corner, .. }) => {
                let is_this = |failure: &&Failure| failure.corner == corner && failure.t == event.t;
                return self
                    .outcome
                    .failures
                    .iter()
                    .find(is_this)
                    .map(|failure| self.failure(failure));
            }
            EventKind::Sail(SailEvent::Repair { corner }) => {
                format!("{} was re-rigged with a spare", self.anchor(corner))
            }
            EventKind::Sail(SailEvent::PondDump { mass, .. }) => {
                format!("{mass:.0} kg of water came off the sail")
            }
            EventKind::Sail(SailEvent::DebrisHit { piece: id, speed, .. }) => {
                format!("the {} hit the sail at {speed:.0} m/s", piece(id))
            }
            EventKind::Debris(DebrisEvent::Stopped { piece: id, defence, held: true, .. }) => {
                let defence = self.scenario.rig.defences.get(usize::from(defence))?;
                format!("the {} caught the {}", defence.model.name, piece(id))
            }
            EventKind::Game(GameEvent::GardenFlattened { share }) if share >= 0.005 => {
                format!("{} of the garden was flattened", percent(share))
            }
            EventKind::Street(StreetEvent::Breach { rule }) => {
                let rule = self.scenario.street.as_ref()?.rules.get(usize::from(rule))?;
                format!("a site rule was broken: {}", rule.id)
            }
            EventKind::Street(StreetEvent::Hurt { guest }) => {
                let guest = self.scenario.street.as_ref()?.guests().get(usize::from(guest))?;
                format!("the sail came down on {}", guest.person.name)
            }
            EventKind::Weather(WeatherEvent::HailStart) => "hail began".into(),
            EventKind::Player(PlayerEvent::Knockdown { cause }) => {
                let by = match cause {
                    KnockdownCause::Wind => "the wind",
                    KnockdownCause::Debris => "debris",
                    KnockdownCause::Water => "falling water",
                };
                format!("{by} knocked the player down")
            }
            _ => return None,
        }])
    }

    fn anchor(&self, corner: u8) -> &str {
        self.outcome.corners.get(usize::from(corner)).map_or("a corner", |corner| &corner.anchor)
    }

    fn failure(&self, failure: &Failure) -> Vec<String> {
        let Failure { t, corner, load, limit, part, cause, swayed, wind, from, pond } = *failure;
        let rigged = self
            .outcome
            .corners
            .get(usize::from(corner))
            .filter(|corner| corner.broke_at == Some(t));
        let part = match part {
            FailedPart::Hardware => rigged.map_or("spare", |corner| &corner.hardware),
            FailedPart::Fixing => "fixing",
        };
        let tree = swayed.map(|corner| format!("the tree at {} swaying away", self.anchor(corner)));
        let cause = match cause {
            BreakCause::Wind => "the wind between gusts",
            BreakCause::Gust => "a gust",
            BreakCause::Pond => "the weight of the pond",
            BreakCause::Debris => "a blow from debris",
            BreakCause::Cascade => "the load from a corner that had already gone",
            BreakCause::Sway => tree.as_deref().unwrap_or("an anchor swaying away"),
            BreakCause::Tension => "the rig's own tension",
        };
        let pond =
            if pond >= 0.5 { format!(", with {pond:.0} kg on the sail") } else { String::new() };
        let mut corners = self.scenario.rig.corners.iter();
        let fitted = corners.find(|it| rigged.is_some_and(|rigged| rigged.anchor == it.anchor));
        let fake = fitted
            .map(|it| &it.hardware)
            .filter(|it| failure.part == FailedPart::Hardware && !it.tells.is_empty());
        let fake = fake.map(|fake| {
            let tells: Vec<_> = fake.tells.iter().map(|tell| tell.name()).collect();
            format!(
                "  It was a fake, stamped {}. Its tag showed {}.",
                newtons(fake.rating),
                tells.join(" and ")
            )
        });
        let told = [
            format!(
                "BREAK at {}: the {part} let go at {}, over its limit of {}",
                self.anchor(corner),
                // Rounded apart, or a narrow break would read as a load equal to its limit.
                newtons(load.max(limit.round() + 1.0)),
                newtons(limit)
            ),
            format!(
                "  The cause was {cause}. The wind was {wind:.0} m/s from the {}{pond}.",
                point_of(from)
            ),
        ];
        told.into_iter().chain(fake).collect()
    }
}
