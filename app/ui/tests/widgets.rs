//! Each widget, driven by its labels and the keyboard with no GPU.

#![cfg(test)]

use std::time::Duration;

use egui::{Align2, Color32, Key, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use shades_contracts::audio::{Cue, Effect};
use shades_ui::widgets::*;

/// A widget's data, and what it has said.
struct Bench<Data, Event> {
    data: Data,
    host: EguiHost,
    events: Vec<Event>,
}

type Window<Data, Event> = Harness<'static, Bench<Data, Event>>;

/// Opens a window of 20 frames a second, and runs its first.
fn open<Data: 'static, Event: 'static>(
    data: Data,
    show: fn(&Ui, &dyn Host, Place, &mut Data) -> Option<Event>,
) -> Window<Data, Event> {
    let frame = move |ui: &mut Ui, bench: &mut Bench<Data, Event>| {
        if !ui.fonts(|fonts| fonts.families().contains(&bold_font(1.0).family)) {
            return ui.ctx().set_fonts(fonts());
        }
        let place = (Align2::CENTER_CENTER, ui.ctx().content_rect());
        bench.events.extend(show(ui, &bench.host, place, &mut bench.data));
    };
    let builder = Harness::builder().with_size(vec2(900.0, 600.0)).with_step_dt(0.05);
    let bench = Bench { data, host: EguiHost::default(), events: Vec::new() };
    let mut window = builder.with_max_steps(0).build_ui_state(frame, bench);
    window.step();
    window
}

fn click<Data, Event>(window: &mut Window<Data, Event>, name: &str) {
    window.get_by_role_and_label(egui::Role::Button, name).click();
    window.run_steps(2);
}

fn shows<Data, Event>(window: &Window<Data, Event>, text: &str) -> bool {
    window.query_all_by_label(text).next().is_some()
}

fn sounds<Data, Event>(window: &Window<Data, Event>) -> Vec<Cue> {
    window.state().host.cues.take()
}

fn is_at_rest<Data, Event>(window: &mut Window<Data, Event>) -> bool {
    window.run_steps(3);
    window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay > Duration::from_secs(1)
}

#[test]
fn the_stamp_waits_hangs_slams_inks_and_stays_until_it_is_forgotten() {
    let window = &mut open((), |ui, host, place, ()| {
        Stamp::new("sheet", "SIGNED", Color32::RED).on_demand("Sign").show(ui, host, place).event
    });
    assert!(is_at_rest(window) && !shows(window, "SIGNED"));
    click(window, "Sign");
    window.run_steps(5);
    assert!(sounds(window).is_empty() && !shows(window, "SIGNED"), "it is still in the air");
    window.run_steps(40);
    assert_eq!(window.state().events, [StampEvent::Landed, StampEvent::Inked]);
    assert_eq!(sounds(window), [Effect::StampSlam, Effect::StampInk].map(Cue::Effect));
    assert!(shows(window, "SIGNED") && is_at_rest(window));
    forget(&window.ctx);
    window.step();
    assert!(shows(window, "Sign") && !shows(window, "SIGNED"));
}

#[test]
fn the_phone_buzzes_previews_opens_and_shows_dots_before_a_text() {
    let window = &mut open(Vec::new(), |ui, host, place, texts: &mut Vec<Text>| {
        Phone::new("Dazza", texts).show(ui, host, place).event
    });
    window.state_mut().data.push(Text::from("Dazza", "nothing on the gum"));
    window.step();
    assert_eq!(sounds(window), [Cue::Effect(Effect::PhoneBuzz)]);
    assert!(shows(window, "Dazza: nothing on the gum") && shows(window, "1 new"));
    window.run_steps(150);
    assert!(!shows(window, "Dazza: nothing on the gum") && shows(window, "1 new"));
    assert!(window.state().events.is_empty() && is_at_rest(window));

    click(window, "Phone");
    assert!(shows(window, "nothing on the gum"));
    window.state_mut().data.extend([Text::reply("ok"), Text::from("Dazza", "i mean it")]);
    window.run_steps(2);
    assert!(shows(window, "ok") && shows(window, "Typing") && !shows(window, "i mean it"));
    window.run_steps(12);
    assert!(shows(window, "i mean it") && !shows(window, "Typing"));
    assert_eq!(sounds(window), [Cue::Effect(Effect::PhoneBuzz)]);
    click(window, "Put away");
    let looks = [1, 2, 3].map(|read| PhoneEvent::Looked { read });
    assert_eq!(window.state().events, [&looks[..], &[PhoneEvent::PutAway]].concat());
    assert!(!shows(window, "1 new"));
}

#[test]
fn a_long_thread_scrolls_back_to_its_first_text() {
    let texts: Vec<_> = (0..12).map(|n| Text::from("Dazza", format!("rule {n}"))).collect();
    let window = &mut open(texts, |ui, host, place, texts: &mut Vec<Text>| {
        Phone::new("Dazza", texts).already_read(12).held_open().show(ui, host, place).event
    });
    let header = window.get_by_label("Earlier").rect().bottom();
    assert!(window.get_by_label("rule 0").rect().top() < header && sounds(window).is_empty());
    click(window, "Earlier");
    assert!(window.get_by_label("rule 0").rect().top() > header);
}

#[test]
fn the_dialogue_box_ticks_for_each_letter_and_takes_no_answer_until_it_has_asked() {
    let window = &mut open("Got a sec, love?", |ui, host, place, text: &mut &str| {
        DialogueBox::new("Noreen", text, &["Yeah", "Nah", "Yeah, nah"]).show(ui, host, place).event
    });
    window.run_steps(10);
    assert_eq!(sounds(window), [Cue::Letter; 11]);
    assert!(shows(window, "Noreen") && shows(window, "Got a sec, love?") && is_at_rest(window));
    click(window, "Nah");
    assert_eq!(window.state().events, [1]);

    window.state_mut().data =
        "Those tomatoes took second at the show, and I would like them to live.";
    click(window, "Yeah, nah");
    assert_eq!(window.state().events, [1], "that only hurried her");
    click(window, "Yeah, nah");
    assert_eq!(window.state().events, [1, 2]);
}

#[test]
fn drunk_typos_repeat_for_a_seed_grow_with_drink_and_spare_the_figures() {
    let line =
        "Listen mate, there's 12 of us in that shed and somebody has pinched the esky, señor.";
    let wrong = |drunk, seed| {
        slurred(line, drunk, seed).split(' ').zip(line.split(' ')).filter(|(a, b)| a != b).count()
    };
    let totals = [0.0, 0.3, 1.0].map(|drunk| (0..50).map(|seed| wrong(drunk, seed)).sum::<usize>());
    assert!(totals[0] == 0 && totals[1] > 50 && totals[2] > 2 * totals[1], "{totals:?}");
    assert!((0..50).all(|seed| slurred(line, 1.0, seed).contains(" 12 ")));
    assert_ne!(slurred(line, 1.0, 7), slurred(line, 1.0, 8));

    let window = &mut open(line, |ui, host, place, text: &mut &str| {
        DialogueBox::new("Kev", text, &["Righto"]).drunk(1.0, 7).show(ui, host, place).event
    });
    for _ in 0..2 {
        assert!(shows(window, &slurred(line, 1.0, 7)) && !shows(window, line));
        window.run_steps(70);
    }
    assert!(!is_at_rest(window), "the letters go on wobbling");
    window.state_mut().host.is_calm = true;
    assert!(is_at_rest(window));
}

#[test]
fn the_clicker_counts_by_mouse_and_keys_and_never_below_nothing() {
    let window = &mut open(0, |ui, host, place, count: &mut u32| {
        let click = Clicker::new("In the shed", *count).capacity(1).show(ui, host, place).event?;
        *count = if click == Click::In { *count + 1 } else { *count - 1 };
        Some(click)
    });
    for key in [Key::Tab, Key::Enter, Key::Space] {
        window.key_press(key);
        window.run_steps(2);
    }
    assert!(shows(window, "In the shed: 2") && shows(window, "OVER 1"));
    (0..3).for_each(|_| click(window, "OUT"));
    assert!(shows(window, "In the shed: 0") && shows(window, "HOLDS 1"));
    assert_eq!(sounds(window), [Cue::Effect(Effect::ClickerClunk); 4]);
}

#[test]
fn the_meters_say_in_words_what_they_flash_and_slam_each_new_strike() {
    let start = MeterHud { vibe: 60.0, aggro: 20.0, hype: 50.0, multiplier: Some(1.5), strikes: 1 };
    let window = &mut open(start, |ui, host, place, meters: &mut MeterHud| {
        meters.show(ui, host, place);
        None::<()>
    });
    assert!(["Vibe 60", "Aggro 20", "Hype 50 ×1.5"].iter().all(|text| shows(window, text)));
    assert!(sounds(window).is_empty() && is_at_rest(window));
    window.state_mut().data = MeterHud { vibe: 45.0, aggro: 85.0, strikes: 2, ..start };
    window.step();
    assert!(["Vibe 45, falling", "Aggro 85, high"].iter().all(|text| shows(window, text)));
    window.run_steps(30);
    assert!(shows(window, "Vibe 45") && shows(window, "Strikes: 2 of 3") && !is_at_rest(window));
    assert_eq!(sounds(window), [Cue::Effect(Effect::StampSlam)]);
    window.state_mut().host.is_calm = true;
    assert!(is_at_rest(window));
}

#[test]
fn as_news_a_meter_is_up_only_after_it_moves_or_near_its_bad_end() {
    let start = MeterHud { vibe: 60.0, aggro: 20.0, hype: 0.0, multiplier: None, strikes: 1 };
    let window = &mut open(start, |ui, host, place, meters: &mut MeterHud| {
        meters.show_news(ui, host, place, true);
        None::<()>
    });
    let mut after = |meters: MeterHud, seconds| {
        window.state_mut().data = meters;
        window.step();
        window.input_mut().time = Some(window.ctx.input(|input| input.time) + seconds);
        window.step();
        window.input_mut().time = None;
        ["Vibe", "Aggro", "Hype", "Strikes", "It sets your pay"]
            .map(|text| window.query_all_by_label_contains(text).next().is_some())
    };
    assert_eq!(after(MeterHud { vibe: 59.0, ..start }, 1.0), [false; 5]);
    let fallen = MeterHud { vibe: 56.0, ..start };
    assert_eq!(after(fallen, 1.0), [true, false, false, false, true]);
    assert_eq!(after(fallen, 8.0), [false; 5]);
    assert_eq!(after(start, 1.0), [true, false, false, false, false]);
    let dire = MeterHud { aggro: 80.0, hype: 90.0, strikes: 2, ..start };
    assert_eq!(after(dire, 9.0), [false, true, false, true, false]);
}
