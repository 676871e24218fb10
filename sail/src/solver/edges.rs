//! The element, over the whole grid. It works edge by edge, each edge shared by its two triangles:
//!
//! 1. measure every edge;
//! 2. in each triangle, go from lengths to strain, to stress, and back to tensions along its sides;
//! 3. pull the ends of every edge together.
//!
//! Each step is a loop of its own. As one loop it is a chain too long for the CPU to overlap.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::element::{Law, Sides, Strain, Triangles, Webbing};
use super::field::{Field, Field3, Reader};
use super::grid::{CellReader, Grid, NodeSums};
use super::pattern::Pattern;
use super::vectors::{Block, Blocks, Wide, following};

/// The element's workings, by the node that each edge or cell starts from.
#[derive(Clone)]
pub(crate) struct Edges {
    /// The squared lengths of the edges along u, along v, and across each cell, m².
    squared: [Field; 3],
    // Tensions over length, N/m. A cell's near edge is also the far edge of the cell a row before.
    near: Field,
    far: Field,
    left: Field,
    from_a_to_c: Field,
    from_b_to_d: Field,
    /// What they apply to each node, N.
    pub(crate) forces: NodeSums,
}

impl Edges {
    pub(crate) fn new(grid: Grid) -> Self {
        let zeros = || Field::zeros(grid.nodes());
        Self {
            squared: [zeros(), zeros(), zeros()],
            near: zeros(),
            far: zeros(),
            left: zeros(),
            from_a_to_c: zeros(),
            from_b_to_d: zeros(),
            forces: NodeSums::new(grid),
        }
    }

    /// Finds what the cloth and its webbing apply to each node. Returns the greatest strain.
    #[inline(always)]
    pub(crate) fn find_forces<S: Simd>(
        &mut self,
        simd: S,
        pattern: &Pattern,
        positions: &Field3,
    ) -> f32 {
        self.measure(simd, pattern, positions);
        let strain = self.find_tensions(simd, pattern);
        self.pull(simd, pattern.grid, positions);
        strain
    }

    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, pattern: &Pattern, positions: &Field3) {
        let blocks = pattern.grid.node_blocks(simd);
        let cells = CellReader::new(pattern.grid, positions, blocks);
        let flipped = pattern.flipped.read(blocks);
        let [uu, vv, dd] = &mut self.squared;
        let (mut uu, mut vv, mut dd) = (uu.write(blocks), vv.write(blocks), dd.write(blocks));
        for block in blocks {
            let [a, b, c, d] = cells.nodes(block);
            let (u, v) = (b - a, d - a);
            let diagonal = (d - b).when(flipped.is_set(block), c - a);
            uu.store(block, u.dot(u));
            vv.store(block, v.dot(v));
            dd.store(block, diagonal.dot(diagonal));
        }
    }

    #[inline(always)]
    fn find_tensions<S: Simd>(&mut self, simd: S, pattern: &Pattern) -> f32 {
        let (law, blocks) = (Law::of(pattern.material), pattern.grid.cell_blocks(simd));
        let (cells, webbing) = (Cells::new(pattern, &self.squared, blocks), &pattern.webbing[..]);
        let (mut on_near, mut on_far) = (self.near.write(blocks), self.far.write(blocks));
        let (mut on_ac, mut on_bd) =
            (self.from_a_to_c.write(blocks), self.from_b_to_d.write(blocks));
        let mut on_left = self.left.write(blocks);
        let nothing = blocks.splat(0.0);
        let (mut greatest, mut last_right) = (nothing, nothing);

        // The strains run a block ahead, so that their square roots are done by the time they are needed.
        let mut ahead = cells.strains(blocks.first());
        for block in blocks {
            let [near, far] = std::mem::replace(&mut ahead, cells.strains(block.next()));
            greatest = near.greater().max(far.greater()).max(greatest);
            let (triangles, webbing) = (&cells.triangles[block.line()], &webbing[block.line()]);
            let (near, far) =
                (triangles[0].tensions(block, law, near), triangles[1].tensions(block, law, far));

            // A cell's right edge is the next cell's left.
            let flipped = cells.flipped.is_set(block);
            let (left, right) = (flipped.select(near.v, far.v), flipped.select(far.v, near.v));
            let left = left + following::<S>(right, last_right);
            last_right = right;
            on_near.store(block, with_webbing(near.u, &webbing[0], cells.near, block));
            on_far.store(block, with_webbing(far.u, &webbing[1], cells.far, block));
            on_left.store(block, with_webbing(left, &webbing[2], cells.left, block));
            let across = near.diagonal + far.diagonal;
            on_ac.store(block, flipped.select(nothing, across));
            on_bd.store(block, flipped.select(across, nothing));
        }
        greatest.reduce_max().abs()
    }

    #[inline(always)]
    fn pull<S: Simd>(&mut self, simd: S, grid: Grid, positions: &Field3) {
        let blocks = grid.node_blocks(simd);
        let cells = CellReader::new(grid, positions, blocks);
        let (on_near, on_far) =
            (self.near.read(blocks), self.far.shifted(-(grid.side as isize), blocks));
        let (on_ac, on_bd) = (self.from_a_to_c.read(blocks), self.from_b_to_d.read(blocks));
        let (on_left, mut forces) = (self.left.read(blocks), self.forces.write(blocks));
        for block in blocks {
            let [a, b, c, d] = cells.nodes(block);
            let ab = (b - a) * (on_near.load(block) + on_far.load(block));
            let da = (a - d) * on_left.load(block);
            let ca = (a - c) * on_ac.load(block);
            let bd = (d - b) * on_bd.load(block);
            forces.give(block, [ab - da - ca, bd - ab, ca, da - bd]);
        }
    }
}

