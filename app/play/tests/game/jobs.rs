//! A job, from the title to the aftermath and round again.

use shades_campaign::definition::{ModeKind, Overlay, Scene};

use super::*;

fn anchors(window: &Window) -> Vec<String> {
    view(window).scenario.rig.corners.iter().map(|corner| corner.anchor.clone()).collect()
}

#[test]
fn a_job_is_lost_explained_replayed_retried_won_and_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let kept = || Opening { career: Some(folder.path().join("career.json")), ..opening(pack()) };
    let window = &mut rigged(kept());
    click(window, "ne: carabiner");
    assert!(shows(window, "OVER") && shows(window, "too much for corner B"));
    click(window, "Bring on the storm");
    window.run_steps(18);
    assert!(shows(window, "GUST FROM NW"));
    sit_out_the_storm(window);

    assert!(shows(window, "GARDEN LOST") && shows(window, "Corner B (ne)"));
    assert!(shows(window, "The carabiner let go") && shows(window, "on a limit of 61 kg"));

    click(window, "Watch the replay");
    assert_eq!(mode(window), Some(Mode::Replay(0)));
    assert!(!shows(window, "Corner B: BLOWN"));
    window.run_steps(80);
    assert!(shows(window, "Corner B: BLOWN"));
    tap(window, Key::Escape);

    let lost_with = view(window).scenario.clone();
    tap(window, Key::R);
    assert_eq!(mode(window), Some(Mode::Phase(Phase::Prep)));
    assert_eq!(*view(window).scenario, lost_with);
    click(window, "ne: rated shackle");
    tap(window, Key::Space);
    tap(window, Key::F);
    sit_out_the_storm(window);
    assert!(shows(window, "GARDEN SAVED") && shows(window, "Every corner held"));
    assert!(shows(window, "On the tools"));

    click(window, "Try a new storm");
    assert_eq!(mode(window), Some(Mode::Phase(Phase::Forecast)));
    assert_ne!(view(window).scenario.storm.seed, lost_with.storm.seed);
    assert_eq!(anchors(window), POSTS);

    let next_day = &mut open(kept());
    click(next_day, "Continue career");
    assert!(session(next_day).is_open(&pack().jobs[1].id));
}

#[test]
fn prep_explains_what_it_refuses_and_undoes_the_rest() {
    let window = &mut in_prep(opening(pack()));
    click(window, "Bring on the storm");
    assert!(shows(window, "needs at least 3 corners"));
    ["nw", "ne", "north"].iter().for_each(|post| click(window, &format!("Anchor: {post}")));
    assert!(shows(window, "are in a line") && view(window).sail.is_none());
    tap(window, Key::I);
    assert!(shows(window, "Good for 200 to 300 kg"));
    tap(window, Key::Escape);
    assert!(comes_to_rest(window));

    ["north", "se", "sw"].iter().for_each(|post| click(window, &format!("Anchor: {post}")));
    assert!(shows(window, "$20 left") && shows(window, "Height underneath"));
    click(window, "More spares");
    click(window, "More spares");
    assert!(shows(window, "$10 over budget"));
    click(window, "Tighter");
    click(window, "Anchor: north");
    let last = view(window).scenario.rig.clone();
    assert_eq!((last.spares, last.tension), (1, 1.05));
    assert!(anchors(window).contains(&"north".into()));

    (0..9).for_each(|_| tap(window, Key::Z));
    assert!(shows(window, "$80 left") && view(window).sail.is_none());
    (0..9).for_each(|_| tap(window, Key::Y));
    assert_eq!(view(window).scenario.rig, last);
    assert!(comes_to_rest(window));
}

#[test]
fn a_drag_of_the_tension_is_one_step_to_undo() {
    let window = &mut rigged(opening(pack()));
    let slider = window.get_by_label("Tension slider").rect();
    window.hover_at(slider.center());
    window.drag_at(slider.center());
    [0.6, 0.8, 1.0]
        .into_iter()
        .for_each(|share| window.hover_at(slider.lerp_inside(vec2(share, 0.5))));
    window.drop_at(slider.right_center());
    window.run_steps(3);
    assert_eq!(view(window).scenario.rig.tension, 1.4);
    tap(window, Key::Z);
    assert_eq!(view(window).scenario.rig.tension, 1.0);
}

