//! The street lane's conformance suites.

mod crowd;
mod rules;

pub use crowd::*;
pub use rules::*;
