//! What the game and the viewer both show: the yard's picture in egui, where things are on it, what
//! the player can do just now, events in words, and the sounds that a storm calls for. Each of them dresses
//! these in its own style.
//!
//! It knows `render` and `contracts`. It must know no lane, and neither of the windows that use it.

mod ear;
mod prompts;
mod sight;
mod viewport;
pub mod wording;

pub use ear::Ear;
pub use prompts::{CORNER_COLOURS, HEAVY_POND, Prompts, Strain, spares_to_fetch};
pub use sight::{Sight, TURN_RATE, above_ground, arrow, wheel_zoom};
pub use viewport::{Shot, Viewport};
