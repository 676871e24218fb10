//! Rain and hail on the cloth: what is caught, what it weighs, and where it goes.
//!
//! A pond is simply where water gathers. Its weight and inertia are the nodes', so it deepens its own
//! hollow.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::core::{StateHasher, TICK, WATER_DENSITY};
use shades_contracts::sail::{Fabric, Pond, WaterBooks};

use super::broom::Broom;
use super::design::Design;
use super::layer::{HAIL, Layer, Runoff, WATER};
use crate::solver::cloth::Cloth;
use crate::solver::field::Field;
use crate::solver::planes::Planes;
use crate::solver::vectors::Total;

/// Water shallower than this is a running film, and no part of a pond, m.
const FILM: f32 = 0.004;
/// A pond lighter than this is not worth pointing at, kg.
const LEAST_POND: f32 = 5.0;
/// How fast what clings to porous cloth drips through, 1/s.
const SEEP_RATE: f32 = 0.5;
/// How fast sloshing spends the motion of water that rides on the cloth, 1/s. The layer has no
/// momentum of its own to lose, and without this a spilling edge bobs like a tipping bucket.
const SLOSH_RATE: f32 = 3.0;

/// What falls in one tick, kg/m².
#[derive(Clone, Copy)]
pub(super) struct Fall {
    pub(super) rain: f32,
    pub(super) hail: f32,
    /// How many times it runs downhill.
    pub(super) runs: f32,
}

/// What came and went in one tick, kg.
#[derive(Clone, Copy, Default)]
pub(super) struct Turnover {
    pub(super) kept: f32,
    pub(super) spilled: f32,
}

/// What falls from one node in a tick, kg: the rain and hail that spilled, and of each what came through the weave.
#[derive(Clone, Copy)]
pub(super) struct Leaving {
    pub(super) rain: f32,
    pub(super) hail: f32,
    pub(super) drip: f32,
    pub(super) sifted: f32,
}

#[derive(Clone)]
pub(super) struct Water {
    rain: Layer,
    hail: Layer,
    /// Each node with all that lies on it, kg.
    pub(super) wet_mass: Field,
    /// The water and hail that stand on the cloth, kg.
    pub(super) pond: f32,
    /// Its part of the rig's books. What it passes to another sail is left out of both.
    pub(super) books: WaterBooks,
    /// All that lies on each node and its copies, kg.
    riding: Field,
    runoff: Runoff,
}

impl Water {
    pub(super) fn dry(design: &Design) -> Self {
        let nodes = design.pattern.grid.nodes();
        Self {
            rain: Layer::empty(WATER, nodes),
            hail: Layer::empty(HAIL, nodes),
            wet_mass: design.dry_mass.clone(),
            pond: 0.0,
            books: WaterBooks::default(),
            riding: Field::zeros(nodes),
            runoff: Runoff::new(nodes),
        }
    }

    pub(super) fn is_wet(&self) -> bool {
        self.rain.total + self.hail.total > 0.0
    }

    /// One tick of catching and running. `plan_area` is each node's area that is open to the sky.
    pub(super) fn step(
        &mut self,
        design: &Design,
        cloth: &mut Cloth,
        plan_area: &Field,
        planes: &Planes,
        fall: Fall,
        broom: Option<Broom>,
    ) -> Turnover {
        let mut turnover = Turnover::default();
        let runs = fall.runs;
        let Fabric { rain_through, hail_through, .. } = design.fabric;
        // A stone that the weave has stopped is too big for it, so hail does not seep.
        let layers = [
            (&mut self.rain, fall.rain, rain_through, SEEP_RATE),
            (&mut self.hail, fall.hail, hail_through, 0.0),
        ];
        for (layer, falling, through, seep_rate) in layers {
            layer.has_run = falling + layer.total > 0.0;
            if !layer.has_run {
                continue;
            }
            let shares = [through, seep_rate * through * TICK * runs];
            let (area, dripped) = dispatch!(design.pattern.level, simd => layer.catch(simd, design, plan_area, falling, shares));
            self.books.caught += f64::from(falling * area);
            self.books.through += f64::from(dripped);
            turnover.kept += falling * (1.0 - through) * area;
            for _ in 0..runs as u32 {
                turnover.spilled += layer.run(design, cloth, &mut self.runoff, broom);
            }
            turnover.spilled += layer.empty_onto(planes, cloth);
        }
        if self.hail.has_run && cloth.edges.limpness.hourglass > 0.0 {
            turnover.spilled +=
                dispatch!(design.pattern.level, simd => self.hail.fling(simd, cloth));
        }
        dispatch!(design.pattern.level, simd => self.weigh(simd, design, cloth));
        turnover
    }

    /// What has just left at a node.
    pub(super) fn leaving(&self, node: usize) -> Leaving {
        let of = |layer: &Layer, field: &Field| if layer.has_run { field[node] } else { 0.0 };
        let Self { rain, hail, .. } = self;
        Leaving {
            rain: of(rain, &rain.spill),
            hail: of(hail, &hail.spill),
            drip: of(rain, &rain.drip),
            sifted: of(hail, &hail.drip),
        }
    }

