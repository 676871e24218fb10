//! One job's figures.

use serde::Serialize;
use shades_campaign::definition::{Definition, Job};
use shades_contracts::core::Rng;
use shades_contracts::game::GameError;
use shades_contracts::sail::{Fabric, Hardware, Rig, TENSION_RANGE};

use super::BalanceError;
use super::search::Search;
use super::trials::{Played, Score, Trials, is_lost};
use crate::bot::{Bot, Skill};
use crate::layouts::{is_legal, plain_layouts};
use crate::outfits::is_affordable;

/// How many times [`measure`] reports progress.
pub(super) const STEPS: u64 = 6;
/// How many anchor sets a job should be winnable on.
pub(super) const ANCHOR_SETS: usize = 3;
/// A random rig has up to this many spares: what $80 buys beside the cheapest hardware.
const MOST_SPARES: u32 = 4;
/// The draws after which a yard is taken to have no legal rig.
const MOST_DRAWS: usize = 2000;
/// Skills are measured in one storm of this many, as each takes several runs and they are judged over all jobs.
const SKILLS_ONE_IN: usize = 3;

/// What was measured in one job. The active bot plays, unless a field says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct JobBalance {
    /// Its id.
    pub id: String,
    /// Whether it teaches the controls, and so may be easier.
    pub tutorial: bool,
    /// The names of the defences that it sells.
    pub defences: Vec<String>,
    /// The best rig found on each of three anchor sets, in the order that the search ranked them.
    pub best: Vec<RigScore>,
    /// The best rig found for the idle bot, which plays it.
    pub idle: RigScore,
    /// The four nearest anchors on the spare's grade, in the first cloth at the default tension.
    pub obvious: RigScore,
    /// Another random legal rig in each storm.
    pub random: Score,
    /// The best rig's sail on the weakest fittings, with as many spares as the rest of the budget buys.
    pub carabiners: Score,
    /// The job's example rig.
    pub middling: Score,
    /// The same without each skill.
    pub skills: Vec<SkillWorth>,
    /// For each storm, the share of the garden that lived under the best rig, less that under the best with no defence.
    #[serde(skip)]
    pub defence_gains: Vec<f32>,
}

/// A rig, and how it fared.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RigScore {
    /// The rig.
    pub rig: Rig,
    /// How it fared.
    pub score: Score,
}

/// What a skill is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SkillWorth {
    /// Which.
    pub skill: Skill,
    /// How the bot fared without it.
    pub without: Score,
    /// For each storm, the share of the garden that lived with it, less the share that lived without. Minding guests
    /// saves no plants, so for that it is the share of a full vibe, in the jobs that have any.
    #[serde(skip)]
    pub gains: Vec<f32>,
}

