//! A pack's own hardware, cloth and prices.

use serde_json::{Value, json};

use crate::scenes::square;
use crate::{Scratch, assert_says};

/// A pack called `lane` that sells `hardware`, with `scenario` for its one job.
fn pack_selling(hardware: Value, scenario: &Value) -> Scratch {
    let scratch = Scratch::new();
    scratch.ok("new --pack lane");
    let shipped: Value = serde_json::from_str(&scratch.text("lane/pack.json")).expect("JSON");
    let pack = json!({
        "metadata": { "name": "Lane", "version": "1" },
        "fabrics": [{ "name": "shade cloth", "mass": 0.68, "edge_mass": 0.18 }],
        "hardware": hardware,
        "people": [{ "id": "jo", "name": "Jo" }],
        "jobs": [{ "id": "one", "name": "One", "lesson": "", "client": "jo", "scenario": "one.json", "pay": 100, "heat": 30 }],
        "street": { "name": "Lane", "start": "one", "regions": [{ "id": "one", "name": "1", "job": "one", "place": [0.5, 0.5] }] },
        "scenes": { "first": "title", "backdrop": "one" },
        "modes": shipped["modes"], "controls": shipped["controls"], "look": shipped["look"],
    });
    scratch.save("lane/pack.json", &pack.to_string());
    scratch.save("lane/one.json", &scenario.to_string());
    scratch
}

fn rigged_with(name: &str, spares: u32) -> Value {
    let mut scenario = square();
    (0..4).for_each(|corner| scenario["rig"]["corners"][corner]["hardware"] = json!(name));
    scenario["rig"]["spares"] = json!(spares);
    scenario
}

#[test]
fn a_packs_prices_and_cloth_hold_in_its_jobs_its_sweeps_and_its_season() {
    let mut scenario = rigged_with("shackle", 1);
    scenario["budget"] = json!(80);
    let scratch = pack_selling(json!(["carabiner", { "name": "shackle", "cost": 16 }]), &scenario);
    let job = scratch.json("storm one --pack lane");
    assert_eq!(job["cost"], 5.0 * 16.0);
    scratch.save("alone.json", &scenario.to_string());
    let alone = scratch.json("storm alone.json");
    assert_eq!(alone["cost"], 5.0 * 15.0);
    // All but the corners' own fittings weighs double.
    let [heavy, light] = [job, alone].map(|it| it["sail_mass"].as_f64().unwrap());
    assert!((1.7..2.0).contains(&(heavy / light)), "{heavy} and {light}");

    assert_eq!(scratch.json("season --pack lane")["jobs"][0]["won"], true);
    scratch.ok("sweep one --pack lane --seeds 1..1 --rigs 20 --out runs.csv");
    let rows = scratch.text("runs.csv");
    assert!(rows.contains("carabiner") && !rows.contains("rated shackle"), "{rows}");

    // A copy stands alone, with the pack's figures.
    scratch.ok("new copy.json --from lane/one.json");
    assert_eq!(scratch.json("storm copy.json"), scratch.json("storm one --pack lane"));
}

#[test]
fn a_price_that_takes_an_example_over_its_budget_leaves_the_game_playable() {
    let mut scenario = rigged_with("shackle", 1);
    scenario["budget"] = json!(80);
    let scratch = pack_selling(json!([{ "name": "shackle", "cost": 19 }]), &scenario);
    assert_eq!(scratch.json("season --pack lane")["jobs"][0]["cost"], 76.0);
    assert_says(&scratch.run("storm one --pack lane").err, &["costs $95", "budget of $80"]);
    assert_says(
        &scratch.ok("check lane"),
        &["The example rig of the job \"one\" is over its budget"],
    );

    // The budget no longer buys four of the fitting that a spare is.
    let scratch = pack_selling(json!(["carabiner", { "name": "shackle", "cost": 21 }]), &scenario);
    assert_eq!(scratch.json("season --pack lane")["jobs"][0]["won"], true);
}

#[test]
fn a_packs_own_fitting_can_be_named_by_its_job_by_a_file_in_it_and_under_the_option() {
    let scenario = rigged_with("Peg", 2);
    let scratch = pack_selling(json!([{ "name": "peg", "cost": 1, "rating": 900 }]), &scenario);
    scratch.save("lane/stray.json", &scenario.to_string());
    scratch.save("outside.json", &scenario.to_string());
    for line in ["storm one --pack lane", "storm lane/stray.json", "storm outside.json --pack lane"]
    {
        let result = scratch.json(line);
        assert_eq!(
            (&result["cost"], &result["corners"][0]["rating"]),
            (&json!(6.0), &json!(900.0))
        );
    }
    scratch.ok("check outside.json --pack lane");
    assert_says(&scratch.run("storm outside.json").err, &["no hardware called \"Peg\""]);

    let mut priced = scenario;
    priced["tuning"] = json!({ "prices": { "spare": 15 } });
    scratch.save("lane/one.json", &priced.to_string());
    scratch.ok("new copy.json --from lane/one.json");
    assert_eq!(scratch.json("storm copy.json")["cost"], 34.0);
}

#[test]
fn a_spare_is_from_the_pack_and_a_corner_is_judged_by_what_is_fitted() {
    let mut scenario = rigged_with("chain", 1);
    scenario["rig"]["corners"][0]["hardware"] = json!("peg");
    let wind = [(15, 0), (20, 25)].map(|(t, speed)| json!({ "t": t, "speed": speed, "from": "N" }));
    scenario["storm"] = json!({ "length": 20, "wind": wind });
    let fitting = |name, rating| json!({ "name": name, "cost": 1, "rating": rating });
    let scratch = pack_selling(
        json!([fitting("peg", 100), fitting("hook", 5000), fitting("chain", 9000)]),
        &scenario,
    );
    let told = scratch.ok("storm one --pack lane --bot active");
    assert_says(&told, &["The spare that was fitted at a is a hook, rated 5,000 N."]);
    let row = told.lines().find(|line| line.contains("re-rigged")).unwrap();
    let share = row.split_whitespace().find_map(|word| word.strip_suffix('%')).unwrap();
    // The peg went in the first tick, under the sail's own 400 N or so.
    assert!((100..500).contains(&share.parse::<u32>().unwrap()), "{row}");
}
