//! The surface that pressure acts on.

use fearless_simd::prelude::*;

use super::field::Field3;
use super::grid::{CellReader, NodeSums};
use super::pattern::Pattern;

/// Fills `areas` with each node's area vector: a third of each triangle that it is in, along that
/// triangle's normal on the side that was up as it was cut, m².
#[inline(always)]
pub(crate) fn area_vectors<S: Simd>(
    simd: S,
    pattern: &Pattern,
    positions: &Field3,
    areas: &mut NodeSums,
) {
    let blocks = pattern.grid.cell_blocks(simd);
    let cells = CellReader::new(pattern.grid, positions, blocks);
    let (filled, mut areas) = (pattern.filled.read(blocks), areas.write(blocks));
    let flipped = pattern.flipped.read(blocks);
    for block in blocks {
        let [a, b, c, d] = cells.nodes(block);
        let (left, right, flipped) = (d - a, c - b, flipped.is_set(block));
        let third = filled.load(block) * (1.0 / 6.0);
        let near = left.when(flipped, right).cross(b - a) * third;
        let far = right.when(flipped, left).cross(c - d) * third;

        // The two nodes on the diagonal are in both triangles.
        let both = near + far;
        let (on_a, on_b) = (near.when(flipped, both), both.when(flipped, near));
        let (on_c, on_d) = (far.when(flipped, both), both.when(flipped, far));
        areas.give(block, [on_a, on_b, on_c, on_d]);
    }
}
