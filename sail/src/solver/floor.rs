//! The ground, as the cloth meets it.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::world::Ground;

use super::cloth::Cloth;
use super::field::Field;
use super::pattern::Pattern;
use super::vectors::{TINY, Wide3};

/// How high cloth lies on the grass, m.
const PILE: f32 = 0.02;
/// Wet cloth on grass.
const FRICTION: f32 = 0.6;

/// The least y that each node may have.
#[derive(Clone)]
pub(crate) struct Floor(Field);

impl Floor {
    pub(crate) fn new(pattern: &Pattern) -> Self {
        Self(Field::zeros(pattern.grid.nodes()))
    }

    /// Looks under each node. The cloth's positions are measured from `origin`.
    pub(crate) fn survey(&mut self, cloth: &Cloth, origin: Vec3, ground: &dyn Ground) {
        for (floor, local) in self.0.values_mut().iter_mut().zip(cloth.positions.points()) {
            *floor = ground.height_at(origin.x + local.x, origin.z + local.z) + PILE - origin.y;
        }
    }

    /// The nodes that lie on it.
    pub(crate) fn nodes_lying(&self, cloth: &Cloth) -> impl Iterator<Item = usize> {
        let heights = cloth.positions.y.values().iter().zip(self.0.values());
        heights.enumerate().filter(|(_, (y, floor))| **y <= **floor + PILE).map(|(node, _)| node)
    }

    /// Stops the nodes that have gone through it, with Coulomb friction.
    pub(crate) fn bear(&self, pattern: &Pattern, cloth: &mut Cloth) {
        dispatch!(pattern.level, simd => self.stop_nodes(simd, pattern, cloth));
    }

    #[inline(always)]
    fn stop_nodes<S: Simd>(&self, simd: S, pattern: &Pattern, cloth: &mut Cloth) {
        let blocks = pattern.grid.node_blocks(simd);
        let mut heights = cloth.positions.y.write(blocks);
        let mut velocities = cloth.velocities.write(blocks);
        let floor = self.0.read(blocks);
        for block in blocks {
            let (y, floor) = (heights.load(block), floor.load(block));
            let under = y.simd_lt(floor);
            if under.all_false() {
                continue;
            }
            let velocity = velocities.load(block);
            let falling = (-velocity.y).max(0.0);
            let sliding = (velocity.x * velocity.x + velocity.z * velocity.z + TINY).sqrt();
            let kept = (blocks.splat(1.0) - falling * FRICTION / sliding).max(0.0);
            let stopped =
                Wide3 { x: velocity.x * kept, y: velocity.y + falling, z: velocity.z * kept };
            heights.store(block, under.select(floor, y));
            velocities.store(block, stopped.when(under, velocity));
        }
    }
}
