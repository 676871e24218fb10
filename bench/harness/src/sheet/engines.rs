//! Running a job: SHADES in this process, and each peer in one of its own.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use shades_contracts::sail::VectorWidth;
use shades_sail::SheetSpec;

use super::accuracy::{Judge, Miss};
use super::job::{AREAL_MASS, Answer, Job, SIZE, TWIST};
use super::setup::{Engine, Setup};
use crate::in_bench;

/// One run of the sheet, timed and judged.
#[derive(Clone, Copy)]
pub struct Trial {
    /// CPU seconds a tick.
    pub tick: f64,
    pub miss: Miss,
    pub hash: Option<u64>,
}

/// The peers' processes, each started when it is first needed. They end with their input.
pub struct Engines {
    rapier: PathBuf,
    peers: BTreeMap<Engine, Child>,
}

impl Engines {
    pub fn new(rapier: PathBuf) -> Self {
        Self { rapier, peers: BTreeMap::new() }
    }

    pub fn trial(&mut self, judge: &mut Judge, setup: Setup, substeps: u32) -> Result<Trial> {
        let job = Job { sheet: judge.sheet(setup.model()), setup, substeps };
        let answer = match setup.engine() {
            Engine::Shades => run_shades(&job),
            _ => self.ask_peer(&job).with_context(|| format!("{} gave no answer", setup.name()))?,
        };
        Ok(Trial {
            tick: answer.seconds / job.sheet.accelerations.len() as f64,
            miss: judge.miss(setup.model(), &answer.frames)?,
            hash: answer.hash,
        })
    }

    fn ask_peer(&mut self, job: &Job<'_>) -> Result<Answer> {
        let engine = job.setup.engine();
        let mut command = self.command(engine);
        let peer = match self.peers.entry(engine) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(place) => {
                place.insert(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?)
            }
        };
        writeln!(peer.stdin.as_mut().context("no pipe")?, "{}", serde_json::to_string(job)?)?;
        let mut numbers = vec![0f32; 1 + 3 * job.sheet.nodes.len() * job.sheet.accelerations.len()];
        let output = peer.stdout.as_mut().context("no pipe")?;
        output.read_exact(bytemuck::cast_slice_mut(&mut numbers))?;
        let frames = bytemuck::cast_slice(&numbers[1..]).to_vec();
        Ok(Answer { seconds: numbers[0].into(), frames, hash: None })
    }

    fn command(&self, engine: Engine) -> Command {
        let (program, arguments) = match engine {
            // Without Liftoff all of the WebAssembly is optimised before it runs, and not while timed.
            Engine::Jolt => ("node".into(), vec!["--no-liftoff".into(), in_bench("jolt/sheet.js")]),
            Engine::Mujoco => {
                (in_bench("mujoco/venv/bin/python"), vec![in_bench("mujoco/sheet.py")])
            }
            Engine::Rapier | Engine::Shades => (self.rapier.clone(), Vec::new()),
        };
        let mut command = Command::new(program);
        // MuJoCo then looks for no OpenGL.
        command.args(arguments).env("MUJOCO_GL", "disable");
        command
    }
}

fn run_shades(&Job { sheet, setup, substeps }: &Job<'_>) -> Answer {
    let spec = SheetSpec {
        mesh: sheet.mesh,
        size: SIZE as f32,
        twist: TWIST as f32,
        mass: AREAL_MASS as f32,
        stiffness: sheet.membrane_stiffness as f32,
        poisson: sheet.poisson as f32,
        velocity_damping: sheet.velocity_damping as f32,
        vectors: vectors_of(setup),
    };
    // Reading the CPU's clock costs a thirtieth of a tick. So one sheet is timed whole, and its twin filmed.
    let [mut timed, mut filmed] = [(); 2].map(|()| shades_sail::Sheet::new(&spec));
    let mut frames = Vec::new();
    for &acceleration in &sheet.accelerations {
        filmed.tick(substeps, acceleration as f32);
        frames.extend(filmed.nodes());
    }
    let start = ProcessTime::now();
    sheet.accelerations.iter().for_each(|&acceleration| timed.tick(substeps, acceleration as f32));
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(timed.state_hash(), filmed.state_hash());
    Answer { seconds, frames, hash: Some(timed.state_hash()) }
}

pub fn vectors_of(setup: Setup) -> VectorWidth {
    match setup {
        Setup::ShadesNarrower => VectorWidth::Narrower,
        Setup::ShadesBaseline => VectorWidth::Baseline,
        _ => VectorWidth::Auto,
    }
}
