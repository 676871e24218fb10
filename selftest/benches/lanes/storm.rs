//! Every lane together.

use std::sync::Arc;

use criterion::{Criterion, SamplingMode};
use shades_contracts::core::TICKS_PER_SECOND;
use shades_contracts::game::{Game, Lanes, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::VectorWidth;
use shades_files::built_in::default_scenario;
use shades_game::start_storm;
use shades_wiring::REAL;

use crate::MESHES;
use crate::scenes::{SHOWER_LEAD_IN, four_posts, in_a_gale, showering};
use crate::stretch::time_a_second;

/// By this tick a storm has its wind and its rain.
const UNDER_WAY: u32 = 30 * TICKS_PER_SECOND;

fn tick(game: &mut Box<dyn Game>) {
    game.tick(&Input::IDLE).expect("the storm runs");
}

fn after(ticks: u32, scenario: impl Into<Arc<Scenario>>, lanes: Lanes) -> Box<dyn Game> {
    let mut game =
        start_storm(scenario.into(), lanes, VectorWidth::Auto).expect("the storm starts");
    (0..ticks).for_each(|_| tick(&mut game));
    game
}

pub(crate) fn ticks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tick");
    for mesh in MESHES {
        let start = || after(UNDER_WAY, Scenario { mesh, ..four_posts() }, REAL);
        time_a_second(&mut group, format!("four posts/{mesh}"), start, tick);
    }
    time_a_second(&mut group, "backyard", || after(UNDER_WAY, default_scenario(), REAL), tick);
    for (count, lanes) in [(0, REAL), (220, showering::<220>()), (2200, showering::<2200>())] {
        let start = || after(SHOWER_LEAD_IN, in_a_gale(four_posts()), lanes);
        time_a_second(&mut group, format!("shower/{count}"), start, tick);
    }
}

/// From a scenario to the first tick: making the lanes, hanging the sail and easing it into the wind.
pub(crate) fn start_up(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("start-up");
    group.sampling_mode(SamplingMode::Flat);
    let meshes =
        MESHES.map(|mesh| (format!("four posts/{mesh}"), Scenario { mesh, ..four_posts() }));
    for (name, scenario) in meshes.into_iter().chain([("backyard".into(), default_scenario())]) {
        let scenario = Arc::new(scenario);
        group.bench_function(name, |bencher| bencher.iter(|| after(0, scenario.clone(), REAL)));
    }
}

/// What recording and rewinding add to a tick.
pub(crate) fn state(criterion: &mut Criterion) {
    let game = after(TICKS_PER_SECOND, four_posts(), REAL);
    let mut group = criterion.benchmark_group("state");
    group.bench_function("hash", |bencher| bencher.iter(|| game.hashes()));
    group.bench_function("snapshot", |bencher| bencher.iter(|| game.clone()));
}
