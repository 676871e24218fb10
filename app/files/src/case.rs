//! Reading a static membrane case, and what can be wrong with one.

use std::path::Path;

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{Finding, Findings};
use shades_contracts::sail::MembraneCase;

use crate::error::FileError;
use crate::json::Parsed;
use crate::kind::FileKind;
use crate::source::Source;

/// The share of a sheet's width that the curves of its two long edges may take between them.
const MOST_CUT_AWAY: f32 = 0.9;

/// Reads and checks the case at `path`.
pub fn read_case(path: &Path) -> Result<MembraneCase, FileError> {
    case_in(&FileKind::Case.parse(Source::read(path)?)?)
}

pub(crate) fn case_in(file: &Parsed) -> Result<MembraneCase, FileError> {
    file.checked(|case: &mut MembraneCase| case_problems(case))
}

/// Everything that is wrong with `case`. The solver may assume that the list is empty.
pub fn case_problems(case: &MembraneCase) -> Vec<Finding> {
    let mut found = Findings::default();
    if !found.ranges("", case) || !found.list.is_empty() {
        return found.list;
    }
    let [x, z] = case.size;
    let most_curve = MOST_CUT_AWAY / 2.0 * x.min(z) / x.max(z);
    if case.edge_curve > most_curve {
        found.add(
            "edge_curve",
            format!("the curved edges of a {x} x {z} m sheet would meet in the middle"),
            format!("keep it under {most_curve:.3} for this size"),
        );
    }
    if case.pins.is_some_and(|pins| !is_convex_ring(pins)) {
        found.add(
            "pins",
            "seen from above, they do not go round a convex ring".into(),
            "list the corners in the order (-X, -Z), (+X, -Z), (+X, +Z), (-X, +Z)",
        );
    }
    found.list
}

fn is_convex_ring(pins: [Vec3; 4]) -> bool {
    (0..4).all(|first| {
        let [before, at, after] = [0, 1, 2].map(|step| pins[(first + step) % 4].xz());
        (at - before).perp_dot(after - at) > 0.0
    })
}
