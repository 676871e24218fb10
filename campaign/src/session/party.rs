//! The end of the street: whether it has been reached, where the party is, and what is said there.

use shades_contracts::game::Scenario;

use super::Session;
use crate::definition::{Scene, Toast};

impl Session {
    /// Whether every job has been won, with the licence still in hand.
    pub fn can_party(&self) -> bool {
        self.career.has_won_all(&self.definition) && !self.is_licence_lost()
    }

    /// Whether the way out of this yard leads to the party, as it does once in a run.
    pub fn is_party_due(&self) -> bool {
        self.scene == Scene::Yard && self.can_party() && !self.career.has_partied
    }

    /// The last job's yard, under the sail that won it. Where an older save or an edited pack has lost
    /// that, it is the last one that was hung there, or else the job's example.
    pub fn party_yard(&self) -> Option<Scenario> {
        let job = self.definition.jobs.last()?;
        let example = Scenario { budget: None, ..self.definition.example_of(job)? };
        let record = self.career.jobs.get(&job.id);
        let rigs = record.iter().flat_map(|it| it.best_rig.iter().chain([&it.last_rig]));
        let mut yards = rigs.map(|rig| Scenario { rig: rig.clone(), ..example.clone() });
        let hung = yards.find(|it| shades_game::problems_in_rigging(it, self.lanes).is_empty());
        hung.or(Some(example))
    }

    /// Each speaker's first toast that fits the career, in the pack's order.
    pub fn toasts(&self) -> Vec<&Toast> {
        let career = &self.career;
        let fits = |toast: &&Toast| {
            let jobs = self.definition.jobs.iter();
            let jobs = jobs.filter(|it| toast.job.as_ref().is_none_or(|only| *only == it.id));
            let tally = career.tally(jobs.clone());
            career.star_count(jobs) >= toast.least_stars
                && tally.storms >= toast.least_storms
                && tally.breaks >= toast.least_breaks
                && career.ledger.strike_count() >= toast.least_strikes
                && career.tools.len() as u32 >= toast.least_tools
        };
        let mut said: Vec<&Toast> = Vec::new();
        for toast in self.definition.toasts.iter().filter(fits) {
            if said.iter().all(|earlier| earlier.speaker != toast.speaker) {
                said.push(toast);
            }
        }
        said
    }
}
