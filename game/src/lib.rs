//! The tick, the phases, the score, recordings, and the definition that makes a game of them.
//!
//! This is a lane: it knows `contracts` alone, and is handed the other lanes as factories. It knows no
//! clock, file, thread or window.

mod access;
mod chores;
mod clearance;
pub mod definition;
mod garden;
mod latch;
mod pacer;
mod recording;
mod replay;
mod rigged;
mod run;
mod sample;
mod session;
mod simulation;
mod sky;
mod start;
mod tally;
mod tick;

pub use access::{problems_in_rigging, problems_of};
pub use chores::Chore;
pub use latch::InputLatch;
pub use pacer::Pacer;
pub use recording::{Fingerprints, InputTrack, Recorder, Recording, RecordingError, TimedInput};
pub use replay::{Divergence, Replay, ReplayError, replay};
pub use run::{Idle, Pilot, run_storm, start_storm};
pub use sample::Sample;
pub use session::{
    Attempt, Career, Closing, Dealing, Desk, Hook, JobRecord, JobResult, JobVerdict, Lifecycle,
    Mode, Paper, Session, SessionError, Signal, create_game, peopled_example,
};
pub use simulation::game;
