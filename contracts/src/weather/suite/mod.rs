//! The wind contract's suite.

mod blowing;
mod course;
mod places;
mod turbulence;

use std::sync::Arc;

use glam::Vec3;

use crate::core::{
    Check, Lane, REFERENCE_HEIGHT, Rng, Seen, Suite, TICK, ensure, equal, heading, near,
    near_point, seconds_at, within,
};
use crate::game::MakeWind;
use crate::weather::{
    GUST_LEAST_WARNING, GUST_LENGTH, Gap, Gusts, PlacedGust, RateKey, Shelter, Shelters, Storm,
    Wind, WindKey, gust_envelope,
};
pub(crate) use blowing::Blowing;

/// Checks a maker of weather.
pub fn wind(make: MakeWind) -> Suite<MakeWind> {
    let basics: &[Check<MakeWind>] = &[
        ("a sample is pure in place and time", pure),
        ("a batch gives the bits of its single samples", batches),
        ("the wind is finite everywhere, at any time", finite),
        ("the wind at 3 m in the open averages to the prevailing wind", averages),
        ("a warning first shows at least 1.2 s ahead", warned_in_time),
        ("a warning counts down to a gust of its power that rises, holds and fades", gusts_follow),
        ("no gust comes unannounced", no_surprises),
        ("rain and hail are pure in time and never negative", rates),
        ("the forecast's ranges hold the truth", forecast_is_honest),
        ("the forecast does not give away the strongest gust", forecast_is_vague),
    ];
    Suite {
        lane: Lane::Weather,
        contract: "wind",
        make,
        basics,
        in_full: &[course::CHECKS, places::CHECKS, turbulence::CHECKS],
    }
}

/// A storm with some of everything. Its gusts come back to back, and drawn ones meet a placed one.
fn storm() -> Storm {
    let key = |t, speed, from| WindKey { t, speed, from };
    let rate = |t, rate| RateKey { t, rate };
    Storm {
        seed: 5,
        wind: vec![key(0.0, 7.0, 340.0), key(50.0, 21.5, 20.0), key(90.0, 12.0, 110.0)],
        gusts: Some(Gusts { power: [4.0, 11.0], gap: [0.0, 2.0] }),
        placed_gusts: vec![PlacedGust { t: 31.0, power: 14.0 }],
        turbulence: 0.2,
        rain: vec![rate(10.0, 0.0), rate(40.0, 130.0), rate(80.0, 0.0)],
        hail: vec![rate(45.0, 0.0), rate(50.0, 25.0), rate(55.0, 0.0)],
        ..Storm::default()
    }
}

fn shelters() -> Shelters {
    Shelters {
        ground_plane: Vec3::ZERO,
        screens: vec![Shelter {
            x: 0.0,
            z: -6.0,
            w: 9.0,
            d: 2.0,
            bottom: 0.0,
            top: 4.0,
            porosity: 0.3,
        }],
        gaps: vec![Gap {
            x: 7.0,
            z: 0.0,
            width: 3.0,
            length: 6.0,
            height: 3.0,
            bearing: 0.0,
            speed_up: 1.4,
        }],
    }
}

/// 3 m above the centre of the yard.
const MAST: Vec3 = Vec3::new(0.0, REFERENCE_HEIGHT, 0.0);

/// A storm of (time, speed, bearing) keyframes, and nothing else.
fn keyed(keys: &[(f64, f32, f32)]) -> Storm {
    let wind = keys.iter().map(|&(t, speed, from)| WindKey { t, speed, from }).collect();
    Storm { wind, ..Storm::default() }
}

/// A steady 20 m/s toward +X.
fn westerly() -> Storm {
    keyed(&[(0.0, 20.0, 270.0)])
}

fn in_the_open(make: MakeWind, storm: &Storm) -> Arc<dyn Wind> {
    make(storm, &Shelters::default())
}

fn times() -> impl DoubleEndedIterator<Item = f64> {
    (0..=storm().ticks()).map(seconds_at)
}

fn scattered_points() -> Vec<Vec3> {
    let mut rng = Rng::new(1);
    let point = |_| Vec3::new(rng.range(-15.0, 15.0), rng.range(0.0, 6.0), rng.range(-10.0, 10.0));
    (0..75).map(point).collect()
}

fn pure(make: MakeWind) -> Seen {
    let (wind, twin) = (make(&storm(), &shelters()), make(&storm(), &shelters()));
    let asked: Vec<_> = scattered_points().into_iter().zip(times().step_by(71)).collect();
    let forward: Vec<_> = asked.iter().map(|&(pos, t)| wind.sample(pos, t)).collect();
    for (&(pos, t), first) in asked.iter().zip(forward).rev() {
        for again in [wind.sample(pos, t), twin.sample(pos, t)] {
            ensure!(again == first, "at {pos} and {t:.2} s it gave {first}, and later {again}");
        }
    }
    Ok(())
}

fn batches(make: MakeWind) -> Seen {
    let (wind, points) = (make(&storm(), &shelters()), scattered_points());
    let mut batch = vec![Vec3::NAN; points.len()];
    for t in times().step_by(500) {
        wind.sample_many(&points, t, &mut batch);
        for (&pos, &many) in points.iter().zip(&batch) {
            let one = wind.sample(pos, t);
            ensure!(one == many, "at {pos} and {t:.2} s a batch gave {many}, and a sample {one}");
        }
    }
    Ok(())
}

