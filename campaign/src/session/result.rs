//! How one attempt went, and what that is worth.

use serde::{Deserialize, Serialize};
use shades_contracts::game::Outcome;

use crate::definition::{Achievement, Job};

/// How one attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobResult {
    /// Whether it was won.
    pub won: bool,
    /// The share of the garden that lived.
    pub garden: f32,
    /// What the rig cost, $.
    pub cost: f32,
    /// What the client paid, in whole dollars: for a win, the job's pay times the garden and
    /// the vibe's factor, and any bonus.
    pub pay: f32,
    /// How many times a corner let go.
    pub breaks: u32,
    /// How many times one was re-rigged.
    pub repairs: u32,
    /// What was broomed off, kg.
    pub broomed: f32,
}

impl JobResult {
    /// The result of `job`, whose storm ended in `outcome`.
    pub fn of(job: &Job, outcome: &Outcome, broomed: f32) -> Self {
        let still_down = outcome.corners.iter().filter(|corner| corner.broken).count();
        Self {
            won: outcome.won,
            garden: outcome.garden,
            cost: outcome.cost,
            pay: if outcome.won { (job.pay * outcome.garden).round() } else { 0.0 },
            breaks: outcome.failures.len() as u32,
            repairs: (outcome.failures.len() - still_down) as u32,
            broomed,
        }
    }

    /// With its pay multiplied by `factor`, and a `bonus` for a win.
    pub(super) fn adjusted(self, factor: f32, bonus: f32) -> Self {
        Self { pay: if self.won { (self.pay * factor + bonus).round() } else { 0.0 }, ..self }
    }

    /// What is left of the pay once the hardware is paid for, $.
    pub fn profit(&self) -> f32 {
        self.pay - self.cost
    }

    /// A win beats a loss. Of two wins the more profitable is better, and of two losses the greener.
    pub fn beats(&self, other: &Self) -> bool {
        let merit = |result: &Self| {
            (result.won, if result.won { result.profit() } else { 0.0 }, result.garden)
        };
        merit(self) > merit(other)
    }

    /// Whether it, with the `outcome` that it came from, is a win on the terms of `feat`. Which jobs
    /// count is not asked here.
    pub(super) fn meets(&self, feat: &Achievement, outcome: &Outcome) -> bool {
        let (street, down) = (outcome.street.as_ref(), self.breaks - self.repairs);
        let broken = street.iter().flat_map(|it| it.log.broken_rules).filter(|&is| is).count();
        self.won
            && feat.most_cost.is_none_or(|most| self.cost <= most)
            && feat.least_garden.is_none_or(|least| self.garden >= least)
            && feat.most_breaks.is_none_or(|most| self.breaks <= most)
            && feat.least_repairs.is_none_or(|least| self.repairs >= least)
            && feat.least_broomed.is_none_or(|least| self.broomed >= least)
            && feat.most_down.is_none_or(|most| down <= most)
            && feat.most_pond.is_none_or(|most| outcome.peak_pond <= most)
            // The meter is read to the nearest whole number.
            && feat.least_vibe.is_none_or(|least| street.is_some_and(|it| it.meters.vibe.round() >= least))
            && feat.most_hurt.is_none_or(|most| street.is_none_or(|it| it.log.hurt <= most))
            && feat.most_rules_broken.is_none_or(|most| broken as u32 <= most)
    }
}

/// What has happened over many storms, won or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// How many were played to their end.
    pub storms: u32,
    /// How many times a corner let go.
    pub breaks: u32,
    /// How many times one was re-rigged.
    pub repairs: u32,
    /// What was broomed off, kg.
    pub broomed: f32,
}

impl Tally {
    pub(super) fn of(&JobResult { breaks, repairs, broomed, .. }: &JobResult) -> Self {
        Self { storms: 1, breaks, repairs, broomed }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            storms: self.storms.saturating_add(other.storms),
            breaks: self.breaks.saturating_add(other.breaks),
            repairs: self.repairs.saturating_add(other.repairs),
            broomed: self.broomed + other.broomed,
        }
    }
}
