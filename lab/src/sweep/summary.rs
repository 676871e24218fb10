//! What a sweep's rows add up to. It keeps counts, not rows, so its size does not grow with the seeds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::plan::{Sweep, Variant};
use super::run::SweepRow;

/// The normal deviate that leaves 2.5% in each tail.
const Z_95: f64 = 1.959_963_984_540_054;

/// Counts for a set of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many ran.
    pub runs: u64,
    /// How many were won.
    pub wins: u64,
    garden: f64,
}

/// A share of runs that were won, with Wilson's 95% interval around it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct WinRate {
    /// Wins over runs.
    pub rate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Tally {
    /// Its win rate. With no runs the interval is all of 0 to 1.
    pub fn win_rate(&self) -> WinRate {
        if self.runs == 0 {
            return WinRate { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let runs = self.runs as f64;
        let rate = self.wins as f64 / runs;
        let pull = Z_95 * Z_95 / runs;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
        let low = if self.wins == 0 { 0.0 } else { centre - reach };
        let high = if self.wins == self.runs { 1.0 } else { centre + reach };
        WinRate { rate, low, high }
    }

    /// The mean share of the garden that lived.
    pub fn mean_garden(&self) -> f64 {
        self.garden / self.runs.max(1) as f64
    }

    fn joined(self, other: &Self) -> Self {
        Self {
            runs: self.runs + other.runs,
            wins: self.wins + other.wins,
            garden: self.garden + other.garden,
        }
    }
}

/// The runs in which one anchor's corner was the first to go.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FirstBreaks {
    /// The anchor's id.
    pub anchor: String,
    /// The sail that the corner belongs to, from 0.
    pub sail: usize,
    /// How many runs.
    pub runs: u64,
    /// The mean time of those breaks, s.
    pub mean_time: f64,
}

/// The rows of one sweep so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    variants: Vec<Tally>,
    /// By anchor and sail: how many first breaks, and the sum of their times.
    first_breaks: BTreeMap<(String, usize), (u64, f64)>,
}

impl Summary {
    /// An empty summary of `sweep`.
    pub fn new(sweep: &Sweep) -> Self {
        Self {
            variants: vec![Tally::default(); sweep.variants().len()],
            first_breaks: BTreeMap::new(),
        }
    }

    /// Counts one of that sweep's rows.
    pub fn add(&mut self, row: &SweepRow) {
        let SweepRow { run, outcome } = row;
        let this = Tally { runs: 1, wins: outcome.won.into(), garden: outcome.garden.into() };
        self.variants[run.variant] = this.joined(&self.variants[run.variant]);
        if let Some(first) = outcome.failures.first() {
            let corner = &outcome.corners[usize::from(first.corner)];
            let (count, times) =
                self.first_breaks.entry((corner.anchor.clone(), corner.sail)).or_default();
            *count += 1;
            *times += first.t;
        }
    }

    /// The counts over every run.
    pub fn overall(&self) -> Tally {
        self.variants.iter().fold(Tally::default(), Tally::joined)
    }

    /// The counts for each value of `key`, such as the bot or the tension, in the plan's order.
    pub fn grouped<K: PartialEq>(
        &self,
        sweep: &Sweep,
        key: impl Fn(&Variant) -> K,
    ) -> Vec<(K, Tally)> {
        let mut groups: Vec<(K, Tally)> = Vec::new();
        for (key, tally) in sweep.variants().iter().map(key).zip(&self.variants) {
            match groups.iter_mut().find(|(known, _)| *known == key) {
                Some((_, sum)) => *sum = sum.joined(tally),
                None => groups.push((key, *tally)),
            }
        }
        groups
    }

    /// Each variant that has run, by its place in [`Sweep::variants`], best first: by the lower end of its
    /// win rate, and then by its garden.
    pub fn ranking(&self) -> Vec<(usize, Tally)> {
        let mut ranking: Vec<_> =
            self.variants.iter().copied().enumerate().filter(|(_, tally)| tally.runs > 0).collect();
        ranking.sort_by(|(_, a), (_, b)| {
            b.win_rate()
                .low
                .total_cmp(&a.win_rate().low)
                .then(b.mean_garden().total_cmp(&a.mean_garden()))
        });
        ranking
    }

    /// Which corners went first, the commonest first. Runs that lost no corner are in none of them.
    pub fn first_breaks(&self) -> Vec<FirstBreaks> {
        let each = self.first_breaks.iter().map(|((anchor, sail), &(runs, times))| FirstBreaks {
            anchor: anchor.clone(),
            sail: *sail,
            runs,
            mean_time: times / runs as f64,
        });
        let mut list: Vec<_> = each.collect();
        list.sort_by_key(|breaks| std::cmp::Reverse(breaks.runs));
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_end_of_the_interval_is_where_the_score_test_just_rejects() {
        for (wins, runs) in [(1, 29), (15, 148), (81, 263), (99, 100)] {
            let WinRate { rate, low, high } = Tally { runs, wins, garden: 0.0 }.win_rate();
            let score = |truth: f64| (rate - truth) / (truth * (1.0 - truth) / runs as f64).sqrt();
            assert!((score(low) - 1.96).abs() < 1e-4, "{wins} of {runs}");
            assert!((score(high) + 1.96).abs() < 1e-4, "{wins} of {runs}");
        }
        let never = Tally { runs: 20, wins: 0, garden: 0.0 }.win_rate();
        assert_eq!(never.low, 0.0);
        assert!((never.high - 3.8415 / 23.8415).abs() < 1e-5);
    }
}
