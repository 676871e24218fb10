//! CSV files: the trace of one storm, and the rows of a sweep.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use shades_contracts::game::Outcome;
use shades_contracts::sail::{MOST_CORNERS, Rig};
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
    let (header, most) = (header_in(head), SweepTable::CORNER_COLUMNS.len());
    let mut corners = SweepTable::LEAST_CORNERS..=MOST_CORNERS;
    corners.any(|corners| (most - 1..=most).any(|it| header == SweepTable::header(corners, it)))
}

/// Saves `samples`, a row each. The load columns are named for their `corners`.
pub fn write_trace(
    output: Output,
    corners: &[String],
    samples: &[Sample],
) -> Result<(), FileError> {
    output.stream(|out| {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut table = csv::Writer::from_writer(out);
        let loads = corners.iter().map(|name| inert_cell(&format!("load_{name}")));
        let rest = TRACE_COLUMNS.map(String::from);
        table.write_record(["t".into()].into_iter().chain(loads).chain(rest))?;
        for sample in samples {
            let Sample { t, loads, wind, from, rain, hail, pond, coverage, garden } = *sample;
            table.serialize((
                t,
                loads.as_slice(),
                wind,
                from,
                rain,
                hail,
                pond,
                coverage,
                garden,
            ))?;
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
    /// How many corners it has columns for, and how many of [`Self::CORNER_COLUMNS`] each has.
    corners: usize,
    columns: usize,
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
    /// The last is only for a rig of several sails.
    const CORNER_COLUMNS: [&str; 5] = ["anchor", "hardware", "peak_load", "broke_at", "sail"];
    /// There are always columns for this many corners, even where they stay empty.
    const LEAST_CORNERS: usize = 4;

    fn header(corners: usize, columns: usize) -> Vec<String> {
        let of_corners = (1..=corners).flat_map(|corner| {
            Self::CORNER_COLUMNS[..columns].iter().map(move |name| format!("{name}_{corner}"))
        });
        Self::RUN_COLUMNS.map(String::from).into_iter().chain(of_corners).collect()
    }

    /// Starts the file with its header, for rigs with as many sails and corners as `rig`. On a disk with
    /// no room for that, an earlier sweep's file stays.
    pub fn create(output: Output, rig: &Rig) -> Result<Self, FileError> {
        let corners = rig.all_corners().count().max(Self::LEAST_CORNERS);
        let columns = Self::CORNER_COLUMNS.len() - usize::from(rig.sails.len() < 2);
        let header = format!("{BYTE_ORDER_MARK}{}\n", Self::header(corners, columns).join(","));
        let path = output.path().into();
        let table = csv::Writer::from_writer(output.hold(header.as_bytes())?);
        Ok(Self { path, table, corners, columns })
    }

    /// Adds a row.
    pub fn write(&mut self, line: SweepLine<'_>) -> Result<(), FileError> {
        let SweepLine { run, seed, bot, rig, outcome } = line;
        let mut fabrics: Vec<_> = rig.fabrics().map(|fabric| fabric.name.as_str()).collect();
        if fabrics.iter().all(|name| *name == fabrics[0]) {
            fabrics.truncate(1);
        }
        let first = outcome.failures.first();
        let weakest = first.and_then(|failure| outcome.corners.get(usize::from(failure.corner)));
        let seconds = |t: Option<f64>| t.map(|t| format!("{t:.3}")).unwrap_or_default();
        let cells: [String; Self::RUN_COLUMNS.len()] = [
            seed.to_string(),
            run.to_string(),
            inert_cell(bot),
            inert_cell(&fabrics.join(" + ")),
            rig.most_tension().to_string(),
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
        let corners = (0..self.corners).flat_map(|place| {
            let cells = outcome.corners.get(place).map_or_else(Default::default, |corner| {
                let [anchor, hardware] =
                    [&corner.anchor, &corner.hardware].map(|name| inert_cell(name));
                let (peak, sail) = (corner.peak_load.to_string(), (corner.sail + 1).to_string());
                [anchor, hardware, peak, seconds(corner.broke_at), sail]
            });
            cells.into_iter().take(self.columns)
        });
        let written =
            self.table.write_record(cells.into_iter().chain(corners)).map_err(io::Error::from);
        written.and_then(|()| self.table.flush()).map_err(|error| unwritable(&self.path, &error))
    }
}
