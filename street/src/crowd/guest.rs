//! One guest: what they make up their mind to do, and how they walk there.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Rng, StateHasher, TICK};
use shades_contracts::game::Events;
use shades_contracts::player::KnockdownCause;
use shades_contracts::sail::Ring;
use shades_contracts::street::{Doing, Drink, GuestState, Party, RopeCall, StreetEvent};
use shades_contracts::weather::Wind;
use shades_contracts::world::{ROUTE_CELL, World, free_cell_near};

use super::places::Spots;

/// The share of their pace that a maggot loses.
const STAGGER: f32 = 0.6;
/// How long they wait before trying again for somewhere that they could not reach, s.
const RETRY: f32 = 1.0;
/// The share of the way to a new heading that they turn in a tick.
const TURN: f32 = 0.15;
/// How many times their walking pace they run to a rope at.
const HURRY: f32 = 2.0;
/// They can take hold of a rope from this far off, m.
const GRAB: f32 = 1.2;
/// Where the wind is felt, m above the feet.
const CHEST_HEIGHT: f32 = 1.3;
/// How long they drip for, s.
const DRYING: f32 = 20.0;

/// What every guest goes by in one tick.
pub(super) struct Moment<'a> {
    pub(super) t: f64,
    pub(super) is_wet: bool,
    pub(super) party: &'a Party,
    pub(super) door: Vec2,
    pub(super) rings: &'a [Ring],
    pub(super) world: &'a dyn World,
    pub(super) wind: &'a dyn Wind,
    pub(super) rope: Option<RopeCall>,
}

/// m/s.
pub(super) fn pace(state: &GuestState, party: &Party) -> f32 {
    let hurry = if state.doing == Doing::Coming { HURRY } else { 1.0 };
    hurry * party.walk_speed * (1.0 - STAGGER * state.drink.share())
}

#[derive(Clone)]
pub(super) struct Walker {
    index: u8,
    spots: Spots,
    temper: Rng,
    /// Where the route leads. With none, it is still to be found.
    goal: Option<Vec2>,
    route: Vec<Vec2>,
    /// The cell of the route that they are making for.
    next: usize,
    /// What is left of a scene, of their patience in the shed, of their time on the ground, or of the wait to try again, s.
    timer: f32,
    /// Whether they are to go on to the shed once they are back on their feet.
    was_sent: bool,
    pub(super) has_sheltered: bool,
    pub(super) has_helped: bool,
    pub(super) was_hurt: bool,
}

impl Walker {
    pub(super) fn new(index: u8, spots: Spots, temper: Rng) -> Self {
        Self {
            index,
            spots,
            temper,
            goal: Some(spots.dry),
            route: Vec::new(),
            next: 0,
            timer: 0.0,
            was_sent: false,
            has_sheltered: false,
            has_helped: false,
            was_hurt: false,
        }
    }

    pub(super) fn arrival(&self, party: &Party, world: &dyn World) -> GuestState {
        GuestState {
            facing: (party.gather - self.spots.dry).normalize_or(Vec2::Y).to_angle(),
            drink: self.drink(party, 0.0),
            ..GuestState::at(world.point_at(self.spots.dry))
        }
    }

    pub(super) fn ahead(&self) -> &[Vec2] {
        &self.route[self.next..]
    }

    pub(super) fn send(&mut self, state: &mut GuestState, party: &Party, events: &mut Events) {
        events.push(StreetEvent::Sent { guest: self.index });
        (state.doing, self.timer) = (Doing::GoingToShed, 0.0);
        if self.temper.chance(party.scene_chance * state.drink.share()) {
            (state.doing, self.timer) = (Doing::MakingScene, party.scene_time);
            events.push(StreetEvent::Scene { guest: self.index });
        }
    }

    pub(super) fn call(&mut self, state: &mut GuestState, events: &mut Events) {
        (state.doing, self.timer) = (Doing::Coming, 0.0);
        self.forget_route();
        events.push(StreetEvent::Called { guest: self.index });
    }

    /// Lays them out along the way that a blow goes, unless they are already down or indoors.
    pub(super) fn floor(
        &mut self,
        state: &mut GuestState,
        (cause, way): (KnockdownCause, Vec2),
        party: &Party,
        events: &mut Events,
    ) {
        if !state.is_standing() {
            return;
        }
        self.was_sent = matches!(state.doing, Doing::MakingScene | Doing::GoingToShed);
        (state.doing, state.speed) = (Doing::Down, 0.0);
        // They fall on their backs.
        state.facing = way.try_normalize().map_or(state.facing, |way| (-way).to_angle());
        self.timer = party.down_time * (1.0 + state.drink.share());
        self.forget_route();
        events.push(StreetEvent::Floored { guest: self.index, cause });
    }

    fn forget_route(&mut self) {
        (self.goal, self.next) = (None, self.route.len());
    }

