//! The street during a storm.

mod guest;
mod line;
mod places;
mod rules;
mod score;

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{LaneState, Rng, StateHasher};
use shades_contracts::game::Events;
use shades_contracts::sail::Ring;
use shades_contracts::street::*;

use guest::{Moment, Walker};
use line::Line;

/// The crowd of a storm that is about to open.
pub fn crowd(setup: &CrowdSetup<'_>) -> Box<dyn Crowd> {
    let (scene, rings) = (setup.scene, setup.sail.map_or_else(Vec::new, Ring::each_of));
    let (mut guests, mut walkers) = (Vec::new(), Vec::new());
    if let Some(party) = &scene.party {
        let tempers = Rng::stream(setup.seed, "street/scenes");
        for (index, spots) in (0..).zip(places::spots(party, &rings, setup.world)) {
            let walker = Walker::new(index, spots, tempers.item(index.into()));
            guests.push(walker.arrival(party, setup.world));
            walkers.push(walker);
        }
    }
    let mut rig_breaches = [false; MOST_RULES];
    for (is_broken, rule) in rig_breaches.iter_mut().zip(&scene.rules) {
        *is_broken = rules::is_broken_by_rig(rule, setup);
    }
    let capacity = scene.party.as_ref().map_or(0, |party| party.capacity);
    Box::new(StormCrowd {
        log: TruthLog { capacity, witnesses: guests.len() as u32, ..TruthLog::default() },
        meters: scene.meters,
        scene: scene.clone(),
        rings,
        line: Line::for_guests(guests.len()),
        door: setup.world.point_at(setup.shed_door),
        rig_breaches,
        guests,
        walkers,
        has_texted: [false; MOST_RULES],
        radioed_at: [None; Trouble::ALL.len()],
    })
}

#[derive(Clone)]
struct StormCrowd {
    scene: Arc<StreetScene>,
    door: Vec3,
    rig_breaches: [bool; MOST_RULES],

    /// Each sail's.
    rings: Vec<Ring>,
    line: Line,
    guests: Vec<GuestState>,
    walkers: Vec<Walker>,
    meters: Meters,
    log: TruthLog,
    has_texted: [bool; MOST_RULES],
    /// When the host last radioed about each trouble, s.
    radioed_at: [Option<f64>; Trouble::ALL.len()],
}

impl Crowd for StormCrowd {
    fn guests(&self) -> &[GuestState] {
        &self.guests
    }

    fn shed_door(&self) -> Vec3 {
        self.door
    }

    fn route(&self, guest: usize) -> &[Vec2] {
        self.walkers.get(guest).map_or(&[], Walker::ahead)
    }

    fn meters(&self) -> Meters {
        self.meters
    }

    fn log(&self) -> &TruthLog {
        &self.log
    }

    fn rig_breaches(&self) -> [bool; MOST_RULES] {
        self.rig_breaches
    }

    fn send_to_shed(&mut self, guest: usize, events: &mut Events) {
        let state = self.guests.get_mut(guest).filter(|state| state.can_be_sent());
        if let Some((state, party)) = state.zip(self.scene.party.as_ref()) {
            self.walkers[guest].send(state, party, events);
        }
    }

    fn call_to_rope(&mut self, guest: usize, events: &mut Events) {
        if let Some(state) = self.guests.get_mut(guest).filter(|state| state.can_be_called()) {
            self.walkers[guest].call(state, events);
        }
    }

    fn crew(&self) -> Option<Crew> {
        self.line.crew(&self.guests, self.scene.party.as_ref()?)
    }

    fn click(&mut self, is_in: bool, events: &mut Events) {
        self.log.clicker = self.log.clicker.saturating_add_signed(if is_in { 1 } else { -1 });
        events.push(StreetEvent::Click { count: self.log.clicker });
    }

    fn walk(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        let Some(party) = &self.scene.party else { return };
        let falling = around.wind.rain_rate(around.t) + around.wind.hail_rate(around.t);
        let is_wet = falling > party.wet_rain;
        let moment = Moment {
            t: around.t,
            is_wet,
            party,
            door: self.door.xz(),
            rings: &self.rings,
            world: around.world,
            wind: around.wind,
            rope: around.rope,
        };
        for (walker, state) in self.walkers.iter_mut().zip(&mut self.guests) {
            walker.step(state, &moment, events);
        }
        self.line.step((&mut self.walkers, &mut self.guests), &moment, events);
        self.log.in_shed = self.guests.iter().filter(|it| it.doing == Doing::InShed).count() as u32;
    }

    fn score(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        self.hear_events(around, events);
        self.test_rules(around, events);
        self.stew(around, events);
    }
}

impl LaneState for StormCrowd {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self {
            guests,
            walkers,
            line,
            meters: Meters { vibe, aggro, hype },
            log,
            has_texted,
            radioed_at,
            scene: _,
            // They follow the sail's seats.
            rings: _,
            door: _,
            rig_breaches: _,
        } = self;
        for (walker, state) in walkers.iter().zip(guests) {
            state.hash_state(hasher);
            walker.hash_state(hasher);
        }
        line.hash_state(hasher);
        hasher.numbers(&[*vibe, *aggro, *hype]);
        log.hash_state(hasher);
        has_texted.iter().for_each(|&flag| hasher.word(flag));
        radioed_at.iter().for_each(|t| hasher.number(t.unwrap_or(-1.0)));
    }

    fn is_finite(&self) -> bool {
        let Meters { vibe, aggro, hype } = self.meters;
        (vibe + aggro + hype).is_finite() && self.guests.iter().all(|guest| guest.pos.is_finite())
    }
}
