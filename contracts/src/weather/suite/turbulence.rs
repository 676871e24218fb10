//! The turbulence, measured as an anemometer would.

use std::f32::consts::TAU;

use glam::Vec2;

use super::*;

pub(super) const CHECKS: &[Check<MakeWind>] = &[
    ("every storm has the turbulence asked for, and less of it upward and across", intensity),
    ("eddies travel with the wind, through gusts and changes", carried),
    ("eddies are 30 to 60 m long, and small ones follow the five-thirds law", sizes),
    ("points across the wind share less, the further apart they are", coherence),
];

const INTENSITY: f32 = 0.25;

fn rough(make: MakeWind, seed: u32, storm: Storm) -> Arc<dyn Wind> {
    in_the_open(make, &Storm { seed, turbulence: INTENSITY, ..storm })
}

/// The departure from the prevailing wind (along, up, across), as a share of its mean.
fn eddy(wind: &dyn Wind, pos: Vec3, t: f64) -> Vec3 {
    let (now, air) = (wind.prevailing(t), wind.sample(pos, t));
    let along = heading(now.dir);
    Vec3::new(air.dot(along) - now.speed(), air.y, air.dot(along.cross(Vec3::Y))) / now.mean
}

/// The eddies at 20 Hz.
fn record(wind: &dyn Wind, pos: Vec3, seconds: u32) -> Vec<Vec3> {
    (0..seconds * 20).map(|step| eddy(wind, pos, f64::from(step) / 20.0)).collect()
}

fn covariance(a: &[Vec3], b: &[Vec3]) -> Vec3 {
    a.iter().zip(b).map(|(a, b)| a * b).sum::<Vec3>() / a.len().min(b.len()) as f32
}

fn correlation(a: &[Vec3], b: &[Vec3]) -> Vec3 {
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).map(f32::sqrt)
}

fn intensity(make: MakeWind) -> Seen {
    let changing =
        [(0.0, 6.0, 315.0), (45.0, 16.0, 300.0), (55.0, 20.0, 200.0), (90.0, 12.0, 190.0)];
    for (storm, pos, tolerance) in [
        (westerly(), MAST, 0.01),
        (keyed(&[(30.0, 6.0, 10.0)]), MAST, 0.01),
        (westerly(), Vec3::new(8.0, 3.0, -6.0), 0.08),
        (keyed(&changing), MAST, 0.1),
    ] {
        for seed in 0..20 {
            let record = record(&*rough(make, seed, storm.clone()), pos, 90);
            let share = covariance(&record, &record).map(f32::sqrt) / INTENSITY;
            near("the share of it along the wind", share.x, 1.0, tolerance)?;
            within("the share upward", share.y, 0.35..0.65)?;
            within("the share across", share.z, 0.65..0.95)?;
        }
    }
    let wind = in_the_open(make, &Storm { turbulence: INTENSITY, ..westerly() });
    let upward = |y| record(&*wind, Vec3::Y * y, 90).iter().map(|it| it.y.abs()).sum::<f32>();
    within("what is left of it near the ground", upward(0.3) / upward(3.0), 0.1..0.9)
}

fn carried(make: MakeWind) -> Seen {
    let keys = [(0.0, 8.0, 315.0), (30.0, 25.0, 250.0), (40.0, 12.0, 160.0), (60.0, 20.0, 200.0)];
    let wind = rough(make, 1, Storm { gusts: storm().gusts, ..keyed(&keys) });
    let start = MAST + Vec3::new(2.0, 0.0, -1.0);
    let [before, downwind, in_place] = [(0.0, 0.0), (0.5, 0.5), (0.5, 0.0)].map(|(wait, drift)| {
        let then = |t: f64| {
            let air = wind.prevailing(t + 0.25);
            eddy(&*wind, start + heading(air.dir) * air.speed() * drift, t + wait)
        };
        (0..600).map(|step| then(f64::from(step) / 10.0)).collect::<Vec<_>>()
    });
    within("the likeness downwind", correlation(&before, &downwind).min_element(), 0.97..)?;
    within("the likeness in place", correlation(&before, &in_place).max_element(), ..0.8)
}

fn sizes(make: MakeWind) -> Seen {
    // At 20 m/s and 20 Hz, a step is a metre.
    for seed in 0..4 {
        let record = record(&*rough(make, seed, Storm { length: 600.0, ..westerly() }), MAST, 600);
        let lagged = (0..1000).map(|lag| correlation(&record, &record[lag..]).x);
        within("the length scale", lagged.take_while(|&alike| alike > 0.0).sum(), 30.0..60.0f32)?;
    }
    let records = [1, 2, 3, 4, 5, 6].map(|seed| record(&*rough(make, seed, westerly()), MAST, 100));
    let circle: Vec<_> = (0..2000).map(|step| Vec2::from_angle(TAU * step as f32 / 2e3)).collect();
    let energy_in_octave = |axis: usize, first: u16| -> f32 {
        let wave = |cycles: u16, record: &[Vec3]| {
            let turn = |step: usize| circle[usize::from(cycles) * step % 2000];
            (0..).zip(record).map(|(step, eddy)| turn(step) * eddy[axis]).sum::<Vec2>()
        };
        (first..2 * first)
            .flat_map(|cycles| records.iter().map(move |it| (cycles, it)))
            .map(|(cycles, it)| wave(cycles, it).length_squared())
            .sum()
    };
    // Waves of 40 to 20 m against 8 to 4 m: the energy in an octave goes as wavenumber^(-2/3).
    [0, 2].into_iter().try_for_each(|axis| {
        let ratio = energy_in_octave(axis, 50) / energy_in_octave(axis, 250);
        near("the energy of long waves over short", ratio, libm::powf(5.0, 2.0 / 3.0), 0.45)
    })
}

fn coherence(make: MakeWind) -> Seen {
    let wind = rough(make, 1, Storm { length: 300.0, ..westerly() });
    let at = |z| record(&*wind, MAST + Vec3::Z * z, 300);
    [(0.3, 0.95..1.0), (5.0, 0.5..0.85), (25.0, -0.5..0.5)].into_iter().try_for_each(|(z, due)| {
        within(&format!("the likeness at {z} m"), correlation(&at(0.0), &at(z)).x, due)
    })
}
