//! The cloth's normals as the wind finds them, blurred over a fixed share of the sail.
//!
//! Lift comes from how a stretch of cloth meets the wind, not from each ripple in it. A pressure that
//! follows every cell's own slope drives ripples down to the size of the mesh, and their drag then
//! grows with each refinement: from 9 to 33 nodes a side it moved steady loads by up to a quarter.

use fearless_simd::prelude::*;
use glam::Vec3;

use crate::solver::field::Field3;
use crate::solver::grid::{CellReader, Grid};
use crate::solver::pattern::Pattern;
use crate::solver::vectors::Wide3;

/// Every mesh is blurred until it sees no more than this many cells along an edge.
const CELLS_SEEN: f32 = 6.0;

/// Blurs by rounds. In each, every cell takes the mean of its nodes, and every node that of its cells, so
/// it crosses a seam as it does any other edge, and loses nothing over the rim.
#[derive(Clone, Copy)]
pub(super) struct Blur {
    rounds: u32,
    /// How much of a whole round each is.
    strength: f32,
}

impl Blur {
    pub(super) fn of(grid: Grid) -> Self {
        // The blur's variance is to be a third of a seen cell². A round adds half a cell², and a node's own
        // normal has 5/12: a third along its slope, and a half across.
        let finer = grid.cells_an_edge() as f32 / CELLS_SEEN;
        let rounds = (finer * finer - 1.25).max(0.0) * 2.0 / 3.0;
        Self { rounds: rounds.ceil() as u32, strength: rounds / rounds.ceil().max(1.0) }
    }

    /// Turns each node's own area vector, [filled](Pattern::fill), into a vector along its blurred normal. `rows` is room to work.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        self,
        simd: S,
        pattern: &Pattern,
        rows: &mut Field3,
        normals: &mut Field3,
    ) {
        let grid = pattern.grid;
        pattern.seams.join_vectors(normals);
        for _ in 0..self.rounds {
            let blocks = grid.cell_blocks(simd);
            let (cells, filled) =
                (CellReader::new(grid, normals, blocks), pattern.filled.read(blocks));
            let (mut sums, mut last) = (rows.write(blocks), Wide3::splat(simd, Vec3::ZERO));
            for block in blocks {
                let [a, b, c, d] = cells.nodes(block);
                let quarter = ((a + b) + (c + d)) * (filled.load(block) * (self.strength / 16.0));
                sums.store(block, quarter + quarter.following(&mut last));
            }

            let blocks = grid.node_blocks(simd);
            let (own, before) = (rows.read(blocks), rows.shifted(-(grid.side as isize), blocks));
            let fill = pattern.fill.read(blocks);
            let (share, mut nodes) = (pattern.copy_share.read(blocks), normals.write(blocks));
            for block in blocks {
                let kept = nodes.load(block) * (share.load(block) * (1.0 - self.strength));
                nodes
                    .store(block, (own.load(block) + before.load(block)) * fill.load(block) + kept);
            }
            pattern.seams.join_vectors(normals);
        }
    }
}
