//! The surface that pressure acts on.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::field::Field3;
use super::grid::CellReader;
use super::pattern::Pattern;
use super::vectors::Wide3;

/// Finds each node's area vector: a quarter of each cell that it is in, along that cell's normal on the
/// side that was up as it was cut, m². `rows` is room for its workings.
#[inline(always)]
pub(crate) fn area_vectors<S: Simd>(
    simd: S,
    pattern: &Pattern,
    positions: &Field3,
    rows: &mut Field3,
    areas: &mut Field3,
) {
    let blocks = pattern.grid.node_blocks(simd);
    let (cells, filled) =
        (CellReader::new(pattern.grid, positions, blocks), pattern.filled.read(blocks));
    let (mut sums, mut last) = (rows.write(blocks), Wide3::splat(simd, Vec3::ZERO));
    for block in blocks {
        let [a, b, c, d] = cells.nodes(block);
        let quarter = (d - b).cross(c - a) * (filled.load(block) * 0.125);
        sums.store(block, quarter + quarter.following(&mut last));
    }

    // Each node has the two cells after it, and the two a row before.
    let (own, before) = (rows.read(blocks), rows.shifted(-(pattern.grid.side as isize), blocks));
    let mut nodes = areas.write(blocks);
    for block in blocks {
        nodes.store(block, own.load(block) + before.load(block));
    }
}
