//! The webbing along the rim.
//!
//! For its mass it is ten times as stiff as shade cloth, so one node sliding against its neighbours would
//! set the step. Instead every run of a few edges pulls with its mean strain, as if the stitching gave a
//! little. An even tension is exact, no mass changes, and that mode is as many times slower as a run is
//! long. At a corner a run turns back on itself.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::element::Material;
use super::field::Field;
use super::grid::Grid;
use super::vectors::{Blocks, LINE, Line};

/// The share of the stiffness that acts edge by edge, and keeps the nodes spaced.
const LOCAL: f32 = 0.02;
/// Past this the local share is the stiffer part.
const LONGEST_RUN: usize = 8;

/// The edges in a run that leave the webbing no quicker than the cloth, on a sail of about this `size`.
/// The masses are kg/m² and kg/m. A run is never more than half an edge.
pub(crate) fn run_length(
    grid: Grid,
    material: Material,
    mass: f32,
    edge_mass: f32,
    size: f32,
) -> usize {
    let on_rim = edge_mass + mass * size / grid.cells_an_edge() as f32 / 2.0;
    let quicker = (material.edge_stiffness / on_rim / (material.stiffness / mass)).sqrt();
    (quicker.ceil() as usize).clamp(1, grid.cells_an_edge().div_ceil(2).min(LONGEST_RUN))
}

pub(super) struct Webbing {
    /// What acts edge by edge, along u and along v.
    local: [Vec<Sixteen>; 2],
    /// What acts run by run, if a run is more than one edge.
    runs: Option<Runs>,
}

/// The webbing on one line of edges. Its tension over its length, EA (λ² - 1) / 2L, is `slope` times the
/// growth of the cloth's squared length, plus `gather`. An edge with none has 0.
#[derive(Default)]
struct Sixteen {
    line: usize,
    slope: Line,
    gather: Line,
}

/// The rim's edges laid end to end in slots, each side with the edges that its runs turn back on.
struct Runs {
    /// The edges in a run.
    run: usize,
    /// A slot and the node that its edge starts from, for edges along u and along v.
    taken: [Vec<[u16; 2]>; 2],
    /// The same without the turned-back edges.
    given: [Vec<[u16; 2]>; 2],
    /// 1/m of each slot's edge, and half of that for the run that starts there.
    per_length: Field,
    per_run: Field,
    /// The strain that is in it with the cloth unstressed.
    gather: f32,
    /// EA of one run, N.
    stiffness: f32,
}

/// Room for its workings, by slot.
#[derive(Clone)]
pub(super) struct Slots {
    growth: Field,
    strain: Field,
    tension: Field,
}

impl Webbing {
    pub(super) fn sew(grid: Grid, rest: &[Vec3], material: Material, run: usize) -> Self {
        let kept = 1.0 - material.edge_gather;
        let gather = (1.0 / (kept * kept) - 1.0) / 2.0;
        let stiffness = material.edge_stiffness * if run > 1 { LOCAL } else { 1.0 };
        let mut local = [Vec::<Sixteen>::new(), Vec::new()];
        let (mut taken, mut given, mut lengths) = ([vec![], vec![]], [vec![], vec![]], Vec::new());
        for edges in grid.rim().into_iter().filter(|_| stiffness > 0.0) {
            let (before, after) = (edges[..run - 1].iter().rev(), edges.iter().rev().take(run - 1));
            for (place, &[from, to]) in before.chain(&edges).chain(after).enumerate() {
                let (way, node) = (usize::from(from.abs_diff(to) > 1), from.min(to));
                let (slot, length) =
                    ([lengths.len() as u16, node as u16], rest[from].distance(rest[to]) * kept);
                lengths.push(length);
                taken[way].push(slot);
                if (run - 1..run - 1 + edges.len()).contains(&place) {
                    given[way].push(slot);
                    let (lines, line) = (&mut local[way], node / LINE);
                    let at = lines.binary_search_by_key(&line, |it| it.line).unwrap_or_else(|at| {
                        lines.insert(at, Sixteen { line, ..Sixteen::default() });
                        at
                    });
                    lines[at].slope.0[node % LINE] = stiffness / (2.0 * length * length * length);
                    lines[at].gather.0[node % LINE] = stiffness * gather / length;
                }
            }
        }
        let runs = (run > 1).then(|| Runs {
            per_length: Field::from_fn(lengths.len(), |slot| 1.0 / lengths[slot]),
            per_run: Field::from_fn(lengths.len(), |slot| {
                0.5 / lengths.iter().cycle().skip(slot).take(run).sum::<f32>()
            }),
            stiffness: (material.edge_stiffness - stiffness) / run as f32,
            run,
            taken,
            given,
            gather,
        });
        Self { local, runs }
    }

