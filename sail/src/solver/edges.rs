//! The element, over the whole grid. It works edge by edge, each edge shared by its two cells:
//!
//! 1. measure every edge;
//! 2. in each cell, go from lengths to strain, to stress, and back to tensions along its edges;
//! 3. pull the ends of every edge together.
//!
//! Each step is a loop of its own. As one loop it is a chain too long for the CPU to overlap.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::core::StateHasher;

use super::element::{Law, Sides};
use super::field::{Field, Field3, Reader, Reader3};
use super::grid::{CellReader, Grid};
use super::pattern::Pattern;
use super::vectors::{Block, Blocks, Wide3, following};
use super::webbing::Slots;

/// The element's workings, by the node that each edge or cell starts from.
#[derive(Clone)]
pub(crate) struct Edges {
    /// The share of the hourglass's spring that acts. It is all that outlasts a substep.
    pub(crate) hourglass: f32,
    /// How much the squared lengths have grown: along u, along v, and from a to c less b to d, m².
    growth: Field3,
    // Tensions over length, N/m. A cell's near edge is also the far edge of the cell a row before.
    near: Field,
    far: Field,
    left: Field,
    across: Field,
    slots: Slots,
    /// The force on each node from the cells in its own row, and that from a row's cells on the next row,
    /// N. They are kept apart so that nothing is ever scattered.
    own_row: Field3,
    next_row: Field3,
}

impl Edges {
    pub(crate) fn new(pattern: &Pattern) -> Self {
        let nodes = pattern.grid.nodes();
        let zeros = || Field::zeros(nodes);
        Self {
            hourglass: 1.0,
            growth: Field3::zeros(nodes),
            near: zeros(),
            far: zeros(),
            left: zeros(),
            across: zeros(),
            slots: pattern.webbing.room(),
            own_row: Field3::zeros(nodes),
            next_row: Field3::zeros(nodes),
        }
    }

    /// Finds what the cloth and its webbing apply to each node.
    #[inline(always)]
    pub(crate) fn find_forces<S: Simd>(
        &mut self,
        simd: S,
        pattern: &Pattern,
        positions: &Field3,
    ) -> Strains {
        self.measure(simd, pattern, positions);
        pattern.webbing.take([&self.growth.x, &self.growth.y], &mut self.slots);
        let cloth = self.find_tensions(simd, pattern);
        let (growth, tensions) =
            ([&self.growth.x, &self.growth.y], [&mut self.near, &mut self.left]);
        let webbing =
            pattern.webbing.pull(pattern.grid.node_blocks(simd), growth, &mut self.slots, tensions);
        self.pull(simd, pattern, positions);
        if pattern.grid.patches > 1 {
            for (own, next) in self.own_row.axes_mut().into_iter().zip(self.next_row.axes_mut()) {
                pattern.seams.join_parts(pattern.grid, own, next);
            }
        }
        Strains { cloth, webbing }
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self {
            hourglass,
            growth: _,
            near: _,
            far: _,
            left: _,
            across: _,
            slots: _,
            own_row: _,
            next_row: _,
        } = self;
        hasher.number(*hourglass);
    }

