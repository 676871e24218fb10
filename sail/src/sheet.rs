//! A plain sheet in motion, for timing the solver beside other engines.

use std::sync::Arc;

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
        for (force, mass) in self.cloth.applied.y.values_mut().iter_mut().zip(self.mass.values()) {
            *force = -mass * acceleration;
        }
        let dt = TICK / substeps as f32;
        // Like a rigged sail's air, the damping acts a few times a tick and not in every substep.
        let mut left = substeps;
        for passes_left in (1..=substeps.min(4)).rev() {
            let run = left / passes_left;
            let half_decay = libm::expf(-self.velocity_damping * dt * run as f32 / 2.0);
            self.cloth.velocities.scale(half_decay);
            (0..run).for_each(|_| _ = self.cloth.substep(dt, self.lead));
            self.cloth.velocities.scale(half_decay);
            left -= run;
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
