//! A recording: everything needed to run a storm again, and to show it if the physics has changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shades_contracts::core::{Lane, LaneHashes};
use shades_contracts::game::{Event, Game, GameView, Outcome, Scenario};
use shades_contracts::player::Input;

use crate::poses::{PoseError, PoseRecorder, PoseTrack};
use crate::run::Pilot;
use crate::sample::Sample;

/// The curves keep ten samples a second, each with the peaks since the last.
const TICKS_PER_SAMPLE: u32 = 6;

/// One storm, standing alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    /// Always [`Recording::FORMAT`].
    pub format: String,
    /// The version of the format that it was written in.
    pub version: u32,
    /// What was played.
    pub scenario: Arc<Scenario>,
    /// What the player did.
    pub inputs: InputTrack,
    /// Each lane's state at the start and after every tick.
    pub hashes: BTreeMap<Lane, Fingerprints>,
    /// How it went.
    pub result: Outcome,
    /// What happened.
    pub events: Vec<Event>,
    /// The loads and the weather, ten times a second.
    pub curves: Vec<Sample>,
    /// How the yard looked. Version 1 is version 2 without these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub poses: Option<PoseTrack>,
}

/// Why a recording is not whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    /// The inputs are out of order, or outside the storm.
    #[error("inputs[{0}]: ticks must rise, from 1 to the recording's last tick")]
    InputOrder(usize),
    /// A lane's hashes are missing, too few or too many.
    #[error("hashes.{lane}: there are {found} hashes, but {expected} belong to this storm")]
    HashCount {
        /// Whose.
        lane: Lane,
        /// How many there are.
        found: usize,
        /// One for the start, and one for each tick.
        expected: usize,
    },
    /// The result is not that of the whole storm.
    #[error("result.ticks: the recording has {found} ticks, but its storm lasts {expected}")]
    Length {
        /// The result's.
        found: u32,
        /// The storm's.
        expected: u32,
    },
    /// It has poses and its version has none, or the other way about.
    #[error("poses: a recording has them from version 2 on, and this is version {0}")]
    PosesInVersion(u32),
    /// Its poses are damaged.
    #[error(transparent)]
    Poses(#[from] PoseError),
}

impl Recording {
    /// What marks a file as a recording.
    pub const FORMAT: &str = "shades recording";
    /// The version of the format that is written.
    pub const VERSION: u32 = 2;

    /// Checks that its parts belong together.
    pub fn check(&self) -> Result<(), RecordingError> {
        let ticks = self.scenario.storm.ticks();
        if self.result.ticks != ticks {
            return Err(RecordingError::Length { found: self.result.ticks, expected: ticks });
        }
        let mut last = 0;
        for (index, change) in self.inputs.0.iter().enumerate() {
            if change.tick <= last || change.tick > ticks {
                return Err(RecordingError::InputOrder(index));
            }
            last = change.tick;
        }
        for lane in lanes_of(&self.scenario) {
            let found = self.hashes.get(&lane).map_or(0, |prints| prints.0.len());
            let expected = ticks as usize + 1;
            if found != expected {
                return Err(RecordingError::HashCount { lane, found, expected });
            }
        }
        match (self.version, &self.poses) {
            (1, None) => Ok(()),
            (2.., Some(poses)) => Ok(poses.check(&self.scenario)?),
            (version, _) => Err(RecordingError::PosesInVersion(version)),
        }
    }

    /// The first lane whose `hashes` are not those recorded after `tick`.
    pub fn differing_lane(&self, tick: u32, hashes: &LaneHashes) -> Option<Lane> {
        lanes_of(&self.scenario).find(|&lane| {
            let recorded = self.hashes.get(&lane).and_then(|prints| prints.0.get(tick as usize));
            recorded != Some(&fingerprint(hashes, lane))
        })
    }
}

/// The lanes that have a part in `scenario`.
fn lanes_of(scenario: &Scenario) -> impl Iterator<Item = Lane> {
    Lane::ALL.into_iter().filter(|&lane| lane != Lane::Street || scenario.street.is_some())
}

/// The low 16 bits of a lane's hash at each tick, written as four hexadecimal digits each. A state that
/// differs slips past one of them once in 65,536 times, and is then caught a tick later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Fingerprints(Vec<u16>);

