//! Errors of meaning in a scenario.

#[cfg(test)]
mod tests;

use crate::core::{Finding, Findings};
use crate::debris::check_defences;
use crate::game::Scenario;
use crate::sail::check_rig;
use crate::street::check_street;
use crate::weather::check_storm;
use crate::world::check_site;

impl Scenario {
    /// Everything that is wrong with this scenario. Lanes may assume that the list is empty.
    pub fn problems(&self) -> Vec<Finding> {
        let mut found = Findings::default();
        check_site(&self.site, &mut found);
        check_storm(&self.storm, &mut found);
        check_rig(self, &mut found);
        check_defences(self, &mut found);
        self.street.iter().for_each(|scene| check_street(scene, &self.site, &mut found));
        found.limits("", self);
        found.limits("tuning.player", &self.tuning.player);
        found.limits("tuning.work", &self.tuning.work);
        found.limits("tuning.garden", &self.tuning.garden);
        found.limits("tuning.prices", &self.tuning.prices);
        found.list
    }
}
