//! What a storm did, kept for the plots, the timeline and the log.

use std::sync::Arc;

use shades_contracts::core::{Lane, ticks_in};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{Event, EventKind, Failure, GameError, GameEvent, Outcome, Scenario};
use shades_contracts::sail::{PerCorner, SailEvent};
use shades_contracts::street::{Meters, MetersEvent};
use shades_contracts::weather::WeatherEvent;
use shades_game::{Recording, Sample};

use crate::wording::{self, Names, Tone};

/// A longer storm is thinned to this many readings.
const MOST_READINGS: u32 = 7200;

/// One point of the plots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    /// It holds the peaks since the reading before.
    pub(crate) sample: Sample,
    /// Where each corner would let go, N. A repair changes it.
    pub(crate) limits: PerCorner<f32>,
    pub(crate) meters: Meters,
    /// What each lane took over the tick, µs. A recording has none.
    pub(crate) lane_times: [f32; Lane::ALL.len()],
}

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Breaks,
    Repairs,
    Gusts,
    Debris,
    Water,
    Player,
    Garden,
    Street,
}

impl Topic {
    pub(crate) const ALL: [Self; 8] = {
        use Topic::*;
        [Breaks, Repairs, Gusts, Debris, Water, Player, Garden, Street]
    };

    pub(crate) fn name(self) -> &'static str {
        ["Breaks", "Repairs", "Gusts", "Debris", "Water", "Player", "Garden", "Street"]
            [self as usize]
    }

    fn of(kind: &EventKind) -> Self {
        match kind {
            EventKind::Sail(SailEvent::Break { .. }) => Self::Breaks,
            EventKind::Sail(
                SailEvent::Repair { .. } | SailEvent::Trim { .. } | SailEvent::Rattle { .. },
            ) => Self::Repairs,
            EventKind::Weather(WeatherEvent::Gust { .. } | WeatherEvent::GustWarning { .. }) => {
                Self::Gusts
            }
            EventKind::Sail(SailEvent::PondDump { .. }) | EventKind::Weather(_) => Self::Water,
            EventKind::Game(GameEvent::GardenFlattened { .. } | GameEvent::PhaseChange { .. })
            | EventKind::Debris(DebrisEvent::HitGarden { .. }) => Self::Garden,
            EventKind::Sail(SailEvent::DebrisHit { .. }) | EventKind::Debris(_) => Self::Debris,
            EventKind::Player(_) => Self::Player,
            EventKind::Street(_) | EventKind::Meters(_) => Self::Street,
        }
    }
}

/// One event, in words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) event: Event,
    pub(crate) topic: Topic,
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl Entry {
    /// The corner that let go, if this is a break.
    pub(crate) fn broken_corner(&self) -> Option<u8> {
        match self.event.kind {
            EventKind::Sail(SailEvent::Break { corner, .. }) => Some(corner),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Story {
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) names: Names,
    /// Its figures from before the first tick, such as each corner's load at rest, hold throughout.
    pub(crate) as_hung: Arc<Outcome>,
    pub(crate) readings: Vec<Reading>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) failures: Vec<Failure>,
    /// How the storm ended, once that is known.
    pub(crate) ending: Option<Result<Outcome, GameError>>,
}

impl Story {
    /// A story with nothing in it yet. `so_far` gives the corners their ring order.
    pub(crate) fn new(scenario: Arc<Scenario>, so_far: &Outcome) -> Self {
        let names = Names::of(&scenario, so_far.corners.iter().map(|corner| &corner.anchor));
        let (readings, entries, failures) = Default::default();
        let as_hung = Arc::new(so_far.clone());
        Self { scenario, names, as_hung, readings, entries, failures, ending: None }
    }

    /// What a recording says happened, whatever the physics says today.
    pub(crate) fn as_recorded(recording: &Recording) -> Self {
        let Recording { scenario, result, events, curves, .. } = recording;
        let mut story = Self::new(scenario.clone(), result);
        let repaired_at = |index: usize| {
            let repair = EventKind::Sail(SailEvent::Repair { corner: index as u8 });
            events.iter().find(|event| event.kind == repair).map_or(f64::INFINITY, |event| event.t)
        };
        let site = scenario.site_with_posts();
        let limit_of = |index: usize| {
            let corner = result.corners.get(index)?;
            let anchor = site.anchors.iter().find(|anchor| anchor.id == corner.anchor)?;
            let spare = scenario.shop.spare().lets_go_at();
            Some((corner.limit, repaired_at(index), anchor.rating_hint.unwrap_or(spare).min(spare)))
        };
        let limits: Vec<_> = (0..story.names.anchors.len()).map(limit_of).collect();
        let opening = scenario.street.as_ref().map(|scene| scene.meters).unwrap_or_default();
        let changes = events.iter().filter_map(|event| match event.kind {
            EventKind::Meters(MetersEvent::Change { meters }) => Some((event.t, meters)),
            _ => None,
        });
        let changes: Vec<_> = [(f64::MIN, opening)].into_iter().chain(changes).collect();
        let meters_at = |t| changes[changes.partition_point(|change| change.0 <= t).max(1) - 1].1;
        story.readings.extend(curves.iter().map(|&sample| {
            Reading {
                sample,
                limits: limits
                    .iter()
                    .map(|limit| {
                        limit.map_or(
                            0.0,
                            |(first, until, then)| if sample.t < until { first } else { then },
                        )
                    })
                    .collect(),
                meters: meters_at(sample.t),
                lane_times: Default::default(),
            }
        }));
        story.tell(events);
        story.failures.clone_from(&result.failures);
        story.ending = Some(Ok(result.clone()));
        story
    }

    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.ending.as_ref()?.as_ref().ok()
    }

    /// The readings from `from` to `to` seconds, and one more on each side.
    pub(crate) fn between(&self, from: f64, to: f64) -> &[Reading] {
        let place = |t| self.readings.partition_point(|reading| reading.sample.t < t);
        let end = (place(to) + 1).min(self.readings.len());
        &self.readings[place(from).saturating_sub(1).min(end)..end]
    }

    /// The reading that covers the moment `t`.
    pub(crate) fn at(&self, t: f64) -> Option<&Reading> {
        self.between(t, t).last()
    }

    pub(super) fn read(&mut self, reading: Reading) {
        let ticks_each = self.scenario.storm.ticks().div_ceil(MOST_READINGS).max(1);
        let stretch = |reading: &Reading| ticks_in(reading.sample.t).div_ceil(ticks_each);
        match self.readings.last_mut() {
            Some(last) if stretch(last) == stretch(&reading) => {
                *last =
                    Reading { sample: reading.sample.keeping_peaks_of(&last.sample), ..reading };
            }
            _ => self.readings.push(reading),
        }
    }

    pub(super) fn tell(&mut self, events: &[Event]) {
        for &event in events {
            self.names.note(&event.kind);
            if let Some((tone, text)) = wording::event(&event.kind, &self.names) {
                self.entries.push(Entry { event, topic: Topic::of(&event.kind), tone, text });
            }
        }
    }

    /// Forgets what came after `t`.
    pub(super) fn cut(&mut self, t: f64) {
        self.readings.retain(|reading| reading.sample.t <= t);
        self.entries.retain(|entry| entry.event.t <= t);
        self.failures.retain(|failure| failure.t <= t);
        self.ending = None;
    }
}
