//! The game, played by its labels, keys and gamepad with no GPU. The pack is the shipped one, with a
//! small yard and a short storm in every job, so that no designer's tuning moves these tests.

#![cfg(test)]

mod controls;
mod defences;
mod gamepad;
mod jobs;
mod shell;
mod sound;
mod street;

use std::time::Duration;

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::vec3;
use shades_campaign::definition::Definition;
use shades_campaign::{Mode, Session};
use shades_contracts::game::{GameView, Phase, Scenario};
use shades_contracts::player::PadInput;
use shades_contracts::weather::{PlacedGust, WindKey};
use shades_contracts::world::SiteAnchor;
use shades_play::{Opening, Play};

type Window = Harness<'static, Play>;

const FRAME: f32 = 0.1;
const POSTS: [&str; 4] = ["nw", "ne", "se", "sw"];

/// Four posts round the bed, one in line with two of them, and a gust that the cheapest fitting cannot hold.
fn yard() -> Scenario {
    let mut scenario = Scenario { mesh: 7, budget: Some(80.0), ..Scenario::default() };
    let places = [(-3.0, 3.2, -3.0), (3.0, 2.4, -3.0), (3.0, 3.2, 3.0), (-3.0, 2.4, 3.0)];
    for (id, (x, y, z)) in POSTS.into_iter().zip(places).chain([("north", (0.0, 3.0, -3.0))]) {
        scenario.site.anchors.push(SiteAnchor::post(id, vec3(x, y, z)));
    }
    scenario.site.anchors[4].rating_hint = Some(2400.0);
    scenario.site.player_start = Some([-3.5, 3.5].into());
    scenario.storm.length = 6.0;
    scenario.storm.wind = vec![WindKey { t: 0.0, speed: 6.0, from: 315.0 }];
    scenario.storm.placed_gusts = vec![PlacedGust { t: 3.0, power: 16.0 }];
    scenario
}

fn pack() -> Definition {
    let mut pack = shades_files::built_in::pack();
    pack.scenarios.values_mut().for_each(|scenario| *scenario = yard());
    pack.jobs.iter_mut().for_each(|job| job.props.clear());
    // These name anchors that this yard lacks.
    for booking in pack.jobs.iter_mut().flat_map(|job| &mut job.street) {
        booking.claim = None;
        booking.rules.retain(|rule| rule.anchors.is_empty());
    }
    pack.hardware[0].rating = 600.0;
    pack
}

fn opening(pack: Definition) -> Opening {
    Opening { pack, seed: 1, career: None, settings: None, planner: None }
}

fn open(opening: Opening) -> Window {
    let builder = Harness::builder().with_size(vec2(1280.0, 720.0)).with_step_dt(FRAME);
    let mut window = builder.with_max_steps(0).build_eframe(|cc| Play::new(cc, opening));
    window.run_steps(5);
    window
}

/// From the title to prep in the first job, with nothing rigged.
fn go_to_prep(window: &mut Window) {
    click(window, "Start career");
    hear_out(window);
    let name = session(window).definition().jobs[0].name.clone();
    click(window, &name);
    hear_out(window);
    click(window, "Rig the sail");
}

fn rig(window: &mut Window) {
    POSTS.iter().for_each(|post| click(window, &format!("Anchor: {post}")));
}

fn go_to_storm(window: &mut Window) {
    go_to_prep(window);
    rig(window);
    click(window, "Bring on the storm");
}

fn hear_out(window: &mut Window) {
    while matches!(mode(window), Some(Mode::Dialogue(_))) {
        click(window, if shows(window, "Go on") { "Go on" } else { "Righto" });
    }
}

fn sit_out_the_storm(window: &mut Window) {
    for _ in 0..100 {
        if view(window).phase == Phase::Aftermath {
            return window.run_steps(8);
        }
        window.step();
    }
    panic!("the storm never ended");
}

fn session(window: &Window) -> &Session {
    window.state().session().unwrap()
}

fn mode(window: &Window) -> Option<Mode> {
    session(window).modes().last().cloned()
}

fn view(window: &Window) -> GameView<'_> {
    session(window).attempt().unwrap().game.view()
}

#[track_caller]
fn click(window: &mut Window, label: &str) {
    window.get_by_role_and_label(egui::Role::Button, label).click();
    // One frame takes the click, the next hangs the sail, and the third estimates it.
    window.run_steps(3);
}

fn shows(window: &Window, text: &str) -> bool {
    window.query_all_by_label_contains(text).next().is_some()
}

fn key(window: &mut Window, key: Key, pressed: bool) {
    let modifiers = Modifiers::NONE;
    let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    window.input_mut().events.push(event);
}

/// Presses and releases a key within one frame.
fn tap(window: &mut Window, which: Key) {
    key(window, which, true);
    key(window, which, false);
    window.run_steps(2);
}

/// Whether the window stops asking for frames. A build with gamepads still looks for one now and then.
fn comes_to_rest(window: &mut Window) -> bool {
    (0..12).any(|_| {
        window.step();
        window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
            > Duration::from_millis(500)
    })
}

/// Presses and releases each of a gamepad's `inputs` in turn.
fn press(window: &mut Window, inputs: &[PadInput]) {
    for &input in inputs {
        [1.0, 0.0].into_iter().for_each(|level| window.state_mut().hear_pad(input, level));
        window.run_steps(2);
    }
}

fn speed(window: &Window) -> f32 {
    view(window).player.state().velocity.length()
}

fn wait_for_typing(window: &mut Window) {
    window.input_mut().time = Some(window.ctx.input(|input| input.time) + 5.0);
    window.step();
    window.input_mut().time = None;
}
