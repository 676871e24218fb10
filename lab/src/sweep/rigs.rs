//! Drawing rigs that a site and a budget allow.

use std::collections::BTreeSet;

use shades_contracts::core::Rng;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{CORNER_COUNT, Rig, RigCorner, RigSail, in_ring_order};
use shades_contracts::world::SiteAnchor;

/// Draws for each rig that is wanted, before the site is taken to have no more.
const DRAWS_PER_RIG: usize = 200;
/// Further draws, so that one rig can be found on a site where few rings are legal.
const SPARE_DRAWS: usize = 20_000;
/// The most spares that a drawn rig takes.
const MOST_SPARES: u32 = 2;
/// The corners of the sail that is drawn for a scenario that has none.
const USUAL_CORNERS: usize = 4;

/// The scenario's own rig, then others, up to `count` different ones in all. Each has as many sails, with
/// the same fabric, tension and number of corners. They do not depend on the storm, so every seed and shard
/// meets the same rigs.
pub(super) fn legal_rigs(scenario: &Scenario, count: usize) -> Vec<Rig> {
    let mut rigs = vec![scenario.rig.clone()];
    let mut sails = scenario.rig.all_sails();
    if sails.is_empty() {
        let Rig { fabric, tension, .. } = scenario.rig.clone();
        sails.push(RigSail { fabric, tension, corners: Vec::new() });
    }
    let anchors = &scenario.site_with_posts().anchors;
    if count == 1 || anchors.len() < *CORNER_COUNT.start() {
        return rigs;
    }

    let mut rng = Rng::stream(0, "lab/rigs");
    let mut trial = Scenario { storm: Default::default(), ..scenario.clone() };
    let mut seen = BTreeSet::from([identity(&scenario.rig)]);
    let mut drawn = Vec::new();
    for _ in 0..SPARE_DRAWS + DRAWS_PER_RIG * count {
        drawn.extend(draw_like(&sails[drawn.len()], anchors, scenario, &mut rng));
        if drawn.len() < sails.len() {
            continue;
        }
        trial.rig.set_sails(std::mem::take(&mut drawn));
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

/// A sail like `own` on anchors that are drawn at random, if they make one.
fn draw_like(
    own: &RigSail,
    anchors: &[SiteAnchor],
    scenario: &Scenario,
    rng: &mut Rng,
) -> Option<RigSail> {
    let tiers = &scenario.shop.hardware;
    let count =
        if own.corners.is_empty() { USUAL_CORNERS.min(anchors.len()) } else { own.corners.len() };
    let chosen: Vec<_> =
        (0..count).map(|_| &anchors[rng.below(anchors.len() as u32) as usize]).collect();
    let corner_on = |anchor: &SiteAnchor| RigCorner {
        anchor: anchor.id.clone(),
        hardware: tiers[rng.below(tiers.len() as u32) as usize].clone(),
    };
    let corners = in_ring_order(&chosen).ok()?.into_iter().map(corner_on).collect();
    Some(RigSail { corners, fabric: own.fabric.clone(), tension: own.tension })
}

/// What tells one rig from another, however its sails and corners are listed.
fn identity(rig: &Rig) -> (u32, BTreeSet<impl Ord + use<>>) {
    let named = |corner: RigCorner| [corner.anchor, corner.hardware.name];
    let sail = |RigSail { fabric, tension, corners }| {
        (fabric.name, tension.to_bits(), corners.into_iter().map(named).collect::<BTreeSet<_>>())
    };
    (rig.spares, rig.all_sails().into_iter().map(sail).collect())
}
