//! What the game tells its speaker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use shades_campaign::definition::{PlaceSound, Scene};
use shades_contracts::audio::{Ambience, Beat, Cue, Effect, Location, Speaker, Volumes};
use shades_contracts::game::EventKind;
use shades_contracts::sail::SailEvent;

use super::*;

#[derive(Clone, Default)]
struct Listener {
    cues: Rc<RefCell<Vec<Cue>>>,
    is_unplugged: Rc<Cell<bool>>,
}

impl Speaker for Listener {
    fn cue(&mut self, cue: Cue) {
        self.cues.borrow_mut().push(cue);
    }

    fn heard(&self) -> Option<f64> {
        (!self.is_unplugged.get()).then_some(0.0)
    }

    fn next_beat(&mut self) -> Option<Beat> {
        None
    }
}

fn open_with_speaker(opening: Opening) -> (Window, Listener) {
    let listener = Listener::default();
    (open(Opening { speaker: Some(Box::new(listener.clone())), ..opening }), listener)
}

fn effects(cues: &[Cue]) -> Vec<Effect> {
    cues.iter().filter_map(|cue| if let Cue::Effect(it) = cue { Some(*it) } else { None }).collect()
}

#[test]
fn a_party_job_is_heard_from_its_first_text_to_its_stamp_and_each_warning_is_also_seen() {
    let mut pack = pack();
    pack.scenarios.values_mut().for_each(|it| it.site.shed_door = it.site.player_start);
    let welcome = pack.dialogue.iter_mut().find(|it| Some(&it.id) == pack.scenes.welcome.as_ref());
    welcome.unwrap().lines =
        ["Right. It's storm season on this street.", "You get eighty bucks a job."]
            .map(Into::into)
            .into();
    let (scene, ambience, music) = (Scene::Yard, Ambience::Party, Some(130.0));
    pack.sound = vec![PlaceSound { scene, job: None, ambience, music }];
    let (window, speaker) = &mut open_with_speaker(opening(pack));
    click(window, "Start career");
    // Each of the two lines takes one press to hurry it, and one to go on.
    for _ in 0..4 {
        assert!(matches!(mode(window), Some(Mode::Dialogue(_))));
        press(window, &[PadInput::South]);
    }
    let name = session(window).definition().jobs[0].name.clone();
    click(window, &name);
    hear_out(window);
    window.run_steps(30);
    assert!(shows(window, "STORM WARNING"));
    let cues = speaker.cues.take();
    assert!(
        [Cue::Letter, Cue::Music(music), Cue::Ambience(ambience)]
            .iter()
            .all(|it| cues.contains(it))
    );
    assert_eq!(effects(&cues), [Effect::PhoneBuzz]);

    click(window, "Rig the sail");
    rig(window);
    click(window, "ne: carabiner");
    click(window, "Bring on the storm");
    assert!(speaker.cues.borrow().contains(&Cue::Location(Location::Shed)));
    key(window, Key::S, true);
    let (mut warnings, mut strains) = (0, 0);
    while view(window).phase == Phase::Storm {
        window.step();
        let last = speaker.cues.borrow().iter().rev().find_map(|cue| match cue {
            Cue::Storm(storm) => Some(*storm),
            _ => None,
        });
        let (storm, corner) = (last.unwrap(), last.unwrap().sail.unwrap().corners[1]);
        assert_eq!(storm.gust.is_some(), shows(window, "GUST FROM"));
        warnings += u32::from(storm.gust.is_some());
        if corner.share > 0.45 && !corner.broken && view(window).phase == Phase::Storm {
            assert!(shows(window, &format!("Corner B: {:.0}%", 100.0 * corner.share)));
            strains += 1;
        }
    }
    assert!(warnings >= 12 && strains > 0);
    sit_out_the_storm(window);
    window.run_steps(7);
    let cues = speaker.cues.take();
    let snaps =
        cues.iter().filter(|it| matches!(it, Cue::Event(EventKind::Sail(SailEvent::Break { .. }))));
    assert_eq!(snaps.count(), 1);
    use Effect::*;
    assert_eq!(effects(&cues), [DoorBang, DoorBang, CrowdOoh, StampSlam, StampInk]);
}

#[test]
fn volumes_are_kept_a_pause_hushes_and_a_lost_device_is_mentioned_once() {
    let folder = tempfile::tempdir().unwrap();
    let kept = || Opening { settings: Some(folder.path().join("game.json")), ..opening(pack()) };
    let (window, speaker) = &mut open_with_speaker(kept());
    ["Settings", "Music: 40%", "Effects: Off", "Back"]
        .iter()
        .for_each(|label| click(window, label));
    let pauses = speaker.cues.take().into_iter().filter(|cue| matches!(cue, Cue::Paused(_)));
    assert!(pauses.eq([true, false].map(Cue::Paused)));

    let (window, speaker) = &mut open_with_speaker(kept());
    let volumes = Volumes { master: 100, music: 40, effects: 0 };
    assert!(speaker.cues.take()[0] == Cue::Volumes(volumes) && !shows(window, "No sound device"));
    speaker.is_unplugged.set(true);
    click(window, "Sandbox");
    assert!(shows(window, "No sound device") && session(window).scene() == Scene::Street);
    window.run_steps(65);
    assert!(!shows(window, "No sound device") && comes_to_rest(window));
}
