//! Where patches meet.
//!
//! A point on a seam is a node of each patch that meets there. Each copy has its own patch's share of the
//! area, the weight and the water. But each is given the sum of their forces and moves with the sum of
//! their masses, so they keep the same bits, and a kernel need not know of them.

use super::field::{Field, Field3};
use super::grid::Grid;

pub(crate) struct Seams {
    /// A node in a patch's first row, and its copy in the first column of the patch before.
    pairs: Vec<[u16; 2]>,
    /// The copies of the sail's middle.
    middles: Vec<u16>,
    /// For each node, its next copy, round a ring that comes back to it.
    next: Vec<u16>,
}

impl Seams {
    pub(crate) fn of(grid: Grid) -> Self {
        let (mut pairs, mut middles) = (Vec::new(), Vec::new());
        let mut next: Vec<_> = (0..grid.nodes() as u16).collect();
        for patch in (0..grid.patches).filter(|_| grid.patches > 1) {
            for step in 0..grid.side {
                let [in_row, in_column] =
                    [grid.node(patch + 1, 0, step), grid.node(patch, step, 0)];
                next[in_column] = in_row as u16;
                if step == 0 {
                    middles.push(in_column as u16);
                } else {
                    next[in_row] = in_column as u16;
                    pairs.push([in_row as u16, in_column as u16]);
                }
            }
        }
        Self { pairs, middles, next }
    }

    /// A node and its copies.
    pub(crate) fn copies(&self, node: usize) -> impl Iterator<Item = usize> {
        let next = move |&at: &usize| Some(usize::from(self.next[at])).filter(|&to| to != node);
        std::iter::successors(Some(node), next)
    }

    /// The one that stands for a node and its copies.
    pub(crate) fn first_copy(&self, node: usize) -> usize {
        self.copies(node).fold(node, usize::min)
    }

    /// Gives each copy the sum over them all.
    #[inline(always)]
    pub(crate) fn join(&self, field: &mut Field) {
        let values = field.values_mut();
        for pair in &self.pairs {
            let [a, b] = pair.map(usize::from);
            values[a] += values[b];
            values[b] = values[a];
        }
        self.join_middles(values);
    }

    #[inline(always)]
    pub(crate) fn join_vectors(&self, field: &mut Field3) {
        for axis in field.axes_mut() {
            self.join(axis);
        }
    }

    /// [`Seams::join`] for a sum in two parts: `own_row` at a node, and `next_row` at the node a row
    /// before. It is left in the first.
    #[inline(always)]
    pub(crate) fn join_parts(&self, grid: Grid, own_row: &mut Field, next_row: &mut Field) {
        let (own_row, next_row) = (own_row.values_mut(), next_row.values_mut());
        for pair in &self.pairs {
            // A first row has no row before it.
            let [a, b] = pair.map(usize::from);
            own_row[a] += own_row[b] + std::mem::take(&mut next_row[b - grid.side]);
            own_row[b] = own_row[a];
        }
        self.join_middles(own_row);
    }

    #[inline(always)]
    fn join_middles(&self, values: &mut [f32]) {
        let sum = self.middles.iter().map(|&node| values[usize::from(node)]).sum();
        self.middles.iter().for_each(|&node| values[usize::from(node)] = sum);
    }

    /// A copy of `field` in which each node has the sum over its copies.
    pub(crate) fn joined(&self, field: &Field) -> Field {
        let mut joined = field.clone();
        self.join(&mut joined);
        joined
    }
}
