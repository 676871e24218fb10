//! Each stated limit from both sides, and files that lead back to themselves.

use serde_json::{Value, json};
use shades_files::{case_problems, read_scenario};

use super::*;

/// A square sail with one of everything that has a stated limit.
fn square(side: f64) -> Value {
    let half = side / 2.0;
    let corners = [("a", -half, -half), ("b", half, -half), ("c", half, half), ("d", -half, half)];
    let hardware = json!({ "name": "link", "cost": 1, "rating": 1000 });
    json!({
        "site": { "anchors": corners.map(|(id, x, z)| json!({ "id": id, "pos": [x, 3, z], "stiffness": 5e4 })) },
        "storm": {
            "length": 90, "debris": [],
            "wind": [{ "t": 0, "speed": 10, "from": 0 }], "gusts": { "power": [1, 2], "gap": [1, 2] }
        },
        "rig": { "corners": corners.map(|(id, ..)| json!({ "anchor": id, "hardware": hardware })) },
        "mesh": 9
    })
}

#[track_caller]
fn assert_limit(inside: &Value, outside: &Value, named: &str) {
    read(&inside.to_string()).expect("the limit itself is allowed");
    let error = read(&outside.to_string()).expect_err(named);
    let [only] = &error.diagnostics[..] else { panic!("{error}") };
    assert!(only.message.contains(named), "{error}");
}

fn with(pointer: &str, value: impl Into<Value>) -> Value {
    let mut scenario = square(5.0);
    *scenario.pointer_mut(pointer).expect("the sample has that field") = value.into();
    scenario
}

#[test]
fn a_number_on_its_limit_is_read_and_one_just_past_is_refused_with_the_limit() {
    for (pointer, inside, outside, named) in [
        ("/storm/wind/0/speed", 0.0, -0.001, "0 to 80 m/s"),
        ("/storm/wind/0/speed", 80.0, 80.001, "0 to 80 m/s"),
        ("/storm/length", 1.0, 0.999, "1 to 3600 s"),
        ("/storm/length", 3600.0, 3600.001, "1 to 3600 s"),
        ("/storm/gusts/gap/0", 0.0, -0.001, "0 to 3600 s"),
        ("/mesh", 5.0, 4.0, "5 to 65 nodes"),
        ("/mesh", 65.0, 66.0, "5 to 65 nodes"),
        ("/rig/corners/0/hardware/cost", 0.0, -0.01, "0 to 1000000 dollars"),
        ("/rig/corners/0/hardware/rating", 1e6, 1e6 + 1.0, "1 to 1000000 N"),
        ("/site/anchors/0/stiffness", 2e6, 2e6 + 1.0, "1000 to 2000000 N/m"),
    ] {
        assert_limit(&with(pointer, inside), &with(pointer, outside), named);
    }
    assert_limit(&square(2.0), &square(1.99), "2 to 15 m");
    assert_limit(&square(15.0), &square(15.01), "2 to 15 m");
}

#[test]
fn a_full_list_is_read_and_one_more_is_refused_with_the_limit() {
    let anchors = |count| {
        let more = (4..count).map(|nth| json!({ "id": format!("p{nth}"), "pos": [9, 3, 9] }));
        let ring = square(5.0)["site"]["anchors"].as_array().cloned().unwrap_or_default();
        with("/site/anchors", ring.into_iter().chain(more).collect::<Value>())
    };
    assert_limit(&anchors(1000), &anchors(1001), "the limit is 1000");
    let debris = |count| with("/storm/debris", vec![json!({ "t": 1, "model": "tub" }); count]);
    assert_limit(&debris(10_000), &debris(10_001), "the limit is 10000");
}

#[test]
fn a_membrane_case_is_checked_too() {
    let check = |json: &str| {
        let case = serde_json::from_str(&format!(r#"{{"stiffness": 2e4, {json}}}"#)).unwrap();
        case_problems(&case).into_iter().map(|problem| problem.path).collect::<Vec<_>>()
    };
    assert_eq!(check(r#""size": [5, 5], "poisson": 0.3, "edge_curve": 0.08"#), [""; 0]);
    assert_eq!(check(r#""size": [0, 0], "poisson": 1"#), ["size", "poisson"]);
    assert_eq!(check(r#""size": [15, 2], "poisson": 0.3, "edge_curve": 0.08"#), ["edge_curve"]);
    let crossed =
        r#""size": [2, 2], "poisson": 0, "pins": [[-1,0,-1], [1,0,1], [1,0,-1], [-1,0,1]]"#;
    assert_eq!(check(crossed), ["pins"]);
}

#[test]
fn a_place_far_along_one_line_is_shown_with_its_own_column() {
    let json = format!("{{{}\"mesh\": 4}}", " ".repeat(5000));
    let error = read(&json).unwrap_err().to_string();
    assert!(error.contains("yard.json:1:5010") && error.contains("\"mesh\": 4"), "{error}");
    assert!(error.lines().all(|line| line.trim() != ":::" && line.len() < 200), "{error}");
}

#[test]
fn a_file_that_names_itself_is_refused() {
    let folder = Folder::new();
    let refusal =
        |name, json: &str| read_scenario(&folder.save(name, json)).unwrap_err().to_string();
    folder.save("c.json", r#"{"storm": "b.json"}"#);
    assert!(refusal("b.json", r#"{"storm": "c.json"}"#).contains("it is a scenario, not a storm"));
    assert!(refusal("d.json", r#"{"rig": "."}"#).contains("it is a folder"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("loop.json", folder.path("loop.json")).unwrap();
        let error = read_scenario(&folder.path("loop.json")).unwrap_err().to_string();
        assert!(error.contains("it cannot be read"), "{error}");
    }

    let pack = folder.path("pack");
    write_pack(&pack).unwrap();
    let json = fs::read_to_string(pack.join("pack.json")).unwrap();
    folder.save("pack/pack.json", json.replace("jobs/gum.json", "pack.json"));
    assert!(Pack::open(&pack).unwrap_err().to_string().contains("it is a pack, not a scenario"));
}

#[test]
fn a_packs_slips_cost_no_more_than_its_size() {
    let shipped = Pack::built_in().definition().clone();
    let mut typos = shipped.clone();
    typos.map.unlocks[0].needs = (0..500).map(|slip| format!("gum {slip}")).collect();
    let problems = typos.problems();
    let with_help = problems.iter().filter(|problem| problem.help.is_some()).count();
    assert_eq!((problems.len(), with_help), (500, 50));

    let mut crowded = shipped;
    let job = crowded.jobs.iter().position(|job| !job.props.is_empty()).unwrap();
    crowded.jobs[job].props = vec![crowded.jobs[job].props[0].clone(); 500];
    for prop in &mut crowded.props {
        prop.solids = vec![prop.solids[0].clone(); 500];
    }
    let problems = crowded.problems();
    let told = format!("jobs[{job}].props: they come to 250000 solids; the limit is 1000");
    assert!(problems.iter().any(|problem| problem.to_string() == told), "{problems:?}");
}
