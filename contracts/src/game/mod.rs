//! The game lane's contract.

mod checks;
mod clashes;
mod event_list;
mod events;
mod factories;
mod outcome;
mod pose;
mod rope;
mod scenario;
mod span;
pub(crate) mod suite;
mod tuning;

use std::fmt;
use std::sync::Arc;

use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};

use crate::core::{Finding, Lane, LaneHashes, seconds_at};
use crate::debris::{Debris, Defences};
use crate::player::{Input, Interactions, Player};
use crate::sail::{AttachError, PerCorner, Rig, Sail, VectorWidth};
use crate::street::Crowd;
use crate::weather::Wind;
use crate::world::{Camera, World};
pub use clashes::*;
pub use event_list::*;
pub use events::*;
pub use factories::*;
pub use outcome::*;
pub use pose::*;
pub use rope::*;
pub use scenario::*;
pub use span::*;
pub use tuning::*;

/// The phases of a job, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The player hears what is coming.
    Forecast,
    /// The player rigs, with no clock.
    Prep,
    /// The ticks run.
    Storm,
    /// The result stands.
    Aftermath,
}

impl fmt::Display for Phase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["forecast", "prep", "storm", "aftermath"][*self as usize])
    }
}

/// Why a game cannot do what it was asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GameError {
    /// The scenario or the rig makes no sense, or is over budget.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Scenario(Vec<Finding>),
    /// The sail cannot be hung.
    #[error(transparent)]
    Attach(#[from] AttachError),
    /// That is done in another phase.
    #[error("that cannot be done in the {0} phase")]
    WrongPhase(Phase),
    /// The input holds a number that is not finite.
    #[error("the input for tick {0} is not finite")]
    BadInput(u32),
    /// A lane's state stopped being finite. That is a fault in the lane, and the run is over.
    #[error("the {lane} lane's state stopped being finite at tick {tick}")]
    NotFinite {
        /// When.
        tick: u32,
        /// Whose.
        lane: Lane,
    },
}

/// A read-only look at a game, for pictures, sound, plots and bots.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    /// What is being played.
    pub scenario: &'a Arc<Scenario>,
    /// The phase.
    pub phase: Phase,
    /// Ticks of storm so far.
    pub tick: u32,
    /// The weather.
    pub wind: &'a dyn Wind,
    /// The yard.
    pub world: &'a dyn World,
    /// The follow camera.
    pub camera: &'a dyn Camera,
    /// The sail, if one is rigged.
    pub sail: Option<&'a dyn Sail>,
    /// The debris.
    pub debris: &'a dyn Debris,
    /// The defences.
    pub defences: &'a dyn Defences,
    /// The player.
    pub player: &'a dyn Player,
    /// What the player can touch.
    pub interactions: &'a dyn Interactions,
    /// The blown corner's tail that they have hold of.
    pub rope: Option<Rope>,
    /// The one that guests are holding for them.
    pub guests_rope: Option<Rope>,
    /// The anchors whose fixings have been torn out, by their place among the world's. They stay so.
    pub torn: &'a [u16],
    /// How far out each corner's pin has worked. At 1 it has dropped.
    pub pins: PerCorner<f32>,
    /// The guests, the rules and the meters, if the scenario has a street.
    pub crowd: Option<&'a dyn Crowd>,
    /// The garden.
    pub garden: GardenState,
}

impl GameView<'_> {
    /// The storm's clock, s.
    pub fn t(&self) -> f64 {
        seconds_at(self.tick)
    }
}

/// One job, from forecast to aftermath. A clone is a snapshot: it runs on exactly as the original does.
pub trait Game: DynClone + Send + Sync {
    /// A look at it.
    fn view(&self) -> GameView<'_>;

    /// Moves on: from forecast to prep, from prep to storm, and from aftermath back to the forecast of a
    /// retry that keeps the rig. A storm ends only by running out of ticks.
    fn advance(&mut self) -> Result<(), GameError>;

    /// In prep, hangs `rig` in place of the last. A refusal changes nothing.
    fn set_rig(&mut self, rig: Rig) -> Result<(), GameError>;

    /// In the storm, runs one tick. The last one brings the aftermath.
    fn tick(&mut self, input: &Input) -> Result<(), GameError> {
        self.tick_by_lanes(input, &mut |_| {})
    }

    /// [`Game::tick`], telling `done` each time that a lane ends a part of its work, so that a caller
    /// with a clock can time the lanes. The wind that a lane samples counts as that lane's.
    fn tick_by_lanes(&mut self, input: &Input, done: &mut dyn FnMut(Lane))
    -> Result<(), GameError>;

    /// What happened in the last call that changed the game, in order.
    fn events(&self) -> &[Event];

    /// The hash of each lane's state.
    fn hashes(&self) -> LaneHashes;

    /// The result: final in the aftermath, and until then the figures so far.
    fn outcome(&self) -> Outcome;
}

dyn_clone::clone_trait_object!(Game);

/// Makes a game in its forecast phase, with the scenario's rig hung.
pub type MakeGame = fn(Arc<Scenario>, Lanes, VectorWidth) -> Result<Box<dyn Game>, GameError>;
