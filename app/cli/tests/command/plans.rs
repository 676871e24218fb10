//! `shades plan`.

use serde_json::{Value, json};

use crate::{Scratch, assert_says};

/// A level square sail on four of `corner`, with only what a survey must give.
fn square(side: f64, corner: Value) -> Value {
    json!({
        "latitude": 40.4, "longitude": -3.7, "bearing": 90, "corners": vec![corner; 4],
        "sides": vec![side; 4], "diagonals": vec![side * 2f64.sqrt(); 2]
    })
}

fn with(mut file: Value, fields: Value) -> Value {
    let fields = fields.as_object().into_iter().flatten();
    fields.for_each(|(key, value)| file[key] = value.clone());
    file
}

fn planned(file: &Value, options: &str) -> Value {
    let scratch = Scratch::new();
    scratch.save("sail.json", &file.to_string());
    scratch.json(&format!("plan sail.json --mesh 5 {options}"))
}

/// All that stands before a plan's first table.
fn verdict(plan: &Value) -> String {
    let findings = plan["findings"].as_array().into_iter().flatten();
    let said = findings.flat_map(|it| [&it["headline"], &it["detail"]]).filter_map(Value::as_str);
    said.collect::<Vec<_>>().join(" ")
}

fn worst(plan: &Value) -> f64 {
    (0..4).filter_map(|it| plan["corners"][it]["design_load"].as_f64()).fold(0.0, f64::max)
}