    /// Notes what is left of that to reach the ground.
    pub(super) fn set_leaving(&mut self, node: usize, leaving: Leaving) {
        (self.rain.spill[node], self.hail.spill[node]) = (leaving.rain, leaving.hail);
    }

    /// Takes at a node what its weave stops of that which is `falling` from another sail, and returns it.
    pub(super) fn receive(
        &mut self,
        design: &Design,
        node: usize,
        falling: &mut Leaving,
    ) -> Leaving {
        let Fabric { rain_through, hail_through, .. } = design.fabric;
        let stop = |mass: &mut f32, through: f32| {
            let arriving = std::mem::replace(mass, *mass * through);
            arriving - *mass
        };
        let kept = Leaving {
            rain: stop(&mut falling.rain, rain_through),
            hail: stop(&mut falling.hail, hail_through),
            drip: stop(&mut falling.drip, rain_through),
            sifted: stop(&mut falling.sifted, hail_through),
        };
        for (layer, mass) in
            [(&mut self.rain, kept.rain + kept.drip), (&mut self.hail, kept.hail + kept.sifted)]
        {
            layer.mass[node] += mass;
            layer.total += mass;
        }
        kept
    }

    /// Brings the cloth's masses and the pond's up to date.
    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, design: &Design, cloth: &mut Cloth) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (zero, one) = (blocks.splat(0.0), blocks.splat(1.0));
        let (rain, hail) = (self.rain.mass.read(blocks), self.hail.mass.read(blocks));
        let (dry, per_area) =
            (design.dry_mass.read(blocks), design.catchment.per_area.read(blocks));
        let (mut wet, mut riding) = (self.wet_mass.write(blocks), self.riding.write(blocks));
        let mut pond = Total::default();
        for block in blocks {
            let (rain, hail) = (rain.load(block), hail.load(block));
            riding.store(block, rain + hail);
            wet.store(block, dry.load(block) + (rain + hail));
            let is_deep = (rain * per_area.load(block)).simd_gt(FILM * WATER_DENSITY);
            pond.add(block, is_deep.select(rain, zero) + hail);
        }
        self.pond = pond.sum(simd);

        design.pattern.seams.join(&mut self.riding);
        let (dry, riding) = (design.whole_dry_mass.read(blocks), self.riding.read(blocks));
        let (mut velocities, mut inverse_mass) =
            (cloth.velocities.write(blocks), cloth.inverse_mass.write(blocks));
        for block in blocks {
            let mass = dry.load(block) + riding.load(block);
            let inverse = mass.simd_gt(0.0).select(mass.recip(), zero);
            // Water arrives at rest and leaves at the cloth's speed, so it never gives the cloth energy.
            let before = inverse_mass.load(block);
            let slowing = inverse.simd_lt(before).select(inverse / before, one);
            let sloshing = one - riding.load(block) * inverse * (SLOSH_RATE * TICK);
            velocities.store(block, velocities.load(block) * (slowing * sloshing));
            inverse_mass.store(block, inverse);
        }
    }

    /// The depth of water and of melted hail on a node, m.
    pub(super) fn depths(&self, design: &Design, node: usize) -> [f32; 2] {
        let per_mass = design.catchment.per_area[node] / WATER_DENSITY;
        [self.rain.mass[node] * per_mass, self.hail.mass[node] * per_mass]
    }

    /// Its pond, in the cloth's own positions.
    pub(super) fn centroid(&self, design: &Design, cloth: &Cloth) -> Option<Pond> {
        if self.pond < LEAST_POND {
            return None;
        }
        let (mut moment, mut total) = (Vec3::ZERO, 0.0);
        for (node, pos) in cloth.positions.points().enumerate() {
            let is_deep = self.depths(design, node)[0] > FILM;
            let mass = self.hail.mass[node] + if is_deep { self.rain.mass[node] } else { 0.0 };
            moment += pos * mass;
            total += mass;
        }
        (total > 0.0).then(|| Pond { pos: moment / total, mass: self.pond })
    }

    /// The node that spilled the most in this tick.
    pub(super) fn spout(&self) -> usize {
        let spills = (0..self.wet_mass.values().len()).map(|node| self.leaving(node));
        spills
            .map(|it| it.rain + it.hail)
            .enumerate()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |(node, _)| node)
    }

    pub(super) fn books(&self) -> WaterBooks {
        WaterBooks { held: f64::from(self.rain.total) + f64::from(self.hail.total), ..self.books }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        // No tick reads the books, and the rest follows from the layers.
        let Self { rain, hail, wet_mass: _, pond: _, books: _, riding: _, runoff: _ } = self;
        rain.hash_state(hasher);
        hail.hash_state(hasher);
    }
}
