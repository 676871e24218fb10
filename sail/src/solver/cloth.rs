//! Cloth in motion, and the substep that moves it.
//!
//! The integrator is symplectic Euler with the positions carried a short `lead` ahead of the velocities:
//! v += a·dt, then x += v·dt + lead·a·dt. The element then sees the strain E + lead·Ė, which is
//! damping on the strain rate at no cost in the element.

use std::sync::Arc;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::core::StateHasher;

use super::edges::{Edges, Strains};
use super::field::{Field, Field3};
use super::pattern::Pattern;
use super::vectors::{Total, Wide3};

#[derive(Clone)]
pub(crate) struct Cloth {
    pub(crate) pattern: Arc<Pattern>,
    pub(crate) positions: Field3,
    pub(crate) velocities: Field3,
    /// 1/kg. A node that is held has 0.
    pub(crate) inverse_mass: Field,
    /// Every force on each node but the cloth's own, N. It holds until it is set again.
    pub(crate) applied: Field3,
    /// Room for the element's workings.
    pub(crate) edges: Edges,
    /// As it was last measured.
    pub(crate) extent: Extent,
}

/// Where the cloth is, and how fast it is going.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) min: Vec3,
    pub(crate) max: Vec3,
    /// The speed of its fastest node, m/s.
    pub(crate) fastest: f32,
    pub(crate) is_finite: bool,
}

impl Extent {
    /// Whether the cloth may be within `reach` of the box from `low` to `high`.
    pub(crate) fn is_near(&self, [low, high]: [Vec3; 2], reach: f32) -> bool {
        (low - reach).cmple(self.max).all() && (high + reach).cmpge(self.min).all()
    }
}

impl Cloth {
    pub(crate) fn at_rest(pattern: &Arc<Pattern>, positions: Field3, inverse_mass: Field) -> Self {
        let nodes = pattern.grid.nodes();
        let mut cloth = Self {
            pattern: pattern.clone(),
            positions,
            velocities: Field3::zeros(nodes),
            inverse_mass,
            applied: Field3::zeros(nodes),
            edges: Edges::new(pattern),
            extent: Extent::default(),
        };
        cloth.measure_extent();
        cloth
    }

    /// Finds the cloth's own forces, and returns its strains. Those say how long a step it can take.
    pub(crate) fn find_forces(&mut self) -> Strains {
        dispatch!(self.pattern.level, simd => self.edges.find_forces(simd, &self.pattern, &self.positions))
    }

    /// Moves for `dt` under those forces and the applied ones.
    pub(crate) fn advance(&mut self, dt: f32, lead: f32) {
        dispatch!(self.pattern.level, simd => self.integrate(simd, dt, lead));
    }

    /// Leaves every node the `share` of its velocity.
    pub(crate) fn slow(&mut self, share: f32) {
        dispatch!(self.pattern.level, simd => {
            let blocks = self.pattern.grid.node_blocks(simd);
            let mut velocities = self.velocities.write(blocks);
            for block in blocks {
                velocities.store(block, velocities.load(block) * share);
            }
        });
    }

    /// Changes the velocity and the position of a node, and of its copies.
    pub(crate) fn shove(&mut self, node: usize, kick: Vec3, shift: Vec3) {
        for copy in self.pattern.seams.copies(node) {
            self.velocities.add(copy, kick);
            self.positions.add(copy, shift);
        }
    }

    #[inline(always)]
    fn integrate<S: Simd>(&mut self, simd: S, dt: f32, lead: f32) {
        let blocks = self.pattern.grid.node_blocks(simd);
        let (elastic, applied) =
            (self.edges.forces(self.pattern.grid, blocks), self.applied.read(blocks));
        let (mut positions, mut velocities) =
            (self.positions.write(blocks), self.velocities.write(blocks));
        let inverse_mass = self.inverse_mass.read(blocks);
        for block in blocks {
            let force = elastic.load(block) + applied.load(block);
            let kick = force * (inverse_mass.load(block) * dt);
            let velocity = velocities.load(block) + kick;
            velocities.store(block, velocity);
            positions.store(block, positions.load(block) + (velocity * dt + kick * lead));
        }
    }

    pub(crate) fn measure_extent(&mut self) {
        self.extent = dispatch!(self.pattern.level, simd => self.measure(simd, &self.pattern));
    }

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, pattern: &Pattern) -> Extent {
        let blocks = pattern.grid.node_blocks(simd);
        let (positions, velocities) = (self.positions.read(blocks), self.velocities.read(blocks));
        let first = Wide3::splat(simd, self.positions.get(0));
        let (mut min, mut max) = (first, first);
        let (mut fastest, mut total) = (blocks.splat(0.0), Total::default());
        let area = pattern.node_area.read(blocks);
        for block in blocks {
            let position = positions.load(block).when(area.load(block).simd_gt(0.0), first);
            let velocity = velocities.load(block);
            (min, max) = (min.min(position), max.max(position));
            fastest = fastest.max(velocity.dot(velocity));
            // A maximum can hide a NaN, but a sum cannot.
            total.add(block, velocity.dot(velocity) + position.dot(position));
        }
        Extent {
            min: Vec3::new(min.x.reduce_min(), min.y.reduce_min(), min.z.reduce_min()),
            max: Vec3::new(max.x.reduce_max(), max.y.reduce_max(), max.z.reduce_max()),
            fastest: fastest.reduce_max().sqrt(),
            is_finite: total.sum(simd).is_finite(),
        }
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        // The masses follow from the water, and the forces are found anew in each tick.
        let Self {
            positions,
            velocities,
            pattern: _,
            inverse_mass: _,
            applied: _,
            edges,
            extent: _,
        } = self;
        edges.hash_state(hasher);
        for axis in positions.axes().into_iter().chain(velocities.axes()) {
            hasher.numbers(axis);
        }
    }
}
