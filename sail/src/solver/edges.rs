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

use super::element::{Law, Limpness, Sides};
use super::field::{Field, Field3, Reader, Reader3, Writer};
use super::grid::{CellReader, Grid};
use super::pattern::Pattern;
use super::vectors::{Block, Blocks, LINE, Wide, Wide3, following};
use super::webbing::Slots;

/// The element's workings, by the node that each edge or cell starts from.
#[derive(Clone)]
pub(crate) struct Edges {
    /// This is all that outlasts a substep.
    pub(crate) limpness: Limpness,
    /// How much the squared lengths have grown: along u, along v, and from a to c less b to d, m².
    growth: Field3,
    /// And the two diagonals together.
    diagonals_growth: Field,
    // Tensions over length, N/m. A cell's near edge is also the far edge of the cell a row before.
    near: Field,
    far: Field,
    left: Field,
    across: Field,
    diagonals: Field,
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
            limpness: Limpness::default(),
            growth: Field3::zeros(nodes),
            near: zeros(),
            far: zeros(),
            left: zeros(),
            across: zeros(),
            diagonals: zeros(),
            diagonals_growth: zeros(),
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
        if self.limpness.folds {
            self.take_steps::<S, true>(simd, pattern, positions)
        } else {
            self.take_steps::<S, false>(simd, pattern, positions)
        }
    }

    #[inline(always)]
    fn take_steps<S: Simd, const FOLDS: bool>(
        &mut self,
        simd: S,
        pattern: &Pattern,
        positions: &Field3,
    ) -> Strains {
        self.measure::<S, FOLDS>(simd, pattern, positions);
        pattern.webbing.take([&self.growth.x, &self.growth.y], &mut self.slots);
        let cloth = self.find_tensions::<S, FOLDS>(simd, pattern);
        let (growth, tensions) =
            ([&self.growth.x, &self.growth.y], [&mut self.near, &mut self.left]);
        let webbing =
            pattern.webbing.pull(pattern.grid.node_blocks(simd), growth, &mut self.slots, tensions);
        self.pull::<S, FOLDS>(simd, pattern, positions);
        if pattern.grid.patches > 1 {
            for (own, next) in self.own_row.axes_mut().into_iter().zip(self.next_row.axes_mut()) {
                pattern.seams.join_parts(pattern.grid, own, next);
            }
        }
        Strains { cloth, webbing }
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self {
            limpness: Limpness { hourglass, folds },
            growth: _,
            near: _,
            far: _,
            left: _,
            across: _,
            diagonals: _,
            diagonals_growth: _,
            slots: _,
            own_row: _,
            next_row: _,
        } = self;
        hasher.number(*hourglass);
        hasher.word(*folds);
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
    fn measure<S: Simd, const FOLDS: bool>(
        &mut self,
        simd: S,
        pattern: &Pattern,
        positions: &Field3,
    ) {
        let blocks = Blocks::over(simd, pattern.grid.nodes() - 1);
        let cells = CellReader::new(pattern.grid, positions, blocks);
        let (as_cut, mut growth) = (pattern.squared.read(blocks), self.growth.write(blocks));
        let (both_as_cut, mut both) =
            (pattern.squared_diagonals.read(blocks), self.diagonals_growth.write(blocks));
        for block in blocks {
            let [a, b, c, d] = cells.nodes(block);
            let (u, v, ac, bd) = (b - a, d - a, c - a, d - b);
            let squared = Wide3 { x: u.dot(u), y: v.dot(v), z: ac.dot(ac) - bd.dot(bd) };
            growth.store(block, squared - as_cut.load(block));
            if FOLDS {
                both.store(block, ac.dot(ac) + bd.dot(bd) - both_as_cut.load(block));
            }
        }
    }

    /// Returns the greatest strain.
    #[inline(always)]
    fn find_tensions<S: Simd, const FOLDS: bool>(&mut self, simd: S, pattern: &Pattern) -> f32 {
        let (law, blocks) =
            (Law::of(pattern.material, self.limpness), pattern.grid.cell_blocks(simd));
        let (growths, cells) = (
            Growths::new(pattern.grid, &self.growth, &self.diagonals_growth, blocks.and_one_more()),
            &pattern.cells[..],
        );
        let (mut near, mut far) = (self.near.write(blocks), self.far.write(blocks));
        let (mut left, mut across) = (self.left.write(blocks), self.across.write(blocks));
        let mut diagonals = self.diagonals.write(blocks);
        let (mut greatest, mut last_right) = (blocks.splat(0.0), blocks.splat(0.0));
        // The strains run a block ahead, so that their square roots are done by the time they are needed.
        let mut ahead =
            cells[0].strain::<S, FOLDS>(blocks.first(), law, growths.load(blocks.first()));
        for block in blocks {
            let next = block.next();
            let strain = std::mem::replace(
                &mut ahead,
                cells[next.line()].strain::<S, FOLDS>(next, law, growths.load(next)),
            );
            let (cells, growth) = (&cells[block.line()], growths.load(block));
            greatest = greatest.max(cells.greater(block, strain));
            let tensions = cells.tensions::<S, FOLDS>(block, law, growth, strain);
            near.store(block, tensions.near);
            far.store(block, tensions.far);
            // A cell's right edge is the next cell's left.
            left.store(block, tensions.left + following::<S>(tensions.right, &mut last_right));
            across.store(block, tensions.across);
            if FOLDS {
                diagonals.store(block, tensions.diagonals);
            }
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
    fn pull<S: Simd, const FOLDS: bool>(&mut self, simd: S, pattern: &Pattern, positions: &Field3) {
        let (blocks, row) = (pattern.grid.node_blocks(simd), pattern.grid.side as isize);
        let tensions = Tensions {
            near: self.near.read(blocks),
            far: self.far.shifted(-row, blocks),
            left: self.left.read(blocks),
            across: self.across.read(blocks),
            diagonals: self.diagonals.read(blocks),
        };
        let (own, next) = (&mut self.own_row, &mut self.next_row);
        let mut axes = [
            Axis::new(row, blocks, &positions.x, [&mut own.x, &mut next.x]),
            Axis::new(row, blocks, &positions.y, [&mut own.y, &mut next.y]),
            Axis::new(row, blocks, &positions.z, [&mut own.z, &mut next.z]),
        ];
        let [x, y, z] = &mut axes;
        // Only the widest vectors come with registers enough for three axes at once.
        if Wide::<S>::LEN == LINE {
            for block in blocks {
                let tensions = tensions.load::<S, FOLDS>(block);
                x.pull(block, tensions);
                y.pull(block, tensions);
                z.pull(block, tensions);
            }
        } else {
            for axis in [x, y, z] {
                for block in blocks {
                    axis.pull(block, tensions.load::<S, FOLDS>(block));
                }
            }
        }
    }
}

/// Reads what pulls on each node's edges and its cell's diagonals.
struct Tensions<'a> {
    near: Reader<'a>,
    far: Reader<'a>,
    left: Reader<'a>,
    across: Reader<'a>,
    diagonals: Reader<'a>,
}

impl Tensions<'_> {
    /// From a to b, from a to d and from a to c, and the push from b to d.
    #[inline(always)]
    fn load<S: Simd, const FOLDS: bool>(&self, block: Block<S>) -> [Wide<S>; 4] {
        let (across, both) = (self.across.load(block), self.diagonals.load(block));
        let (ac, bd) = if FOLDS { (across + both, across - both) } else { (across, across) };
        [self.near.load(block) + self.far.load(block), self.left.load(block), ac, bd]
    }
}

