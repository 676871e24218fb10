//! Progress, and stopping early.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::PlanError;

/// How a plan is followed from outside.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    /// Setting this ends the plan with [`PlanError::Cancelled`].
    pub cancel: &'a AtomicBool,
    /// Hears what is being done and the share that is finished, which never falls. Any thread may call it.
    pub progress: &'a (dyn Fn(&'static str, f32) + Sync),
}

static NEVER: AtomicBool = AtomicBool::new(false);

impl Progress<'static> {
    /// Nobody is watching.
    pub const NONE: Self = Self { cancel: &NEVER, progress: &|_, _| {} };
}

#[derive(Clone, Copy, Default)]
struct Stage {
    name: &'static str,
    /// The share of the whole that is finished, and that will be at the stage's end.
    done: f32,
    end: f32,
    /// What each solve adds.
    step: f32,
}

pub(super) struct Tracker<'a> {
    progress: Progress<'a>,
    stage: Mutex<Stage>,
}

impl<'a> Tracker<'a> {
    pub(super) fn new(progress: Progress<'a>) -> Self {
        Self { progress, stage: Mutex::default() }
    }

    /// Starts a stage that usually takes this many `solves`, and ends at `end` of the whole.
    pub(super) fn begin(&self, name: &'static str, solves: u16, end: f32) {
        self.change(|last| Stage {
            name,
            done: last.end,
            end,
            step: (end - last.end) / f32::from(solves),
        });
    }

    /// Counts a solve, or a stretch of one. It is also where a plan stops.
    pub(super) fn count(&self) -> Result<(), PlanError> {
        self.change(|stage| Stage { done: (stage.done + stage.step).min(stage.end), ..stage });
        if self.progress.cancel.load(Ordering::Relaxed) {
            Err(PlanError::Cancelled)
        } else {
            Ok(())
        }
    }

    fn change(&self, change: impl FnOnce(Stage) -> Stage) {
        let mut stage = self.stage.lock().expect("no holder panics");
        *stage = change(*stage);
        (self.progress.progress)(stage.name, stage.done);
    }
}
