//! The crowd contract's suite.

mod bodies;
mod guests;
mod scoring;
mod venue;

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::core::{
    Check, Circle, Lane, Seen, Suite, ensure, equal, near, seconds_at, ticks_in, within,
};
use crate::game::{EventKind, Events};
use crate::sail::{BreakCause, FailedPart, SailEvent};
use crate::street::*;
use crate::weather::stand_in::SteadyWind;
use crate::world::stand_in::FlatYard;
use crate::world::suite::{FENCE_X, yard};
use crate::world::{Ground, World};

const BREAK: SailEvent = SailEvent::Break {
    corner: 0,
    load: 2.0,
    limit: 1.0,
    part: FailedPart::Hardware,
    cause: BreakCause::Gust,
};

/// Checks a maker of crowds.
pub fn crowd(make: MakeCrowd) -> Suite<MakeCrowd> {
    let basics: &[Check<MakeCrowd>] = &[
        ("guests keep to walkable ground, even when something lands on their path", walkable),
        ("a guest who is sent gets to the shed, and is counted", arrives),
        ("guests who are called hold the rope until it is no longer wanted", holds),
        ("the clicker counts in and out, and stops at nought", clicks),
        ("the log counts every break", logs),
        ("the meters stay in range, and each change is announced", meters),
        ("a clone runs on as the original does", clones),
    ];
    Suite {
        lane: Lane::Street,
        contract: "crowd",
        make,
        basics,
        in_full: &[guests::CHECKS, bodies::CHECKS, scoring::CHECKS],
    }
}

/// Two sober guests, with a fence between them and the shed.
#[derive(Clone)]
struct Bench {
    crowd: Box<dyn Crowd>,
    yard: FlatYard,
    rope: Option<RopeCall>,
    tick: u32,
    events: Events,
}

impl Bench {
    fn new(make: MakeCrowd) -> Self {
        let guest = Guest { person: Person { thirst: 0.0, ..Person::default() }, drinks: 0.0 };
        let party = Party {
            gather: Vec2::new(FENCE_X - 5.25, 3.25),
            guests: vec![guest; 2],
            ..Party::default()
        };
        let scene = &Arc::new(StreetScene { party: Some(party), ..StreetScene::default() });
        let (yard, shed_door) = (yard(), Vec2::new(FENCE_X + 2.25, 3.25));
        let crowd =
            make(&CrowdSetup { scene, seed: 1, world: &yard, shed_door, sail: None, tension: 1.0 });
        Self { crowd, yard, rope: None, tick: 0, events: Events::default() }
    }

    fn step(&mut self, happening: Option<SailEvent>) {
        self.tick += 1;
        self.events.begin(self.tick);
        let wind = &SteadyWind { rain: 40.0, ..SteadyWind::of(Vec3::X) };
        let (t, world) = (seconds_at(self.tick), &self.yard);
        let around =
            CrowdSurroundings { t, wind, world, sail: None, is_on_ladder: false, rope: self.rope };
        self.crowd.walk(&around, &mut self.events);
        happening.into_iter().for_each(|event| self.events.push(event));
        self.crowd.score(&around, &mut self.events);
    }

    /// Sends the first guest, drops a bin on their path, and lets `watch` see each of 25 s of ticks.
    fn errand(&mut self, watch: impl Fn(&Self) -> Seen) -> Seen {
        self.crowd.send_to_shed(0, &mut self.events);
        for tick in 0..1500 {
            if let (30, Some(&centre)) = (tick, self.crowd.route(0).get(5)) {
                self.yard.set_obstacles(&[Circle { centre, radius: 0.45 }]);
            }
            self.step(None);
            watch(self)?;
        }
        Ok(())
    }
}

fn walkable(make: MakeCrowd) -> Seen {
    Bench::new(make).errand(|bench| {
        for GuestState { pos, .. } in bench.crowd.guests() {
            let is_grounded = (pos.y - bench.yard.height_at(pos.x, pos.z)).abs() < 1e-3;
            ensure!(is_grounded && bench.yard.is_walkable(pos.xz()), "one stood at {pos}");
        }
        Ok(())
    })
}

fn arrives(make: MakeCrowd) -> Seen {
    let mut bench = Bench::new(make);
    bench.errand(|_| Ok(()))?;
    let are_in: Vec<_> = bench.crowd.guests().iter().map(|it| it.doing == Doing::InShed).collect();
    let counted = bench.crowd.log().in_shed;
    ensure!(are_in == [true, false] && counted == 1, "{are_in:?} are in, and {counted} counted");
    Ok(())
}

fn holds(make: MakeCrowd) -> Seen {
    let (mut bench, at) = (Bench::new(make), Vec2::new(FENCE_X - 2.25, 1.25));
    bench.rope = Some(RopeCall { at, pull: Vec3::ZERO });
    equal("the crew of nobody", bench.crowd.crew(), None)?;
    for (guest, due) in [(1, 1), (9, 1), (0, 2)] {
        bench.crowd.call_to_rope(guest, &mut bench.events);
        (0..300).for_each(|_| bench.step(None));
        let crew = bench.crowd.crew().ok_or("nobody came")?;
        let strength = f32::from(due) * Party::default().grip;
        equal("the hands and their strength", (crew.hands, crew.strength), (due, strength))?;
        within("their way from the rope", crew.pos.xz().distance(at), ..1.3)?;
    }
    bench.rope = None;
    bench.step(None);
    let are_free = bench.crowd.guests().iter().all(GuestState::can_be_sent);
    equal("the crew, and whether all are free", (bench.crowd.crew(), are_free), (None, true))
}

fn clicks(make: MakeCrowd) -> Seen {
    let Bench { mut crowd, mut events, .. } = Bench::new(make);
    let counts = [false, true, true, false].map(|is_in| {
        crowd.click(is_in, &mut events);
        crowd.log().clicker
    });
    ensure!(counts == [0, 1, 2, 1], "out, in, in, out read {counts:?}");
    Ok(())
}

fn logs(make: MakeCrowd) -> Seen {
    let mut bench = Bench::new(make);
    [Some(BREAK), None, Some(BREAK)].into_iter().for_each(|happening| bench.step(happening));
    ensure!(bench.crowd.log().breaks == 2, "of two it logged {}", bench.crowd.log().breaks);
    Ok(())
}

fn meters(make: MakeCrowd) -> Seen {
    let mut bench = Bench::new(make);
    for _ in 0..130 {
        let before = bench.crowd.meters();
        bench.step(Some(BREAK));
        let meters = bench.crowd.meters();
        let levels = [meters.vibe, meters.aggro, meters.hype];
        ensure!(levels.iter().all(|level| METER_RANGE.contains(level)), "they read {meters:?}");
        let announced = EventKind::Meters(MetersEvent::Change { meters });
        let is_announced = bench.events.kinds().any(|kind| kind == announced);
        ensure!(meters == before || is_announced, "{meters:?} went unannounced");
    }
    Ok(())
}

fn clones(make: MakeCrowd) -> Seen {
    let mut bench = Bench::new(make);
    let before = bench.crowd.state_hash();
    bench.crowd.send_to_shed(1, &mut bench.events);
    bench.step(None);
    ensure!(bench.crowd.state_hash() != before, "sending a guest leaves the hash as it was");
    let [original, copied] = [bench.clone(), bench].map(|mut bench| {
        (0..200).for_each(|_| bench.step(None));
        (bench.crowd.state_hash(), bench.crowd.guests().to_vec())
    });
    ensure!(original == copied, "they end as {original:?} and {copied:?}");
    Ok(())
}
