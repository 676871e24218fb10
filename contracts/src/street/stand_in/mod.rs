//! The street lane's stand-ins.

mod crowd;
mod rules;

pub use crowd::*;
pub use rules::*;
