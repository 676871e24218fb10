//! Guests on a rope: the line that they stand in, and what its pull does to them.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Reserved, StateHasher, TICK};
use shades_contracts::game::Events;
use shades_contracts::player::KnockdownCause;
use shades_contracts::street::{Crew, Doing, GuestState, Party};
use shades_contracts::world::World;

use super::guest::{Moment, Walker, pace};

/// From one guest in the line to the next, m.
const SPACING: f32 = 0.75;
/// How fast twice the pull that they stand drags them, m/s.
const DRAG_SPEED: f32 = 2.5;
/// How fast they step into their places, m/s. It keeps up with any drag.
const SHUFFLE: f32 = 4.0;
/// How fast the line swings round behind the pull, rad/s.
const SWING: f32 = 1.2;
/// A pull that is too slight to turn to, N.
const UNFELT: f32 = 5.0;

#[derive(Clone)]
pub(super) struct Line {
    /// Who is on it, from the front.
    order: Reserved<u8>,
    /// Where the front of the line is, and the ground that it means to hold.
    front: Vec3,
    station: Vec2,
    /// The unit vector that they all face along.
    toward: Vec2,
}

impl Line {
    pub(super) fn for_guests(count: usize) -> Self {
        let (front, station) = (Vec3::ZERO, Vec2::ZERO);
        Self { order: Reserved::with_capacity(count), front, station, toward: Vec2::X }
    }

    pub(super) fn crew(&self, guests: &[GuestState], party: &Party) -> Option<Crew> {
        let holding = guests.iter().filter(|it| it.doing == Doing::Holding);
        let grip =
            |it: &GuestState| party.grip * (1.0 - (1.0 - party.drunk_grip) * it.drink.share());
        let (hands, strength) = (holding.clone().count() as u8, holding.map(grip).sum());
        (hands > 0).then_some(Crew { pos: self.front, hands, strength })
    }

    /// Follows the guests' own steps, in which some may have taken hold or let go.
    pub(super) fn step(
        &mut self,
        (walkers, guests): (&mut [Walker], &mut [GuestState]),
        now: &Moment<'_>,
        events: &mut Events,
    ) {
        self.order.retain(|&guest| guests[usize::from(guest)].doing == Doing::Holding);
        for (guest, state) in (0..).zip(&*guests) {
            if state.doing == Doing::Holding && !self.order.contains(&guest) {
                if self.order.is_empty() {
                    (self.front, self.station) = (state.pos, state.pos.xz());
                    self.toward = Vec2::from_angle(state.facing);
                }
                self.order.push(guest);
            }
        }
        let Some((crew, rope)) = self.crew(guests, now.party).zip(now.rope) else { return };
        if rope.pull.length() > now.party.floor_pull * crew.strength {
            for guest in self.order.drain(..).map(usize::from) {
                let blow = (KnockdownCause::Rope, rope.pull.xz());
                walkers[guest].floor(&mut guests[guest], blow, now.party, events);
            }
            return;
        }

        let (way, level_pull) = rope.pull.xz().normalize_and_length();
        if level_pull > UNFELT {
            self.toward = self.toward.rotate_towards(way, SWING * TICK).normalize();
        }
        let (over, front) = (rope.pull.length() / crew.strength - 1.0, self.front.xz());
        let to = if over > 0.0 {
            front + rope.pull.normalize().xz() * DRAG_SPEED * over * TICK
        } else {
            // They win back their ground with what strength they have in hand.
            let slowest = self.order.iter().map(|&it| pace(&guests[usize::from(it)], now.party));
            front.move_towards(self.station, -over * slowest.fold(f32::MAX, f32::min) * TICK)
        };
        let front = stepped(front, to, now.world);
        self.front = now.world.point_at(front);

        for (rank, &guest) in (0u8..).zip(self.order.iter()) {
            let state = &mut guests[usize::from(guest)];
            let (at, place) = (state.pos.xz(), front - self.toward * SPACING * f32::from(rank));
            let to = stepped(at, at.move_towards(place, SHUFFLE * TICK), now.world);
            (state.pos, state.speed) = (now.world.point_at(to), at.distance(to) / TICK);
            state.facing = self.toward.to_angle();
        }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { order, front, station, toward } = self;
        order.iter().for_each(|&guest| hasher.word(guest));
        [front.xz(), *station, *toward].into_iter().for_each(|point| hasher.point(point));
    }
}

/// `to`, or as much of the way there as sliding along what is in the way allows.
fn stepped(from: Vec2, to: Vec2, world: &dyn World) -> Vec2 {
    let tries = [to, to.with_x(from.x), to.with_y(from.y)];
    tries.into_iter().find(|&it| world.is_walkable(it)).unwrap_or(from)
}
