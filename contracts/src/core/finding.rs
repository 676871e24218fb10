//! The list of problems as it is gathered, and the checks that every part shares.

use std::collections::{BTreeMap, BTreeSet};

use super::{Limit, Limited, Measure, figure, folded, quoted, suggestion};

/// Finding the nearest name is slow, so only this many unknown names get a suggestion.
const MOST_SUGGESTIONS: usize = 20;

/// One thing that is wrong with a scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {message}")]
pub struct Finding {
    /// The field, such as `rig.corners[2].anchor`.
    pub path: String,
    /// What is wrong, and what was expected.
    pub message: String,
    /// The likely fix.
    pub help: Option<String>,
}

/// The findings so far.
#[derive(Default)]
pub struct Findings {
    /// In the order that they were found.
    pub list: Vec<Finding>,
    suggestions: usize,
}

impl Findings {
    /// Notes that the field at `path` is wrong, and how to mend it.
    pub fn add(&mut self, path: &str, message: String, help: impl Into<String>) {
        self.list.push(Finding { path: path.into(), message, help: Some(help.into()) });
    }

    /// Holds each field of `item`, which is at `path`, against its limit. Says whether all are inside.
    pub fn limits(&mut self, path: &str, item: &impl Limited) -> bool {
        let before = self.list.len();
        let mut last_reported = "";
        item.each_measure(&mut |field, limit, measure| {
            if let Some(message) = breach(limit, measure).filter(|_| field != last_reported) {
                last_reported = field;
                let path = if path.is_empty() { field.into() } else { format!("{path}.{field}") };
                self.list.push(Finding { path, message, help: None });
            }
        });
        self.list.len() == before
    }

    /// [`Findings::limits`] for each of `items`, and then `more` for those that are inside them.
    pub fn each<T: Limited>(
        &mut self,
        path: &str,
        items: &[T],
        mut more: impl FnMut(&mut Self, &str, &T),
    ) {
        for (index, item) in items.iter().enumerate() {
            let path = format!("{path}[{index}]");
            if self.limits(&path, item) {
                more(self, &path, item);
            }
        }
    }

    /// [`Findings::limits`] for each of `items`.
    pub fn all<T: Limited>(&mut self, path: &str, items: &[T]) {
        self.each(path, items, |_, _, _| {});
    }

    /// Reports each of `names`, the `field` of the items at `path`, that an earlier item has too.
    pub fn repeats(&mut self, path: &str, field: &str, names: &[&str]) {
        let mut first_with = BTreeMap::new();
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let first = *first_with.entry(folded(name)).or_insert(index);
            if first != index {
                self.add(
                    &format!("{path}[{index}].{field}"),
                    format!("{} is already the {field} of {path}[{first}]", quoted(name)),
                    "give each its own, differing by more than letter case or spaces",
                );
            }
        }
    }

    /// Reports each use, a path and a name, of a `what` that is not among `known`.
    pub fn unknown<'a>(
        &mut self,
        what: &str,
        known: &[&str],
        uses: impl Iterator<Item = (String, &'a str)>,
    ) {
        let lookup: BTreeSet<_> = known.iter().collect();
        for (path, name) in uses.filter(|(_, name)| !lookup.contains(name)) {
            self.suggestions += 1;
            let help = (self.suggestions <= MOST_SUGGESTIONS).then(|| {
                suggestion(name, known).unwrap_or_else(|| format!("add that {what} to the site"))
            });
            let message = format!("there is no {what} called {}", quoted(name));
            self.list.push(Finding { path, message, help });
        }
    }
}

fn breach(limit: Limit, measure: Measure) -> Option<String> {
    let count = match measure {
        Measure::Number(value) if limit.allows(value) => return None,
        Measure::Number(value) => {
            return Some(format!("{} is out of range; expected {limit}", figure(value)));
        }
        Measure::Items(count) | Measure::Characters(count) => count,
    };
    let Limit { least, most, unit } = limit;
    if (count as f64) < least {
        return Some(format!("it has {count} {unit}; it needs at least {least}"));
    }
    (!limit.allows(count as f64)).then(|| format!("it has {count} {unit}; the limit is {most}"))
}
