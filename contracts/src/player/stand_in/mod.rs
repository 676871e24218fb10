//! The player lane's stand-ins.

mod body;
mod interactions;

pub use body::*;
pub use interactions::*;
