//! One piece, against the mechanics that it should obey.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use shades_contracts::core::Rng;
use shades_contracts::debris::{DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn};
use shades_contracts::weather::Storm;

use crate::{Scene, block, blown_in};

fn one(model: DebrisModel, pos: Vec3, velocity: Vec3, wind: Vec3) -> Scene {
    let spawn =
        DebrisSpawn { pos: Some(pos), velocity: Some(velocity), ..blown_in(0.0, &model.name) };
    Scene::new(&Storm { debris: vec![spawn], debris_models: vec![model], ..Storm::default() }, wind)
}

fn crate_on_the_ground(wind: f32) -> Scene {
    one(DebrisModel::default(), Vec3::X * -14.0, Vec3::ZERO, Vec3::X * wind)
}

fn in_a_vacuum() -> DebrisModel {
    DebrisModel { drag: 0.0, lift: 0.0, ..DebrisModel::default() }
}

#[test]
fn from_rest_drag_gives_the_closed_form_speed() {
    for model in DebrisModel::built_in() {
        let k = 1.2 * 0.8 * PI * model.r * model.r / (2.0 * model.mass);
        let on_ice = DebrisModel { lift: 0.0, friction: 0.0, ..model };
        let mut scene = one(on_ice, Vec3::X * -14.0, Vec3::ZERO, Vec3::X * 25.0);
        for t in [0.5, 1.0, 1.5, 2.0] {
            let expected = k * 25.0 * 25.0 * t / (1.0 + k * 25.0 * t);
            assert!((scene.run(30)[0].velocity.x / expected - 1.0).abs() < 1e-4, "at {t} s");
        }
    }
}

#[test]
fn a_falling_piece_nears_its_terminal_speed() {
    let ball = DebrisModel { mass: 0.5, ..DebrisModel::default() };
    let terminal = (2.0 * 0.5 * 9.81 / (1.2 * 0.8 * PI * 0.09)).sqrt();
    let speed = -one(ball, Vec3::Y * 50.0, Vec3::ZERO, Vec3::ZERO).run(240)[0].velocity.y;
    assert!((speed / terminal - 1.0).abs() < 0.02, "{speed}, not {terminal}");
}

#[test]
fn a_crate_starts_to_slide_when_drag_beats_friction() {
    // ½ρAU²(Cd + μ·Cl) = μmg at 17.0 m/s.
    assert_eq!(crate_on_the_ground(16.8).run(120)[0].pos, crate_on_the_ground(16.8).run(1)[0].pos);
    assert!(crate_on_the_ground(17.3).run(120)[0].velocity.x > 0.1);
}

#[test]
fn as_the_wind_rises_a_crate_slides_then_tumbles_then_flies() {
    let highest = |wind| {
        let mut scene = crate_on_the_ground(wind);
        let heights =
            (0..100).filter_map(|_| scene.run(1).first().map(|piece| piece.pos.y - piece.r));
        heights.fold(0.0, f32::max)
    };
    assert_eq!(highest(18.0), 0.0);
    assert!((0.02..1.0).contains(&highest(30.0)), "{}", highest(30.0));
    assert!(highest(80.0) > 1.0, "{}", highest(80.0));
}

#[test]
fn a_slide_is_as_long_as_friction_allows_and_ends_flat_on_a_face() {
    let piece = one(in_a_vacuum(), Vec3::ZERO, Vec3::X * 1.9, Vec3::ZERO).run(60)[0];
    assert!((piece.pos.x - 1.9 * 1.9 / (2.0 * 0.5 * 9.81)).abs() < 0.02, "{}", piece.pos);
    let thrown =
        one(in_a_vacuum(), Vec3::Y * 3.0, Vec3::new(5.0, 1.0, 2.0), Vec3::ZERO).run(300)[0];
    assert!((thrown.orientation.inverse() * Vec3::Y).abs().max_element() > 0.9999);
}

#[test]
fn a_piece_slides_down_a_slope_only_if_it_is_steeper_than_its_friction() {
    for (slope, slides) in [(0.45, false), (0.55, true)] {
        let mut scene = one(in_a_vacuum(), Vec3::Y * 0.3, Vec3::ZERO, Vec3::ZERO);
        scene.yard.slope = Vec2::X * slope;
        assert_eq!(scene.run(120)[0].velocity != Vec3::ZERO, slides);
    }
}

