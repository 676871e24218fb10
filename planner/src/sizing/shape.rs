//! How the cloth hangs, and which corners to move so that it drains and people can walk under it.

use glam::Vec3Swizzles;
use rayon::prelude::*;
use serde::Serialize;

use super::PlanError;
use super::bench::{Bench, Rig, Rigged};
use super::canopy::Canopy;
use super::hung::{Hung, RIGID};
use super::layout::Layout;
use super::rebuild::Advised;
use super::trial::{Case, Hang, Trial};
use crate::survey::Support;

/// People need this much room to walk under the cloth, m.
pub const WALKING_ROOM: f32 = 2.1;
/// No eye is lowered past this, m.
pub(crate) const LOWEST_EYE: f32 = 2.25;
/// A corner is raised for headroom in steps of this many metres, and this many times at most.
const STEP: f32 = 0.05;
const MOST_RAISINGS: u8 = 40;
/// Corners are moved for drainage in steps of this many metres, and by up to this many steps.
const DRAINING_STEP: f32 = 0.25;
const MOST_STEPS: i8 = 12;
/// One in five ponds that settle above this many kg go on filling on slightly softer or stiffer fixings.
const HEAVY_POND: f32 = 100.0;
/// Cloth with less fall than this is not worth trying in the rain.
const HOPELESS_FALL: f32 = 0.12;
/// Moving a fixing on a wall or a tree by a metre counts as much as this many metres of post.
const RESITING: f32 = 3.0;

/// Sag, headroom and ponding.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    /// In still air.
    pub still_air: Hang,
    /// With the code's wind pressing down: the worst of each figure.
    pub downforce: Hang,
    /// Under the hail.
    pub hail: Hang,
    /// At the end of the rain.
    pub ponding: Hang,
    /// The most that an edge stretches in any steady case, as a share.
    pub stretch: f32,
    /// The steepest fall from one fixing to another, as a share of the distance.
    pub fall: f32,
    /// What stands on the cloth at the end of the rain, kg.
    pub pond: f32,
    /// Whether that is a pond.
    pub ponds: bool,
    /// Whether it was still growing.
    pub is_filling: bool,
    /// Whether it was, or is heavy enough to. Longer rain could then pull harder still, so no part is advised or
    /// passed.
    pub may_run_away: bool,
    /// Whether it is at its deepest with the fixings on walls and trees giving, since their stiffness is not known.
    pub is_on_soft_fixings: bool,
    /// How far to raise each corner so that it does not pond, m, if it does and that can mend it. One that is
    /// to be lowered has a negative figure.
    pub raise_to_drain: Option<Vec<f32>>,
    /// How far to raise each so that people can walk under all of it, m, if they cannot.
    pub raise_for_headroom: Option<Vec<f32>>,
}

