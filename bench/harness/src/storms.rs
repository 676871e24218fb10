//! Whole storms through every real lane: their time, their memory, and their threads.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use nix::sys::resource::{UsageWho, getrusage};
use shades_contracts::core::{StateHash, TICKS_PER_SECOND};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{EventKind, Game, Lanes, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::{SailEvent, VectorWidth};
use shades_game::{Idle, run_storm, start_storm};
use shades_lab::sweep::{Shard, Sweep, SweepPlan};
use shades_wiring::REAL;

use crate::scenes::{SHOWER_LEAD_IN, in_a_gale};

/// How long a shower is timed for.
const SHOWER_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// The storms in a sweep.
const SWEEP_SEEDS: u32 = 8;

/// One storm with an idle player, from hanging the sail to the outcome.
#[derive(Clone, Copy)]
pub struct WholeStorm {
    /// CPU seconds.
    pub seconds: f64,
    /// CPU seconds a tick.
    pub tick: f64,
    pub hash: StateHash,
}

pub fn whole_storm(scenario: &Scenario, vectors: VectorWidth) -> Result<WholeStorm> {
    let start = ProcessTime::now();
    let mut game = start_storm(Arc::new(scenario.clone()), REAL, vectors)?;
    run_storm(&mut *game, &mut Idle, |_, _| {})?;
    std::hint::black_box(game.outcome());
    let hash = game.hashes().whole();
    let seconds = start.elapsed().as_secs_f64();
    Ok(WholeStorm { seconds, tick: seconds / f64::from(scenario.storm.ticks()), hash })
}

/// `scenario` with its wind, rain, hail and debris played `times` over, end to end.
pub fn repeated(scenario: &Scenario, times: u32) -> Scenario {
    fn again<T: Clone>(keys: &mut Vec<T>, starts: &[f64], time: fn(&mut T) -> &mut f64) {
        let once = std::mem::take(keys);
        for start in starts {
            for mut key in once.iter().cloned() {
                *time(&mut key) += start;
                // The last keyframe of one round and the first of the next would make a step.
                let previous = keys.last_mut().map(|last| *time(last));
                if previous == Some(*time(&mut key)) {
                    *time(&mut key) += 1.0;
                }
                keys.push(key);
            }
        }
    }
    let mut longer = scenario.clone();
    let storm = &mut longer.storm;
    let starts: Vec<_> = (0..times).map(|round| f64::from(round) * storm.length).collect();
    again(&mut storm.wind, &starts, |key| &mut key.t);
    again(&mut storm.rain, &starts, |key| &mut key.t);
    again(&mut storm.hail, &starts, |key| &mut key.t);
    again(&mut storm.placed_gusts, &starts, |gust| &mut gust.t);
    again(&mut storm.debris, &starts, |spawn| &mut spawn.t);
    again(&mut storm.waves, &starts, |wave| &mut wave.t);
    storm.length *= f64::from(times);
    longer
}

/// A gale with a steady shower of debris, and what the shower does while it is timed.
pub struct Shower {
    steady: Box<dyn Game>,
    /// The mean number of pieces.
    pub live: f64,
    /// The mean number that are clear of the ground.
    pub airborne: f64,
    /// How many were thrown.
    pub thrown: u32,
    /// How many times one struck the sail.
    pub hits: u32,
}

impl Shower {
    pub fn new(scenario: &Scenario, lanes: Lanes) -> Result<Self> {
        let mut gale = in_a_gale(scenario.clone());
        // The storm's end is left out, since the sail comes to rest there.
        gale.storm.length =
            f64::from(SHOWER_LEAD_IN + SHOWER_TICKS) / f64::from(TICKS_PER_SECOND) + 1.0;
        let mut game = start_storm(gale.into(), lanes, VectorWidth::Auto)?;
        (0..SHOWER_LEAD_IN).try_for_each(|_| game.tick(&Input::IDLE))?;

        let mut shower =
            Self { steady: game.clone(), live: 0.0, airborne: 0.0, thrown: 0, hits: 0 };
        for _ in 0..SHOWER_TICKS {
            game.tick(&Input::IDLE)?;
            let view = game.view();
            for piece in view.debris.pieces() {
                let height = piece.pos.y - view.world.height_at(piece.pos.x, piece.pos.z);
                shower.live += 1.0 / f64::from(SHOWER_TICKS);
                shower.airborne += f64::from(height > piece.r + 1e-3) / f64::from(SHOWER_TICKS);
            }
            for event in game.events() {
                match event.kind {
                    EventKind::Debris(DebrisEvent::Spawn { .. }) => shower.thrown += 1,
                    EventKind::Sail(SailEvent::DebrisHit { .. }) => shower.hits += 1,
                    _ => {}
                }
            }
        }
        Ok(shower)
    }

    /// CPU seconds a tick.
    pub fn time(&self) -> Result<f64> {
        let mut game = self.steady.clone();
        let start = ProcessTime::now();
        (0..SHOWER_TICKS).try_for_each(|_| game.tick(&Input::IDLE))?;
        Ok(start.elapsed().as_secs_f64() / f64::from(SHOWER_TICKS))
    }
}

/// Storms a second by the wall clock, in a sweep on this many threads.
pub fn sweep_rate(scenario: &Scenario, threads: usize) -> Result<f64> {
    let sweep = Sweep::new(Arc::new(scenario.clone()), &SweepPlan::of_seeds(1..=SWEEP_SEEDS))?;
    let start = Instant::now();
    sweep.run(Shard::WHOLE, REAL, threads, &AtomicBool::new(false), drop)?;
    Ok(f64::from(SWEEP_SEEDS) / start.elapsed().as_secs_f64())
}

/// The peak resident memory of `PROGRAM storm FILE` on `scenario`, MB.
///
/// The system reports the greatest of all children so far, and counts a child as no smaller than its
/// parent was when it started. So this comes before anything else.
pub fn peak_memory(program: &Path, scenario: &Scenario) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("storm.json");
    std::fs::write(&file, shades_files::scenario_json(scenario))?;
    let status = (Command::new(program).arg("storm").arg(file).stdout(Stdio::null()).status())
        .with_context(|| format!("{} would not start", program.display()))?;
    ensure!(status.success(), "{} storm failed: {status}", program.display());
    let bytes_a_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Ok(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * bytes_a_unit / 1e6)
}
