//! What can be wrong with a storm's debris, with a defence, and with where it stands. Whether a defence bars
//! the way is for the game to say, since that takes a world to walk in.

use glam::{Vec2, Vec3Swizzles};

use super::{DebrisModel, Defence, DefenceModel, LEVELS};
use crate::core::{Declared, Findings, Known, Rect, quoted};
use crate::game::Scenario;
use crate::weather::Storm;

/// The room that an anchor needs, so that it keeps its own post, m.
const ANCHOR_ROOM: f32 = 0.6;

pub(crate) fn check_debris(storm: &Storm, found: &mut Findings) {
    let (own, built_in) = (storm.debris_models.iter().map(|it| &it.name), DebrisModel::built_in());
    found.repeats("storm.debris_models", "name", own.clone());
    let models = Known::new("debris model", "storm", own.chain(built_in.iter().map(|it| &it.name)));
    for (index, spawn) in storm.debris.iter().enumerate() {
        found.refers(format_args!("storm.debris[{index}].model"), &spawn.model, &models);
    }
    for (index, wave) in storm.waves.iter().enumerate() {
        found.refers(format_args!("storm.waves[{index}].model"), &wave.model, &models);
    }
}

impl DefenceModel {
    /// Says whether it has the right number of levels. If not, that is reported under `path`.
    pub fn check_levels(&self, path: &str, found: &mut Findings) -> bool {
        let count = self.levels.len();
        if count != LEVELS as usize {
            let message = format!("a defence has {LEVELS} levels, but this list has {count}");
            found.add(&format!("{path}.levels"), message, "list three, or leave them out");
        }
        count == LEVELS as usize
    }
}

pub(crate) fn check_defences(scenario: &Scenario, found: &mut Findings) {
    let defences = &scenario.rig.defences;
    for (index, defence) in defences.iter().enumerate() {
        let path = format!("rig.defences[{index}]");
        if defence.model.check_levels(&format!("{path}.model"), found)
            && defence.is_in_range()
            && let Some(place) = in_the_way(defence, &defences[..index], scenario)
        {
            let message = format!("the {} would stand {place}", defence.model.name);
            found.add(&path, message, "move it, or turn it");
        }
    }
}

/// Where `defence` may not stand, if it does, worded to follow "would stand".
fn in_the_way(defence: &Defence, others: &[Defence], scenario: &Scenario) -> Option<String> {
    let (site, outline) = (scenario.site_with_posts(), defence.rect());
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
