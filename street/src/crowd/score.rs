//! What the street makes of a storm: the truth log, what is asked of the meters, and the radio.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{TICKS_PER_SECOND, ticks_in};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{EventKind, Events};
use shades_contracts::player::{KnockdownCause, PlayerEvent};
use shades_contracts::sail::{Corner, Ring, SPLASH_RADIUS, SailEvent};
use shades_contracts::street::*;
use shades_contracts::weather::WeatherEvent;

use super::StormCrowd;
use crate::meters;

/// The share of its stamp at which a corner can be heard from under the sail.
const CREAKING: f32 = 0.8;
/// The least time between two calls about one trouble, s.
const RADIO_REST: f64 = 20.0;
/// A guest who is wetter than this is past minding more.
const DRIPPING: f32 = 0.5;

/// The water that `kind` puts on the bed, kg.
pub(super) fn dumped_on_bed(kind: EventKind, around: &CrowdSurroundings<'_>) -> f32 {
    match kind {
        EventKind::Sail(SailEvent::PondDump { mass, pos })
            if around.world.garden_bed().contains(pos.xz()) =>
        {
            mass
        }
        _ => 0.0,
    }
}

impl StormCrowd {
    pub(super) fn react(&mut self, shift: Shift, events: &mut Events) {
        self.meters = meters::shifted(self.meters, shift, events);
    }

    pub(super) fn hear_events(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        let (reactions, t) = (self.scene.reactions, around.t);
        // What one event does to a guest is itself an event, and is heard in its turn.
        let mut heard = 0;
        while let Some(kind) = events.as_slice().get(heard).map(|event| event.kind) {
            heard += 1;
            self.log.dumped_on_bed += dumped_on_bed(kind, around);
            match kind {
                EventKind::Sail(SailEvent::Break { corner, .. }) => {
                    self.log.breaks += 1;
                    self.react(reactions.blown, events);
                    let blown = around.sail.and_then(|it| it.corners().get(usize::from(corner)));
                    let ring = blown.map(|corner| self.rings[corner.sail]);
                    self.hurt(|guest| ring.is_some_and(|it| is_under(guest, &it)), t, events);
                }
                EventKind::Sail(SailEvent::PondDump { mass, pos }) => {
                    self.react(reactions.dump.times(mass / 100.0), events);
                    let is_hit = |guest: &GuestState| {
                        mass >= TruthLog::SPLASH
                            && guest.pos.xz().distance(pos.xz()) < SPLASH_RADIUS
                    };
                    self.hurt(is_hit, t, events);
                    self.drench(mass, pos, events);
                }
                EventKind::Sail(SailEvent::Repair { .. }) => {
                    let hung = around.sail.iter().flat_map(|sail| Ring::each_in(sail.corners()));
                    self.rings.iter_mut().zip(hung).for_each(|(ring, now)| *ring = now);
                    self.react(reactions.repair, events);
                }
                EventKind::Debris(DebrisEvent::HitGuest { guest, momentum, .. }) => {
                    self.strike(guest.into(), momentum, events);
                }
                EventKind::Street(StreetEvent::Floored { .. }) => {
                    self.react(reactions.floored, events)
                }
                EventKind::Street(StreetEvent::Drenched { .. }) => {
                    self.react(reactions.drenched, events)
                }
                EventKind::Street(StreetEvent::Hold { guest }) => {
                    let walker = &mut self.walkers[usize::from(guest)];
                    if !std::mem::replace(&mut walker.has_helped, true) {
                        self.react(reactions.helped, events);
                    }
                }
                EventKind::Player(PlayerEvent::Knockdown { .. }) => {
                    self.react(reactions.knockdown, events);
                }
                EventKind::Weather(WeatherEvent::Gust { .. }) if is_whole(around) => {
                    self.react(reactions.weathered, events);
                }
                EventKind::Street(StreetEvent::Scene { .. }) => {
                    self.react(reactions.scene, events);
                    self.radio(Trouble::Scene, t, events);
                }
                EventKind::Street(StreetEvent::Door { is_in: false, .. }) => {
                    self.radio(Trouble::Wandering, t, events);
                }
                EventKind::Street(StreetEvent::Door { guest, .. }) => {
                    let walker = &mut self.walkers[usize::from(guest)];
                    if !std::mem::replace(&mut walker.has_sheltered, true) {
                        self.react(reactions.sheltered, events);
                    }
                }
                _ => {}
            }
        }
    }

