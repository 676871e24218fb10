//! What can be wrong with a rig, in its yard and on its budget.

use glam::Vec3Swizzles;

use super::{AttachError, Shop, ring_order};
use crate::core::{Findings, Known, quoted};
use crate::game::Scenario;
use crate::world::{Site, SiteAnchor};

/// Prices are summed in `f32`, so a rig is over budget only by half a cent or more.
const HALF_CENT: f32 = 0.005;

pub(crate) fn check_rig(scenario: &Scenario, found: &mut Findings) {
    let Scenario { site, rig, shop, .. } = scenario;
    found.repeats("shop.hardware", "name", shop.hardware.iter().map(|it| &it.name));
    shop.check_spare("shop.spare", found);
    let anchors = Known::new("anchor", "site", site.anchors.iter().map(|it| &it.id));
    for (index, corner) in rig.corners.iter().enumerate() {
        found.refers(format_args!("rig.corners[{index}].anchor"), &corner.anchor, &anchors);
    }

    match rig.corners.len() {
        0 => {}
        4 => {
            let place = |id: &String| site.anchors.iter().position(|it| it.id == *id);
            let rigged: Vec<_> = rig.corners.iter().filter_map(|c| place(&c.anchor)).collect();
            check_ring(site, &rigged, found);
        }
        count => found.add(
            "rig.corners",
            format!("a sail has 4 corners, but this list has {count}"),
            "list four anchors, or none for no sail",
        ),
    }

    let cost = scenario.cost();
    if let Some(budget) = scenario.budget.filter(|budget| cost > budget + HALF_CENT) {
        found.add(
            "budget",
            format!("the rig costs ${cost} in all, which is over the budget of ${budget}"),
            "choose cheaper hardware, fewer spares or fewer defences, or raise the budget",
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

/// `rigged` holds the places, among the site's anchors, of the corners that were found.
fn check_ring(site: &Site, rigged: &[usize], found: &mut Findings) {
    for &index in rigged {
        let SiteAnchor { id, pos, .. } = &site.anchors[index];
        let ground = site.terrain.height_at(pos.xz());
        if pos.y < ground {
            found.add(
                &format!("site.anchors[{index}].pos"),
                format!("anchor {} is {:.2} m under the ground", quoted(id), ground - pos.y),
                format!("pos is [east, up, south], and the ground there is at y = {ground:.2}"),
            );
        }
    }

    let Ok(rigged) = <[usize; 4]>::try_from(rigged) else { return };
    let anchors = rigged.map(|index| (site.anchors[index].id.as_str(), site.anchors[index].pos));
    if let Err(error) = ring_order(anchors) {
        let help = match error {
            AttachError::Repeated(_) => "give each corner its own anchor",
            _ => "choose another anchor, or move one",
        };
        found.add("rig.corners", error.to_string(), help);
    }
}
