//! The storm's sound, and the page of sounds and widgets.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use shades_contracts::audio::{Beat, Cue, Effect, Location, Speaker};

use super::*;

#[derive(Default)]
struct Wire {
    cues: Vec<Cue>,
    beats: VecDeque<Beat>,
    heard: Option<f64>,
}

struct Tap(Rc<RefCell<Wire>>);

impl Speaker for Tap {
    fn cue(&mut self, cue: Cue) {
        self.0.borrow_mut().cues.push(cue);
    }

    fn heard(&self) -> Option<f64> {
        self.0.borrow().heard
    }

    fn next_beat(&mut self) -> Option<Beat> {
        self.0.borrow_mut().beats.pop_front()
    }
}

#[test]
fn j_stops_the_storm_and_opens_every_effect_the_music_and_a_light_that_waits_for_the_ear() {
    let wire = Rc::new(RefCell::new(Wire { heard: Some(0.0), ..Wire::default() }));
    let opening = on_stand_ins(scenario(600.0, [-8.0, 5.0]));
    let window =
        &mut launch(Opening { speaker: Some(Box::new(Tap(wire.clone()))), ..opening }, 0.1);
    let cues = || std::mem::take(&mut wire.borrow_mut().cues);
    let hears_storm = |_: &Window| cues().iter().any(|cue| matches!(cue, Cue::Storm(_)));
    let says = |window: &Window, text| window.query_all_by_label(text).next().is_some();
    wait_until(window, hears_storm);
    tap(window, Key::J);
    settle(window);
    // Until the dialogue has been typed.
    window.run_steps(20);
    let (stopped_at, _) = (tick(window), cues());

    Effect::ALL.iter().for_each(|effect| click(window, effect.name()));
    assert_eq!(cues(), Effect::ALL.map(Cue::Effect));
    ["Play the music", "Shed", "IN", "Send a text"].iter().for_each(|label| click(window, label));
    let [clunk, buzz] = [Effect::ClickerClunk, Effect::PhoneBuzz].map(Cue::Effect);
    assert_eq!(cues(), [Cue::Music(Some(128.0)), Cue::Location(Location::Shed), clunk, buzz]);

    wire.borrow_mut().beats.push_back(Beat { index: 5, time: 3.0 });
    for (heard, is_lit) in [(2.95, false), (3.0, true)] {
        wire.borrow_mut().heard = Some(heard);
        window.step();
        assert_eq!(says(window, "Bar 2, beat 2"), is_lit);
    }
    assert_eq!(tick(window), stopped_at);
    tap(window, Key::J);
    assert!(cues().contains(&Cue::Music(None)));
    wire.borrow_mut().heard = None;
    wait_until(window, hears_storm);
    window.step();
    assert!(says(window, "No sound device, so the viewer is silent"));
}
