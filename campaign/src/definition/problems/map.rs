//! What can be wrong with the street's graph, and whether every job on it can be reached.

use shades_contracts::core::{Findings, Known, quoted};

use super::registry;
use crate::definition::Definition;

impl Definition {
    pub(super) fn check_map(&self, found: &mut Findings) {
        let street = &self.map;
        let jobs = Known::new("job", "pack", self.jobs.iter().map(|job| &job.id));
        let before = found.list.len();
        let ids = street.regions.iter().map(|region| &region.id);
        let regions = registry(found, "region", "street.regions.id", ids);
        found.refers("street.start", &street.start, &regions);
        for (index, region) in street.regions.iter().enumerate() {
            found.refers(format!("street.regions[{index}].job"), &region.job, &jobs);
        }
        for (index, gate) in street.unlocks.iter().enumerate() {
            let at = |field: &str| format!("street.gates[{index}].{field}");
            found.refers(at("from"), &gate.from, &regions);
            found.refers(at("to"), &gate.to, &regions);
            found.each_refers(at("needs"), &gate.needs, &jobs);
        }
        if found.list.len() > before {
            return;
        }

        let won = street.winnable();
        for (index, job) in self.jobs.iter().enumerate().filter(|(_, job)| !won.contains(&*job.id))
        {
            let help = "put it in a region, behind a gate that needs only jobs that come before it";
            let message = format!("{} can never be reached", quoted(&job.id));
            found.add(&format!("jobs[{index}]"), message, help);
        }
    }
}
