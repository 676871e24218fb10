//! A layer of water or hail, running over the cloth.
//!
//! It is mass on the nodes, which flows to whichever neighbour's surface is lower, and off the sail when
//! it reaches the rim. Whatever one node loses another gains, so the books balance.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use shades_contracts::core::{StateHasher, TICK, WATER_DENSITY};

use super::broom::Broom;
use super::catchment::{Catchment, Channel};
use super::design::Design;
use crate::solver::cloth::Cloth;
use crate::solver::field::Field;
use crate::solver::planes::Planes;
use crate::solver::vectors::{TINY, Total};

/// Less than this on a node has dried, kg.
const DRIED: f32 = 1e-9;
/// In one pass a node gives each of its four neighbours no more than this share of what it holds, or
/// of what would level them, so that none goes negative and no pond rings.
const MOST_SHARED: f32 = 0.2;

/// The most times its own area that a node catches for. On the coarsest mesh the rim is nearly half.
const MOST_CATCH: f32 = 2.5;

/// Blown cloth that moves faster than this throws off its hail, m/s, all of it within this further travel, m.
/// Hail that stayed on would gather in each fold and swing like a stone in a sling.
const FLINGING: f32 = 2.0;
const FLUNG_WITHIN: f32 = 0.3;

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

impl Kind {
    /// The kg that cross from each node to the next along `channel`. What comes back is negative.
    #[inline(always)]
    fn find_crossing<S: Simd>(
        &self,
        simd: S,
        design: &Design,
        channel: &Channel,
        [surface, load]: [&Field; 2],
        crossing: &mut Field,
    ) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (own_surface, next_surface) =
            (surface.read(blocks), surface.shifted(channel.offset, blocks));
        let (own_load, next_load) = (load.read(blocks), load.shifted(channel.offset, blocks));
        let (length, area) = (channel.length.read(blocks), channel.area.read(blocks));
        let (share_per_fall, mut crossing) =
            (channel.share_per_fall.read(blocks), crossing.write(blocks));
        for block in blocks {
            let step = own_surface.load(block) - next_surface.load(block);
            let runs_on = step.simd_gt(0.0);
            let fall = (step.abs() - length.load(block) * self.repose).max(0.0);
            let uphill = runs_on.select(own_load.load(block), next_load.load(block));
            let share = (fall * share_per_fall.load(block)).min(MOST_SHARED);
            let to_level = fall * (self.density * MOST_SHARED);
            let moved = (uphill * share).min(to_level) * area.load(block);
            crossing.store(block, runs_on.select(moved, blocks.splat(0.0) - moved));
        }
    }
}

/// Room for a pass's workings.
#[derive(Clone)]
pub(super) struct Runoff {
    surface: Field,
    /// kg/m².
    load: Field,
    crossing: [Field; 2],
}

impl Runoff {
    pub(super) fn new(nodes: usize) -> Self {
        let zeros = Field::zeros(nodes);
        Self { surface: zeros.clone(), crossing: [zeros.clone(), zeros.clone()], load: zeros }
    }
}

#[derive(Clone)]
pub(super) struct Layer {
    kind: Kind,
    /// kg on each node.
    pub(super) mass: Field,
    /// kg on them all.
    pub(super) total: f32,
    /// What has just come off at each node, and what has gone through the weave there, kg.
    pub(super) spill: Field,
    pub(super) drip: Field,
    /// Whether those two are of this tick.
    pub(super) has_run: bool,
}

impl Layer {
    pub(super) fn empty(kind: Kind, nodes: usize) -> Self {
        let zeros = || Field::zeros(nodes);
        Self { kind, mass: zeros(), total: 0.0, spill: zeros(), drip: zeros(), has_run: false }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { mass, kind: _, total: _, spill: _, drip: _, has_run: _ } = self;
        hasher.numbers(mass.values());
    }

    /// One tick of running downhill. Returns the kg that went over the rim.
    pub(super) fn run(
        &mut self,
        design: &Design,
        cloth: &Cloth,
        runoff: &mut Runoff,
        broom: Option<Broom>,
    ) -> f32 {
        // A broom shakes a heap loose.
        let kind =
            Kind { repose: if broom.is_some() { 0.0 } else { self.kind.repose }, ..self.kind };
        let pass = |_| {
            dispatch!(design.pattern.level, simd => {
                self.level_seams(design);
                self.find_surface(simd, design, cloth, runoff);
                let Runoff { surface, load, crossing } = runoff;
                if let Some(broom) = broom {
                    for (height, pos) in surface.values_mut().iter_mut().zip(cloth.positions.points()) {
                        *height -= broom.fall_at(cloth, pos);
                    }
                }
                for (channel, crossing) in design.catchment.channels.iter().zip(&mut *crossing) {
                    kind.find_crossing(simd, design, channel, [surface, load], crossing);
                }
                self.exchange(simd, design, crossing)
            })
        };
        (0..design.catchment.passes).map(pass).sum()
    }

