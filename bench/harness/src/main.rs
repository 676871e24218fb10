//! Times SHADES beside Rapier, Jolt and MuJoCo. `bench/run` builds and starts it.

mod chart;
mod report;
mod rounds;
mod sails;
#[path = "../../../selftest/benches/lanes/scenes.rs"]
mod scenes;
mod sheet;
mod storms;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use shades_contracts::game::Scenario;
use shades_contracts::sail::VectorWidth;

use report::Resources;
use rounds::{SheetTable, StormTable};
use sheet::{Engine, Engines, Judge};

/// Times SHADES beside Rapier, Jolt and MuJoCo, and checks its speed and memory against their targets.
#[derive(Parser)]
#[command(name = "bench/run", bin_name = "bench/run", disable_help_subcommand = true)]
struct Options {
    /// The scenario for whole storms, in place of the sail on four posts
    scenario: Option<PathBuf>,
    /// Nodes along each side of the sheet: odd numbers from 5 to 65
    #[arg(long, value_delimiter = ',', default_value = "17,33")]
    mesh: Vec<u32>,
    /// The engines to run the sheet through
    #[arg(long, value_delimiter = ',', default_value = "shades,rapier,jolt,mujoco")]
    engines: Vec<Engine>,
    /// How many times everything is timed
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Leave out the whole storms
    #[arg(long)]
    sheet_only: bool,
    /// Find the peers' best settings anew, and record them in bench/settings.json
    #[arg(long)]
    search: bool,
    /// Draw the sheet's times in docs/images/bench.svg
    #[arg(long)]
    chart: bool,
    /// Measure the memory of this build of `shades`, and not of the harness's own storm
    #[arg(long, value_name = "PROGRAM")]
    shades: Option<PathBuf>,
    #[arg(long, env = "BENCH_RAPIER", hide = true, default_value = "bench-rapier")]
    rapier: PathBuf,
    #[command(subcommand)]
    child: Option<Child>,
}

#[derive(Subcommand)]
enum Child {
    /// Runs one storm and nothing else, so that its memory can be measured.
    #[command(hide = true)]
    Storm { file: PathBuf },
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(Child::Storm { file }) = &options.child {
        let scenario = shades_files::read_scenario(file)?;
        return storms::whole_storm(&scenario, VectorWidth::Auto).map(drop);
    }
    for mesh in &options.mesh {
        ensure!(mesh % 2 == 1 && (5..=65).contains(mesh), "--mesh takes odd numbers from 5 to 65");
    }
    let scenario = match &options.scenario {
        Some(path) => shades_files::read_scenario(path)?,
        None => scenes::four_posts(),
    };

    let resources = (!options.sheet_only).then(|| resources(&options, &scenario)).transpose()?;
    stay_on_this_core()?;
    let mut storms = match resources {
        Some(resources) => Some((StormTable::new(&scenario)?, resources)),
        None => None,
    };
    let mut engines = Engines::new(options.rapier);
    let mut sheets = Vec::new();
    for mesh in options.mesh {
        eprintln!("checking each engine's accuracy at {mesh} nodes");
        let mut judge = Judge::new(mesh);
        let choices = sheet::choose(&mut engines, &mut judge, &options.engines, options.search)?;
        sheets.push(SheetTable::new(&mut engines, judge, choices)?);
    }

    for round in 1..=options.rounds {
        eprintln!("round {round} of {}", options.rounds);
        // The storms come first, next to the 17-node sheet that they are compared with.
        storms.iter_mut().try_for_each(|(table, _)| table.round())?;
        sheets.iter_mut().try_for_each(|table| table.round(&mut engines))?;
    }

    sheets.iter().for_each(report::print_sheet);
    storms.iter().for_each(|(table, _)| report::print_storms(table));
    report::print_targets(&sheets, storms.as_ref());
    if options.chart {
        let path = in_bench("../docs/images/bench.svg");
        std::fs::write(&path, chart::svg(&sheets)).context("the chart cannot be written")?;
        eprintln!("wrote docs/images/bench.svg");
    }
    Ok(())
}

/// What cannot be measured on one core, or once the peers are running.
fn resources(options: &Options, scenario: &Scenario) -> Result<Resources> {
    eprintln!("measuring memory and threads");
    let (program, name) = match &options.shades {
        Some(program) => (program.clone(), "`shades storm`"),
        None => (std::env::current_exe()?, "the harness"),
    };
    let megabytes = storms::peak_memory(&program, scenario)?;
    let mut sweep_rates = [0f64; 2];
    for _ in 0..options.rounds.min(3) {
        for (best, threads) in sweep_rates.iter_mut().zip(1..) {
            *best = best.max(storms::sweep_rate(scenario, threads)?);
        }
    }
    Ok(Resources { program: name.into(), megabytes, sweep_rates })
}

/// Pins this process, and the peers that it goes on to start. Only Linux allows that.
fn stay_on_this_core() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        use nix::sched::{CpuSet, sched_getcpu, sched_setaffinity};
        let mut cores = CpuSet::new();
        cores.set(sched_getcpu()?)?;
        sched_setaffinity(nix::unistd::Pid::this(), &cores)?;
    }
    Ok(())
}

/// A path under `bench/`.
fn in_bench(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}
