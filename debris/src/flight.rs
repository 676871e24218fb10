//! How one piece moves: drag, lift and gravity, then bouncing, sliding and tumbling.

use std::f32::consts::PI;

use glam::{Quat, Vec3};
use shades_contracts::core::{AIR_DENSITY, GRAVITY, Rng, StateHasher, TICK};
use shades_contracts::debris::{DebrisModel, DebrisPiece};
use shades_contracts::world::World;

/// The most lift that a tumbling thing makes for its drag. With none, it could soar ever faster.
const BEST_GLIDE: f32 = 2.0;
/// A piece that lands more slowly than this does not bounce, m/s.
const LEAST_BOUNCE: f32 = 1.0;
/// A piece that slides faster than this rolls over, and may catch an edge, m/s.
const TUMBLING_SPEED: f32 = 2.0;
/// The edges caught in a second of fast sliding, for a friction of 1.
const TRIPS_PER_SECOND: f32 = 12.0;
/// The slopes at which a caught edge throws a piece up.
const TRIP_SLOPE: [f32; 2] = [0.1, 0.35];
/// The fastest spin, rad/s.
const MOST_SPIN: f32 = 20.0;
/// The share of its tilt that a slow piece loses in a tick, as it falls onto a face.
const SETTLING: f32 = 0.15;
/// The most moves in a tick. A piece that needs more loses the rest of its way, and never tunnels.
const MOST_MOVES: u32 = 32;

/// The part of a piece's state that is this lane's own.
#[derive(Clone, Debug)]
pub(crate) struct Motion {
    /// It turns the piece for the eye, and takes no energy from it, rad/s.
    spin: Vec3,
    rng: Rng,
    /// Whether friction held it still at the end of the last tick.
    resting: bool,
    /// How far it can move before it could touch a solid, m. Solids are looked at only when this runs out.
    clearance: f32,
    pub(crate) hit_garden: bool,
    /// A bit for each guest that it has struck.
    pub(crate) hit_guests: u32,
}

impl Motion {
    /// A piece that is thrown spins, and one that is set down does not.
    pub(crate) fn new(velocity: Vec3, mut rng: Rng) -> Self {
        let spin = Vec3::from([(); 3].map(|()| rng.range(-6.0, 6.0))) * velocity.length().min(1.0);
        Self { spin, rng, resting: false, clearance: 0.0, hit_garden: false, hit_guests: 0 }
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { spin, ref rng, resting, clearance, hit_garden, hit_guests } = *self;
        hasher.numbers(&spin.extend(clearance).to_array());
        hasher.word(u64::from(rng.state()) << 2 | u64::from(hit_garden) << 1 | u64::from(resting));
        if hit_guests != 0 {
            hasher.word(hit_guests);
        }
    }
}

/// One piece, with all that its movement depends on.
pub(crate) struct Body<'a> {
    pub(crate) piece: &'a mut DebrisPiece,
    pub(crate) motion: &'a mut Motion,
    pub(crate) model: &'a DebrisModel,
    pub(crate) world: &'a dyn World,
}

