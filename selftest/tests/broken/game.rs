//! Games that each break one promise.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use shades_contracts::core::{Lane, LaneHashes};
use shades_contracts::game::{Event, Game, GameError, GameView, Lanes, Outcome, Phase, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::{Rig, VectorWidth};

use crate::faults::faults;

faults! {
    game(scenario, lanes, vectors):
    SilentPrep => "the phases come in order, each with its event",
    TwoTicksInOne => "the storm alone has ticks, and lasts its length",
    SparesAreFree => "a rig over budget is refused, and changes nothing",
    RetryForgetsTheRig => "a retry keeps the rig",
    EventsATickLate => "events come in tick order",
    IgnoresTheWalk => "the state follows from the inputs, and from nothing else",
    SnapshotsShareAClock => "a snapshot runs on exactly as the original",
    AlwaysWins => "the garden dies with no sail, and lives under a whole one",
    ForgetsFailures => "every break is among the outcome's failures",
    CarriesOnWithNaN => "a state that is not finite ends the run, naming its lane",
}

#[derive(Clone)]
struct Faulty {
    game: Box<dyn Game>,
    fault: Fault,
    first_rig: Rig,
    events: Vec<Event>,
    clock: Arc<AtomicU32>,
}

fn broken(
    fault: Fault,
    scenario: Arc<Scenario>,
    lanes: Lanes,
    vectors: VectorWidth,
) -> Result<Box<dyn Game>, GameError> {
    let first_rig = scenario.rig.clone();
    let game = shades_game::game(scenario, lanes, vectors)?;
    Ok(Box::new(Faulty { game, fault, first_rig, events: Vec::new(), clock: Arc::default() }))
}

impl Game for Faulty {
    fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    fn advance(&mut self) -> Result<(), GameError> {
        self.game.advance()?;
        self.events = self.game.events().to_vec();
        match (self.fault, self.view().phase) {
            (Fault::SilentPrep, Phase::Prep) => self.events.clear(),
            (Fault::RetryForgetsTheRig, Phase::Prep) => {
                self.game.set_rig(self.first_rig.clone())?
            }
            _ => {}
        }
        Ok(())
    }

    fn set_rig(&mut self, rig: Rig) -> Result<(), GameError> {
        let spares =
            if self.fault == Fault::SparesAreFree { rig.spares.min(1) } else { rig.spares };
        self.game.set_rig(Rig { spares, ..rig })
    }

    fn tick_by_lanes(
        &mut self,
        input: &Input,
        done: &mut dyn FnMut(Lane),
    ) -> Result<(), GameError> {
        let input = match self.fault {
            Fault::IgnoresTheWalk => Input::IDLE,
            Fault::SnapshotsShareAClock => {
                Input { yaw: self.clock.fetch_add(1, Ordering::Relaxed) as f32, ..*input }
            }
            _ => *input,
        };
        let late = self.game.events().to_vec();
        let result = self.game.tick_by_lanes(&input, done);
        self.events = self.game.events().to_vec();
        match self.fault {
            Fault::TwoTicksInOne => return result.and(self.game.tick(&input)),
            Fault::EventsATickLate => self.events = late,
            Fault::CarriesOnWithNaN if matches!(result, Err(GameError::NotFinite { .. })) => {
                return Ok(());
            }
            _ => {}
        }
        result
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn hashes(&self) -> LaneHashes {
        self.game.hashes()
    }

    fn outcome(&self) -> Outcome {
        let mut outcome = self.game.outcome();
        match self.fault {
            Fault::AlwaysWins => outcome.won = true,
            Fault::ForgetsFailures => outcome.failures.clear(),
            _ => {}
        }
        outcome
    }
}