    /// What was found for one node, N.
    pub(crate) fn force(&self, grid: Grid, node: usize) -> Vec3 {
        let from_row_before = node.checked_sub(grid.side).map(|cell| self.next_row.get(cell));
        self.own_row.get(node) + from_row_before.unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn forces<S: Simd>(&self, grid: Grid, blocks: Blocks<S>) -> Forces<'_> {
        Forces(self.own_row.read(blocks), self.next_row.shifted(-(grid.side as isize), blocks))
    }

    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, pattern: &Pattern, positions: &Field3) {
        let blocks = Blocks::over(simd, pattern.grid.nodes() - 1);
        let cells = CellReader::new(pattern.grid, positions, blocks);
        let (as_cut, mut growth) = (pattern.squared.read(blocks), self.growth.write(blocks));
        for block in blocks {
            let [a, b, c, d] = cells.nodes(block);
            let (u, v, ac, bd) = (b - a, d - a, c - a, d - b);
            let squared = Wide3 { x: u.dot(u), y: v.dot(v), z: ac.dot(ac) - bd.dot(bd) };
            growth.store(block, squared - as_cut.load(block));
        }
    }

    /// Returns the greatest strain.
    #[inline(always)]
    fn find_tensions<S: Simd>(&mut self, simd: S, pattern: &Pattern) -> f32 {
        let (law, blocks) =
            (Law::of(pattern.material, self.hourglass), pattern.grid.cell_blocks(simd));
        let (growths, cells) =
            (Growths::new(pattern.grid, &self.growth, blocks.and_one_more()), &pattern.cells[..]);
        let (mut near, mut far) = (self.near.write(blocks), self.far.write(blocks));
        let (mut left, mut across) = (self.left.write(blocks), self.across.write(blocks));
        let (mut greatest, mut last_right) = (blocks.splat(0.0), blocks.splat(0.0));
        // The strains run a block ahead, so that their square roots are done by the time they are needed.
        let mut ahead = cells[0].strain(blocks.first(), growths.load(blocks.first()));
        for block in blocks {
            let next = block.next();
            let strain =
                std::mem::replace(&mut ahead, cells[next.line()].strain(next, growths.load(next)));
            let (cells, growth) = (&cells[block.line()], growths.load(block));
            greatest = greatest.max(cells.greater(block, strain));
            let tensions = cells.tensions(block, law, growth, strain);
            near.store(block, tensions.near);
            far.store(block, tensions.far);
            // A cell's right edge is the next cell's left.
            left.store(block, tensions.left + following::<S>(tensions.right, &mut last_right));
            across.store(block, tensions.across);
        }
        // The webbing is added to the last row's edges, which start no cell.
        let all = pattern.grid.node_blocks(simd);
        let mut near = self.near.write(all);
        for block in all.after(blocks) {
            near.store(block, all.splat(0.0));
        }
        greatest.reduce_max().abs()
    }

    #[inline(always)]
    fn pull<S: Simd>(&mut self, simd: S, pattern: &Pattern, positions: &Field3) {
        let blocks = pattern.grid.node_blocks(simd);
        let cells = CellReader::new(pattern.grid, positions, blocks);
        let (near, far) =
            (self.near.read(blocks), self.far.shifted(-(pattern.grid.side as isize), blocks));
        let (left, across) = (self.left.read(blocks), self.across.read(blocks));
        let (mut own_row, mut next_row) = (self.own_row.write(blocks), self.next_row.write(blocks));
        let nothing = Wide3::splat(simd, Vec3::ZERO);
        let (mut last_b, mut last_c) = (nothing, nothing);
        for block in blocks {
            let [a, b, c, d] = cells.nodes(block);
            let (ab, da) =
                ((b - a) * (near.load(block) + far.load(block)), (a - d) * left.load(block));
            let (ca, db) = ((a - c) * across.load(block), (b - d) * across.load(block));

            // A cell's b and c are the next cell's a and d.
            own_row.store(block, ab - da - ca + (db - ab).following(&mut last_b));
            next_row.store(block, da - db + ca.following(&mut last_c));
        }
    }
}

/// The greatest Green strains.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strains {
    pub(crate) cloth: f32,
    pub(crate) webbing: f32,
}

impl Strains {
    pub(crate) fn max(self, other: Self) -> Self {
        Self { cloth: self.cloth.max(other.cloth), webbing: self.webbing.max(other.webbing) }
    }
}

/// Gives the element's force on each block of nodes.
pub(crate) struct Forces<'a>(Reader3<'a>, Reader3<'a>);

impl Forces<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide3<S> {
        self.0.load(block) + self.1.load(block)
    }
}

/// Reads the growth of each cell's near, far, left and right edges, and across it.
struct Growths<'a>([Reader<'a>; 5]);

impl<'a> Growths<'a> {
    #[inline(always)]
    fn new<S: Simd>(grid: Grid, growth: &'a Field3, blocks: Blocks<S>) -> Self {
        Self([
            growth.x.read(blocks),
            growth.x.shifted(grid.side as isize, blocks),
            growth.y.read(blocks),
            growth.y.shifted(1, blocks),
            growth.z.read(blocks),
        ])
    }

    #[inline(always)]
    fn load<S: Simd>(&self, block: Block<S>) -> Sides<S> {
        let [near, far, left, right, across] = self.0;
        Sides {
            near: near.load(block),
            far: far.load(block),
            left: left.load(block),
            right: right.load(block),
            across: across.load(block),
        }
    }
}

/// The greater principal tension in each cell, N/m.
pub(crate) fn cell_tensions(pattern: &Pattern, positions: &Field3) -> Field {
    let (grid, law) = (pattern.grid, Law::of(pattern.material, 0.0));
    let (mut edges, mut tensions) = (Edges::new(pattern), Field::zeros(grid.nodes()));
    dispatch!(pattern.level, simd => {
        edges.measure(simd, pattern, positions);
        let blocks = grid.cell_blocks(simd);
        let (growths, mut tensions) = (Growths::new(grid, &edges.growth, blocks), tensions.write(blocks));
        for block in blocks {
            let cells = &pattern.cells[block.line()];
            let tension = cells.greater_tension(block, law, cells.strain(block, growths.load(block)));
            tensions.store(block, tension * pattern.material.stiffness);
        }
    });
    tensions
}
