//! Jobs whose own rig is not one four-cornered sail.

use shades_contracts::sail::{Hardware, RigCorner, RigSail};

use super::*;

/// Each sail is on these posts, of the usual four and two more to the east and the west.
fn job_with(sails: &[&[&str]]) -> Opening {
    let corner = |id: &&str| RigCorner { anchor: (*id).into(), hardware: Hardware::shackle() };
    let sail =
        |on: &&[&str]| RigSail { corners: on.iter().map(corner).collect(), ..RigSail::default() };
    let mut pack = pack();
    for scenario in pack.scenarios.values_mut() {
        let more =
            [("east", 6.5), ("west", -6.5)].map(|(id, x)| SiteAnchor::post(id, vec3(x, 2.6, 0.0)));
        scenario.site.anchors.extend(more);
        scenario.rig.set_sails(sails.iter().map(sail).collect());
        scenario.budget = Some(200.0);
    }
    // Less than any sail pulls at rest, so that no tuning saves it.
    pack.hardware[0].rating = 20.0;
    opening(pack)
}

#[test]
fn the_player_picks_as_many_anchors_as_the_jobs_own_sail_has() {
    let shapes: [(&[&str], _, _); 2] = [
        (&["nw", "ne", "se"], "needs three corners", "Corner C:"),
        (&["west", "nw", "ne", "east", "se", "sw"], "needs six corners", "Corner F:"),
    ];
    for (posts, refusal, last_dial) in shapes {
        let window = &mut in_prep(job_with(&[posts]));
        for post in posts {
            click(window, "Bring on the storm");
            assert!(shows(window, refusal));
            click(window, &format!("Anchor: {post}"));
        }
        click(window, "Bring on the storm");
        assert!(
            shows(window, last_dial) && view(window).sail.unwrap().corners().len() == posts.len()
        );
        sit_out_the_storm(window);
        assert!(shows(window, "LOADS THROUGH THE STORM"));
    }
}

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
fn several_sails_are_found_hung_fitted_page_by_page_and_blamed_by_name() {
    let window = &mut in_prep(job_with(&[&["nw", "ne", "se", "sw"], &["ne", "east", "se"]]));
    click(window, "Anchor: ne");
    assert!(shows(window, "These sails keep all their corners"));
    click(window, "Sail 2: E–G");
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
