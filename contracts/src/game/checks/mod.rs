//! Errors of meaning in a scenario.

#[cfg(test)]
mod posts_tests;
#[cfg(test)]
mod sails_tests;
#[cfg(test)]
mod tests;

use crate::core::{Finding, Findings};
use crate::debris::{check_debris, check_defences};
use crate::game::Scenario;
use crate::sail::check_rig;
use crate::street::{StreetScene, check_street};
use crate::weather::check_storm;
use crate::world::check_site;

impl Scenario {
    /// Everything that is wrong with this scenario. Lanes may assume that the list is empty.
    pub fn problems(&self) -> Vec<Finding> {
        let mut found = Findings::default();
        if found.ranges("", self) {
            check_site(&self.site, &mut found);
            check_storm(&self.storm, &mut found);
            check_debris(&self.storm, &mut found);
            check_rig(self, &mut found);
            check_defences(self, &mut found);
            if let Some(StreetScene { rules, party, .. }) = &self.street {
                let site = self.site_with_posts();
                check_street("street", rules, party.as_ref(), &site, &mut found);
            }
        }
        found.list
    }
}
