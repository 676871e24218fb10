//! A short, fixed part of the soak, and the cases that a long one has failed on.

use std::fs;

use shades_selftest::soak::{Exercise, draw_scenario, soak};
use shades_wiring::REAL;

#[test]
fn a_fixed_set_keeps_every_invariant_and_tries_everything() {
    let mut exercise = Exercise::default();
    for seed in 1..=60 {
        let of_storm = soak(draw_scenario(seed), REAL).unwrap_or_else(|it| panic!("{it}"));
        exercise.add(&of_storm);
    }
    let of_the_sail = ["breaks", "repairs", "trims", "pond dumps", "debris hits"];
    for what in of_the_sail.into_iter().chain(["changes of the meters", "restores", "replays"]) {
        assert!(exercise.0.contains_key(what), "there were no {what}: {exercise:?}");
    }
}

#[test]
fn each_case_that_once_failed_passes() {
    let cases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/storms/soaked")).unwrap();
    for path in cases.map(|entry| entry.unwrap().path()) {
        let soaked = soak(shades_selftest::soak::read_saved(&path).unwrap(), REAL);
        soaked.unwrap_or_else(|failure| panic!("{}: {failure}", path.display()));
    }
}