fn fingerprint(hashes: &LaneHashes, lane: Lane) -> u16 {
    hashes.0[lane as usize] as u16
}

impl From<Fingerprints> for String {
    fn from(prints: Fingerprints) -> Self {
        prints.0.iter().map(|print| format!("{print:04x}")).collect()
    }
}

impl TryFrom<String> for Fingerprints {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let print_at = |start| u16::from_str_radix(text.get(start..start + 4)?, 16).ok();
        let prints: Option<_> = (0..text.len()).step_by(4).map(print_at).collect();
        prints.map(Self).ok_or("expected groups of four hexadecimal digits")
    }
}

/// An input, and the tick from which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedInput {
    /// The first tick that takes it, counting from 1.
    pub tick: u32,
    /// The controls.
    pub input: Input,
}

/// The input of every tick, kept as its changes. As a [`Pilot`] it plays them back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputTrack(pub Vec<TimedInput>);

impl InputTrack {
    /// The input that `tick` takes. Before the first change it is idle.
    pub fn at(&self, tick: u32) -> Input {
        let so_far = &self.0[..self.0.partition_point(|change| change.tick <= tick)];
        so_far.last().map_or(Input::IDLE, |change| change.input)
    }

    /// Sets the input from `tick` on, and forgets whatever came at it or after.
    pub fn set(&mut self, tick: u32, input: Input) {
        self.0.truncate(self.0.partition_point(|change| change.tick < tick));
        let held = self.0.last().map(|change| change.input);
        // 0 and -0 are equal, but can give different states.
        let bits = |input: Input| [input.walk.x, input.walk.y, input.yaw].map(f32::to_bits);
        if held.is_none_or(|held| held != input || bits(held) != bits(input)) {
            self.0.push(TimedInput { tick, input });
        }
    }
}

impl Pilot for InputTrack {
    fn input(&mut self, view: &GameView<'_>) -> Input {
        self.at(view.tick + 1)
    }

    fn fork(&self) -> Box<dyn Pilot> {
        Box::new(self.clone())
    }
}

/// Makes a [`Recording`] of a storm as it runs.
#[derive(Clone, Debug)]
pub struct Recorder {
    inputs: InputTrack,
    hashes: BTreeMap<Lane, Fingerprints>,
    events: Vec<Event>,
    curves: Vec<Sample>,
    /// The peaks since the last sample that was kept.
    pending: Option<Sample>,
    poses: PoseRecorder,
}

impl Recorder {
    /// Starts on a game whose storm has not yet taken a tick.
    pub fn new(game: &dyn Game) -> Self {
        let mut recorder = Self {
            inputs: InputTrack::default(),
            hashes: BTreeMap::new(),
            events: Vec::new(),
            curves: Vec::new(),
            pending: None,
            poses: PoseRecorder::new(game),
        };
        recorder.note_state(game);
        recorder
    }

    /// Notes the tick that has just taken `input`.
    pub fn note(&mut self, game: &dyn Game, input: &Input) {
        self.inputs.set(game.view().tick, *input);
        self.note_state(game);
    }

    fn note_state(&mut self, game: &dyn Game) {
        let hashes = game.hashes();
        for lane in lanes_of(game.view().scenario) {
            self.hashes.entry(lane).or_default().0.push(fingerprint(&hashes, lane));
        }
        self.events.extend_from_slice(game.events());
        self.poses.note(game);

        let view = game.view();
        let now = Sample::of(&view);
        self.pending = Some(self.pending.map_or(now, |earlier| now.keeping_peaks_of(&earlier)));
        if view.tick.is_multiple_of(TICKS_PER_SAMPLE) {
            self.curves.extend(self.pending.take());
        }
    }

    /// The recording, once the storm is over.
    pub fn finish(mut self, game: &dyn Game) -> Recording {
        self.curves.extend(self.pending);
        Recording {
            format: Recording::FORMAT.into(),
            version: Recording::VERSION,
            scenario: game.view().scenario.clone(),
            inputs: self.inputs,
            hashes: self.hashes,
            result: game.outcome(),
            events: self.events,
            curves: self.curves,
            poses: Some(self.poses.finish()),
        }
    }
}
