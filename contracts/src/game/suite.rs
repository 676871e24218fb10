//! The game contract's suite. It hands the game the stand-ins.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::core::{BUDGET, Check, Lane, Report, Seen, ensure};
use crate::game::{Event, EventKind, Game, GameError, GameEvent, Lanes, MakeGame, Phase, Scenario};
use crate::player::Input;
use crate::sail::suite::SailBench;
use crate::sail::{Hardware, Rig, SailEvent, VectorWidth};
use crate::stand_in::LANES;
use crate::weather::stand_in::SteadyWind;

/// Checks the games that `make` makes.
pub fn game(make: MakeGame) -> Report {
    let checks: &[Check<MakeGame>] = &[
        ("the phases come in order, each with its event", phases),
        ("the storm alone has ticks, and lasts its length", storm_length),
        ("a rig over budget is refused, and changes nothing", budget),
        ("a retry keeps the rig", retry),
        ("events come in tick order", event_order),
        ("the state follows from the inputs, and from nothing else", repeatable),
        ("a snapshot runs on exactly as the original", snapshot),
        ("the garden dies with no sail, and lives under a whole one", garden),
        ("every break is among the outcome's failures", failures),
        ("a state that is not finite ends the run, naming its lane", not_finite),
    ];
    Report::run(Lane::Game, "game", make, checks)
}

const TICKS: u32 = 300;

/// Five seconds of the stub wind, over four posts. A `weak` corner does not last them.
fn scenario(weak: bool) -> Scenario {
    let mut scenario = SailBench::scenario(5.0);
    if weak {
        scenario.rig.corners[2].hardware = Hardware::carabiner();
    }
    scenario
}

fn failed(error: GameError) -> String {
    format!("it failed: {error}")
}

fn after_advancing(
    make: MakeGame,
    scenario: Scenario,
    times: u32,
) -> Result<Box<dyn Game>, String> {
    let mut game = make(Arc::new(scenario), LANES, VectorWidth::Auto).map_err(failed)?;
    (0..times).try_for_each(|_| game.advance()).map_err(failed)?;
    Ok(game)
}

fn in_storm(make: MakeGame, scenario: Scenario) -> Result<Box<dyn Game>, String> {
    after_advancing(make, scenario, 2)
}

/// Runs `ticks` ticks of walking in a circle, and returns their events.
fn play(game: &mut dyn Game, ticks: u32) -> Result<Vec<Event>, String> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let yaw = game.view().tick as f32 / 40.0;
        game.tick(&Input { walk: Vec2::Y, yaw, ..Input::IDLE }).map_err(failed)?;
        events.extend_from_slice(game.events());
    }
    Ok(events)
}

fn phases(make: MakeGame) -> Seen {
    use Phase::*;
    let mut game = after_advancing(make, scenario(false), 0)?;
    for (from, to) in [(Forecast, Prep), (Prep, Storm), (Storm, Aftermath), (Aftermath, Forecast)] {
        ensure!(game.view().phase == from, "it is in {}, not {from}", game.view().phase);
        let events = if from == Storm {
            ensure!(game.advance().is_err(), "the storm could be skipped");
            play(&mut *game, TICKS)?
        } else {
            game.advance().map_err(failed)?;
            game.events().to_vec()
        };
        let change = EventKind::Game(GameEvent::PhaseChange { from, to });
        let heard = events.iter().filter(|event| event.kind == change).count();
        ensure!(heard == 1, "the change from {from} to {to} was announced {heard} times");
    }
    Ok(())
}

fn storm_length(make: MakeGame) -> Seen {
    let mut game = after_advancing(make, scenario(false), 1)?;
    ensure!(game.tick(&Input::IDLE).is_err(), "a tick ran in prep");
    game.advance().map_err(failed)?;
    let ticks = (0..2 * TICKS).take_while(|_| game.tick(&Input::IDLE).is_ok()).count() as u32;
    let reported = game.outcome().ticks;
    ensure!(ticks == TICKS && reported == TICKS, "5 s took {ticks} ticks, and it says {reported}");
    Ok(())
}

fn with_all(rig: &Rig, hardware: &Hardware) -> Rig {
    let mut rig = rig.clone();
    rig.corners.iter_mut().for_each(|corner| corner.hardware = hardware.clone());
    rig
}

fn budget(make: MakeGame) -> Seen {
    let scenario = Scenario { budget: Some(BUDGET), ..scenario(false) };
    let mut game = after_advancing(make, scenario.clone(), 1)?;
    let affordable = Rig { spares: 1, ..with_all(&scenario.rig, &Hardware::shackle()) };
    game.set_rig(affordable.clone()).map_err(failed)?;
    let before = game.outcome();
    ensure!(before.cost == 75.0, "five shackles cost ${}", before.cost);
    for dear in [with_all(&affordable, &Hardware::rated_shackle()), Rig { spares: 2, ..affordable }]
    {
        let cost = dear.cost(&scenario.tuning.prices);
        ensure!(game.set_rig(dear).is_err(), "a rig of ${cost} was bought with ${BUDGET}");
        ensure!(game.outcome() == before, "refusing a rig of ${cost} changed the game");
    }
    Ok(())
}