fn finite(make: MakeWind) -> Seen {
    let far = [Vec3::ZERO, Vec3::NEG_Y * 5.0, Vec3::Y * 1e4, Vec3::new(-1e4, 3.0, 1e4)];
    for storm in [storm(), Storm::default(), Storm { length: 1.0, ..storm() }] {
        let wind = make(&storm, &shelters());
        for pos in scattered_points().into_iter().chain(far) {
            for t in [-100.0, 0.0, 0.5, 47.3, 90.0, 3600.0, 1e6] {
                let velocity = wind.sample(pos, t);
                ensure!(velocity.length() < 300.0, "at {pos} and {t} s it gave {velocity}");
            }
        }
    }
    Ok(())
}

fn averages(make: MakeWind) -> Seen {
    let wind = make(&storm(), &Shelters::default());
    let (mut excess, mut whole) = (Vec3::ZERO, 0.0);
    for t in times().step_by(5) {
        let now = wind.prevailing(t);
        let speed = now.speed();
        excess += wind.sample(Vec3::Y * REFERENCE_HEIGHT, t) - heading(now.dir) * speed;
        whole += speed;
    }
    let share = excess.length() / whole;
    ensure!(share < 0.05, "over a storm they differ by {:.0}%", share * 100.0);
    Ok(())
}

/// When each warning first shows, tick by tick.
fn first_warnings(wind: &dyn Wind) -> Result<Vec<f64>, String> {
    let shows = |t| wind.gust_telegraph(t).is_some();
    let is_new = |&t: &f64| shows(t) && (t == 0.0 || !shows(t - f64::from(TICK)));
    let firsts: Vec<_> = times().filter(is_new).collect();
    ensure!(!firsts.is_empty(), "a storm full of gusts gave no warning at all");
    Ok(firsts)
}

fn warned_in_time(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    for t in first_warnings(&*wind)? {
        let eta = wind.gust_telegraph(t).map_or(0.0, |warning| warning.eta);
        ensure!(f64::from(eta) >= GUST_LEAST_WARNING, "the one at {t:.2} s gave {eta:.2} s");
    }
    Ok(())
}

fn gusts_follow(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    for t in times().step_by(7) {
        let Some(warning) = wind.gust_telegraph(t) else { continue };
        for since in [-0.01, 0.4, 0.8, 2.4, 3.0, GUST_LENGTH + 0.01] {
            let added = wind.prevailing(t + f64::from(warning.eta) + since).gust;
            let due = warning.power * gust_envelope(since) as f32;
            ensure!(
                (added - due).abs() < 0.01,
                "{since} s into the gust announced at {t:.2} s it added {added:.2} m/s, not {due:.2}"
            );
        }
    }
    Ok(())
}

fn no_surprises(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    let blows = |t| wind.prevailing(t).gust > 0.0;
    for t in times().filter(|&t| blows(t) && !blows(t - f64::from(TICK))) {
        ensure!(wind.gust_telegraph(t - 0.5).is_some(), "the gust at {t:.2} s had no warning");
    }
    Ok(())
}

fn rates(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    let asked: Vec<_> = times().step_by(50).chain([-10.0, 500.0]).collect();
    let falling = |t| [wind.rain_rate(t), wind.hail_rate(t)];
    let forward: Vec<_> = asked.iter().map(|&t| falling(t)).collect();
    for (&t, first) in asked.iter().zip(forward).rev() {
        let again = falling(t);
        ensure!(first.iter().all(|rate| *rate >= 0.0), "at {t:.2} s they were {first:?} mm/h");
        ensure!(again == first, "at {t:.2} s they were {first:?} mm/h, and later {again:?}");
    }
    Ok(())
}

fn most(value: impl Fn(f64) -> f32) -> f32 {
    times().map(value).fold(f32::NEG_INFINITY, f32::max)
}

fn strongest_gust(wind: &dyn Wind) -> f32 {
    most(|t| wind.prevailing(t).speed())
}

fn forecast_is_honest(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    let forecast = wind.forecast();
    for (what, truth, [least, most]) in [
        ("the lightest mean wind", -most(|t| -wind.prevailing(t).mean), forecast.wind),
        ("the strongest mean wind", most(|t| wind.prevailing(t).mean), forecast.wind),
        ("the strongest gust", strongest_gust(&*wind), forecast.peak_gust),
        ("the heaviest rain", most(|t| wind.rain_rate(t)), forecast.rain),
        ("the heaviest hail", most(|t| wind.hail_rate(t)), forecast.hail),
    ] {
        ensure!((least..=most).contains(&truth), "{what} was {truth}, not {least} to {most}");
    }
    Ok(())
}

fn forecast_is_vague(make: MakeWind) -> Seen {
    let wind = make(&storm(), &shelters());
    let (truth, [least, most]) = (strongest_gust(&*wind), wind.forecast().peak_gust);
    let nearest = (truth - least).abs().min((truth - most).abs());
    ensure!(nearest > 0.25, "it said {least} to {most} m/s of a gust of {truth}");
    Ok(())
}
