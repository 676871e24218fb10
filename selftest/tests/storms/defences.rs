//! Defences in a whole yard: the wind, the garden, and the ways that must stay open.

use glam::{Vec2, Vec3Swizzles, vec2, vec3};
use shades_contracts::conformance::SailBench;
use shades_contracts::core::Rng;
use shades_contracts::debris::{DebrisWave, Defence, DefenceModel, Runs};
use shades_contracts::game::{GameError, GameView, Scenario};
use shades_contracts::sail::Rig;
use shades_contracts::weather::WindKey;
use shades_contracts::world::{Cell, Structure};
use shades_lab::Bot;

use crate::*;

/// Four posts in a steady northerly, behind `defence` if there is one.
fn behind(defence: Option<DefenceModel>) -> Scenario {
    let mut scenario = Scenario { mesh: 7, budget: None, ..SailBench::scenario(8.0) };
    scenario.storm = Default::default();
    scenario.storm.length = 8.0;
    scenario.storm.wind = vec![WindKey { t: 0.0, speed: 18.0, from: 0.0 }];
    let stand =
        |model| Defence { level: 3, ..Defence::new(model, vec2(0.0, -5.0), Runs::EastWest) };
    scenario.rig.defences = defence.into_iter().map(stand).collect();
    scenario
}

#[test]
fn a_windbreak_slows_the_real_wind_in_its_lee_and_a_net_does_not() {
    let [open, net, screen] =
        [None, Some(DefenceModel::catch_net()), Some(DefenceModel::windbreak())].map(|defence| {
            let game = start(&behind(defence));
            let [lee, windward] =
                [0.0, -8.0].map(|z| game.view().wind.sample(vec3(0.0, 1.5, z), 1.0).z);
            let loads = Run::finishing(game, Bot::Idle)
                .outcome
                .corners
                .iter()
                .map(|it| it.mean_load)
                .sum::<f32>();
            (lee, windward, loads)
        });
    assert_eq!(net, open);
    assert!(screen.0 < 0.7 * open.0 && screen.1 == open.1, "{screen:?} against {open:?}");
    assert!(screen.2 < open.2, "the sail felt {screen:?} against {open:?}");
}

#[test]
fn a_net_keeps_a_wave_off_the_garden_and_the_sail() {
    let [open, netted] = [None, Some(DefenceModel::catch_net())].map(|defence| {
        let mut scenario = behind(defence);
        [scenario.site.garden_bed.w, scenario.site.garden_bed.d] = [8.0, 6.0];
        scenario.storm.waves =
            vec![DebrisWave { t: 1.0, model: "tub".into(), count: 20, over: 0.0 }];
        let run = Run::of(&scenario, Bot::Idle);
        (run.outcome.garden_losses.debris, run.debris_hits())
    });
    assert!(open.0 > 0.05 && open.1 > 2, "{open:?}");
    assert!(netted.0 < open.0 / 2.0 && netted.1 < open.1 / 2, "{netted:?} against {open:?}");
}

/// The shed is east of a wall with one gap, and the gate is in an alcove. Both are easy to block.
fn walled_yard() -> Scenario {
    let mut scenario = Scenario { mesh: 5, budget: Some(300.0), ..SailBench::scenario(1.0) };
    let wall = |x, z, w, d| Structure::block(x, z, w, d, 2.0);
    scenario.site.solids =
        vec![wall(6.0, -6.0, 0.1, 8.0), wall(6.0, 6.0, 0.1, 8.0), wall(-13.0, -8.0, 0.1, 4.0)];
    scenario.site.player_start = Some(vec2(12.0, 1.0));
    scenario.site.shed_door = Some(vec2(12.25, 0.25));
    scenario.site.gate = Some(vec2(-14.25, -9.25));
    scenario
}

/// Whether the world's own router finds a way from the shed to everywhere that matters.
fn is_open(view: &GameView<'_>) -> bool {
    let site = &view.scenario.site;
    let (door, gate) = (site.shed_door.expect("it has one"), site.gate.expect("it has one"));
    let reaches = |goal: Vec2, within: f32| {
        let near = Cell::all().map(Cell::centre).filter(|cell| cell.distance(goal) <= within);
        near.into_iter().any(|cell| view.world.route(door, cell).is_some())
    };
    let reach = view.scenario.tuning.work.reach;
    reaches(site.garden_bed.centre(), 1.0)
        && reaches(gate, 0.75)
        && site.anchors.iter().all(|anchor| reaches(anchor.pos.xz(), reach))
}

#[test]
fn no_accepted_placement_cuts_off_access_and_no_refused_one_costs_money() {
    let (mut accepted, mut barred) = (0, 0);
    for seed in 0..12 {
        let rng = &mut Rng::new(seed);
        let mut game =
            shades_game::game(Arc::new(walled_yard()), shades_wiring::REAL, VectorWidth::Auto)
                .expect("the scenario is good");
        game.advance().expect("prep follows the forecast");
        for _ in 0..14 {
            let choke = [vec2(6.3, 0.0), vec2(-14.0, -6.0), vec2(12.0, 0.0), vec2(3.0, 3.0)]
                [rng.below(4) as usize];
            let at = choke + vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0));
            let model = DefenceModel::built_in()[rng.below(3) as usize].clone();
            let runs = [Runs::EastWest, Runs::NorthSouth][rng.below(2) as usize];
            let before = game.view().scenario.clone();
            let defences =
                before.rig.defences.iter().cloned().chain([Defence::new(model, at, runs)]);
            match game.set_rig(Rig { defences: defences.collect(), ..before.rig.clone() }) {
                Ok(()) => {
                    accepted += 1;
                    assert!(is_open(&game.view()), "seed {seed}: {:?}", game.view().scenario.rig);
                    assert!(game.outcome().cost > before.cost());
                }
                Err(GameError::Scenario(problems)) => {
                    barred += usize::from(problems[0].message.contains("would cut the shed off"));
                    assert_eq!(
                        (game.outcome().cost, game.view().scenario),
                        (before.cost(), &before)
                    );
                }
                Err(other) => panic!("seed {seed}: {other}"),
            }
        }
    }
    assert!(accepted > 30 && barred > 10, "{accepted} were accepted, and {barred} barred the way");
}

#[test]
fn a_route_goes_round_a_defence() {
    let length = |defence| {
        let route =
            start(&behind(defence)).view().world.route(vec2(0.25, -7.25), vec2(0.25, -3.25));
        route.map(|cells| cells.len())
    };
    // The windbreak ends 2 m east, and the first cell past that is four cells out and four back.
    assert_eq!([None, Some(DefenceModel::windbreak())].map(length), [Some(9), Some(17)]);
}
