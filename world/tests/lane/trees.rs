//! Tree sway, against the textbook answers for a damped oscillator.

use std::f64::consts::TAU;

use glam::Vec3;
use shades_contracts::core::{TICK, seconds_at};
use shades_contracts::stand_in::{SteadyWind, StubWind};
use shades_contracts::weather::{Forecast, GustWarning, Prevailing, Wind};
use shades_contracts::world::Tree;
use shades_world::world;

use crate::with_tree;

/// A westerly of 20 m/s whose drag on a crown swings by a tenth, at this many Hz.
struct Pulsing(f64);

impl Wind for Pulsing {
    fn sample(&self, _pos: Vec3, t: f64) -> Vec3 {
        Vec3::X * self.prevailing(t).mean
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        let drag = 1.0 + 0.1 * libm::sin(TAU * self.0 * t);
        Prevailing { mean: 20.0 * libm::pow(drag, 1.0 / 1.5) as f32, ..Prevailing::default() }
    }

    fn gust_telegraph(&self, _t: f64) -> Option<GustWarning> {
        None
    }

    fn rain_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn hail_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn forecast(&self) -> Forecast {
        Forecast::default()
    }
}

#[test]
fn in_a_steady_wind_a_tree_leans_as_its_file_says_from_the_first_tick() {
    let (mut world, wind) = (world(&with_tree(Tree::default())), SteadyWind::of(Vec3::Z * 20.0));
    world.update(TICK, seconds_at(1), &wind);
    assert!(world.tree_lean(0).abs_diff_eq(Vec3::Z * 0.4, 1e-6));
    // Half way up, a tip-loaded cantilever moves 5/16 as far.
    assert!(world.anchor_now(0).abs_diff_eq(Vec3::new(0.0, 4.0, 0.125), 1e-6));
}

#[test]
fn a_tree_with_no_lean_is_held_still() {
    let world = world(&with_tree(Tree { lean: 0.0, ..Tree::default() }));
    assert_eq!(world.sway(0, 50.0, &StubWind::storm(1, 90.0)), Vec3::Y * 4.0);
}

#[test]
fn a_tree_resonates_at_its_own_frequency() {
    let tree = Tree::default();
    for ratio in [0.2, 1.0, 3.0] {
        let (mut world, wind) =
            (world(&with_tree(tree.clone())), Pulsing((ratio * tree.frequency).into()));
        let swings = (3000..3700).map(|tick| {
            world.update(TICK, seconds_at(tick), &wind);
            (world.tree_lean(0).x - tree.lean).abs()
        });
        let gain = swings.fold(0.0, f32::max) / (0.1 * tree.lean);
        let expected = 1.0 / libm::hypotf(1.0 - ratio * ratio, 2.0 * tree.damping * ratio);
        assert!((gain / expected - 1.0).abs() < 0.01, "{gain}, not {expected}, at {ratio}");
    }
}

#[test]
fn stepping_agrees_with_sway_after_an_hour_at_the_ends_of_every_range() {
    let wind = StubWind::storm(3, 3600.0);
    for (frequency, damping) in [(0.1, 0.02), (3.0, 0.02), (0.1, 1.0), (3.0, 1.0)] {
        let mut world =
            world(&with_tree(Tree { frequency, damping, lean: 3.0, ..Tree::default() }));
        (1..=3600).for_each(|second| world.update(1.0, second.into(), &wind));
        let gap = world.anchor_now(0).distance(world.sway(0, 3600.0, &wind));
        assert!(gap < 1e-3, "{gap} m at {frequency} Hz and a damping of {damping}");
    }
}
