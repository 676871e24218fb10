//! The list of problems as it is gathered, and the checks that scenarios, surveys and packs share.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::{Limit, folded, quoted, suggestion};

/// Finding the nearest name is slow, so only this many unknown names get a suggestion.
const MOST_SUGGESTIONS: usize = 50;

/// One thing that is wrong with a scenario, a survey or a pack.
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

/// The names that a reference may be to.
pub struct Known<'a> {
    what: &'a str,
    home: &'a str,
    in_order: Vec<&'a str>,
    lookup: BTreeSet<&'a str>,
}

impl<'a> Known<'a> {
    /// The `names` of each `what`, such as "anchor", that there is in `home`, such as "site".
    pub fn new(what: &'a str, home: &'a str, names: impl IntoIterator<Item = &'a String>) -> Self {
        let (mut lookup, names) = (BTreeSet::new(), names.into_iter().map(String::as_str));
        let in_order = names.filter(|name| lookup.insert(*name)).collect();
        Self { what, home, in_order, lookup }
    }
}

/// The findings so far.
#[derive(Default)]
pub struct Findings {
    /// In the order that they were found.
    pub list: Vec<Finding>,
    suggestions: usize,
    pub(super) has_bad_list: bool,
}

impl Findings {
    /// Notes that the field at `path` is wrong, and how to mend it.
    pub fn add(&mut self, path: &str, message: String, help: impl Into<String>) {
        self.list.push(Finding { path: path.into(), message, help: Some(help.into()) });
    }

    /// The same, where the message says all that there is to say.
    pub fn note(&mut self, path: &str, message: String) {
        self.list.push(Finding { path: path.into(), message, help: None });
    }

    /// Says whether a list or a name may be `count` long, and reports it if not.
    pub fn count(&mut self, path: &str, count: usize, limit: Limit) -> bool {
        let Limit { least, most, unit } = limit;
        if (count as f64) < least {
            self.note(path, format!("it has {count} {unit}; it needs at least {least}"));
        } else if count as f64 > most {
            self.note(path, format!("it has {count} {unit}; the limit is {most}"));
        }
        limit.allows(count as f64)
    }

    /// Reports each of `names`, the `field` of the items at `path`, that an earlier item has too.
    pub fn repeats<'a>(
        &mut self,
        path: &str,
        field: &str,
        names: impl Iterator<Item = &'a String>,
    ) {
        let mut first_with = BTreeMap::new();
        for (index, name) in names.enumerate().filter(|(_, name)| !name.is_empty()) {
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

    /// Reports the `name` at `path` if it is given and is not `known`.
    pub fn refers<'a>(
        &mut self,
        path: impl Display,
        name: impl Into<Option<&'a String>>,
        known: &Known<'_>,
    ) {
        let Known { what, home, in_order, lookup } = known;
        let Some(name) = name.into().filter(|name| !lookup.contains(name.as_str())) else { return };
        self.suggestions += 1;
        let help = (self.suggestions <= MOST_SUGGESTIONS).then(|| {
            suggestion(name, in_order).unwrap_or_else(|| format!("add that {what} to the {home}"))
        });
        let message = format!("there is no {what} called {}", quoted(name));
        self.list.push(Finding { path: path.to_string(), message, help });
    }

    /// [`Findings::refers`] for each of the list of `names` at `path`.
    pub fn each_refers(&mut self, path: impl Display, names: &[String], known: &Known<'_>) {
        for (index, name) in names.iter().enumerate() {
            self.refers(format_args!("{path}[{index}]"), name, known);
        }
    }
}
