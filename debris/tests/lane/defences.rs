//! The defences against real, moving pieces.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::debris::{
    DebrisEvent, DebrisModel, DebrisSpawn, Defence, DefenceModel, Runs,
};
use shades_contracts::game::EventKind;
use shades_contracts::weather::Storm;
use shades_contracts::{conformance, stand_in};

use crate::Scene;

/// Throws one `thrown` south at 12 m/s from each of `lanes` m east, past a `model` at the origin and with a
/// gale behind it. Gives the scene after four seconds, and each stop's piece, momentum and hold.
fn defend(model: DefenceModel, thrown: DebrisModel, lanes: &[f32]) -> (Scene, Vec<(f32, bool)>) {
    let spawn = |&east: &f32| DebrisSpawn {
        t: 0.0,
        model: thrown.name.clone(),
        pos: Some(Vec3::new(east, 2.5, -6.0)),
        velocity: Some(Vec3::new(0.0, 2.0, 12.0)),
    };
    let debris = lanes.iter().map(spawn).collect();
    let storm = Storm { debris, debris_models: vec![thrown], ..Storm::default() };
    let mut scene = Scene::new(&storm, Vec3::Z * 25.0);
    let placed = [Defence::new(model, Vec2::ZERO, Runs::EastWest)];
    let mut defences = shades_debris::defences(&placed, lanes.len(), &scene.yard);
    for _ in 0..240 {
        let mut impulses = Vec::new();
        defences.step(
            scene.debris.pieces(),
            scene.debris.models(),
            &mut impulses,
            &mut scene.events,
        );
        scene.debris.take_impulses(&impulses, &scene.yard);
        scene.run(1);
    }
    let stops = scene.events.kinds().filter_map(|kind| match kind {
        EventKind::Debris(DebrisEvent::Stopped { taken, held, .. }) => Some((taken, held)),
        _ => None,
    });
    let stops = stops.collect();
    (scene, stops)
}

fn pot() -> DebrisModel {
    DebrisModel { name: "pot".into(), mass: 2.0, r: 0.22, ..DebrisModel::default() }
}

#[test]
fn the_defences_and_their_stand_in_conform() {
    conformance::defences(shades_debris::defences).assert_conforms();
    conformance::defences(stand_in::defences).assert_conforms();
}

#[test]
fn a_stake_holds_one_of_a_wave_through_the_gale_and_the_rest_blow_away() {
    let (scene, stops) = defend(DefenceModel::snag_stake(), pot(), &[-1.0, 0.5, 1.5]);
    assert!(matches!(stops[..], [(_, true)]), "{stops:?}");
    let [held] = scene.debris.pieces() else { panic!("{:?}", scene.debris.pieces()) };
    // It was the nearest, and was taken at the edge of the 3 m range.
    assert!(held.pos.x == 0.5 && (2.6..3.1).contains(&held.pos.xz().length()), "{}", held.pos);
    assert!((held.pos.y - held.r).abs() < 0.01, "it never came down: {}", held.pos);
}

#[test]
fn a_net_holds_all_in_its_area_and_no_more() {
    let area = DefenceModel::catch_net().area;
    let (scene, stops) =
        defend(DefenceModel::catch_net(), pot(), &[0.0, -3.0, area - 0.5, area + 0.5]);
    assert_eq!(stops.iter().map(|stop| stop.1).collect::<Vec<_>>(), [true; 3]);
    assert_eq!(scene.debris.pieces().len(), 3);
}

#[test]
fn a_windbreak_slows_a_piece_again_and_again_but_holds_nothing() {
    let model = DefenceModel::windbreak();
    let strength = model.levels[0].strength;
    let (scene, stops) = defend(model, pot(), &[0.0]);
    assert!(stops.len() > 1, "{stops:?}");
    assert!(stops.iter().all(|&(taken, held)| taken <= strength + 1e-3 && !held), "{stops:?}");
    assert!(scene.debris.pieces().is_empty());
}

#[test]
fn a_heavy_piece_is_slowed_but_never_held() {
    let bin = DebrisModel { shrug: 0.5, ..pot() };
    let [plain, heavy] = [pot(), bin].map(|it| defend(DefenceModel::snag_stake(), it, &[0.5]).1);
    assert_eq!(heavy[0], (plain[0].0 / 2.0, false));
}
