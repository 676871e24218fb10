//! CSV files: the trace of one storm, and the rows of a sweep.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use shades_contracts::game::Outcome;
use shades_contracts::sail::Rig;
use shades_game::Sample;

use super::{Output, unwritable};
use crate::error::FileError;
use crate::json::short_value;
use crate::text::inert_cell;

/// Without it Excel reads a CSV file in the system's old code page, and garbles names outside ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A trace's columns after its loads.
const TRACE_COLUMNS: [&str; 7] = ["wind", "from", "rain", "hail", "pond", "coverage", "garden"];

/// The first row of the CSV file that starts with `head`.
fn header_in(head: &[u8]) -> Vec<String> {
    let mut table = csv::Reader::from_reader(head);
    table.headers().into_iter().flatten().map(String::from).collect()
}

pub(crate) fn starts_a_trace(head: &[u8]) -> bool {
    let header = header_in(head);
    let rest = header.iter().skip(1).skip_while(|column| column.starts_with("load_"));
    header.first().is_some_and(|first| first == "t") && rest.eq(TRACE_COLUMNS)
}

pub(crate) fn starts_a_sweep(head: &[u8]) -> bool {
    header_in(head) == SweepTable::header()
}

/// Saves `samples`, a row each. The load columns are named for `anchors`, in ring order.
pub fn write_trace(output: Output, anchors: &[&str], samples: &[Sample]) -> Result<(), FileError> {
    output.stream(|out| {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut table = csv::Writer::from_writer(out);
        let loads = anchors.iter().take(4).map(|id| inert_cell(&format!("load_{id}")));
        let rest = TRACE_COLUMNS.map(String::from);
        table.write_record(["t".into()].into_iter().chain(loads).chain(rest))?;
        for sample in samples {
            let Sample { t, loads, wind, from, rain, hail, pond, coverage, garden } = *sample;
            let loads = &loads[..anchors.len().min(4)];
            table.serialize((t, loads, wind, from, rain, hail, pond, coverage, garden))?;
        }
        table.flush()
    })
}

/// One run of a sweep.
#[derive(Clone, Copy, Debug)]
pub struct SweepLine<'a> {
    /// Its place in the whole sweep, counting from 1.
    pub run: u64,
    /// The storm's seed.
    pub seed: u32,
    /// The name of the bot that played.
    pub bot: &'a str,
    /// What was rigged.
    pub rig: &'a Rig,
    /// How it went.
    pub outcome: &'a Outcome,
}

/// A sweep's file. Each row is written as it comes, so an interrupted sweep keeps those that it finished.
pub struct SweepTable {
    path: PathBuf,
    table: csv::Writer<File>,
}

impl SweepTable {
    const RUN_COLUMNS: [&str; 18] = [
        "seed",
        "run",
        "bot",
        "fabric",
        "tension",
        "spares",
        "cost",
        "won",
        "garden",
        "coverage_start",
        "coverage_end",
        "peak_wind",
        "peak_pond",
        "breaks",
        "first_break_anchor",
        "first_break_at",
        "first_break_cause",
        "hash",
    ];
    const CORNER_COLUMNS: [&str; 4] = ["anchor", "hardware", "peak_load", "broke_at"];

    fn header() -> Vec<String> {
        let corners =
            (1..=4).flat_map(|corner| Self::CORNER_COLUMNS.map(|name| format!("{name}_{corner}")));
        Self::RUN_COLUMNS.map(String::from).into_iter().chain(corners).collect()
    }

    /// Starts the file with its header. On a disk with no room for that, an earlier sweep's file stays.
    pub fn create(output: Output) -> Result<Self, FileError> {
        let path = output.path().into();
        let header = format!("{BYTE_ORDER_MARK}{}\n", Self::header().join(","));
        Ok(Self { path, table: csv::Writer::from_writer(output.hold(header.as_bytes())?) })
    }

    /// Adds a row.
    pub fn write(&mut self, line: SweepLine<'_>) -> Result<(), FileError> {
        let SweepLine { run, seed, bot, rig, outcome } = line;
        let first = outcome.failures.first();
        let weakest = first.and_then(|failure| outcome.corners.get(usize::from(failure.corner)));
        let seconds = |t: Option<f64>| t.map(|t| format!("{t:.3}")).unwrap_or_default();
        let cells: [String; Self::RUN_COLUMNS.len()] = [
            seed.to_string(),
            run.to_string(),
            inert_cell(bot),
            inert_cell(&rig.fabric.name),
            rig.tension.to_string(),
            rig.spares.to_string(),
            outcome.cost.to_string(),
            outcome.won.to_string(),
            outcome.garden.to_string(),
            outcome.coverage.start.to_string(),
            outcome.coverage.end.to_string(),
            outcome.peak_wind.to_string(),
            outcome.peak_pond.to_string(),
            outcome.failures.len().to_string(),
            weakest.map(|corner| inert_cell(&corner.anchor)).unwrap_or_default(),
            seconds(first.map(|failure| failure.t)),
            short_value(&first.map(|failure| failure.cause)).as_str().unwrap_or_default().into(),
            outcome.hash.to_string(),
        ];
        let corners = (0..4).flat_map(|place| {
            outcome.corners.get(place).map_or_else(Default::default, |corner| {
                let [anchor, hardware] =
                    [&corner.anchor, &corner.hardware].map(|name| inert_cell(name));
                [anchor, hardware, corner.peak_load.to_string(), seconds(corner.broke_at)]
            })
        });
        let written =
            self.table.write_record(cells.into_iter().chain(corners)).map_err(io::Error::from);
        written.and_then(|()| self.table.flush()).map_err(|error| unwritable(&self.path, &error))
    }
}
