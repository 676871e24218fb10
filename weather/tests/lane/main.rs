//! The weather lane, measured from outside.

mod stub;

use std::sync::Arc;

use glam::Vec3;
use shades_contracts::conformance;
use shades_contracts::core::{StateHasher, seconds_at};
use shades_contracts::weather::{Gusts, Shelter, Shelters, Storm, Wind, WindKey};

/// 3 m above the centre of the yard.
const MAST: Vec3 = Vec3::new(0.0, 3.0, 0.0);

/// A storm of (time, speed, bearing) keyframes, and nothing else.
fn storm(keys: &[(f64, f32, f32)]) -> Storm {
    let wind = keys.iter().map(|&(t, speed, from)| WindKey { t, speed, from }).collect();
    Storm { wind, ..Storm::default() }
}

fn in_the_open(storm: &Storm) -> Arc<dyn Wind> {
    shades_weather::wind(storm, &Shelters::default())
}

#[test]
fn the_weather_lane_conforms() {
    conformance::wind(shades_weather::wind).assert_conforms();
}

#[test]
fn a_tree_s_shelter_is_deepest_four_heights_behind_it() {
    let tree = Shelter { x: 0.0, z: 0.0, w: 5.0, d: 5.0, bottom: 2.0, top: 7.0, porosity: 0.4 };
    let wind = in_the_open(&Storm { shelters: vec![tree], ..storm(&[(0.0, 20.0, 270.0)]) });
    let behind =
        |heights: u8| wind.sample(MAST + Vec3::X * (2.5 + 5.0 * f32::from(heights)), 0.0).x;
    assert_eq!((0..12).min_by(|&a, &b| behind(a).total_cmp(&behind(b))), Some(4));
    assert!((0.25..0.5).contains(&(behind(4) / 20.0)));
}

#[test]
fn the_eddies_are_as_fine_after_an_hour_at_80_metres_a_second() {
    let gale = storm(&[(0.0, 80.0, 270.0)]);
    let wind = in_the_open(&Storm { length: 3600.0, turbulence: 0.25, ..gale });
    for t in [0.0, 3599.0] {
        // A millimetre downwind, 12.5 µs later, is the same air.
        let same_air = wind.sample(MAST + Vec3::X * 1e-3, t + 1.25e-5);
        assert!(wind.sample(MAST, t).abs_diff_eq(same_air, 2e-4), "at {t} s");
        assert!(!wind.sample(MAST, t + 1.25e-5).abs_diff_eq(same_air, 2e-4), "at {t} s");
    }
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
