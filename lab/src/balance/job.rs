//! One job's figures.

use serde::Serialize;
use shades_campaign::definition::{Definition, Job};
use shades_contracts::core::Rng;
use shades_contracts::game::{GameError, Outcome};
use shades_contracts::sail::{Fabric, Hardware, Rig, TENSION_RANGE};

use super::BalanceError;
use super::search::{Stock, TENSIONS, best_rigs};
use super::trials::{Score, Trials};
use crate::bot::{Bot, Skill};
use crate::rigger::{outfits, shadiest_rings};

/// How many times [`measure`] reports progress.
pub(super) const STEPS: u64 = 6;
/// How many rings a job should be winnable on.
pub(super) const ANCHOR_SETS: usize = 3;
/// How many random rigs meet each storm. Their wins are few, so one each would be mostly luck.
const RANDOM_RIGS: usize = 3;

/// What was measured in one job. The active bot plays, unless a field says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct JobBalance {
    /// Its id.
    pub id: String,
    /// The names of the defences that it sells.
    pub defences: Vec<String>,
    /// Three different random legal rigs in each storm.
    pub random: Score,
    /// The best rig found on each of three rings, in the order that the search ranked them.
    pub best: Vec<RigScore>,
    /// The first of those at each tension.
    pub tensions: Vec<TensionScore>,
    /// The job's example rig.
    pub middling: Score,
    /// The same under the idle bot.
    pub middling_idle: Score,
    /// The same without each skill.
    pub skills: Vec<SkillWorth>,
    /// The storms in which the spare's grade all round lost a corner, on the best rig's anchors and cloth at the
    /// default tension, with no defence.
    pub shackles_broke: u32,
    /// That rig on the weakest fittings, with four spares.
    pub carabiners: Score,
}

/// A rig, and how it fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RigScore {
    /// The rig.
    pub rig: Rig,
    /// How it fared.
    pub score: Score,
    /// The storms in which it pulled on a corner harder than a spare holds.
    pub past_a_shackle: u32,
}

/// A tension, and how it fared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TensionScore {
    /// The tension.
    pub tension: f32,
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
    /// For each storm, the share of the garden that lived with it, less the share that lived without.
    #[serde(skip)]
    pub gains: Vec<f32>,
}

impl JobBalance {
    /// The tension that left the most garden alive.
    pub fn best_tension(&self) -> Option<f32> {
        let best = self.tensions.iter().max_by(|a, b| a.score.garden.total_cmp(&b.score.garden));
        best.map(|best| best.tension)
    }
}

pub(super) fn measure(
    definition: &Definition,
    job: &Job,
    trials: &Trials,
    stepped: &(dyn Fn() + Sync),
) -> Result<JobBalance, BalanceError> {
    let stock = Stock {
        fabrics: definition.fabrics_for(job).cloned().collect(),
        hardware: &definition.hardware,
        defences: definition.defences_for(job).cloned().collect(),
    };
    let found = best_rigs(trials, &stock)?;
    let best_rig = found.first().ok_or_else(|| BalanceError::NothingToRig(job.id.clone()))?;
    stepped();

    let (shackle, carabiner) = (trials.scenario.shop.spare(), trials.scenario.shop.weakest());
    let mut best = Vec::new();
    for rig in found.iter().take(ANCHOR_SETS) {
        let outcomes = trials.each(|seed| trials.play(rig, Bot::Active, seed))?;
        let is_past = |it: &Outcome| it.corners.iter().any(|at| at.peak_load > shackle.rating);
        let past_a_shackle = outcomes.iter().map(is_past).map(u32::from).sum();
        best.push(RigScore { rig: rig.clone(), score: Score::of(&outcomes), past_a_shackle });
    }
    stepped();

    let mut tensions = Vec::new();
    for tension in TENSIONS {
        let score = match best_rig.tensions().all(|own| own == tension) {
            true => best[0].score,
            false => trials.score(&best_rig.at_tension(tension), Bot::Active)?,
        };
        tensions.push(TensionScore { tension, score });
    }
    stepped();

    let plain = Rig { defences: Vec::new(), ..best_rig.at_tension(Rig::default().tension) };
    let all_on = |hardware: &Hardware, spares| {
        let mut rig = Rig { spares, ..plain.clone() };
        rig.all_corners_mut().for_each(|corner| corner.hardware = hardware.clone());
        rig
    };
    let broke = trials.each(|seed| trials.loses_a_corner(&all_on(shackle, 0), seed))?;
    let carabiners = trials.score(&all_on(carabiner, 4), Bot::Active)?;
    stepped();

    let random = random_rigs(trials, &stock.fabrics, stock.hardware)?;
    stepped();

    let example = &trials.scenario.rig;
    let middling_idle = trials.score(example, Bot::Idle)?;
    let played = trials.each(|seed| trials.play_without_each_skill(example, seed))?;
    let worth = |(place, skill): (usize, Skill)| SkillWorth {
        skill,
        without: Score::of(played.iter().map(|(_, without)| &without[place])),
        gains: played.iter().map(|(with, without)| with.garden - without[place].garden).collect(),
    };
    stepped();

    Ok(JobBalance {
        id: job.id.clone(),
        defences: job.defences.clone(),
        random,
        best,
        tensions,
        middling: Score::of(played.iter().map(|(with, _)| with)),
        middling_idle,
        skills: Skill::ALL.into_iter().enumerate().map(worth).collect(),
        shackles_broke: broke.into_iter().map(u32::from).sum(),
        carabiners,
    })
}

/// Lone sails, as the search tries. A yard that has none scores no storms.
fn random_rigs(
    trials: &Trials,
    fabrics: &[Fabric],
    hardware: &[Hardware],
) -> Result<Score, GameError> {
    fn any<'a, T>(choices: &'a [T], rng: &mut Rng) -> &'a T {
        &choices[rng.below(choices.len() as u32) as usize]
    }
    let rings = shadiest_rings(&trials.scenario, trials.lanes);
    let outfits = outfits(&trials.scenario, hardware);
    if rings.is_empty() || outfits.is_empty() {
        return Ok(Score::default());
    }
    let outcomes = trials.each(|seed| {
        let rng = &mut Rng::stream(seed, "lab/balance");
        let mut draw = || Rig {
            fabric: any(fabrics, rng).clone(),
            tension: rng.range(*TENSION_RANGE.start(), *TENSION_RANGE.end()),
            ..any(&outfits, rng).on(any(&rings, rng))
        };
        let played = (0..RANDOM_RIGS).map(|_| trials.play(&draw(), Bot::Active, seed));
        played.collect::<Result<Vec<_>, _>>()
    })?;
    Ok(Score::of(outcomes.iter().flatten()))
}
