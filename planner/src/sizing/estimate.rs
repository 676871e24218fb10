//! A rough look at a layout, to choose among many the few that deserve a plan.

use shades_contracts::game::Lanes;

use super::bench::Bench;
use super::layout::Layout;
use super::link::Demand;
use super::progress::Progress;
use super::shape::WALKING_ROOM;
use super::trial::{Case, Pulls, by_case};
use super::{CATALOGUE, Conditions, PlanError};
use crate::strength::{LimitState, Section};
use crate::survey::Support;

const MESH: u32 = 7;
/// A newton on a fixing's hardware counts as much as a moment on a post with this arm, m.
const HARDWARE_ARM: f32 = 0.5;

fn roughly(layout: &Layout) -> Layout {
    let mut rough = layout.clone();
    rough.scenario.mesh = rough.scenario.mesh.min(MESH);
    rough
}

/// How much its parts must carry, as a sum of factored moments in N·m. It is for the tautest cut on rigid
/// posts, under the code's wind and the hail.
pub(crate) fn estimate(
    layout: &Layout,
    conditions: &Conditions,
    lanes: Lanes,
    progress: Progress<'_>,
) -> Result<f32, PlanError> {
    let (mut layout, conditions) = (roughly(layout), Conditions { seeds: 0, ..*conditions });
    layout.sails.iter_mut().for_each(|sail| sail.cuts.truncate(1));
    let bench = Bench::new(&layout, &conditions, lanes, progress)?;
    let mut rig = bench.rig(&Vec::from_iter(0..layout.mounts.len()))?;
    // What they may shed is slow to find, and is much the same for nearby layouts.
    rig.cuts[0].unknown.clear();
    let mut trials = bench.code_winds(&rig, bench.gust.speed)?;
    trials.push(bench.hail(&rig.cuts[0])?);
    let (cases, post) =
        (by_case(&trials), Section::Round(CATALOGUE.posts[CATALOGUE.posts.len() / 2]));
    let burden = |(place, mount): (usize, &super::Mount)| {
        let in_case = |&(case, ref pulls): &(Case, Pulls)| {
            let demand = Demand { mount, case, pull: pulls.mounts[place], gust: bench.gust.speed };
            let moment = demand.at_the_base(post, LimitState::Margins).moment;
            let on_hardware = HARDWARE_ARM * case.action().factor() * demand.pull.on_the_eye();
            on_hardware + if mount.on == Support::Post { moment } else { 0.0 }
        };
        cases.iter().map(in_case).fold(0.0, f32::max)
    };
    Ok(layout.mounts.iter().enumerate().map(burden).sum())
}

/// Whether at its slackest it clears people's heads, sheds the rain, and gives this much
/// [shade](super::ShadeChart::mean).
pub(crate) fn is_worth_planning(
    layout: &Layout,
    shade: f32,
    conditions: &Conditions,
    lanes: Lanes,
    progress: Progress<'_>,
) -> Result<bool, PlanError> {
    let conditions = Conditions { seeds: 0, ..*conditions };
    let bench = Bench::new(layout, &conditions, lanes, progress)?;
    let rigid = vec![super::hung::RIGID; layout.mounts.len()];
    let hang = |mix: &[usize]| layout.hang(mix, &rigid, bench.coarse_mesh(), &*bench.world, lanes);
    let slackest = hang(&layout.slackest())?;
    Ok(slackest.nodes().into_iter().all(|node| bench.headroom(node) >= WALKING_ROOM)
        && (bench.lets_rain_through() || bench.drains(layout, slackest)?)
        && layout.shade_chart(&*hang(&bench.mixes[0])?.sail, lanes).mean() >= shade)
}
