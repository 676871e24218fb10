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
    /// Toward the next node along u, and along v.
    pub(super) channels: [Channel; 2],
    /// The rim sheds all that reaches it, so the nodes inside catch its share of what falls.
    pub(super) catch_scale: f32,
    pub(super) passes: u32,
}

pub(super) struct Channel {
    pub(super) offset: isize,
    /// m.
    pub(super) length: Field,
    /// The share of a node's layer that crosses in a pass, for each m of fall.
    pub(super) share_per_fall: Field,
    /// The lesser of the two nodes' areas, m².
    pub(super) area: Field,
}

impl Catchment {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let Pattern { grid, node_area, rest, .. } = pattern;
        let nodes = grid.nodes();
        let spacing = pattern.area().sqrt() / (grid.side - 1) as f32;
        let passes =
            (ONE_PASS_SPACING * ONE_PASS_SPACING / (spacing * spacing)).ceil().min(MOST_PASSES);
        let channel = |offset: usize| {
            let exists = |node: usize| {
                node + offset < nodes && (offset > 1 || node % grid.side < grid.side - 1)
            };
            let along = |value: &dyn Fn(usize) -> f32| {
                Field::from_fn(nodes, |node| if exists(node) { value(node) } else { 0.0 })
            };
            let length = along(&|node| rest[node].distance(rest[node + offset]));
            let travel = SPEED_ON_UNIT_SLOPE * TICK / passes;
            Channel {
                offset: offset as isize,
                share_per_fall: along(&|node| travel / (length[node] * length[node])),
                area: along(&|node| node_area[node].min(node_area[node + offset])),
                length,
            }
        };
        let inside = Field::from_fn(nodes, |node| f32::from(!grid.is_on_rim(node)));
        Self {
            catch_scale: pattern.area() / (0..nodes).map(|n| inside[n] * node_area[n]).sum::<f32>(),
            inside,
            per_area: Field::from_fn(nodes, |node| 1.0 / node_area[node]),
            channels: [channel(1), channel(grid.side)],
            passes: passes as u32,
        }
    }
}
