//! What the player is told before it is too late.

use shades_contracts::weather::RateKey;

use super::*;

#[test]
fn the_hud_reads_as_the_verdict_will_while_a_blown_sail_still_streams_over_the_bed() {
    for (fitting, is_won) in [("ne: carabiner", false), ("ne: rated shackle", true)] {
        let window = &mut rigged(opening(pack()));
        click(window, fitting);
        click(window, "Bring on the storm");
        assert!(shows(window, "Alive tomorrow") && !shows(window, "LOSING"));
        while view(window).t() < 5.8 {
            window.step();
        }
        assert!(view(window).garden.health > 0.95, "the storm itself has killed nothing");
        assert_eq!(shows(window, "LOSING: get the sail back up"), !is_won);
        let reads = |percent: &u8| window.query_by_label(&format!("{percent}%")).is_some();
        let read = (0..=100).find(reads).unwrap();
        sit_out_the_storm(window);
        let outcome = session(window).attempt().unwrap().game.outcome();
        assert_eq!(outcome.won, is_won);
        assert!((f32::from(read) - 100.0 * outcome.garden).abs() < 3.0, "{read}: {outcome:?}");
    }
}

#[test]
fn a_garden_that_rain_has_drowned_is_past_saving_and_the_cloth_is_blamed() {
    let mut pack = pack();
    for yard in pack.scenarios.values_mut() {
        (yard.storm.rain, yard.storm.placed_gusts) =
            (vec![RateKey { t: 0.0, rate: 300.0 }], vec![]);
        (yard.tuning.garden.rain_damage, yard.tuning.garden.drip_share) = (1.0, 1.0);
        yard.storm.rain_clock = 30.0;
    }
    let window = &mut in_storm(opening(pack));
    assert!(!shows(window, "Past saving"));
    while view(window).t() < 5.8 {
        window.step();
    }
    assert!(shows(window, "Past saving") && !shows(window, "TIP"));
    sit_out_the_storm(window);
    assert!(shows(window, "the rain came straight through this cloth"));
}

#[test]
fn prep_remembers_a_fixing_that_was_inspected_and_then_one_that_tore_out_even_on_another_day() {
    let folder = tempfile::tempdir().unwrap();
    let kept = || {
        let mut pack = pack();
        pack.scenarios.values_mut().for_each(|it| it.site.anchors[1].rating_hint = Some(1100.0));
        pack.scenarios.values_mut().for_each(|it| it.storm.placed_gusts[0].power = 22.0);
        Opening { career: Some(folder.path().join("career.json")), ..opening(pack) }
    };
    let window = &mut in_prep(kept());
    ["nw", "sw", "se", "ne"].iter().for_each(|post| click(window, &format!("Anchor: {post}")));
    let on_the_stamp = |window: &Window| window.query_all_by_label_contains("of 326 kg").count();
    assert_eq!(on_the_stamp(window), 4);
    tap(window, Key::I);
    assert!(shows(window, "Good for 100 to 200 kg"));
    tap(window, Key::Escape);
    assert!(on_the_stamp(window) == 3 && shows(window, "of 100 kg") && shows(window, "by eye"));

    click(window, "Bring on the storm");
    sit_out_the_storm(window);
    tap(window, Key::R);
    assert!(shows(window, "of 112 kg") && shows(window, "tore out") && shows(window, "OVER"));
    assert!(shows(window, "Corner B's anchor would tear out"));
    click(window, "ne: carabiner");
    assert!(shows(window, "of 61 kg") && !shows(window, "tore out"), "the weaker of the two");

    let next_day = &mut open(kept());
    click(next_day, "Continue career");
    click(next_day, &pack().jobs[0].name);
    hear_out(next_day);
    click(next_day, "Rig the sail");
    assert!(shows(next_day, "of 112 kg"));
}
