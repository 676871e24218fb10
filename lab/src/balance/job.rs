//! One job's figures.

use serde::Serialize;
use shades_campaign::definition::{Definition, Job};
use shades_contracts::core::Rng;
use shades_contracts::game::GameError;
use shades_contracts::sail::{Fabric, Rig, TENSION_RANGE};

use super::BalanceError;
use super::evidence::{Evidence, Role};
use super::search::Search;
use super::trials::{Played, Score, Trials};
use crate::bot::{Bot, Skill};
use crate::layouts::{is_legal, plain_layouts};
use crate::outfits::{MOST_SPARES, all_on, is_affordable};

/// What [`measure`] does between its reports of progress.
pub(super) const STEPS: [&str; 6] = [
    "surveying the sails",
    "looking for the best rigs",
    "looking for the best idle rig",
    "playing without each skill",
    "judging the best rigs",
    "judging the cheap, the obvious and random rigs",
];
/// How many anchor sets a job should be winnable on.
pub(super) const ANCHOR_SETS: usize = 3;
/// The draws after which a yard is taken to have no legal rig.
const MOST_DRAWS: usize = 2000;
/// These skills are worth so much that one storm of this many shows it.
const PLAIN_SKILLS: [Skill; 3] = [Skill::Brooming, Skill::Tightening, Skill::Ushering];
const PLAIN_ONE_IN: u32 = 4;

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
    /// The best sail found on the weakest fittings, with as many spares as the rest of the budget buys.
    pub carabiners: Score,
    /// That rig.
    pub on_carabiners: Rig,
    /// The job's example rig.
    pub middling: Score,
    /// The same without each skill.
    pub skills: Vec<SkillWorth>,
    /// For each storm, the share of the garden that lived under the best rig, less that under the best with no defence.
    #[serde(skip)]
    pub defence_gains: Vec<f32>,
    /// Every storm that was judged.
    #[serde(skip)]
    pub evidence: Vec<Evidence>,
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
    let for_wins = Trials { gives_up: |view| view.is_lost(), ..trials.clone() };
    let mut evidence = Vec::new();
    let mut judged = |role, played: &[Played]| {
        evidence.extend(played.iter().map(|it| Evidence::of(role, it)));
        Score::of(played)
    };
    let to_win = |rig: &Rig, bot| for_wins.each(|seed| for_wins.play(rig, bot, seed));

    let mut search = Search::survey(job, trials, &fabrics, &defences)?;
    stepped();
    let (found, bare) = search.for_active()?;
    let first = found.first().ok_or_else(nothing_to_rig)?;
    stepped();
    let rig = search.for_idle()?.unwrap_or(first.clone());
    let idle = RigScore { score: judged(Role::Idle, &to_win(&rig, Bot::Idle)?), rig };
    stepped();

    let worked = trials.each(|seed| {
        let is_wanted = |skill| {
            !PLAIN_SKILLS.contains(&skill) || (seed - trials.seeds[0]).is_multiple_of(PLAIN_ONE_IN)
        };
        trials.play_without_each_skill(&yard.rig, seed, is_wanted)
    })?;
    stepped();

    let play = |rig: &Rig| trials.each(|seed| trials.play(rig, Bot::Active, seed));
    let played = play(first)?;
    let mut best = vec![RigScore { rig: first.clone(), score: judged(Role::Best(0), &played) }];
    for (place, rig) in found.iter().cloned().enumerate().take(ANCHOR_SETS).skip(1) {
        // The example has been played already, though its waits were not timed.
        let played = match rig == yard.rig {
            true => worked.iter().map(|it| it.0.clone()).collect(),
            false => to_win(&rig, Bot::Active)?,
        };
        best.push(RigScore { score: judged(Role::Best(place), &played), rig });
    }
    let unguarded = match bare.filter(|bare| bare != first) {
        Some(bare) => play(&bare)?,
        None => played.clone(),
    };
    judged(Role::Unguarded, &unguarded);
    let gain = |with: &Played, without: &Played| with.score.garden - without.score.garden;
    let defence_gains = played.iter().zip(&unguarded).map(|(a, b)| gain(a, b));
    stepped();

    let on_carabiners = search.for_weakest(first)?;
    let carabiners = judged(Role::Carabiners, &to_win(&on_carabiners, Bot::Active)?);
    let mut plain = plain_layouts(yard);
    plain.retain(|rig| is_legal(rig, yard, trials.lanes));
    let nearest = plain.iter().find(|rig| rig.corners.len() == 4).or(plain.first());
    let fabric = fabrics.first().cloned().unwrap_or_default();
    let nearest = Rig { fabric, ..nearest.unwrap_or(first).clone() };
    let rig = all_on(&nearest, yard.shop.spare(), yard);
    let obvious = RigScore { score: judged(Role::Obvious, &to_win(&rig, Bot::Active)?), rig };
    let random = judged(Role::Random, &random_rigs(&for_wins, &plain, &fabrics)?);
    stepped();

    for (with, without) in &worked {
        let lacking = Skill::ALL.map(Role::Without).into_iter().zip(without);
        evidence.push(Evidence::of(Role::Skilled, with));
        evidence.extend(lacking.filter_map(|(role, it)| Some(Evidence::of(role, it.as_ref()?))));
    }
    let has_guests = yard.street.iter().any(|scene| !scene.guests().is_empty());
    let worth = |(place, skill): (usize, Skill)| {
        let pairs = worked.iter().filter_map(|(with, rest)| Some((with, rest[place].as_ref()?)));
        SkillWorth {
            skill,
            without: Score::of(pairs.clone().map(|(_, without)| without)),
            gains: pairs
                .filter_map(|(with, without)| match skill {
                    Skill::Ushering => has_guests.then(|| (with.vibe - without.vibe) / 100.0),
                    _ => Some(gain(with, without)),
                })
                .collect(),
        }
    };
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
        on_carabiners,
        middling: Score::of(worked.iter().map(|(with, _)| with)),
        skills: Skill::ALL.into_iter().enumerate().map(worth).collect(),
        evidence,
    })
}

/// A yard that has no legal rig plays no storms.
fn random_rigs(
    trials: &Trials,
    layouts: &[Rig],
    fabrics: &[Fabric],
) -> Result<Vec<Played>, GameError> {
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
    Ok(played.into_iter().flatten().collect())
}
