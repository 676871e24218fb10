//! Rigs that are not one four-cornered sail.

use super::building::{open_yard, pick};
use super::*;

#[test]
fn a_yard_with_three_anchors_and_no_rig_of_its_own_takes_a_triangle() {
    let mut pack = pack();
    pack.scenarios.values_mut().for_each(|scenario| scenario.site.anchors.truncate(3));
    let window = &mut in_prep(opening(pack));
    POSTS[..3].iter().for_each(|post| click(window, &format!("Anchor: {post}")));
    click(window, "Bring on the storm");
    assert_eq!(view(window).phase, Phase::Storm);
}

#[test]
fn two_sails_are_fitted_one_by_one_and_blamed_by_name() {
    let mut pack = open_yard();
    // Less than any sail pulls at rest, so that no tuning saves it.
    pack.hardware[0].rating = 20.0;
    let window = &mut rigged(opening(pack));
    click(window, "Add a sail");
    pick(window, &["ne", "east", "se"]);
    click(window, "ne (sail 2): carabiner");
    click(window, "Tighter");
    click(window, "Bring on the storm");
    let rig = view(window).scenario.rig.clone();
    assert_eq!(rig.tensions().collect::<Vec<_>>(), [1.0, 1.05]);
    let cheap = rig.all_corners().map(|corner| corner.hardware.name == "carabiner");
    assert_eq!(cheap.collect::<Vec<_>>(), [false, false, false, false, true, false, false]);
    assert!(shows(window, "Corner G:"));

    sit_out_the_storm(window);
    assert!(shows(window, "Corner E (ne)") && shows(window, "The carabiner let go"));
    assert!(shows(window, "Sail 2 is down: its corner at ne is blown."));
    click(window, "Watch the replay");
    window.run_steps(80);
    assert!(shows(window, "Corner E: BLOWN"));
    tap(window, Key::Escape);
    tap(window, Key::R);
    assert_eq!(view(window).scenario.rig, rig);
}
