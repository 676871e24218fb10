//! Which nodes make which cells.
//!
//! A four-cornered sail is one square patch of nodes. Any other has a patch for each corner, with its
//! first node in the sail's middle and its last at that corner. Patches lie one after another.
//!
//! In a patch, nodes run along u within a row, and along v from row to row. Cell `k` lies between nodes
//! `k`, `k + 1`, `k + side` and `k + side + 1`. Its last column and its last row start empty cells, so
//! that a kernel can run straight through every patch.
//!
//! ```text
//!   d ---far--- c
//!   |           |      An edge belongs to the node that it starts from:
//!  left       right    a has the near edge along u, and the left one along v.
//!   |           |
//!   a ---near-- b
//! ```

use fearless_simd::prelude::*;
use glam::{Vec2, Vec3};

use super::field::{Field3, Reader3};
use super::vectors::{Block, Blocks, Wide3};

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Nodes along each side of a patch.
    pub(crate) side: usize,
    pub(crate) patches: usize,
}

impl Grid {
    pub(crate) fn square(side: usize) -> Self {
        Self { side, patches: 1 }
    }

    /// For a sail of so many `corners`, about as fine as a square one with `mesh` nodes a side.
    pub(crate) fn of_sail(corners: usize, mesh: usize) -> Self {
        match corners {
            4 => Self::square(mesh),
            // A triangle is narrower than a square and the rest have shorter edges, so three quarters as
            // many cells along an edge are no larger. The coarsest meshes have none to spare.
            _ => Self {
                side: ((mesh - 1) * 3).div_ceil(8).max(mesh.min(9) / 2) + 1,
                patches: corners,
            },
        }
    }

    pub(crate) fn nodes(self) -> usize {
        self.patches * self.side * self.side
    }

    /// The cells from one corner to the next.
    pub(crate) fn cells_an_edge(self) -> usize {
        (self.side - 1) * self.patches.min(2)
    }

    #[inline(always)]
    pub(crate) fn node_blocks<S: Simd>(self, simd: S) -> Blocks<S> {
        Blocks::over(simd, self.nodes())
    }

    #[inline(always)]
    pub(crate) fn cell_blocks<S: Simd>(self, simd: S) -> Blocks<S> {
        Blocks::over(simd, self.nodes() - self.side)
    }

    /// A patch is counted round the ring.
    pub(crate) fn node(self, patch: usize, row: usize, column: usize) -> usize {
        (patch % self.patches * self.side + row) * self.side + column
    }

    /// A node's patch, row and column.
    pub(crate) fn place(self, node: usize) -> [usize; 3] {
        [node / (self.side * self.side), node / self.side % self.side, node % self.side]
    }

    /// A node's (u, v) in its patch, each from 0 to 1.
    pub(crate) fn uv(self, node: usize) -> Vec2 {
        let [_, row, column] = self.place(node);
        Vec2::new(column as f32, row as f32) / (self.side - 1) as f32
    }

    /// The corner nodes, in ring order.
    pub(crate) fn corners(self) -> Vec<usize> {
        self.rim().iter().map(|edges| edges[0][0]).collect()
    }

    /// The edges that run from each corner to the next, each as its two ends in that order.
    pub(crate) fn rim(self) -> Vec<Vec<[usize; 2]>> {
        let last = self.side - 1;
        let run = |patch: usize, which: usize| {
            let at = move |step: usize| {
                let (row, column) =
                    [(0, step), (step, last), (last, last - step), (last - step, 0)][which];
                self.node(patch, row, column)
            };
            (0..last).map(move |step| [at(step), at(step + 1)])
        };
        match self.patches {
            1 => (0..4).map(|which| run(0, which).collect()).collect(),
            count => (0..count).map(|it| run(it, 2).chain(run(it + 1, 1)).collect()).collect(),
        }
    }

    pub(crate) fn is_on_rim(self, node: usize) -> bool {
        let uv = self.uv(node);
        uv.max_element() == 1.0 || (self.patches == 1 && uv.min_element() == 0.0)
    }

    /// The cells that are not empty.
    pub(crate) fn cells(self) -> impl Iterator<Item = usize> {
        let side = self.side;
        let rows = (0..self.patches * side).filter(move |row| row % side < side - 1);
        rows.flat_map(move |row| row * side..(row + 1) * side - 1)
    }

    /// A cell's nodes a, b, c and d.
    pub(crate) fn cell_nodes(self, cell: usize) -> [usize; 4] {
        [cell, cell + 1, cell + self.side + 1, cell + self.side]
    }

    /// Whether things meet a cell as parted from b to d. It is parted toward the sail's nearest corner.
    pub(crate) fn is_flipped(self, cell: usize) -> bool {
        let in_first_half = |index: usize| 2 * index + 1 < self.side - 1;
        self.patches == 1 && in_first_half(cell % self.side) != in_first_half(cell / self.side)
    }

    /// The two triangles that a cell is parted into. They face up.
    pub(crate) fn triangles(self, cell: usize) -> [[usize; 3]; 2] {
        let [a, b, c, d] = self.cell_nodes(cell);
        if self.is_flipped(cell) { [[a, d, b], [b, d, c]] } else { [[a, c, b], [a, d, c]] }
    }

    /// The (u, v) of the sail's middle, in the first patch.
    pub(crate) fn middle(self) -> Vec2 {
        Vec2::splat(if self.patches == 1 { 0.5 } else { 0.0 })
    }

    /// The value of `field` at `uv` in a patch, from the nodes round it.
    pub(crate) fn sample(self, field: &Field3, patch: usize, uv: Vec2) -> Vec3 {
        let at = uv * (self.side - 1) as f32;
        let first = at.floor().min(Vec2::splat((self.side - 2) as f32));
        let cell = self.node(patch, first.y as usize, first.x as usize);
        let ([a, b, c, d], share) = (self.cell_nodes(cell).map(|it| field.get(it)), at - first);
        a.lerp(b, share.x).lerp(d.lerp(c, share.x), share.y)
    }
}

/// Reads a vector at the nodes a, b, c and d of each cell.
pub(crate) struct CellReader<'a>([Reader3<'a>; 4]);

impl<'a> CellReader<'a> {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(grid: Grid, field: &'a Field3, blocks: Blocks<S>) -> Self {
        let row = grid.side as isize;
        Self([
            field.shifted(0, blocks),
            field.shifted(1, blocks),
            field.shifted(row + 1, blocks),
            field.shifted(row, blocks),
        ])
    }

    #[inline(always)]
    pub(crate) fn nodes<S: Simd>(&self, block: Block<S>) -> [Wide3<S>; 4] {
        let [a, b, c, d] = &self.0;
        [a.load(block), b.load(block), c.load(block), d.load(block)]
    }
}
