//! The sail lane's conformance suite.

mod bench;
mod promises;

pub use bench::*;
pub use promises::*;
