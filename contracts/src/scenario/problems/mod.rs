//! Errors of meaning in a scenario. The ranges of its numbers are in [`limits`](super::limits).

mod clashes;
mod defences;
mod findings;
mod membrane;
mod names;
mod rig;
mod site;
mod span;
mod storm;
mod street;
mod survey;
#[cfg(test)]
mod tests;

pub(super) use findings::Findings;
pub use names::{folded, nearest, quoted, suggestion};

use super::Scenario;

/// One thing that is wrong with a scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {message}")]
pub struct ScenarioProblem {
    /// The field, such as `rig.corners[2].anchor`.
    pub path: String,
    /// What is wrong, and what was expected.
    pub message: String,
    /// The likely fix.
    pub help: Option<String>,
}

impl Scenario {
    /// Everything that is wrong with this scenario. Lanes may assume that the list is empty.
    pub fn problems(&self) -> Vec<ScenarioProblem> {
        let mut found = Findings::default();
        site::check(&self.site, &mut found);
        storm::check(&self.storm, &mut found);
        rig::check(self, &mut found);
        defences::check(self, &mut found);
        self.street.iter().for_each(|scene| street::check(scene, &self.site, &mut found));
        found.limits("", self);
        found.limits("tuning.player", &self.tuning.player);
        found.limits("tuning.work", &self.tuning.work);
        found.limits("tuning.garden", &self.tuning.garden);
        found.limits("tuning.prices", &self.tuning.prices);
        found.list
    }
}
