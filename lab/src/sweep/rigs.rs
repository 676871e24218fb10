//! Drawing rigs that a site and a budget allow.

use shades_contracts::core::Rng;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Rig, RigCorner, ring_order};
use shades_contracts::world::SiteAnchor;

/// Draws for each rig that is wanted, before the site is taken to have no more.
const DRAWS_PER_RIG: usize = 200;
/// Further draws, so that one rig can be found on a site where few rings are legal.
const SPARE_DRAWS: usize = 20_000;
/// The most spares that a drawn rig takes.
const MOST_SPARES: u32 = 2;

/// The scenario's own rig, then others in its fabric and tension, up to `count` different ones in all.
/// They do not depend on the storm, so every seed and shard meets the same rigs.
pub(super) fn legal_rigs(scenario: &Scenario, count: usize) -> Vec<Rig> {
    let anchors = &scenario.site.anchors;
    let mut rigs = vec![scenario.rig.clone()];
    if count == 1 || anchors.len() < 4 {
        return rigs;
    }

    let mut rng = Rng::stream(0, "lab/rigs");
    let tiers = &scenario.shop.hardware;
    let mut trial = Scenario { storm: Default::default(), ..scenario.clone() };
    let mut seen = std::collections::BTreeSet::from([identity(&scenario.rig)]);
    for _ in 0..SPARE_DRAWS + DRAWS_PER_RIG * count {
        let chosen = [(); 4].map(|()| &anchors[rng.below(anchors.len() as u32) as usize]);
        let Ok(order) = ring_order(chosen.map(|anchor| (anchor.id.as_str(), anchor.pos))) else {
            continue;
        };
        let mut corner_on = |anchor: &SiteAnchor| RigCorner {
            anchor: anchor.id.clone(),
            hardware: tiers[rng.below(tiers.len() as u32) as usize].clone(),
        };
        trial.rig.corners = order.map(|place| corner_on(chosen[place])).into();
        trial.rig.spares = rng.below(MOST_SPARES + 1);
        let is_legal = || trial.problems().is_empty() && trial.rig_clashes().is_empty();
        if seen.insert(identity(&trial.rig)) && is_legal() {
            rigs.push(trial.rig.clone());
            if rigs.len() == count {
                break;
            }
        }
    }
    rigs
}

/// What tells one rig from another, however its corners are listed.
fn identity(rig: &Rig) -> (u32, Vec<[String; 2]>) {
    let named = |corner: &RigCorner| [corner.anchor.clone(), corner.hardware.name.clone()];
    let mut corners: Vec<_> = rig.corners.iter().map(named).collect();
    corners.sort();
    (rig.spares, corners)
}
