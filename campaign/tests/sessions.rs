//! The definition, and a session of it.

#![cfg(test)]

use std::sync::{Arc, Mutex};

use shades_campaign::definition::*;
use shades_campaign::{Career, Hook, Lifecycle, Mode, Session, SessionError, Signal, create_game};
use shades_contracts::conformance::SailBench;
use shades_contracts::game::{Lanes, Phase};
use shades_contracts::player::{Input, InputMap};
use shades_contracts::sail::{Fabric, Hardware, Rig};
use shades_contracts::stand_in::{LANES, SteadyWind};

const STILL: Lanes = Lanes { wind: |_, _| Arc::new(SteadyWind::STILL), ..LANES };

/// Two one-second jobs, the second behind a gate that the first opens.
fn two_jobs() -> Definition {
    let job = |id: &str| serde_json::json!({ "id": id, "name": id, "lesson": "", "client": "val", "scenario": "yard", "pay": 200, "heat": 38, "brief": "hello" });
    let region =
        |id: &str| serde_json::json!({ "id": id, "name": id, "job": id, "place": [0.5, 0.5] });
    let mode = |mode| ModeSettings {
        mode,
        systems: if mode == ModeKind::Storm { vec![System::Simulation] } else { Vec::new() },
        input_map: InputMap::MENU.into(),
        camera: CameraKind::Orbit,
        overlay: Overlay::None,
    };
    let grey = [9, 9, 9];
    let mut definition: Definition = serde_json::from_value(serde_json::json!({
        "metadata": { "name": "Test", "version": "1" },
        "fabrics": [Fabric::shade_cloth()],
        "hardware": Hardware::tiers(),
        "people": [{ "id": "val", "name": "Val" }],
        "dialogue": [{ "id": "hello", "speaker": "val", "lines": ["Hello."] }],
        "jobs": [job("first"), job("second")],
        "achievements": [{ "id": "cheap", "most_cost": 20 }, { "id": "all", "every_job": true }],
        "street": {
            "name": "Test Street",
            "start": "first",
            "regions": [region("first"), region("second")],
            "gates": [{ "from": "first", "to": "second", "needs": ["first"] }]
        },
        "scenes": { "first": "title", "backdrop": "first" },
        "modes": ModeKind::ALL.map(mode),
        "controls": [{ "id": "menu", "bindings": [{ "action": "confirm", "keys": ["Enter"] }] }],
        "look": {
            "quality": "auto",
            "theme": { "panel": grey, "text": grey, "accent": grey, "good": grey, "warning": grey, "danger": grey }
        }
    }))
    .expect("it has every part");
    let mut yard = SailBench::scenario(1.0);
    yard.budget = Some(80.0);
    definition.scenarios.insert("yard".into(), yard);
    definition
}

fn rig_on(hardware: &Hardware) -> Rig {
    let mut rig = Rig { spares: 0, ..SailBench::scenario(1.0).rig };
    rig.corners.iter_mut().for_each(|corner| corner.hardware = hardware.clone());
    rig
}

#[derive(Clone, Default)]
struct Listener(Arc<Mutex<Vec<Signal>>>);

impl Hook for Listener {
    fn hear(&mut self, signal: &Signal, _: &mut Career) -> Result<(), String> {
        self.0.lock().expect("no test panics with it").push(signal.clone());
        if *signal == Signal::Save { Err("the disk is full".into()) } else { Ok(()) }
    }
}

impl Listener {
    fn heard(&self) -> Vec<Signal> {
        std::mem::take(&mut self.0.lock().expect("no test panics with it"))
    }
}

fn start(definition: Definition) -> (Session, Listener) {
    let listener = Listener::default();
    let session = create_game(definition, STILL, 1, vec![Box::new(listener.clone())]);
    (session.expect("it has no problems"), listener)
}

fn into_prep(session: &mut Session, job: &str) -> Result<(), SessionError> {
    session.start_job(job, 7)?;
    session.pop();
    session.advance()
}

fn ride_out(session: &mut Session, rig: Rig) -> Result<(), SessionError> {
    session.set_rig(rig)?;
    session.advance()?;
    (0..60).try_for_each(|_| session.tick(&Input::IDLE))
}

