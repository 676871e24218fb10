//! Every suite on the real lanes and on the stand-ins, as a table.

use std::fmt;

use rayon::prelude::*;
use shades_contracts::conformance::Report;
use shades_contracts::core::Lane;
use shades_wiring::suites;

use crate::boundaries::{boundary_problems, workspace_crates};

/// What the suites found.
pub struct Table {
    /// Each contract's report on the real lane, and on its stand-in if it has one.
    rows: Vec<(Report, Option<Report>)>,
    boundary_problems: Vec<String>,
}

impl Table {
    /// Runs every suite, and checks who depends on whom.
    pub fn run() -> Self {
        let stand_ins = suites(&[&Lane::ALL[..], &[Lane::Audio]].concat());
        let rows = suites(&[]).into_par_iter().zip(stand_ins).map(|(real, stand_in)| {
            (real.run(), (stand_in.lane != Lane::Game).then(|| stand_in.run()))
        });
        let boundary_problems = match workspace_crates() {
            Ok(crates) => boundary_problems(&crates),
            Err(error) => vec![format!("the workspace's dependencies could not be read: {error}")],
        };
        Self { rows: rows.collect(), boundary_problems }
    }

    /// Everything that is wrong, in plain words.
    pub fn problems(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (real, stand_in) in &self.rows {
            lines.extend(real.problems.iter().map(ToString::to_string));
            let of_stand_in = stand_in.iter().flat_map(|report| &report.problems);
            lines.extend(of_stand_in.map(|problem| format!("in its stand-in, {problem}")));
        }
        lines.extend_from_slice(&self.boundary_problems);
        lines
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |[lane, contract, real, stand_in, promise]: [&str; 5]| {
            writeln!(out, "{lane:9}{contract:14}{real:8}{stand_in:10}{promise}")
        };
        let verdict = |is_broken| if is_broken { "BROKEN" } else { "ok" };
        row(["lane", "contract", "real", "stand-in", "promise"])?;
        let mut checks = 1;
        for (real, stand_in) in &self.rows {
            for promise in &real.promises {
                let stand_in = stand_in.as_ref().filter(|it| it.promises.contains(promise));
                let of = |report: &Report| {
                    verdict(report.problems.iter().any(|p| p.promise == *promise))
                };
                row([
                    real.lane.name(),
                    real.contract,
                    of(real),
                    stand_in.map_or("-", of),
                    promise,
                ])?;
                checks += 1 + usize::from(stand_in.is_some());
            }
        }
        let crosses = !self.boundary_problems.is_empty();
        row(["all", "boundaries", verdict(crosses), "-", "lanes depend on contracts alone"])?;

        let problems = self.problems();
        problems.iter().try_for_each(|problem| write!(out, "\n{problem}\n"))?;
        writeln!(out, "\n{checks} checks, {} problems", problems.len())
    }
}
