//! Shapes at rest, by dynamic relaxation with kinetic damping.
//!
//! The cloth is given masses in proportion to its stiffness, so that every part of it is equally quick.
//! It then moves under the storm's own element forces, and is stopped dead whenever it starts to climb
//! out of its valley of energy.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::core::{GRAVITY, WATER_DENSITY};
use shades_contracts::sail::StaticsError;
use shades_contracts::world::Ground;

use super::area::area_vectors;
use super::cloth::Cloth;
use super::field::{Field, Field3};
use super::floor::Floor;
use super::grid::NodeSums;
use super::pattern::Pattern;
use super::stability::{Attached, Stiffest};
use super::vectors::{Total, Wide3};

/// Iterations between looks at the shape, for each node along a side. The slowest mode of a barely
/// stretched sheet takes about this long to swing.
const ROUND_PER_NODE: u32 = 40;
/// After each stop in turn, it runs for at least this many iterations for each node along a side. From
/// rest, the rounding of a stiff cloth's forces outweighs its real motion and stops it at once, so some
/// runs must be long. If all were, one could last just the half swing that loses no energy.
const SHORTEST_RUNS: [u32; 4] = [0, 2, 0, 7];
/// It is at rest once no node moves further in a round than this share of the sheet's depth,
const AT_REST: f32 = 5e-4;
/// though never less or more than these shares of its size. The least is a few roundings.
const AT_REST_WITHIN: [f32; 2] = [5e-7, 2e-5];
/// And, where nodes are held, once they bear the load to within this share. A sheet that only creeps
/// toward its shape has not arrived, however slowly it moves.
const UNBALANCED: f32 = 0.005;
/// No node moves further in one iteration than this share of the finest triangle, so that a heavy load
/// cannot stiffen the cloth faster than the step shortens.
const LONGEST_STRIDE: f32 = 0.02;
/// A Green strain of ten times the cloth's length.
const RUNAWAY_STRAIN: f32 = 50.0;

/// What presses on the cloth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pressing<'a> {
    /// Normal to the deformed cloth, Pa. Positive pushes up.
    pub(crate) pressure: f32,
    /// How many times that each node takes. With none, it is even.
    pub(crate) spread: Option<&'a Field>,
    /// The y of a water surface, in the cloth's own coordinates.
    pub(crate) water_level: Option<f32>,
}

/// A steady state to find.
pub(crate) struct Relaxation<'a> {
    pub(crate) pattern: &'a Pattern,
    pub(crate) load: Pressing<'a>,
    /// Each node's mass, for its weight, kg.
    pub(crate) mass: &'a Field,
    /// Which nodes cannot move.
    pub(crate) is_held: &'a dyn Fn(usize) -> bool,
    /// The stiffness of whatever pulls on each corner, N/m.
    pub(crate) corner_stiffness: [f32; 4],
    /// The ground, and the point that the cloth's coordinates are measured from.
    pub(crate) ground: Option<(&'a dyn Ground, Vec3)>,
    /// How many rounds to try for.
    pub(crate) rounds: u32,
}

