//! What can be wrong with a yard.

use chrono::Datelike;

use super::{Site, Structure};
use crate::core::limits::within;
use crate::core::{Declared, Findings, Known, Limit, Rect};

/// The year of a site's `time`.
const YEAR: Limit = within(1900.0, 2200.0, "");

pub(crate) fn check_site(site: &Site, found: &mut Findings) {
    check_solids("site.solids", &site.solids, found);
    let year = site.time.year();
    if !YEAR.allows(year.into()) {
        let message = format!("the year {year} is out of range; expected {YEAR}");
        found.add("site.time", message, "write it like 2026-12-21T13:00:00+11:00");
    }
    if let Some(start) = site.player_start.filter(|&start| !Rect::YARD.contains(start)) {
        let half = Rect::YARD.half();
        let help = format!("keep x within {} m of the centre, and z within {} m", half.x, half.y);
        found.add("site.player_start", format!("{start} is outside the yard"), help);
    }
    check_names(site, found);
}

/// Checks the solids that a site or a prop has at `path`.
pub fn check_solids(path: &str, solids: &[Structure], found: &mut Findings) {
    for (index, solid) in solids.iter().enumerate() {
        if solid.clearance >= solid.height && solid.is_in_range() {
            found.add(
                &format!("{path}[{index}].clearance"),
                format!("{} m is not under its height of {} m", solid.clearance, solid.height),
                "both are measured from the ground: clearance to the underside, height to the top",
            );
        }
    }
}

fn check_names(site: &Site, found: &mut Findings) {
    found.repeats("site.anchors", "id", site.anchors.iter().map(|anchor| &anchor.id));
    let trees = site.trees.iter().map(|tree| &tree.id);
    found.repeats("site.trees", "id", trees.clone());
    let trees = Known::new("tree", "site", trees.filter(|id| !id.is_empty()));
    for (index, anchor) in site.anchors.iter().enumerate() {
        if anchor.id.trim().is_empty() {
            let help = "give the anchor a name that a rig can ask for";
            found.add(&format!("site.anchors[{index}].id"), "it is empty".into(), help);
        }
        found.refers(format_args!("site.anchors[{index}].tree"), &anchor.tree, &trees);
    }
}
