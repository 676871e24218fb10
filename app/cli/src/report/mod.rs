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

use shades_contracts::core::printable;
use shades_contracts::game::Scenario;

/// A force to the nearest newton, with its thousands marked.
pub(crate) fn newtons(force: f32) -> String {
    format!(
        "{}{} N",
        if force <= -0.5 { "-" } else { "" },
        indicatif::HumanCount(force.abs().round() as u64)
    )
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
