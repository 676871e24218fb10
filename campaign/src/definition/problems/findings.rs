//! The list of problems as it is gathered, and the checks that every part shares.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;
use shades_contracts::core::{Finding, Limited, folded, quoted, suggestion};
use shades_contracts::game::Scenario;

/// No list in a definition may be longer.
pub(super) const MOST_ENTRIES: usize = 500;
/// Finding the nearest name is slow, so only this many unknown names get a suggestion.
const MOST_SUGGESTIONS: usize = 50;

#[derive(Default)]
pub(super) struct Findings {
    pub(super) list: Vec<Finding>,
    suggestions: usize,
}

/// The names that a reference may be to.
pub(super) struct Known<'a> {
    in_order: Vec<&'a str>,
    lookup: BTreeSet<&'a str>,
}

impl<'a> FromIterator<&'a str> for Known<'a> {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> Self {
        let in_order = Vec::from_iter(names);
        Self { lookup: in_order.iter().copied().collect(), in_order }
    }
}

impl Findings {
    pub(super) fn add(&mut self, path: String, message: impl Into<String>, help: Option<String>) {
        self.list.push(Finding { path, message: message.into(), help });
    }

    /// Checks that the entries of the list at `path` differ in their `field`, and returns those names.
    pub(super) fn registry<'a, T>(
        &mut self,
        path: &str,
        field: &str,
        entries: &'a [T],
        name: fn(&T) -> &String,
    ) -> Known<'a> {
        let names: Vec<&str> = entries.iter().map(|entry| name(entry).as_str()).collect();
        let mut first_with = BTreeMap::new();
        for (index, fold) in names.iter().map(|name| folded(name)).enumerate() {
            let (at, is_empty) = (format!("{path}[{index}].{field}"), fold.is_empty());
            let first = *first_with.entry(fold).or_insert(index);
            if is_empty {
                self.add(at, "it is empty", Some(format!("give it a {field}")));
            } else if first != index {
                let message =
                    format!("{} is already the {field} of {path}[{first}]", quoted(names[index]));
                self.add(at, message, Some("give each its own".into()));
            }
        }
        names.into_iter().collect()
    }

    pub(super) fn refers(&mut self, path: String, name: &str, what: &str, known: &Known<'_>) {
        if !known.lookup.contains(name) {
            self.suggestions += 1;
            let help =
                (self.suggestions <= MOST_SUGGESTIONS).then(|| suggestion(name, &known.in_order));
            self.add(path, format!("there is no {what} called {}", quoted(name)), help.flatten());
        }
    }

    pub(super) fn within(&mut self, path: String, value: f32, least: f32, most: f32) {
        if !(least..=most).contains(&value) {
            self.add(path, format!("{value} is out of range; expected {least} to {most}"), None);
        }
    }

    /// The problems of `probe`, a scenario made to hold one entry at `inside`, as problems at `path`.
    pub(super) fn as_in_a_scenario(&mut self, path: &str, probe: &Scenario, inside: &str) {
        for problem in probe.problems() {
            if let Some(rest) = problem.path.strip_prefix(inside) {
                self.list.push(Finding { path: format!("{path}{rest}"), ..problem });
            }
        }
    }

    pub(super) fn chances(&mut self, path: &str, chances: &[(&str, f32)]) {
        for (field, chance) in chances {
            self.within(format!("{path}.{field}"), *chance, 0.0, 1.0);
        }
    }

    /// Checks a pair [least, most], which must lie within `ends`.
    pub(super) fn span(&mut self, path: String, [least, most]: [f32; 2], ends: [f32; 2]) {
        if !(ends[0] <= least && least <= most && most <= ends[1]) {
            let [low, high] = ends;
            self.add(path, format!("expected [least, most], each from {low} to {high}"), None);
        }
    }

    pub(super) fn count(&mut self, path: String, count: usize, least: usize, most: usize) {
        if !(least..=most).contains(&count) {
            self.add(path, format!("it has {count} entries; expected {least} to {most}"), None);
        }
    }

    pub(super) fn some<T>(&mut self, path: String, list: &[T]) {
        self.count(path, list.len(), 1, MOST_ENTRIES);
    }

    /// Holds `item`, which is at `path`, against the limits that it has in a scenario.
    pub(super) fn limits(&mut self, path: &str, item: &impl Limited) {
        self.list.extend(item.breaches(path));
    }

    /// Checks that the list at `path` has one entry for each of `needed`, given each entry's key.
    pub(super) fn covers<T: PartialEq>(
        &mut self,
        path: &str,
        keys: &[T],
        needed: &[T],
        name: fn(&T) -> String,
    ) {
        for key in needed {
            let count = keys.iter().filter(|it| *it == key).count();
            if count != 1 {
                let message = format!("it has {count} entries for {}", name(key));
                self.add(path.into(), message, Some("give it one".into()));
            }
        }
    }
}

/// A variant of an enum as a file spells it, in quotes.
pub(super) fn spelt(word: &impl Serialize) -> String {
    quoted(&fmt::from_fn(|out| word.serialize(out)).to_string())
}
