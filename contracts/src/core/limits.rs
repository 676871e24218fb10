//! The range of every number in a scenario, and the most that each list may hold.
//!
//! Validation, the JSON Schema and editors all read the one [`TABLE`].

use std::fmt;
use std::ops::RangeInclusive;

use super::{Finding, Findings, Measure};

/// The least and the most that a field may hold, both allowed. For a vector it bounds each part, for a
/// list the number of items, and for a name the number of characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    /// The least.
    pub least: f64,
    /// The most.
    pub most: f64,
    /// What it is measured in, or nothing for a plain number.
    pub unit: &'static str,
}

impl Limit {
    /// Whether `value` is inside. So is an `f32` that is as near to an end as an `f32` can be.
    pub fn allows(&self, value: f64) -> bool {
        let is_end = |end: f64| f64::from(end as f32) == value && end.fract() != 0.0;
        self.range().contains(&value) || is_end(self.least) || is_end(self.most)
    }

    /// From the least to the most.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.least..=self.most
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.unit.is_empty() { "" } else { " " };
        write!(out, "{} to {}{space}{}", figure(self.least), figure(self.most), self.unit)
    }
}

/// A number as it was typed: one that came through an `f32` does not show that type's rounding.
pub fn figure(value: f64) -> String {
    let narrow = value as f32;
    match f64::from(narrow) == value {
        _ if value.is_finite() && value.abs() >= 1e12 => format!("{value:.1e}"),
        true if value.fract() != 0.0 => narrow.to_string(),
        _ => value.to_string(),
    }
}

/// A type whose fields have limits.
pub trait Limited: Sized {
    /// Each limited field, by its name in files.
    const LIMITS: &'static [(&'static str, Limit)];

    /// Shows `visit` each measure of each field, with the field's name and limit.
    fn each_measure(&self, visit: &mut dyn FnMut(&'static str, Limit, Measure));

    /// The limit of the field that files call `field`.
    fn limit(field: &str) -> Option<Limit> {
        Self::LIMITS.iter().find(|(name, _)| *name == field).map(|(_, limit)| *limit)
    }

    /// A problem for each field that is outside its limit. `path` is where this value is in its file.
    fn breaches(&self, path: &str) -> Vec<Finding> {
        let mut found = Findings::default();
        found.limits(path, self);
        found.list
    }
}
