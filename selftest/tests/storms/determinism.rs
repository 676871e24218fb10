//! The same scenario, seed and inputs give the same bits.

use std::sync::Arc;

use shades_contracts::game::{EventKind, Game, Phase, Scenario};
use shades_contracts::sail::{SailEvent, VectorWidth};
use shades_contracts::world::{Fencing, Surface, YardLook};
use shades_game::{Pilot, start_storm};
use shades_lab::Bot;

use crate::{Run, example, start};

/// Wind, rain, hail, debris, a break and a repair, on a mesh that keeps the test quick.
fn eventful() -> Scenario {
    Scenario { mesh: 9, ..shades_files::built_in::default_scenario() }
}

#[test]
fn every_vector_width_gives_one_hash() {
    for scenario in [eventful(), Scenario { mesh: 10, ..example("ponding") }] {
        assert_every_width_agrees(&scenario);
    }
}

#[track_caller]
pub(crate) fn assert_every_width_agrees(scenario: &Scenario) {
    let [widest, narrower, baseline] =
        [VectorWidth::Auto, VectorWidth::Narrower, VectorWidth::Baseline].map(|vectors| {
            let game = start_storm(Arc::new(scenario.clone()), shades_wiring::REAL, vectors);
            Run::finishing(game.expect("the scenario is good"), Bot::Active).outcome
        });
    assert_eq!(narrower, widest);
    assert_eq!(baseline, widest);
}

#[test]
fn the_hash_follows_the_seed_but_not_the_names_or_the_look() {
    let mut scenario = eventful();
    scenario.storm.length = 10.0;
    let hash = |scenario: &Scenario| Run::of(scenario, Bot::Idle).outcome.hash;
    let original = hash(&scenario);
    scenario.site.look = YardLook {
        ground: Surface::Sand,
        fence: Fencing::Brick,
        festoons: true,
        ..scenario.site.look
    };

    scenario.site.name = "Another name".into();
    scenario.site.anchors.iter_mut().for_each(|anchor| anchor.id.push('!'));
    for corner in &mut scenario.rig.corners {
        corner.anchor.push('!');
        corner.hardware.name.push('!');
    }
    scenario.rig.corners.swap(0, 2);
    assert_eq!(hash(&scenario), original);
    scenario.storm.seed += 1;
    assert_ne!(hash(&scenario), original);
}

/// Plays until `moment`, takes a snapshot, runs the original on and drops it, and then checks that the
/// snapshot does the same in every lane for 300 ticks.
#[track_caller]
pub(crate) fn assert_restores(scenario: &Scenario, moment: impl Fn(&dyn Game) -> bool) {
    let tick = |game: &mut dyn Game, pilot: &mut dyn Pilot| {
        let input = pilot.input(&game.view());
        game.tick(&input).expect("the moment comes at least 300 ticks before the end");
        (game.hashes(), game.events().to_vec())
    };
    let (mut game, mut pilot) = (start(scenario), Bot::Active.pilot());
    while !moment(&*game) {
        assert_eq!(game.view().phase, Phase::Storm, "the moment never came");
        tick(&mut *game, &mut *pilot);
    }
    let (mut restored, mut its_pilot) = (game.clone(), pilot.fork());
    let original: Vec<_> = (0..300).map(|_| tick(&mut *game, &mut *pilot)).collect();
    drop(game);
    for (ticks, (hashes, events)) in original.into_iter().enumerate() {
        let (its_hashes, its_events) = tick(&mut *restored, &mut *its_pilot);
        assert_eq!(its_hashes.first_difference(&hashes), None, "{ticks} ticks after the restore");
        assert_eq!(its_events, events);
    }
}

fn told(game: &dyn Game, test: impl Fn(SailEvent) -> bool) -> bool {
    game.events().iter().any(|event| matches!(event.kind, EventKind::Sail(event) if test(event)))
}

#[test]
fn a_restore_does_not_drift_in_a_hit_at_a_break_in_a_hold_or_under_a_pond() {
    let mut struck = eventful();
    struck.storm.debris[0].pos = Some(glam::vec3(0.5, 6.0, -1.0));
    struck.storm.debris[0].velocity = Some(glam::Vec3::NEG_Y * 8.0);
    assert_restores(&struck, |game| told(game, |it| matches!(it, SailEvent::DebrisHit { .. })));
    assert_restores(&eventful(), |game| told(game, |it| matches!(it, SailEvent::Break { .. })));
    assert_restores(&eventful(), |game| {
        game.view().interactions.hold().is_some_and(|hold| hold.progress > 0.5)
    });
    let ponding = Scenario { mesh: 9, ..example("ponding") };
    assert_restores(&ponding, |game| game.view().sail.is_some_and(|sail| sail.pond_mass() > 35.0));
}

#[test]
fn the_shipped_tools_change_a_storm_only_for_a_player_who_works() {
    let (bare, mut equipped) = (eventful(), eventful());
    let tools = shades_files::built_in::pack().tools;
    tools.iter().flat_map(|tool| &tool.effects).for_each(|it| it.apply(&mut equipped.tuning));
    let fates = |bot| {
        let outcomes = [&bare, &equipped].map(|scenario| Run::of(scenario, bot).outcome);
        outcomes.map(|it| (it.garden, it.corners, it.failures))
    };
    let ([idle, idle_with], [active, active_with]) = (fates(Bot::Idle), fates(Bot::Active));
    assert_eq!(idle, idle_with);
    assert_ne!(active, active_with);
}
