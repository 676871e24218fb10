//! The game lane, on the stand-ins.

mod chores;
mod controls;
mod garden;
mod recordings;

use std::sync::Arc;

use glam::Vec2;
use shades_contracts::conformance::{self, SailBench};
use shades_contracts::game::{Event, Game, Lanes, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::{Hardware, VectorWidth};
use shades_contracts::stand_in;
use shades_game::{Idle, run_storm, start_storm};

/// Four posts round the bed, for `length` seconds. Corner 2 is on a carabiner, and there is one spare.
fn four_posts(length: f64) -> Scenario {
    let mut scenario = SailBench::scenario(length);
    scenario.rig.spares = 1;
    scenario.rig.corners[2].hardware = Hardware::carabiner();
    scenario
}

fn start(scenario: Scenario, lanes: Lanes) -> Box<dyn Game> {
    start_storm(Arc::new(scenario), lanes, VectorWidth::Auto).expect("the scenario is good")
}

fn run_idle(game: &mut dyn Game) -> Vec<Event> {
    let mut events = Vec::new();
    run_storm(game, &mut Idle, |game, _| events.extend_from_slice(game.events())).expect("it ends");
    events
}

/// Walking in a circle.
fn circling(tick: u32) -> Input {
    Input { walk: Vec2::new(0.3, 0.7), yaw: tick as f32 / 37.0, ..Input::IDLE }
}

#[test]
fn it_conforms() {
    conformance::game(shades_game::game).assert_conforms();
}

#[test]
fn the_player_starts_clear_of_the_sail_and_near_the_bed() {
    let game = start(four_posts(1.0), stand_in::LANES);
    let pos = game.view().player.state().pos;
    assert!(pos.x.abs().max(pos.z.abs()) > 2.7 + 1.0 && pos.length() <= 8.0, "{pos}");
}

#[test]
fn an_input_that_is_not_finite_is_refused_and_changes_nothing() {
    let mut game = start(four_posts(1.0), stand_in::LANES);
    let before = game.hashes();
    assert!(game.tick(&Input { yaw: f32::NAN, ..Input::IDLE }).is_err());
    assert_eq!(game.hashes(), before);
}

#[test]
fn twenty_seconds_on_the_stand_ins() {
    let mut game = start(four_posts(20.0), stand_in::LANES);
    let events = run_idle(&mut *game);
    let lines: Vec<_> =
        events.iter().map(|event| format!("{:5.2} s  {:.1?}", event.t, event.kind)).collect();
    let outcome = game.outcome();
    insta::assert_snapshot!(format!(
        "hash {}\ngarden {:.2}, peak wind {:.1} m/s\n{}",
        outcome.hash,
        outcome.garden,
        outcome.peak_wind,
        lines.join("\n")
    ));
}
