//! `shades sweep`

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use shades_files::{OutputKind, SweepLine, SweepTable};
use shades_lab::Bot;
use shades_lab::sweep::{MOST_THREADS, Shard, Summary, Sweep, SweepPlan, SweepRow, Variant};
use shades_wiring::with_stand_ins;

use crate::failure::Failure;
use crate::pack::Pack;
use crate::report::{SweepReport, print, print_json};
use crate::{options, terminal};

/// Run many storms on all cores, with a row for each and a summary
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  shades sweep --seeds 1..100 --out runs.csv
  shades sweep yard.json --seeds 1..20 --rigs 30 --tension 0.8,1,1.2 --bot idle,active
  shades sweep --seeds 1..1000 --shard 2/8 --out part2.csv")]
pub(crate) struct Arguments {
    /// A scenario's file, a job's id, or the name of a built-in scenario [default: backyard]
    scenario: Option<PathBuf>,
    /// The storm's seeds. The range includes both ends
    #[arg(long, value_name = "FIRST..LAST", default_value = "1..100", value_parser = seeds)]
    seeds: RangeInclusive<u32>,
    /// Write a row for each run, as it finishes
    #[arg(long, value_name = "F.csv")]
    out: Option<PathBuf>,
    /// How many rigs: the scenario's own, then others that its site and budget allow
    #[arg(long, value_name = "N", default_value_t = 1)]
    rigs: u32,
    /// The tensions to try on every sail, in place of the scenario's
    #[arg(long, value_name = "T,...", value_delimiter = ',', alias = "tensions")]
    tension: Vec<f32>,
    /// Who plays [default: idle]
    #[arg(long, value_name = "BOT,...", value_delimiter = ',', alias = "bots", value_parser = options::bot(), ignore_case = true)]
    bot: Vec<Bot>,
    /// Nodes along each side of the sail, 5 to 65, in place of the scenario's
    #[arg(long, value_name = "N", value_parser = options::mesh)]
    mesh: Option<u32>,
    /// How many storms run at once. The rows are the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS as i64))]
    threads: Option<u16>,
    /// Run only the Kth of N equal stretches of the sweep, K counting from 1
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    stand_ins: options::StandIns,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

pub(super) fn seeds(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let seed = |end: &str| {
        end.trim().parse().map_err(|_| {
            format!("expected a range such as 1..100, of seeds from 0 to {}", u32::MAX)
        })
    };
    Ok(seed(first)?..=seed(last)?)
}

pub(crate) fn run(arguments: Arguments, pack: &Pack) -> Result<(), Failure> {
    let loaded = options::scenario(arguments.scenario.as_deref(), arguments.mesh, pack)?;
    let scenario = Arc::new(loaded.scenario);
    if !scenario.rig.has_sail() && arguments.rigs == 1 && !arguments.tension.is_empty() {
        let help = "list its anchors in rig.corners, or try other rigs with --rigs";
        return Err(Failure::bad_request(format!(
            "--tension: the scenario has no sail\nhelp: {help}"
        )));
    }
    let Arguments { seeds, rigs, tension: tensions, bot: bots, .. } = arguments;
    let plan = SweepPlan { seeds, rigs, tensions, bots };
    let sweep = Sweep::new(scenario.clone(), &plan).map_err(Failure::bad_request)?;
    let [out] = options::claim([(arguments.out.as_deref(), OutputKind::Sweep)])?;
    let mut table = out.map(|out| SweepTable::create(out, &scenario.rig)).transpose()?;

    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let runs = sweep.runs_in(shard);
    let progress = terminal::progress("Sweep", runs.end - runs.start);
    let mut summary = Summary::new(&sweep);
    let (cancel, mut unsaved) = (AtomicBool::new(false), None);
    let stand_ins = arguments.stand_ins.lanes();
    let threads = arguments.threads.map_or(0, usize::from);
    let ran = sweep.run(shard, with_stand_ins(&stand_ins), threads, &cancel, |row| {
        let SweepRow { run, outcome } = &row;
        let Variant { rig, bot } = &sweep.variants()[run.variant];
        let line = SweepLine { run: run.index + 1, seed: run.seed, bot: bot.name(), rig, outcome };
        if let Some(Err(error)) = table.as_mut().map(|table| table.write(line)) {
            unsaved.get_or_insert(error);
            cancel.store(true, Ordering::Relaxed);
        }
        summary.add(&row);
        progress.inc(1);
    });
    drop(progress);
    unsaved.map_or(ran.map_err(Failure::job), |error| Err(Failure::Saving(error)))?;

    let report = SweepReport::new(&sweep, &summary, &scenario.tuning.prices, &stand_ins);
    match arguments.json {
        true => print_json(&report),
        false => print(&report.for_a_person(&scenario, &plan)),
    }
}
