//! A plain sheet in motion, for timing the solver beside other engines.

use std::sync::Arc;

use fearless_simd::dispatch;
use glam::Vec3;
use shades_contracts::core::{StateHasher, TICK};
use shades_contracts::sail::VectorWidth;

use crate::solver::cloth::Cloth;
use crate::solver::element::Material;
use crate::solver::field::{Field, Field3};
use crate::solver::grid::Grid;
use crate::solver::outline::with_curved_edges;
use crate::solver::pattern::Pattern;
use crate::solver::stability::Stiffest;
use crate::solver::vectors::level;

/// A square, twisted, unstressed sheet with no webbing, pinned at its corners.
#[derive(Clone, Copy, Debug)]
pub struct SheetSpec {
    /// Nodes along each side, from 5 to 65.
    pub mesh: u32,
    /// Its side, m.
    pub size: f32,
    /// Its height is `twist` · u · v, for u and v from -1 to 1, m.
    pub twist: f32,
    /// kg/m².
    pub mass: f32,
    /// Young's modulus times thickness, N/m.
    pub stiffness: f32,
    /// Poisson's ratio.
    pub poisson: f32,
    /// How fast every node loses its velocity, 1/s.
    pub velocity_damping: f32,
    /// Which vector instructions to use.
    pub vectors: VectorWidth,
}

/// A sheet that moves by the same element and substep as a rigged sail.
pub struct Sheet {
    cloth: Cloth,
    mass: Field,
    lead: f32,
    velocity_damping: f32,
}

impl Sheet {
    /// The sheet at rest.
    pub fn new(spec: &SheetSpec) -> Self {
        let grid = Grid::square(spec.mesh as usize);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(u, v)| Vec3::new(u * spec.size / 2.0, spec.twist * u * v, v * spec.size / 2.0));
        let SheetSpec { stiffness, poisson, velocity_damping, .. } = *spec;
        let material = Material { stiffness, poisson, edge_stiffness: 0.0, edge_gather: 0.0 };
        let rest = with_curved_edges(grid, &corners, &[0.0; 4]);
        let pattern = Arc::new(Pattern::cut(grid, level(spec.vectors), material, rest, 1));

        let mass = Field::from_fn(grid.nodes(), |node| pattern.node_area[node] * spec.mass);
        let unless_pinned = |node| f32::from(!pattern.corners.contains(&node)) / mass[node];
        let inverse_mass = Field::from_fn(grid.nodes(), unless_pinned);
        let lead = Stiffest::of(&pattern, &inverse_mass).lead;
        let cloth = Cloth::at_rest(&pattern, Field3::from_points(&pattern.rest), inverse_mass);
        Self { cloth, mass, lead, velocity_damping }
    }

    /// Advances one tick in `substeps`, with every node pulled straight down at `acceleration`, m/s².
    pub fn tick(&mut self, substeps: u32, acceleration: f32) {
        dispatch!(self.cloth.pattern.level, simd => {
            let blocks = self.cloth.pattern.grid.node_blocks(simd);
            let (mass, mut forces) = (self.mass.read(blocks), self.cloth.applied.y.write(blocks));
            for block in blocks {
                forces.store(block, mass.load(block) * -acceleration);
            }
        });
        // Like a rigged sail's air, the damping acts a few times a tick: half before each run of substeps,
        // and half after.
        let (dt, mut left, mut last_run) = (TICK / substeps as f32, substeps, 0);
        for passes_left in (0..=substeps.min(4)).rev() {
            let run = left.checked_div(passes_left).unwrap_or(0);
            self.cloth
                .slow(libm::expf(-self.velocity_damping * dt * (last_run + run) as f32 / 2.0));
            for _ in 0..run {
                self.cloth.find_forces();
                self.cloth.advance(dt, self.lead);
            }
            (left, last_run) = (left - run, run);
        }
    }

    /// Its nodes, row by row.
    pub fn nodes(&self) -> Vec<Vec3> {
        self.cloth.positions.points().collect()
    }

    /// The hash of its positions and velocities.
    pub fn state_hash(&self) -> u64 {
        StateHasher::of(|hasher| self.cloth.hash_state(hasher))
    }
}
