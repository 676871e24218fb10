//! `shades balance`

use std::ops::RangeInclusive;

use shades_contracts::sail::{RigCorner, RigSail};
use shades_lab::balance::{
    Balance, BalanceError, BalancePlan, JobBalance, RigScore, STEPS, balance,
};
use shades_wiring::REAL;

use crate::failure::Failure;
use crate::pack::Pack;
use crate::report::{Table, percent, print, print_json};
use crate::{options, terminal};

/// Have bots measure whether the jobs are dull, and show each figure against its target
#[derive(clap::Args)]
#[command(after_help = "\
The shipped game's jobs take about 10 minutes of one core in all, and the cores share that. docs/balance.md defines the figures.

Examples:
  shades balance
  shades balance --pack my-street --job pond --seeds 1..20 --mesh 7")]
pub(crate) struct Arguments {
    /// Measure only this job
    #[arg(long, value_name = "ID")]
    job: Option<String>,
    /// The storms to judge on. The range includes both ends. Tune on others than the default
    #[arg(long, value_name = "FIRST..LAST", default_value = "7001..7024", value_parser = options::seeds)]
    seeds: RangeInclusive<u32>,
    /// Nodes along each side of the sail, 5 to 65, in place of each job's
    #[arg(long, value_name = "N", value_parser = options::mesh)]
    mesh: Option<u32>,
    /// How many storms run at once. The figures are the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = options::threads())]
    threads: Option<u16>,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: Arguments, pack: &Pack) -> Result<(), Failure> {
    let Arguments { job, seeds, mesh, threads, json } = arguments;
    let definition = pack.definition();
    let jobs = if job.is_some() { 1 } else { definition.jobs.len() as u64 };
    let plan = BalancePlan { job, seeds, mesh, threads: threads.map_or(0, usize::from) };
    let bar = terminal::progress("Balance", jobs * STEPS.len() as u64);
    let measured = balance(&definition, REAL, &plan, &|| bar.inc(1));
    drop(bar);
    let balance = measured.map_err(|error| match error {
        BalanceError::Threads(_) | BalanceError::Storm(_) => Failure::job(error),
        _ => Failure::bad_request(error),
    })?;
    if json { print_json(&balance) } else { print(&report(&balance)) }
}

fn report(balance: &Balance) -> String {
    let mut checks = Table::new(["Check", "Job", ">Figure", "", "Target", ""]);
    for check in &balance.checks {
        let job = check.job.as_deref().unwrap_or("all");
        let figure = (check.figure * 100.0).round() / 100.0;
        let verdict = if check.met { "met" } else { "MISSED" };
        checks.row([&check.name, &job, &figure, &check.unit, &check.target, &verdict]);
    }
    let ([first, last], mesh) = (balance.seeds, balance.mesh);
    let (met, all) = (balance.checks.iter().filter(|it| it.met).count(), balance.checks.len());
    format!(
        "Seeds {first}..{last}, at mesh {mesh}\n\n\
         The rigs\n{}\n\
         The example rig\n{}\n\
         Checks against dullness\n{checks}\n\
         {met} of {all} are met.\n",
        rigs(&balance.jobs),
        bots(&balance.jobs),
    )
}

fn rigs(jobs: &[JobBalance]) -> Table<8> {
    let mut table =
        Table::new(["Job", "Rig", ">Won", "Cloth", ">Tension", ">Spares", "Defence", "Corners"]);
    for job in jobs {
        let best = job.best.iter().map(|it| ("best", it));
        let cheap = RigScore { rig: job.on_carabiners.clone(), score: job.carabiners };
        let others = [("best idle", &job.idle), ("obvious", &job.obvious), ("carabiners", &cheap)];
        for (kind, RigScore { rig, score }) in best.chain(others) {
            let defences: Vec<_> =
                rig.defences.iter().map(|it| format!("{} {}", it.model.name, it.level)).collect();
            let corner = |at: &RigCorner| format!("{} (${})", at.anchor, at.hardware.cost);
            let sail =
                |sail: &RigSail| sail.corners.iter().map(corner).collect::<Vec<_>>().join(", ");
            let sails: Vec<_> = rig.all_sails().iter().map(sail).collect();
            let cloth = rig.fabrics().next().map_or("", |it| &it.name);
            let (won, tension) =
                (percent(score.percent() / 100.0), format!("{:.1}", rig.most_tension()));
            table.row([
                &job.id,
                &kind,
                &won,
                &cloth,
                &tension,
                &rig.spares,
                &defences.join(", "),
                &sails.join("; and "),
            ]);
        }
    }
    table
}

fn bots(jobs: &[JobBalance]) -> Table<5> {
    let mut table = Table::new(["Job", "Bot", ">Storms", ">Won", ">Garden"]);
    for job in jobs {
        let lacking = job.skills.iter().map(|it| (format!("no {}", it.skill.name()), it.without));
        for (bot, score) in [("active".into(), job.middling)].into_iter().chain(lacking) {
            let (won, garden) =
                (percent(score.percent() / 100.0), format!("{:.1}%", 100.0 * score.garden));
            table.row([&job.id, &bot, &score.storms, &won, &garden]);
        }
    }
    table
}
