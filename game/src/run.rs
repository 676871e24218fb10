//! Running a storm from start to finish.

use std::sync::Arc;

use shades_contracts::game::{Game, GameError, GameView, Lanes, Phase, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::VectorWidth;

use crate::simulation::game;

/// Whoever has the controls: a bot, a recording or a person.
pub trait Pilot: Send {
    /// The input for the tick that follows `view`.
    fn input(&mut self, view: &GameView<'_>) -> Input;

    /// The rest of the route that it is walking, if it has one to show.
    fn route(&self) -> &[glam::Vec2] {
        &[]
    }

    /// A copy that carries on exactly as this one will, to keep beside a snapshot.
    fn fork(&self) -> Box<dyn Pilot>;
}

/// A pilot who stands and watches.
#[derive(Clone, Copy, Debug)]
pub struct Idle;

impl Pilot for Idle {
    fn input(&mut self, _view: &GameView<'_>) -> Input {
        Input::IDLE
    }

    fn fork(&self) -> Box<dyn Pilot> {
        Box::new(*self)
    }
}

/// A game whose storm is about to take its first tick, with the scenario's own rig.
pub fn start_storm(
    scenario: Arc<Scenario>,
    lanes: Lanes,
    vectors: VectorWidth,
) -> Result<Box<dyn Game>, GameError> {
    let mut game = game(scenario, lanes, vectors)?;
    while game.view().phase != Phase::Storm {
        game.advance()?;
    }
    Ok(game)
}

/// Runs the rest of the storm. After each tick, `after_tick` sees the game and the input that it took.
pub fn run_storm(
    game: &mut dyn Game,
    pilot: &mut dyn Pilot,
    mut after_tick: impl FnMut(&dyn Game, &Input),
) -> Result<(), GameError> {
    loop {
        let view = game.view();
        if view.phase != Phase::Storm {
            return Ok(());
        }
        let input = pilot.input(&view);
        game.tick(&input)?;
        after_tick(game, &input);
    }
}
