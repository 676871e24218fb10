//! Frozen turbulence: a fixed pattern of eddies that the wind carries through the yard.
//!
//! The pattern is a sum of waves with von Kármán's spectrum and random phases. They are dealt among
//! four trains, each summed once into a table, so a sample costs four look-ups. Each train's fronts
//! slant their own way, so two points across the wind share the large eddies but not the small.

use std::array;
use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use shades_contracts::core::{REFERENCE_HEIGHT, Rng};

/// The standard deviations along the wind, upward and across it, as shares of the first.
const SPREAD: Vec3 = Vec3::new(1.0, 0.5, 0.8);
/// The spectra's length scales along the wind, upward and across it, m.
const LENGTH_SCALE: Vec3 = Vec3::new(50.0, 5.0, 15.0);
/// The longest wave, m. Slower changes belong to the storm's keyframes.
const LONGEST_WAVE: f32 = 900.0;
/// The shortest wave, m.
const SHORTEST_WAVE: f32 = 3.0;
/// The width of a band of the spectrum, as a share of its wavenumber.
const BAND_WIDTH: f32 = 0.1;
/// Entries in a train's table.
const ENTRIES: usize = 2048;
/// For each train: the metres between entries, which differ so that the sum does not repeat, and the
/// metres that its fronts lie back for each metre up and across.
const TRAINS: [(f32, Vec2); 4] = [
    (0.71, Vec2::new(0.7, -2.2)),
    (0.79, Vec2::new(-1.9, 0.9)),
    (0.89, Vec2::new(1.5, -0.6)),
    (0.97, Vec2::new(-0.5, 1.7)),
];
/// Less air than this holds too few eddies to measure their intensity by, m.
const LEAST_CALIBRATED_RUN: f64 = 300.0;

/// Along the wind, up, across it, and padding that lets an entry fill one vector register.
type Entry = [f32; 4];
/// A table, with its first two entries repeated at its end.
type Table = [Entry; ENTRIES + 2];

/// The pattern of one storm.
pub(crate) struct Turbulence {
    tables: Vec<Table>,
    offset: Vec3,
    gain: Vec3,
}

impl Turbulence {
    /// The pattern for a seed, scaled so that the `run` metres of air that pass the centre of the yard
    /// in the storm have no mean and exactly the spread asked for.
    pub(crate) fn new(seed: u32, run: f64) -> Self {
        const PROBES: u32 = 2048;
        let mut pattern = Self { tables: tables(seed), offset: Vec3::ZERO, gain: Vec3::ONE };
        let spacing = run.max(LEAST_CALIBRATED_RUN) / f64::from(PROBES);
        let (mut sum, mut squares) = (Vec3::ZERO, Vec3::ZERO);
        for probe in 0..PROBES {
            let eddies = pattern.after(spacing * f64::from(probe), Vec2::X);
            let eddy = eddies.at(Vec3::Y * REFERENCE_HEIGHT);
            sum += eddy;
            squares += eddy * eddy;
        }
        let mean = sum / PROBES as f32;
        pattern.offset = mean;
        pattern.gain = SPREAD / (squares / PROBES as f32 - mean * mean).map(f32::sqrt);
        pattern
    }

    /// The pattern once `run` metres of air have passed, with the wind along `heading`.
    pub(crate) fn after(&self, run: f64, heading: Vec2) -> Eddies<'_> {
        let trains = TRAINS.map(|(spacing, slant)| {
            // The whole entries are kept apart, so that an hour of wind costs no precision.
            let passed = run * (1.0 / f64::from(spacing));
            let whole = passed as i64;
            let level = heading + heading.perp() * slant.y;
            TrainPlace {
                whole: whole as i32,
                part: (passed - whole as f64) as f32,
                entries_per_metre: Vec3::new(level.x, slant.x, level.y) * (1.0 / spacing),
            }
        });
        Eddies { pattern: self, trains }
    }
}

/// Where one train has got to.
struct TrainPlace {
    whole: i32,
    part: f32,
    entries_per_metre: Vec3,
}

/// The pattern at one moment.
pub(crate) struct Eddies<'a> {
    pattern: &'a Turbulence,
    trains: [TrainPlace; 4],
}

