//! The rig that is there now: which part is weakest, and in what gust it must come down.

use glam::FloatExt;
use rayon::prelude::*;
use serde::Serialize;

use super::bench::{Bench, RUNGS, Rigged};
use super::gust::STRONGEST_GUST;
use super::layout::Layout;
use super::post::FIXING_MARGIN;
use super::trial::{Case, Peak, SECTOR, SECTORS, Trial, envelope};
use super::{PlanError, post};
use crate::survey::Tube;

/// One of the things that hold a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// The shackle and the turnbuckle.
    Hardware,
    /// The post.
    Post,
    /// The eye, and what holds that.
    Fixing,
}

/// A part of the rig, and how hard it works.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Link {
    /// Its corner's place in the plan, from 0.
    pub corner: usize,
    /// Which part.
    pub part: Part,
    /// Its load, as a share of what it may carry with its margin kept.
    pub usage: f32,
}

/// A part that fails in one kind of case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Overload {
    /// The case.
    pub case: Case,
    /// The part.
    #[serde(flatten)]
    pub link: Link,
}

/// When the sail must be down, in a wind from one direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TakeDown {
    /// The true bearing that the wind comes from.
    pub from: f32,
    /// The gust at which the rig's own hardware first reaches its rating, m/s, if any is known. It is
    /// [`STRONGEST_GUST`] where none ever does.
    pub gust: Option<f32>,
    /// The same, counting the posts and the fixings whose strength is known.
    pub rig_gust: f32,
    /// The part that sets that.
    pub weakest: Link,
}

/// Of the parts whose strength is known and that `count`, the one that works hardest under `pulls`.
pub(super) fn weakest(
    layout: &Layout,
    pulls: &[Peak; 4],
    gust: f32,
    counts: fn(Part) -> bool,
) -> Option<Link> {
    let counted = links(layout, *pulls, gust).filter(|link| counts(link.part));
    counted.max_by(|a, b| a.usage.total_cmp(&b.usage))
}

/// The parts that those of `trials` with no wind overload. Rain counts only on a sail that `ponds`, since on
/// any other its load is the downdraught's.
pub(super) fn without_wind(layout: &Layout, trials: &[Trial], ponds: bool) -> Vec<Overload> {
    let in_case = |case| {
        let pulls = envelope(trials.iter().filter(|trial| trial.case == case));
        let failing = links(layout, pulls, 0.0).filter(|link| link.usage > 1.0);
        failing.map(move |link| Overload { case, link })
    };
    let cases = [Some(Case::StillAir), ponds.then_some(Case::Ponding), Some(Case::Hail)];
    cases.into_iter().flatten().flat_map(in_case).collect()
}

/// Each part whose strength is known.
fn links(layout: &Layout, pulls: [Peak; 4], gust: f32) -> impl Iterator<Item = Link> {
    layout.mounts.iter().zip(pulls).enumerate().flat_map(move |(corner, (mount, pull))| {
        let of_post = |tube: Tube| post::usage(tube, mount.height, &pull, gust);
        let usages = [
            (Part::Hardware, mount.hardware.as_ref().map(|fitting| pull.load / fitting.rating)),
            (Part::Post, mount.post.map(of_post)),
            (Part::Fixing, mount.holds.map(|holds| FIXING_MARGIN * pull.load / holds)),
        ];
        usages
            .into_iter()
            .filter_map(move |(part, usage)| Some(Link { corner, part, usage: usage? }))
    })
}

impl Bench<'_> {
    /// For each sector. With no part of known strength, the list is empty.
    pub(super) fn take_down(&self) -> Result<Vec<TakeDown>, PlanError> {
        let rig = self.standing_rig()?;
        let in_sector = |sector: usize| {
            let mut ladder =
                Ladder { bench: self, rig: &rig, sector, code_winds: Default::default() };
            let gust = ladder.limit(|part| part == Part::Hardware)?.map(|(gust, _)| gust);
            let whole = ladder.limit(|_| true)?;
            let from = sector as f32 * SECTOR;
            Ok(whole.map(|(rig_gust, weakest)| TakeDown { from, gust, rig_gust, weakest }))
        };
        (0..SECTORS).into_par_iter().filter_map(|sector| in_sector(sector).transpose()).collect()
    }
}

/// Stronger and stronger winds from one sector.
struct Ladder<'a> {
    bench: &'a Bench<'a>,
    rig: &'a Rigged,
    sector: usize,
    code_winds: [Option<[Peak; 4]>; RUNGS.len()],
}

impl Ladder<'_> {
    /// The gust at which the first part that `counts` is at its limit, and that part.
    fn limit(&mut self, counts: fn(Part) -> bool) -> Result<Option<(f32, Link)>, PlanError> {
        let layout = self.bench.layout;
        let hardest = |pulls: [Peak; 4], rung: usize| weakest(layout, &pulls, RUNGS[rung], counts);
        if hardest(Default::default(), 0).is_none() {
            return Ok(None);
        }
        let hardest = |pulls, rung| hardest(pulls, rung).expect("one is known");

        // The code's wind is quick to solve, so it finds the rung. Storms can only bring that down.
        let (mut safe, mut rung) = (0, RUNGS.len() - 1);
        while safe + 1 < rung {
            let middle = safe.midpoint(rung);
            let is_safe = hardest(self.code_wind(middle)?, middle).usage < 1.0;
            *(if is_safe { &mut safe } else { &mut rung }) = middle;
        }
        let mut above = hardest(self.with_storms(rung)?, rung);
        while rung > 0 {
            let below = hardest(self.with_storms(rung - 1)?, rung - 1);
            if below.usage < 1.0 {
                if above.usage < 1.0 {
                    return Ok(Some((STRONGEST_GUST, above)));
                }
                let share = f32::inverse_lerp(below.usage, above.usage, 1.0);
                return Ok(Some((
                    RUNGS[rung - 1].lerp(RUNGS[rung], share),
                    Link { usage: 1.0, ..above },
                )));
            }
            (rung, above) = (rung - 1, below);
        }
        Ok(Some((0.0, above)))
    }

    fn code_wind(&mut self, rung: usize) -> Result<[Peak; 4], PlanError> {
        let pulls = match self.code_winds[rung] {
            Some(known) => known,
            None => envelope(&self.bench.code_wind(self.rig, RUNGS[rung], self.sector)?),
        };
        Ok(*self.code_winds[rung].insert(pulls))
    }

    fn with_storms(&mut self, rung: usize) -> Result<[Peak; 4], PlanError> {
        let (code, storm) = (self.code_wind(rung)?, self.bench.storm(self.rig, rung, self.sector)?);
        Ok([0, 1, 2, 3].map(|i| code[i].max(storm.peaks[i])))
    }
}
