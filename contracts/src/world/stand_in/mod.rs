//! The world lane's stand-ins.

mod camera;
mod yard;

pub use camera::*;
pub use yard::*;
