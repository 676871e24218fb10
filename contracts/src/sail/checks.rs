//! What can be wrong with a rig, in its yard and on its budget.

use std::collections::BTreeSet;

use glam::Vec3Swizzles;

use super::posts::check_posts;
use super::{AttachError, Rig, RigSail, Shop};
use crate::core::{Findings, Known, quoted};
use crate::game::Scenario;
use crate::world::{Site, SiteAnchor};

/// Prices are summed in `f32`, so a rig is over budget only by half a cent or more.
const HALF_CENT: f32 = 0.005;

pub(crate) fn check_rig(scenario: &Scenario, found: &mut Findings) {
    let Scenario { site, rig, shop, .. } = scenario;
    found.repeats("shop.hardware", "name", shop.hardware.iter().map(|it| &it.name));
    shop.check_spare("shop.spare", found);
    check_form(rig, found);
    check_footing(site, rig, found);
    check_posts(scenario, found);
    let site = &*scenario.site_with_posts();
    let anchors = Known::new("anchor", "site", site.anchors.iter().map(|it| &it.id));
    let sails = rig.all_sails();
    for (place, sail) in sails.iter().enumerate() {
        let path = rig.corners_path(place);
        for (index, corner) in sail.corners.iter().enumerate() {
            found.refers(format_args!("{path}[{index}].anchor"), &corner.anchor, &anchors);
        }
        let twin = sails[..place].iter().position(|other| anchors_of(other) == anchors_of(sail));
        match twin.filter(|_| !sail.corners.is_empty()) {
            Some(twin) => found.add(
                &path,
                format!("it hangs from the same anchors as rig.sails[{twin}]"),
                "remove one of the two, or choose other anchors",
            ),
            None => check_ring(site, sail, &path, found),
        }
    }

    let cost = scenario.cost();
    if let Some(budget) = scenario.budget.filter(|budget| cost > budget + HALF_CENT) {
        found.add(
            "budget",
            format!("the rig costs ${cost} in all, which is over the budget of ${budget}"),
            "choose cheaper hardware, or fewer spares, posts or defences, or raise the budget",
        );
    }
}

impl Shop {
    /// Reports its `spare`, which is at `path`, if it sells no such thing.
    pub fn check_spare(&self, path: &str, found: &mut Findings) {
        let sold = Known::new("fitting", "shop", self.hardware.iter().map(|it| &it.name));
        found.refers(path, self.spare.as_ref().filter(|name| self.called(name).is_none()), &sold);
    }
}

fn anchors_of(sail: &RigSail) -> BTreeSet<&String> {
    sail.corners.iter().map(|corner| &corner.anchor).collect()
}

/// Beside `sails`, the fields of a lone sail would be ignored.
fn check_form(rig: &Rig, found: &mut Findings) {
    let usual = Rig::default();
    for (field, is_given, help) in [
        ("corners", !rig.corners.is_empty(), "make these corners one more of the sails"),
        ("fabric", rig.fabric != usual.fabric, "give each of the sails its own fabric"),
        ("tension", rig.tension != usual.tension, "give each of the sails its own tension"),
    ] {
        if is_given && !rig.sails.is_empty() {
            let message = format!("a rig with sails has no {field} of its own");
            found.add(&format!("rig.{field}"), message, help);
        }
    }
}

/// No rigged anchor is under the ground.
fn check_footing(site: &Site, rig: &Rig, found: &mut Findings) {
    let rigged: BTreeSet<_> = rig.all_corners().map(|corner| &corner.anchor).collect();
    for (index, SiteAnchor { id, pos, .. }) in site.anchors.iter().enumerate() {
        let ground = site.terrain.height_at(pos.xz());
        if pos.y < ground && rigged.contains(id) {
            found.add(
                &format!("site.anchors[{index}].pos"),
                format!("anchor {} is {:.2} m under the ground", quoted(id), ground - pos.y),
                format!("pos is [east, up, south], and the ground there is at y = {ground:.2}"),
            );
        }
    }
}

fn check_ring(site: &Site, sail: &RigSail, path: &str, found: &mut Findings) {
    let Some(Err(error)) = sail.ring_in(site) else { return };
    let help = match error {
        AttachError::Corners(0) => "list its anchors, or remove the sail",
        AttachError::Corners(..3) => "list more anchors, or none for no sail",
        AttachError::Corners(_) => "share the anchors out among several of rig.sails",
        AttachError::Repeated(_) => "give each corner its own anchor",
        _ => "choose another anchor, or move one",
    };
    found.add(path, error.to_string(), help);
}