    /// Shares what is on each point of a seam among its copies, so that they have one depth.
    #[inline(always)]
    fn level_seams(&mut self, design: &Design) {
        if design.pattern.grid.patches > 1 {
            design.pattern.seams.join(&mut self.mass);
            let shares = self.mass.values_mut().iter_mut().zip(design.catchment.own_share.values());
            shares.for_each(|(mass, share)| *mass *= share);
        }
    }

    /// One tick of being thrown off flogging cloth. Returns those kg.
    #[inline(always)]
    pub(super) fn fling<S: Simd>(&mut self, simd: S, cloth: &Cloth) -> f32 {
        let blocks = cloth.pattern.grid.node_blocks(simd);
        let (mut mass, mut spill) = (self.mass.write(blocks), self.spill.write(blocks));
        let (velocities, mut flung, mut left) =
            (cloth.velocities.read(blocks), Total::default(), Total::default());
        for block in blocks {
            let share = (velocities.load(block).length() - FLINGING) * (TICK / FLUNG_WITHIN);
            let (held, so_far) = (mass.load(block), spill.load(block));
            let lost = held * share.max(0.0).min(1.0);
            mass.store(block, held - lost);
            spill.store(block, so_far + lost);
            flung.add(block, lost);
            left.add(block, held - lost);
        }
        self.total = left.sum(simd);
        flung.sum(simd)
    }

    /// What lies on cloth that has come down on the ground is on the ground. Returns those kg.
    pub(super) fn empty_onto(&mut self, planes: &Planes, cloth: &Cloth) -> f32 {
        let mut emptied = 0.0;
        for node in planes.nodes_lying(cloth) {
            let mass = std::mem::take(&mut self.mass[node]);
            self.spill[node] += mass;
            emptied += mass;
        }
        if emptied > 0.0 {
            self.total = self.mass.values().iter().sum();
        }
        emptied
    }

    /// Starts a tick in which `falling` kg/m² arrive. The share `through` of that goes through the weave, and
    /// so does the share `seep` of what it holds. Returns the area that caught it, and the kg that went.
    #[inline(always)]
    pub(super) fn catch<S: Simd>(
        &mut self,
        simd: S,
        design: &Design,
        plan_area: &Field,
        falling: f32,
        [through, seep]: [f32; 2],
    ) -> (f32, f32) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (inside, plan_area) = (design.catchment.inside.read(blocks), plan_area.read(blocks));
        // The rim sheds all that reaches it, so the nodes inside catch its share of what falls.
        let (mut open, mut open_inside) = (Total::default(), Total::default());
        for block in blocks {
            open.add(block, plan_area.load(block));
            open_inside.add(block, plan_area.load(block) * inside.load(block));
        }
        let scale = (open.sum(simd) / (open_inside.sum(simd) + TINY)).min(MOST_CATCH);
        let (mut catching, mut seeped) = (Total::default(), Total::default());
        let (mut mass, mut spill, mut drip) =
            (self.mass.write(blocks), self.spill.write(blocks), self.drip.write(blocks));
        for block in blocks {
            let area = plan_area.load(block) * inside.load(block) * scale;
            let held = mass.load(block);
            let lost = held.simd_lt(DRIED).select(held, held * seep);
            mass.store(block, held - lost + area * (falling * (1.0 - through)));
            let lost = lost + area * (falling * through);
            drip.store(block, lost);
            spill.store(block, blocks.splat(0.0));
            catching.add(block, area);
            seeped.add(block, lost);
        }
        (catching.sum(simd), seeped.sum(simd))
    }

    #[inline(always)]
    fn find_surface<S: Simd>(&self, simd: S, design: &Design, cloth: &Cloth, runoff: &mut Runoff) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (mass, per_area) = (self.mass.read(blocks), design.catchment.per_area.read(blocks));
        let heights = cloth.positions.y.read(blocks);
        let (mut surface, mut loads) = (runoff.surface.write(blocks), runoff.load.write(blocks));
        for block in blocks {
            let load = mass.load(block) * per_area.load(block);
            loads.store(block, load);
            surface.store(block, heights.load(block) + load * (1.0 / self.kind.density));
        }
    }

    /// Moves what crosses, and adds what reaches the rim to `spill`. Returns those kg.
    #[inline(always)]
    fn exchange<S: Simd>(&mut self, simd: S, design: &Design, crossing: &[Field; 2]) -> f32 {
        let Catchment { inside, channels, .. } = &design.catchment;
        let blocks = design.pattern.grid.node_blocks(simd);
        let (out_u, in_u) =
            (crossing[0].read(blocks), crossing[0].shifted(-channels[0].offset, blocks));
        let (out_v, in_v) =
            (crossing[1].read(blocks), crossing[1].shifted(-channels[1].offset, blocks));
        let (inside, mut spill) = (inside.read(blocks), self.spill.write(blocks));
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
