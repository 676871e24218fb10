//! What a suite found, and the means by which suites run their checks.

use std::fmt::{self, Debug};
use std::ops::RangeBounds;
use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::Vec3;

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

/// What a suite is run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A lane, which keeps every promise.
    Lane,
    /// A stand-in, which is excused the promises about what it leaves out.
    StandIn,
}

/// A contract's promises, and the factory that is to be held to them.
#[must_use]
pub struct Suite<Factory: 'static> {
    pub(crate) lane: Lane,
    pub(crate) contract: &'static str,
    pub(crate) make: Factory,
    /// What holds of anything that fills the contract.
    pub(crate) basics: &'static [Check<Factory>],
    /// What a stand-in is excused, by topic.
    pub(crate) in_full: &'static [&'static [Check<Factory>]],
}

impl<Factory: Copy> Suite<Factory> {
    /// Checks every promise that is asked of `role`.
    pub fn run(&self, role: Role) -> Report {
        let Self { lane, contract, make, basics, in_full } = *self;
        let further = in_full.iter().copied().flatten().filter(|_| role == Role::Lane);
        let checks = basics.iter().chain(further);
        let problems = checks.clone().filter_map(|&(promise, check)| {
            let seen = catch_unwind(AssertUnwindSafe(|| check(make)))
                .unwrap_or_else(|_| Err("it panicked".into()))
                .err()?;
            Some(Problem { lane, contract, promise, seen })
        });
        let promises = checks.map(|check| check.0).collect();
        Report { lane, contract, promises, problems: problems.collect() }
    }

    /// For a lane's tests: panics with every problem, if there are any.
    #[track_caller]
    pub fn assert_conforms(&self) {
        let lines: Vec<_> = self.run(Role::Lane).problems.iter().map(ToString::to_string).collect();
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

pub(crate) fn equal<T: PartialEq + Debug>(what: &str, seen: T, due: T) -> Seen {
    ensure!(seen == due, "{what} was {seen:?}, not {due:?}");
    Ok(())
}

pub(crate) fn within<T: PartialOrd + Debug>(
    what: &str,
    seen: T,
    due: impl RangeBounds<T> + Debug,
) -> Seen {
    ensure!(due.contains(&seen), "{what} was {seen:?}, outside {due:?}");
    Ok(())
}

pub(crate) fn near(what: &str, seen: f32, due: f32, tolerance: f32) -> Seen {
    ensure!((seen - due).abs() <= tolerance, "{what} was {seen}, not {due} ± {tolerance}");
    Ok(())
}

/// [`near`], to within a share of what is due.
pub(crate) fn near_share(what: &str, seen: f32, due: f32, share: f32) -> Seen {
    near(what, seen, due, share * due.abs())
}

pub(crate) fn near_point(what: &str, seen: Vec3, due: Vec3, tolerance: f32) -> Seen {
    ensure!(seen.distance(due) <= tolerance, "{what} was {seen}, not {due} ± {tolerance}");
    Ok(())
}

/// For tests that wrap a lane: implements trait methods by passing them on to the wrapper's `inner` field.
#[macro_export]
macro_rules! pass_on {
    () => {};
    (fn $name:ident(&self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?; $($rest:tt)*) => {
        fn $name(&self $(, $argument: $type)*) $(-> $result)? {
            self.inner.$name($($argument),*)
        }
        $crate::pass_on!($($rest)*);
    };
    (fn $name:ident(&mut self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?; $($rest:tt)*) => {
        fn $name(&mut self $(, $argument: $type)*) $(-> $result)? {
            self.inner.$name($($argument),*)
        }
        $crate::pass_on!($($rest)*);
    };
}
