//! The cloth as a surface for water to run over.

use shades_contracts::core::TICK;

use crate::solver::field::Field;
use crate::solver::pattern::Pattern;

/// A layer moves at this speed times the slope of its surface, m/s: 1 m/s on a 20% fall.
const SPEED_ON_UNIT_SLOPE: f32 = 5.0;
/// On a mesh finer than this the flow takes several passes a tick, to keep its speed, m.
const ONE_PASS_SPACING: f32 = 0.25;
const MOST_PASSES: f32 = 16.0;

pub(super) struct Catchment {
    /// 1 at a node inside the rim, and 0 elsewhere.
    pub(super) inside: Field,
    /// 1/m² of each node's cloth.
    pub(super) per_area: Field,
    /// Its share of the cloth that it and its copies have.
    pub(super) own_share: Field,
    /// Toward the next node along u, and along v.
    pub(super) channels: [Channel; 2],
    pub(super) passes: u32,
}

pub(super) struct Channel {
    pub(super) offset: isize,
    /// m.
    pub(super) length: Field,
    /// The share of a layer that crosses in a pass, for each m of fall.
    pub(super) share_per_fall: Field,
    /// The cloth that drains through it: half of each cell beside it, m².
    pub(super) area: Field,
}

impl Catchment {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let Pattern { grid, node_area, cell_area, rest, .. } = pattern;
        let nodes = grid.nodes();
        let squared_spacing = pattern.area() / grid.cells().count() as f32;
        let passes =
            (ONE_PASS_SPACING * ONE_PASS_SPACING / squared_spacing).ceil().min(MOST_PASSES);
        let channel = |offset: usize, across: usize| {
            let area = Field::from_fn(nodes, |node| {
                cell_area[node]
                    .midpoint(node.checked_sub(across).map_or(0.0, |cell| cell_area[cell]))
            });
            let along = |value: &dyn Fn(usize) -> f32| {
                Field::from_fn(nodes, |node| if area[node] > 0.0 { value(node) } else { 0.0 })
            };
            let length = along(&|node| rest[node].distance(rest[node + offset]));
            let travel = SPEED_ON_UNIT_SLOPE * TICK / passes;
            let share_per_fall = along(&|node| travel / (length[node] * length[node]));
            Channel { offset: offset as isize, length, share_per_fall, area }
        };
        let inside = Field::from_fn(nodes, |node| f32::from(!grid.is_on_rim(node)));
        let whole_area = pattern.seams.joined(node_area);
        Self {
            inside,
            per_area: Field::from_fn(nodes, |node| 1.0 / node_area[node]),
            own_share: Field::from_fn(nodes, |node| node_area[node] / whole_area[node]),
            channels: [channel(1, grid.side), channel(grid.side, 1)],
            passes: passes as u32,
        }
    }
}
