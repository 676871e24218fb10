//! The turbulence, measured as an anemometer would.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use shades_contracts::core::heading;
use shades_contracts::weather::{Storm, Wind};

use crate::{MAST, assert_near, in_the_open, storm, westerly};

const INTENSITY: f32 = 0.25;

fn rough(seed: u32, storm: Storm) -> Storm {
    Storm { seed, turbulence: INTENSITY, ..storm }
}

/// The departures from the prevailing wind (along, up, across) as shares of its mean, at 20 Hz.
fn record(wind: &dyn Wind, pos: Vec3, seconds: std::ops::Range<u32>) -> Vec<Vec3> {
    let at = |t: f64| {
        let (now, air) = (wind.prevailing(t), wind.sample(pos, t));
        let along = heading(now.dir);
        Vec3::new(air.dot(along) - now.mean, air.y, air.dot(along.cross(Vec3::Y))) / now.mean
    };
    (seconds.start * 20..seconds.end * 20).map(|step| at(f64::from(step) / 20.0)).collect()
}

fn mean(values: impl ExactSizeIterator<Item = Vec3>) -> Vec3 {
    let count = values.len() as f32;
    values.sum::<Vec3>() / count
}

/// The correlation of each part.
fn correlation(a: &[Vec3], b: &[Vec3]) -> Vec3 {
    let product = |a: &[Vec3], b: &[Vec3]| mean(a.iter().zip(b).map(|(a, b)| a * b));
    product(a, b) / (product(a, a) * product(b, b)).map(f32::sqrt)
}

#[test]
fn every_storm_has_the_intensity_asked_for() {
    let changing =
        storm(&[(0.0, 6.0, 315.0), (45.0, 16.0, 300.0), (55.0, 20.0, 200.0), (90.0, 12.0, 190.0)]);
    for (storm, pos, within) in [
        (westerly(), MAST, 0.01),
        (storm(&[(0.0, 6.0, 10.0)]), MAST, 0.01),
        (westerly(), Vec3::new(8.0, 3.0, -6.0), 0.08),
        (changing, MAST, 0.1),
    ] {
        for seed in 0..20 {
            let record = record(&*in_the_open(&rough(seed, storm.clone())), pos, 0..90);
            let spread = mean(record.iter().map(|eddy| eddy * eddy)).map(f32::sqrt);
            let share = spread / (Vec3::new(1.0, 0.5, 0.8) * INTENSITY);
            assert!(share.abs_diff_eq(Vec3::ONE, within), "seed {seed} at {pos} has {share} of it");
        }
    }
}

#[test]
fn eddies_travel_with_the_wind_through_changes_of_speed_and_direction() {
    let keys = [(0.0, 8.0, 315.0), (30.0, 25.0, 250.0), (40.0, 12.0, 160.0), (60.0, 20.0, 200.0)];
    let wind = in_the_open(&rough(1, storm(&keys)));
    let eddy = |pos: Vec3, t: f64| {
        let now = wind.prevailing(t);
        (wind.sample(pos, t) - heading(now.dir) * now.mean) / now.mean
    };
    let times = || (0..600).map(|step| f64::from(step) / 10.0);
    let start = MAST + Vec3::new(2.0, 0.0, -1.0);
    let half_a_second_on = |way: f32| -> Vec<_> {
        let blown =
            |t| heading(wind.prevailing(t + 0.25).dir) * wind.prevailing(t + 0.25).mean / 2.0;
        times().map(|t| eddy(start + blown(t) * way, t + 0.5)).collect()
    };
    let before: Vec<_> = times().map(|t| eddy(start, t)).collect();
    let (downwind, in_place) = (half_a_second_on(1.0), half_a_second_on(0.0));
    assert!(
        correlation(&before, &downwind).min_element() > 0.97,
        "{}",
        correlation(&before, &downwind)
    );
    assert!(
        correlation(&before, &in_place).max_element() < 0.8,
        "{}",
        correlation(&before, &in_place)
    );
}

#[test]
fn the_length_scale_is_30_to_60_metres() {
    for seed in 0..4 {
        let record = record(
            &*in_the_open(&rough(seed, Storm { length: 600.0, ..westerly() })),
            MAST,
            0..600,
        );
        // At 20 m/s and 20 Hz, a step is a metre.
        let lagged = (0..).map(|lag| correlation(&record, &record[lag..]).x);
        let scale: f32 = lagged.take_while(|&alike| alike > 0.0).sum();
        assert!((30.0..60.0).contains(&scale), "seed {seed} has {scale} m");
    }
}

#[test]
fn small_eddies_follow_the_five_thirds_law() {
    let record = record(&*in_the_open(&rough(1, westerly())), MAST, 0..100);
    let energy_in_octave = |first: u16| -> f32 {
        let wave = |cycles: u16| {
            let turn =
                |step: u16| Vec2::from_angle(TAU * f32::from(cycles) * f32::from(step) / 2000.0);
            (0..).zip(&record).map(|(step, eddy)| turn(step) * eddy.x).sum::<Vec2>()
        };
        (first..2 * first).map(|cycles| wave(cycles).length_squared()).sum()
    };
    // Waves of 40 to 20 m against 8 to 4 m: the energy in an octave goes as wavenumber^(-2/3).
    assert_near(energy_in_octave(50) / energy_in_octave(250), libm::powf(5.0, 2.0 / 3.0), 0.45);
}

#[test]
fn points_across_the_wind_share_less_the_further_apart_they_are() {
    let wind = in_the_open(&rough(1, Storm { length: 300.0, ..westerly() }));
    let at = |z| record(&*wind, MAST + Vec3::Z * z, 0..300);
    let [near, across_a_sail, far] = [0.3, 5.0, 25.0].map(|z| correlation(&at(0.0), &at(z)).x);
    assert!(
        near > 0.95 && (0.5..0.85).contains(&across_a_sail) && far < 0.5,
        "{near} {across_a_sail} {far}"
    );
}

#[test]
fn the_pattern_is_as_fine_after_an_hour_at_80_metres_a_second() {
    let wind = in_the_open(&rough(1, Storm { length: 3600.0, ..storm(&[(0.0, 80.0, 270.0)]) }));
    for t in [0.0, 3599.0] {
        // A millimetre downwind, 12.5 µs later, is the same air.
        let same_air = wind.sample(MAST + Vec3::X * 1e-3, t + 1.25e-5);
        assert!(wind.sample(MAST, t).abs_diff_eq(same_air, 2e-4), "at {t} s");
        assert!(!wind.sample(MAST, t + 1.25e-5).abs_diff_eq(same_air, 2e-4), "at {t} s");
    }
}
