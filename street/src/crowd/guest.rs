//! One guest: what they make up their mind to do, and how they walk there.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::{Rng, StateHasher, TICK};
use shades_contracts::game::Events;
use shades_contracts::sail::Ring;
use shades_contracts::street::{Doing, Drink, GuestState, Party, StreetEvent};
use shades_contracts::world::{ROUTE_CELL, World, free_cell_near};

use super::places::Spots;

/// The share of their pace that a maggot loses.
const STAGGER: f32 = 0.6;
/// How long they wait before trying again for somewhere that they could not reach, s.
const RETRY: f32 = 1.0;
/// The share of the way to a new heading that they turn in a tick.
const TURN: f32 = 0.15;

/// What every guest goes by in one tick.
pub(super) struct Moment<'a> {
    pub(super) t: f64,
    pub(super) is_wet: bool,
    pub(super) party: &'a Party,
    pub(super) door: Vec2,
    pub(super) rings: &'a [Ring],
    pub(super) world: &'a dyn World,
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
    /// What is left of a scene, of their patience in the shed, or of the wait to try again, s.
    timer: f32,
    pub(super) has_sheltered: bool,
    pub(super) was_hurt: bool,
}

impl Walker {
    pub(super) fn new(index: u8, spots: Spots, temper: Rng) -> Self {
        let (goal, route, [has_sheltered, was_hurt]) = (Some(spots.dry), Vec::new(), [false; 2]);
        Self { index, spots, temper, goal, route, next: 0, timer: 0.0, has_sheltered, was_hurt }
    }

    pub(super) fn arrival(&self, party: &Party, world: &dyn World) -> GuestState {
        GuestState {
            pos: world.point_at(self.spots.dry),
            facing: (party.gather - self.spots.dry).normalize_or(Vec2::Y).to_angle(),
            speed: 0.0,
            doing: Doing::Mingling,
            drink: self.drink(party, 0.0),
            is_under_sail: false,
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

    pub(super) fn step(&mut self, state: &mut GuestState, now: &Moment<'_>, events: &mut Events) {
        let (party, guest) = (now.party, self.index);
        self.timer = (self.timer - TICK).max(0.0);
        (state.drink, state.speed) = (self.drink(party, now.t), 0.0);
        let at_large = if now.is_wet { Doing::Sheltering } else { Doing::Mingling };
        state.doing = match state.doing {
            Doing::Mingling | Doing::Sheltering => at_large,
            Doing::MakingScene if self.timer == 0.0 => Doing::GoingToShed,
            Doing::InShed if self.timer == 0.0 && state.drink >= Drink::Messy => {
                events.push(StreetEvent::Door { guest, is_in: false });
                at_large
            }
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
            _ => {}
        }
        state.is_under_sail = state.doing != Doing::InShed
            && now.rings.iter().any(|ring| ring.depth(state.pos.xz()) > 0.0);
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

        state.speed = now.party.walk_speed * (1.0 - STAGGER * state.drink.share());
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
        let Self { temper, goal, route, next, timer, has_sheltered, was_hurt, index: _, spots: _ } =
            self;
        hasher.word(temper.state());
        hasher.vector(goal.unwrap_or(Vec2::INFINITY).extend(*timer));
        // Its cells are the world's answer for places that are hashed.
        hasher.word((route.len() - next) as u32);
        hasher.word(2 * u8::from(*has_sheltered) + u8::from(*was_hurt));
    }
}
