//! How the follow camera feels.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use shades_contracts::core::{Rng, TICK};
use shades_contracts::world::{Site, SiteAnchor, Structure, Tree};
use shades_world::{camera, world};

use crate::with_tree;

const NORTH: f32 = -FRAC_PI_2;

/// The eye on each tick, as the player runs at 4 m/s from one place to another, looking north.
fn eyes(site: &Site, from: Vec3, to: Vec3) -> Vec<Vec3> {
    let world = world(site);
    let mut camera = camera(from, NORTH, &*world);
    let follow = |tick: u16| {
        camera.update(TICK, from.move_towards(to, f32::from(tick) * 4.0 * TICK), NORTH, &*world);
        camera.eye()
    };
    (0..400).map(follow).collect()
}

fn longest_jump(eyes: &[Vec3]) -> f32 {
    eyes.windows(2).map(|pair| pair[0].distance(pair[1])).fold(0.0, f32::max)
}

#[test]
fn in_the_open_it_is_seven_metres_behind_and_above() {
    let camera = camera(Vec3::ZERO, NORTH, &*world(&Site::default()));
    assert!((camera.eye().distance(camera.focus()) - 7.0).abs() < 1e-4);
    assert!(camera.eye().z > 6.0 && camera.eye().y > 3.0);
}

#[test]
fn a_post_between_the_eye_and_the_player_does_not_move_it() {
    let site = Site { anchors: vec![SiteAnchor::post("p", Vec3::Y * 4.0)], ..Site::default() };
    let (from, to) = (Vec3::new(-3.0, 0.0, -2.0), Vec3::new(3.0, 0.0, -2.0));
    assert_eq!(eyes(&site, from, to), eyes(&Site::default(), from, to));
}

#[test]
fn the_eye_slides_round_a_trunk() {
    let site = with_tree(Tree { height: 12.0, ..Tree::default() });
    for x in [0.0, 0.1, -0.3] {
        let eyes = eyes(&site, Vec3::new(x, 0.0, -9.0), Vec3::new(x, 0.0, -2.0));
        assert!(longest_jump(&eyes) < 0.3, "it jumps {} m", longest_jump(&eyes));
        assert!(eyes[399].abs_diff_eq(Vec3::new(x, 3.55, 4.69), 0.01), "it ends at {}", eyes[399]);
    }
}

#[test]
fn backed_against_a_fence_or_a_house_it_climbs_and_keeps_its_distance() {
    for (depth, height) in [(0.05, 1.8), (6.0, 4.5)] {
        let site = Site {
            solids: vec![Structure::block(0.0, depth / 2.0, 20.0, depth, height)],
            ..Site::default()
        };
        let eyes = eyes(&site, Vec3::NEG_Z * 9.0, Vec3::NEG_Z * 0.4);
        assert!(longest_jump(&eyes) < 0.4, "it jumps {} m at {height} m", longest_jump(&eyes));
        assert!(eyes[399].y > 5.0, "it ends at {}", eyes[399]);
    }
}

#[test]
fn it_stays_out_of_everything_in_a_cluttered_yard() {
    let mut rng = Rng::new(4);
    for _ in 0..20 {
        let mut site = with_tree(Tree::default());
        site.terrain.slope = Vec2::new(rng.range(-0.3, 0.3), 0.1);
        for n in 0..14 {
            let [x, z, w, d] = [-8.0, -8.0, 0.05, 0.05].map(|least| rng.range(least, 5.0));
            let clearance = if n % 3 == 0 { 2.0 } else { 0.0 };
            site.solids
                .push(Structure { clearance, ..Structure::block(x, z, w, d, rng.range(2.1, 7.0)) });
        }
        let world = world(&site);
        let mut camera = camera(Vec3::ZERO, 0.0, &*world);
        for _ in 0..500 {
            let at = Vec2::new(rng.range(-9.0, 9.0), rng.range(-9.0, 9.0));
            camera.update(TICK, world.point_at(at), rng.range(-9.0, 9.0), &*world);
            let eye = camera.eye();
            assert!(eye.y > world.height_at(eye.x, eye.z));
            assert!(world.solids().iter().all(|solid| solid.distance(eye).0 > 0.1));
        }
    }
}
