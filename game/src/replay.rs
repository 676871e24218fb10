//! Running a recording again, to see whether today's simulation agrees with it.

use serde::Serialize;
use shades_contracts::core::Lane;
use shades_contracts::game::{Event, Game, GameError, Lanes, Outcome};
use shades_contracts::sail::VectorWidth;

use crate::recording::{Recording, RecordingError};
use crate::run::{run_storm, start_storm};

/// Where a run first differs from its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Divergence {
    /// The first tick whose state differs. At 0 it differed before the storm began.
    pub tick: u32,
    /// The first lane, causes before effects, that differs in that tick.
    pub lane: Lane,
}

/// Today's run of a recording.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// How it went today.
    pub outcome: Outcome,
    /// What happened today.
    pub events: Vec<Event>,
    /// Where it first differs, if it does.
    pub divergence: Option<Divergence>,
}

/// Why a recording cannot be run.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    /// It is not whole.
    #[error(transparent)]
    Recording(#[from] RecordingError),
    /// The game refused it, or failed.
    #[error(transparent)]
    Game(#[from] GameError),
}

/// Runs `recording` to its end. `after_tick` sees the game after each tick.
pub fn replay(
    recording: &Recording,
    lanes: Lanes,
    vectors: VectorWidth,
    mut after_tick: impl FnMut(&dyn Game),
) -> Result<Replay, ReplayError> {
    recording.check()?;
    let differs = |game: &dyn Game| {
        let tick = game.view().tick;
        recording.differing_lane(tick, &game.hashes()).map(|lane| Divergence { tick, lane })
    };
    let mut game = start_storm(recording.scenario.clone(), lanes, vectors)?;
    let mut events = game.events().to_vec();
    let mut divergence = differs(&*game);
    run_storm(&mut *game, &mut recording.inputs.clone(), |game, _| {
        events.extend_from_slice(game.events());
        divergence = divergence.or_else(|| differs(game));
        after_tick(game);
    })?;

    // The same states with another result means that the scoring has changed, or the file has.
    let outcome = game.outcome();
    let scored_anew = outcome != recording.result || events != recording.events;
    let at_the_end = scored_anew.then_some(Divergence { tick: outcome.ticks, lane: Lane::Game });
    Ok(Replay { outcome, events, divergence: divergence.or(at_the_end) })
}
