//! Catching a blown corner's tail, riding out the gusts with it, and hauling it home.
//!
//! The sail works out the pull, and the player's body or the crowd what that does to them. This joins them.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{LaneState, StateHasher, TICK};
use shades_contracts::game::{Events, Eye, HAND_HEIGHT, Rope, RopeTuning, Tuning};
use shades_contracts::player::{PlayerEvent, PlayerState, Stance};
use shades_contracts::sail::{LOAD_SMOOTHING, PerCorner, Sail, Tail};
use shades_contracts::street::{Crew, RopeCall};
use shades_contracts::world::World;

/// A turn comes off once whoever holds the rope is this much further from it than they can reach, m.
const LEEWAY: f32 = 0.7;
/// Guests take hold from behind the player, so they may be this much further still, m.
const BEHIND: f32 = 1.5;
/// How fast a rope slips under twice the pull that starts it, m/s.
const SLIP_SPEED: f32 = 3.0;
/// The widest thing that a rope goes round, m.
const STOUTEST: f32 = 1.0;

#[derive(Clone, Default)]
pub(crate) struct RopeFight {
    /// The player's.
    pub(crate) rope: Option<Rope>,
    /// How long they have been down with it, s.
    down_for: f32,
    /// Whether they have called for a guest to take it.
    has_called: bool,
    pub(crate) guests_rope: Option<Rope>,
}

/// Whoever has hold of a rope.
#[derive(Clone, Copy)]
struct Holder {
    feet: Vec3,
    /// How far from a turn they can keep it on, m.
    reach: f32,
    /// Their strength, as a share of the player's.
    strength: f32,
    /// How much they leave out while it is in their hands, m.
    in_hand: f32,
}

/// What a rope is worked among.
#[derive(Clone, Copy)]
pub(crate) struct Yard<'a> {
    pub(crate) sail: &'a dyn Sail,
    pub(crate) world: &'a dyn World,
    pub(crate) torn: &'a [u16],
    pub(crate) tuning: &'a Tuning,
}

fn hands(feet: Vec3) -> Vec3 {
    feet + Vec3::Y * HAND_HEIGHT
}

/// Where on the nearest post or trunk the player would take a turn.
pub(crate) fn nearest_post(player: &PlayerState, world: &dyn World) -> Option<Vec3> {
    let at = hands(player.pos);
    let posts = world.solids().iter().filter_map(|solid| {
        let [low, high] = solid.bounds();
        let is_post =
            (low.y..high.y).contains(&at.y) && (high - low).xz().max_element() <= STOUTEST;
        is_post.then_some(low.midpoint(high).xz())
    });
    let nearest = posts.min_by(|a, b| a.distance(at.xz()).total_cmp(&b.distance(at.xz())))?;
    Some(at.with_xz(nearest))
}

/// `rope`, led straight to the hands of someone at `feet`. A new lead starts with no slack and no stretch, so it
/// cannot jerk the cloth.
fn in_hand(rope: Rope, feet: Vec3, sail: &dyn Sail) -> Rope {
    Rope { turn: None, eye: None, length: span(&rope, hands(feet), sail), ..rope }
}

fn span(rope: &Rope, lead: Vec3, sail: &dyn Sail) -> f32 {
    sail.corner_pos(rope.corner.into()).map_or(0.0, |corner| corner.distance(lead))
}

/// `rope`, passed to someone at `feet`. A turn keeps what has been won.
fn passed(rope: Rope, feet: Vec3, sail: &dyn Sail) -> Rope {
    if rope.turn.is_some() { rope } else { in_hand(rope, feet, sail) }
}

/// One tick of hauling by someone of that `strength`, until only `least` is out.
fn haul(rope: &mut Rope, least: f32, strength: f32, tuning: &RopeTuning) {
    let to_spare = (1.0 - rope.pull.length() / (tuning.haul_pull * strength)).max(0.0);
    rope.length = rope.length.min((rope.length - tuning.haul_speed * to_spare * TICK).max(least));
}

/// What a rope's holder feels of it, N.
fn felt(rope: &Rope) -> Vec3 {
    if rope.turn.is_some() { Vec3::ZERO } else { rope.pull }
}

/// Follows its holder's move, and returns what the sail is to be held by.
fn follow(rope: &mut Rope, holder: Holder, yard: Yard<'_>) -> Tail {
    let tuning = &yard.tuning.rope;
    let is_left = |turn: Vec3| turn.xz().distance(holder.feet.xz()) > holder.reach;
    if rope.turn.is_some_and(is_left) || rope.eye.is_some_and(|it| yard.torn.contains(&it.anchor)) {
        *rope = in_hand(*rope, holder.feet, yard.sail);
    } else if rope.turn.is_none() {
        haul(rope, holder.in_hand, holder.strength, tuning);
    }
    match &mut rope.turn {
        Some(turn) => {
            *turn = rope.eye.map_or(*turn, |eye| yard.world.anchor_now(eye.anchor.into()));
            // Friction multiplies whatever holds the free end.
            let over = rope.pull.length() / (tuning.slip_pull * holder.strength) - 1.0;
            rope.length += SLIP_SPEED * over.clamp(0.0, 1.0) * TICK;
        }
        // Catching a corner as it flies past does not pin it to the hands.
        None => rope.length += (holder.in_hand - rope.length).clamp(0.0, SLIP_SPEED * TICK),
    }
    Tail { corner: rope.corner, lead: rope.turn.unwrap_or(hands(holder.feet)), length: rope.length }
}

