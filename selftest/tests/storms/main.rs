//! Whole storms, on the real lanes.

mod allocation;
mod bot;
mod boundaries;
mod defences;
mod determinism;
mod estimates;
mod lab;
mod physics;
mod planning;
mod rope;
mod shapes;
mod soak;
mod sound;
mod street;

use std::path::Path;
use std::sync::Arc;

use shades_contracts::game::{Event, EventKind, Game, Outcome, Scenario};
use shades_contracts::sail::{SailEvent, VectorWidth};
use shades_game::{run_storm, start_storm};
use shades_lab::Bot;

/// A scenario from the `examples` folder.
fn example(name: &str) -> Scenario {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/{name}.json"));
    shades_files::read_scenario(&path).expect("the example is good")
}

fn start(scenario: &Scenario) -> Box<dyn Game> {
    let scenario = Arc::new(scenario.clone());
    start_storm(scenario, shades_wiring::REAL, VectorWidth::Auto).expect("the scenario is good")
}

struct Run {
    outcome: Outcome,
    events: Vec<Event>,
}

impl Run {
    fn of(scenario: &Scenario, bot: Bot) -> Self {
        Self::finishing(start(scenario), bot)
    }

    fn finishing(mut game: Box<dyn Game>, bot: Bot) -> Self {
        let mut events = Vec::new();
        run_storm(&mut *game, &mut *bot.pilot(), |game, _| events.extend_from_slice(game.events()))
            .expect("the storm stays finite");
        Self { outcome: game.outcome(), events }
    }

    fn count(&self, test: impl Fn(EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| test(event.kind)).count()
    }

    fn repairs(&self) -> usize {
        self.count(|kind| matches!(kind, EventKind::Sail(SailEvent::Repair { .. })))
    }

    fn debris_hits(&self) -> usize {
        self.count(|kind| matches!(kind, EventKind::Sail(SailEvent::DebrisHit { .. })))
    }
}
