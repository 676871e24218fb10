//! A broom that is pushed up under the cloth.
//!
//! Its head lifts the cloth. A stroke also sets the water rolling, but a layer has no momentum of its own, so that
//! is given to it as a slope which falls away from the head.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::StateHasher;
use shades_contracts::sail::Push;

use crate::solver::cloth::Cloth;

/// How far from straight up it can be leant to find cloth, m.
const LEAN: f32 = 1.2;
/// What two arms push with, N; how fast, m/s; and how far, m.
const FORCE: f32 = 300.0;
const SPEED: f32 = 1.5;
const STROKE: f32 = 0.6;
/// The slope at the push's radius. It is steeper inside that, and gentler beyond.
const SURGE: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Broom {
    pub(super) sail: usize,
    node: usize,
    radius: f32,
    /// The height at which its stroke ends, m.
    top: f32,
}

impl Broom {
    /// Against the lowest cloth that is over `push`, which is measured from the cloths' origin. It carries on the
    /// stroke of the one `before`.
    pub(super) fn under(push: Push, cloths: &[Cloth], before: Option<Self>) -> Option<Self> {
        let overhead = cloths.iter().enumerate().filter_map(|(sail, cloth)| {
            let grid = &cloth.pattern.grid;
            let nodes = grid.cells().flat_map(|cell| grid.cell_nodes(cell));
            let away = |&node: &usize| cloth.positions.get(node).xz().distance(push.at.xz());
            let node = nodes.min_by(|a, b| away(a).total_cmp(&away(b)))?;
            (away(&node) <= LEAN).then(|| (sail, node, cloth.positions.y[node]))
        });
        let (sail, node, height) = overhead.min_by(|a, b| a.2.total_cmp(&b.2))?;
        let top = before.filter(|it| it.sail == sail).map_or(height + STROKE, |it| it.top);
        Some(Self { sail, node, radius: push.radius, top })
    }

    /// Follows a substep of `dt`.
    pub(super) fn substep(&self, cloths: &mut [Cloth], dt: f32) {
        let cloth = &mut cloths[self.sail];
        if cloth.positions.y[self.node] < self.top {
            let to_speed = (SPEED - cloth.velocities.y[self.node]).max(0.0);
            let kick = Vec3::Y * to_speed.min(FORCE * cloth.inverse_mass[self.node] * dt);
            cloth.shove(self.node, kick, kick * dt);
        }
    }

    /// How much lower than it is the surface at `pos` counts, m.
    pub(super) fn fall_at(&self, cloth: &Cloth, pos: Vec3) -> f32 {
        2.0 * SURGE * (self.radius * pos.xz().distance(cloth.positions.get(self.node).xz())).sqrt()
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { sail, node, radius, top } = *self;
        hasher.word(sail as u32);
        hasher.word(node as u32);
        hasher.numbers(&[radius, top]);
    }
}