impl Eddies<'_> {
    /// The velocity along the wind, upward and across it, in along-wind standard deviations.
    #[inline]
    pub(crate) fn at(&self, pos: Vec3) -> Vec3 {
        let mut sum = [0.0; 4];
        for (train, table) in self.trains.iter().zip(&self.pattern.tables) {
            let (whole, from_middle) = nearest_whole(train.part - train.entries_per_metre.dot(pos));
            let first = train.whole.wrapping_add(whole) as usize % ENTRIES;
            // A quadratic B-spline, whose slope is continuous.
            let (early, late) = (0.5 - from_middle, 0.5 + from_middle);
            let weights = [0.5 * early * early, 0.5 + early * late, 0.5 * late * late];
            for (weight, entry) in weights.into_iter().zip(&table[first..first + 3]) {
                sum = array::from_fn(|axis| sum[axis] + weight * entry[axis]);
            }
        }
        (Vec3::from_slice(&sum) - self.pattern.offset) * self.pattern.gain
    }
}

/// The whole number nearest to `x`, and the rest. On baseline x86 `round` is a call to a function.
fn nearest_whole(x: f32) -> (i32, f32) {
    // Adding this leaves no bits for a fraction, and the whole number in the lowest ones.
    const ROUNDER: f32 = 12_582_912.0;
    let shifted = x + ROUNDER;
    let whole = shifted.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
    (whole, (x - (shifted - ROUNDER)).clamp(-0.5, 0.5))
}

fn tables(seed: u32) -> Vec<Table> {
    let mut rng = Rng::stream(seed, "weather/turbulence");
    let mut tables = vec![[[0.0; 4]; ENTRIES + 2]; TRAINS.len()];
    let circle: Vec<Vec2> =
        (0..ENTRIES).map(|entry| Vec2::from_angle(TAU * entry as f32 / ENTRIES as f32)).collect();

    // One wave stands for each band of the spectrum. Wavenumbers are in cycles a metre.
    let mut band_start = 0.5 / LONGEST_WAVE;
    for train in (0..TRAINS.len()).cycle().skip(rng.below(4) as usize) {
        let width = (band_start * BAND_WIDTH).max(1.0 / LONGEST_WAVE);
        let wavenumber = band_start + width * rng.range(0.3, 0.7);
        if wavenumber > 1.0 / SHORTEST_WAVE {
            break;
        }
        let cycles = (wavenumber * TRAINS[train].0 * ENTRIES as f32).round().max(1.0);
        let amplitude = (spectrum(band_start + width / 2.0) * 2.0 * width).map(f32::sqrt)
            / spline_response(cycles / ENTRIES as f32);
        let [u, v, w] = amplitude.to_array().map(|a| Vec2::from_angle(rng.range(0.0, TAU)) * a);
        let (in_phase, behind) = ([u.x, v.x, w.x, 0.0], [u.y, v.y, w.y, 0.0]);
        for (place, entry) in tables[train].iter_mut().enumerate() {
            let turn = circle[place * cycles as usize % ENTRIES];
            *entry = array::from_fn(|i| entry[i] + in_phase[i] * turn.x + behind[i] * turn.y);
        }
        band_start += width;
    }
    tables
}

/// Von Kármán's spectra of unit variance, along the wind and square to it.
fn spectrum(wavenumber: f32) -> Vec3 {
    let squared = |scale: f32| (scale * wavenumber) * (scale * wavenumber);
    let along = |scale: f32| 4.0 * scale / libm::powf(1.0 + 70.8 * squared(scale), 5.0 / 6.0);
    let square = |scale: f32| {
        4.0 * scale * (1.0 + 755.2 * squared(scale))
            / libm::powf(1.0 + 283.2 * squared(scale), 11.0 / 6.0)
    };
    Vec3::new(along(LENGTH_SCALE.x), square(LENGTH_SCALE.y), square(LENGTH_SCALE.z))
}

/// The share of a wave's amplitude that the B-spline keeps.
fn spline_response(cycles_per_entry: f32) -> f32 {
    let sinc = libm::sinf(PI * cycles_per_entry) / (PI * cycles_per_entry);
    sinc * sinc * sinc
}
