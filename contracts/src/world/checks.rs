//! What can be wrong with a yard.

use chrono::Datelike;

use super::Site;
use crate::core::{Findings, Rect};
use crate::game::YEAR;

pub(crate) fn check_site(site: &Site, found: &mut Findings) {
    found.limits("site", site);
    found.limits("site.garden_bed", &site.garden_bed);
    found.limits("site.terrain", &site.terrain);
    found.all("site.terrain.mounds", &site.terrain.mounds);
    found.all("site.anchors", &site.anchors);
    found.all("site.trees", &site.trees);
    found.all("site.gaps", &site.gaps);
    found.each("site.solids", &site.solids, |found, path, solid| {
        if solid.clearance >= solid.height {
            found.add(
                &format!("{path}.clearance"),
                format!("{} m is not under its height of {} m", solid.clearance, solid.height),
                "both are measured from the ground: clearance to the underside, height to the top",
            );
        }
    });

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

fn check_names(site: &Site, found: &mut Findings) {
    let anchors: Vec<_> = site.anchors.iter().map(|anchor| anchor.id.as_str()).collect();
    found.repeats("site.anchors", "id", &anchors);
    for (index, _) in anchors.iter().enumerate().filter(|(_, id)| id.trim().is_empty()) {
        let path = format!("site.anchors[{index}].id");
        found.add(&path, "it is empty".into(), "give the anchor a name that a rig can ask for");
    }

    let mut trees: Vec<_> = site.trees.iter().map(|tree| tree.id.as_str()).collect();
    found.repeats("site.trees", "id", &trees);
    trees.retain(|id| !id.is_empty());
    let ties = site.anchors.iter().enumerate().filter_map(|(index, anchor)| {
        Some((format!("site.anchors[{index}].tree"), anchor.tree.as_deref()?))
    });
    found.unknown("tree", &trees, ties);
}
