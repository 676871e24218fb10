//! What can be wrong with a static membrane case.

use glam::{Vec3, Vec3Swizzles};

use super::MembraneCase;
use crate::core::{Finding, Findings};

/// The share of a sheet's width that the curves of its two long edges may take between them.
const MOST_CUT_AWAY: f32 = 0.9;

impl MembraneCase {
    /// Everything that is wrong with this case. The solver may assume that the list is empty.
    pub fn problems(&self) -> Vec<Finding> {
        let mut found = Findings::default();
        if !found.limits("", self) {
            return found.list;
        }
        let [x, z] = self.size;
        let most_curve = MOST_CUT_AWAY / 2.0 * x.min(z) / x.max(z);
        if self.edge_curve > most_curve {
            found.add(
                "edge_curve",
                format!("the curved edges of a {x} x {z} m sheet would meet in the middle"),
                format!("keep it under {most_curve:.3} for this size"),
            );
        }
        if self.pins.is_some_and(|pins| !is_convex_ring(pins)) {
            found.add(
                "pins",
                "seen from above, they do not go round a convex ring".into(),
                "list the corners in the order (-X, -Z), (+X, -Z), (+X, +Z), (-X, +Z)",
            );
        }
        found.list
    }
}

fn is_convex_ring(pins: [Vec3; 4]) -> bool {
    (0..4).all(|first| {
        let [before, at, after] = [0, 1, 2].map(|step| pins[(first + step) % 4].xz());
        (at - before).perp_dot(after - at) > 0.0
    })
}
