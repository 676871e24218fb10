//! Whatever happens in a run, as typed events in tick order. Each lane declares its own.
//!
//! An event is written as one flat object, whose `kind` is `domain:name`.

use serde::{Deserialize, Serialize};

use super::GameEvent;
use crate::core::{Reserved, seconds_at};
use crate::debris::DebrisEvent;
use crate::player::PlayerEvent;
use crate::sail::SailEvent;
use crate::street::{MetersEvent, StreetEvent};
use crate::weather::WeatherEvent;

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum EventKind {
    /// To the job or the garden.
    Game(GameEvent),
    /// In the sky.
    Weather(WeatherEvent),
    /// To the sail.
    Sail(SailEvent),
    /// To debris.
    Debris(DebrisEvent),
    /// To the player.
    Player(PlayerEvent),
    /// Among the people of the street.
    Street(StreetEvent),
    /// To the meters or the licence.
    Meters(MetersEvent),
}

macro_rules! domains {
    ($($variant:ident($event:ty)),*) => {$(
        impl From<$event> for EventKind {
            fn from(event: $event) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}

domains!(
    Game(GameEvent),
    Weather(WeatherEvent),
    Sail(SailEvent),
    Debris(DebrisEvent),
    Player(PlayerEvent),
    Street(StreetEvent),
    Meters(MetersEvent)
);

/// What happened, and when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The storm's clock at the end of its tick, s.
    pub t: f64,
    /// Its tick, counting from 1. What happens before the storm has 0.
    pub tick: u32,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
}

/// Where lanes put the events of one tick.
#[derive(Clone, Debug, Default)]
pub struct Events {
    tick: u32,
    list: Reserved<Event>,
}

impl Events {
    /// An empty list with room for `count` events.
    pub fn with_capacity(count: usize) -> Self {
        Self { tick: 0, list: Reserved::with_capacity(count) }
    }

    /// Forgets the last tick's events, and stamps the next ones with `tick`.
    pub fn begin(&mut self, tick: u32) {
        self.tick = tick;
        self.list.clear();
    }

    /// Adds an event.
    pub fn push(&mut self, kind: impl Into<EventKind>) {
        self.list.push(Event { t: seconds_at(self.tick), tick: self.tick, kind: kind.into() });
    }

    /// The events so far, in order.
    pub fn as_slice(&self) -> &[Event] {
        &self.list
    }

    /// What happened so far, in order.
    pub fn kinds(&self) -> impl Iterator<Item = EventKind> {
        self.list.iter().map(|event| event.kind)
    }
}
