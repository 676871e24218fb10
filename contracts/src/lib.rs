//! What the lanes of SHADES promise one another. [`core`] is everyone's, and each other folder is one lane's:
//! its traits, the plain data that crosses them, its fields of a scenario, its events, its stand-in and its
//! suite.
//!
//! It holds logic only where two crates that may not know each other must agree, such as whether a scenario
//! is legal. It knows no other crate of the workspace, and no clock, file, thread or window.
//!
//! Units are SI. The origin is the ground at the centre of the yard; +X is east, +Y up and +Z south.
//! A [`glam::Vec2`] on the ground holds (x, z). Times since the storm began are `f64` seconds.

pub mod audio;
pub mod core;
pub mod debris;
pub mod game;
pub mod player;
pub mod sail;
pub mod street;
pub mod weather;
pub mod world;

/// One behavioural suite for each contract. Each takes a factory, and returns a [`Suite`](core::Suite),
/// whose problems name the lane and the broken promise.
pub mod conformance {
    pub use crate::audio::suite::*;
    pub use crate::core::{Problem, Report, Role, Suite};
    pub use crate::debris::suite::*;
    pub use crate::game::suite::*;
    pub use crate::player::suite::*;
    pub use crate::sail::suite::*;
    pub use crate::street::suite::*;
    pub use crate::weather::suite::*;
    pub use crate::world::suite::*;
}

/// The smallest things that keep each suite's basics, so that a team can work on one lane alone.
pub mod stand_in {
    pub use crate::audio::stand_in::*;
    pub use crate::debris::stand_in::*;
    pub use crate::player::stand_in::*;
    pub use crate::sail::stand_in::*;
    pub use crate::street::stand_in::*;
    pub use crate::weather::stand_in::*;
    pub use crate::world::stand_in::*;

    /// Every contract filled by its stand-in.
    pub const LANES: crate::game::Lanes = crate::game::Lanes {
        wind,
        world,
        camera,
        sail,
        debris,
        defences,
        player,
        interactions,
        street,
        crowd,
        audio,
    };
}