pub(super) fn measure(
    definition: &Definition,
    job: &Job,
    trials: &Trials,
    stepped: &(dyn Fn() + Sync),
) -> Result<JobBalance, BalanceError> {
    let (yard, nothing_to_rig) = (&trials.scenario, || BalanceError::NothingToRig(job.id.clone()));
    let fabrics: Vec<_> = definition.fabrics_for(job).cloned().collect();
    let defences: Vec<_> = definition.defences_for(job).cloned().collect();
    // Where only the wins count, a storm that is lost need not be finished.
    let for_wins = Trials { gives_up: is_lost, ..trials.clone() };
    let scored =
        |rig: Rig, bot| Ok::<_, GameError>(RigScore { score: for_wins.score(&rig, bot)?, rig });

    let mut search = Search::survey(job, trials, &fabrics, &defences)?;
    stepped();
    let (found, bare) = search.for_active()?;
    let first = found.first().ok_or_else(nothing_to_rig)?;
    stepped();
    let idle = scored(search.for_idle()?.unwrap_or(first.clone()), Bot::Idle)?;
    stepped();

    let play = |rig: &Rig| trials.each(|seed| trials.play(rig, Bot::Active, seed));
    let played = play(first)?;
    let mut best = vec![RigScore { rig: first.clone(), score: Score::of(&played) }];
    for rig in found.iter().take(ANCHOR_SETS).skip(1) {
        best.push(scored(rig.clone(), Bot::Active)?);
    }
    let unguarded = match bare.filter(|bare| bare != first) {
        Some(bare) => play(&bare)?,
        None => played.clone(),
    };
    let gain = |with: &Played, without: &Played| with.score.garden - without.score.garden;
    let defence_gains = played.iter().zip(&unguarded).map(|(a, b)| gain(a, b));
    stepped();

    let all_on = |rig: &Rig, hardware: &Hardware| {
        let mut rig = Rig { defences: Vec::new(), spares: 0, ..rig.clone() };
        rig.all_corners_mut().for_each(|corner| corner.hardware = hardware.clone());
        let with_spares = (0..=MOST_SPARES).rev().map(|spares| Rig { spares, ..rig.clone() });
        with_spares.clone().find(|rig| is_affordable(rig, yard)).unwrap_or(rig.clone())
    };
    let carabiners = for_wins.score(&all_on(first, yard.shop.weakest()), Bot::Active)?;
    let mut plain = plain_layouts(yard);
    plain.retain(|rig| is_legal(rig, yard, trials.lanes));
    let nearest = plain.iter().find(|rig| rig.corners.len() == 4).or(plain.first());
    let fabric = fabrics.first().cloned().unwrap_or_default();
    let nearest = Rig { fabric, ..nearest.unwrap_or(first).clone() };
    let obvious = scored(all_on(&nearest, yard.shop.spare()), Bot::Active)?;
    let random = random_rigs(&for_wins, &plain, &fabrics)?;
    stepped();

    let some = Trials {
        seeds: trials.seeds.iter().copied().step_by(SKILLS_ONE_IN).collect(),
        ..trials.clone()
    };
    let worked = some.each(|seed| some.play_without_each_skill(&yard.rig, seed))?;
    let has_guests = yard.street.iter().any(|scene| !scene.guests().is_empty());
    let worth = |(place, skill): (usize, Skill)| SkillWorth {
        skill,
        without: Score::of(worked.iter().map(|(_, without)| &without[place])),
        gains: (worked.iter())
            .filter_map(|(with, without)| match skill {
                Skill::Ushering => has_guests.then(|| (with.vibe - without[place].vibe) / 100.0),
                _ => Some(gain(with, &without[place])),
            })
            .collect(),
    };
    stepped();

    Ok(JobBalance {
        id: job.id.clone(),
        tutorial: job.tutorial,
        defence_gains: defence_gains.filter(|_| !defences.is_empty()).collect(),
        defences: job.defences.clone(),
        best,
        idle,
        obvious,
        random,
        carabiners,
        middling: Score::of(worked.iter().map(|(with, _)| with)),
        skills: Skill::ALL.into_iter().enumerate().map(worth).collect(),
    })
}

/// A yard that has no legal rig scores no storms.
fn random_rigs(trials: &Trials, layouts: &[Rig], fabrics: &[Fabric]) -> Result<Score, GameError> {
    fn any<T: Clone>(choices: &[T], rng: &mut Rng) -> Option<T> {
        choices.get(rng.below(choices.len().max(1) as u32) as usize).cloned()
    }
    let played = trials.each(|seed| {
        let rng = &mut Rng::stream(seed, "lab/balance");
        let Some((layout, fabric)) = any(layouts, rng).zip(any(fabrics, rng)) else {
            return Ok(None);
        };
        let tension = rng.range(*TENSION_RANGE.start(), *TENSION_RANGE.end());
        let mut draw = || {
            let spares = rng.below(MOST_SPARES + 1);
            let mut rig = Rig { fabric: fabric.clone(), tension, spares, ..layout.clone() };
            for corner in &mut rig.corners {
                corner.hardware = any(&trials.scenario.shop.hardware, rng)?;
            }
            is_affordable(&rig, &trials.scenario).then_some(rig)
        };
        let rig = (0..MOST_DRAWS).find_map(|_| draw());
        rig.map(|rig| trials.play(&rig, Bot::Active, seed)).transpose()
    })?;
    Ok(Score::of(played.iter().flatten()))
}
