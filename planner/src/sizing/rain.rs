//! A downpour on the real clock, and how to make a sail shed it.

use glam::Vec3;
use rayon::prelude::*;
use shades_contracts::core::ticks_in;
use shades_contracts::sail::{SailSurroundings, WaterBooks};
use shades_contracts::stand_in::SteadyWind;

use super::PlanError;
use super::bench::{Bench, Downpour, Hung, Rigged};
use super::gauge::{Gauge, surroundings};
use super::trial::{Case, Trial};
use crate::survey::Support;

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
/// A pond that is brim full rises and falls a little. One that keeps this share of the rain's last third
/// is still filling.
const FILLING: f64 = 0.02;
/// Less standing water than this is a puddle, in kg for each m² of cloth.
const LEAST_POND: f32 = 2.0;
/// Ways of raising corners are sifted on a clock this many times as fast, before the real one confirms them.
const HASTE: f32 = 10.0;
/// Cloth that lets this share of the rain through keeps too little to hollow it, so it is hurried too.
const OPEN: f32 = 0.9;
/// Corners are raised in steps of this many metres, and by up to this many steps.
const STEP: f32 = 0.25;
const MOST_STEPS: u8 = 12;
/// What may be raised together: a corner, a diagonal or a side.
const GROUPS: [&[usize]; 10] =
    [&[0], &[1], &[2], &[3], &[0, 2], &[1, 3], &[0, 1], &[1, 2], &[2, 3], &[3, 0]];

/// A sail in the rain.
struct Soaking {
    hung: Hung,
    gauge: Gauge,
    /// mm/h.
    rain: f32,
}

impl Soaking {
    /// `hung` after the downdraught, which is run on a clock that is `haste` times the real one.
    fn begin(hung: Hung, rain: f32, haste: f32) -> Result<Self, PlanError> {
        let mut soaking = Self { gauge: Gauge::on(&hung), hung, rain };
        let downdraught = |passed: f32| DOWNDRAUGHT * (4.0 * passed.min(1.0 - passed)).min(1.0);
        soaking.run(DOWNDRAUGHT_SECONDS / f64::from(haste), haste, downdraught)?;
        Ok(soaking)
    }

    /// `downdraught` is given the share of the `seconds` that has passed.
    fn run(
        &mut self,
        seconds: f64,
        rain_clock: f32,
        downdraught: fn(f32) -> f32,
    ) -> Result<(), PlanError> {
        let anchors = self.hung.corners().map(|corner| corner.anchor.pos);
        let ticks = ticks_in(seconds);
        for tick in 1..=ticks {
            let velocity = Vec3::NEG_Y * downdraught(tick as f32 / ticks as f32);
            let sky = SteadyWind { velocity, rain: self.rain, hail: 0.0 };
            let around = SailSurroundings { rain_clock, ..surroundings(0.0, &sky, &anchors) };
            self.gauge.step(&mut self.hung, &around)?;
        }
        Ok(())
    }

    /// Rains on in still air until the next weighing.
    fn go_on(&mut self) -> Result<WaterBooks, PlanError> {
        self.run(WEIGHING, 1.0, |_| 0.0)?;
        Ok(self.hung.sail.water_books())
    }

    fn ponds(&self) -> bool {
        self.hung.sail.pond_mass() >= LEAST_POND * self.hung.sail.area()
    }
}

impl Bench<'_> {
    pub(super) fn downpour(&self, rig: &Rigged) -> Result<Downpour, PlanError> {
        let haste = if rig.cut.fabric.rain_through >= OPEN { HASTE } else { 1.0 };
        rig.downpour.get_or_init(|| self.rain_on(&rig.coarse, haste)).clone()
    }

    /// Its downdraught is run on a clock that is `haste` times the real one.
    fn rain_on(&self, dry: &Hung, haste: f32) -> Result<Downpour, PlanError> {
        let mut soaking = Soaking::begin(dry.clone(), self.conditions.rain, haste)?;
        let gained =
            |from: &WaterBooks, to: &WaterBooks| [to.held - from.held, to.caught - from.caught];
        let most = ((RAIN_SECONDS - DOWNDRAUGHT_SECONDS) / WEIGHING) as usize;
        let mut books = vec![soaking.hung.sail.water_books()];
        let is_filling = loop {
            self.tracker.count()?;
            let now = soaking.go_on()?;
            let [held, caught] = gained(&books[books.len() - 1], &now);
            if held.abs() <= SETTLED * caught {
                break false;
            } else if books.len() == most {
                let [held, caught] = gained(&books[most * 2 / 3], &now);
                break held > FILLING * caught;
            }
            books.push(now);
        };
        let Soaking { hung, gauge, .. } = &soaking;
        let hang = Some(self.hang_of(dry, &hung.nodes()));
        let trial = Trial { case: Case::Ponding, from: None, peaks: gauge.peaks, hang };
        Ok(Downpour { trial, pond: hung.sail.pond_mass(), ponds: soaking.ponds(), is_filling })
    }

    fn drains(&self, hung: Hung) -> Result<bool, PlanError> {
        self.tracker.count()?;
        let mut sifting = Soaking::begin(hung.clone(), self.conditions.rain, HASTE)?;
        sifting.run(WEIGHING, HASTE, |_| 0.0)?;
        Ok(!sifting.ponds() && !self.rain_on(&hung, 1.0)?.ponds)
    }

    /// The least raising of each mount that leaves no pond, m, if there is one. Posts are raised sooner than
    /// fixings on a wall or a tree.
    pub(super) fn raising_to_drain(&self, rig: &Rigged) -> Result<Option<[f32; 4]>, PlanError> {
        let mounts = &self.layout.mounts;
        let effort = |(group, steps): &(&[usize], u8)| {
            let each = |&mount: &usize| if mounts[mount].on == Support::Post { 1 } else { 3 };
            steps * group.iter().map(each).sum::<u8>()
        };
        let mut ways: Vec<_> =
            (1..=MOST_STEPS).flat_map(|steps| GROUPS.map(|group| (group, steps))).collect();
        ways.sort_by_key(effort);

        let attempt = |&(group, steps): &(&[usize], u8)| {
            let raised =
                [0, 1, 2, 3].map(|i| f32::from(steps * u8::from(group.contains(&i))) * STEP);
            // A side that this makes too long is simply no answer.
            let hung = self.raised(rig, raised).ok()?;
            self.drains(hung).map(|drains| drains.then_some(raised)).transpose()
        };
        let mut batches = ways.chunks(GROUPS.len());
        batches.find_map(|batch| batch.par_iter().find_map_first(attempt)).transpose()
    }
}
