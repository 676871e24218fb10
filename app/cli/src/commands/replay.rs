//! `shades replay`

use std::path::PathBuf;

use serde::Serialize;
use shades_contracts::core::seconds_at;
use shades_files::read_recording;
use shades_game::{Divergence, replay};
use shades_wiring::REAL;

use crate::failure::Failure;
use crate::options::Simd;
use crate::report::{StormReport, print, print_json};
use crate::terminal;

/// Run a recording again, and verify it tick by tick
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  shades storm --bot active --record run.json
  shades replay run.json

If today's run differs, the exit status is 1, and the first tick and lane that differ are named.")]
pub(crate) struct Arguments {
    /// A recording, from `shades storm --record`
    file: PathBuf,
    /// Which vector instructions to use. Both give the same bits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    simd: Simd,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    /// Today's run, unless it could not finish.
    #[serde(flatten)]
    today: Option<StormReport<'a>>,
    verified: bool,
    divergence: Option<Divergence>,
    /// What the recording says happened, when that is not what happened today.
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<StormReport<'a>>,
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    let recording = read_recording(&arguments.file)?;
    let report = |outcome, events| StormReport { outcome, events, stand_ins: &[] };
    let recorded = report(&recording.result, &recording.events);
    let progress = terminal::progress("Replay", recording.result.ticks.into());
    let today = replay(&recording, REAL, arguments.simd.into(), |_| progress.inc(1));
    drop(progress);

    let fault = match &today {
        Ok(today) => today.divergence.map(|Divergence { tick, lane }| {
            let outcome = &today.outcome;
            format!(
                "today's run differs from the recording from tick {tick} ({:.2} s), in the {lane} lane\n\
                 note: today the job is {}, with {} of the garden alive, and the hash is {}",
                seconds_at(tick),
                if outcome.won { "won" } else { "lost" },
                crate::report::percent_toward(outcome.garden, recording.scenario.tuning.garden.win_at),
                outcome.hash,
            )
        }),
        Err(error) => Some(format!("today's run of the recording could not finish: {error}")),
    };

    if arguments.json {
        let today = today.as_ref().ok();
        print_json(&Report {
            today: today.map(|today| report(&today.outcome, &today.events)),
            verified: fault.is_none(),
            divergence: today.and_then(|today| today.divergence),
            recorded: fault.is_some().then_some(recorded),
        })?;
    } else {
        let verdict = match fault {
            None => "Verified: today's run matches the recording at every tick.",
            Some(_) if recording.poses.is_some() => {
                "Not verified: the above is what the recording says happened.\n\
                 `shades view` shows it as it happened, from the poses that it holds."
            }
            Some(_) => {
                "Not verified: the above is what the recording says happened.\n\
                 It is of version 1 and holds no poses, so `shades view` shows its curves beside today's rerun."
            }
        };
        print(&format!(
            "{}{verdict}\n",
            recorded.for_a_person(&recording.scenario, "as recorded")
        ))?;
    }
    fault
        .map_or(Ok(()), |fault| Err(Failure::job(format!("{}: {fault}", arguments.file.display()))))
}
