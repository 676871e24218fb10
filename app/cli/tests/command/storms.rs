use super::*;

#[test]
fn the_json_has_every_promised_field() {
    let report = Scratch::new().json("storm gale.json");
    let fields = "ticks hash won cost garden sun_dir sail_area sail_mass coverage/start coverage/end peak_wind \
        peak_pond corners/3/anchor corners/3/hardware corners/3/rating corners/3/pretension corners/3/mean_load \
        corners/3/peak_load corners/3/mean_force/2 corners/3/broke_at events/0/t events/0/kind";
    for field in fields.split_whitespace() {
        assert!(report.pointer(&format!("/{field}")).is_some(), "no {field} in {report}");
    }
    assert_eq!((&report["ticks"], &report["cost"]), (&240.into(), &90.0.into()));
    let first_break =
        report["events"].as_array().unwrap().iter().find(|event| event["kind"] == "sail:break");
    assert_eq!(first_break.unwrap()["t"], report["corners"][2]["broke_at"]);
}

#[test]
fn the_report_tells_what_broke_and_carries_no_escape_code() {
    let report = Scratch::new().ok("storm gale.json");
    assert_says(
        &report,
        &[
            "BREAK at =se",
            "limit of 0.52 kN",
            "from the W",
            "6,500 N",
            "held",
            "of the garden lives",
        ],
    );
    assert!(!report.contains('\u{1b}'));
}

#[test]
fn the_hash_follows_the_seed_and_the_mesh_but_not_the_vectors_or_the_names() {
    let scratch = Scratch::new();
    scratch.save("renamed.json", &GALE.replace("nw", "first"));
    let hash = |line: &str| scratch.json(&format!("storm {line}"))["hash"].take();
    let usual = hash("gale.json");
    assert_eq!(
        [hash("gale.json --simd baseline"), hash("renamed.json --seed 1")],
        [usual.clone(), usual.clone()]
    );
    assert_ne!(hash("gale.json --seed 2"), usual);
    assert_ne!(hash("gale.json --mesh 5"), usual);
}

#[test]
fn the_trace_has_every_tick_and_agrees_with_the_report() {
    let scratch = Scratch::new();
    let report = scratch.json("storm gale.json --trace loads.csv");
    let trace = scratch.text("loads.csv");
    let loads: Vec<f64> =
        trace.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().parse().unwrap()).collect();
    assert!(trace.starts_with("\u{feff}t,load_nw,"));
    assert_eq!(loads.len(), 240);
    assert_eq!(report["corners"][0]["peak_load"], loads.into_iter().fold(0.0, f64::max));
}

#[test]
fn a_recording_replays_on_its_own_and_a_changed_input_is_placed() {
    let scratch = Scratch::new();
    let report = scratch.json("storm gale.json --record run.json");
    fs::remove_file(scratch.path("gale.json")).unwrap();
    let replayed = scratch.json("replay run.json --simd baseline");
    assert_eq!((&replayed["hash"], &replayed["verified"]), (&report["hash"], &true.into()));

    let mut recording: Value = serde_json::from_str(&scratch.text("run.json")).unwrap();
    let change = serde_json::json!({ "tick": 30, "input": { "walk": [0, 1] } });
    recording["inputs"].as_array_mut().unwrap().push(change);
    scratch.save("run.json", &recording.to_string());
    let ran = scratch.run("replay run.json");
    assert_eq!(ran.status, Some(1));
    assert_says(&ran.err, &["tick 30 ", "player lane"]);
    assert_says(&ran.out, &["BREAK at =se", "Not verified"]);
}

#[test]
fn the_picture_is_1280_by_720() {
    let scratch = Scratch::new();
    let ran = scratch.run("storm gale.json --png yard.png --at 0");
    assert_says(&ran.out, &["Corner loads"]);
    if ran.err.contains("no graphics adapter") && std::env::var_os("CI").is_none() {
        assert_eq!(ran.status, Some(1));
        return eprintln!("skipped: this machine has no graphics adapter");
    }
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    let png = fs::read(scratch.path("yard.png")).unwrap();
    assert_eq!(png[12..24], [*b"IHDR", 1280_u32.to_be_bytes(), 720_u32.to_be_bytes()].concat());
}

#[test]
fn a_night_storm_says_how_its_shade_was_judged() {
    let scratch = Scratch::new();
    scratch.save(
        "night.json",
        r#"{"site": {"time": "2026-12-21T01:00:00+11:00"}, "storm": {"length": 1}}"#,
    );
    assert_says(&scratch.ok("storm night.json"), &["No sail", "LOST", "overhead sun"]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_storm_command() {
    let ran = Scratch::new().run("");
    assert_eq!(ran.status, Some(1));
    assert_says(&ran.err, &["no display", "shades storm"]);
}

#[test]
fn lanes_give_way_to_their_stand_ins_and_the_result_says_so() {
    let scratch = Scratch::new();
    let real = scratch.json("storm gale.json");
    assert_eq!(real["stand_ins"], serde_json::json!([]));

    // The sail's stand-in is a board, which is cut to no curve.
    let board = scratch.json("storm gale.json --stand-in Sail,debris,sail");
    assert_eq!(board["stand_ins"], serde_json::json!(["debris", "sail"]));
    assert!(board["sail_area"].as_f64() > real["sail_area"].as_f64());
    assert_eq!(board["peak_wind"], real["peak_wind"]);

    let others = serde_json::json!(["weather", "player", "world", "debris", "street", "audio"]);
    let alone = scratch.json("storm gale.json --only sail");
    assert_eq!((&alone["stand_ins"], &alone["sail_area"]), (&others, &real["sail_area"]));
    assert_ne!(alone["peak_wind"], real["peak_wind"]);
    assert_eq!(scratch.json("sweep gale.json --seeds 1..1 --only sail")["stand_ins"], others);
    for command in ["storm", "sweep --seeds 1..1"] {
        let told = scratch.ok(&format!("{command} gale.json --stand-in world"));
        assert!(told.contains("STAND-INS took the place of world"), "{told}");
    }
    for options in
        ["--stand-in game", "--only sail --stand-in world", "--only sail --record run.json"]
    {
        assert_eq!(scratch.run(&format!("storm gale.json {options}")).status, Some(2), "{options}");
    }
}
