//! How far a run is from its model's converged answer.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use glam::Vec3;

use super::converged;
use super::job::{Diagonals, Sheet};
use super::setup::Model;

/// The greatest error that counts as accurate.
const TOLERANCE: f64 = 0.05;
/// The converged answer's substeps for each cell along a side: about five times what is stable.
const SUBSTEPS_A_CELL: u32 = 12;
/// The most that the converged answer may move when its substeps are halved.
const CONVERGED_WITHIN: f64 = 0.005;
/// The deflection of the springs at 17 nodes that a separate, static solver found, m.
const SPRINGS_AT_REST: f64 = 0.9935;

/// What is judged, after one tick.
#[derive(Clone, Copy)]
pub struct Measures {
    /// How far the centre has dropped, m.
    pub deflection: f64,
    /// The root mean square of the edges' change in length, each as a share of its own.
    pub stretch: f64,
}

/// The worse of the two measures' errors, as a share of that measure's settled value.
#[derive(Clone, Copy)]
pub struct Miss {
    /// After the last tick.
    pub settled: f64,
    /// After the worst tick. It is infinite for a run that blew up.
    pub worst: f64,
}

impl Miss {
    pub fn is_accurate(self) -> bool {
        self.worst <= TOLERANCE
    }

    fn between(model: Model, run: &[Measures], truth: &[Measures]) -> Self {
        let scale = truth[truth.len() - 1];
        let mut miss = Self { settled: 0.0, worst: 0.0 };
        for (got, wanted) in run.iter().zip(truth).skip(model.ticks_excused()) {
            let deflection = (got.deflection - wanted.deflection).abs() / scale.deflection;
            let stretch = (got.stretch - wanted.stretch).abs() / scale.stretch;
            // A maximum would hide a NaN.
            let is_sane = (deflection + stretch).is_finite();
            miss.settled = if is_sane { deflection.max(stretch) } else { f64::INFINITY };
            miss.worst = miss.worst.max(miss.settled);
        }
        miss
    }
}

/// The sheet at one mesh, with the converged answers that have been needed so far.
pub struct Judge {
    pub mesh: u32,
    /// For each model.
    sheets: [Sheet; 3],
    truths: BTreeMap<Model, Vec<Measures>>,
}

impl Judge {
    pub fn new(mesh: u32) -> Self {
        let cloth = || Sheet::new(mesh, Diagonals::ToCorners);
        let sheets = [Sheet::new(mesh, Diagonals::Parallel), cloth(), cloth().lumped_by_cell()];
        Self { mesh, sheets, truths: BTreeMap::new() }
    }

    pub fn sheet(&self, model: Model) -> &Sheet {
        &self.sheets[model as usize]
    }

    pub fn miss(&mut self, model: Model, frames: &[Vec3]) -> Result<Miss> {
        if !self.truths.contains_key(&model) {
            let substeps = SUBSTEPS_A_CELL * (self.mesh - 1);
            let sheet = self.sheet(model);
            let [coarse, fine] = [substeps / 2, substeps]
                .map(|substeps| measure(sheet, &converged::frames(sheet, model, substeps)));
            let moved = Miss::between(model, &coarse, &fine).worst;
            ensure!(
                moved <= CONVERGED_WITHIN,
                "the answer for {model} has not converged: half the substeps move it by {:.1}%",
                100.0 * moved
            );
            let found = fine[fine.len() - 1].deflection;
            if model == Model::Springs && self.mesh == 17 {
                ensure!((found - SPRINGS_AT_REST).abs() < 1e-3, "the springs settle at {found} m");
            }
            self.truths.insert(model, fine);
        }
        Ok(Miss::between(model, &measure(self.sheet(model), frames), &self.truths[&model]))
    }

    /// Where each model settles.
    pub fn settled(&self) -> BTreeMap<Model, Measures> {
        self.truths.iter().map(|(&model, truth)| (model, truth[truth.len() - 1])).collect()
    }
}

fn measure(Sheet { nodes, edges, .. }: &Sheet, frames: &[Vec3]) -> Vec<Measures> {
    let centre = nodes.len() / 2;
    let measure = |frame: &[Vec3]| {
        let stretch = |&[a, b]: &[usize; 2]| {
            f64::from(frame[a].distance(frame[b])) / nodes[a].distance(nodes[b]) - 1.0
        };
        let squares: f64 = edges.iter().map(|edge| stretch(edge).powi(2)).sum();
        Measures {
            deflection: nodes[centre].y - f64::from(frame[centre].y),
            stretch: (squares / edges.len() as f64).sqrt(),
        }
    };
    frames.chunks(nodes.len()).map(measure).collect()
}
