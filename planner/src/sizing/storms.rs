//! The sails in the worst moments of simulated storms, from every side.

use glam::FloatExt;
use rayon::prelude::*;
use shades_contracts::core::{TICK, seconds_at, ticks_in};

use super::PlanError;
use super::bench::{Bench, RUNGS, Rig};
use super::gauge::{Gauge, surroundings};
use super::hung::Hung;
use super::moments::SPAN;
use super::record::Blowing;
use super::trial::{Case, Pulls, SECTOR, SECTORS, Trial};

/// The bearings that are tried in each sector, in sectors from its middle.
const WITHIN_SECTOR: [f32; 2] = [-0.25, 0.25];
/// The directions that storms are tried from.
pub const STORM_DIRECTIONS: usize = SECTORS * WITHIN_SECTOR.len();

/// The rung at or below `gust`, and how far it is from there to the next.
pub(super) fn rung_below(gust: f32) -> (usize, f32) {
    rung_among(&RUNGS, gust)
}

pub(super) fn rung_among(rungs: &[f32], gust: f32) -> (usize, f32) {
    let rung = rungs.partition_point(|&speed| speed <= gust).clamp(1, rungs.len() - 1) - 1;
    (rung, f32::inverse_lerp(rungs[rung], rungs[rung + 1], gust))
}

impl Bench<'_> {
    /// The storms at the design gust from each sector, read between the rungs on either side.
    pub(super) fn storms(&self, rig: &Rig) -> Result<Vec<Trial>, PlanError> {
        let (rung, share) = rung_below(self.gust.speed);
        let between = |sector| {
            let below = self.storm(rig, rung, sector)?;
            let above = self.storm(rig, rung + usize::from(share > 0.0), sector)?;
            Ok(Trial { pulls: below.pulls.toward(&above.pulls, share), ..above })
        };
        (0..SECTORS).into_par_iter().map(between).collect()
    }

    /// The worst of every moment, from one sector.
    pub(super) fn storm(&self, rig: &Rig, rung: usize, sector: usize) -> Result<Trial, PlanError> {
        let from = sector as f32 * SECTOR;
        let run = || {
            let moments = if rung > 0 { self.moments(rung) } else { &[] };
            let in_moment = |moment: &Blowing| {
                let mut pulls = Vec::new();
                for rigged in rig.ends() {
                    let shed = self.shed(rigged, Some(RUNGS[rung]))?;
                    for within in WITHIN_SECTOR {
                        let wind = moment.veered(from + within * SECTOR - self.layout.turn);
                        let own = self.ride_out(rigged.coarse.clone(), &wind)?;
                        pulls.push(own.with(&rigged.coarse, &shed));
                    }
                    self.tracker.count()?;
                }
                Ok(pulls)
            };
            let all = moments.par_iter().map(in_moment).collect::<Result<Vec<_>, PlanError>>()?;
            let pulls = all.iter().flatten().fold(self.still_air(&rig.cuts[0]).pulls, Pulls::max);
            Ok(Trial { case: Case::Storm, from: Some(from), pulls, hang: None })
        };
        // A thread that waits in `run` takes on other work, so no two tasks may ask for one sector at once.
        rig.storms[rung][sector].get_or_init(run).clone()
    }

    fn ride_out(&self, mut hung: Hung, wind: &Blowing) -> Result<Pulls, PlanError> {
        let (mut world, mut gauge) = (self.world.clone(), Gauge::on(&hung));
        let still = gauge.pulls.clone();
        let [first, full, last] = SPAN.map(ticks_in);
        for tick in first + 1..=last {
            let (t, share) =
                (seconds_at(tick), (tick as f32).smoothstep(first as f32, full as f32));
            world.update(TICK, t, wind);
            let rest = |mount: usize| self.layout.mounts[mount].pos;
            let anchors = hung.anchors(|mount| rest(mount).lerp(world.anchor_now(mount), share));
            gauge.step(&mut hung, &surroundings(t, &wind.eased(share), &anchors))?;
            // What the easing itself did is no part of the storm.
            if tick == full {
                gauge.pulls.clone_from(&still);
            }
        }
        Ok(gauge.pulls)
    }
}
