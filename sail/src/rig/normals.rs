//! The cloth's normals as the wind finds them, blurred over a fixed share of the sail.
//!
//! Lift comes from how a stretch of cloth meets the wind, not from each ripple in it. A pressure that
//! follows every triangle's own slope drives ripples down to the size of the mesh, and their drag then
//! grows with each refinement: from 9 to 33 nodes a side it moved steady loads by up to a quarter.

use fearless_simd::prelude::*;
use glam::Vec3;

use crate::solver::field::{Field, Field3};
use crate::solver::grid::{Grid, NodeSums};
use crate::solver::vectors::{LINE, Wide3};

/// Every mesh is blurred until it sees no more than a mesh of this many cells a side.
const CELLS_SEEN: f32 = 6.0;

/// How to blur one grid: a tent along each row, and then the same tent down each column.
pub(super) struct Blur {
    grid: Grid,
    taps: Vec<Tap>,
    /// The lanes of zeros that the tent needs before the first row and after the last.
    overhang: usize,
}

struct Tap {
    offset: isize,
    weight: f32,
    /// The weight at each node, or 0 where the offset runs off the end of its row.
    in_row: Field,
}

/// A vector along the blurred normal at each node, of no particular length.
#[derive(Clone)]
pub(super) struct BlurredNormals {
    pub(super) normals: Field3,
    blurred_rows: Field3,
}

impl Blur {
    pub(super) fn of(grid: Grid) -> Self {
        // A node's own normal averages a cell to each side, which is a variance of a third of a cell².
        // A tent that falls to 0 at r cells adds (r² - 1) / 6.
        let finer = (grid.side - 1) as f32 / CELLS_SEEN;
        let radius = (2.0 * finer * finer - 1.0).max(1.0).sqrt();
        let furthest = radius.ceil() as usize - 1;
        let tap = |offset: isize| {
            let weight = 1.0 - offset.abs() as f32 / radius;
            let is_in_row = |node: usize| {
                (node % grid.side).checked_add_signed(offset).is_some_and(|to| to < grid.side)
            };
            let in_row = Field::from_fn(grid.nodes(), |node| weight * f32::from(is_in_row(node)));
            Tap { offset, weight, in_row }
        };
        let taps = (-(furthest as isize)..=furthest as isize).map(tap).collect();
        Self { grid, taps, overhang: (furthest * grid.side).next_multiple_of(LINE) }
    }
}

impl BlurredNormals {
    pub(super) fn new(blur: &Blur) -> Self {
        let nodes = blur.grid.nodes();
        Self {
            normals: Field3::zeros(nodes),
            blurred_rows: Field3::zeros(nodes + 2 * blur.overhang),
        }
    }

    #[inline(always)]
    pub(super) fn find<S: Simd>(&mut self, simd: S, blur: &Blur, area_vectors: &NodeSums) {
        let Blur { grid, ref taps, overhang } = *blur;
        let blocks = grid.node_blocks(simd);
        let (areas, mut normals) = (area_vectors.read(grid, blocks), self.normals.write(blocks));
        let mut rows = self.blurred_rows.write_shifted(overhang, blocks);
        let nothing = Wide3::splat(simd, Vec3::ZERO);
        for block in blocks {
            normals.store(block, areas.load(block));
            rows.store(block, nothing);
        }
        for Tap { offset, in_row, .. } in taps {
            let (neighbours, in_row) = (self.normals.shifted(*offset, blocks), in_row.read(blocks));
            for block in blocks {
                rows.store(block, rows.load(block) + neighbours.load(block) * in_row.load(block));
            }
        }

        let mut normals = self.normals.write(blocks);
        for block in blocks {
            normals.store(block, nothing);
        }
        for &Tap { offset, weight, .. } in taps {
            let row = overhang as isize + offset * grid.side as isize;
            let neighbours = self.blurred_rows.shifted(row, blocks);
            for block in blocks {
                normals.store(block, normals.load(block) + neighbours.load(block) * weight);
            }
        }
    }
}