#[test]
fn the_pack_decides_what_each_mode_runs_and_shows_and_what_things_are_called() {
    let mut pack = pack();
    for mode in &mut pack.modes {
        match mode.mode {
            ModeKind::Prep => mode.systems.clear(),
            ModeKind::Pause => mode.overlay = Overlay::Hud,
            _ => {}
        }
    }
    pack.items.iter_mut().for_each(|item| item.name = "thingo".into());
    let window = &mut rigged(opening(pack));
    assert!(!shows(window, "TIP") && !shows(window, "Height underneath"));
    click(window, "ne: carabiner");
    click(window, "More spares");
    click(window, "Bring on the storm");
    window.run_steps(45);
    assert!(shows(window, "grab a thingo"));
    tap(window, Key::Escape);
    assert!(shows(window, "Hands free"));
}

#[test]
fn a_close_call_stays_on_its_dial_after_the_load_has_gone() {
    let mut pack = pack();
    // The squall snaps the cloth up with about 1,300 N on this corner, and is over by 4.6 s.
    pack.hardware[0].rating = 1450.0;
    let key = |(t, speed)| shades_contracts::weather::WindKey { t, speed, from: 315.0 };
    for storm in pack.scenarios.values_mut().map(|scenario| &mut scenario.storm) {
        storm.wind = [(3.0, 6.0), (3.8, 24.0), (4.2, 24.0), (4.6, 6.0)].map(key).into();
        (storm.length, storm.placed_gusts) = (9.0, Vec::new());
    }
    let window = &mut rigged(opening(pack));
    click(window, "ne: carabiner");
    click(window, "Bring on the storm");
    for (t, is_straining) in [(2.0, false), (5.4, true), (7.0, false)] {
        while view(window).t() < t {
            window.step();
        }
        assert!(view(window).sail.unwrap().corners()[1].load < 600.0);
        assert_eq!(shows(window, "STRAINING"), is_straining, "at {t} s");
    }
}

#[test]
fn locked_yards_open_only_in_the_sandbox_which_has_no_budget() {
    let window = &mut open(opening(pack()));
    let last = &pack().jobs[4].name;
    click(window, "Start career");
    hear_out(window);
    click(window, last);
    assert!(session(window).scene() == Scene::Street && shows(window, "Locked until you win"));
    click(window, "Title");
    click(window, "Sandbox");
    click(window, last);
    assert_eq!(view(window).scenario.budget, None);
}

#[test]
fn only_a_gust_that_could_floor_the_player_is_called_big_and_a_fall_names_its_cause() {
    // The wind is 6 m/s, and 30 floors the player.
    for (power, is_big) in [(4.0, false), (45.0, true)] {
        let mut pack = pack();
        pack.scenarios.values_mut().for_each(|it| it.storm.placed_gusts[0].power = power);
        let window = &mut rigged(opening(pack));
        ["ne", "sw"].iter().for_each(|post| click(window, &format!("{post}: carabiner")));
        click(window, "Bring on the storm");
        window.run_steps(18);
        assert!(shows(window, "GUST FROM NW") && shows(window, "BIG GUST") == is_big);
        while view(window).t() < 4.3 {
            window.step();
        }
        assert_eq!(shows(window, "Knocked flat by the wind"), is_big);
        if is_big {
            sit_out_the_storm(window);
            window.get_all_by_label_contains("Then ").next().unwrap().click();
            window.run_steps(3);
            assert_eq!(mode(window), Some(Mode::Replay(1)), "a later break can be watched too");
        }
    }
}

#[test]
fn prep_starts_on_the_cloth_that_the_job_names_first() {
    let mut pack = pack();
    pack.jobs[0].fabrics = vec!["waterproof".into(), "shade cloth".into()];
    let window = &mut in_prep(opening(pack));
    assert_eq!(view(window).scenario.rig.fabric.name, "waterproof");
}

#[test]
fn prep_says_what_an_open_weave_lets_through_and_does_not_blame_the_anchors() {
    let mut pack = pack();
    pack.jobs[0].fabrics = vec!["shade cloth".into(), "open weave".into()];
    let window = &mut rigged(opening(pack));
    let (dense, told) = (view(window).garden.coverage, "lets in 30% of sun");
    assert!(dense > 0.8 && !shows(window, told));
    click(window, "Open weave");
    assert!((view(window).garden.coverage - 0.7 * dense).abs() < 0.02);
    assert!(shows(window, told) && !shows(window, "The shadow misses"));
}

#[test]
fn prep_will_not_hang_a_sail_that_a_post_stands_through() {
    let mut pack = pack();
    let pole = SiteAnchor::post("flagpole", vec3(1.9, 5.0, 1.5));
    pack.scenarios.values_mut().for_each(|yard| yard.site.anchors.push(pole.clone()));
    let window = &mut rigged(opening(pack));
    assert!(shows(
        window,
        "The post \"flagpole\" would stand through the sail. Try other anchors."
    ));
    assert!(view(window).sail.is_none());
}
