//! What a suite found, and the means by which suites run their checks.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Lane;

/// A promise that an implementation broke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Whose it is to mend.
    pub lane: Lane,
    /// The contract.
    pub contract: &'static str,
    /// The promise.
    pub promise: &'static str,
    /// What was seen.
    pub seen: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lane, contract, promise, seen } = self;
        write!(out, "the {lane} lane broke the {contract} promise that {promise}: {seen}")
    }
}

/// What one suite found.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    /// The lane that fills the contract.
    pub lane: Lane,
    /// The contract.
    pub contract: &'static str,
    /// Every promise that was checked.
    pub promises: Vec<&'static str>,
    /// Those that were broken.
    pub problems: Vec<Problem>,
}

/// What a check saw, if its promise is broken.
pub(crate) type Seen = Result<(), String>;
/// A promise, worded to follow "the promise that", and its check.
pub(crate) type Check<Factory> = (&'static str, fn(Factory) -> Seen);

impl Report {
    pub(crate) fn run<Factory: Copy>(
        lane: Lane,
        contract: &'static str,
        factory: Factory,
        checks: &[Check<Factory>],
    ) -> Self {
        let problems = checks.iter().filter_map(|&(promise, check)| {
            let seen = catch_unwind(AssertUnwindSafe(|| check(factory)))
                .unwrap_or_else(|_| Err("it panicked".into()))
                .err()?;
            Some(Problem { lane, contract, promise, seen })
        });
        let promises = checks.iter().map(|check| check.0).collect();
        Self { lane, contract, promises, problems: problems.collect() }
    }

    /// For tests: panics with every problem, if there are any.
    #[track_caller]
    pub fn assert_conforms(&self) {
        let lines: Vec<_> = self.problems.iter().map(ToString::to_string).collect();
        assert!(lines.is_empty(), "\n{}\n", lines.join("\n"));
    }
}

/// Ends a check with a message of what was seen, unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($seen:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($seen)+));
        }
    };
}
pub(crate) use ensure;
