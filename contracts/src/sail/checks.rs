//! What can be wrong with a rig, in its yard and on its budget.

use glam::Vec3Swizzles;

use super::{AttachError, Shop, ring_order};
use crate::core::{Findings, quoted};
use crate::game::Scenario;
use crate::world::{Site, SiteAnchor};

/// Prices are summed in `f32`, so a rig is over budget only by half a cent or more.
const HALF_CENT: f32 = 0.005;

pub(crate) fn check_rig(scenario: &Scenario, found: &mut Findings) {
    let Scenario { site, rig, .. } = scenario;
    check_shop(&scenario.shop, found);
    found.limits("rig", rig);
    found.limits("rig.fabric", &rig.fabric);
    for (index, corner) in rig.corners.iter().enumerate() {
        found.limits(&format!("rig.corners[{index}].hardware"), &corner.hardware);
    }

    let ids: Vec<_> = site.anchors.iter().map(|anchor| anchor.id.as_str()).collect();
    let corners = rig.corners.iter().enumerate();
    let uses =
        corners.map(|(index, corner)| (format!("rig.corners[{index}].anchor"), &*corner.anchor));
    found.unknown("anchor", &ids, uses);

    match rig.corners.len() {
        0 => {}
        4 => {
            let place = |id: &String| ids.iter().position(|known| known == id);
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

fn check_shop(shop: &Shop, found: &mut Findings) {
    if found.limits("shop", shop) {
        found.all("shop.hardware", &shop.hardware);
        let names: Vec<_> = shop.hardware.iter().map(|it| it.name.as_str()).collect();
        found.repeats("shop.hardware", "name", &names);
        let unsold = shop.spare.as_deref().filter(|name| shop.called(name).is_none());
        found.unknown(
            "fitting",
            &names,
            unsold.map(|name| ("shop.spare".into(), name)).into_iter(),
        );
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
