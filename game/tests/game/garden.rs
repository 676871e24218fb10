//! The garden's score, against the tuning table's own arithmetic.

use std::sync::Arc;

use glam::Vec3;
use shades_contracts::debris::DebrisSpawn;
use shades_contracts::game::{Lanes, Outcome, Scenario};
use shades_contracts::sail::Fabric;
use shades_contracts::stand_in::{LANES, SteadyWind};

use crate::{four_posts, run_idle, start};

const FOUL: Lanes = Lanes {
    wind: |_, _| Arc::new(SteadyWind { rain: 170.0, hail: 60.0, ..SteadyWind::STILL }),
    ..LANES
};
const STILL: Lanes = Lanes { wind: |_, _| Arc::new(SteadyWind::STILL), ..LANES };

fn outcome(scenario: Scenario, lanes: Lanes) -> Outcome {
    let mut game = start(scenario, lanes);
    run_idle(&mut *game);
    game.outcome()
}

#[test]
fn hail_and_hard_rain_hurt_an_open_bed_and_then_the_sun_takes_the_rest() {
    let mut scenario = four_posts(6.0);
    scenario.storm.rain_clock = 30.0;
    scenario.rig.corners.clear();
    let outcome = outcome(scenario, FOUL);
    // Three minutes of the rain's clock: 3 mm of hail, and 6 mm of rain beyond 50 mm/h.
    let losses = outcome.garden_losses;
    assert!((losses.hail - 3.0 * 0.05).abs() < 1e-4 && (losses.rain - 6.0 * 0.015).abs() < 1e-4);
    assert!((losses.sun - 0.76).abs() < 1e-4 && outcome.garden == 0.0 && !outcome.won);
}

#[test]
fn under_a_whole_sail_four_fifths_live_whatever_falls_or_is_thrown() {
    let mut scenario = four_posts(6.0);
    scenario.storm.rain_clock = 200.0;
    let bin = |index: u8| DebrisSpawn {
        t: f64::from(index) / 10.0,
        model: "bin".into(),
        pos: Some(Vec3::new(-3.0, 0.5, 0.0)),
        velocity: Some(Vec3::X * 20.0),
    };
    scenario.storm.debris = (0..30).map(bin).collect();
    let outcome = outcome(scenario, FOUL);
    assert!(outcome.garden_losses.debris > 0.1 && outcome.garden >= 0.8, "{outcome:?}");
}

#[test]
fn tender_plants_are_hurt_by_the_rain_that_a_cloth_lets_through() {
    let lost_under = |fabric| {
        let mut scenario = four_posts(6.0);
        (scenario.storm.rain_clock, scenario.tuning.garden.drip_share) = (30.0, 0.5);
        scenario.rig.fabric = fabric;
        outcome(scenario, FOUL).garden_losses.rain
    };
    // Shade cloth lets 95% of the 6 mm through.
    assert!((lost_under(Fabric::shade_cloth()) - 6.0 * 0.95 * 0.5 * 0.015).abs() < 1e-4);
    assert_eq!(lost_under(Fabric::waterproof()), 0.0);
}

#[test]
fn half_a_bed_in_the_sun_is_half_a_garden() {
    let mut scenario = four_posts(1.0);
    scenario.site.garden_bed.x = 2.7;
    let outcome = outcome(scenario, STILL);
    assert!((outcome.garden - 0.5).abs() < 0.06 && outcome.garden == outcome.coverage.end);
}
