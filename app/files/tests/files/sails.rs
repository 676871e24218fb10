//! A rig's `sails`.

use shades_contracts::sail::{Fabric, Hardware};
use shades_files::scenario_json;

use super::*;

const PAIR: &str = r#"{
  "site": { "anchors": [
    { "id": "nw", "pos": [-3, 3, -3] }, { "id": "ne", "pos": [3, 3, -3] },
    { "id": "se", "pos": [3, 3, 3] }, { "id": "sw", "pos": [-3, 3, 3] }
  ] },
  "shop": { "hardware": ["shackle", { "name": "rope", "cost": 2, "rating": 900 }] },
  "rig": { "sails": [
    { "corners": [
      { "anchor": "nw", "hardware": "shackle" }, { "anchor": "ne", "hardware": "shackle" },
      { "anchor": "se", "hardware": "shackle" }
    ] },
    { "fabric": " WaterProof", "tension": 1.2, "corners": [
      { "anchor": "NW ", "hardware": "Rope" }, { "anchor": "se", "hardware": "carabiner" },
      { "anchor": "sw", "hardware": { "name": "shackle", "strength": 700 } }
    ] }
  ] }
}"#;

#[test]
fn names_are_looked_up_in_each_sail_and_written_back_as_names() {
    let scenario = read(PAIR).unwrap();
    let [first, second] = &scenario.rig.sails[..] else { panic!("{scenario:?}") };
    assert_eq!((&first.fabric, &second.fabric), (&Fabric::shade_cloth(), &Fabric::waterproof()));
    assert_eq!((&*second.corners[0].anchor, second.corners[0].hardware.rating), ("nw", 900.0));
    assert_eq!(
        second.corners[2].hardware,
        Hardware { strength: Some(700.0), ..Hardware::shackle() }
    );

    let json = scenario_json(&scenario);
    assert!(
        json.contains(r#""fabric": "waterproof""#) && json.contains(r#""hardware": "rope""#),
        "{json}"
    );
    assert_eq!(read(&json), Ok(scenario));
}

#[test]
fn a_mistake_in_a_sail_is_reported_at_its_own_path() {
    for (old, new, said) in [
        ("WaterProof", "waterprof", "rig.sails[1].fabric"),
        ("Rope", "ropes", "rig.sails[1].corners[0].hardware"),
        ("1.2", "1.5", "rig.sails[1].tension"),
        (r#""sails""#, r#""fabric": "waterproof", "sails""#, "rig.fabric"),
    ] {
        let error = read(&PAIR.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn a_corner_names_a_bought_post_as_it_does_an_anchor() {
    let post = r#""posts": [{ "id": "My Post", "x": -4, "z": 1, "height": 2.2 }], "sails""#;
    let text = PAIR.replace(r#""sails""#, post).replace(r#"r": "sw""#, r#"r": "my post""#);
    let scenario = read(&text).unwrap();
    assert_eq!(scenario.rig.sails[1].corners[2].anchor, "My Post");
    assert_eq!(read(&scenario_json(&scenario)), Ok(scenario));
    let error = read(&text.replace("my post", "my psot")).unwrap_err().to_string();
    assert!(error.contains("did you mean \"My Post\""), "{error}");
}
