//! What can be wrong with the street's graph, and whether every job on it can be reached.

use shades_contracts::core::quoted;

use super::findings::{Findings, Known};
use crate::definition::Definition;

impl Definition {
    pub(super) fn check_map(&self, found: &mut Findings) {
        let street = &self.map;
        let jobs: Known<'_> = self.jobs.iter().map(|job| job.id.as_str()).collect();
        let before = found.list.len();
        let regions = found.registry("street.regions", "id", &street.regions, |region| &region.id);
        found.refers("street.start".into(), &street.start, "region", &regions);
        for (index, region) in street.regions.iter().enumerate() {
            found.refers(format!("street.regions[{index}].job"), &region.job, "job", &jobs);
            region.place.iter().for_each(|&share| {
                found.within(format!("street.regions[{index}].place"), share, 0.0, 1.0)
            });
        }
        for (index, gate) in street.unlocks.iter().enumerate() {
            let at = |field: &str| format!("street.gates[{index}].{field}");
            found.refers(at("from"), &gate.from, "region", &regions);
            found.refers(at("to"), &gate.to, "region", &regions);
            for (place, job) in gate.needs.iter().enumerate() {
                found.refers(at(&format!("needs[{place}]")), job, "job", &jobs);
            }
        }
        if found.list.len() > before {
            return;
        }

        let won = street.winnable();
        for (index, job) in self.jobs.iter().enumerate().filter(|(_, job)| !won.contains(&*job.id))
        {
            let help = "put it in a region, behind a gate that needs only jobs that come before it";
            found.add(
                format!("jobs[{index}]"),
                format!("{} can never be reached", quoted(&job.id)),
                Some(help.into()),
            );
        }
    }
}
