//! A sweep that runs in the background.

use std::sync::Arc;
use std::time::{Duration, Instant};

use shades_contracts::game::{Lanes, Scenario};
use shades_files::{FileError, Output, SweepLine, SweepTable};
use shades_lab::sweep::{Shard, Summary, Sweep, SweepPlan, SweepRow};
use shades_ui::Worker;

/// The window keeps every row in memory, about a kilobyte each.
const MOST_RUNS: u64 = 100_000;

pub(crate) struct SweepJob {
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) sweep: Arc<Sweep>,
    /// In order, as far as they are finished.
    pub(crate) rows: Vec<SweepRow>,
    pub(crate) summary: Summary,
    pub(crate) error: Option<String>,
    began: Instant,
    worker: Worker<Result<SweepRow, String>>,
}

impl SweepJob {
    /// Starts on every core, or says why not.
    pub(crate) fn start(
        scenario: Arc<Scenario>,
        plan: &SweepPlan,
        lanes: Lanes,
    ) -> Result<Self, String> {
        let sweep =
            Arc::new(Sweep::new(scenario.clone(), plan).map_err(|error| error.to_string())?);
        let runs = sweep.runs_in(Shard::WHOLE).end;
        if runs > MOST_RUNS {
            return Err(format!(
                "that is {runs} runs; the window takes {MOST_RUNS}, and `shades sweep` more"
            ));
        }
        let own = sweep.clone();
        let worker = Worker::start(move |outbox| {
            let ran =
                own.run(Shard::WHOLE, lanes, 0, &outbox.cancelled, |row| _ = outbox.send(Ok(row)));
            if let Err(error) = ran {
                outbox.send(Err(error.to_string()));
            }
        });
        let summary = Summary::new(&sweep);
        Ok(Self {
            scenario,
            sweep,
            rows: Vec::new(),
            summary,
            error: None,
            began: Instant::now(),
            worker,
        })
    }

    pub(crate) fn collect(&mut self) {
        while let Some(row) = self.worker.poll() {
            match row {
                Ok(row) => {
                    self.summary.add(&row);
                    self.rows.push(row);
                }
                Err(error) => self.error = Some(error),
            }
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.worker.is_done()
    }

    /// Stops, and keeps the rows that are finished.
    pub(crate) fn cancel(&self) {
        self.worker.cancel();
    }

    pub(crate) fn runs(&self) -> usize {
        self.sweep.runs_in(Shard::WHOLE).end as usize
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let done = self.rows.len();
        (done > 0).then(|| self.began.elapsed().mul_f64((self.runs() - done) as f64 / done as f64))
    }

    /// Writes the rows so far, as `shades sweep --out` does.
    pub(crate) fn export(&self, output: Output) -> Result<(), FileError> {
        let mut table = SweepTable::create(output, &self.scenario.rig)?;
        self.rows.iter().try_for_each(|SweepRow { run, outcome }| {
            let variant = &self.sweep.variants()[run.variant];
            let (bot, rig) = (variant.bot.name(), &variant.rig);
            table.write(SweepLine { run: run.index + 1, seed: run.seed, bot, rig, outcome })
        })
    }
}
