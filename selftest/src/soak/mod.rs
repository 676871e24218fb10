//! The soak: seeded storms out to the limits, with the invariants checked on every tick.
//!
//! [`draw_scenario`] makes a legal scenario from a seed, and [`soak`] runs any scenario. The inputs, the
//! restore and the replay are drawn from the storm's own seed, so a saved scenario is the whole case.

mod crossing;
mod dice;
mod energy;
mod hands;
mod invariants;
mod rings;
mod scenario;
mod site;
mod storm;

use std::collections::BTreeMap;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::game::{EventKind, Game, GameError, Lanes, Phase, Scenario, Span};
use shades_contracts::player::PlayerEvent;
use shades_contracts::sail::{CORNER_COUNT, SailEvent, VectorWidth};
use shades_contracts::street::StreetEvent;
use shades_files::{FileError, load_to_mend, write_scenario};
use shades_game::{Recorder, Recording, replay, start_storm};

use dice::Dice;
use hands::Hands;
use invariants::Invariants;

pub use scenario::{draw_on_meshes, draw_scenario};

/// The share of storms that are also replayed from their start.
const REPLAYED: f32 = 0.2;
/// How far a restored snapshot is run, in ticks.
const RESTORED_FOR: u32 = 300;

/// What the soak holds every storm to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invariant {
    /// A legal scenario runs to its end, with no refusal and no panic.
    Runs,
    /// The state is finite.
    Finite,
    /// Every drop that met the sail is accounted for.
    Water,
    /// Nothing moves with more energy than the storm could have given it.
    Energy,
    /// Nothing is under the ground.
    Ground,
    /// No debris goes through the cloth.
    Cloth,
    /// What lives of the garden and what was lost add up to the whole.
    Garden,
    /// A snapshot runs on exactly as the original did.
    Restore,
    /// The recording replays, at any vector width.
    Replay,
}

impl fmt::Display for Invariant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Runs => "a legal scenario did not run",
            Self::Finite => "the state is not finite",
            Self::Water => "water is not conserved",
            Self::Energy => "energy came from nowhere",
            Self::Ground => "something is under the ground",
            Self::Cloth => "something went through the cloth",
            Self::Garden => "the garden does not add up",
            Self::Restore => "a restore drifted",
            Self::Replay => "a replay differed",
        })
    }
}

/// An invariant that did not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// Which.
    pub invariant: Invariant,
    /// What was seen.
    pub seen: String,
}

fn require(holds: bool, invariant: Invariant, seen: impl FnOnce() -> String) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(Breach { invariant, seen: seen() }) }
}

impl From<GameError> for Breach {
    fn from(error: GameError) -> Self {
        let is_blown_up = matches!(error, GameError::NotFinite { .. });
        let invariant = if is_blown_up { Invariant::Finite } else { Invariant::Runs };
        Self { invariant, seen: error.to_string() }
    }
}

/// A storm that failed the soak.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The whole case.
    pub scenario: Arc<Scenario>,
    /// The ticks that had run.
    pub tick: u32,
    /// What went wrong.
    pub breach: Breach,
}

impl Failure {
    /// Saves its scenario in `folder`, and returns the file.
    pub fn save(&self, folder: &Path) -> Result<PathBuf, FileError> {
        let path = folder.join(format!("soak-{}.json", self.scenario.storm.seed));
        write_scenario(&path, &self.scenario).map(|()| path)
    }
}

/// Reads a scenario to soak. Things in it may stand inside each other, as they may in one that is drawn.
pub fn read_saved(path: &Path) -> Result<Scenario, FileError> {
    Ok(load_to_mend(path)?.scenario)
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seed, Breach { invariant, seen }) = (self.scenario.storm.seed, &self.breach);
        write!(out, "seed {seed}, tick {}: {invariant}: {seen}", self.tick)
    }
}

/// How much of each thing a soak has been through, so that one which tries nothing shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exercise(pub BTreeMap<&'static str, u64>);

impl Exercise {
    fn count(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }

