//! Guests and site rules in a storm.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::conformance::SailBench;
use shades_contracts::core::{Circle, Rect, seconds_at, ticks_in};
use shades_contracts::game::{EventKind, Events};
use shades_contracts::sail::{BreakCause, FailedPart, Sail, SailEvent};
use shades_contracts::stand_in::{self, FlatYard, SteadyWind};
use shades_contracts::street::{Guest, Party, StreetEvent, StreetScene};
use shades_contracts::world::World;

use super::*;

const BREAK: SailEvent = SailEvent::Break {
    corner: 0,
    load: 2.0,
    limit: 1.0,
    part: FailedPart::Hardware,
    cause: BreakCause::Gust,
};

/// A sail over the middle of the yard, with guests 8 m west of it and the shed 8 m east.
struct Yard {
    crowd: Box<dyn Crowd>,
    world: FlatYard,
    sail: Box<dyn Sail>,
    wind: SteadyWind,
    is_on_ladder: bool,
    tick: u32,
    /// What is to have happened in the next tick.
    pending: Events,
    heard: Vec<StreetEvent>,
}

impl Yard {
    /// Each guest has had this share of their tolerance.
    fn new(seed: u32, drunk: &[f32], rules: Vec<Rule>) -> Self {
        let person = Person { thirst: 0.0, tolerance: 1.0, ..Person::default() };
        let party = Party {
            gather: Vec2::new(-8.25, 4.25),
            capacity: 1,
            guests: drunk.iter().map(|&drinks| Guest { person: person.clone(), drinks }).collect(),
            ..Party::default()
        };
        let scene = &Arc::new(StreetScene { party: Some(party), rules, ..StreetScene::default() });
        let world = FlatYard::default();
        let sail = stand_in::sail(&SailBench::twisted(), &world).unwrap();
        let setup = CrowdSetup {
            scene,
            seed,
            world: &world,
            shed_door: Vec2::new(8.25, 4.25),
            sail: Some(&*sail),
            tension: 1.0,
        };
        let (crowd, wind, pending) =
            (shades_street::crowd(&setup), SteadyWind::STILL, Events::default());
        Self { crowd, world, sail, wind, is_on_ladder: false, tick: 0, pending, heard: Vec::new() }
    }

    fn run(&mut self, seconds: f64) {
        for _ in 0..ticks_in(seconds) {
            self.tick += 1;
            let around = CrowdSurroundings {
                t: seconds_at(self.tick),
                wind: &self.wind,
                world: &self.world,
                sail: Some(&*self.sail),
                is_on_ladder: self.is_on_ladder,
            };
            let mut events = std::mem::take(&mut self.pending);
            self.crowd.walk(&around, &mut events);
            self.crowd.score(&around, &mut events);
            self.heard.extend(events.kinds().filter_map(|kind| match kind {
                EventKind::Street(event) => Some(event),
                _ => None,
            }));
        }
    }

    fn send(&mut self, guest: usize) {
        self.crowd.send_to_shed(guest, &mut self.pending);
    }

    fn seconds_to_the_shed(mut self) -> f64 {
        self.send(0);
        while self.crowd.log().in_shed == 0 {
            assert!(self.tick < 6000, "they never arrived");
            self.run(0.1);
        }
        seconds_at(self.tick)
    }
}

#[test]
fn rain_drives_guests_under_the_sail_and_off_the_bed_where_a_break_hurts_them() {
    let mut yard = Yard::new(1, &[0.0; 4], Vec::new());
    yard.run(5.0);
    assert!(yard.crowd.guests().iter().all(|it| it.pos.x < -6.0 && !it.is_under_sail));
    yard.wind.rain = 40.0;
    yard.run(12.0);
    for guest in yard.crowd.guests() {
        let is_under = guest.is_under_sail && guest.pos.xz().abs().max_element() < 2.7;
        assert!(is_under && !yard.world.garden_bed().contains(guest.pos.xz()), "{guest:?}");
    }
    yard.send(0);
    yard.run(15.0);
    yard.pending.push(BREAK);
    yard.run(0.1);
    assert_eq!((yard.crowd.log().hurt, yard.crowd.log().in_shed), (3, 1));
    let calls = [Trouble::UnderSail, Trouble::Hurt].map(|trouble| StreetEvent::Radio { trouble });
    assert!(calls.iter().all(|call| yard.heard.contains(call)));
}

