//! One storm: the tick, the phases, the score and recordings.
//!
//! This is a lane: it knows `contracts` alone, and is handed the other lanes as factories. It knows no
//! clock, file, thread or window.

mod access;
mod chores;
mod clearance;
mod garden;
mod latch;
mod pacer;
mod pins;
mod poses;
mod recording;
mod replay;
mod rigged;
mod rope_fight;
mod rope_work;
mod run;
mod sample;
mod simulation;
mod sky;
mod start;
mod tally;
mod tick;

pub use access::{problems_in_rigging, problems_of};
pub use chores::Chore;
pub use latch::InputLatch;
pub use pacer::Pacer;
pub use poses::{Damage, PoseError, PoseReader, PoseTrack};
pub use recording::{Fingerprints, InputTrack, Recorder, Recording, RecordingError, TimedInput};
pub use replay::{Divergence, Replay, ReplayError, replay};
pub use run::{Idle, Pilot, run_storm, start_storm};
pub use sample::Sample;
pub use simulation::game;
