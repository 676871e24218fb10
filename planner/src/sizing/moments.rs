//! The few moments of long storms that load a sail most.
//!
//! A wing pulls hardest when a strong gust also rises or dives, and a tree when gusts come in step with its
//! sway. Neither is likely to be the strongest gust, and ten seconds of wind hold one only by luck.

use std::sync::OnceLock;

use glam::{Vec3, Vec3Swizzles};
use rayon::prelude::*;
use shades_contracts::core::{TICK, seconds_at, ticks_in};
use shades_contracts::game::Lanes;

use super::bench::{Bench, RUNGS};
use super::layout::{Layout, ground_at};
use super::record::{Blowing, Record, STORM_SECONDS, means};
use super::storms::STORM_DIRECTIONS;

/// When a moment comes in its wind, s. The trees feel all that goes before, so that they are swaying by then.
const MOMENT: f64 = 20.0;
/// When that wind begins to reach the sail, is at its full strength, and ends, s. Cloth forgets quickly: a run
/// that is four times as long adds under 0.5% to the loads on average. Cloth that flogs is chaotic, and goes either way.
pub(super) const SPAN: [f64; 3] = [MOMENT - 0.7, MOMENT - 0.5, MOMENT + 0.3];
/// A sail answers to the mean of this much wind, s.
const ANSWER: f64 = 0.2;
/// Peaks that are nearer than this are of one moment, s.
const APART: f64 = 1.5;
/// Moments are chosen in turn for sails that meet level wind at these angles, rad: flat, steep, and flat again.
const INCIDENCES: [f32; 3] = [0.1, 0.5, 0.1];
/// A tree's lean is read once in this many ticks.
const LEAN_READING: usize = 6;

/// The storms of one plan.
pub(super) struct Storms {
    records: Vec<Record>,
    /// Which of them lift the cloth most, and when, s. There are as many of these as of records.
    lifts: Vec<(usize, f64)>,
    moments: [OnceLock<Vec<Blowing>>; RUNGS.len()],
}

impl Storms {
    pub(super) fn over(layout: &Layout, seeds: u32, lanes: Lanes) -> Self {
        let middle = layout.middle();
        let height = middle.y - ground_at(&layout.scenario.site, middle.xz());
        let reach = layout.mounts.iter().map(|it| it.pos.distance(middle)).sum::<f32>()
            / layout.mounts.len() as f32;
        let records: Vec<_> = (1..=seeds)
            .into_par_iter()
            .map(|seed| Record::new(seed, Vec3::Y * height, lanes))
            .collect();
        let winds: Vec<_> = records.par_iter().map(|it| it.over_sail(reach)).collect();

        let mut lifts = Vec::<(usize, f64)>::new();
        for incidence in INCIDENCES.into_iter().cycle().take(records.len()) {
            let lift = |wind: &Vec3| wind.length() * (incidence * wind.length() + wind.y.abs());
            let most_in = |(storm, winds): (usize, &Vec<Vec3>)| {
                let all: Vec<_> = winds.iter().map(lift).collect();
                let is_new =
                    |t: f64| lifts.iter().all(|it| it.0 != storm || (it.1 - t).abs() > APART);
                let new = means(&all, ANSWER).filter(|it| is_new(it.0));
                most(new.map(|(t, lift)| ((storm, t), lift)))
            };
            lifts.extend(most(winds.iter().enumerate().filter_map(most_in)).map(|it| it.0));
        }
        Self { records, lifts, moments: Default::default() }
    }
}

fn most<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1))
}

impl Bench<'_> {
    /// The winds to run at a rung. Each is there rising and diving, since an eddy is as likely to do either.
    pub(super) fn moments(&self, rung: usize) -> &[Blowing] {
        let Storms { records, lifts, moments } = &self.storms;
        moments[rung].get_or_init(|| {
            let lifts = lifts.iter().map(|&(storm, at)| {
                let mut wind = records[storm].blowing(RUNGS[rung], self.layout.middle());
                wind.start = at - MOMENT * wind.pace;
                wind
            });
            // A swing counts only as far as it is away from the sail, so it is tried at twice as many bearings.
            let half_a_step = 180.0 / STORM_DIRECTIONS as f32;
            let swings = (0..self.layout.mounts.len()).filter_map(|mount| {
                most(records.iter().filter_map(|it| self.furthest_swing(it, mount, RUNGS[rung])))
            });
            let swings = swings.flat_map(|(wind, _)| [wind.overturned().veered(half_a_step), wind]);
            lifts.flat_map(|wind| [wind.overturned(), wind]).chain(swings).collect()
        })
    }

    /// The moment of `record` at which a `mount` on a tree is swung furthest, and how far, m. The eddies are
    /// centred on that tree, so it is the same from any side.
    fn furthest_swing(&self, record: &Record, mount: usize, gust: f32) -> Option<(Blowing, f32)> {
        let rest = &self.layout.mounts[mount];
        let tree = self.layout.tree_of(rest).filter(|it| it.lean > 0.0)?;
        let mut wind = record.blowing(gust, Vec3::new(tree.x, self.layout.middle().y, tree.z));
        // A light wind takes long to pass, so only the minutes round its gust are searched.
        let searched = STORM_SECONDS * wind.pace.min(1.0);
        wind.start = (record.strongest.0 - searched / 2.0).clamp(0.0, STORM_SECONDS - searched);
        let mut world = self.world.clone();
        let ticks = (0..ticks_in(searched / wind.pace)).step_by(LEAN_READING);
        let (t, swing) = most(ticks.map(seconds_at).map(|t| {
            world.update(TICK, t, &wind);
            (t, world.anchor_now(mount).distance(rest.pos))
        }))?;
        wind.start += (t - MOMENT) * wind.pace;
        Some((wind, swing))
    }
}