#[test]
fn the_drunker_they_are_the_slower_they_go_and_the_likelier_a_scene() {
    // 16.5 m at 1.7 m/s, and at 40% of that with perhaps a scene of 4 s.
    let [sober, maggot] =
        [0.0, 1.0].map(|it| Yard::new(1, &[it], Vec::new()).seconds_to_the_shed());
    assert!((9.7..10.2).contains(&sober) && (24.2..28.8).contains(&maggot), "{sober}, {maggot}");
    let scenes = [0.0, 0.5, 1.0].map(|drunk| {
        let makes_one = |&seed: &u32| {
            let mut yard = Yard::new(seed, &[drunk], Vec::new());
            yard.send(0);
            yard.crowd.guests()[0].doing == Doing::MakingScene
        };
        (0..100).filter(makes_one).count()
    });
    assert!(matches!(scenes, [0, 30..=60, 80..=99]), "{scenes:?}");
}

#[test]
fn a_guest_walks_round_what_lands_and_waits_while_there_is_no_way() {
    let mut yard = Yard::new(1, &[0.0], Vec::new());
    yard.send(0);
    yard.run(1.0);
    let wall: Vec<_> =
        (-10..=10i8).map(|z| Circle { centre: Vec2::new(0.0, z.into()), radius: 0.5 }).collect();
    yard.world.set_obstacles(&wall);
    yard.run(20.0);
    assert!(yard.heard.contains(&StreetEvent::Reroute { guest: 0 }));
    assert!(yard.crowd.guests()[0].pos.x < -6.0);
    yard.world.set_obstacles(&wall[4..]);
    yard.run(25.0);
    assert_eq!(yard.crowd.log().in_shed, 1);
}

#[test]
fn an_overfull_shed_brings_the_inspector_and_a_messy_guest_wanders_out() {
    let mut yard = Yard::new(1, &[0.0, 0.0, 0.8], Vec::new());
    (0..3).for_each(|guest| yard.send(guest));
    yard.run(30.0);
    assert!(yard.crowd.log().in_shed == 3 && !yard.crowd.log().inspector_called);
    yard.run(120.0);
    assert!(yard.crowd.log().in_shed == 2 && yard.crowd.log().inspector_called);
    assert!(yard.heard.contains(&StreetEvent::Door { guest: 2, is_in: false }));
}

#[test]
fn a_rig_is_held_against_each_rule_as_it_hangs() {
    // The sail's corners are 2.5 and 3.5 m up, and its middle is 3 m.
    let middle = Some(Rect { x: 0.0, z: 0.0, w: 1.0, d: 1.0 });
    let rule = |test, figure| Rule { figure, ..Rule::new("rule", test) };
    let off = |name: &str| Rule { anchors: vec![name.into()], ..rule(RuleTest::KeepOff, 0.0) };
    let cases = [
        (off("post"), true),
        (off("tree"), false),
        (rule(RuleTest::Headroom, 2.8), true),
        (Rule { area: middle, ..rule(RuleTest::Headroom, 2.8) }, false),
        (rule(RuleTest::MostTension, 0.95), true),
        (rule(RuleTest::MostTension, 1.0), false),
    ];
    for (rule, is_broken) in cases {
        let mut yard = Yard::new(1, &[], vec![rule.clone()]);
        yard.run(0.1);
        assert_eq!(yard.crowd.log().broken_rules[0], is_broken, "{rule:?}");
    }
}

#[test]
fn a_rule_holds_only_from_its_text() {
    let rule = |test, figure| Rule { at: 20.0, figure, ..Rule::new("rule", test) };
    let rules = vec![
        rule(RuleTest::LadderWind, 10.0),
        rule(RuleTest::MostDumped, 50.0),
        rule(RuleTest::ClearSail, 5.0),
    ];
    let mut yard = Yard::new(1, &[0.0], rules);
    let dump = SailEvent::PondDump { mass: 60.0, pos: Vec3::X };
    (yard.wind, yard.is_on_ladder) =
        (SteadyWind { rain: 40.0, ..SteadyWind::of(Vec3::X * 11.0) }, true);
    yard.pending.push(dump);
    yard.run(19.9);
    assert_eq!(yard.crowd.log().broken_rules, [false; 3]);
    yard.run(4.0);
    assert!(yard.heard.contains(&StreetEvent::Text { rule: 2 }));
    assert_eq!(yard.crowd.log().broken_rules, [true, false, false]);
    yard.pending.push(dump);
    yard.run(2.0);
    assert_eq!(yard.crowd.log().broken_rules, [true; 3]);
}
