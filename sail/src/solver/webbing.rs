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
use super::vectors::Blocks;

/// The share of the stiffness that acts edge by edge, and keeps the nodes spaced.
const LOCAL: f32 = 0.02;
/// Past this the local share is the stiffer part.
const LONGEST_RUN: usize = 8;

/// The edges in a run that leave the webbing no quicker than the cloth, on a sail of about this `size`.
/// The masses are kg/m² and kg/m. A run is never more than a quarter of an edge.
pub(crate) fn run_length(
    grid: Grid,
    material: Material,
    mass: f32,
    edge_mass: f32,
    size: f32,
) -> usize {
    let on_rim = edge_mass + mass * size / grid.cells_an_edge() as f32 / 2.0;
    let quicker = (material.edge_stiffness / on_rim / (material.stiffness / mass)).sqrt();
    (quicker.ceil() as usize).clamp(1, grid.cells_an_edge().div_ceil(4).min(LONGEST_RUN))
}

/// The rim's edges laid end to end in slots, each side with the edges that its runs turn back on.
pub(crate) struct Webbing {
    /// The edges in a run.
    pub(super) run: usize,
    slots: usize,
    /// A slot and the node that its edge starts from, for edges along u and along v.
    taken: [Vec<[u16; 2]>; 2],
    /// The same without the turned-back edges.
    given: [Vec<[u16; 2]>; 2],
    /// An edge's stretch, L (λ² - 1) / 2, is its squared length's growth times `per_growth`, plus `gather`.
    per_growth: Field,
    gather: Field,
    /// 1/m of the run that starts at each slot, and of its edge.
    per_run: Field,
    per_length: Field,
    /// EA, N.
    stiffness: f32,
}

/// Room for its workings.
#[derive(Clone)]
pub(super) struct Slots {
    growth: Field,
    stretch: Field,
    strain: Field,
    tension: Field,
}

impl Webbing {
    pub(super) fn sew(grid: Grid, rest: &[Vec3], material: Material, run: usize) -> Self {
        let (mut taken, mut given) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        let mut cloth_lengths = Vec::new();
        for edges in grid.rim() {
            let before = edges[..run - 1].iter().rev();
            let after = edges.iter().rev().take(run - 1);
            for (place, &[from, to]) in before.chain(&edges).chain(after).enumerate() {
                let way = usize::from(from.abs_diff(to) > 1);
                let slot = [cloth_lengths.len() as u16, from.min(to) as u16];
                taken[way].push(slot);
                if (run - 1..run - 1 + edges.len()).contains(&place) {
                    given[way].push(slot);
                }
                cloth_lengths.push(rest[from].distance(rest[to]));
            }
        }
        let (slots, kept) = (cloth_lengths.len(), 1.0 - material.edge_gather);
        let length = |slot: usize| cloth_lengths[slot.min(slots - 1)] * kept;
        Self {
            per_growth: Field::from_fn(slots, |slot| 0.5 / length(slot)),
            gather: Field::from_fn(slots, |slot| length(slot) * (1.0 / (kept * kept) - 1.0) / 2.0),
            per_run: Field::from_fn(slots, |slot| {
                1.0 / (slot..slot + run).map(length).sum::<f32>()
            }),
            per_length: Field::from_fn(slots, |slot| 1.0 / length(slot)),
            stiffness: material.edge_stiffness,
            run,
            slots,
            taken,
            given,
        }
    }

    pub(super) fn room(&self) -> Slots {
        let zeros = || Field::zeros(self.slots);
        Slots { growth: zeros(), stretch: zeros(), strain: zeros(), tension: zeros() }
    }

    /// Takes the growth of its edges' squared lengths, along u and along v.
    #[inline(always)]
    pub(super) fn take(&self, growth: [&Field; 2], slots: &mut Slots) {
        let into = slots.growth.values_mut();
        for (taken, growth) in self.taken.iter().zip(growth) {
            let growth = growth.values();
            for &[slot, node] in taken {
                into[usize::from(slot)] = growth[usize::from(node)];
            }
        }
    }

    /// Finds each edge's tension over its length. Returns the greatest strain of any run.
    #[inline(always)]
    pub(super) fn pull<S: Simd>(&self, simd: S, slots: &mut Slots) -> f32 {
        let blocks = Blocks::over(simd, self.slots);
        let (growth, mut stretch) = (slots.growth.read(blocks), slots.stretch.write(blocks));
        let (per_growth, gather) = (self.per_growth.read(blocks), self.gather.read(blocks));
        for block in blocks {
            stretch.store(block, growth.load(block) * per_growth.load(block) + gather.load(block));
        }

        let (per_run, mut strain) = (self.per_run.read(blocks), slots.strain.write(blocks));
        let mut greatest = blocks.splat(0.0);
        for block in blocks {
            let mean = slots.stretch.sum_from(0, self.run, block) * per_run.load(block);
            strain.store(block, mean.max(0.0));
            greatest = greatest.max(mean);
        }

        let (per_length, stretch) = (self.per_length.read(blocks), slots.stretch.read(blocks));
        let mut tension = slots.tension.write(blocks);
        let (spread, local) =
            (self.stiffness * (1.0 - LOCAL) / self.run as f32, self.stiffness * LOCAL);
        for block in blocks {
            let runs = slots.strain.sum_from(1 - self.run as isize, self.run, block);
            let own = stretch.load(block).max(0.0) * per_length.load(block);
            tension.store(block, (runs * spread + own * local) * per_length.load(block));
        }
        greatest.reduce_max().abs()
    }

    /// Adds those tensions to the cloth's, along u and along v.
    #[inline(always)]
    pub(super) fn give(&self, slots: &Slots, tensions: [&mut Field; 2]) {
        let from = slots.tension.values();
        for (given, tensions) in self.given.iter().zip(tensions) {
            let tensions = tensions.values_mut();
            for &[slot, node] in given {
                tensions[usize::from(node)] += from[usize::from(slot)];
            }
        }
    }
}
