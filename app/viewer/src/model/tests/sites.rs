//! Edits to a site leave a scenario that makes sense, and that reads back as it was saved.

use std::path::Path;

use glam::{Vec2, vec3};
use shades_contracts::game::Scenario;
use shades_contracts::world::{SiteAnchor, Tree};
use shades_files::{built_in, scenario_from_json, scenario_json};

use super::gale;
use crate::model::edits::{Thing, first_sail, tie};

#[track_caller]
fn check(scenario: &Scenario) {
    assert_eq!(scenario.problems(), []);
    assert_eq!(
        &scenario_from_json(&scenario_json(scenario), Path::new("a.json")).unwrap(),
        scenario
    );
}

#[test]
fn anything_in_the_backyard_can_be_deleted_renamed_or_added_to() {
    let backyard = built_in::default_scenario();
    for thing in Thing::all(&backyard.site) {
        let mut scenario = backyard.clone();
        thing.rename(&mut scenario, " Renamed ").unwrap();
        thing.add_another(&mut scenario.site);
        assert_eq!(scenario.problems(), [], "{thing:?}");
        thing.delete(&mut scenario);
        check(&scenario);
    }
}

#[test]
fn a_name_that_is_taken_or_empty_is_refused() {
    let mut scenario = gale(1.0);
    assert!(Thing::Anchor(0).rename(&mut scenario, "NE").is_err());
    assert!(Thing::Anchor(0).rename(&mut scenario, " ").is_err());
    assert_eq!(scenario, gale(1.0));
}

#[test]
fn a_deleted_anchor_hands_its_corner_on_or_brings_the_sail_down() {
    let mut scenario = gale(1.0);
    scenario.site.anchors.push(SiteAnchor::post("spare post", vec3(-4.0, 3.0, -4.0)));
    Thing::Anchor(0).delete(&mut scenario);
    assert_eq!(scenario.rig.corners[0].anchor, "spare post");
    assert!(first_sail(&scenario).is_some());
    Thing::Anchor(0).delete(&mut scenario);
    assert!(scenario.rig.corners.is_empty() && first_sail(&scenario).is_none());
}

#[test]
fn a_tree_carries_its_anchor() {
    let mut scenario = gale(1.0);
    scenario.site.trees.push(Tree { id: "gum".into(), x: -3.25, z: -3.0, ..Tree::default() });
    tie(&mut scenario.site.anchors[0], Some("gum".into()));
    Thing::Tree(0).move_to(&mut scenario.site, Vec2::new(-4.25, -3.5));
    assert_eq!(scenario.site.anchors[0].pos, vec3(-4.0, 3.0, -3.5));
    check(&scenario);
}
