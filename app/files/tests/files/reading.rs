use glam::Vec3Swizzles;
use shades_contracts::sail::{Fabric, Hardware};
use shades_files::{FileKind, built_in, load_scenario, read_any, read_scenario};

use super::*;

#[test]
fn all_the_built_in_data_reads() {
    assert!(built_in::STORMS.names().iter().all(|name| built_in::storm(name).is_some()));
    assert!(built_in::SCENARIOS.names().iter().all(|name| built_in::scenario(name).is_some()));
    assert!(built_in::storm(" Stub").unwrap().stub);

    let backyard = built_in::default_scenario();
    assert_eq!((backyard.budget, backyard.cost(), backyard.rig.spares), (Some(80.0), 65.0, 1));
    for kind in ["house", "tree", "post"] {
        assert!(backyard.site.anchors.iter().any(|anchor| anchor.kind == kind), "{kind}");
    }
}

#[test]
fn any_way_of_saving_reads_the_same() {
    let text = starter_with(&[("My yard", "Zoë's yard")]);
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
    };
    let savings: [Vec<u8>; 5] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let folder = Folder::new();
    for bytes in savings {
        assert_eq!(read_scenario(&folder.save("yard.json", bytes)), read(&text));
    }
}

#[test]
fn any_way_of_typing_reads_the_same() {
    let edits = [
        (r#""site""#, r#""$schema": "shades.json", " SITE ""#),
        (r#""garden_bed""#, r#""Garden bed""#),
        ("15T13:30:00", "15 13:30:00"),
        ("T13:30:00+11:00", " 13:30+11:00"),
        (r#""type": "post""#, r#""type": " Post ", "work": "GROUND""#),
        (r#""seed": 1"#, r#""seed": 1.0"#),
        (r#""length": 60"#, r#""length": 6e1, "hail": [], "placed_gusts": null"#),
        (r#""NW""#, "315"),
        (r#""SW""#, r#""South-westerly""#),
        (r#""tub""#, r#"" Tub", "pos": []"#),
        ("shade cloth", "Shade  Cloth "),
        (r#""anchor": "north-west""#, r#""anchor": " North-West""#),
        (
            r#""hardware": "shackle""#,
            r#""hardware": {"name": "shackle", "cost": 15, "rating": 3200}"#,
        ),
    ];
    let clean = read(STARTER).unwrap();
    for edit in edits {
        assert_eq!(read(&starter_with(&[edit])).as_ref(), Ok(&clean), "{edit:?}");
    }
    assert_eq!(read(r#"{"storm": {"gusts": []}, "rig": []}"#), Ok(Scenario::default()));
}

#[test]
fn an_object_with_a_built_in_name_starts_from_its_figures() {
    let rig = read(&starter_with(&[
        (r#""shade cloth""#, r#"{"name": "Waterproof", "mass": 0.9}"#),
        (r#""shackle""#, r#"{"name": "shackle", "strength": 900}"#),
    ]));
    let rig = rig.unwrap().rig;
    assert_eq!(rig.fabric, Fabric { mass: 0.9, ..Fabric::waterproof() });
    assert_eq!(rig.corners[0].hardware, Hardware { strength: Some(900.0), ..Hardware::shackle() });
}

#[test]
fn a_part_is_an_object_a_built_in_name_or_a_path_from_the_scenario() {
    let folder = Folder::new();
    let storm = folder.save("jobs/parts/calm.json", r#"{"length": 5}"#);
    let json = r#"{"site": "Backyard", "storm": "parts\\calm.json", "rig": {"tension": 0.7}}"#;
    let file = folder.save("jobs/yard.json", json);
    let loaded = load_scenario(&file).unwrap();
    assert_eq!(loaded.scenario.site, built_in::default_scenario().site);
    assert_eq!((loaded.scenario.storm.length, loaded.scenario.rig.tension), (5.0, 0.7));
    assert_eq!(loaded.sources, [file, storm]);
}

#[test]
fn a_tree_anchor_is_tied_to_its_tree_or_is_given_one() {
    let json = r#"{"site": {
        "trees": [{"x": -9, "z": 0}, {"x": 5, "z": 0}],
        "anchors": [
            {"id": "on", "type": "tree", "pos": [4.7, 3, 0]},
            {"id": "lone", "type": "Tree", "pos": [0, 3, -6]},
            {"id": "post", "pos": [4.5, 3, 0.5]}
        ]}}"#;
    let site = read(json).unwrap().site;
    let tree_of = |anchor: usize| {
        site.trees.iter().position(|tree| Some(&tree.id) == site.anchors[anchor].tree.as_ref())
    };
    assert_eq!([0, 1, 2].map(tree_of), [Some(1), Some(2), None]);
    let behind = glam::Vec2::new(site.trees[2].x, site.trees[2].z) - site.anchors[1].pos.xz();
    assert!(behind.abs_diff_eq(glam::Vec2::new(0.0, -0.3), 0.01), "{behind}");
}

#[test]
fn each_kind_of_file_is_told_by_its_keys() {
    let files = [
        (STARTER, FileKind::Scenario),
        (r#"{"name": "a", "Anchors": []}"#, FileKind::Site),
        (r#"{"name": "a", "wind": []}"#, FileKind::Storm),
        (r#"{"corners": []}"#, FileKind::Rig),
        (r#"{"size": [2, 2], "stiffness": 2e4, "poisson": 0.3}"#, FileKind::Case),
        (include_str!("career-v1.json"), FileKind::Career),
        (r#"{"format": "shades game settings", "version": 1, "settings": {}}"#, FileKind::Settings),
    ];
    let folder = Folder::new();
    for (json, kind) in files {
        assert_eq!(read_any(&folder.save("file.json", json)).map(|file| file.kind()), Ok(kind));
    }
}
