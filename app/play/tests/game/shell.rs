//! What goes wrong, and the settings.

use super::*;

#[test]
fn a_pack_that_cannot_be_played_shows_every_reason() {
    let mut pack = pack();
    (pack.jobs[0].client, pack.scenes.backdrop) = ("nobody".into(), "nowhere".into());
    let unplayable = &mut open(opening(pack));
    assert!(shows(unplayable, "won't start"));
    assert!(shows(unplayable, "nobody") && shows(unplayable, "nowhere"));
    assert!(unplayable.state().session().is_none() && comes_to_rest(unplayable));
}

#[test]
fn unreadable_settings_are_reported_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    std::fs::write(&path, "{ mine").unwrap();
    let window = &mut open(Opening { settings: Some(path.clone()), ..opening(pack()) });
    assert!(shows(window, "settings could not be read"));
    for label in ["Righto", "Settings", "Reduced motion: On", "Back"] {
        click(window, label);
    }
    assert!(comes_to_rest(window), "with reduced motion the title stands still");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "{ mine");
}

#[test]
fn settings_of_format_1_open_and_prep_fits_at_their_largest_scale() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let stored = r#"{ "format": "shades game settings", "version": 1, "settings": {
        "quality": "medium", "ui_scale": 125, "look_speed": 150, "reduced_motion": true,
        "controls": [{ "id": "prep", "bindings": [{ "action": "undo", "keys": ["U"], "pad": [] }] }] } }"#;
    std::fs::write(&path, stored).unwrap();
    let window = &mut rigged(Opening { settings: Some(path), ..opening(pack()) });
    assert_eq!(window.ctx.zoom_factor(), 1.25);
    let start = window.get_by_label("Bring on the storm").rect();
    assert!(window.ctx.content_rect().shrink(16.0).contains_rect(start), "{start:?}");
    tap(window, Key::U);
    assert_eq!(view(window).scenario.rig.corners.len(), 3);
}

#[test]
fn every_phase_outlives_a_window_of_no_size() {
    let window = &mut open(opening(pack()));
    let squeeze = |window: &mut Window| {
        for size in [vec2(0.0, 0.0), vec2(90.0, 40.0), vec2(1280.0, 720.0)] {
            // The harness counts in points, which the game has just made smaller.
            window.set_size(size / window.ctx.zoom_factor());
            window.step();
        }
        window.step();
        window.set_size(vec2(1280.0, 720.0));
        window.run_steps(2);
    };
    squeeze(window);
    click(window, "Sandbox");
    squeeze(window);
    click(window, &pack().jobs[0].name);
    hear_out(window);
    squeeze(window);
    click(window, "Rig the sail");
    rig(window);
    squeeze(window);
    tap(window, Key::Space);
    squeeze(window);
    sit_out_the_storm(window);
    squeeze(window);
    assert!(shows(window, "GARDEN SAVED"));
}