    pub(super) fn step(&mut self, state: &mut GuestState, now: &Moment<'_>, events: &mut Events) {
        let (party, guest) = (now.party, self.index);
        self.timer = (self.timer - TICK).max(0.0);
        (state.drink, state.speed) = (self.drink(party, now.t), 0.0);
        state.soaked = (state.soaked - TICK / DRYING).max(0.0);
        let at_large = if now.is_wet { Doing::Sheltering } else { Doing::Mingling };
        state.doing = match state.doing {
            Doing::Mingling | Doing::Sheltering => at_large,
            Doing::MakingScene if self.timer == 0.0 => Doing::GoingToShed,
            Doing::InShed if self.timer == 0.0 && state.drink >= Drink::Messy => {
                events.push(StreetEvent::Door { guest, is_in: false });
                at_large
            }
            Doing::Down if self.timer == 0.0 && self.was_sent => Doing::GoingToShed,
            Doing::Down if self.timer == 0.0 => at_large,
            Doing::Coming | Doing::Holding if now.rope.is_none() => at_large,
            doing => doing,
        };
        let doing = state.doing;
        match doing {
            Doing::Mingling => _ = self.make_for(self.spots.dry, state, now, events),
            Doing::Sheltering => _ = self.make_for(self.spots.wet, state, now, events),
            Doing::GoingToShed if self.make_for(now.door, state, now, events) => {
                (state.doing, self.timer) = (Doing::InShed, party.patience);
                events.push(StreetEvent::Door { guest, is_in: true });
            }
            Doing::Coming => {
                self.come_to(now.rope.map_or(state.pos.xz(), |it| it.at), state, now, events)
            }
            _ => {}
        }
        state.wind = match state.doing {
            Doing::InShed => Vec2::ZERO,
            _ => now.wind.sample(state.pos + Vec3::Y * CHEST_HEIGHT, now.t).xz(),
        };
        state.is_under_sail = state.doing != Doing::InShed
            && now.rings.iter().any(|ring| ring.depth(state.pos.xz()) > 0.0);
    }

    fn come_to(
        &mut self,
        rope: Vec2,
        state: &mut GuestState,
        now: &Moment<'_>,
        events: &mut Events,
    ) {
        // A rope moves, and a route is dear, so they keep to theirs while it still leads near.
        let goal = self.goal.filter(|goal| goal.distance(rope) < GRAB / 2.0).unwrap_or(rope);
        if state.pos.xz().distance(rope) < GRAB || self.make_for(goal, state, now, events) {
            state.doing = Doing::Holding;
            self.forget_route();
            events.push(StreetEvent::Hold { guest: self.index });
        }
    }

    fn drink(&self, party: &Party, t: f64) -> Drink {
        let guest = &party.guests[usize::from(self.index)];
        Drink::after(guest.drinks + guest.person.thirst * t as f32 / 60.0, &guest.person)
    }

    /// Takes one tick's step toward `goal`, and says whether they are there.
    fn make_for(
        &mut self,
        goal: Vec2,
        state: &mut GuestState,
        now: &Moment<'_>,
        events: &mut Events,
    ) -> bool {
        let (at, world) = (state.pos.xz(), now.world);
        if self.goal == Some(goal) && self.ahead().iter().any(|&cell| !world.is_walkable(cell)) {
            self.goal = None;
            events.push(StreetEvent::Reroute { guest: self.index });
        }
        if self.goal != Some(goal) && self.timer == 0.0 {
            let ends = free_cell_near(at, goal, world).zip(free_cell_near(goal, at, world));
            let route = ends.and_then(|(from, to)| world.route(from, to));
            (self.goal, self.timer) =
                if route.is_some() { (Some(goal), 0.0) } else { (None, RETRY) };
            (self.route, self.next) = (route.unwrap_or_default(), 0);
        }
        let Some(&cell) = self.ahead().first() else { return self.goal == Some(goal) };

        state.speed = pace(state, now.party);
        let step = state.speed * TICK;
        let mut to = at.move_towards(cell, step);
        if let Some(way) = (cell - at).try_normalize() {
            state.facing += TURN * Vec2::from_angle(state.facing).angle_to(way);
        }
        if to == cell {
            self.next += 1 + usize::from(self.can_cut_corner(cell, world));
            let left = (step - at.distance(cell)).max(0.0);
            to = self.ahead().first().map_or(cell, |&next| cell.move_towards(next, left));
        }
        state.pos = world.point_at(to);
        false
    }

    /// A four-connected route crosses open ground as a staircase, which is walked on the diagonal.
    fn can_cut_corner(&self, from: Vec2, world: &dyn World) -> bool {
        let [_, corner, beyond, ..] = *self.ahead() else { return false };
        from.distance(beyond) < 1.5 * ROUTE_CELL && world.is_walkable(from + beyond - corner)
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self {
            temper,
            goal,
            route,
            next,
            timer,
            was_sent,
            has_sheltered,
            has_helped,
            was_hurt,
            index: _,
            spots: _,
        } = self;
        hasher.word(temper.state());
        hasher.vector(goal.unwrap_or(Vec2::INFINITY).extend(*timer));
        // Its cells are the world's answer for places that are hashed.
        hasher.word((route.len() - next) as u32);
        hasher.word(u32::from_le_bytes(
            [*was_sent, *has_sheltered, *has_helped, *was_hurt].map(u8::from),
        ));
    }
}
