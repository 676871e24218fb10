//! The steady cases: the code's wind, and hail.

use glam::Vec3;
use rayon::prelude::*;
use shades_contracts::sail::{StaticLoad, StaticShape};
use shades_contracts::stand_in::SteadyWind;

use super::PlanError;
use super::bench::{Bench, Rig, Rigged};
use super::blockage::blockage;
use super::hung::Hung;
use super::trial::{Case, Pulls, SECTOR, SECTORS, Trial, dynamic_pressure};

/// The bulk density of a layer of hail, kg/m³.
pub const HAIL_DENSITY: f32 = 500.0;
/// The bearings that are tried in each sector, in sectors from its middle.
const WITHIN_SECTOR: [f32; 3] = [0.0, -1.0 / 3.0, 1.0 / 3.0];
/// The directions that the code's wind is tried from.
pub const CODE_DIRECTIONS: usize = SECTORS * WITHIN_SECTOR.len();

impl Bench<'_> {
    /// With each mount at rest, unless `load` says how far it has swayed.
    pub(super) fn solve(
        &self,
        hung: &Hung,
        load: StaticLoad<'_>,
    ) -> Result<StaticShape, PlanError> {
        self.tracker.count()?;
        let under = |load: StaticLoad<'_>| {
            let at = |mount: usize| {
                self.layout.mounts[mount].pos + load.sway.get(mount).unwrap_or(&Vec3::ZERO)
            };
            hung.sail.static_shape(StaticLoad { sway: &hung.sway(at), ..load })
        };
        // A load on half the cloth can spin it for ever, as can the slack from a tree that leans in. That half's
        // pressure on all of it errs safe.
        let evenly = StaticLoad { pressure: 2.0 * load.pressure, crowded_toward: None, ..load };
        let mut shape = under(load);
        if load.crowded_toward.is_some() {
            shape = shape.or_else(|_| under(evenly));
        }
        if !load.sway.is_empty() {
            shape = shape.or_else(|_| under(StaticLoad { sway: &[], ..evenly }));
        }
        Ok(shape?)
    }

    /// A `wind` is its gust and the bearing that it comes from.
    fn steady(
        &self,
        rigged: &Rigged,
        case: Case,
        wind: Option<(f32, f32)>,
        load: StaticLoad<'_>,
    ) -> Result<Trial, PlanError> {
        let (gust, from) = wind.unzip();
        if load.pressure == 0.0 && load.layer == 0.0 {
            return Ok(Trial { case, from, ..self.still_air(rigged) });
        }
        let StaticShape { corner_forces, nodes, .. } = self.solve(&rigged.fine, load)?;
        let hang = Some(self.hang_of(rigged, &rigged.fine, &nodes));
        let pulls =
            Pulls::of(&rigged.fine, &corner_forces).with(&rigged.fine, &self.shed(rigged, gust)?);
        Ok(Trial { case, from, pulls, hang })
    }

    pub(super) fn still_air(&self, rigged: &Rigged) -> Trial {
        let hung = &rigged.fine;
        let forces: Vec<_> = hung.sail.corners().iter().map(|corner| corner.force).collect();
        let hang = Some(self.hang_of(rigged, hung, &hung.nodes()));
        Trial { case: Case::StillAir, from: None, pulls: Pulls::of(hung, &forces), hang }
    }

    /// Stones can bridge any weave, so the whole layer stays, whatever the cloth lets through in a storm.
    pub(super) fn hail_load(&self) -> StaticLoad<'static> {
        StaticLoad { layer: self.conditions.hail * HAIL_DENSITY, ..StaticLoad::default() }
    }

    pub(super) fn hail(&self, rigged: &Rigged) -> Result<Trial, PlanError> {
        self.steady(rigged, Case::Hail, None, self.hail_load())
    }

    /// The code's wind from every direction.
    pub(super) fn code_winds(&self, rig: &Rig, gust: f32) -> Result<Vec<Trial>, PlanError> {
        let sectors = (0..SECTORS).into_par_iter().map(|sector| self.code_wind(rig, gust, sector));
        Ok(sectors.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The code's wind from one sector, up and down. The code puts its force a quarter of the way in from
    /// the windward edge, so it is laid on the windward half. A corner in the lee fares worse when it is
    /// spread evenly, so that is tried too.
    pub(super) fn code_wind(
        &self,
        rig: &Rig,
        gust: f32,
        sector: usize,
    ) -> Result<Vec<Trial>, PlanError> {
        let mut trials = Vec::new();
        for within in WITHIN_SECTOR {
            let from = ((sector as f32 + within) * SECTOR).rem_euclid(360.0);
            let upwind = self.layout.toward(from);
            let wind = SteadyWind::of(-upwind * gust);
            let mounts = self.layout.mounts.iter().enumerate();
            let sway: Vec<_> =
                mounts.map(|(place, it)| self.world.sway(place, 0.0, &wind) - it.pos).collect();
            // A tree that leans toward the sail eases it, but the gust may not have reached the tree.
            let sways: &[&[_]] =
                if sway.iter().all(|it| *it == Vec3::ZERO) { &[&[]] } else { &[&sway, &[]] };
            let up = self.canopy.up_with(blockage(self.layout, from));
            let spreads: &[_] = if within == 0.0 { &[Some(upwind), None] } else { &[Some(upwind)] };
            let ways = spreads.iter().flat_map(|&spread| sways.iter().map(move |it| (spread, *it)));
            for (case, coefficient) in [(Case::Uplift, up), (Case::Downforce, -self.canopy.down)] {
                let pressure = coefficient * dynamic_pressure(gust);
                for (crowded_toward, sway) in ways.clone() {
                    let load =
                        StaticLoad { pressure, crowded_toward, sway, ..StaticLoad::default() };
                    for rigged in rig.ends() {
                        trials.push(self.steady(rigged, case, Some((gust, from)), load)?);
                    }
                }
            }
        }
        Ok(trials)
    }
}
