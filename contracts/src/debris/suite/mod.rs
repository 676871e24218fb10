//! The debris lane's conformance suites.

mod defences;
mod pieces;

pub use defences::*;
pub use pieces::*;
