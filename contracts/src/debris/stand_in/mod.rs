//! The debris lane's stand-ins.

mod defences;
mod pieces;

pub use defences::*;
pub use pieces::*;
