//! Pilots that play through the same input as a person.

mod active;
mod aim;
mod outlook;
mod refit;
mod rules;
mod sight;
mod usher;
mod walker;

use serde::{Deserialize, Serialize};
use shades_contracts::game::{GameView, is_loose};
use shades_game::{Idle, Pilot};

/// Whether there is anything useful to do. Bracing, fetching a spare on a hunch and standing by are not.
pub(crate) fn has_work(view: &GameView<'_>) -> bool {
    let mut guests = view.crowd.iter().flat_map(|crowd| crowd.guests());
    view.interactions.hold().is_some()
        || view.pins.iter().any(|&out| is_loose(out))
        || guests.any(|guest| guest.is_under_sail && guest.can_be_sent())
        || view.sail.is_some_and(|sail| {
            sail.pond_mass() > active::POND_TO_FETCH || sail.corners().iter().any(|it| it.broken)
        })
}

/// Who plays a storm that no person plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    /// Stands and watches.
    #[default]
    Idle,
    /// Fetches, braces, repairs, trims, brooms and ushers, from what a player sees and 0.4 s late.
    Active,
}

impl Bot {
    /// Every bot.
    pub const ALL: [Self; 2] = [Self::Idle, Self::Active];

    /// What it is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Active => "active",
        }
    }

    /// A fresh pilot for one storm.
    pub fn pilot(self) -> Box<dyn Pilot> {
        self.pilot_with(Manners { minds_guests: true, keeps_rules: true })
    }

    pub(crate) fn pilot_with(self, manners: Manners) -> Box<dyn Pilot> {
        let rigger = || Box::new(active::ActiveBot::new(manners.keeps_rules));
        match self {
            Self::Idle => Box::new(Idle),
            Self::Active if manners.minds_guests => Box::new(usher::Usher::beside(rigger())),
            Self::Active => rigger(),
        }
    }
}

/// What an active bot minds besides the sail.
#[derive(Clone, Copy)]
pub(crate) struct Manners {
    pub(crate) minds_guests: bool,
    pub(crate) keeps_rules: bool,
}

/// One of the things that the active bot does in a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Bracing for a wind that would knock it down.
    Bracing,
    /// Re-rigging a blown corner.
    Repairing,
    /// Working a turnbuckle.
    Trimming,
    /// Brooming a pond.
    Brooming,
    /// Tightening a loose pin.
    Tightening,
    /// Sending guests to the shed.
    Ushering,
}

impl Skill {
    /// Every skill.
    pub const ALL: [Self; 6] = [
        Self::Bracing,
        Self::Repairing,
        Self::Trimming,
        Self::Brooming,
        Self::Tightening,
        Self::Ushering,
    ];

    /// What it is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bracing => "bracing",
            Self::Repairing => "repairing",
            Self::Trimming => "trimming",
            Self::Brooming => "brooming",
            Self::Tightening => "tightening",
            Self::Ushering => "minding guests",
        }
    }

    /// A fresh active bot that does everything but this.
    pub fn pilot_without(self) -> Box<dyn Pilot> {
        let rigger = Box::new(active::ActiveBot::without(self));
        if self == Self::Ushering { rigger } else { Box::new(usher::Usher::beside(rigger)) }
    }
}