fn retry(make: MakeGame) -> Seen {
    let mut game = after_advancing(make, scenario(false), 1)?;
    game.set_rig(scenario(true).rig).map_err(failed)?;
    game.advance().map_err(failed)?;
    play(&mut *game, TICKS)?;
    let first = game.outcome();
    (0..3).try_for_each(|_| game.advance()).map_err(failed)?;
    play(&mut *game, TICKS)?;
    ensure!(game.outcome() == first, "the same play went differently the second time");
    Ok(())
}

fn event_order(make: MakeGame) -> Seen {
    let mut game = in_storm(make, scenario(true))?;
    for tick in 1..=TICKS {
        for event in play(&mut *game, 1)? {
            ensure!(event.tick == tick, "tick {tick} brought {event:?}");
        }
    }
    Ok(())
}

fn repeatable(make: MakeGame) -> Seen {
    let start = || in_storm(make, scenario(true));
    let (mut first, mut second, mut idle) = (start()?, start()?, start()?);
    play(&mut *first, 120)?;
    play(&mut *second, 120)?;
    let differs = first.hashes().first_difference(&second.hashes());
    ensure!(differs.is_none(), "two runs differ, first in {differs:?}");
    (0..120).try_for_each(|_| idle.tick(&Input::IDLE)).map_err(failed)?;
    let differs = first.hashes().first_difference(&idle.hashes());
    ensure!(differs == Some(Lane::Player), "walking and standing differ first in {differs:?}");
    Ok(())
}

fn snapshot(make: MakeGame) -> Seen {
    let mut original = in_storm(make, scenario(true))?;
    play(&mut *original, 100)?;
    let mut copy = original.clone();
    let events = play(&mut *original, TICKS - 100)?;
    ensure!(copy.view().tick == 100, "running the original moved the snapshot");
    ensure!(play(&mut *copy, TICKS - 100)? == events, "their events differ");
    let differs = copy.hashes().first_difference(&original.hashes());
    ensure!(differs.is_none(), "they differ, first in {differs:?}");
    Ok(())
}

fn garden(make: MakeGame) -> Seen {
    let bare = Scenario { rig: Rig::default(), ..scenario(false) };
    for (what, scenario, lives) in
        [("with no sail", bare, 0.0..=0.1), ("shaded", scenario(false), 0.8..=1.0)]
    {
        let mut game = in_storm(make, scenario)?;
        play(&mut *game, TICKS)?;
        let (garden, won) = (game.outcome().garden, game.outcome().won);
        ensure!(lives.contains(&garden), "{what}, {garden} of it lives");
        ensure!(won == (garden >= 0.5), "{what}, {garden} of it lives, and `won` is {won}");
    }
    Ok(())
}

fn failures(make: MakeGame) -> Seen {
    let mut game = in_storm(make, scenario(true))?;
    let breaks = play(&mut *game, TICKS)?.into_iter().filter_map(|event| match event.kind {
        EventKind::Sail(SailEvent::Break { corner, cause, .. }) => Some((event.t, corner, cause)),
        _ => None,
    });
    let (breaks, outcome) = (breaks.collect::<Vec<_>>(), game.outcome());
    ensure!(breaks.len() == 1, "the carabiner should go, alone, but the breaks were {breaks:?}");
    let listed: Vec<_> = outcome.failures.iter().map(|f| (f.t, f.corner, f.cause)).collect();
    ensure!(listed == breaks, "the breaks were {breaks:?}, but the failures are {listed:?}");
    let broke_at: Vec<_> = outcome.corners.iter().map(|corner| corner.broke_at).collect();
    ensure!(broke_at == [None, None, Some(breaks[0].0), None], "the corners broke at {broke_at:?}");
    Ok(())
}

fn not_finite(make: MakeGame) -> Seen {
    let lanes = Lanes {
        wind: |_, _| Arc::new(SteadyWind { rain: f32::NAN, ..SteadyWind::of(Vec3::X) }),
        ..LANES
    };
    let mut game = make(Arc::new(scenario(false)), lanes, VectorWidth::Auto).map_err(failed)?;
    (0..2).try_for_each(|_| game.advance()).map_err(failed)?;
    let ended = game.tick(&Input::IDLE);
    let expected = Err(GameError::NotFinite { tick: 1, lane: Lane::Weather });
    ensure!(ended == expected, "rain that is not a number gave {ended:?}");
    Ok(())
}
