//! Which cloth lies over which, so that water from one sail lands on the next.

use glam::Vec3;
use shades_contracts::core::{Reserved, StateHasher};

use crate::solver::bounds::above;
use crate::solver::cloth::Cloth;

/// It is looked at anew after this many wet ticks, in which cloth that holds moves by less than a cell.
const LOOK_EVERY: u32 = 15;
/// Cloth that is no further than this under other cloth lies beside it, as at a shared corner, m.
const LEAST_DROP: f32 = 0.01;

/// What is straight above and below a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    pub(super) is_covered: bool,
    /// The next sail down, its nearest node, and how far down its cloth is.
    pub(super) below: Option<(u16, u16, f32)>,
}

#[derive(Clone)]
pub(super) struct Stacking {
    /// For each node of each sail.
    pub(super) columns: Vec<Vec<Column>>,
    /// Whether any cloth is over any other.
    pub(super) is_stacked: bool,
    until_next_look: u32,
    /// One sail's nodes from west to east.
    sorted: Reserved<(Vec3, u16)>,
}

impl Stacking {
    pub(super) fn new(cloths: &[Cloth]) -> Self {
        let counts = cloths.iter().map(|cloth| cloth.pattern.grid.nodes());
        Self {
            sorted: Reserved::with_capacity(counts.clone().max().unwrap_or(0)),
            columns: counts.map(|nodes| vec![Column::default(); nodes]).collect(),
            is_stacked: false,
            until_next_look: 0,
        }
    }

    /// Counts a wet tick.
    pub(super) fn tick(&mut self, cloths: &[Cloth]) {
        if self.until_next_look == 0 {
            self.look(cloths);
        }
        self.until_next_look -= 1;
    }

    fn look(&mut self, cloths: &[Cloth]) {
        (self.until_next_look, self.is_stacked) = (LOOK_EVERY, false);
        for (sail, cloth) in cloths.iter().enumerate().filter(|_| cloths.len() > 1) {
            self.columns[sail].fill(Column::default());
            self.sorted.clear();
            self.sorted.extend(cloth.positions.points().zip(0..));
            self.sorted.sort_unstable_by(|a, b| a.0.x.total_cmp(&b.0.x).then(a.1.cmp(&b.1)));
            let shaft = [cloth.extent.min.with_y(f32::MIN), cloth.extent.max.with_y(f32::MAX)];
            for (index, other) in cloths.iter().enumerate() {
                if index != sail && other.extent.is_near(shaft, 0.0) {
                    let grid = other.pattern.grid;
                    for triangle in grid.cells().flat_map(|cell| grid.triangles(cell)) {
                        self.meet(sail, index, other, triangle);
                    }
                }
            }
        }
    }

    /// Finds the nodes of `sail` that are over or under one triangle of the `other`.
    fn meet(&mut self, sail: usize, index: usize, other: &Cloth, nodes: [usize; 3]) {
        let corners @ [a, b, c] = nodes.map(|node| other.positions.get(node));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let from_west = &self.sorted[self.sorted.partition_point(|it| it.0.x < low.x)..];
        let near = from_west.iter().take_while(|it| it.0.x <= high.x);
        for &(pos, node) in near.filter(|it| (low.z..=high.z).contains(&it.0.z)) {
            let Some((shares, height)) = above(corners, pos) else { continue };
            let column = &mut self.columns[sail][usize::from(node)];
            column.is_covered |= height > LEAST_DROP;
            if -height > LEAST_DROP && column.below.is_none_or(|(_, _, drop)| -height < drop) {
                column.below = Some((index as u16, nodes[shares.max_position()] as u16, -height));
            }
            self.is_stacked = true;
        }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { columns, is_stacked, until_next_look, sorted: _ } = self;
        hasher.word(*until_next_look);
        for &Column { is_covered, below } in columns.iter().flatten().filter(|_| *is_stacked) {
            let place =
                |(sail, node, _): (u16, u16, f32)| (u32::from(sail) + 1) << 16 | u32::from(node);
            hasher.word(below.map_or(0, place) << 1 | u32::from(is_covered));
        }
    }
}