    fn strike(&mut self, guest: usize, momentum: Vec3, events: &mut Events) {
        if let Some((state, party)) = self.guests.get_mut(guest).zip(self.scene.party.as_ref())
            && momentum.length() >= party.floor_momentum
        {
            self.walkers[guest].floor(
                state,
                (KnockdownCause::Debris, momentum.xz()),
                party,
                events,
            );
        }
    }

    /// Lands `mass` kg of water on whoever is under `pos`.
    fn drench(&mut self, mass: f32, pos: Vec3, events: &mut Events) {
        let Some(party) = &self.scene.party else { return };
        for (guest, (state, walker)) in (0..).zip(self.guests.iter_mut().zip(&mut self.walkers)) {
            let way = (state.pos - pos).xz();
            if state.doing == Doing::InShed || way.length() >= SPLASH_RADIUS {
                continue;
            }
            if mass >= party.drench_water && std::mem::replace(&mut state.soaked, 1.0) < DRIPPING {
                events.push(StreetEvent::Drenched { guest });
            }
            if mass >= party.floor_water {
                walker.floor(state, (KnockdownCause::Water, way), party, events);
            }
        }
    }

    /// Each guest is hurt once at most.
    fn hurt(&mut self, is_hit: impl Fn(&GuestState) -> bool, t: f64, events: &mut Events) {
        for guest in 0..self.guests.len() {
            let state = &self.guests[guest];
            if state.doing != Doing::InShed
                && is_hit(state)
                && !std::mem::replace(&mut self.walkers[guest].was_hurt, true)
            {
                self.log.hurt += 1;
                events.push(StreetEvent::Hurt { guest: guest as u8 });
                self.react(self.scene.reactions.hurt, events);
                self.radio(Trouble::Hurt, t, events);
            }
        }
    }

    /// What goes on and on is felt once a second, which keeps the event stream short.
    pub(super) fn stew(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        let (reactions, t) = (self.scene.reactions, around.t);
        let corners = || around.sail.into_iter().flat_map(|sail| sail.corners());
        let is_over_guests = |corner: &Corner| {
            self.guests.iter().any(|it| it.can_be_sent() && is_under(it, &self.rings[corner.sail]))
        };
        if corners().any(|it| it.load > CREAKING * it.rating && is_over_guests(it)) {
            self.radio(Trouble::Straining, t, events);
        }
        if ticks_in(t).is_multiple_of(TICKS_PER_SECOND) {
            let is_hailing = around.wind.hail_rate(t) > 0.0;
            let gives_cover =
                |sail| !is_hailing && !corners().any(|it| it.sail == sail && it.broken);
            let is_wet = |it: &&GuestState| {
                let mut rings = self.rings.iter().enumerate();
                it.doing == Doing::Sheltering
                    && !rings.any(|(sail, ring)| is_under(it, ring) && gives_cover(sail))
            };
            let too_many = self.log.in_shed.saturating_sub(self.log.capacity);
            let stewing = [
                (reactions.flogging, corners().filter(|corner| corner.broken).count() as f32),
                (reactions.wet, self.guests.iter().filter(is_wet).count() as f32),
                (reactions.crowded, too_many as f32),
            ];
            stewing.into_iter().for_each(|(shift, count)| self.react(shift.times(count), events));
            if too_many > 0 {
                self.radio(Trouble::ShedFull, t, events);
            }
            if self.guests.iter().any(|it| it.is_under_sail && it.doing == Doing::Sheltering) {
                self.radio(Trouble::UnderSail, t, events);
            }
        }
        if self.meters.aggro >= *METER_RANGE.end() && !self.log.inspector_called {
            self.log.inspector_called = true;
            self.radio(Trouble::Inspector, t, events);
        }
    }

    fn radio(&mut self, trouble: Trouble, t: f64, events: &mut Events) {
        let last = &mut self.radioed_at[trouble as usize];
        if last.is_none_or(|last| t - last >= RADIO_REST) {
            *last = Some(t);
            events.push(StreetEvent::Radio { trouble });
        }
    }
}

fn is_under(guest: &GuestState, ring: &Ring) -> bool {
    guest.is_under_sail && ring.depth(guest.pos.xz()) > 0.0
}

fn is_whole(around: &CrowdSurroundings<'_>) -> bool {
    around.sail.is_some_and(|sail| sail.corners().iter().all(|corner| !corner.broken))
}
