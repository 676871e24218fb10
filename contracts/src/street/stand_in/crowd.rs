//! Guests who stand where they gather, and are in the shed or on a rope as soon as they are told.

use glam::{Vec2, Vec3};

use crate::core::{LaneState, StateHasher};
use crate::game::{EventKind, Events};
use crate::sail::SailEvent;
use crate::street::*;

/// A crowd that never drinks, minds no rule, and leaves the meters alone.
pub fn crowd(setup: &CrowdSetup<'_>) -> Box<dyn Crowd> {
    let party = setup.scene.party.clone().unwrap_or_default();
    let guest = GuestState::at(setup.world.point_at(party.gather));
    let (capacity, witnesses) = (party.capacity, party.guests.len() as u32);
    Box::new(StillCrowd {
        guests: vec![guest; party.guests.len()],
        door: setup.world.point_at(setup.shed_door),
        grip: party.grip,
        meters: setup.scene.meters,
        log: TruthLog { capacity, witnesses, ..TruthLog::default() },
    })
}

#[derive(Clone)]
struct StillCrowd {
    guests: Vec<GuestState>,
    door: Vec3,
    grip: f32,
    meters: Meters,
    log: TruthLog,
}

impl LaneState for StillCrowd {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { guests, log, door: _, grip: _, meters: _ } = self;
        guests.iter().for_each(|guest| guest.hash_state(hasher));
        log.hash_state(hasher);
    }

    fn is_finite(&self) -> bool {
        true
    }
}

impl Crowd for StillCrowd {
    fn guests(&self) -> &[GuestState] {
        &self.guests
    }

    fn shed_door(&self) -> Vec3 {
        self.door
    }

    fn route(&self, _guest: usize) -> &[Vec2] {
        &[]
    }

    fn meters(&self) -> Meters {
        self.meters
    }

    fn log(&self) -> &TruthLog {
        &self.log
    }

    fn rig_breaches(&self) -> [bool; MOST_RULES] {
        [false; MOST_RULES]
    }

    fn send_to_shed(&mut self, guest: usize, events: &mut Events) {
        if let Some(state) = self.guests.get_mut(guest).filter(|state| state.can_be_sent()) {
            state.doing = Doing::InShed;
            self.log.in_shed += 1;
            events.push(StreetEvent::Door { guest: guest as u8, is_in: true });
        }
    }

    fn call_to_rope(&mut self, guest: usize, events: &mut Events) {
        if let Some(state) = self.guests.get_mut(guest).filter(|state| state.can_be_called()) {
            state.doing = Doing::Coming;
            events.push(StreetEvent::Called { guest: guest as u8 });
        }
    }

    fn crew(&self) -> Option<Crew> {
        let mut holding = self.guests.iter().filter(|it| it.doing == Doing::Holding);
        let hands = holding.clone().count() as u8;
        Some(Crew { pos: holding.next()?.pos, hands, strength: f32::from(hands) * self.grip })
    }

    fn click(&mut self, is_in: bool, events: &mut Events) {
        self.log.clicker = self.log.clicker.saturating_add_signed(if is_in { 1 } else { -1 });
        events.push(StreetEvent::Click { count: self.log.clicker });
    }

    fn walk(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        let mut place = self.crew().map(|crew| crew.pos);
        for (guest, state) in (0..).zip(&mut self.guests) {
            match (state.doing, around.rope) {
                (Doing::Coming | Doing::Holding, None) => state.doing = Doing::Mingling,
                (Doing::Coming, Some(rope)) => {
                    state.pos = *place.get_or_insert_with(|| around.world.point_at(rope.at));
                    state.doing = Doing::Holding;
                    events.push(StreetEvent::Hold { guest });
                }
                _ => {}
            }
        }
    }

    fn score(&mut self, _around: &CrowdSurroundings<'_>, events: &mut Events) {
        let is_break = |kind: &EventKind| matches!(kind, EventKind::Sail(SailEvent::Break { .. }));
        self.log.breaks += events.kinds().filter(is_break).count() as u32;
    }
}
