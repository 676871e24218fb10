//! The lanes by name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    /// Wind, rain and hail.
    Weather,
    /// The player and the interactions.
    Player,
    /// The yard and the camera.
    World,
    /// Loose things, and the defences against them.
    Debris,
    /// The sail.
    Sail,
    /// Guests, rules and meters.
    Street,
    /// Phases and the score.
    Game,
    /// Sound. It only reads the simulation, so it has no hash and is not in [`Lane::ALL`].
    #[serde(skip)]
    Audio,
}

impl Lane {
    /// Every lane of the simulation, causes before their effects.
    pub const ALL: [Self; 7] = [
        Self::Weather,
        Self::Player,
        Self::World,
        Self::Debris,
        Self::Sail,
        Self::Street,
        Self::Game,
    ];

    /// Its name, which is also its folder's.
    pub fn name(self) -> &'static str {
        ["weather", "player", "world", "debris", "sail", "street", "game", "audio"][self as usize]
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