/// The forces along one axis, as they are summed.
struct Axis<'a, S: Simd> {
    /// Where each cell's a, b, c and d are.
    nodes: [Reader<'a>; 4],
    own_row: Writer<'a>,
    next_row: Writer<'a>,
    last_b: Wide<S>,
    last_c: Wide<S>,
}

impl<'a, S: Simd> Axis<'a, S> {
    #[inline(always)]
    fn new(row: isize, blocks: Blocks<S>, at: &'a Field, [own, next]: [&'a mut Field; 2]) -> Self {
        Self {
            nodes: [
                at.read(blocks),
                at.shifted(1, blocks),
                at.shifted(row + 1, blocks),
                at.shifted(row, blocks),
            ],
            own_row: own.write(blocks),
            next_row: next.write(blocks),
            last_b: blocks.splat(0.0),
            last_c: blocks.splat(0.0),
        }
    }

    #[inline(always)]
    fn pull(&mut self, block: Block<S>, [on_ab, on_da, on_ca, on_db]: [Wide<S>; 4]) {
        let [a, b, c, d] = self.nodes;
        let (a, b, c, d) = (a.load(block), b.load(block), c.load(block), d.load(block));
        let (ab, da, ca, db) = ((b - a) * on_ab, (a - d) * on_da, (a - c) * on_ca, (b - d) * on_db);
        // A cell's b and c are the next cell's a and d.
        self.own_row.store(block, ab - da - ca + following::<S>(db - ab, &mut self.last_b));
        self.next_row.store(block, da - db + following::<S>(ca, &mut self.last_c));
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

/// Reads the growth of each cell's near, far, left and right edges, and its diagonals.
struct Growths<'a>([Reader<'a>; 6]);

impl<'a> Growths<'a> {
    #[inline(always)]
    fn new<S: Simd>(
        grid: Grid,
        growth: &'a Field3,
        diagonals: &'a Field,
        blocks: Blocks<S>,
    ) -> Self {
        Self([
            growth.x.read(blocks),
            growth.x.shifted(grid.side as isize, blocks),
            growth.y.read(blocks),
            growth.y.shifted(1, blocks),
            growth.z.read(blocks),
            diagonals.read(blocks),
        ])
    }

    #[inline(always)]
    fn load<S: Simd>(&self, block: Block<S>) -> Sides<S> {
        let [near, far, left, right, across, diagonals] = self.0;
        Sides {
            near: near.load(block),
            far: far.load(block),
            left: left.load(block),
            right: right.load(block),
            across: across.load(block),
            diagonals: diagonals.load(block),
        }
    }
}

/// The greater principal tension in each cell, N/m.
pub(crate) fn cell_tensions(pattern: &Pattern, positions: &Field3, limpness: Limpness) -> Field {
    let (grid, law) = (pattern.grid, Law::of(pattern.material, limpness));
    let (mut edges, mut tensions) = (Edges::new(pattern), Field::zeros(grid.nodes()));
    dispatch!(pattern.level, simd => {
        edges.measure::<_, true>(simd, pattern, positions);
        let blocks = grid.cell_blocks(simd);
        let (growths, mut tensions) = (Growths::new(grid, &edges.growth, &edges.diagonals_growth, blocks), tensions.write(blocks));
        for block in blocks {
            let cells = &pattern.cells[block.line()];
            let tension = cells.greater_tension(block, law, cells.strain::<_, true>(block, law, growths.load(block)));
            tensions.store(block, tension * pattern.material.stiffness);
        }
    });
    tensions
}
