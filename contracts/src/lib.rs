//! What the lanes of SHADES promise one another: traits, plain data, constants and random streams,
//! with a [stand-in](stand_in) and a [conformance suite](conformance) for each contract.
//!
//! It holds logic only where two crates that may not know each other must agree: whether a [scenario] is
//! legal, the [ring] that four anchors make, the [grid that is walked](walking), and the yard that a
//! [survey] stands for.
//!
//! It knows no other crate of the workspace, and no clock, file, thread or window.
//!
//! Units are SI. The origin is the ground at the centre of the yard; +X is east, +Y up and +Z south.
//! A [`glam::Vec2`] on the ground holds (x, z). Times since the storm began are `f64` seconds.

pub mod audio;
pub mod camera;
pub mod compass;
pub mod conformance;
pub mod constants;
pub mod debris;
pub mod defences;
pub mod events;
pub mod game;
pub mod geometry;
pub mod hardware;
pub mod hash;
pub mod input;
pub mod interact;
pub mod lanes;
pub mod outcome;
pub mod player;
pub mod random;
pub mod reserved;
pub mod ring;
pub mod sail;
pub mod scenario;
pub mod stand_in;
pub mod statics;
pub mod street;
pub mod survey;
pub mod walking;
pub mod wind;
mod words;
pub mod world;