    fn count_rig(&mut self, scenario: &Scenario) {
        let spans = Span::each_of(scenario);
        for (sail, span) in spans.iter().enumerate() {
            let shapes = ["triangles", "four-cornered sails", "pentagons", "hexagons"];
            self.count(shapes[span.ring().len() - CORNER_COUNT.start()]);
            let (others, middle) =
                (&spans[..sail], span.ring().iter().sum::<Vec3>() / span.ring().len() as f32);
            if others.iter().flat_map(Span::ring).any(|anchor| span.ring().contains(anchor)) {
                self.count("sails that share an anchor");
            }
            if others.iter().any(|other| other.height_at(middle.xz()).is_some()) {
                self.count("sails over or under another");
            }
        }
    }

    /// Adds another storm's.
    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(what, count)| *self.0.entry(what).or_default() += count);
    }
}

/// Runs `scenario` on `lanes` under every invariant, and stops at the first that fails.
pub fn soak(scenario: Scenario, lanes: Lanes) -> Result<Exercise, Failure> {
    let (scenario, mut tick) = (Arc::new(scenario), 0);
    let ran = panic::catch_unwind(AssertUnwindSafe(|| run(&scenario, lanes, &mut tick)));
    let panicked = |_| Err(Breach { invariant: Invariant::Runs, seen: "it panicked".into() });
    ran.unwrap_or_else(panicked).map_err(|breach| Failure { scenario, tick, breach })
}

fn run(scenario: &Arc<Scenario>, lanes: Lanes, tick: &mut u32) -> Result<Exercise, Breach> {
    let mut dice = Dice::new(scenario.storm.seed, "soak/checks");
    let snapshot_at = dice.whole(0..scenario.storm.ticks());
    let mut game = start_storm(scenario.clone(), lanes, VectorWidth::Auto)?;
    let (mut hands, mut recorder) = (Hands::new(scenario.storm.seed), Recorder::new(&*game));
    let (mut invariants, mut exercise, mut snapshot) =
        (Invariants::default(), Exercise::default(), None);

    exercise.count_rig(scenario);
    invariants.look(&game.view())?;
    while game.view().phase == Phase::Storm {
        if *tick == snapshot_at {
            snapshot = Some(game.clone());
        }
        let input = hands.input(&game.view());
        *tick += 1;
        game.tick(&input)?;
        invariants.look(&game.view())?;
        recorder.note(&*game, &input);
        exercise.count("ticks");
        game.events().iter().filter_map(|it| name_of(it.kind)).for_each(|it| exercise.count(it));
    }
    let recording = recorder.finish(&*game);
    drop(game);

    if let Some(snapshot) = snapshot {
        run_restored(snapshot, &recording)?;
        exercise.count("restores");
    }
    if dice.chance(REPLAYED) {
        let vectors = dice.pick(&[VectorWidth::Auto, VectorWidth::Narrower, VectorWidth::Baseline]);
        let again = replay(&recording, lanes, vectors, |_| {}).map(|again| again.divergence);
        require(again == Ok(None), Invariant::Replay, || format!("on {vectors:?}, {again:?}"))?;
        exercise.count("replays");
    }
    Ok(exercise)
}

fn run_restored(mut game: Box<dyn Game>, recording: &Recording) -> Result<(), Breach> {
    let from = game.view().tick;
    for tick in from + 1..=recording.result.ticks.min(from + RESTORED_FOR) {
        game.tick(&recording.inputs.at(tick))?;
        if let Some(lane) = recording.differing_lane(tick, &game.hashes()) {
            let seen = format!("restored at tick {from}, the {lane} lane differs at tick {tick}");
            return Err(Breach { invariant: Invariant::Restore, seen });
        }
    }
    Ok(())
}

fn name_of(event: EventKind) -> Option<&'static str> {
    Some(match event {
        EventKind::Sail(SailEvent::Break { .. }) => "breaks",
        EventKind::Sail(SailEvent::Repair { .. }) => "repairs",
        EventKind::Player(PlayerEvent::MoveCorner { .. }) => "corners moved",
        EventKind::Player(PlayerEvent::Catch { .. }) => "ropes caught",
        EventKind::Sail(SailEvent::Trim { .. }) => "trims",
        EventKind::Sail(SailEvent::PondDump { .. }) => "pond dumps",
        EventKind::Sail(SailEvent::DebrisHit { .. }) => "debris hits",
        EventKind::Street(StreetEvent::Sent { .. }) => "guests sent",
        EventKind::Street(StreetEvent::Breach { .. }) => "breaches of a rule",
        EventKind::Meters(_) => "changes of the meters",
        _ => return None,
    })
}
