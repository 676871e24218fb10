//! Modes, and what hooks hear of the game's life.

use shades_contracts::game::Phase;
use shades_contracts::street::Counter;

use super::Career;
use crate::definition::{ModeKind, Scene};

/// A mode, with the props that it was pushed with. It keeps them for as long as it is on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A phase of the job. It is always at the bottom of a yard's stack.
    Phase(Phase),
    /// The pause menu.
    Pause,
    /// The dialogue with this id.
    Dialogue(String),
    /// A close look at the anchor with this id.
    Inspection(String),
    /// Placing, improving and selling defences, in prep.
    Defences,
    /// Buying, carrying and raising posts, in prep.
    Posts,
    /// Some of the street's business.
    Paperwork(Paper),
    /// This one of the outcome's failures, shown again.
    Replay(usize),
}

/// A piece of the street's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// Giving verdicts.
    Counter(Counter),
    /// The job sheet.
    Sheet,
    /// What the inspector found.
    Audit,
    /// The client, who has not forgotten.
    Grudge,
    /// The lost licence.
    Licence,
}

impl Mode {
    /// Its kind.
    pub fn kind(&self) -> ModeKind {
        match self {
            Self::Phase(Phase::Forecast) => ModeKind::Forecast,
            Self::Phase(Phase::Prep) => ModeKind::Prep,
            Self::Phase(Phase::Storm) => ModeKind::Storm,
            Self::Phase(Phase::Aftermath) => ModeKind::Aftermath,
            Self::Pause => ModeKind::Pause,
            Self::Dialogue(_) => ModeKind::Dialogue,
            Self::Inspection(_) => ModeKind::Inspection,
            Self::Defences | Self::Posts => ModeKind::Defences,
            Self::Paperwork(_) => ModeKind::Paperwork,
            Self::Replay(_) => ModeKind::Replay,
        }
    }
}

/// A step in a mode's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    /// It was pushed.
    Enter,
    /// Another was pushed on top of it.
    Pause,
    /// It is on top again.
    Resume,
    /// It was popped.
    Exit,
}

/// What a hook hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The stored career is wanted. A hook that has one puts it in place.
    Load,
    /// The game has started.
    Start,
    /// The pause menu opened.
    Pause,
    /// It closed.
    Resume,
    /// The career has changed. A hook that stores it may merge in what another copy has stored.
    Save,
    /// A scene was set up.
    SetUp(Scene),
    /// A scene was torn down.
    TearDown(Scene),
    /// A mode took a step in its life.
    Mode(Lifecycle, Mode),
}

/// Something outside the simulation that follows the game, such as the autosave.
pub trait Hook: Send {
    /// Hears `signal`. An error is shown to the player, and the game goes on.
    fn hear(&mut self, signal: &Signal, career: &mut Career) -> Result<(), String>;
}
