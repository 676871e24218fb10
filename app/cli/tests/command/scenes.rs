//! Scenes that could not be, and what keeps the weather off.

use serde_json::{Value, json};

use crate::{Scratch, assert_says};

/// A calm second under a level 5 m sail at a height of 3 m, on fittings that hold.
pub(crate) fn square() -> Value {
    let posts = [("a", -2.5, -2.5), ("b", 2.5, -2.5), ("c", 2.5, 2.5), ("d", -2.5, 2.5)];
    json!({
        "site": { "anchors": posts.map(|(id, x, z)| json!({ "id": id, "pos": [x, 3, z] })) },
        "storm": { "length": 1 },
        "rig": { "corners": posts.map(|(id, ..)| json!({ "anchor": id, "hardware": "rated shackle" })) },
        "mesh": 9,
    })
}

/// A scratch folder with `scenario` as `yard.json`.
pub(crate) fn scratch_with(scenario: &Value) -> Scratch {
    let scratch = Scratch::new();
    scratch.save("yard.json", &scenario.to_string());
    scratch
}

/// The result of the storm of `scenario`.
pub(crate) fn stormed(scenario: &Value) -> Value {
    scratch_with(scenario).json("storm yard.json")
}

#[test]
fn an_impossible_scene_is_refused_with_its_field_and_its_line() {
    let wall = json!([{ "type": "wall", "x": 1.8, "z": 0, "w": 0.02, "d": 3, "height": 5 }]);
    let house = json!([{ "type": "house", "x": 0, "z": 0, "w": 10, "d": 10, "height": 5 }]);
    let piece = |y: f32| json!([{ "t": 0, "model": "crate", "pos": [0, y, 0] }]);
    for (part, key, value, told) in [
        ("site", "solids", wall, "rig.corners: the wall stands through the sail"),
        ("site", "solids", house, "site.anchors[0].pos: anchor \"a\" is inside the house"),
        ("site", "trees", json!([{}]), "rig.corners: the trunk of site.trees[0] stands through"),
        (
            "site",
            "garden_bed",
            json!({ "x": 15, "z": 0, "w": 10, "d": 2 }),
            "site.garden_bed: it reaches 5.00 m outside",
        ),
        ("site", "shed_door", json!([40, 40]), "site.shed_door: [40, 40] is outside the yard"),
        ("storm", "debris", piece(-20.0), "storm.debris[0].pos: the crate starts under the ground"),
        (
            "storm",
            "debris",
            piece(2.9),
            "storm.debris[0].pos: the crate starts in the sail's cloth",
        ),
    ] {
        let mut scenario = square();
        scenario[part][key] = value;
        let scratch = scratch_with(&scenario);
        for command in ["check", "storm", "sweep"] {
            let ran = scratch.run(&format!("{command} yard.json"));
            assert_eq!(ran.status, Some(2), "{command} {key}");
            assert_says(&ran.err, &[told, "yard.json:1:"]);
        }
    }
}

#[test]
fn a_recording_of_an_impossible_scene_still_opens_and_replays() {
    let scratch = scratch_with(&square());
    scratch.ok("storm yard.json --record run.json");
    let mut recording: Value = serde_json::from_str(&scratch.text("run.json")).unwrap();
    // No lane reads the gate, so the run is the same.
    recording["scenario"]["site"]["gate"] = json!([-45, 0]);
    scratch.save("run.json", &recording.to_string());
    assert_eq!(scratch.json("replay run.json")["verified"], true);
}

#[test]
fn a_prop_that_stands_through_a_jobs_sail_is_refused_in_the_pack() {
    let scratch = Scratch::new();
    scratch.ok("new --pack street");
    let mut pack: Value = serde_json::from_str(&scratch.text("street/pack.json")).unwrap();
    pack["jobs"][2]["props"] = json!([{ "prop": "carport", "x": 2.5, "z": 0.5 }]);
    pack["props"][2]["solids"][0]["clearance"] = json!(2);
    scratch.save("street/pack.json", &pack.to_string());
    let ran = scratch.run("check street");
    assert_eq!(ran.status, Some(2));
    assert_says(&ran.err, &["jobs[2].props: rig.corners: the roof stands through the sail"]);
}

#[test]
fn a_roof_keeps_hail_off_the_part_of_the_sail_and_the_bed_that_it_covers() {
    // The pond on a sail, and the harm to a bed that has none, under a roof from the west to `edge`.
    let under_roof_to = |edge: f32| {
        let mut scenario = square();
        scenario["site"]["solids"] =
            json!([{ "x": edge - 6.0, "z": 0, "w": 12, "d": 12, "height": 4.2, "clearance": 4 }]);
        scenario["storm"]["hail"] = json!([{ "t": 0, "rate": 200 }]);
        scenario["storm"]["rain_clock"] = json!(20);
        let pond = stormed(&scenario)["peak_pond"].as_f64().unwrap();
        scenario["rig"] = json!({});
        [pond, stormed(&scenario)["garden_losses"]["hail"].as_f64().unwrap()]
    };
    let [open, half, whole] = [-6.0, 0.0, 6.0].map(under_roof_to);
    // 200 mm/h for 20 s is 1.11 mm, which does 5% for each mm.
    assert!((open[1] - 0.05 * 200.0 * 20.0 / 3600.0).abs() < 1e-4, "{open:?}");
    assert!(
        (half[1] / open[1] - 0.5).abs() < 1e-3 && (half[0] / open[0] - 0.5).abs() < 0.1,
        "{half:?}"
    );
    assert_eq!(whole, [0.0, 0.0]);
}
