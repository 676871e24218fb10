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

fn win(session: &mut Session, job: &str, hardware: &Hardware) {
    into_prep(session, job).unwrap();
    ride_out(session, rig_on(hardware)).unwrap();
}

fn parse<T: serde::de::DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the test's JSON is good")
}

#[test]
fn each_star_is_earned_on_its_own_and_only_by_a_win() {
    let mut definition = two_jobs();
    definition.jobs[0].stars = parse(
        r#"[{ "name": "Cheap", "most_cost": 20 }, { "name": "Whole", "most_down": 0, "most_hurt": 0 }]"#,
    );
    let (mut session, _) = start(definition);
    let new = |session: &Session| session.attempt().unwrap().verdict.as_ref().unwrap().new_stars;
    into_prep(&mut session, "first").unwrap();
    ride_out(&mut session, Rig::default()).unwrap();
    assert_eq!(session.career().stars("first"), [false; 3], "it cost nothing, and was lost");
    win(&mut session, "first", &Hardware::shackle());
    assert_eq!(new(&session), [true, false, true]);
    win(&mut session, "first", &Hardware::carabiner());
    assert_eq!(new(&session), [false, true, false]);
    win(&mut session, "first", &Hardware::shackle());
    assert_eq!((new(&session), session.career().stars("first")), ([false; 3], [true; 3]));
    assert_eq!(session.career().tally(&session.definition().jobs).storms, 4);

    // A job that gives no stars has the usual ones.
    win(&mut session, "second", &Hardware::shackle());
    assert_eq!(session.career().star_count(&session.definition().jobs), 6);
}

#[test]
fn a_tool_is_paid_for_once_and_changes_the_tuning_once_however_often_a_job_is_retried() {
    let mut definition = two_jobs();
    let effects = r#"[{ "tuning": "rope.haul_pull", "times": 1.5 }, { "tuning": "player.run_speed", "times": 10 }]"#;
    let tool = |id| {
        parse(&format!(r#"{{ "id": "{id}", "name": "", "price": 100, "effects": {effects} }}"#))
    };
    definition.tools = vec![tool("gloves"), tool("mitts")];
    let bare = definition.scenarios["yard"].tuning;
    let (mut session, _) = start(definition);
    let refused = |id: &str| Err(SessionError::CannotBuy(id.into()));
    assert_eq!(session.buy("gloves"), refused("gloves"));
    win(&mut session, "first", &Hardware::carabiner());
    assert_eq!(session.buy("gloves"), Err(SessionError::NotNow));
    session.go_to(Scene::Street);
    assert_eq!(["gloves", "mitts"].map(|id| session.buy(id)), [Ok(()), refused("mitts")]);

    for _ in 0..2 {
        win(&mut session, "first", &Hardware::carabiner());
        session.advance().unwrap();
        let tuning = session.attempt().unwrap().game.view().scenario.tuning;
        // 12 m/s is the most that the tuning allows.
        assert_eq!(
            (tuning.rope.haul_pull, tuning.player.run_speed),
            (1.5 * bare.rope.haul_pull, 12.0)
        );
        assert_eq!(session.career().money(session.definition()), 200.0 - 20.0 - 100.0);
    }
    win(&mut session, "second", &Hardware::carabiner());
    session.go_to(Scene::Title);
    assert_eq!(session.buy("gloves"), refused("gloves"));
    session.start_new_run().unwrap();
    assert!(session.career().tools.is_empty());
}

#[test]
fn a_tool_that_would_help_an_idle_player_and_a_star_that_cannot_be_earned_are_refused() {
    let mut definition = two_jobs();
    definition.jobs[1].stars = parse(r#"[{ "name": "Popular", "least_vibe": 60 }, {}]"#);
    definition.tools = parse(
        r#"[{ "id": "wire", "name": "", "price": 1, "effects": [{ "tuning": "pins.life", "times": 2 }] }]"#,
    );
    definition.toasts = parse(r#"[{ "speaker": "nobody" }]"#);
    let paths: Vec<_> = definition.problems().into_iter().map(|problem| problem.path).collect();
    let expected = [
        "jobs[1].stars[0].least_vibe",
        "jobs[1].stars[1].name",
        "tools[0].effects[0].tuning",
        "toasts[0].speaker",
    ];
    assert_eq!(paths, expected);
}

#[test]
fn the_party_comes_once_by_itself_and_is_held_under_the_sail_that_won() {
    let (mut session, _) = start(two_jobs());
    win(&mut session, "first", &Hardware::shackle());
    session.go_to(Scene::Party);
    assert_eq!(session.scene(), Scene::Yard);
    win(&mut session, "second", &Hardware::carabiner());
    session.advance().unwrap();
    ride_out(&mut session, Rig::default()).unwrap();
    session.go_to(Scene::Street);
    assert_eq!(session.scene(), Scene::Party);
    assert_eq!(session.party_yard().unwrap().rig, rig_on(&Hardware::carabiner()));
    win(&mut session, "second", &Hardware::shackle());
    session.go_to(Scene::Street);
    assert_eq!(session.scene(), Scene::Street);
}

#[test]
fn a_job_that_was_won_stays_open_when_a_pack_puts_another_before_it() {
    struct Stored(Career);
    impl Hook for Stored {
        fn hear(&mut self, _: &Signal, career: &mut Career) -> Result<(), String> {
            career.merge(&self.0);
            Ok(())
        }
    }
    let mut earlier = two_jobs();
    earlier.map.unlocks[0].needs.clear();
    let (mut session, _) = start(earlier);
    win(&mut session, "second", &Hardware::shackle());
    let stored = Box::new(Stored(session.career().clone()));
    let session = create_game(two_jobs(), STILL, 1, vec![stored]).unwrap();
    assert!(
        session.is_open("second") && !session.career().has_won("first") && !session.can_party()
    );
}
