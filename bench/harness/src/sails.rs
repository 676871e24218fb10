//! Sails of other shapes, cloths and fortunes, to time beside the square.

use glam::vec3;
use shades_contracts::conformance::SailBench;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Attachment, Fabric, Rig, RigCorner, RigSail};
use shades_contracts::world::SiteAnchor;

/// The most that these may cost beside the square.
pub const TARGETS: [(&str, f64); 2] =
    [("A triangle with its sides", 1.0), ("A pentagon of its area", 1.5)];

/// Each in the storm of `scenario`, on hardware that holds unless it says otherwise.
pub fn sails_in(scenario: &Scenario) -> Vec<(&'static str, Scenario)> {
    let square = SailBench::twisted;
    let regular = |radius, corners: usize| {
        SailBench::regular(radius, &[3.5, 2.5, 3.0, 2.5, 3.5, 2.5][..corners])
    };
    let skewed =
        [vec3(-4.5, 4.2, -3.0), vec3(3.0, 2.8, -4.0), vec3(4.8, 4.0, 3.5), vec3(-2.0, 2.6, 3.0)];
    let blown = |mut asked: Attachment| {
        asked.fixings[1].hardware.rating = 100.0;
        asked
    };
    let (mut north, mut south) = (square(), square());
    north.fixings.remove(3);
    south.fixings.remove(1);
    let sails = [
        ("The twisted square", vec![square()]),
        (TARGETS[0].0, vec![regular(3.12, 3)]),
        (TARGETS[1].0, vec![regular(3.5, 5)]),
        ("A hexagon of its area", vec![regular(3.35, 6)]),
        ("Its two halves, sharing two posts", vec![north, south]),
        ("Skewed, and 8 m across", vec![SailBench::posts_at(&skewed)]),
        ("Slack", vec![Attachment { tension: 0.6, ..square() }]),
        ("Blown throughout", vec![blown(square())]),
        ("Waterproof", vec![Attachment { fabric: Fabric::waterproof(), ..square() }]),
        (
            "Waterproof, level and ponding",
            vec![Attachment { fabric: Fabric::waterproof(), ..SailBench::square([3.0; 4]) }],
        ),
    ];
    sails.into_iter().map(|(name, sails)| (name, rigged(scenario, sails))).collect()
}

fn rigged(scenario: &Scenario, sails: Vec<Attachment>) -> Scenario {
    let mut scenario = Scenario { budget: None, rig: Rig::default(), ..scenario.clone() };
    let anchors = &mut scenario.site.anchors;
    anchors.clear();
    let mut rig = Vec::new();
    for Attachment { fixings, fabric, tension, .. } in sails {
        for anchor in fixings.iter().map(|fixing| &fixing.anchor) {
            if anchors.iter().all(|other| other.id != anchor.id) {
                anchors.push(SiteAnchor::post(&anchor.id, anchor.pos));
            }
        }
        let corners =
            fixings.into_iter().map(|it| RigCorner { anchor: it.anchor.id, hardware: it.hardware });
        rig.push(RigSail { fabric, tension, corners: corners.collect() });
    }
    scenario.rig.set_sails(rig);
    scenario
}
