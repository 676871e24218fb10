//! The game, played by a gamepad alone.

use egui_kittest::kittest::{AccessKitNode, NodeT};
use shades_campaign::definition::Scene;
use shades_contracts::player::PadInput::*;

use super::*;

/// Walks the highlight to the button whose name has this `start`, and presses A. The D-pad goes first,
/// as a player's thumb would, and the trigger only where that is not getting there.
#[track_caller]
pub(super) fn choose(window: &mut Window, start: &str) {
    wait_for_typing(window);
    let is_it = |node: &AccessKitNode<'_>| {
        node.role() == egui::Role::Button && node.label().is_some_and(|it| it.starts_with(start))
    };
    for step in 0..50 {
        let goal = window.get_by(is_it);
        if goal.accesskit_node().is_selected() == Some(true) {
            press(window, &[South]);
            return window.step();
        }
        let highlighted = window.get_by(|node| node.is_selected() == Some(true));
        let way = goal.rect().center() - highlighted.rect().center();
        let input = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            _ if step >= 10 => RightTrigger,
            (true, true, _) => DpadRight,
            (true, false, _) => DpadLeft,
            (false, _, true) => DpadDown,
            (false, _, false) => DpadUp,
        };
        press(window, &[input]);
    }
    panic!("the highlight never reached {start}");
}

#[test]
fn a_gamepad_alone_plays_a_job_through() {
    let window = &mut open(opening(pack()));
    press(window, &[DpadDown, DpadDown, DpadDown, LeftStickDown, South]);
    assert_eq!(session(window).scene(), Scene::Credits);
    press(window, &[East, South, East, South, East, South]);
    assert_eq!(mode(window), Some(Mode::Phase(Phase::Prep)));
    press(window, &[South, RightTrigger, South, RightTrigger, South, RightTrigger, South, North]);
    assert_eq!(mode(window), Some(Mode::Inspection("sw".into())));
    press(window, &[East, West]);
    assert_eq!(mode(window), Some(Mode::Phase(Phase::Storm)));

    // Within its dead zone a stick does nothing, and beyond that the player runs as hard as it leans.
    let speeds = [0.15, 0.6, 1.0, 0.0].map(|lean| {
        window.state_mut().hear_pad(LeftStickDown, lean);
        window.run_steps(5);
        (speed(window) / view(window).scenario.tuning.player.run_speed * 10.0).round()
    });
    assert_eq!(speeds, [0.0, 5.0, 10.0, 0.0]);
    press(window, &[Start]);
    assert_eq!(mode(window), Some(Mode::Pause));
    press(window, &[Start]);
    sit_out_the_storm(window);
    press(window, &[North]);
    assert_eq!(mode(window), Some(Mode::Phase(Phase::Prep)));
}

#[test]
fn a_gamepad_alone_works_every_widget_and_counter_of_the_last_job() {
    let window = &mut open(opening(street::hard_street()));
    press(window, &[South, East]);
    choose(window, &pack().jobs[7].name);
    choose(window, "Righto");
    press(window, &[East, South]);

    ["Proof-load", "Lot 2", "Buy it for $", "That'll do"].iter().for_each(|it| choose(window, it));
    POSTS.iter().for_each(|post| choose(window, &format!("Anchor: {post}")));
    ["ne: carabiner", "Tighter", "Phone"].iter().for_each(|it| choose(window, it));
    assert!(shows(window, "No thongs") && session(window).paperwork().unwrap().bargain().is_some());
    press(window, &[Select]);
    assert!(!shows(window, "Put away"));

    ["Defences", "Buy a snag stake"].iter().for_each(|it| choose(window, it));
    window.state_mut().hear_pad(LeftStickUp, 1.0);
    window.run_steps(5);
    window.state_mut().hear_pad(LeftStickUp, 0.0);
    press(window, &[North, South]);
    choose(window, "Improve snag stake 1");
    press(window, &[East, West]);

    choose(window, "Pat down");
    for guest in 0..6 {
        let is_wanted = guest < 3 && !shows(window, "red-eyed");
        choose(window, if is_wanted { "Admit" } else { "Deny" });
        choose(window, if guest < 5 { "Next, please" } else { "Bring on the storm" });
    }
    let rig = &view(window).scenario.rig;
    assert_eq!((rig.tension, rig.defences[0].level, view(window).phase), (1.05, 2, Phase::Storm));

    // The yard has no shed, so its door is where the player starts.
    press(window, &[South, South, Select]);
    assert!(shows(window, "In the shed: 2") && shows(window, "No thongs"));
    sit_out_the_storm(window);
    ["Fill in the job sheet", "Yes, on the corners", "OUT"]
        .iter()
        .for_each(|it| choose(window, it));
    assert!(shows(window, "That's a lie") && shows(window, "In the shed: 1"));
    choose(window, "Stamp it");
    window.run_steps(16);
    assert!(shows(window, "SIGNED"));
    choose(window, "Hand it in");
    assert!(shows(window, "You signed that every corner held") && !shows(window, "Strikes: 0"));
    choose(window, "Righto");
    choose(window, "Back to the street");
    assert_eq!(session(window).scene(), Scene::Street);
}

#[test]
fn a_gamepad_alone_builds_two_sails_and_a_post_and_tests_them() {
    let window = &mut in_prep(opening(building::open_yard()));
    ["Anchor: nw", "Anchor: ne", "Anchor: se", "Open weave", "Posts"]
        .iter()
        .for_each(|it| choose(window, it));
    let first = view(window).scenario.rig.posts[0].foot();
    window.state_mut().hear_pad(LeftStickDown, 1.0);
    window.run_steps(2);
    window.state_mut().hear_pad(LeftStickDown, 0.0);
    press(window, &[South]);
    choose(window, "Lower new post 1");
    press(window, &[East]);
    ["Add a sail", "Anchor: nw", "Anchor: west", "Anchor: sw"]
        .iter()
        .for_each(|it| choose(window, it));
    press(window, &[East]);
    assert!(shows(window, "TEST GUST"));
    press(window, &[West]);
    let (rig, phase) = (&view(window).scenario.rig, view(window).phase);
    assert!(rig.posts[0].foot().distance(first) > 0.5 && !shows(window, "TEST GUST"));
    assert_eq!((rig.posts[0].height, rig.all_corners().count(), phase), (2.4, 7, Phase::Storm));
    assert!(rig.fabrics().all(|fabric| fabric.name == "open weave"));
}
