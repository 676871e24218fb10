//! A tree's sway: its first mode, as a damped oscillator that the wind's drag drives.
//!
//! With x the lean of the top and x₀ the lean that the wind of the moment would hold it at,
//! x″ + 2ζω x′ + ω² x = ω² x₀. It is stepped on the storm's ticks. Damping makes it forget its past, so
//! the lean at any time can be had by starting far enough back, and that makes it pure in time.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{StateHasher, TICK, TICKS_PER_SECOND, heading, seconds_at};
use shades_contracts::weather::Wind;
use shades_contracts::world::{Ground, Tree};

use crate::terrain::Land;

/// The wind in which a tree leans by its `lean`, m/s.
const RATED_WIND: f32 = 20.0;
/// The furthest that a steady wind bends a tree, as a share of its height.
const MOST_LEAN: f32 = 0.4;
/// The decay times after which a tree has forgotten how it started: e⁻¹⁴ is under a millionth.
const FORGETTING: f32 = 14.0;

/// What never changes about a tree.
pub(crate) struct TreeMode {
    /// The y of its foot.
    pub(crate) foot: f32,
    pub(crate) height: f32,
    crown_centre: Vec3,
    /// How far upwind of that the air is clear of the crown's own shelter, m.
    clear_air: f32,
    rated_lean: f32,
    /// The natural frequency ω, rad/s.
    omega: f32,
    /// The damping ratio ζ.
    zeta: f32,
    /// The ticks of wind that its sway depends on.
    memory: u32,
}

/// A tree's motion at the end of one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sway {
    tick: u32,
    pub(crate) lean: Vec2,
    pub(crate) velocity: Vec2,
    /// The lean at the end of the tick before.
    previous: Vec2,
    /// The lean that this tick's wind would hold.
    held: Vec2,
}

impl Sway {
    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        // `previous` was hashed a tick ago, and `held` follows from the tick and the wind.
        let Self { tick, lean, velocity, previous: _, held: _ } = *self;
        hasher.word(tick);
        hasher.point(lean);
        hasher.point(velocity);
    }

    /// The lean at `t`, which lies within this tick.
    pub(crate) fn lean_at(&self, t: f64) -> Vec3 {
        let early = ((seconds_at(self.tick) - t) as f32 / TICK).clamp(0.0, 1.0);
        let lean = self.lean.lerp(self.previous, early);
        Vec3::new(lean.x, 0.0, lean.y)
    }
}

impl TreeMode {
    pub(crate) fn of(tree: &Tree, land: &Land) -> Self {
        let [bottom, top] = tree.crown(&land.terrain);
        let (omega, zeta) = (TAU * tree.frequency, tree.damping);
        // Heavy damping slows the return too: the slower root is never under ω / 2ζ.
        let decay_rate = omega * zeta.min(0.5 / zeta);
        Self {
            foot: land.height_at(tree.x, tree.z),
            height: tree.height,
            crown_centre: Vec3::new(tree.x, bottom.midpoint(top), tree.z),
            clear_air: 1.3 * tree.crown_radius,
            rated_lean: tree.lean,
            omega,
            zeta,
            memory: ((FORGETTING / decay_rate / TICK) as u32).max(TICKS_PER_SECOND),
        }
    }

    /// The motion in the tick that holds `t`, carried on from `known` where that saves work. Up to the
    /// start of the storm a tree stands still in the opening wind.
    pub(crate) fn sway_at(&self, t: f64, known: Option<Sway>, wind: &dyn Wind) -> Sway {
        let tick = (t * f64::from(TICKS_PER_SECOND) - 1e-6).ceil() as u32;
        let earliest = tick.saturating_sub(self.memory);
        let mut sway =
            known.filter(|sway| (earliest..=tick).contains(&sway.tick)).unwrap_or_else(|| {
                let held = self.held_lean(earliest, wind);
                Sway { tick: earliest, lean: held, velocity: Vec2::ZERO, previous: held, held }
            });
        while sway.tick < tick {
            sway = self.step(sway, self.held_lean(sway.tick + 1, wind));
        }
        sway
    }

    /// One tick of the trapezoidal rule, which is stable at any frequency and adds no damping.
    fn step(&self, from: Sway, held: Vec2) -> Sway {
        let turn = self.omega * TICK;
        let resistance = self.zeta * turn + turn * turn / 4.0;
        let pull = (from.held.midpoint(held) - from.lean) * (self.omega * turn);
        let velocity = (from.velocity * (1.0 - resistance) + pull) / (1.0 + resistance);
        let lean = from.lean + from.velocity.midpoint(velocity) * TICK;
        Sway { tick: from.tick + 1, lean, velocity, previous: from.lean, held }
    }

    fn held_lean(&self, tick: u32, wind: &dyn Wind) -> Vec2 {
        let t = seconds_at(tick);
        let upwind = self.crown_centre - heading(wind.prevailing(t).dir) * self.clear_air;
        let air = wind.sample(upwind, t).xz() / RATED_WIND;
        // A crown streamlines as it bends, so its drag goes with speed to the power 1.5, not 2.
        (air * air.length().sqrt() * self.rated_lean).clamp_length_max(MOST_LEAN * self.height)
    }
}
