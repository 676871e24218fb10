//! What can be wrong with a defence, and with where it stands. Whether it bars the way is for the game
//! to say, since that takes a world to walk in.

use glam::{Vec2, Vec3Swizzles};

use super::{Defence, LEVELS};
use crate::core::{Findings, Limited, Rect, quoted};
use crate::game::Scenario;
use crate::sail::Rig;

/// The room that an anchor needs, so that it keeps its own post, m.
const ANCHOR_ROOM: f32 = 0.6;

pub(crate) fn check_defences(scenario: &Scenario, found: &mut Findings) {
    let defences = &scenario.rig.defences;
    if Rig::limit("defences").is_some_and(|limit| !limit.allows(defences.len() as f64)) {
        return;
    }
    for (index, defence) in defences.iter().enumerate() {
        let (path, before) = (format!("rig.defences[{index}]"), found.list.len());
        found.limits(&path, defence);
        found.limits(&format!("{path}.model"), &defence.model);
        let (levels, count) = (format!("{path}.model.levels"), defence.model.levels.len());
        if count == LEVELS as usize {
            found.all(&levels, &defence.model.levels);
        } else {
            let message = format!("a defence has {LEVELS} levels, but this list has {count}");
            found.add(&levels, message, "list three, or leave them out");
        }
        if found.list.len() == before
            && let Some(place) = in_the_way(defence, &defences[..index], scenario)
        {
            let message = format!("the {} would stand {place}", defence.model.name);
            found.add(&path, message, "move it, or turn it");
        }
    }
}

/// Where `defence` may not stand, if it does, worded to follow "would stand".
fn in_the_way(defence: &Defence, others: &[Defence], scenario: &Scenario) -> Option<String> {
    let (site, outline) = (&scenario.site, defence.rect());
    let overlaps = |other: Rect| {
        ((outline.centre() - other.centre()).abs() - outline.half() - other.half()).max_element()
            < 0.0
    };
    let is_within = |reach: f32, point: Vec2| outline.distance(point) < reach;
    let height = defence.figures().height;

    if !outline.ends().into_iter().all(|end| Rect::YARD.contains(end)) {
        Some("outside the yard".into())
    } else if overlaps(site.garden_bed) {
        Some("in the garden bed".into())
    } else if let Some(solid) =
        site.solids.iter().find(|solid| solid.clearance < height && overlaps(solid.rect()))
    {
        Some(format!("in the {}", if solid.kind.is_empty() { "building" } else { &solid.kind }))
    } else if site.trees.iter().any(|it| is_within(it.trunk_radius, Vec2::new(it.x, it.z))) {
        Some("in a tree".into())
    } else if let Some(anchor) = site.anchors.iter().find(|it| is_within(ANCHOR_ROOM, it.pos.xz()))
    {
        Some(format!("too near the anchor {}", quoted(&anchor.id)))
    } else {
        let other = others.iter().find(|other| overlaps(other.rect()))?;
        Some(format!("in the {} that is already there", other.model.name))
    }
}