#[inline(always)]
fn with_webbing<S: Simd>(
    cloth: Wide<S>,
    webbing: &Option<Box<Webbing>>,
    squared: Reader<'_>,
    block: Block<S>,
) -> Wide<S> {
    match webbing {
        Some(webbing) => cloth + webbing.tension(block, squared.load(block)),
        None => cloth,
    }
}

/// Reads how each cell was cut, and the squared lengths of its edges now.
struct Cells<'a> {
    flipped: Reader<'a>,
    triangles: &'a [[Triangles; 2]],
    near: Reader<'a>,
    far: Reader<'a>,
    left: Reader<'a>,
    right: Reader<'a>,
    diagonal: Reader<'a>,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    fn new<S: Simd>(pattern: &'a Pattern, [uu, vv, dd]: &'a [Field; 3], blocks: Blocks<S>) -> Self {
        let blocks = blocks.and_one_more();
        Self {
            flipped: pattern.flipped.read(blocks),
            triangles: &pattern.triangles,
            near: uu.shifted(0, blocks),
            far: uu.shifted(pattern.grid.side as isize, blocks),
            left: vv.shifted(0, blocks),
            right: vv.shifted(1, blocks),
            diagonal: dd.shifted(0, blocks),
        }
    }

    /// The strains of the near triangles and the far ones.
    #[inline(always)]
    fn strains<S: Simd>(&self, block: Block<S>) -> [Strain<S>; 2] {
        let triangles = &self.triangles[block.line()];
        let (left, right) = (self.left.load(block), self.right.load(block));
        let (diagonal, flipped) = (self.diagonal.load(block), self.flipped.is_set(block));
        let near = Sides { u: self.near.load(block), v: flipped.select(left, right), diagonal };
        let far = Sides { u: self.far.load(block), v: flipped.select(right, left), diagonal };
        [triangles[0].strain(block, near), triangles[1].strain(block, far)]
    }
}

/// The greater principal tension in each cell, as the mean of its two triangles', N/m.
pub(crate) fn cell_tensions(pattern: &Pattern, positions: &Field3) -> Field {
    let (grid, law) = (pattern.grid, Law::of(pattern.material));
    let (mut edges, mut tensions) = (Edges::new(grid), Field::zeros(grid.nodes()));
    dispatch!(pattern.level, simd => {
        edges.measure(simd, pattern, positions);
        let blocks = grid.cell_blocks(simd);
        let (cells, mut tensions) = (Cells::new(pattern, &edges.squared, blocks), tensions.write(blocks));
        for block in blocks {
            let [near, far] = cells.strains(block);
            let sum = law.principal_stresses(near).0 + law.principal_stresses(far).0;
            tensions.store(block, sum * (pattern.material.stiffness / 2.0));
        }
    });
    tensions
}
