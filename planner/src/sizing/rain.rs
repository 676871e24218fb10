//! A downpour, in time-lapse.

use glam::Vec3;
use shades_contracts::core::ticks_in;
use shades_contracts::sail::{SailSurroundings, WaterBooks};
use shades_contracts::stand_in::SteadyWind;

use super::PlanError;
use super::bench::{Bench, Downpour, Rigged};
use super::gauge::{Gauge, surroundings};
use super::hung::Hung;
use super::layout::Layout;
use super::trial::{Case, Trial};

/// How long it rains, s.
pub const RAIN_SECONDS: f64 = 1200.0;
/// A sail that sheds rain in still air can keep a pond once wind has pressed a hollow in it. So the rain
/// opens with a downdraught of this many m/s, which comes and goes over this many seconds.
pub const DOWNDRAUGHT: f32 = 8.0;
const DOWNDRAUGHT_SECONDS: f64 = 120.0;
/// After that the water is weighed this often, s. It has settled once it changes by less than this share of
/// what falls.
const WEIGHING: f64 = 15.0;
const SETTLED: f64 = 0.002;
/// A puddle comes and goes, so it has also settled once it gains no more than that over this many weighings.
const PUDDLE_WEIGHINGS: usize = 4;
/// A pond that is brim full rises and falls a little. One that keeps this share of the rain's last third
/// is still filling.
const FILLING: f64 = 0.02;
/// Less standing water than this is a puddle, in kg for each m² of cloth.
const LEAST_POND: f32 = 2.0;
/// Water falls and runs this many times as fast as the cloth moves. A pond grows far too slowly for that to matter.
const CLOCK: f32 = 10.0;
/// A layout that is offered must shed this many times the rain, so that it still drains on other posts.
const TO_SPARE: f32 = 4.0;
/// Cloth that lets this share of the rain through keeps too little to hollow it.
const OPEN: f32 = 0.9;

/// A sail in the rain.
struct Soaking {
    hung: Hung,
    gauge: Gauge,
    anchors: Vec<Vec3>,
    /// mm/h.
    rain: f32,
}

impl Soaking {
    /// `hung` after the downdraught.
    fn begin(layout: &Layout, hung: Hung, rain: f32) -> Result<Self, PlanError> {
        let anchors = hung.anchors(|mount| layout.mounts[mount].pos);
        let mut soaking = Self { gauge: Gauge::on(&hung), anchors, hung, rain };
        let downdraught = |passed: f32| DOWNDRAUGHT * (4.0 * passed.min(1.0 - passed)).min(1.0);
        if rain > 0.0 {
            soaking.run(DOWNDRAUGHT_SECONDS, downdraught)?;
        }
        Ok(soaking)
    }

    /// For these `seconds` of rain. `downdraught` is given the share of them that has passed.
    fn run(&mut self, seconds: f64, downdraught: fn(f32) -> f32) -> Result<(), PlanError> {
        let ticks = ticks_in(seconds / f64::from(CLOCK));
        for tick in 1..=ticks {
            let velocity = Vec3::NEG_Y * downdraught(tick as f32 / ticks as f32);
            let sky = SteadyWind { velocity, rain: self.rain, hail: 0.0 };
            let around =
                SailSurroundings { rain_clock: CLOCK, ..surroundings(0.0, &sky, &self.anchors) };
            self.gauge.step(&mut self.hung, &around)?;
        }
        Ok(())
    }

    fn ponds(&self) -> bool {
        let sails = &self.hung.sail;
        sails.pond_mass() >= LEAST_POND * sails.area() / sails.meshes().len() as f32
    }
}

impl Bench<'_> {
    pub(super) fn downpour<'r>(&self, rigged: &'r Rigged) -> Result<&'r Downpour, PlanError> {
        let run = || {
            let (soaking, is_filling) =
                self.rain_on(self.layout, rigged.coarse.clone(), self.conditions.rain, |_| false)?;
            let (ponds, Soaking { hung, gauge, .. }) = (soaking.ponds(), soaking);
            let hang = Some(self.hang_of(rigged, &hung, &hung.nodes()));
            let trial = Trial { case: Case::Ponding, from: None, pulls: gauge.pulls, hang };
            Ok(Downpour { trial, pond: hung.sail.pond_mass(), ponds, is_filling })
        };
        rigged.downpour.get_or_init(run).as_ref().map_err(Clone::clone)
    }

    pub(super) fn lets_rain_through(&self) -> bool {
        self.layout.sails.iter().all(|sail| sail.cuts[0].fabric.rain_through >= OPEN)
    }

    /// `dry` once the rain is over or it `has_failed`, and whether it was still filling.
    fn rain_on(
        &self,
        layout: &Layout,
        dry: Hung,
        rain: f32,
        has_failed: fn(&Soaking) -> bool,
    ) -> Result<(Soaking, bool), PlanError> {
        let mut soaking = Soaking::begin(layout, dry, rain)?;
        if rain == 0.0 {
            return Ok((soaking, false));
        }
        let gained =
            |from: &WaterBooks, to: &WaterBooks| [to.held - from.held, to.caught - from.caught];
        let most = ((RAIN_SECONDS - DOWNDRAUGHT_SECONDS) / WEIGHING) as usize;
        let mut books = vec![soaking.hung.sail.water_books()];
        loop {
            self.tracker.count()?;
            soaking.run(WEIGHING, |_| 0.0)?;
            let now = soaking.hung.sail.water_books();
            let [held, caught] = gained(&books[books.len() - 1], &now);
            let lately = books.iter().nth_back(PUDDLE_WEIGHINGS - 1).map(|it| gained(it, &now));
            let is_shed = lately.is_some_and(|[held, caught]| held <= SETTLED * caught);
            if held.abs() <= SETTLED * caught || is_shed && !soaking.ponds() || has_failed(&soaking)
            {
                return Ok((soaking, false));
            } else if books.len() == most {
                let [held, caught] = gained(&books[most * 2 / 3], &now);
                return Ok((soaking, held > FILLING * caught));
            }
            books.push(now);
        }
    }

    /// Whether `hung`, which is of `layout`, sheds the rain with some to spare.
    pub(super) fn drains(&self, layout: &Layout, hung: Hung) -> Result<bool, PlanError> {
        Ok(!self.rain_on(layout, hung, TO_SPARE * self.conditions.rain, Soaking::ponds)?.0.ponds())
    }
}
