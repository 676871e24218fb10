//! Many storms of one scenario: every seed of a range, on every variant of rig, tension and bot.

mod plan;
mod rigs;
mod run;
mod summary;
#[cfg(test)]
mod tests;

pub use plan::{MOST_RIGS, MOST_RUNS, Run, Shard, Sweep, SweepError, SweepPlan, Variant};
pub use run::{MOST_THREADS, RunError, SweepRow};
pub use summary::{FirstBreaks, Summary, Tally, WinRate};
