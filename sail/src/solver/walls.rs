//! Walls, roofs and fences, as blown cloth meets them.
//!
//! Once a tick each node that could reach one is given the plane that it must stay behind. Posts and
//! trunks are thinner than the mesh, so they would only snag single nodes, and are left out.

use glam::Vec3;
use shades_contracts::core::{Reserved, Solid, TICK};

use super::cloth::{Cloth, Extent};

/// How far cloth stands off a wall, m.
const STAND_OFF: f32 = 0.03;
/// Allowed for a node's speeding up within a tick, m.
const MARGIN: f32 = 0.15;

#[derive(Clone)]
struct Plane {
    node: usize,
    outward: Vec3,
    /// The least that the node's position along `outward` may be, m.
    least: f32,
}

/// The planes of this tick.
#[derive(Clone)]
pub(crate) struct Walls(Reserved<Plane>);

impl Walls {
    pub(crate) fn new(nodes: usize) -> Self {
        Self(Reserved::with_capacity(2 * nodes))
    }

    /// Finds what each node could reach. The cloth's positions are measured from `origin`. A node that
    /// is already inside a solid is left to find its own way out.
    pub(crate) fn survey(
        &mut self,
        cloth: &Cloth,
        extent: &Extent,
        origin: Vec3,
        solids: &[Solid],
    ) {
        self.0.clear();
        let reach = extent.fastest * TICK + MARGIN;
        let (min, max) = (origin + extent.min - reach, origin + extent.max + reach);
        for solid in solids {
            let Some([low, high]) = solid.as_box() else { continue };
            if low.cmpgt(max).any() || high.cmplt(min).any() {
                continue;
            }
            let (low, high) = (low - origin, high - origin);
            for (node, pos) in cloth.positions.points().enumerate() {
                let nearest = pos.max(low).min(high);
                let gap = pos.distance_squared(nearest);
                if gap > 0.0 && gap < reach * reach {
                    let (outward, gap) = (pos - nearest).normalize_and_length();
                    self.0.push(Plane {
                        node,
                        outward,
                        least: nearest.dot(outward) + STAND_OFF.min(gap),
                    });
                }
            }
        }
    }

    /// Stops the nodes that have crossed their planes. Wet cloth slides freely.
    pub(crate) fn bear(&self, cloth: &mut Cloth) {
        for &Plane { node, outward, least } in self.0.iter() {
            let depth = least - cloth.positions.get(node).dot(outward);
            if depth > 0.0 {
                let closing = -cloth.velocities.get(node).dot(outward);
                cloth.positions.add(node, outward * depth);
                cloth.velocities.add(node, outward * closing.max(0.0));
            }
        }
    }
}