#[test]
fn every_broken_reference_is_reported_at_once() {
    let mut definition = two_jobs();
    definition.jobs[0].client = "vall".into();
    definition.jobs[1].scenario = "nowhere".into();
    definition.jobs[1].fabrics = vec!["silk".into()];
    definition.hardware[0].rating = -1.0;
    definition.achievements[0].job = Some("third".into());
    definition.map.unlocks[0].needs = vec!["second".into()];
    definition.modes.pop();
    definition.controls[0].bindings[0].keys = vec!["Entre".into()];
    let Err(problems) = create_game(definition, STILL, 1, Vec::new()) else { panic!("it started") };
    let paths: Vec<_> = problems.iter().map(|problem| problem.path.as_str()).collect();
    let expected = [
        "hardware[0].rating",
        "jobs[0].client",
        "jobs[1].fabrics[0]",
        "jobs[1].scenario",
        "achievements[0].job",
        "jobs[1]",
        "modes",
        "controls[0].bindings[0].keys",
    ];
    assert_eq!(paths, expected);
    assert!(problems[7].help.as_ref().unwrap().contains("\"Enter\""));
}

#[test]
fn a_win_opens_the_gate_and_is_paid_saved_and_rewarded() {
    let (mut session, listener) = start(two_jobs());
    assert_eq!(listener.heard(), [Signal::Load, Signal::Start, Signal::SetUp(Scene::Title)]);
    assert_eq!(session.start_job("second", 1), Err(SessionError::NotOpen("second".into())));

    into_prep(&mut session, "first").unwrap();
    ride_out(&mut session, Rig::default()).unwrap();
    assert!(!session.is_open("second"), "with no sail the garden dies");
    session.advance().unwrap();
    ride_out(&mut session, rig_on(&Hardware::carabiner())).unwrap();
    assert!(session.is_open("second"));
    assert_eq!(session.attempt().unwrap().verdict.as_ref().unwrap().earned, ["cheap"]);
    assert_eq!(session.career().money(session.definition()), 200.0 - 20.0);
    assert_eq!(session.take_notices(), ["the disk is full"; 2]);

    // A dearer win is no better, and the job remembers its rig.
    session.advance().unwrap();
    ride_out(&mut session, rig_on(&Hardware::shackle())).unwrap();
    assert_eq!(session.career().jobs["first"].best.cost, 20.0);
    into_prep(&mut session, "first").unwrap();
    assert_eq!(session.attempt().unwrap().game.view().scenario.rig, rig_on(&Hardware::shackle()));

    into_prep(&mut session, "second").unwrap();
    ride_out(&mut session, rig_on(&Hardware::carabiner())).unwrap();
    assert_eq!(session.attempt().unwrap().verdict.as_ref().unwrap().earned, ["all"]);
}

#[test]
fn a_mode_keeps_its_props_through_its_life_and_stops_the_storm_beneath() {
    use Lifecycle::*;
    let (mut session, listener) = start(two_jobs());
    into_prep(&mut session, "first").unwrap();
    session.advance().unwrap();
    listener.heard();
    let (storm, look) = (Mode::Phase(Phase::Storm), Mode::Inspection("a".into()));
    session.push(look.clone());
    session.push(Mode::Pause);
    assert_eq!(session.tick(&Input::IDLE), Err(SessionError::NotNow));
    (0..3).for_each(|_| session.pop());
    session.tick(&Input::IDLE).unwrap();
    let expected = [
        Signal::Mode(Pause, storm.clone()),
        Signal::Mode(Enter, look.clone()),
        Signal::Mode(Pause, look.clone()),
        Signal::Pause,
        Signal::Mode(Enter, Mode::Pause),
        Signal::Resume,
        Signal::Mode(Exit, Mode::Pause),
        Signal::Mode(Resume, look.clone()),
        Signal::Mode(Exit, look),
        Signal::Mode(Resume, storm),
    ];
    assert_eq!(listener.heard(), expected);
}

#[test]
fn prep_sells_only_what_the_pack_lists_and_the_budget_allows() {
    let (mut session, _) = start(two_jobs());
    into_prep(&mut session, "first").unwrap();
    assert!(matches!(
        session.set_rig(rig_on(&Hardware::rated_shackle())),
        Err(SessionError::Game(_))
    ));
    let free = Hardware { cost: 0.0, ..Hardware::rated_shackle() };
    assert_eq!(session.set_rig(rig_on(&free)), Err(SessionError::NotOnSale(free.name)));
}

#[test]
fn a_sandbox_opens_everything_has_no_budget_and_keeps_nothing() {
    let mut definition = two_jobs();
    definition.state.preset = Preset::Sandbox;
    let (mut session, listener) = start(definition);
    into_prep(&mut session, "second").unwrap();
    ride_out(&mut session, rig_on(&Hardware::rated_shackle())).unwrap();
    assert!(listener.heard().iter().all(|signal| ![Signal::Load, Signal::Save].contains(signal)));
}
