//! What every lane shares: units, geometry, random streams, hashing, and how limits, findings and suites are
//! declared. It knows no lane's folder.

mod compass;
mod constants;
mod finding;
mod geometry;
mod hash;
mod lane;
mod limits;
mod measure;
mod names;
mod random;
mod reserved;
mod suite;
mod words;

pub use compass::*;
pub use constants::*;
pub use finding::*;
pub use geometry::*;
pub use hash::*;
pub use lane::*;
pub use limits::*;
pub use measure::*;
pub use names::*;
pub use random::*;
pub use reserved::*;
pub use suite::*;
pub(crate) use words::*;
