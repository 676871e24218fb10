//! Keys, pausing and rebinding.

use shades_contracts::player::Stance;

use super::*;

#[test]
fn fast_forward_runs_more_ticks_and_pause_runs_none() {
    let window = &mut in_storm(opening(pack()));
    let ticks_in_a_frame = |window: &mut Window| {
        let before = view(window).tick;
        window.step();
        view(window).tick - before
    };
    for expected in [6, 12, 18, 6] {
        assert_eq!(ticks_in_a_frame(window), expected);
        tap(window, Key::F);
    }
    tap(window, Key::Escape);
    assert_eq!((mode(window), ticks_in_a_frame(window)), (Some(Mode::Pause), 0));
    assert!(comes_to_rest(window));
    click(window, "Back to prep");
    assert!(mode(window) == Some(Mode::Phase(Phase::Prep)) && view(window).sail.is_some());
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    for (held, busy) in
        [(Key::E, Stance::Working), (Key::Space, Stance::Braced), (Key::S, Stance::Upright)]
    {
        let window = &mut in_storm(opening(pack()));
        key(window, held, true);
        window.run_steps(3);
        assert_eq!(view(window).player.state().stance, busy);
        assert_eq!(speed(window) > 1.0, held == Key::S);
        window.input_mut().focused = false;
        window.run_steps(2);
        assert_eq!(mode(window), Some(Mode::Pause));
        window.input_mut().focused = true;
        click(window, "Resume");
        window.run_steps(3);
        assert!(view(window).player.state().stance == Stance::Upright && speed(window) < 0.1);
    }
}

#[test]
fn a_rebound_key_swaps_with_its_owner_is_kept_and_can_be_reset() {
    let folder = tempfile::tempdir().unwrap();
    let kept = || Opening { settings: Some(folder.path().join("game.json")), ..opening(pack()) };
    let window = &mut open(kept());
    ["Settings", "Controls", "Brace key"].into_iter().for_each(|label| click(window, label));
    tap(window, Key::G);
    assert!(shows(window, "Brace is now G. Put down had that, and is now Space."));
    click(window, "Brace button");
    press(window, &[PadInput::North]);
    assert!(shows(window, "Brace is now Y."));

    let window = &mut in_storm(kept());
    let stance_with_g = |window: &mut Window| {
        key(window, Key::G, true);
        window.run_steps(2);
        key(window, Key::G, false);
        view(window).player.state().stance
    };
    assert_eq!(stance_with_g(window), Stance::Braced);
    tap(window, Key::Escape);
    for label in ["Settings", "Controls", "Reset all controls", "Back", "Back", "Resume"] {
        click(window, label);
    }
    assert_eq!(stance_with_g(window), Stance::Upright);
}
