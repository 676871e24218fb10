//! Prep's estimates against the storms that follow them, on random legal rigs in the shipped jobs.

use rayon::prelude::*;
use shades_campaign::definition::Definition;
use shades_contracts::conformance::SailBench;
use shades_contracts::core::Rng;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Rig, RigCorner, TENSION_RANGE, in_ring_order};
use shades_contracts::weather::WindKey;
use shades_files::built_in;
use shades_lab::{Bot, estimate};
use shades_wiring::REAL;

use crate::{Run, start};

/// An estimate is near if it is within this share of the real peak.
const NEAR: f32 = 0.25;

fn any<'a, T>(choices: &'a [T], rng: &mut Rng) -> &'a T {
    &choices[rng.below(choices.len() as u32) as usize]
}

/// The jobs take turns by `seed`, which also draws the storm, four anchors, the tension and the cloth.
/// Nothing can break.
fn random_job(pack: &Definition, seed: u32) -> Scenario {
    let job = &pack.jobs[seed as usize % pack.jobs.len()];
    let mut scenario = Scenario { budget: None, ..pack.example_of(job).expect("it is shipped") };
    scenario.storm.seed = seed;
    scenario.site.anchors.iter_mut().for_each(|anchor| anchor.rating_hint = None);
    scenario.tuning.pins.life = 0.0;
    let mut hardware = scenario.shop.spare().clone();
    hardware.strength = Some(1e6);
    let offered: Vec<_> = pack.fabrics_for(job).collect();
    let rng = &mut Rng::stream(seed, "selftest/estimates");
    let fabric = *any(&offered, rng);
    loop {
        let anchors = [(); 4].map(|()| any(&scenario.site.anchors, rng));
        let Ok(ring) = in_ring_order(&anchors) else { continue };
        let corners =
            ring.iter().map(|at| RigCorner { anchor: at.id.clone(), hardware: hardware.clone() });
        scenario.rig = Rig {
            corners: corners.collect(),
            fabric: fabric.clone(),
            tension: rng.range(*TENSION_RANGE.start(), *TENSION_RANGE.end()),
            ..Rig::default()
        };
        if scenario.problems().is_empty() && scenario.rig_clashes().is_empty() {
            return scenario;
        }
    }
}

/// Estimates as shares of the real peaks.
struct Readings {
    /// A rig's greatest estimate over its greatest peak.
    worst_corner: Vec<f32>,
    every_corner: Vec<f32>,
}

impl Readings {
    fn of(seeds: impl IntoParallelIterator<Item = u32>) -> Self {
        let pack = built_in::pack();
        let read = |seed| {
            let scenario = random_job(&pack, seed);
            let guess = estimate(&scenario, REAL).expect("the rig is legal");
            let guesses = guess.loads.iter().zip(&guess.pond_loads).map(|(a, b)| a.max(*b));
            let corners = Run::of(&scenario, Bot::Idle).outcome.corners;
            let peaks = corners.iter().map(|corner| corner.peak_load);
            let worst = guesses.clone().fold(0.0, f32::max) / peaks.clone().fold(0.0, f32::max);
            (worst, guesses.zip(peaks).map(|(guess, peak)| guess / peak).collect::<Vec<_>>())
        };
        let (worst_corner, corners): (_, Vec<_>) = seeds.into_par_iter().map(read).unzip();
        Self { worst_corner, every_corner: corners.concat() }
    }
}

/// The percentages of `readings` that are low, near and high.
fn low_near_high(readings: &[f32]) -> [f32; 3] {
    [0.0..1.0 - NEAR, 1.0 - NEAR..1.0 + NEAR, 1.0 + NEAR..f32::INFINITY].map(|band| {
        100.0 * readings.iter().filter(|it| band.contains(it)).count() as f32
            / readings.len() as f32
    })
}

#[test]
fn most_estimates_are_within_a_quarter_of_the_real_peak_and_few_are_lower() {
    // The target is 80%, which `in_full` asserts. A share of 40 rigs has a standard error of 6 points.
    let Readings { worst_corner, every_corner } = Readings::of(5001..5041);
    for readings in [worst_corner, every_corner] {
        let [low, near, _] = low_near_high(&readings);
        assert!(near >= 70.0 && low <= 10.0, "{near}% are near and {low}% low: {readings:.2?}");
    }
}

#[test]
#[ignore = "it plays 500 storms, for the figures in docs/balance.md"]
fn in_full() {
    let Readings { worst_corner, every_corner } = Readings::of(6001..6501);
    let shares = [("worst", worst_corner), ("every", every_corner)].map(|(which, readings)| {
        let ([low, near, high], count) = (low_near_high(&readings), readings.len());
        println!("{which} corner: of {count}, {near:.0}% near, {low:.0}% low, {high:.0}% high");
        near
    });
    assert!(shares.iter().all(|&near| near >= 80.0));
}

#[test]
fn a_wind_that_swings_round_is_tried_from_where_it_blows_hardest() {
    let mut scenario = Scenario { mesh: 7, ..SailBench::scenario(40.0) };
    // That is neither where it starts, nor the furthest from there.
    let keys = [(0.0, 4.0, 0.0), (10.0, 14.0, 90.0), (20.0, 6.0, 180.0), (30.0, 4.0, 270.0)];
    scenario.storm.wind = keys.map(|(t, speed, from)| WindKey { t, speed, from }).into();
    scenario.storm.stub = false;
    let gust = shades_lab::test_gust(&scenario, &start(&scenario).view().wind.forecast()).storm;
    assert_eq!((gust.wind[0].from, gust.wind[0].speed, gust.length), (90.0, 14.0, 5.0));
}