#[test]
fn a_bounce_keeps_the_model_s_share_of_the_speed() {
    let mut scene = one(in_a_vacuum(), Vec3::Y * 9.0, Vec3::X * 10.0, Vec3::ZERO);
    scene.yard.solids.push(block(3.0, 0.0, 0.02, 10.0, 20.0));
    assert!((scene.run(30)[0].velocity.x + 3.0).abs() < 1e-4);
}

#[test]
fn a_piece_rests_on_a_roof_and_against_a_fence() {
    let mut roof = one(DebrisModel::default(), Vec3::Y * 5.0, Vec3::ZERO, Vec3::ZERO);
    roof.yard.solids.push(block(0.0, 0.0, 4.0, 4.0, 3.0));
    let mut fence = crate_on_the_ground(22.0);
    fence.yard.solids.push(block(-11.0, 0.0, 0.1, 20.0, 2.0));
    for (mut scene, place) in [(roof, Vec3::Y * 3.3), (fence, Vec3::new(-11.35, 0.3, 0.0))] {
        let (settled, later) = (scene.run(400)[0], scene.run(60)[0]);
        assert!(settled.pos.abs_diff_eq(place, 1e-3), "{}", settled.pos);
        assert_eq!((later.pos, later.velocity), (settled.pos, Vec3::ZERO));
    }
}

#[test]
fn the_sail_cannot_shift_a_piece_through_a_fence_or_the_ground() {
    let mut scene = crate_on_the_ground(0.0);
    scene.yard.solids.push(block(-13.0, 0.0, 0.02, 20.0, 2.0));
    let shift = Vec3::new(2.0, -1.0, 0.0);
    let push = DebrisImpulse { piece: scene.run(5)[0].id, impulse: Vec3::ZERO, shift };
    scene.debris.take_impulses(&[push], &scene.yard);
    assert!(scene.run(0)[0].pos.abs_diff_eq(Vec3::new(-13.31, 0.3, 0.0), 1e-4));
}

#[test]
fn a_piece_bounces_off_the_player_but_one_at_rest_is_only_walked_into() {
    for (speed, hit) in [(60.0, true), (0.0, false)] {
        let mut scene = one(
            in_a_vacuum(),
            Vec3::new(-0.5 - speed / 30.0, 0.3, 0.0),
            Vec3::X * speed,
            Vec3::ZERO,
        );
        scene.player = Some(Vec3::ZERO);
        let piece = scene.run(6)[0];
        assert!(piece.hit_player == hit && piece.velocity.x <= 0.0, "{piece:?}");
    }
}

#[test]
fn any_model_in_any_wind_stays_finite_and_inside_a_pen_of_thin_walls() {
    let mut rng = Rng::new(9);
    for _ in 0..400 {
        let mut end =
            |least: f32, most: f32| [least, most, rng.range(least, most)][rng.below(3) as usize];
        let model = DebrisModel {
            mass: end(0.05, 500.0),
            r: end(0.05, 2.5),
            drag: end(0.0, 3.0),
            lift: end(0.0, 2.0),
            bounce: end(0.0, 1.0),
            friction: end(0.0, 2.0),
            ..DebrisModel::default()
        };
        let velocity = Vec3::from([(); 3].map(|()| end(-80.0, 80.0)));
        let wind = Vec3::new(end(-130.0, 130.0), 0.0, end(-130.0, 130.0));
        let mut scene = one(model.clone(), Vec3::Y * 3.0, velocity, wind);
        scene.yard.slope = Vec2::new(end(-0.5, 0.5), 0.0);
        for side in [-4.0, 4.0] {
            scene
                .yard
                .solids
                .extend([block(side, 0.0, 0.01, 8.0, 1e4), block(0.0, side, 8.0, 0.01, 1e4)]);
        }
        for _ in 0..120 {
            let DebrisPiece { pos, velocity, orientation, r, .. } = scene.run(1)[0];
            let penned = pos.x.abs().max(pos.z.abs()) < 4.01 - r;
            assert!(
                penned && velocity.length() < 600.0 && orientation.is_normalized(),
                "{model:?}: {pos}, {velocity}"
            );
        }
    }
}
