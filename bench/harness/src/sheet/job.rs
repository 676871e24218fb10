//! The sheet as plain data, and what an engine is asked to do with it.
//!
//! A peer is a process that reads one [`Job`] a line, as JSON. It answers each with raw `f32`s: the
//! CPU seconds that it spent stepping, then x, y and z of every node after every tick.

use std::collections::BTreeSet;

use glam::{DVec3, Vec3};
use serde::Serialize;

use super::setup::Setup;

/// m.
pub const SIZE: f64 = 5.0;
/// Its height is this times u·v, for u and v from -1 to 1, m.
pub const TWIST: f64 = 0.5;
/// kg/m².
pub const AREAL_MASS: f64 = 0.34;
/// Pa, straight down.
const PRESSURE: f64 = 300.0;
const GRAVITY: f64 = 9.81;
const RAMP_TICKS: u32 = 48;
const TICKS: u32 = 180;

#[derive(Serialize)]
pub struct Job<'a> {
    pub sheet: &'a Sheet,
    pub setup: Setup,
    pub substeps: u32,
}

/// What an engine made of a job.
pub struct Answer {
    /// The CPU time that it spent stepping, s.
    pub seconds: f64,
    /// Every node after every tick.
    pub frames: Vec<Vec3>,
    /// The hash of the last state, from SHADES alone.
    pub hash: Option<u64>,
}

/// Which way each cell is split.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonals {
    /// All alike, along the line between the two low corners.
    Parallel,
    /// Each toward its nearest corner.
    ToCorners,
}

#[derive(Serialize)]
pub struct Sheet {
    /// Nodes along each side.
    pub mesh: u32,
    /// Where they start, unstressed, row by row.
    pub nodes: Vec<DVec3>,
    /// A third of each triangle that meets the node, kg.
    pub masses: Vec<f64>,
    pub pins: [usize; 4],
    pub triangles: Vec<[usize; 3]>,
    /// The triangles' sides: each grid edge, and one diagonal in each cell.
    pub edges: BTreeSet<[usize; 2]>,
    /// N/m, for each edge.
    pub spring_stiffness: f64,
    /// Young's modulus times thickness, N/m.
    pub membrane_stiffness: f64,
    pub poisson: f64,
    /// 1/s.
    pub velocity_damping: f64,
    /// s.
    pub tick: f64,
    /// Gravity and pressure together in each tick, m/s², straight down.
    pub accelerations: Vec<f64>,
}

impl Sheet {
    /// The sheet with an odd number of nodes a side, so that one is its centre.
    pub fn new(mesh: u32, diagonals: Diagonals) -> Self {
        let side = mesh as usize;
        let across = |index: usize| 2.0 * index as f64 / (side - 1) as f64 - 1.0;
        let nodes: Vec<_> = (0..side * side)
            .map(|node| (across(node % side), across(node / side)))
            .map(|(u, v)| DVec3::new(u * SIZE / 2.0, TWIST * u * v, v * SIZE / 2.0))
            .collect();

        let mut triangles = Vec::new();
        for (row, column) in (0..side - 1).flat_map(|row| (0..side - 1).map(move |at| (row, at))) {
            let a = row * side + column;
            let [b, c, d] = [a + 1, a + side + 1, a + side];
            let from_a =
                diagonals == Diagonals::ToCorners && (row < side / 2) == (column < side / 2);
            triangles.extend(if from_a { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] });
        }

        let (mut masses, mut edges) = (vec![0.0; nodes.len()], BTreeSet::new());
        for &[a, b, c] in &triangles {
            let area = (nodes[b] - nodes[a]).cross(nodes[c] - nodes[a]).length() / 2.0;
            for (from, to) in [(a, b), (b, c), (c, a)] {
                masses[from] += AREAL_MASS * area / 3.0;
                edges.insert([from.min(to), from.max(to)]);
            }
        }

        let ramp = |tick: u32| f64::from(tick.min(RAMP_TICKS)) / f64::from(RAMP_TICKS);
        let full_load = GRAVITY + PRESSURE / AREAL_MASS;
        Self {
            mesh,
            pins: [0, side - 1, side * (side - 1), side * side - 1],
            nodes,
            masses,
            triangles,
            edges,
            spring_stiffness: 65e3,
            membrane_stiffness: 75e3,
            poisson: 0.3,
            velocity_damping: 10.0,
            tick: 1.0 / 60.0,
            accelerations: (1..=TICKS).map(|tick| full_load * ramp(tick)).collect(),
        }
    }

    /// The nodes round each cell.
    pub fn cells(&self) -> impl Iterator<Item = [usize; 4]> + use<> {
        let side = self.mesh as usize;
        let firsts = (0..side * (side - 1)).filter(move |node| node % side < side - 1);
        firsts.map(move |a| [a, a + 1, a + side + 1, a + side])
    }

    /// With a quarter of each cell's mass on each of its nodes.
    pub fn lumped_by_cell(mut self) -> Self {
        self.masses.fill(0.0);
        for nodes in self.cells() {
            let [a, b, c, d] = nodes.map(|node| self.nodes[node]);
            nodes.iter().for_each(|&it| {
                self.masses[it] += AREAL_MASS * (c - a).cross(d - b).length() / 8.0
            });
        }
        self
    }
}
