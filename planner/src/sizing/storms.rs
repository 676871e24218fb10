//! Simulated storms, each scaled so that its strongest gust at the sail is the one asked for.

use std::sync::Arc;

use glam::{FloatExt, Vec3};
use rayon::prelude::*;
use shades_contracts::core::{TICK, seconds_at, ticks_in};
use shades_contracts::weather::{
    Forecast, GustWarning, PlacedGust, Prevailing, Shelters, Storm, Wind, WindKey,
};

use super::PlanError;
use super::bench::{Bench, Hung, RUNGS, Rigged};
use super::gauge::{Gauge, surroundings};
use super::trial::{Case, Peak, SECTOR, SECTORS, Trial};

/// How long each storm lasts, s.
pub const STORM_SECONDS: f64 = 10.0;
/// The mean wind as a share of the gust, and when the gust comes on top of it, s.
const MEAN: f32 = 0.7;
const GUST_AT: f64 = 4.0;
/// The turbulence intensity of a suburb at head height.
pub const TURBULENCE: f32 = 0.25;
/// A gust is the mean over this long, as a weather bureau gives it, s. Shorter ones blow harder.
const GUST_SECONDS: f64 = 3.0;

/// The rung at or below `gust`, and how far it is from there to the next.
pub(super) fn rung_below(gust: f32) -> (usize, f32) {
    let rung = RUNGS.partition_point(|&speed| speed <= gust).clamp(1, RUNGS.len() - 1) - 1;
    (rung, f32::inverse_lerp(RUNGS[rung], RUNGS[rung + 1], gust))
}

/// The storms `share` of the way from those of one rung to those of the next.
pub(super) fn between(below: &[Trial], above: &[Trial], share: f32) -> Vec<Trial> {
    let between = |(below, above): (&Trial, &Trial)| Trial {
        peaks: [0, 1, 2, 3].map(|i| below.peaks[i].toward(above.peaks[i], share)),
        ..*above
    };
    below.iter().zip(above).map(between).collect()
}

impl Bench<'_> {
    /// [`Bench::storm`] from each sector.
    pub(super) fn storms(&self, rig: &Rigged, rung: usize) -> Result<Vec<Trial>, PlanError> {
        (0..SECTORS).into_par_iter().map(|sector| self.storm(rig, rung, sector)).collect()
    }

    /// The worst of a storm for each seed.
    pub(super) fn storm(
        &self,
        rig: &Rigged,
        rung: usize,
        sector: usize,
    ) -> Result<Trial, PlanError> {
        let from = sector as f32 * SECTOR;
        let run = || {
            let mut peaks = self.still_air(rig).peaks;
            for seed in (1..=self.conditions.seeds).filter(|_| rung > 0) {
                let wind = self.wind(RUNGS[rung], from, seed);
                for cut in rig.cuts() {
                    let found = self.ride_out(cut.coarse.clone(), &wind)?;
                    peaks = [0, 1, 2, 3].map(|i| peaks[i].max(found[i]));
                }
            }
            Ok(Trial { case: Case::Storm, from: Some(from), peaks, hang: None })
        };
        rig.storms[rung][sector].get_or_init(run).clone()
    }

    fn wind(&self, gust: f32, from: f32, seed: u32) -> Scaled {
        let storm = Storm {
            seed,
            length: STORM_SECONDS,
            wind: vec![WindKey { t: 0.0, speed: MEAN * gust, from: from - self.layout.turn }],
            placed_gusts: vec![PlacedGust { t: GUST_AT, power: (1.0 - MEAN) * gust }],
            turbulence: TURBULENCE,
            ..Storm::default()
        };
        let in_the_open =
            Shelters { ground_plane: self.world.shelters().ground_plane, ..Shelters::default() };
        let wind = (self.lanes.wind)(&storm, &in_the_open);
        let middle = self.layout.middle();
        let speed_at = |tick| wind.sample(middle, seconds_at(tick)).with_y(0.0).length();
        let speeds: Vec<_> = (0..=storm.ticks()).map(speed_at).collect();
        let span = ticks_in(GUST_SECONDS) as usize;
        let sums = speeds.windows(span).map(|speeds| speeds.iter().sum::<f32>());
        Scaled { by: gust * span as f32 / sums.fold(0.0, f32::max), wind }
    }

    fn ride_out(&self, mut hung: Hung, wind: &dyn Wind) -> Result<[Peak; 4], PlanError> {
        let mut world = self.world.clone();
        let mut gauge = Gauge::on(&hung);
        for tick in 0..=ticks_in(STORM_SECONDS) {
            let t = seconds_at(tick);
            world.update(TICK, t, wind);
            let anchors = hung.by_corner([0, 1, 2, 3].map(|mount| world.anchor_now(mount)));
            let around = surroundings(t, wind, &anchors);
            if tick == 0 {
                hung.sail.ease_in(&around);
            } else {
                gauge.step(&mut hung, &around)?;
            }
        }
        self.tracker.count()?;
        Ok(gauge.peaks)
    }
}

/// A wind that blows `by` times as hard.
struct Scaled {
    wind: Arc<dyn Wind>,
    by: f32,
}

impl Wind for Scaled {
    fn sample(&self, pos: Vec3, t: f64) -> Vec3 {
        self.wind.sample(pos, t) * self.by
    }

    fn sample_many(&self, points: &[Vec3], t: f64, out: &mut [Vec3]) {
        self.wind.sample_many(points, t, out);
        out.iter_mut().for_each(|velocity| *velocity *= self.by);
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        let Prevailing { mean, gust, dir } = self.wind.prevailing(t);
        Prevailing { mean: mean * self.by, gust: gust * self.by, dir }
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