#[test]
fn a_survey_is_planned_as_json_and_as_a_page_on_which_names_stay_text() {
    let scratch = Scratch::new();
    scratch.ok("new patio.json --survey");
    let hostile = r#"</title><script>alert(1)</script>\u001b[31m"#;
    let survey = scratch.text("patio.json").replace("Back patio", hostile);
    let survey = survey.replace(
        r#""shade cloth""#,
        r#"{ "name": "<img src=x>", "stiffness": 3e4, "rain_through": 0.95 }"#,
    );
    scratch
        .save("patio.json", &survey.replacen(r#"{ "height""#, r#"{ "id": "<b>eave", "height""#, 1));
    assert_says(&scratch.ok("check patio.json"), &["ok, a survey"]);

    let plan = scratch.json("plan patio.json --gust 70knots --mesh 7 --html patio.html");
    assert!((plan["gust"].as_f64().unwrap() - 36.011).abs() < 0.001);
    for corner in plan["corners"].as_array().unwrap() {
        assert!(
            1.5 * corner["hardware"]["rating"].as_f64().unwrap()
                >= corner["design_load"].as_f64().unwrap()
        );
        assert_eq!(corner["verdicts"]["fixing"], "unknown");
    }
    assert_eq!(plan["corners"][0]["anchor"], "<b>eave");
    assert_eq!(
        (&plan["take_down"][2]["from"], plan["take_down"][7]["gust"].is_number()),
        (&90.0.into(), true)
    );

    let page = scratch.text("patio.html");
    assert_says(
        &page,
        &[
            "&lt;script&gt;",
            "&lt;img",
            "&lt;b&gt;eave",
            "not a certified design",
            "Hand check",
            "Setting out",
            "<svg",
        ],
    );
    for markup in ["<script", "<img", "<b>", "\u{1b}", "href=", "url(", "NaN"] {
        assert!(!page.contains(markup), "{markup:?} is in the page");
    }
}

#[test]
fn a_scenario_is_planned_for_a_person() {
    let report = Scratch::new().ok("plan gale.json --gust 110 km/h --mesh 7");
    let phrases = [
        "110 km/h (30.6 m/s)",
        "weakest link is the hardware at C",
        "No edge was given",
        "Shopping list",
        "Assumptions",
    ];
    assert_says(&report, &phrases);
    assert!(!report.contains('\u{1b}'));
}

#[test]
fn what_cannot_be_planned_is_refused_with_its_reason() {
    let scratch = Scratch::new();
    scratch.ok("new patio.json --survey");
    scratch.save("out.json", &scratch.text("patio.json").replace("5.87", "5.37"));
    scratch.save("bare.json", "{}");
    for (name, fields) in [
        ("indoors", json!({ "solids": [{ "x": 2.5, "z": 2.5, "w": 12, "d": 8, "height": 5 }] })),
        ("shed", json!({ "solids": [{ "x": 5.5, "z": 5.5, "w": 2, "d": 2, "height": 2.2 }] })),
        ("pierced", json!({ "trees": [{ "x": 2.5, "z": 2.5 }] })),
        ("feet", json!({ "sides": vec![18; 4], "diagonals": [25.5, 25.5] })),
        ("large", json!({ "ready_made": vec!["16 ft"; 4] })),
        (
            "timber",
            json!({ "corners": vec![json!({ "height": 3, "post": { "timber": "10x10" } }); 4] }),
        ),
        ("city", json!({ "time_zone": "Madrid" })),
        ("clocks", json!({ "time_zone": "UTC", "utc_offset": 1 })),
        ("edges", json!({ "edge": "wire", "fabric": { "edge_stiffness": 150e3 } })),
    ] {
        let survey = with(square(5.0, json!({ "height": 3 })), fields);
        scratch.save(&format!("{name}.json"), &survey.to_string());
    }
    for (line, reason) in [
        ("gale.json --gust 110", "110 has no unit"),
        ("gale.json --gust 200mph", "from 0 to 178 mph"),
        ("gale.json --gust 30m/s --hail nan", "from 0 to 500"),
        ("gale.json --gust 30m/s --html gale.json", "will not be written over"),
        ("out.json --gust 30m/s", "the tapes miss closing by 0.4"),
        ("indoors.json --gust 30m/s", "solids[0]: corner A is inside it"),
        ("shed.json --gust 30m/s", "solids[0]: corner C is inside it"),
        ("pierced.json --gust 30m/s", "trees[0]: it stands through the sail"),
        ("feet.json --gust 30m/s", "are these feet?"),
        ("city.json --gust 30m/s", "did you mean \"Europe/Madrid\"?"),
        ("clocks.json --gust 30m/s", "keep one of the two"),
        ("edges.json --gust 30m/s", "as soft as webbing"),
        ("gale.json --gust N2 --improve", "this is a scenario"),
        ("large.json --gust N2", "it will not fit"),
        ("timber.json --gust N2", "12x12 cm"),
        ("bare.json --gust 30m/s", "0 anchors, not three to six"),
    ] {
        scratch.refuses(&format!("plan {line}"), &[reason]);
    }
}

#[test]
fn a_house_and_an_edge_that_are_left_out_are_assumed_and_named() {
    let mut bare = with(square(5.0, json!({ "height": 3 })), json!({ "tension": 1 }));
    bare["corners"][0]["on"] = "wall".into();
    let house = json!([{ "x": 2.5, "z": -4, "w": 12, "d": 8, "height": 4 }]);
    let [assumed, on_wire, by_a_house] = [
        json!({ "fabric": { "name": "shade cloth", "edge_stiffness": null } }),
        json!({ "fabric": { "edge_stiffness": 700e3 } }),
        json!({ "edge": "wire", "solids": house }),
    ]
    .map(|fields| planned(&with(bare.clone(), fields), "--gust 32m/s"));
    assert_says(&verdict(&assumed), &["wire is assumed", "The building at A was not described"]);
    // The gap itself adds a point to the allowance for four unknown stiffnesses.
    assert!((worst(&assumed) / worst(&on_wire) - 1.05 / 1.04).abs() < 1e-5);
    assert!(worst(&assumed) >= worst(&by_a_house));
    assert!(["wire is", "The building"].iter().all(|it| !verdict(&by_a_house).contains(it)));
}

#[test]
fn a_cloth_of_an_unknown_name_is_waterproof_in_a_survey_and_in_a_scenario() {
    let survey = square(5.0, json!({ "height": 3 }));
    let cloth = json!({ "name": "Waterproof PVC", "stiffness": 6e5, "edge_gather": 0.006 });
    let survey = with(survey, json!({ "fabric": cloth, "edge": "webbing", "tension": 1 }));
    let plan = planned(&survey, "--gust 0m/s");
    assert_says(&verdict(&plan), &["Do not build it", "assumed to be waterproof"]);
    assert!(worst(&plan) > 14.5e3);

    // A figure that is given is believed, even where a storm would have filled in the same one.
    let scratch = Scratch::new();
    let rig = json!({ "fabric": { "name": "waterprof", "mass": 0.34, "edge_stiffness": 150e3 }, "tension": 1 });
    scratch.save("rig.json", &rig.to_string());
    let gale: Value = serde_json::from_str(&scratch.text("gale.json")).unwrap();
    scratch.save("own.json", &with(gale, json!({ "rig": "rig.json" })).to_string());
    let said = verdict(&scratch.json("plan own.json --gust 0m/s --rain 0 --mesh 5"));
    assert_says(&said, &["assumed to be waterproof", "leaves out: stiffness, poisson"]);
    assert!(!said.contains("No edge") && !said.contains("No tension"), "{said}");
}

#[test]
fn each_kind_of_part_that_fails_with_no_wind_says_so() {
    let mut survey = square(5.0, json!({ "height": 3 }));
    survey["corners"][0]["rating"] = 2000.into();
    survey["corners"][1]["post"] = json!({ "diameter": 88.9, "wall": 4, "grade": 250 });
    survey["corners"][2]["holds"] = 4000.into();
    let plan = planned(&with(survey, json!({ "edge": "webbing", "tension": 1 })), "--gust 0m/s");
    let warning =
        "With no wind at all, hail can overload the hardware at A; the fixing at C; the post at B";
    assert_says(&verdict(&plan), &[warning]);
}

#[test]
fn a_post_of_no_grade_is_of_the_weakest_and_a_pass_names_what_it_leaves_out() {
    let footing = json!({ "width": 0.6, "depth": 3 });
    let on_posts = |post: Value| {
        let corner =
            json!({ "height": 2.5, "rating": 2e4, "holds": 4e4, "post": post, "footing": footing });
        let cloth = json!({ "edge": "webbing", "tension": 1, "time_zone": "Europe/Madrid" });
        planned(&with(square(3.0, corner), cloth), "--gust 34m/s")
    };
    let ungraded = on_posts(json!({ "diameter": 114.3, "wall": 4.5 }));
    assert_says(&verdict(&ungraded), &["is not enough", "weakest common grade, 195 MPa"]);
    let graded = on_posts(json!({ "diameter": 114.3, "wall": 4.5, "grade": 250 }));
    assert_says(
        &verdict(&graded),
        &["is enough, but not for snow or a second sail", "shared posts"],
    );
    let offsets = [1., 1., 1., 2., 2., 2., 2., 2., 2., 2., 1., 1.];
    assert_eq!(graded["shade"]["utc_offsets"], json!(offsets));
}

#[test]
fn a_tall_sail_is_planned_under_a_question_and_a_mean_wind_is_raised_to_its_gust() {
    let tall = with(square(4.0, json!({ "height": 9 })), json!({ "edge": "wire", "tension": 1 }));
    let plan = planned(&tall, "--gust 10 m/s mean");
    // The root of 2.93 for the open coast at 9 m, 1.5, and 1.25 kg/m³ over 1.2.
    assert!(
        (plan["gust"].as_f64().unwrap() - 21.4).abs() < 0.05 && plan["shade"]["clock"] == "solar"
    );
    assert!(verdict(&plan).starts_with("Check whether these are feet"));
    assert_says(
        &verdict(&plan),
        &["that is 2.74 m", "a 10-minute mean", "makes 21.3 m/s at the sail"],
    );
}

#[test]
fn one_survey_in_feet_and_in_metres_gives_one_plan() {
    let survey = |[height, side, diagonal, bought, width, wall, hole, deep, rating]: [Value; 9]| {
        let (post, footing) =
            (json!({ "square": width, "wall": wall }), json!({ "width": hole, "depth": deep }));
        let corner = json!({ "height": height, "post": post, "lean": 5, "footing": footing, "rating": rating });
        let tapes = json!({ "sides": vec![side; 4], "diagonals": { "ac": diagonal }, "ready_made": vec![bought; 4] });
        with(
            with(square(1.0, corner), tapes),
            json!({ "edge": "webbing", "tension": 1, "soil": "Sand" }),
        )
    };
    let feet = ["10'", "20'10\"", "29' 6", "18 ft", "4 in", "1/8 in", "16 in", "3 ft", "2,000 lb"];
    let metres =
        json!([3.048, 6350, "8,9916 m", 5.4864, 101.6, 3.175, 0.4064, "914.4 mm", 8896.443]);
    let [feet, metres] = [json!(feet), metres]
        .map(|it| planned(&survey(serde_json::from_value(it).unwrap()), "--gust 8 bft"));
    assert_eq!(feet, metres);
    assert_says(&verdict(&feet), &["No tape checks the others"]);
    // Half of what the 29' 6" diagonal is over the sail's 25' 5½".
    assert!((feet["cloth"]["legs"][0].as_f64().unwrap() - 0.616).abs() < 0.005);
}

/// As its owner described it. The footings moved under hail, in still air.
#[test]
fn a_rig_that_hail_brought_down_names_its_footings() {
    let (post, footing) = (
        json!({ "diameter": 114.3, "wall": 6.02, "grade": 240 }),
        json!({ "width": 0.28, "depth": 1.2 }),
    );
    let mut survey =
        with(square(6.1, json!({ "height": 3, "on": "wall" })), json!({ "soil": "soft clay" }));
    for corner in 2..4 {
        survey["corners"][corner] =
            json!({ "height": 2.6, "post": post, "lean": 5, "footing": footing });
    }
    let plan = planned(&survey, "--gust 0m/s");
    assert_says(
        &verdict(&plan),
        &["weakest link is the footings at C and D, under hail", "headroom is low"],
    );
    assert_eq!(plan["corners"][2]["verdicts"]["footing"], "fail");
    assert_eq!(plan["corners"][2]["post"]["footings"].as_array().unwrap().len(), 3);
}

#[test]
fn a_high_flat_waterproof_sail_is_lowered_to_drain() {
    let cloth = json!({ "fabric": "waterproof", "edge": "webbing", "tension": 1 });
    let scratch = Scratch::new();
    scratch.save("sail.json", &with(square(5.0, json!({ "height": 4 })), cloth).to_string());
    let plan = scratch.json("plan sail.json --gust 0m/s --mesh 9");
    assert_says(
        &verdict(&plan),
        &["Do not build it", "Lower B by 1.75 m to 2.25 m and D by 1.75 m"],
    );
}
