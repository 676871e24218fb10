//! Errors of meaning in a definition: every cross-reference, and whether the game can be finished.

mod booking;
mod content;
mod map;
mod modes;
mod rewards;
mod story;

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use shades_contracts::core::limits::ENTRIES;
use shades_contracts::core::{Declared, Finding, Findings, Known, folded, quoted};
use shades_contracts::world::{Site, check_solids};

use super::Definition;

impl Definition {
    /// Everything that is wrong with it.
    pub fn problems(&self) -> Vec<Finding> {
        let mut found = Findings::default();
        if found.ranges("", self) && self.check_sizes(&mut found) {
            self.check_goods(&mut found);
            self.check_story(&mut found);
            self.check_map(&mut found);
            self.check_modes(&mut found);
            self.check_sound(&mut found);
        }
        found.list
    }

    /// Says whether the sizes that no one field declares are allowed.
    fn check_sizes(&self, found: &mut Findings) -> bool {
        let before = found.list.len();
        found.count("modes", self.modes.len(), ENTRIES);
        found.count("controls", self.controls.len(), ENTRIES);
        for map in &self.controls {
            let bound = map.bindings.iter().map(|it| 1 + it.keys.len() + it.pad.len()).sum();
            found.count("controls", bound, ENTRIES);
        }

        // Props multiply, so their solids are counted before any yard is built with them.
        let mut solids = BTreeMap::<_, usize>::new();
        for prop in &self.props {
            *solids.entry(&prop.id).or_default() += prop.solids.len();
        }
        let most = Site::limit("solids").most as usize;
        for (index, job) in self.jobs.iter().enumerate() {
            let count: usize = job.props.iter().filter_map(|it| solids.get(&it.prop)).sum();
            if count > most {
                let message = format!("they come to {count} solids; the limit is {most}");
                found.note(&format!("jobs[{index}].props"), message);
            }
        }
        found.list.len() == before
    }

    /// Hardware, defences, debris and props keep the rules that they have in a scenario.
    fn check_goods(&self, found: &mut Findings) {
        registry(found, "fitting", "hardware.name", self.hardware.iter().map(|it| &it.name));
        self.shop().check_spare("spare", found);
        for (index, model) in self.defences.iter().enumerate() {
            model.check_levels(&format!("defences[{index}]"), found);
        }
        found.repeats("debris_models", "name", self.debris_models.iter().map(|it| &it.name));
        for (index, prop) in self.props.iter().enumerate() {
            check_solids(&format!("props[{index}].solids"), &prop.solids, found);
        }
        if folded(&self.metadata.name).is_empty() {
            found.add("metadata.name", "it is empty".into(), "give the game a name");
        }
    }
}

/// Checks that each `what` has a name of its own, and returns them. `place` is the list's path, a dot, and
/// the field that holds a name.
fn registry<'a>(
    found: &mut Findings,
    what: &'a str,
    place: &str,
    names: impl Iterator<Item = &'a String> + Clone,
) -> Known<'a> {
    let (path, field) = place.rsplit_once('.').expect("a list and a field");
    for (index, _) in names.clone().enumerate().filter(|(_, name)| name.trim().is_empty()) {
        let help = format!("give it a {field}");
        found.add(&format!("{path}[{index}].{field}"), "it is empty".into(), help);
    }
    found.repeats(path, field, names.clone());
    Known::new(what, "pack", names)
}

/// Checks that the list at `path`, whose entries have these `keys`, has one for each of `needed`.
fn covers<T: PartialEq>(
    found: &mut Findings,
    path: &str,
    keys: impl Iterator<Item = T> + Clone,
    needed: impl IntoIterator<Item = T>,
    name: fn(&T) -> String,
) {
    for key in needed {
        let count = keys.clone().filter(|it| *it == key).count();
        if count != 1 {
            found.add(path, format!("it has {count} entries for {}", name(&key)), "give it one");
        }
    }
}

/// A variant of an enum as a file spells it, in quotes.
fn spelt(word: &impl Serialize) -> String {
    quoted(&fmt::from_fn(|out| word.serialize(out)).to_string())
}
