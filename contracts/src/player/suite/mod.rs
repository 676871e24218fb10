//! The player lane's conformance suites.

mod body;
mod interactions;

pub use body::*;
pub use interactions::*;
