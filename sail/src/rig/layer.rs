//! A layer of water or hail, running over the cloth.
//!
//! It is mass on the nodes, which flows to whichever neighbour's surface is lower, and off the sail when
//! it reaches the rim. Whatever one node loses another gains, so the books balance.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use shades_contracts::core::{StateHasher, WATER_DENSITY};

use super::catchment::{Catchment, Channel};
use super::design::Design;
use crate::solver::cloth::Cloth;
use crate::solver::field::Field;
use crate::solver::floor::Floor;
use crate::solver::vectors::Total;

/// Less than this on a node has dried, kg.
const DRIED: f32 = 1e-9;
/// In one pass a node gives each of its four neighbours no more than this share of what it holds, or
/// of what would level them, so that none goes negative and no pond rings.
const MOST_SHARED: f32 = 0.2;

/// How a layer lies.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// kg/m³.
    density: f32,
    /// The slope that it can rest on.
    repose: f32,
}

pub(super) const WATER: Kind = Kind { density: WATER_DENSITY, repose: 0.0 };
pub(super) const HAIL: Kind = Kind { density: 550.0, repose: 0.4 };

/// Room for a pass's workings.
#[derive(Clone)]
pub(super) struct Runoff {
    surface: Field,
    crossing: [Field; 2],
    /// What has left at each node, kg.
    pub(super) spill: Field,
}

impl Runoff {
    pub(super) fn new(nodes: usize) -> Self {
        let zeros = Field::zeros(nodes);
        Self { surface: zeros.clone(), crossing: [zeros.clone(), zeros.clone()], spill: zeros }
    }
}

#[derive(Clone)]
pub(super) struct Layer {
    kind: Kind,
    /// kg on each node.
    pub(super) mass: Field,
    /// kg on them all.
    pub(super) total: f32,
}

impl Layer {
    pub(super) fn empty(kind: Kind, nodes: usize) -> Self {
        Self { kind, mass: Field::zeros(nodes), total: 0.0 }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { mass, kind: _, total: _ } = self;
        hasher.numbers(mass.values());
    }

    /// One tick of running downhill. Returns the kg that went over the rim.
    pub(super) fn run(&mut self, design: &Design, cloth: &Cloth, runoff: &mut Runoff) -> f32 {
        let Runoff { surface, crossing, spill } = runoff;
        let pass = |_| {
            dispatch!(design.pattern.level, simd => {
                self.find_surface(simd, design, cloth, surface);
                for (channel, crossing) in design.catchment.channels.iter().zip(&mut *crossing) {
                    self.find_crossing(simd, design, channel, surface, crossing);
                }
                self.exchange(simd, design, crossing, spill)
            })
        };
        (0..design.catchment.passes).map(pass).sum()
    }

    /// What lies on cloth that has come down on the ground is on the ground. Returns those kg.
    pub(super) fn empty_onto(&mut self, floor: &Floor, cloth: &Cloth, runoff: &mut Runoff) -> f32 {
        let mut emptied = 0.0;
        for node in floor.nodes_lying(cloth) {
            let mass = std::mem::take(&mut self.mass[node]);
            runoff.spill[node] += mass;
            emptied += mass;
        }
        self.total = self.mass.values().iter().sum();
        emptied
    }

    /// Adds `falling` kg/m², and loses the share `seep`. Returns the area that caught it, and the kg lost.
    #[inline(always)]
    pub(super) fn catch<S: Simd>(
        &mut self,
        simd: S,
        design: &Design,
        plan_area: &Field,
        falling: f32,
        seep: f32,
    ) -> (f32, f32) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (inside, plan_area) = (design.catchment.inside.read(blocks), plan_area.read(blocks));
        let (mut catching, mut seeped) = (Total::default(), Total::default());
        let mut mass = self.mass.write(blocks);
        for block in blocks {
            let area = plan_area.load(block) * inside.load(block) * design.catchment.catch_scale;
            let held = mass.load(block);
            let lost = held.simd_lt(DRIED).select(held, held * seep);
            mass.store(block, held - lost + area * falling);
            catching.add(block, area);
            seeped.add(block, lost);
        }
        (catching.sum(simd), seeped.sum(simd))
    }

    #[inline(always)]
    fn find_surface<S: Simd>(&self, simd: S, design: &Design, cloth: &Cloth, surface: &mut Field) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (mass, per_area) = (self.mass.read(blocks), design.catchment.per_area.read(blocks));
        let heights = cloth.positions.y.read(blocks);
        let mut surface = surface.write(blocks);
        for block in blocks {
            let depth = mass.load(block) * per_area.load(block) * (1.0 / self.kind.density);
            surface.store(block, heights.load(block) + depth);
        }
    }

    /// The kg that cross from each node to the next along `channel`. What comes back is negative.
    #[inline(always)]
    fn find_crossing<S: Simd>(
        &self,
        simd: S,
        design: &Design,
        channel: &Channel,
        surface: &Field,
        crossing: &mut Field,
    ) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (own_surface, next_surface) =
            (surface.read(blocks), surface.shifted(channel.offset, blocks));
        let (own_mass, next_mass) =
            (self.mass.read(blocks), self.mass.shifted(channel.offset, blocks));
        let (length, area) = (channel.length.read(blocks), channel.area.read(blocks));
        let (share_per_fall, mut crossing) =
            (channel.share_per_fall.read(blocks), crossing.write(blocks));
        for block in blocks {
            let step = own_surface.load(block) - next_surface.load(block);
            let runs_on = step.simd_gt(0.0);
            let fall = (step.abs() - length.load(block) * self.kind.repose).max(0.0);
            let uphill_mass = runs_on.select(own_mass.load(block), next_mass.load(block));
            let share = (fall * share_per_fall.load(block)).min(MOST_SHARED);
            let to_level = fall * area.load(block) * self.kind.density;
            let moved = (uphill_mass * share).min(to_level * MOST_SHARED);
            crossing.store(block, runs_on.select(moved, blocks.splat(0.0) - moved));
        }
    }

    /// Moves what crosses, and adds what reaches the rim to `spill`. Returns those kg.
    #[inline(always)]
    fn exchange<S: Simd>(
        &mut self,
        simd: S,
        design: &Design,
        crossing: &[Field; 2],
        spill: &mut Field,
    ) -> f32 {
        let Catchment { inside, channels, .. } = &design.catchment;
        let blocks = design.pattern.grid.node_blocks(simd);
        let (out_u, in_u) =
            (crossing[0].read(blocks), crossing[0].shifted(-channels[0].offset, blocks));
        let (out_v, in_v) =
            (crossing[1].read(blocks), crossing[1].shifted(-channels[1].offset, blocks));
        let (inside, mut spill) = (inside.read(blocks), spill.write(blocks));
        let (mut total, mut spilled) = (Total::default(), Total::default());
        let mut mass = self.mass.write(blocks);
        for block in blocks {
            let along_u = in_u.load(block) - out_u.load(block);
            let along_v = in_v.load(block) - out_v.load(block);
            let arrived = mass.load(block) + (along_u + along_v);
            let kept = arrived * inside.load(block);
            mass.store(block, kept);
            let so_far = spill.load(block);
            spill.store(block, so_far + (arrived - kept));
            total.add(block, kept);
            spilled.add(block, arrived - kept);
        }
        self.total = total.sum(simd);
        spilled.sum(simd)
    }
}