    pub(super) fn room(&self) -> Slots {
        let zeros =
            || Field::zeros(self.runs.as_ref().map_or(0, |runs| runs.per_run.values().len()));
        Slots { growth: zeros(), strain: zeros(), tension: zeros() }
    }

    /// Takes the growth of its edges' squared lengths, along u and along v, for [`Webbing::pull`]. The
    /// CPU can read it back sooner if other work comes between.
    #[inline(always)]
    pub(super) fn take(&self, growth: [&Field; 2], slots: &mut Slots) {
        let Some(runs) = &self.runs else { return };
        let (into, per_length) = (slots.growth.values_mut(), runs.per_length.values());
        for (taken, growth) in runs.taken.iter().zip(growth) {
            let (growth, per_length) = (growth.values(), &per_length[..into.len()]);
            for &[slot, node] in taken {
                into[usize::from(slot)] = growth[usize::from(node)] * per_length[usize::from(slot)];
            }
        }
    }

    /// Adds each edge's tension over its length to the cloth's `tensions`, along u and along v. Returns the
    /// greatest strain of any run.
    #[inline(always)]
    pub(super) fn pull<S: Simd>(
        &self,
        blocks: Blocks<S>,
        growth: [&Field; 2],
        slots: &mut Slots,
        mut tensions: [&mut Field; 2],
    ) -> f32 {
        let strain = match &self.runs {
            Some(runs) => runs.find_tensions(blocks.simd(), slots),
            None => 0.0,
        };
        for way in 0..2 {
            let (growth, mut tensions) = (growth[way].read(blocks), tensions[way].write(blocks));
            for Sixteen { line, slope, gather } in &self.local[way] {
                for block in blocks.of_line(*line) {
                    let own =
                        (growth.load(block) * slope.load(block) + gather.load(block)).max(0.0);
                    tensions.store(block, tensions.load(block) + own);
                }
            }
        }
        let from = slots.tension.values();
        for (given, tensions) in self.runs.iter().flat_map(|runs| &runs.given).zip(&mut tensions) {
            let tensions = tensions.values_mut();
            for &[slot, node] in given {
                tensions[usize::from(node)] += from[usize::from(slot)];
            }
        }
        strain
    }
}

impl Runs {
    #[inline(always)]
    fn find_tensions<S: Simd>(&self, simd: S, slots: &mut Slots) -> f32 {
        let blocks = Blocks::over(simd, self.per_run.values().len());
        let (per_run, mut strain) = (self.per_run.read(blocks), slots.strain.write(blocks));
        let (growth, mut greatest) = (slots.growth.windows(0, self.run, blocks), blocks.splat(0.0));
        for block in blocks {
            let mean = (growth.sum(block) * per_run.load(block) + self.gather).max(0.0);
            strain.store(block, mean);
            greatest = greatest.max(mean);
        }

        let (per_length, mut tension) = (self.per_length.read(blocks), slots.tension.write(blocks));
        let strains = slots.strain.windows(1 - self.run as isize, self.run, blocks);
        for block in blocks {
            tension.store(block, strains.sum(block) * (per_length.load(block) * self.stiffness));
        }
        greatest.reduce_max().abs()
    }
}
