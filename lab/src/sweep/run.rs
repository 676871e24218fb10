//! Running a sweep on many threads, and handing back its rows in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use rayon::iter::{ParallelBridge, ParallelIterator};
use shades_contracts::game::{GameError, Lanes, Outcome, Phase};
use shades_contracts::sail::VectorWidth;
use shades_game::start_storm;

use super::plan::{Run, Shard, Sweep};

/// The most threads that a sweep starts.
pub const MOST_THREADS: usize = 1024;

/// A finished run.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepRow {
    /// Which run.
    pub run: Run,
    /// How it went.
    pub outcome: Outcome,
}

/// Why a sweep stopped before its end.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The threads would not start.
    #[error("the sweep's threads could not start: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// One storm failed.
    #[error("run {}, with seed {}, failed: {error}", run.index + 1, run.seed)]
    Storm {
        /// Which.
        run: Run,
        /// How.
        error: GameError,
    },
}

impl Sweep {
    /// Runs `shard` on `threads` threads, or on one for each core when that is 0.
    ///
    /// `each` is called on this thread with every row in order, as soon as the rows before it are done,
    /// so it is also the measure of progress. The rows are the same for any number of threads. Setting
    /// `cancel` ends the sweep within a tick, and is no error.
    pub fn run(
        &self,
        shard: Shard,
        lanes: Lanes,
        threads: usize,
        cancel: &AtomicBool,
        mut each: impl FnMut(SweepRow),
    ) -> Result<(), RunError> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS)).build()?;
        let places = self.runs_in(shard);
        let mut next = places.start;
        let failed = AtomicBool::new(false);
        let stopped = || cancel.load(Ordering::Relaxed) || failed.load(Ordering::Relaxed);

        pool.in_place_scope(|scope| {
            // The channel is bounded, so that a slow `each` holds the threads back.
            let (sender, finished) = mpsc::sync_channel(pool.current_num_threads());
            scope.spawn(|_| {
                // The bridge deals the runs out in order, so few rows ever wait for an earlier one.
                let runs = places.take_while(|_| !stopped()).map(|index| self.run_at(index));
                runs.par_bridge().for_each_with(sender, |sender, run| {
                    if let Some(result) = self.play(run, lanes, &stopped).transpose() {
                        // Nobody is listening only once the sweep has failed.
                        let _ = sender.send((run, result));
                    }
                });
            });

            let mut waiting = BTreeMap::new();
            for (run, result) in finished {
                waiting.insert(run.index, (run, result));
                while let Some((run, result)) = waiting.remove(&next) {
                    let outcome = result.map_err(|error| {
                        failed.store(true, Ordering::Relaxed);
                        RunError::Storm { run, error }
                    })?;
                    each(SweepRow { run, outcome });
                    next += 1;
                }
            }
            Ok(())
        })
    }

    /// How `run` goes, or nothing if the sweep is stopped first.
    fn play(
        &self,
        run: Run,
        lanes: Lanes,
        stopped: &impl Fn() -> bool,
    ) -> Result<Option<Outcome>, GameError> {
        let (scenario, bot) = self.setup_of(run);
        let mut game = start_storm(scenario.into(), lanes, VectorWidth::Auto)?;
        let mut pilot = bot.pilot();
        while game.view().phase == Phase::Storm {
            if stopped() {
                return Ok(None);
            }
            let input = pilot.input(&game.view());
            game.tick(&input)?;
        }
        Ok(Some(game.outcome()))
    }
}