impl Bench<'_> {
    /// Of the rig that is `advised`, and of the one that stands now, whose cases are `own`. Soft posts sag the most.
    pub(super) fn shape(&self, advised: &Advised, own: &[Trial]) -> Result<Shape, PlanError> {
        let (rigs, trials) = (
            || advised.rigs.iter().chain(advised.softened.iter().flatten()),
            || own.iter().chain(&advised.trials),
        );
        let worst = |counts: &dyn Fn(Case) -> bool| {
            let hangs = trials().filter(|trial| counts(trial.case)).filter_map(|trial| trial.hang);
            hangs.reduce(Hang::worse).expect("every case was tried")
        };
        let [still_air, downforce, hail, ponding] =
            [Case::StillAir, Case::Downforce, Case::Hail, Case::Ponding]
                .map(|it| worst(&|case| case == it));

        let all = || rigs().flat_map(|rig| rig.cuts.iter().map(move |rigged| (rig, rigged)));
        let mut rains: Vec<_> =
            all().map(|it| Ok((it, self.downpour(it.1)?))).collect::<Result<_, PlanError>>()?;
        rains.sort_by(|a, b| b.1.pond.total_cmp(&a.1.pond));
        let (rain, wettest_first) = (rains[0].1, Vec::from_iter(rains.iter().map(|it| it.0)));
        let room_under = |rigged| self.still_air(rigged).hang.map_or(0.0, |hang| hang.headroom);
        let lowest = all().min_by(|a, b| room_under(a.1).total_cmp(&room_under(b.1)));
        let lowest = lowest.filter(|_| still_air.headroom < WALKING_ROOM);
        Ok(Shape {
            still_air,
            downforce,
            hail,
            ponding,
            stretch: worst(&|_| true).stretch,
            fall: self.layout.fall(),
            pond: rain.pond,
            ponds: rain.ponds,
            is_filling: advised.is_filling(),
            may_run_away: advised.is_filling() || rain.ponds && rain.pond > HEAVY_POND,
            is_on_soft_fixings: rain.ponds
                && advised.softened[1]
                    .as_ref()
                    .is_some_and(|rig| std::ptr::eq(rig, wettest_first[0].0)),
            raise_to_drain: if rain.ponds { self.moves_to_drain(&wettest_first)? } else { None },
            raise_for_headroom: lowest
                .and_then(|(rig, rigged)| self.raising_for_headroom(rig, rigged)),
        })
    }

    /// One cut of `rig`, hung anew in a `layout` whose fixings have been moved.
    fn rehung(&self, layout: &Layout, rig: &Rig, rigged: &Rigged) -> Option<Hung> {
        let mut stiffness = rig.stiffness.clone();
        for ((own, was), now) in stiffness.iter_mut().zip(&self.layout.mounts).zip(&layout.mounts) {
            // A post gives as the cube of its height.
            if was.on == Support::Post && was.stiffness.is_none() && *own < RIGID {
                *own = (*own * libm::powf(was.height / now.height, 3.0)).min(RIGID);
            }
        }
        layout
            .hang(&self.mixes[rigged.mix], &stiffness, self.coarse_mesh(), &*self.world, self.lanes)
            .ok()
    }

    /// Raises whichever corner is nearest the lowest of the cloth, until none of it is too low.
    fn raising_for_headroom(&self, rig: &Rig, rigged: &Rigged) -> Option<Vec<f32>> {
        let mounts = &self.layout.mounts;
        let mut raised = vec![0.0; mounts.len()];
        for raisings in 0..MOST_RAISINGS {
            let nodes =
                self.rehung(&self.layout.raised(&raised)?, rig, rigged)?.nodes().into_iter();
            let lowest = nodes.min_by(|&a, &b| self.headroom(a).total_cmp(&self.headroom(b)))?;
            let lacking = WALKING_ROOM - self.headroom(lowest);
            if lacking <= 0.0 && raisings > 0 {
                return Some(raised);
            }
            let distance = |&i: &usize| mounts[i].pos.xz().distance(lowest.xz());
            let nearest = (0..mounts.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            raised[nearest] += (lacking / STEP).ceil().max(1.0) * STEP;
        }
        None
    }

    /// How far to move each mount up so that no pond is left in any of these `cuts`, m. Of the ways that drain it is
    /// the one that promises the lightest posts, so lowering comes before raising, and a twist before a slope.
    fn moves_to_drain(&self, cuts: &[(&Rig, &Rigged)]) -> Result<Option<Vec<f32>>, PlanError> {
        let mounts = &self.layout.mounts;
        let mut ways = Vec::new();
        for group in self.layout.groups() {
            for steps in -MOST_STEPS..=MOST_STEPS {
                let by = |place| {
                    if group.contains(&place) { f32::from(steps) * DRAINING_STEP } else { 0.0 }
                };
                let moves: Vec<_> = (0..mounts.len()).map(by).collect();
                let is_too_low = |(place, by): (usize, &f32)| {
                    *by < 0.0 && mounts[place].height + by < LOWEST_EYE
                };
                if steps != 0 && !moves.iter().enumerate().any(is_too_low) {
                    let moved = self.layout.raised(&moves).filter(|it| it.fall() >= HOPELESS_FALL);
                    ways.extend(moved.map(|moved| (effort(&moved, &moves), moves, moved)));
                }
            }
        }
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));

        let attempt = |(_, moves, moved): &(f32, Vec<f32>, Layout)| {
            // A side that is now too long is simply no answer.
            let cuts = cuts.iter().map(|(rig, rigged)| self.rehung(moved, rig, rigged));
            let mut drains = cuts.map(|it| it.map_or(Ok(false), |hung| self.drains(moved, hung)));
            let drains = drains.find(|it| *it != Ok(true)).unwrap_or(Ok(true));
            drains.map(|drains| drains.then(|| moves.clone())).transpose()
        };
        let mut batches = ways.chunks(rayon::current_num_threads());
        batches.find_map(|batch| batch.par_iter().find_map_first(attempt)).transpose()
    }
}

impl Layout {
    /// The mounts that may be moved together: each alone, each two neighbours, and every other corner of a sail.
    pub(crate) fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups: Vec<_> = (0..self.mounts.len()).map(|place| vec![place]).collect();
        for corners in self.sails.iter().map(|sail| &sail.corners) {
            let alternate = |first| corners.iter().copied().skip(first).step_by(2).collect();
            groups.extend([alternate(1), alternate(0)]);
            groups.extend(
                (0..corners.len()).map(|it| vec![corners[it], corners[(it + 1) % corners.len()]]),
            );
        }
        groups
    }
}

/// Roughly what a `moved` layout costs to build. A pull goes as the two-thirds power of the pressure.
fn effort(moved: &Layout, moves: &[f32]) -> f32 {
    let each = moved.mounts.iter().zip(moves).map(|(mount, by)| match mount.on {
        Support::Post => mount.height,
        _ => mount.height + RESITING * by.abs(),
    });
    each.sum::<f32>() * libm::powf(Canopy::of(moved).up, 2.0 / 3.0)
}
