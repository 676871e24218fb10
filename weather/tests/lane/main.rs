//! The weather lane, measured from outside.

mod course;
mod places;
mod stub;
mod turbulence;

use std::sync::Arc;

use glam::Vec3;
use shades_contracts::core::{StateHasher, seconds_at};
use shades_contracts::weather::{Gusts, Shelter, Shelters, Storm, Wind, WindKey};
use shades_contracts::{conformance, stand_in};

/// 3 m above the centre of the yard.
const MAST: Vec3 = Vec3::new(0.0, 3.0, 0.0);

/// A storm of (time, speed, bearing) keyframes, and nothing else.
fn storm(keys: &[(f64, f32, f32)]) -> Storm {
    let wind = keys.iter().map(|&(t, speed, from)| WindKey { t, speed, from }).collect();
    Storm { wind, ..Storm::default() }
}

/// A steady 20 m/s toward +X.
fn westerly() -> Storm {
    storm(&[(0.0, 20.0, 270.0)])
}

fn in_the_open(storm: &Storm) -> Arc<dyn Wind> {
    shades_weather::wind(storm, &Shelters::default())
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not {expected} ± {within}");
}

#[test]
fn the_weather_and_its_stand_in_conform() {
    conformance::wind(shades_weather::wind).assert_conforms();
    conformance::wind(stand_in::wind).assert_conforms();
}

#[test]
fn a_pinned_storm() {
    let tree = Shelter { x: -8.0, z: -6.0, w: 4.0, d: 4.0, bottom: 2.0, top: 8.0, porosity: 0.4 };
    let wind = in_the_open(&Storm {
        gusts: Some(Gusts { power: [4.0, 10.0], gap: [5.0, 12.0] }),
        turbulence: 0.15,
        shelters: vec![tree],
        ..storm(&[(0.0, 6.0, 315.0), (45.0, 16.0, 300.0), (55.0, 20.0, 200.0), (90.0, 12.0, 190.0)])
    });
    let samples: Vec<_> = (0..5400).map(|tick| wind.sample(MAST, seconds_at(tick))).collect();
    let hash = StateHasher::of(|hasher| samples.iter().for_each(|&sample| hasher.vector(sample)));
    let speeds = || samples.iter().map(|sample| sample.length());
    insta::assert_snapshot!(format!(
        "hash {hash:016x}\nmean {:.2} m/s\npeak {:.2} m/s\n{:?}",
        speeds().sum::<f32>() / 5400.0,
        speeds().fold(0.0, f32::max),
        wind.forecast(),
    ));
}
