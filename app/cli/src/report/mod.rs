//! Reports, for a person and as JSON.

mod plan;
mod storm;
mod story;
mod sweep;
mod table;

pub(crate) use plan::plan_text;
pub(crate) use shades_ui::wording::{percent, percent_toward};
pub(crate) use storm::StormReport;
pub(crate) use sweep::SweepReport;
pub(crate) use table::Table;

use std::io;
use std::io::Write;

use serde::Serialize;
use shades_contracts::core::{Lane, printable};
use shades_contracts::game::Scenario;

use crate::failure::Failure;

/// A force to the nearest newton, with its thousands marked.
pub(crate) fn newtons(force: f32) -> String {
    let sign = if force <= -0.5 { "-" } else { "" };
    format!("{sign}{} N", indicatif::HumanCount(force.abs().round() as u64))
}

/// `count` with its noun: `1 spare`, `2 spares`.
fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

fn title(scenario: &Scenario) -> String {
    let Scenario { site, storm, .. } = scenario;
    printable(&format!("{} | {} | {} s", site.name, storm.name, storm.length))
}

/// Writes `text` to standard output. A reader that has gone, as `head` does, is no failure.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::job(format!("standard output cannot be written: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes `report` to standard output as one JSON object.
pub(crate) fn print_json(report: &impl Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(report).map_err(Failure::job)?;
    // JSON lets DEL and the C1 controls through as they are, and terminals obey some of them.
    let mut inert = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        match character.is_control() {
            true => inert.push_str(&format!("\\u{:04x}", u32::from(character))),
            false => inert.push(character),
        }
    }
    print(&(inert + "\n"))
}

/// The line that says which lanes were not the real ones, or nothing.
fn stood_in(lanes: &[Lane]) -> String {
    let names: Vec<_> = lanes.iter().map(|lane| lane.name()).collect();
    let line = format!(
        "STAND-INS took the place of {}, so these figures are not real.\n",
        names.join(", ")
    );
    if names.is_empty() { String::new() } else { line }
}

/// Serde alone would refuse `audio`, which has no place in a recording.
fn by_name<S: serde::Serializer>(lanes: &[Lane], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(lanes.iter().map(|lane| lane.name()))
}
