//! The job in hand: how it is opened, and how its result is entered in the career.

use std::sync::Arc;

use shades_contracts::game::Game;
use shades_contracts::sail::{Rig, VectorWidth};

use super::shop::{check_on_sale, restocked};
use super::{Career, JobResult, Paperwork, Session, SessionError, Signal};
use crate::definition::{Job, STARS};

/// The job in hand.
pub struct Attempt {
    /// The job.
    pub job: Job,
    /// Its simulation.
    pub game: Box<dyn Game>,
    /// Its paperwork, if the street has a part in it.
    pub paperwork: Option<Paperwork>,
    /// How it went, in the aftermath.
    pub verdict: Option<JobVerdict>,
    /// In the aftermath, the career as it was before this storm, or else its sheet, was entered in it.
    pub(super) before: Option<Career>,
}

/// What an attempt meant for the career.
#[derive(Clone, Debug, PartialEq)]
pub struct JobVerdict {
    /// Its result.
    pub result: JobResult,
    /// Whether that is the job's best.
    pub is_best: bool,
    /// The ids of the achievements that it earned.
    pub earned: Vec<String>,
    /// Which of the job's stars it was the first to earn.
    pub new_stars: [bool; STARS],
}

impl Session {
    pub(super) fn in_hand(&mut self) -> Result<&mut Attempt, SessionError> {
        self.attempt.as_mut().filter(|_| self.modes.len() == 1).ok_or(SessionError::NotNow)
    }

    pub(super) fn new_attempt(&self, id: &str, seed: u32) -> Result<Attempt, SessionError> {
        let not_open = || SessionError::NotOpen(id.into());
        let job = self.definition.job(id).filter(|_| self.is_open(id)).ok_or_else(not_open)?;
        let mut scenario = self.definition.scenario_of(job, seed).ok_or_else(not_open)?;
        let tools =
            self.definition.tools.iter().filter(|it| self.career.tools.contains_key(&it.id));
        tools.flat_map(|tool| &tool.effects).for_each(|effect| effect.apply(&mut scenario.tuning));
        let paperwork = match self.attempt.as_ref().filter(|in_hand| in_hand.job.id == id) {
            Some(in_hand) => in_hand.paperwork.clone().map(Paperwork::reopened),
            None => Paperwork::open(
                &self.definition,
                job,
                &*self.street,
                self.career.seed,
                &self.career.ledger,
            ),
        };
        paperwork
            .iter()
            .for_each(|paperwork| paperwork.stage(&mut scenario, &self.definition.content));
        if let Some(record) = self.career.jobs.get(id) {
            // The pack may have been edited since, and then the player starts afresh.
            let last = Rig {
                lost_on_sales: 0.0,
                ..restocked(&self.definition, paperwork.as_ref(), &record.last_rig)
            };
            let bare = std::mem::replace(&mut scenario.rig, last);
            if !shades_game::problems_in_rigging(&scenario, self.lanes).is_empty()
                || check_on_sale(&self.definition, job, paperwork.as_ref(), &scenario.rig).is_err()
            {
                scenario.rig = bare;
            }
        }
        let game = shades_game::game(Arc::new(scenario), self.lanes, VectorWidth::Auto)?;
        Ok(Attempt { job: job.clone(), game, paperwork, verdict: None, before: None })
    }

    /// Enters the storm that has ended in the career, with its pay multiplied by `factor`, and a `bonus`.
    pub(super) fn record(&mut self, factor: f32, bonus: f32) {
        let Some(attempt) = &mut self.attempt else { return };
        let view = attempt.game.view();
        let broomed = view.sail.map_or(0.0, |sail| sail.water_books().broomed as f32);
        let outcome = attempt.game.outcome();
        let result = JobResult::of(&attempt.job, &outcome, broomed).adjusted(factor, bonus);
        let (job, unsigned) = ((&*self.definition, &attempt.job), attempt.verdict.take());
        attempt.verdict =
            Some(self.career.record(job, (result, &outcome), &view.scenario.rig, unsigned));
        self.signal_if_kept(Signal::Save);
    }
}
