//! What joins a corner to its anchor: the hardware, a turnbuckle and the anchor's own give, in series.

use glam::Vec3;
use shades_contracts::core::{StateHasher, TICK};
use shades_contracts::sail::TRIM_RANGE;

use crate::solver::stability::Attached;

/// The ring, its shackle and the patch that is sewn round them, kg.
pub(super) const CORNER_MASS: f32 = 0.25;
/// The damping of that mass on its anchor, as a share of critical.
const DAMPING: f32 = 0.3;
/// How far a turnbuckle takes up or lets out from its middle, m.
const TURNBUCKLE_TRAVEL: f32 = 0.05;
/// EA of the rope that hauls in a blown corner, N. Its stretch is what spares the new shackle a shock.
const HAULING_ROPE: f32 = 6000.0;
/// The fastest haul, m/s, and how quickly that is reached, m/s².
const HAUL_SPEED: f32 = 2.5;
const HAUL_ACCELERATION: f32 = 4.0;
/// The last of a haul or a trim eases in over this time, s.
const HAUL_EASING: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Link {
    /// Where the anchor would be with no load on it.
    pub(super) anchor: Vec3,
    anchor_velocity: Vec3,
    anchor_stiffness: f32,
    /// The unloaded length with the turnbuckle at its middle, m.
    rigged_length: f32,
    /// The unloaded length now, m.
    length: f32,
    /// How fast that is changing, m/s.
    haul: f32,
    /// The anchor and the hauling rope together, N/m, and their damping, N·s/m.
    stiffness: f32,
    damping: f32,
    /// The pull on the corner and its size, each summed over the tick so far, N·s.
    impulse: Vec3,
    tension_sum: f32,
}

impl Link {
    pub(super) fn new(anchor: Vec3, stiffness: f32, length: f32) -> Self {
        Self {
            anchor,
            anchor_velocity: Vec3::ZERO,
            anchor_stiffness: stiffness,
            rigged_length: length,
            length,
            haul: 0.0,
            stiffness,
            damping: 0.0,
            impulse: Vec3::ZERO,
            tension_sum: 0.0,
        }
    }

    /// This link on an anchor at rest, once any haul or trim is done.
    pub(super) fn settled(&self, anchor: Vec3, trim: f32) -> Self {
        Self::new(anchor, self.anchor_stiffness, self.trimmed_length(trim))
    }

    fn trimmed_length(&self, trim: f32) -> f32 {
        self.rigged_length - (trim - 1.0) / (TRIM_RANGE.end() - 1.0) * TURNBUCKLE_TRAVEL
    }

    /// Ties on to a blown corner where it is, with no tension yet.
    pub(super) fn catch(&mut self, corner: Vec3) {
        self.length = self.anchor.distance(corner).max(self.rigged_length + TURNBUCKLE_TRAVEL);
        self.haul = 0.0;
    }

    /// Starts a tick that ends with the anchor at `anchor`.
    pub(super) fn begin_tick(&mut self, anchor: Vec3, trim: f32) {
        self.anchor_velocity = (anchor - self.anchor) / TICK;
        let fastest = (self.haul.abs() + HAUL_ACCELERATION * TICK).min(HAUL_SPEED);
        self.haul =
            ((self.trimmed_length(trim) - self.length) / HAUL_EASING).clamp(-fastest, fastest);

        let rope_out = (self.length - self.rigged_length - TURNBUCKLE_TRAVEL).max(0.0);
        self.stiffness = 1.0 / (1.0 / self.anchor_stiffness + rope_out / HAULING_ROPE);
        self.damping = 2.0 * DAMPING * (self.stiffness * CORNER_MASS).sqrt();
        (self.impulse, self.tension_sum) = (Vec3::ZERO, 0.0);
    }

    /// The pull on a corner that is at rest, N.
    pub(super) fn steady_pull(&self, corner: Vec3) -> Vec3 {
        let (toward, distance) = (self.anchor - corner).normalize_and_length();
        toward * (self.stiffness * (distance - self.length)).max(0.0)
    }

    /// The pull on a moving corner for the next `dt`, N. A link never pushes.
    pub(super) fn pull(&mut self, corner: Vec3, velocity: Vec3, dt: f32) -> Vec3 {
        let span = self.anchor - corner;
        let distance = span.length().max(1e-6);
        let toward = span * (1.0 / distance);
        let stretch = distance - self.length;
        let parting = (self.anchor_velocity - velocity).dot(toward);
        let taut = self.stiffness * stretch + self.damping * parting;
        let tension = if stretch > 0.0 && taut > 0.0 { taut } else { 0.0 };

        self.anchor += self.anchor_velocity * dt;
        self.length += self.haul * dt;
        self.tension_sum += tension * dt;
        self.impulse += toward * (tension * dt);
        toward * tension
    }

    /// Ends the tick. Returns its mean tension and its mean force on the anchor, N.
    pub(super) fn end_tick(&mut self, anchor: Vec3) -> (f32, Vec3) {
        self.anchor = anchor;
        (self.tension_sum / TICK, Vec3::ZERO - self.impulse / TICK)
    }

    pub(super) fn attached(&self) -> Attached {
        Attached { stiffness: self.stiffness / CORNER_MASS, damping: self.damping / CORNER_MASS }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        // The rest never changes, or is set as each tick begins.
        let Self {
            anchor,
            length,
            haul,
            anchor_velocity: _,
            anchor_stiffness: _,
            rigged_length: _,
            stiffness: _,
            damping: _,
            impulse: _,
            tension_sum: _,
        } = *self;
        hasher.vector(anchor);
        hasher.numbers(&[length, haul]);
    }
}