impl Relaxation<'_> {
    /// Moves `positions` to rest, or as near as it gets. `corner_pulls` gives the force on each corner
    /// from where the corners are. Returns what the cloth and its load apply to each corner's support.
    pub(crate) fn run(
        &self,
        positions: &mut Field3,
        corner_pulls: impl Fn([Vec3; 4]) -> [Vec3; 4],
    ) -> Result<[Vec3; 4], StaticsError> {
        let pattern = self.pattern;
        let corners = pattern.grid.corners();
        let mut stiffness = pattern.node_stiffness.clone();
        for (node, added) in corners.into_iter().zip(self.corner_stiffness) {
            stiffness[node] += added;
        }
        let inverse_mass = |node| if (self.is_held)(node) { 0.0 } else { 1.0 / stiffness[node] };
        let inverse_mass = Field::from_fn(pattern.grid.nodes(), inverse_mass);

        let mut cloth = Cloth::at_rest(pattern, positions.clone(), inverse_mass);
        let mut areas = NodeSums::new(pattern.grid);
        let settled = self.settle(&mut cloth, &mut areas, corner_pulls);
        dispatch!(pattern.level, simd => self.find_forces(simd, &mut cloth, &mut areas));
        *positions = cloth.positions;
        settled.map(|()| corners.map(|node| cloth.applied.get(node)))
    }

    fn settle(
        &self,
        cloth: &mut Cloth,
        areas: &mut NodeSums,
        corner_pulls: impl Fn([Vec3; 4]) -> [Vec3; 4],
    ) -> Result<(), StaticsError> {
        let pattern = self.pattern;
        let corners = pattern.grid.corners();
        let stiffest = Stiffest::of(pattern, &cloth.inverse_mass);
        let supports = corners.into_iter().zip(self.corner_stiffness);
        let supports = supports.map(|(node, stiffness)| stiffness * cloth.inverse_mass[node]);
        let attached = Attached { stiffness: supports.fold(0.0, f32::max), damping: 0.0 };
        let size = pattern.rest[corners[0]].distance(pattern.rest[corners[2]]);
        let side = pattern.grid.side as u32;
        let round = ROUND_PER_NODE * side;
        let mut floor = Floor::new(pattern);

        let mut quiet_rounds = 0;
        let (mut stops, mut since_stop) = (0, 0);
        for _ in 0..self.rounds {
            let before = cloth.positions.clone();
            if let Some((ground, origin)) = self.ground {
                floor.survey(cloth, origin, ground);
            }
            for _ in 0..round {
                let pulls = corner_pulls(corners.map(|node| cloth.positions.get(node)));
                let strain = dispatch!(pattern.level, simd => self.find_forces(simd, cloth, areas));
                if strain > RUNAWAY_STRAIN {
                    return Err(StaticsError::Runaway);
                }
                corners.into_iter().zip(pulls).for_each(|(at, pull)| cloth.applied.add(at, pull));
                let dt = stiffest.step(strain, attached);
                // Velocities belong half-way through a step, so from rest the first kick is a half.
                let kick = if since_stop == 0 { dt / 2.0 } else { dt };
                let step = Step { dt, kick, lead: stiffest.lead };
                let power = dispatch!(pattern.level, simd => step.take(simd, pattern, cloth));
                since_stop += 1;
                if power < 0.0 && since_stop > SHORTEST_RUNS[stops % SHORTEST_RUNS.len()] * side {
                    cloth.velocities.clear();
                    (stops, since_stop) = (stops + 1, 0);
                }
                if self.ground.is_some() {
                    floor.bear(pattern, cloth);
                }
            }
            let extent = cloth.extent(pattern);
            if !extent.is_finite {
                return Err(StaticsError::Runaway);
            }
            let moves = cloth.positions.points().zip(before.points()).map(|(a, b)| a.distance(b));
            let [least, most] = AT_REST_WITHIN.map(|share| share * size);
            let allowed = (AT_REST * (extent.max.y - extent.min.y)).max(least).min(most);
            let is_quiet = moves.fold(0.0, f32::max) <= allowed && self.is_borne(cloth);
            quiet_rounds = if is_quiet { quiet_rounds + 1 } else { 0 };
            if quiet_rounds == 2 {
                return Ok(());
            }
        }
        Err(StaticsError::Unsettled(self.rounds * round))
    }

    /// Whether the upward force that is left on the free nodes is slight beside that on the held ones.
    fn is_borne(&self, cloth: &Cloth) -> bool {
        let (mut left, mut borne) = (0.0, None);
        for node in 0..self.pattern.grid.nodes() {
            match (self.is_held)(node) {
                true => *borne.get_or_insert(0.0) += cloth.applied.y[node].abs(),
                false => left += cloth.applied.y[node],
            }
        }
        let is_loaded = self.load.pressure != 0.0 || self.load.water_level.is_some();
        !is_loaded || borne.is_none_or(|borne: f32| f32::abs(left) <= UNBALANCED * borne)
    }

    /// Leaves the whole force on each node, but for the corners' pulls, in `cloth.applied`. Returns the
    /// greatest strain.
    #[inline(always)]
    fn find_forces<S: Simd>(&self, simd: S, cloth: &mut Cloth, areas: &mut NodeSums) -> f32 {
        let Self { pattern, load, .. } = *self;
        let strain = cloth.edges.find_forces(simd, pattern, &cloth.positions);
        if load.pressure != 0.0 || load.water_level.is_some() {
            area_vectors(simd, pattern, &cloth.positions, areas);
        }

        let blocks = pattern.grid.node_blocks(simd);
        let (elastic, areas) =
            (cloth.edges.forces.read(pattern.grid, blocks), areas.read(pattern.grid, blocks));
        let (heights, mass) = (cloth.positions.y.read(blocks), self.mass.read(blocks));
        let mut forces = cloth.applied.write(blocks);
        let water_level = load.water_level.unwrap_or(f32::MIN);
        for block in blocks {
            let depth = (blocks.splat(water_level) - heights.load(block)).max(0.0);
            let share = match load.spread {
                Some(spread) => spread.read(blocks).load(block),
                None => blocks.splat(1.0),
            };
            let pressure = share * load.pressure - depth * (WATER_DENSITY * GRAVITY);
            let mut force = elastic.load(block) + areas.load(block) * pressure;
            force.y -= mass.load(block) * GRAVITY;
            forces.store(block, force);
        }
        strain
    }
}

/// One iteration's times.
#[derive(Clone, Copy)]
struct Step {
    dt: f32,
    /// How long the forces act for.
    kick: f32,
    lead: f32,
}

impl Step {
    /// Moves the cloth under the forces in `cloth.applied`. Returns the power that they put into it.
    #[inline(always)]
    fn take<S: Simd>(self, simd: S, pattern: &Pattern, cloth: &mut Cloth) -> f32 {
        let blocks = pattern.grid.node_blocks(simd);
        let forces = cloth.applied.read(blocks);
        let (mut positions, mut velocities) =
            (cloth.positions.write(blocks), cloth.velocities.write(blocks));
        let fastest = Vec3::splat(LONGEST_STRIDE * pattern.finest / self.dt);
        let (least, most) = (Wide3::splat(simd, -fastest), Wide3::splat(simd, fastest));
        let (inverse_mass, mut power) = (cloth.inverse_mass.read(blocks), Total::default());
        for block in blocks {
            let (force, before) = (forces.load(block), velocities.load(block));
            let after =
                (before + force * (inverse_mass.load(block) * self.kick)).max(least).min(most);
            velocities.store(block, after);
            let stride = after * self.dt + (after - before) * self.lead;
            positions.store(block, positions.load(block) + stride);
            power.add(block, force.dot(before + after));
        }
        power.sum(simd)
    }
}
