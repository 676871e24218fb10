//! Which runs a sweep holds, and in what order.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

use shades_contracts::game::{GameError, Scenario};
use shades_contracts::sail::{AttachError, Rig, TENSION_RANGE};

use super::rigs::legal_rigs;
use crate::Bot;

/// The most runs in a sweep, over all its shards.
pub const MOST_RUNS: u64 = 10_000_000;
/// The most rigs that a sweep draws.
pub const MOST_RIGS: u32 = 5000;
/// The most combinations of rig, tension and bot.
const MOST_VARIANTS: u64 = 100_000;

/// What to vary.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepPlan {
    /// The storm's seeds, both ends included.
    pub seeds: RangeInclusive<u32>,
    /// How many rigs: the scenario's own, then others drawn from those that its site and budget allow.
    pub rigs: u32,
    /// The tensions to try on all the sails of each rig. With none, the scenario's own.
    pub tensions: Vec<f32>,
    /// The bots to play each storm. With none, the idle one.
    pub bots: Vec<Bot>,
}

impl SweepPlan {
    /// `seeds`, on the scenario as it is.
    pub fn of_seeds(seeds: RangeInclusive<u32>) -> Self {
        Self { seeds, rigs: 1, tensions: Vec::new(), bots: Vec::new() }
    }
}

/// Why a plan is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SweepError {
    /// The range of seeds holds none.
    #[error("the seeds run backwards, from {0} to {1}; write {1}..{0}")]
    Backwards(u32, u32),
    /// There are too few or too many rigs.
    #[error("{0} rigs were asked for; a sweep takes 1 to {MOST_RIGS}")]
    Rigs(u32),
    /// There are too many variants.
    #[error("that is {0} combinations of rig, tension and bot; the limit is {MOST_VARIANTS}")]
    Variants(u64),
    /// There are too many runs.
    #[error("that is {0} runs; the limit is {MOST_RUNS}, so take fewer seeds")]
    Runs(u64),
    /// A tension is out of range.
    #[error(transparent)]
    Tension(#[from] AttachError),
    /// The scenario makes no sense.
    #[error(transparent)]
    Scenario(GameError),
    /// A shard is not one of its sweep's.
    #[error("a shard is written K/N, such as 2/8, with K from 1 to N")]
    Shard,
}

/// One of several equal stretches of a sweep. Their rows, put end to end, are the whole sweep's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    /// The whole sweep.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Shard `number` of `of`, counting from 1.
    pub fn new(number: u32, of: u32) -> Result<Self, SweepError> {
        (1..=of).contains(&number).then_some(Self { number, of }).ok_or(SweepError::Shard)
    }
}

impl FromStr for Shard {
    type Err = SweepError;

    fn from_str(text: &str) -> Result<Self, SweepError> {
        let (number, of) = text.split_once('/').ok_or(SweepError::Shard)?;
        let whole = |part: &str| part.trim().parse().map_err(|_| SweepError::Shard);
        Self::new(whole(number)?, whole(of)?)
    }
}

/// One way of facing the storm.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// The rig, at its tension.
    pub rig: Rig,
    /// Who plays.
    pub bot: Bot,
}

/// One storm of a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Its place in the whole sweep, counting from 0.
    pub index: u64,
    /// The storm's seed.
    pub seed: u32,
    /// Its place in [`Sweep::variants`].
    pub variant: usize,
}

/// A checked plan. Its runs go seed by seed, and within a seed variant by variant, so that a sweep that
/// is cut short has still given every variant the same storms.
#[derive(Clone, Debug)]
pub struct Sweep {
    scenario: Arc<Scenario>,
    first_seed: u32,
    runs: u64,
    variants: Vec<Variant>,
}

impl Sweep {
    /// Checks `plan` and draws its rigs. A site that allows fewer rigs than were asked for gives fewer.
    pub fn new(scenario: Arc<Scenario>, plan: &SweepPlan) -> Result<Self, SweepError> {
        let problems = scenario.problems();
        if !problems.is_empty() {
            return Err(SweepError::Scenario(GameError::Scenario(problems)));
        }
        let (first_seed, last_seed) = plan.seeds.clone().into_inner();
        let span = last_seed
            .checked_sub(first_seed)
            .ok_or(SweepError::Backwards(first_seed, last_seed))?;
        let seeds = u64::from(span) + 1;
        if !(1..=MOST_RIGS).contains(&plan.rigs) {
            return Err(SweepError::Rigs(plan.rigs));
        }
        if let Some(&tension) = plan.tensions.iter().find(|it| !TENSION_RANGE.contains(it)) {
            return Err(AttachError::Tension(tension).into());
        }

        let asked = [plan.tensions.len(), plan.bots.len()].map(|count| count.max(1) as u64);
        let most_variants = asked.into_iter().fold(u64::from(plan.rigs), u64::saturating_mul);
        if most_variants > MOST_VARIANTS {
            return Err(SweepError::Variants(most_variants));
        }
        if seeds * most_variants > MOST_RUNS {
            return Err(SweepError::Runs(seeds * most_variants));
        }

        let tensions: Vec<_> = plan.tensions.iter().copied().map(Some).collect();
        let tensions = distinct_or(&tensions, None);
        let bots = distinct_or(&plan.bots, Bot::default());
        let mut variants = Vec::new();
        for rig in legal_rigs(&scenario, plan.rigs as usize) {
            for &tension in &tensions {
                let rig = tension.map_or_else(|| rig.clone(), |it| rig.at_tension(it));
                variants.extend(bots.iter().map(|&bot| Variant { rig: rig.clone(), bot }));
            }
        }
        Ok(Self { scenario, first_seed, runs: seeds * variants.len() as u64, variants })
    }

    /// Each rig at each tension with each bot. The scenario's own rig comes first.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// The places of the runs that belong to `shard`.
    pub fn runs_in(&self, shard: Shard) -> Range<u64> {
        let boundary = |number: u32| self.runs * u64::from(number) / u64::from(shard.of);
        boundary(shard.number - 1)..boundary(shard.number)
    }

    pub(super) fn run_at(&self, index: u64) -> Run {
        let variants = self.variants.len() as u64;
        Run {
            index,
            seed: self.first_seed + (index / variants) as u32,
            variant: (index % variants) as usize,
        }
    }

    /// The scenario that one of this sweep's runs plays, and who plays it.
    pub fn setup_of(&self, run: Run) -> (Scenario, Bot) {
        let Variant { rig, bot } = self.variants[run.variant].clone();
        let mut scenario = Scenario { rig, ..Scenario::clone(&self.scenario) };
        scenario.storm.seed = run.seed;
        (scenario, bot)
    }
}

/// `given` without its repeats, or `usual` alone when there are none.
fn distinct_or<T: Copy + PartialEq>(given: &[T], usual: T) -> Vec<T> {
    let firsts = given.iter().enumerate().filter(|(place, item)| !given[..*place].contains(item));
    if given.is_empty() { vec![usual] } else { firsts.map(|(_, item)| *item).collect() }
}
