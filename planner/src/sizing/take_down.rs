//! The gusts at which the rig that is there now uses up its margins, and at which it is expected to go.

use glam::FloatExt;
use rayon::prelude::*;
use serde::Serialize;

use super::PlanError;
use super::bench::{Bench, RUNGS, Rig};
use super::gust::STRONGEST_GUST;
use super::link::{Link, Part, weakest};
use super::storms::rung_below;
use super::trial::{Case, Pulls, SECTOR, SECTORS, by_case};
use crate::strength::LimitState;

/// What the wind adds to a sail's pull goes roughly as this power of its speed. It only says where to start looking.
const POWER: f32 = 1.7;
/// The rung that the first guess is made from, unless the design gust's is higher.
const LEAST_TO_GUESS_FROM: usize = 4;

/// When the sail must be down, in a wind from one direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TakeDown {
    /// The true bearing that the wind comes from.
    pub from: f32,
    /// The gust at which the rig's own hardware first reaches its design strength, m/s, if any is known. It is
    /// [`STRONGEST_GUST`] where none ever does.
    pub gust: Option<f32>,
    /// The same, counting every part whose strength is known.
    pub rig_gust: f32,
    /// The part that sets that.
    pub weakest: Link,
}

/// The least gust, from any direction, that takes a known part to some limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GustLimit {
    /// m/s. It is [`STRONGEST_GUST`] where none does.
    pub gust: f32,
    /// The true bearing that it comes from.
    pub from: f32,
    /// That part.
    pub weakest: Link,
}

/// Which parts a limit is for.
type Counts = fn(Part) -> bool;

impl Bench<'_> {
    fn hardest(
        &self,
        cases: &[(Case, Pulls)],
        rung: usize,
        state: LimitState,
        counts: Counts,
    ) -> Option<Link> {
        let links = self.links(cases, RUNGS[rung], state);
        // Tension does not grow with the wind, so it counts only where it is too much.
        let is_live = |link: &Link| link.case != Case::StillAir || link.usage >= 1.0;
        weakest(links.into_iter().filter(|link| counts(link.part) && is_live(link)))
    }

    /// For each sector; and the gust in which a part goes. With no part of known strength there is neither.
    pub(super) fn limits(
        &self,
        rig: &Rig,
    ) -> Result<(Vec<TakeDown>, Option<GustLimit>), PlanError> {
        let in_sector = |sector: usize| {
            let mut ladder = Ladder { bench: self, rig, sector, winds: Default::default() };
            let Some(whole) = ladder.limit(LimitState::Margins, |_| true)? else { return Ok(None) };
            let hardware = ladder.limit(LimitState::Margins, |part| part == Part::Hardware)?;
            let GustLimit { gust: rig_gust, from, weakest } = whole;
            Ok(Some((
                TakeDown { from, gust: hardware.map(|it| it.gust), rig_gust, weakest },
                ladder,
            )))
        };
        let sectors =
            (0..SECTORS).into_par_iter().filter_map(|sector| in_sector(sector).transpose());
        let (take_down, mut ladders): (Vec<TakeDown>, Vec<_>) =
            sectors.collect::<Result<_, PlanError>>()?;
        let soonest = (0..take_down.len())
            .min_by(|&a, &b| take_down[a].rig_gust.total_cmp(&take_down[b].rig_gust));
        let Some(soonest) = soonest else { return Ok((take_down, None)) };

        // Only the least counts, so a sector that outlasts the likeliest one is followed no further.
        let first = ladders.remove(soonest).limit(LimitState::Failure, |_| true)?;
        let outlasts = first.map_or(0, |it| rung_below(it.gust).0 + 1);
        let sooner = |mut ladder: Ladder<'_>| match ladder
            .hardest_at(outlasts, LimitState::Failure, |_| true)?
            .usage
            < 1.0
        {
            true => Ok(None),
            false => ladder.limit(LimitState::Failure, |_| true),
        };
        let others = ladders.into_par_iter().map(sooner).collect::<Result<Vec<_>, _>>()?;
        let goes = first.into_iter().chain(others.into_iter().flatten());
        Ok((take_down, goes.min_by(|a, b| a.gust.total_cmp(&b.gust))))
    }
}

/// Stronger and stronger winds from one sector.
struct Ladder<'a> {
    bench: &'a Bench<'a>,
    rig: &'a Rig,
    sector: usize,
    /// Each is empty until it has been run.
    winds: [Vec<(Case, Pulls)>; RUNGS.len()],
}

impl Ladder<'_> {
    /// The gust at which the first part that `counts` is at its limit.
    fn limit(&mut self, state: LimitState, counts: Counts) -> Result<Option<GustLimit>, PlanError> {
        let Self { bench, rig, sector, .. } = *self;
        let from = sector as f32 * SECTOR;
        if bench.hardest(&by_case(&[bench.storm(rig, 0, sector)?]), 0, state, counts).is_none() {
            return Ok(None);
        }
        let mut at = |rung| self.hardest_at(rung, state, counts);
        let at_rest = at(0)?;
        if at_rest.usage >= 1.0 {
            let weakest = Link { case: Case::StillAir, ..at_rest };
            return Ok(Some(GustLimit { gust: 0.0, from, weakest }));
        }
        let known = rung_below(bench.gust.speed).0.max(LEAST_TO_GUESS_FROM);
        let growth = (1.0 - at_rest.usage) / (at(known)?.usage - at_rest.usage).max(1e-3);
        let (below, share) = rung_below(RUNGS[known] * libm::powf(growth, 1.0 / POWER));
        // The nearest is an end of the right step even if the guess is out by half of one.
        let mut rung = (below + usize::from(share > 0.5)).min(RUNGS.len() - 2);

        while at(rung)?.usage >= 1.0 {
            rung -= 1;
        }
        while rung + 2 < RUNGS.len() && at(rung + 1)?.usage < 1.0 {
            rung += 1;
        }
        let (below, above) = (at(rung)?, at(rung + 1)?);
        let (gust, weakest) = if above.usage < 1.0 {
            (STRONGEST_GUST, above)
        } else {
            let share = f32::inverse_lerp(below.usage, above.usage, 1.0);
            (RUNGS[rung].lerp(RUNGS[rung + 1], share), Link { usage: 1.0, ..above })
        };
        Ok(Some(GustLimit { gust, from, weakest }))
    }

    /// Of the parts that `count`, of which there is one. The sail's own tension is tried beside the code's wind and
    /// the storms, since its load factor is greater.
    fn hardest_at(
        &mut self,
        rung: usize,
        state: LimitState,
        counts: Counts,
    ) -> Result<Link, PlanError> {
        let Self { bench, rig, sector, .. } = *self;
        let cases = &mut self.winds[rung];
        if cases.is_empty() {
            let mut trials = match bench.code_wind(rig, RUNGS[rung], sector) {
                // A rig that cannot come to rest in this wind is past every limit.
                Err(PlanError::Statics(_)) if rung > 0 => {
                    return Ok(Link {
                        usage: f32::MAX,
                        ..self.hardest_at(rung - 1, state, counts)?
                    });
                }
                trials => trials?,
            };
            trials.extend([bench.storm(rig, rung, sector)?, bench.still_air(&rig.cuts[0])]);
            *cases = by_case(&trials);
        }
        Ok(bench.hardest(cases, rung, state, counts).expect("one is known"))
    }
}
