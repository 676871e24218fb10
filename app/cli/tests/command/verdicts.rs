//! What a storm's report counts, rounds and blames.

use serde_json::{Value, json};

use crate::assert_says;
use crate::scenes::{scratch_with, square, stormed};

fn fitting(rating: u32) -> Value {
    json!({ "name": "cord", "cost": 0, "rating": rating })
}

#[test]
fn a_pond_that_comes_down_as_the_storm_ends_is_counted() {
    let mut scenario = square();
    scenario["site"]["garden_bed"] = json!({ "x": 0, "z": 0, "w": 8, "d": 8 });
    scenario["storm"] = json!({ "rain": [{ "t": 0, "rate": 50 }], "rain_clock": 200 });
    scenario["rig"]["fabric"] = json!("waterproof");
    scenario["rig"]["corners"][0]["hardware"] = fitting(3200);
    // The corner goes at 7 s. These end before any has spilt, in the midst of it, and after.
    for length in [7.1, 7.5, 7.9, 8.0] {
        scenario["storm"]["length"] = json!(length);
        let result = stormed(&scenario);
        // 4% for each 100 kg. Rain goes on falling as it pours, so a little more comes off than stood.
        let dumped = result["garden_losses"]["dumps"].as_f64().unwrap() / 0.04 * 100.0;
        let stood = result["failures"][0]["pond"].as_f64().unwrap();
        assert!((0.95..1.15).contains(&(dumped / stood)), "at {length} s, {dumped} kg of {stood}");
    }
}

#[test]
fn a_near_miss_never_reads_as_enough() {
    let mut scenario = square();
    // With no sail, the sun alone decides what lives.
    scenario["rig"] = json!({});
    scenario["tuning"] = json!({ "garden": { "sun_damage": 0.5035 } });
    let told = scratch_with(&scenario).ok("storm yard.json");
    assert_says(&told, &["LOST: 49% of the garden lives, and 50% must"]);
    scenario["tuning"]["garden"]["win_at"] = json!(0.495);
    assert_says(&scratch_with(&scenario).ok("storm yard.json"), &["WON: 49.6%", "and 49.5% must"]);
}

#[test]
fn a_win_under_a_blown_sail_says_that_it_is_down() {
    let mut scenario = square();
    scenario["site"]["garden_bed"] = json!({ "x": 1, "z": 1, "w": 1, "d": 1 });
    assert!(!scratch_with(&scenario).ok("storm yard.json").contains("down"));
    scenario["rig"]["corners"][0]["hardware"] = fitting(100);
    let told = "must. The sail is down: its corner at a is blown.";
    assert_says(&scratch_with(&scenario).ok("storm yard.json"), &["WON: ", told]);
}

#[test]
fn sway_is_blamed_on_the_tree_whichever_corner_it_breaks() {
    for weak in [0, 1, 2] {
        let mut scenario = square();
        scenario["site"]["anchors"][2]["tree"] = json!("gum");
        scenario["site"]["trees"] = json!([{ "id": "gum", "x": 2.7, "z": 2.7, "lean": 1.5 }]);
        let wind =
            [(0, 0), (8, 20)].map(|(t, speed)| json!({ "t": t, "speed": speed, "from": "NW" }));
        scenario["storm"] = json!({ "length": 6, "wind": wind });
        scenario["rig"]["corners"][weak]["hardware"] = fitting(1200);
        let told = scratch_with(&scenario).ok("storm yard.json");
        assert_says(&told, &["The tree at c swayed away"]);
    }
}

#[test]
fn debris_is_blamed_for_what_it_does_and_no_more() {
    let mut scenario = square();
    scenario["rig"]["corners"][0]["hardware"] = fitting(900);
    let pieces: Vec<_> = (0..20)
        .map(|nth| json!({ "t": 0.2 * f64::from(nth), "model": "thing", "pos": [0, 3.3, 0] }))
        .collect();
    let first_cause = |mut scenario: Value, mass: f32| {
        scenario["storm"]["debris_models"] =
            json!([{ "name": "thing", "mass": mass, "r": 0.1, "drag": 0 }]);
        scenario["storm"]["debris"] = json!(pieces);
        stormed(&scenario)["failures"][0]["cause"].take()
    };
    scenario["storm"]["length"] = json!(4);
    assert_eq!(first_cause(scenario.clone(), 20.0), "debris");
    // Leaves go on landing while the hail piles up.
    scenario["storm"]["hail"] = json!([{ "t": 0, "rate": 100 }]);
    scenario["storm"]["rain_clock"] = json!(100);
    assert_eq!(first_cause(scenario, 0.05), "pond");
}

#[test]
fn a_slight_deflection_is_told_to_three_figures() {
    let case = json!({ "size": [4, 4], "stiffness": 6e5, "poisson": 0.3, "pressure": 0.001 });
    // 0.722 a (pa/Et)^⅓
    assert_says(&scratch_with(&case).ok("solve yard.json --mesh 33"), &["y = 0.00216 m"]);
}
