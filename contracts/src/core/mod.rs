//! What every lane shares: units, geometry, random streams, hashing, and how fields, findings and suites are
//! declared. It knows no lane's folder.

mod compass;
mod constants;
mod field;
mod finding;
mod geometry;
mod hash;
mod lane;
pub mod limits;
mod names;
mod random;
mod range_check;
mod reserved;
mod suite;
mod words;

pub use compass::*;
pub use constants::*;
pub use field::*;
pub use finding::*;
pub use geometry::*;
pub use hash::*;
pub use lane::*;
pub use limits::{Limit, figure};
pub use names::*;
pub use random::*;
pub use reserved::*;
pub use suite::*;
pub(crate) use words::*;