impl Body<'_> {
    /// Applies a tick of gravity, and of air that moves at `wind`.
    pub(crate) fn accelerate(&mut self, wind: Vec3) {
        let Self { piece, model, .. } = self;
        // Times a coefficient and the airspeed squared, this is an acceleration.
        let loading = AIR_DENSITY * PI * piece.r * piece.r / (2.0 * piece.mass);
        let through_air = piece.velocity - wind;
        let airspeed = through_air.length();
        let lift = model.lift.min(BEST_GLIDE * model.drag);
        // Lift is square to the airflow, so it turns the piece's way through the air and adds no speed.
        let upward = Vec3::Y * airspeed * airspeed - through_air * through_air.y;
        let turned = (through_air + upward * (loading * lift * TICK)).normalize_or_zero();
        // The exact answer to s′ = -k s² over a tick, which is stable however light the piece.
        let slowed = airspeed / (1.0 + loading * model.drag * airspeed * TICK);
        piece.velocity = wind + turned * slowed - Vec3::Y * (GRAVITY * TICK);
    }

    /// Moves for a tick, bouncing off whatever is in the way.
    pub(crate) fn travel(&mut self) {
        let start = self.piece.pos;
        let touched = self.sweep(|piece| piece.velocity * TICK);
        let held = touched.is_some() && self.piece.velocity == Vec3::ZERO;
        match touched {
            // Without this it would creep, by the little that each tick moves it before friction acts.
            Some(_) if held && self.motion.resting => self.piece.pos = start,
            Some(normal) => self.tumble(normal),
            None => self.turn(),
        }
        self.motion.resting = held;
    }

    /// Takes an impulse, and is moved by `shift` as far as the ground and the solids allow.
    pub(crate) fn push(&mut self, impulse: Vec3, shift: Vec3) {
        self.piece.velocity += impulse / self.piece.mass;
        self.motion.resting = false;
        self.sweep(|_| shift);
    }

    /// Moves by `way`, which is asked again after each contact, in steps too short to pass through a
    /// solid. Returns the normal of the last thing touched.
    fn sweep(&mut self, way: impl Fn(&DebrisPiece) -> Vec3) -> Option<Vec3> {
        let mut touched = None;
        let mut share_left = 1.0;
        for _ in 0..MOST_MOVES {
            let whole = way(self.piece);
            let length = whole.length();
            let safe = self.motion.clearance.max(0.0) + self.piece.r / 2.0;
            let share = if length * share_left <= safe { share_left } else { safe / length };
            self.piece.pos += whole * share;
            self.motion.clearance -= length * share;
            touched = self.meet_ground().or(touched);
            if self.motion.clearance <= 0.0
                && let Some(normal) = self.meet_solids()
            {
                touched = self.meet_ground().or(touched).or(Some(normal));
            }
            share_left -= share;
            if share_left <= 0.0 {
                break;
            }
        }
        touched
    }

    fn meet_ground(&mut self) -> Option<Vec3> {
        const PROBE: f32 = 0.05;
        let DebrisPiece { pos, r, .. } = *self.piece;
        if pos.y > self.world.highest() + r {
            return None;
        }
        let ground = self.world.height_at(pos.x, pos.z);
        if pos.y > ground + r {
            return None;
        }
        self.piece.pos.y = ground + r;
        self.motion.clearance -= ground + r - pos.y;
        let fall = |east, south| ground - self.world.height_at(pos.x + east, pos.z + south);
        let normal = Vec3::new(fall(PROBE, 0.0), PROBE, fall(0.0, PROBE)).normalize();
        self.rebound(normal);
        Some(normal)
    }

    fn meet_solids(&mut self) -> Option<Vec3> {
        let mut touched = None;
        self.motion.clearance = f32::MAX;
        for solid in self.world.solids() {
            let (distance, normal) = solid.distance(self.piece.pos);
            let gap = distance - self.piece.r;
            self.motion.clearance = self.motion.clearance.min(gap);
            if gap < 0.0 {
                self.piece.pos -= normal * gap;
                self.rebound(normal);
                touched = Some(normal);
            }
        }
        touched
    }

    /// A bounce with Coulomb friction. Sliding is the same thing, a tick's worth at a time.
    fn rebound(&mut self, normal: Vec3) {
        let closing = -self.piece.velocity.dot(normal);
        if closing <= 0.0 {
            return;
        }
        let parting = if closing > LEAST_BOUNCE { closing * self.model.bounce } else { 0.0 };
        let sliding = self.piece.velocity + normal * closing;
        let (speed, grip) = (sliding.length(), self.model.friction * (closing + parting));
        let kept = if speed > grip { sliding * (1.0 - grip / speed) } else { Vec3::ZERO };
        self.piece.velocity = kept + normal * parting;
    }

    /// Turns a piece that is touching something: over and over if it is fast, onto a face if not.
    fn tumble(&mut self, normal: Vec3) {
        let Self { piece, motion, model, .. } = self;
        let speed = piece.velocity.length();
        if speed > TUMBLING_SPEED {
            motion.spin = (normal.cross(piece.velocity) / piece.r).clamp_length_max(MOST_SPIN);
            if motion.rng.range(0.0, 1.0) < TRIPS_PER_SECOND * model.friction * TICK {
                let slope = motion.rng.range(TRIP_SLOPE[0], TRIP_SLOPE[1]);
                piece.velocity = (piece.velocity + normal * speed * slope).normalize() * speed;
            }
            return self.turn();
        }
        motion.spin = Vec3::ZERO;
        let up_in_body = piece.orientation.inverse() * normal;
        let axis = up_in_body.abs().max_position();
        let face = piece.orientation * Vec3::AXES[axis] * up_in_body[axis].signum();
        let flat = Quat::from_rotation_arc(face, normal) * piece.orientation;
        let share = if speed > 0.0 { SETTLING } else { 1.0 };
        piece.orientation = piece.orientation.lerp(flat, share);
    }

    fn turn(&mut self) {
        let half_turn = self.motion.spin * (TICK / 2.0);
        let step = Quat::from_xyzw(half_turn.x, half_turn.y, half_turn.z, 1.0);
        self.piece.orientation = (step * self.piece.orientation).normalize();
    }
}
