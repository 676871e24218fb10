//! The players' game. It owns every screen from the title to the aftermath, the planning screen, the
//! players' settings, and the way from a key or a button to an action.
//!
//! [`Play`] is the window. Each frame it turns keys, mouse and gamepad into actions through the top
//! mode's input map, runs that mode's systems, and draws its camera, its overlay and its screen. A
//! screen changes nothing itself: it asks with an intent, which the game then carries out.
//!
//! It must not know the viewer, the command line or the sound device, and it holds no rule of the game.

mod game;
mod input;
mod intent;
mod job;
mod planner;
mod play;
mod screen;
mod screens;
mod settings;
mod sound;
mod stage;

pub use play::{Opening, Play};
pub use settings::check_settings;
