//! The few nodes at which the wind is sampled.

use crate::solver::field::Field;
use crate::solver::pattern::Pattern;

/// The wind is sampled no further apart than this, m. Its eddies are ten times as large.
const LATTICE_SPACING: f32 = 3.75;
pub(super) const MOST_SAMPLES: usize = 25;

/// Each such node, and how much it counts at every other node.
pub(super) struct Lattice(pub(super) Vec<(usize, Field)>);

impl Lattice {
    pub(super) fn over(pattern: &Pattern) -> Self {
        let grid = pattern.grid;
        let corners = grid.corners().map(|node| pattern.rest[node]);
        let longest = (0..4).map(|i| corners[i].distance(corners[(i + 1) % 4])).fold(0.0, f32::max);
        let gaps = if longest <= 2.0 * LATTICE_SPACING { 2 } else { 4 };
        let line = |mark: usize| (mark.min(gaps) * (grid.side - 1) + gaps / 2) / gaps;
        // A tent that is 1 on its own line of nodes, and 0 on the lines to each side.
        let tent = |mark: usize, index: usize| {
            let own = line(mark);
            let other = if index < own { line(mark.saturating_sub(1)) } else { line(mark + 1) };
            (1.0 - index.abs_diff(own) as f32 / other.abs_diff(own).max(1) as f32).max(0.0)
        };
        let marks = (0..=gaps).flat_map(|row| (0..=gaps).map(move |column| (row, column)));
        let points = marks.map(|(row, column)| {
            let weight = |node| tent(row, node / grid.side) * tent(column, node % grid.side);
            (line(row) * grid.side + line(column), Field::from_fn(grid.nodes(), weight))
        });
        Self(points.collect())
    }
}
