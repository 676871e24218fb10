//! The sail lane, on its own.

mod loads;
mod reference;

use shades_contracts::conformance::{self, SailBench};
use shades_contracts::sail::Attachment;
use shades_contracts::stand_in::StubWind;

fn hang(asked: &Attachment) -> SailBench {
    SailBench::hang(shades_sail::attach, asked).expect("the rig is good")
}

/// It prints the error too, so that `--nocapture` gives the figures of the validation page.
#[track_caller]
fn assert_within(share: f32, found: f32, expected: f32, what: &str) {
    let error = (found / expected - 1.0).abs();
    let seen = format!("{what}: {found} is {:.2}% from {expected}", 100.0 * error);
    println!("{seen}");
    assert!(error <= share, "{seen}");
}

#[test]
fn the_sail_lane_conforms() {
    conformance::sail(shades_sail::attach).assert_conforms();
}

#[test]
fn ten_seconds_of_the_stub_wind() {
    let mut asked = SailBench::twisted();
    asked.fixings[1].hardware.rating = 1200.0;
    let mut bench = hang(&asked);
    let loads = bench.run(&StubWind::storm(1, 90.0), 10.0);
    let events: Vec<_> = bench.sail_events().collect();
    insta::assert_snapshot!(format!(
        "hash {:016x}\narea {:.2} m², mass {:.2} kg\nmean {:.0?} N\npeak {:.0?} N\n{events:.0?}",
        bench.sail.state_hash(),
        bench.sail.area(),
        bench.sail.mass(),
        loads.mean,
        loads.peak,
    ));
}
