//! The timed work, interleaved: each round runs everything once, and the best time of each is kept.

use anyhow::{Result, ensure};
use shades_contracts::game::Scenario;
use shades_contracts::sail::VectorWidth;

use crate::sails::sails_in;
use crate::scenes::{showering, unbreakable};
use crate::sheet::{Choice, Engine, Engines, Judge, Setup, Trial, vectors_of};
use crate::storms::{Shower, WholeStorm, repeated, whole_storm};

/// How many times longer the long storm is.
pub const LONGER: u32 = 10;

/// The bench sheet at one mesh.
pub struct SheetTable {
    pub judge: Judge,
    pub rows: Vec<(Choice, Trial)>,
}

impl SheetTable {
    /// Runs each choice once, which also warms it up.
    pub fn new(engines: &mut Engines, mut judge: Judge, choices: Vec<Choice>) -> Result<Self> {
        let row = |it: Choice| Ok((it, engines.trial(&mut judge, it.setup, it.substeps)?));
        let rows: Vec<_> = choices.into_iter().map(row).collect::<Result<_>>()?;
        let hashes: Vec<_> = rows.iter().filter_map(|(_, trial)| trial.hash).collect();
        ensure!(
            hashes.iter().all(|&hash| hash == hashes[0]),
            "vector widths disagree: {hashes:x?}"
        );
        Ok(Self { judge, rows })
    }

    pub fn round(&mut self, engines: &mut Engines) -> Result<()> {
        for (choice, best) in &mut self.rows {
            let trial = engines.trial(&mut self.judge, choice.setup, choice.substeps)?;
            if trial.tick < best.tick {
                *best = trial;
            }
        }
        Ok(())
    }

    /// Rapier's fastest accurate time a tick, s.
    pub fn rapier(&self) -> Option<f64> {
        (self.rows.iter())
            .filter(|(it, trial)| it.setup.engine() == Engine::Rapier && trial.miss.is_accurate())
            .map(|(_, trial)| trial.tick)
            .reduce(f64::min)
    }
}

/// The scenario at one mesh and one vector width.
pub struct StormRow {
    pub scenario: Scenario,
    pub width: Setup,
    pub best: WholeStorm,
}

/// Everything that is timed through all the lanes.
pub struct StormTable {
    pub rows: Vec<StormRow>,
    /// Other sails in the same storm, and the CPU seconds a tick of each. The first is the square.
    pub sails: Vec<(&'static str, Scenario, f64)>,
    /// With no pieces, 220 and 2,200, and the CPU seconds a tick of each.
    pub showers: Vec<(Shower, f64)>,
    /// The unbreakable scenario once and [`LONGER`] times over, and the CPU seconds of each.
    pub lengths: [(Scenario, f64); 2],
}

impl StormTable {
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let mut rows: Vec<StormRow> = Vec::new();
        for mesh in [17, 9] {
            let first = rows.len();
            for width in [Setup::Shades, Setup::ShadesNarrower] {
                if !width.is_redundant() {
                    let scenario = Scenario { mesh, ..scenario.clone() };
                    let best = whole_storm(&scenario, vectors_of(width))?;
                    rows.push(StormRow { scenario, width, best });
                    ensure!(
                        best.hash == rows[first].best.hash,
                        "vector widths disagree on a storm"
                    );
                }
            }
        }
        let showers = [showering::<0>(), showering::<220>(), showering::<2200>()]
            .into_iter()
            .map(|lanes| Ok((Shower::new(scenario, lanes)?, f64::MAX)))
            .collect::<Result<_>>()?;
        let holding = unbreakable(scenario.clone());
        let lengths = [1, LONGER].map(|times| (repeated(&holding, times), f64::MAX));
        let sails = sails_in(&holding).into_iter().map(|(name, it)| (name, it, f64::MAX)).collect();
        Ok(Self { rows, sails, showers, lengths })
    }

    pub fn round(&mut self) -> Result<()> {
        for row in &mut self.rows {
            let run = whole_storm(&row.scenario, vectors_of(row.width))?;
            if run.tick < row.best.tick {
                row.best = run;
            }
        }
        for (_, scenario, best) in &mut self.sails {
            *best = best.min(whole_storm(scenario, VectorWidth::Auto)?.tick);
        }
        for (shower, best) in &mut self.showers {
            *best = best.min(shower.time()?);
        }
        for (scenario, best) in &mut self.lengths {
            *best = best.min(whole_storm(scenario, VectorWidth::Auto)?.seconds);
        }
        Ok(())
    }
}
