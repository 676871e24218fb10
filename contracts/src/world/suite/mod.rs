//! The world lane's conformance suites.

mod anchor;
mod camera;
mod fixture;
mod yard;

pub use anchor::*;
pub use camera::*;
pub(crate) use fixture::*;
pub use yard::*;
