//! What a player has achieved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shades_contracts::core::Rng;
use shades_contracts::game::Outcome;
use shades_contracts::sail::Rig;
use shades_contracts::street::Ledger;

use super::{JobResult, JobVerdict, Known, Tally};
use crate::definition::{Achievement, Definition, Job, STARS};

/// A career. Within a run its results only ever improve, so two copies can be merged and neither loses one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    /// Decides each job's storm.
    pub seed: u32,
    /// Each job that has been attempted, by its id.
    pub jobs: BTreeMap<String, JobRecord>,
    /// The ids of the achievements that have been earned.
    pub achievements: BTreeSet<String>,
    /// How many times the street has been begun again.
    #[serde(default)]
    pub run: u32,
    /// What the street remembers of this run.
    #[serde(default)]
    pub ledger: Ledger,
    /// The fixings that the player knows, by job and anchor.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fixings: BTreeMap<String, BTreeMap<String, Known>>,
    /// What was paid for each tool that has been bought, by its id, $.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tools: BTreeMap<String, f32>,
    /// Whether this run's ending has been seen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_partied: bool,
}

/// How a job has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobRecord {
    /// The best result.
    pub best: JobResult,
    /// The rig of the last attempt, to start the next from.
    pub last_rig: Rig,
    /// The rig of the best result, if that is a win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_rig: Option<Rig>,
    /// Whether its second and third stars have been earned, on any attempt.
    #[serde(default)]
    pub stars: [bool; STARS - 1],
    /// All its storms together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
}

impl JobRecord {
    /// That of a job whose only attempt had this `result`, with this `rig`.
    pub fn new(result: JobResult, rig: Rig) -> Self {
        Self { best: result, last_rig: rig, best_rig: None, stars: [false; STARS - 1], tally: None }
    }

    /// A save from before the tally knows only of its best storm.
    fn tally(&self) -> Tally {
        self.tally.unwrap_or(Tally::of(&self.best))
    }

    fn merge(&mut self, other: &Self) {
        if other.tally().storms > self.tally().storms {
            self.tally = other.tally;
        }
        if other.best.beats(&self.best) {
            (self.best, self.best_rig) = (other.best, other.best_rig.clone());
        }
        self.stars.iter_mut().zip(other.stars).for_each(|(ours, theirs)| *ours |= theirs);
    }
}

impl Career {
    /// A career with nothing done.
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The seed of the storm that this career first meets on a job.
    pub fn storm_seed(&self, job: &str) -> u32 {
        Rng::stream(self.seed, job).next_u32()
    }

    /// Whether a job has been won.
    pub fn has_won(&self, job: &str) -> bool {
        self.jobs.get(job).is_some_and(|record| record.best.won)
    }

    pub(super) fn has_won_all(&self, definition: &Definition) -> bool {
        definition.jobs.iter().all(|job| self.has_won(&job.id))
    }

    /// Which of a job's stars have been earned.
    pub fn stars(&self, job: &str) -> [bool; STARS] {
        self.jobs.get(job).map_or([false; STARS], |it| [it.best.won, it.stars[0], it.stars[1]])
    }

    /// How many stars have been earned on these `jobs`.
    pub fn star_count<'a>(&self, jobs: impl IntoIterator<Item = &'a Job>) -> u32 {
        jobs.into_iter().flat_map(|job| self.stars(&job.id)).map(u32::from).sum()
    }

    /// All the storms of these `jobs` together.
    pub fn tally<'a>(&self, jobs: impl IntoIterator<Item = &'a Job>) -> Tally {
        let records = jobs.into_iter().filter_map(|job| self.jobs.get(&job.id));
        records.map(JobRecord::tally).fold(Tally::default(), Tally::plus)
    }

    /// The starting money, and the best profit of each job that has been won, less the fines and what
    /// was paid for tools, $.
    pub fn money(&self, definition: &Definition) -> f32 {
        let wins = self.jobs.values().filter(|record| record.best.won);
        let fines = definition.content.stakes.fine * self.ledger.strike_count() as f32;
        let spent: f32 = self.tools.values().sum();
        wins.fold(definition.state.money - fines - spent, |money, record| {
            money + record.best.profit()
        })
    }

    /// Takes in whatever `other` has that is better. Where both have a last rig, this one's stays.
    /// Of two runs the later stands.
    pub fn merge(&mut self, other: &Self) {
        self.achievements.extend(other.achievements.iter().cloned());
        if other.run > self.run {
            *self = Self { achievements: std::mem::take(&mut self.achievements), ..other.clone() };
        }
        if other.run < self.run {
            return;
        }
        self.ledger.merge(&other.ledger);
        for (job, fixings) in &other.fixings {
            fixings.iter().for_each(|(anchor, &known)| self.learn(job, anchor, known));
        }
        for (id, theirs) in &other.jobs {
            self.jobs.entry(id.clone()).or_insert_with(|| theirs.clone()).merge(theirs);
        }
        self.tools.extend(other.tools.clone());
        self.has_partied |= other.has_partied;
    }

    pub(super) fn learn(&mut self, job: &str, anchor: &str, known: Known) {
        let so_far = self.fixings.entry(job.into()).or_default().entry(anchor.into());
        so_far.and_modify(|it| *it = known.max(*it)).or_insert(known);
    }

    /// Notes an attempt. If it has had a verdict already, `so_far` is that, and it is the same storm
    /// at the pay that its sheet has settled.
    pub(super) fn record(
        &mut self,
        (definition, job): (&Definition, &Job),
        (result, outcome): (JobResult, &Outcome),
        rig: &Rig,
        so_far: Option<JobVerdict>,
    ) -> JobVerdict {
        let (had, tally) = (self.stars(&job.id), self.tally([job]));
        let is_best = self.jobs.get(&job.id).is_none_or(|record| result.beats(&record.best));
        let record = self.jobs.entry(job.id.clone());
        let record = record.or_insert_with(|| JobRecord::new(result, Rig::default()));
        record.last_rig = rig.clone();
        if is_best {
            (record.best, record.best_rig) = (result, result.won.then(|| rig.clone()));
        }
        if so_far.is_none() {
            record.tally = Some(tally.plus(Tally::of(&result)));
        }

        let has_won_all = self.has_won_all(definition);
        let is_met = |it: &Achievement| {
            it.job.as_ref().is_none_or(|only| *only == job.id)
                && (has_won_all || !it.every_job)
                && result.meets(it, outcome)
        };
        let fresh = JobVerdict { result, is_best, earned: Vec::new(), new_stars: [false; STARS] };
        let mut verdict = so_far.unwrap_or(fresh);
        (verdict.result, verdict.is_best) = (result, verdict.is_best || is_best);
        let met = definition.achievements.iter().filter(|it| is_met(it)).map(|it| it.id.clone());
        verdict.earned.extend(met.filter(|id| self.achievements.insert(id.clone())));
        for (place, star) in job.all_stars().iter().enumerate() {
            verdict.new_stars[place] |= is_met(star) && !had[place];
        }
        let stars = [1, 2].map(|place| had[place] || verdict.new_stars[place]);
        self.jobs.entry(job.id.clone()).and_modify(|record| record.stars = stars);
        verdict
    }
}
