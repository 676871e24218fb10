//! Storms pinned by their hash, beside figures that a person can judge. Any lane's tuning moves these;
//! `INSTA_UPDATE=always cargo test -p shades-selftest pinned` renews them.

use std::fmt::Write;

use shades_contracts::game::Scenario;
use shades_lab::Bot;

use crate::{Run, example};

fn summary(scenario: &Scenario, bot: Bot) -> String {
    let run = Run::of(scenario, bot);
    let outcome = &run.outcome;
    let mut text = format!(
        "hash {}\ngarden {:.2}, shade {:.2} then {:.2}\npeak wind {:.1} m/s, peak pond {:.0} kg\n{} events, {} debris hits, {} repairs\n",
        outcome.hash,
        outcome.garden,
        outcome.coverage.start,
        outcome.coverage.end,
        outcome.peak_wind,
        outcome.peak_pond,
        run.events.len(),
        run.debris_hits(),
        run.repairs(),
    );
    for corner in &outcome.corners {
        let (anchor, mean, peak) = (&corner.anchor, corner.mean_load, corner.peak_load);
        let _ = writeln!(
            text,
            "{anchor:12} mean {mean:5.0} N, peak {peak:5.0} N of {:.0}",
            corner.limit
        );
    }
    for failure in &outcome.failures {
        let anchor = &outcome.corners[usize::from(failure.corner)].anchor;
        let _ = writeln!(text, "{anchor} let go at {:.1} s: {:?}", failure.t, failure.cause);
    }
    text
}

#[test]
fn the_twisted_sail_left_alone() {
    insta::assert_snapshot!(summary(&example("twisted-sail"), Bot::Idle));
}

#[test]
fn the_backyard_worked_by_the_bot() {
    insta::assert_snapshot!(summary(&shades_files::built_in::default_scenario(), Bot::Active));
}

#[test]
fn the_pond_left_alone() {
    insta::assert_snapshot!(summary(&example("ponding"), Bot::Idle));
}
