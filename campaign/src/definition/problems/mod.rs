//! Errors of meaning in a definition: every cross-reference, and whether the game can be finished.

mod booking;
mod content;
mod findings;
mod goods;
mod map;
mod modes;
mod story;

use std::collections::BTreeMap;

use shades_contracts::core::{Finding, Limited};
use shades_contracts::world::Site;

use super::Definition;
use findings::{Findings, MOST_ENTRIES};

impl Definition {
    /// Everything that is wrong with it.
    pub fn problems(&self) -> Vec<Finding> {
        let mut found = Findings::default();
        self.check_sizes(&mut found);
        if found.list.is_empty() {
            self.check_goods(&mut found);
            self.check_story(&mut found);
            self.check_map(&mut found);
            self.check_modes(&mut found);
            self.check_sound(&mut found);
        }
        found.list
    }

    fn check_sizes(&self, found: &mut Findings) {
        let sizes = [
            ("fabrics", self.fabrics.len(), 1),
            ("hardware", self.hardware.len(), 1),
            ("jobs", self.jobs.len(), 1),
            ("street.regions", self.map.regions.len(), 1),
            ("street.gates", self.map.unlocks.len(), 0),
            ("debris_models", self.debris_models.len(), 0),
            ("defences", self.defences.len(), 0),
            ("props", self.props.len(), 0),
            ("people", self.people.len(), 0),
            ("dialogue", self.dialogue.len(), 0),
            ("achievements", self.achievements.len(), 0),
            ("modes", self.modes.len(), 0),
            ("controls", self.controls.len(), 0),
            ("sound", self.sound.len(), 0),
        ];
        let in_jobs = self
            .jobs
            .iter()
            .map(|job| ("jobs", job.props.len().max(job.fabrics.len()).max(job.defences.len()), 0));
        let in_gates = self.map.unlocks.iter().map(|gate| ("street.gates", gate.needs.len(), 0));
        let in_props = self.props.iter().map(|prop| ("props", prop.solids.len(), 0));
        let in_maps = self.controls.iter().map(|map| {
            ("controls", map.bindings.iter().map(|b| 1 + b.keys.len() + b.pad.len()).sum(), 0)
        });
        for (path, size, least) in
            sizes.into_iter().chain(in_jobs).chain(in_gates).chain(in_props).chain(in_maps)
        {
            if !(least..=MOST_ENTRIES).contains(&size) {
                found.add(
                    path.into(),
                    format!("a list here has {size} entries; expected {least} to {MOST_ENTRIES}"),
                    None,
                );
            }
        }
        self.check_props_fit(found);
    }

    /// Props multiply, so their solids are counted before any yard is built with them.
    fn check_props_fit(&self, found: &mut Findings) {
        let mut solids = BTreeMap::<_, usize>::new();
        for prop in &self.props {
            *solids.entry(&prop.id).or_default() += prop.solids.len();
        }
        let most = Site::limit("solids").map_or(usize::MAX, |limit| limit.most as usize);
        for (index, job) in self.jobs.iter().enumerate() {
            let count: usize = job.props.iter().filter_map(|it| solids.get(&it.prop)).sum();
            if count > most {
                let message = format!("they come to {count} solids; the limit is {most}");
                found.add(format!("jobs[{index}].props"), message, None);
            }
        }
    }
}
