//! Shade sails: tension-field membranes on real anchors, in wind, rain, hail and debris.
//!
//! This is a lane: it knows `contracts` alone, and is lent the wind, the ground and the debris for one
//! tick at a time.
//!
//! `solver` is the mechanics of a membrane, and `rig` hangs them in a storm. [`solve_case`] and
//! [`Sheet`] run the same solver on plain sheets, so that it can be checked and timed beside others.

mod case;
mod rig;
mod sheet;
mod solver;

pub use case::solve_case;
pub use rig::attach;
pub use sheet::{Sheet, SheetSpec};
pub use solver::vectors::vector_width;
