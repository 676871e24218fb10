//! Which nodes make which triangles.
//!
//! Node `row * side + column` runs along u within a row, and along v from row to row. Cell `k` lies
//! between nodes `k`, `k + 1`, `k + side` and `k + side + 1`. The last node of each row starts an empty
//! cell, so that a kernel can run straight through the grid whatever its size.
//!
//! ```text
//!   d ---far--- c      A cell's diagonal runs toward the nearest corner of the sail: from a to c,
//!   |           |      or in a flipped cell from b to d. Its near triangle has the near edge and
//!  left       right    its far triangle the far edge, and each has one of the other two.
//!   |           |
//!   a ---near-- b
//! ```

use fearless_simd::prelude::*;
use glam::{Vec2, Vec3};

use super::field::{Field3, Reader3, Writer3};
use super::vectors::{Block, Blocks, Wide3};

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Nodes along each side.
    pub(crate) side: usize,
}

/// A triangle, as two legs that each run from one node to another, in the way that u or v grows.
#[derive(Clone, Copy)]
pub(crate) struct Triangle {
    pub(crate) u_leg: [usize; 2],
    pub(crate) v_leg: [usize; 2],
    pub(crate) nodes: [usize; 3],
}

impl Grid {
    pub(crate) fn nodes(self) -> usize {
        self.side * self.side
    }

    #[inline(always)]
    pub(crate) fn node_blocks<S: Simd>(self, simd: S) -> Blocks<S> {
        Blocks::over(simd, self.nodes())
    }

    #[inline(always)]
    pub(crate) fn cell_blocks<S: Simd>(self, simd: S) -> Blocks<S> {
        Blocks::over(simd, self.nodes() - self.side)
    }

    /// A node's (u, v), each from -1 to 1.
    pub(crate) fn uv(self, node: usize) -> Vec2 {
        let last = (self.side - 1) as f32;
        (Vec2::new((node % self.side) as f32, (node / self.side) as f32) * 2.0 - last) / last
    }

    /// The corner nodes, in ring order.
    pub(crate) fn corners(self) -> [usize; 4] {
        [0, self.side - 1, self.nodes() - 1, self.nodes() - self.side]
    }

    pub(crate) fn is_on_rim(self, node: usize) -> bool {
        self.uv(node).abs().max_element() == 1.0
    }

    /// Whether a leg lies along the rim, where the webbing is.
    pub(crate) fn is_along_rim(self, leg: [usize; 2]) -> bool {
        (self.uv(leg[0]) + self.uv(leg[1])).abs().max_element() == 2.0
    }

    /// The cells that are not empty.
    pub(crate) fn cells(self) -> impl Iterator<Item = usize> {
        let side = self.side;
        (0..side - 1).flat_map(move |row| row * side..(row + 1) * side - 1)
    }

    pub(crate) fn is_flipped(self, cell: usize) -> bool {
        let in_first_half = |index: usize| 2 * index + 1 < self.side - 1;
        in_first_half(cell % self.side) != in_first_half(cell / self.side)
    }

    /// A cell's near and far triangles.
    pub(crate) fn triangles(self, cell: usize) -> [Triangle; 2] {
        let [a, b, c, d] = [cell, cell + 1, cell + self.side + 1, cell + self.side];
        let triangle = |u_leg, v_leg, nodes| Triangle { u_leg, v_leg, nodes };
        if self.is_flipped(cell) {
            [triangle([a, b], [a, d], [a, b, d]), triangle([d, c], [b, c], [b, c, d])]
        } else {
            [triangle([a, b], [b, c], [a, b, c]), triangle([d, c], [a, d], [a, c, d])]
        }
    }

    /// The middle of the cloth. With an even side that is the middle of a cell.
    pub(crate) fn centre(self, positions: &Field3) -> Vec3 {
        let (low, high) = ((self.side - 1) / 2, self.side / 2);
        let at = |row, column| positions.get(row * self.side + column);
        (at(low, low) + at(low, high) + at(high, low) + at(high, high)) / 4.0
    }
}

/// Reads the positions of the nodes a, b, c and d of each cell.
pub(crate) struct CellReader<'a>([Reader3<'a>; 4]);

impl<'a> CellReader<'a> {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(grid: Grid, positions: &'a Field3, blocks: Blocks<S>) -> Self {
        let row = grid.side as isize;
        Self([
            positions.shifted(0, blocks),
            positions.shifted(1, blocks),
            positions.shifted(row + 1, blocks),
            positions.shifted(row, blocks),
        ])
    }

    #[inline(always)]
    pub(crate) fn nodes<S: Simd>(&self, block: Block<S>) -> [Wide3<S>; 4] {
        let [a, b, c, d] = &self.0;
        [a.load(block), b.load(block), c.load(block), d.load(block)]
    }
}

/// A vector for each node, summed over the cells around it. It is kept as the part from the cells in
/// the node's own row and the part from those in the row before, so nothing is ever scattered.
#[derive(Clone)]
pub(crate) struct NodeSums {
    own_row: Field3,
    next_row: Field3,
}

impl NodeSums {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { own_row: Field3::zeros(grid.nodes()), next_row: Field3::zeros(grid.nodes()) }
    }

    pub(crate) fn get(&self, grid: Grid, node: usize) -> Vec3 {
        let from_row_before = node.checked_sub(grid.side).map(|cell| self.next_row.get(cell));
        self.own_row.get(node) + from_row_before.unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn write<S: Simd>(&mut self, blocks: Blocks<S>) -> SumWriter<'_, S> {
        let nothing = Wide3::splat(blocks.first().simd, Vec3::ZERO);
        SumWriter {
            own_row: self.own_row.write(blocks),
            next_row: self.next_row.write(blocks),
            last_b: nothing,
            last_c: nothing,
        }
    }

    #[inline(always)]
    pub(crate) fn read<S: Simd>(&self, grid: Grid, blocks: Blocks<S>) -> SumReader<'_> {
        SumReader(self.own_row.read(blocks), self.next_row.shifted(-(grid.side as isize), blocks))
    }
}

/// Takes each block of cells in turn.
pub(crate) struct SumWriter<'a, S: Simd> {
    own_row: Writer3<'a>,
    next_row: Writer3<'a>,
    last_b: Wide3<S>,
    last_c: Wide3<S>,
}

impl<S: Simd> SumWriter<'_, S> {
    /// What a block of cells gives to their nodes a, b, c and d.
    #[inline(always)]
    pub(crate) fn give(&mut self, block: Block<S>, [a, b, c, d]: [Wide3<S>; 4]) {
        // A cell's b and c are the next cell's a and d.
        self.own_row.store(block, a + b.following(self.last_b));
        self.next_row.store(block, d + c.following(self.last_c));
        (self.last_b, self.last_c) = (b, c);
    }
}

/// Gives the sums for each block of nodes.
pub(crate) struct SumReader<'a>(Reader3<'a>, Reader3<'a>);

impl SumReader<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide3<S> {
        self.0.load(block) + self.1.load(block)
    }
}