impl RopeFight {
    /// Catches a loose tail, or takes the guests' back.
    pub(crate) fn catch(&mut self, corner: u8, feet: Vec3, sail: &dyn Sail, events: &mut Events) {
        let theirs = self.guests_rope.take_if(|rope| rope.corner == corner);
        self.rope = Some(passed(theirs.unwrap_or(Rope { corner, ..Rope::default() }), feet, sail));
        (self.down_for, self.has_called) = (0.0, false);
        events.push(PlayerEvent::Catch { corner });
    }

    /// Takes it round a post, or through an `eye`, that is `at` that place.
    pub(crate) fn take_turn(
        &mut self,
        at: Vec3,
        eye: Option<Eye>,
        sail: &dyn Sail,
        events: &mut Events,
    ) {
        self.rope =
            self.rope.map(|it| Rope { turn: Some(at), eye, length: span(&it, at, sail), ..it });
        events.push(PlayerEvent::TakeTurn);
    }

    /// One tick of hauling it through `eye`.
    pub(crate) fn haul_through(&mut self, eye: Eye, yard: Yard<'_>, events: &mut Events) {
        if self.rope.is_some_and(|rope| rope.eye.is_none_or(|it| it.anchor != eye.anchor)) {
            self.take_turn(yard.world.anchor_now(eye.anchor.into()), Some(eye), yard.sail, events);
        }
        self.rope.iter_mut().for_each(|rope| haul(rope, eye.home(), 1.0, &yard.tuning.rope));
    }

    pub(crate) fn let_go(&mut self, is_torn: bool, events: &mut Events) {
        if let Some(Rope { corner, .. }) = self.rope.take() {
            events.push(PlayerEvent::LetGo { corner, is_torn });
        }
    }

    /// Whoever holds a corner's tail, it is taken from them.
    pub(crate) fn give_up(&mut self, corner: u8) -> Option<Rope> {
        [&mut self.rope, &mut self.guests_rope]
            .into_iter()
            .find_map(|it| it.take_if(|rope| rope.corner == corner))
    }

    pub(crate) fn call_for_hands(&mut self) {
        self.has_called = self.guests_rope.is_none();
    }

    /// The rope that guests are wanted on: their own, or the one that a player at `feet` is waiting to hand over.
    pub(crate) fn call(&self, feet: Vec3, crew: Option<Crew>) -> Option<RopeCall> {
        let theirs = self.guests_rope.zip(crew).map(|(rope, crew)| (crew.pos, felt(&rope)));
        let offered = self.rope.filter(|_| self.has_called).map(|_| (feet, Vec3::ZERO));
        theirs.or(offered).map(|(at, pull)| RopeCall { at: at.xz(), pull })
    }

    /// What pulls the player, N.
    pub(crate) fn pull_on_player(&self) -> Vec3 {
        self.rope.as_ref().map_or(Vec3::ZERO, felt)
    }

    /// Follows the moves of the player and the `crew`, and returns what the sail is to be held by. The player has
    /// `paid_out` this much more than they would keep in hand, m.
    pub(crate) fn tails(
        &mut self,
        (player, paid_out): (&PlayerState, f32),
        crew: Option<Crew>,
        yard: Yard<'_>,
        events: &mut Events,
    ) -> PerCorner<Tail> {
        if let Some(crew) = crew.filter(|_| self.has_called) {
            self.has_called = false;
            self.guests_rope = self.rope.take().map(|rope| passed(rope, crew.pos, yard.sail));
        }
        self.guests_rope = self.guests_rope.filter(|_| crew.is_some());
        let is_down = self.rope.is_some() && player.stance == Stance::Down;
        self.down_for = if is_down { self.down_for + TICK } else { 0.0 };
        if self.down_for > yard.tuning.rope.hang_on {
            self.let_go(true, events);
        }

        let (reach, in_hand) = (yard.tuning.work.reach + LEEWAY, yard.tuning.rope.in_hand);
        let player =
            Some(Holder { feet: player.pos, reach, strength: 1.0, in_hand: in_hand + paid_out });
        let crew = crew.map(|crew| Holder {
            feet: crew.pos,
            reach: reach + BEHIND,
            strength: crew.strength / yard.tuning.player.drag_pull,
            in_hand,
        });
        let held = [self.rope.as_mut().zip(player), self.guests_rope.as_mut().zip(crew)];
        held.into_iter().flatten().map(|(rope, holder)| follow(rope, holder, yard)).collect()
    }

    /// Follows the sail's step.
    pub(crate) fn feel(&mut self, sail: &dyn Sail) {
        for rope in self.rope.iter_mut().chain(&mut self.guests_rope) {
            rope.pull += (sail.tail_pull(rope.corner.into()) - rope.pull) * (TICK / LOAD_SMOOTHING);
            // It would otherwise die away through numbers that are slow to work with.
            if rope.pull.length_squared() < 1e-6 {
                rope.pull = Vec3::ZERO;
            }
        }
    }
}

impl LaneState for RopeFight {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { rope, down_for, has_called, guests_rope } = *self;
        for (holder, rope) in [(u32::from(has_called), rope), (2, guests_rope)] {
            let Some(Rope { corner, turn, eye, length, pull }) = rope else { continue };
            let Eye { anchor, short_by } = eye.unwrap_or(Eye { anchor: u16::MAX, short_by: 0.0 });
            hasher.word(u32::from(anchor) << 16 | u32::from(corner) << 8 | holder);
            hasher.vector(turn.unwrap_or(Vec3::INFINITY));
            hasher.vector(pull);
            hasher.numbers(&[length, short_by, down_for]);
        }
    }

    fn is_finite(&self) -> bool {
        self.rope.iter().chain(&self.guests_rope).all(|it| it.pull.extend(it.length).is_finite())
    }
}
