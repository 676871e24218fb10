//! Keyframes, gusts and the forecast.

use glam::Vec3;
use shades_contracts::core::{bearing_from_dir, seconds_at};
use shades_contracts::weather::{Forecast, Gusts, PlacedGust, RateKey, Storm};

use crate::{MAST, assert_near, in_the_open, storm, westerly};

/// Each gust's (start of rise, power), read from its warning.
fn gusts_of(storm: &Storm) -> Vec<(f64, f32)> {
    let wind = in_the_open(storm);
    let mut gusts: Vec<_> = (0..storm.ticks())
        .map(seconds_at)
        .filter_map(|t| wind.gust_telegraph(t).map(|gust| (t + f64::from(gust.eta), gust.power)))
        .map(|(t, power)| ((t * 1e3).round() / 1e3, power))
        .collect();
    gusts.dedup_by(|a, b| a.0 - b.0 < 0.01);
    gusts
}

fn gusty(gap: [f32; 2], length: f64) -> Storm {
    Storm { gusts: Some(Gusts { power: [4.0, 10.0], gap }), length, ..westerly() }
}

#[test]
fn an_empty_storm_is_still_and_dry() {
    let wind = in_the_open(&Storm { turbulence: 0.3, ..Storm::default() });
    assert_eq!((wind.sample(MAST, 5.0), wind.rain_rate(5.0)), (Vec3::ZERO, 0.0));
    assert_eq!(wind.forecast(), Forecast::default());
}

#[test]
fn keyframes_are_joined_by_straight_lines_and_held_beyond_the_ends() {
    let rates = |keys: &[(f64, f32)]| keys.iter().map(|&(t, rate)| RateKey { t, rate }).collect();
    let wind = in_the_open(&Storm {
        rain: rates(&[(10.0, 20.0), (30.0, 120.0)]),
        hail: rates(&[(20.0, 0.0), (20.0, 40.0)]),
        ..storm(&[(10.0, 6.0, 0.0), (30.0, 16.0, 0.0)])
    });
    for (t, speed, rain, hail) in
        [(0.0, 6.0, 20.0, 0.0), (15.0, 8.5, 45.0, 0.0), (99.0, 16.0, 120.0, 40.0)]
    {
        assert!(wind.sample(MAST, t).abs_diff_eq(Vec3::Z * speed, 1e-5), "a northerly at {t} s");
        assert_eq!((wind.rain_rate(t), wind.hail_rate(t)), (rain, hail));
    }
}

#[test]
fn a_bearing_turns_the_short_way_round() {
    for (from, to, half_way) in [(350.0, 30.0, 10.0), (30.0, 350.0, 10.0), (-60.0, 560.0, 250.0)] {
        let wind = in_the_open(&storm(&[(0.0, 9.0, from), (10.0, 9.0, to)]));
        assert_near(bearing_from_dir(wind.prevailing(5.0).dir), half_way, 1e-3);
    }
}

#[test]
fn drawn_gusts_keep_to_their_ranges_and_differ_by_seed() {
    let gusts = gusts_of(&gusty([5.0, 12.0], 900.0));
    // The mean cycle is 5 s of warning and gust, and 8.5 s of gap.
    assert_near(gusts.len() as f32, 900.0 / 13.5, 4.0);
    for pair in gusts.windows(2) {
        assert!((5.0..=12.0).contains(&(pair[1].0 - pair[0].0 - 5.0)), "{pair:?}");
        assert!((4.0..=10.0).contains(&pair[0].1));
    }
    assert_ne!(gusts_of(&Storm { seed: 2, ..gusty([5.0, 12.0], 90.0) })[0], gusts[0]);
}

#[test]
fn with_no_gap_an_hour_holds_a_gust_every_five_seconds() {
    let gusts = gusts_of(&gusty([0.0, 0.0], 3600.0));
    assert_eq!((gusts.len(), gusts[0].0, gusts[719].0), (720, 1.5, 3596.5));
}

#[test]
fn a_placed_gust_displaces_only_the_drawn_ones_that_it_would_overlap() {
    let mut storm = gusty([0.0, 0.0], 30.0);
    let drawn = gusts_of(&storm);
    storm.placed_gusts.push(PlacedGust { t: 14.0, power: 25.0 });
    assert_eq!(gusts_of(&storm), [drawn[0], drawn[1], (14.0, 25.0), drawn[4], drawn[5]]);
    assert_near(in_the_open(&storm).sample(MAST, 15.0).x, 45.0, 1e-4);
}

#[test]
fn placed_gusts_that_are_too_close_wait_their_turn() {
    let placed_gusts = [11.0, 10.0].map(|t| PlacedGust { t, power: t as f32 }).into();
    assert_eq!(gusts_of(&Storm { placed_gusts, ..westerly() }), [(10.0, 10.0), (15.0, 11.0)]);
}

#[test]
fn the_forecast_tells_of_a_change_and_ignores_what_comes_after_the_end() {
    let forecast = |keys| in_the_open(&storm(keys)).forecast();
    let changing = forecast(&[(0.0, 6.2, 315.0), (90.0, 17.5, 190.0), (200.0, 70.0, 100.0)]);
    assert_eq!((changing.from, changing.change_to), (315.0, Some(190.0)));
    assert_eq!((changing.wind, changing.peak_gust), ([6.0, 18.0], [15.0, 20.0]));
    assert_eq!(forecast(&[(0.0, 6.0, 350.0), (90.0, 6.0, 10.0)]).change_to, None);
}
