//! What can be rigged in a yard: its rings of anchors, and the outfits that its budget buys.

use std::sync::Arc;

use glam::Vec3Swizzles;
use shades_contracts::game::{Lanes, Scenario};
use shades_contracts::sail::{Fabric, Hardware, Rig, RigCorner, VectorWidth, in_ring_order};
use shades_contracts::world::SiteAnchor;

/// Only this many anchors, the nearest to the bed, are tried. That is up to 495 rings.
const MOST_ANCHORS: usize = 12;
/// Only this many kinds of hardware, the first listed, are tried. That is up to 1,296 ways.
const MOST_HARDWARE: usize = 6;
/// The most spares that are tried: what $80 buys beside the cheapest hardware.
const MOST_SPARES: u32 = 4;
/// Shade is sketched on this mesh.
const SKETCH_MESH: u32 = 7;
/// More of the bed in shade than this is no reason to choose a ring.
const ENOUGH_SHADE: f32 = 0.9;

/// The corners of the sails that are tried: four, or three where the yard or the budget allows no four.
pub(crate) fn corners_tried(scenario: &Scenario) -> u32 {
    let buys_four = scenario.budget.is_none_or(|budget| 4.0 * cheapest(scenario).cost <= budget);
    if buys_four && !legal_rings(scenario, 4).is_empty() { 4 } else { 3 }
}

fn cheapest(scenario: &Scenario) -> &Hardware {
    let by_cost = scenario.shop.hardware.iter().min_by(|a, b| a.cost.total_cmp(&b.cost));
    by_cost.unwrap_or(scenario.shop.spare())
}

/// Every sail with this many `corners` that the anchors near the bed make, each in ring order.
pub(crate) fn legal_rings(scenario: &Scenario, corners: u32) -> Vec<Vec<&SiteAnchor>> {
    let from_bed =
        |anchor: &SiteAnchor| anchor.pos.xz().distance(scenario.site.garden_bed.centre());
    let mut anchors: Vec<_> = scenario.site.anchors.iter().collect();
    anchors.sort_by(|a, b| from_bed(a).total_cmp(&from_bed(b)));
    anchors.truncate(MOST_ANCHORS);
    let choices = (0..1u32 << anchors.len()).filter(|chosen| chosen.count_ones() == corners);
    let ring_of = |chosen: u32| {
        let members = (0..anchors.len()).filter(|place| chosen >> place & 1 == 1);
        in_ring_order(&members.map(|place| anchors[place]).collect::<Vec<_>>()).ok()
    };
    choices.filter_map(ring_of).collect()
}

/// A rig on each legal ring, the shadiest first. Its cloth and hardware are only placeholders, which
/// any budget that buys a rig can afford.
pub(crate) fn shadiest_rings(scenario: &Scenario, lanes: Lanes) -> Vec<Rig> {
    let cheapest = cheapest(scenario);
    let corner =
        |anchor: &SiteAnchor| RigCorner { anchor: anchor.id.clone(), hardware: cheapest.clone() };
    let hang = |ring: Vec<&SiteAnchor>| {
        // The cloth with the straightest edges is the first to meet a post.
        let curves = scenario.rig.fabrics().map(|fabric| fabric.edge_curve);
        let edge_curve = curves.fold(Fabric::default().edge_curve, f32::min);
        let fabric = Fabric { edge_curve, ..Fabric::default() };
        let rig = Rig { corners: ring.into_iter().map(corner).collect(), fabric, ..Rig::default() };
        let sketch =
            Scenario { rig: rig.clone(), mesh: SKETCH_MESH, budget: None, ..scenario.clone() };
        // A ring that the ground or anything else stands through is simply not a choice.
        let sketch = Some(sketch).filter(|it| it.rig_clashes().is_empty())?;
        let outcome = shades_game::game(Arc::new(sketch), lanes, VectorWidth::Auto).ok()?.outcome();
        // Of two that shade alike, the smaller catches less wind.
        Some((outcome.coverage.start.min(ENOUGH_SHADE) - outcome.sail_area / 400.0, rig))
    };
    let rings = legal_rings(scenario, corners_tried(scenario));
    let mut by_shade: Vec<_> = rings.into_iter().filter_map(hang).collect();
    by_shade.sort_by(|a, b| b.0.total_cmp(&a.0));
    by_shade.into_iter().map(|(_, rig)| rig).collect()
}

/// What the budget is spent on.
pub(crate) struct Outfit<'a> {
    /// For each corner, in ring order.
    pub(crate) hardware: Vec<&'a Hardware>,
    pub(crate) spares: u32,
}

impl Outfit<'_> {
    /// `rig`'s sail, with this hardware and these spares.
    pub(crate) fn on(&self, rig: &Rig) -> Rig {
        let mut rig = Rig { spares: self.spares, ..rig.clone() };
        for (corner, &hardware) in rig.corners.iter_mut().zip(&self.hardware) {
            corner.hardware = hardware.clone();
        }
        rig
    }

    fn cost(&self, scenario: &Scenario) -> f32 {
        let fittings: f32 = self.hardware.iter().map(|hardware| hardware.cost).sum();
        fittings + self.spares as f32 * scenario.tuning.prices.spare
    }
}

/// Every outfit that the scenario's budget buys.
pub(crate) fn outfits<'a>(scenario: &Scenario, hardware: &'a [Hardware]) -> Vec<Outfit<'a>> {
    let (kinds, corners) = (hardware.len().min(MOST_HARDWARE), corners_tried(scenario));
    let outfit = move |spares, way: usize| Outfit {
        hardware: (0..corners).map(|place| &hardware[way / kinds.pow(place) % kinds]).collect(),
        spares,
    };
    (0..=MOST_SPARES)
        .flat_map(|spares| (0..kinds.pow(corners)).map(move |way| outfit(spares, way)))
        .filter(|outfit| scenario.budget.is_none_or(|budget| outfit.cost(scenario) <= budget))
        .collect()
}
