//! How long a substep may be.

use fearless_simd::dispatch;
use glam::Vec3;
use shades_contracts::core::Rng;

use super::edges::{Edges, Strains};
use super::field::{Field, Field3};
use super::pattern::Pattern;

/// The damping of the mesh's highest mode, as a share of critical. A mode with a tenth of its frequency
/// has a tenth as much, so the sail's real motion is left to the air and the anchors.
const HIGHEST_MODE_DAMPING: f32 = 0.025;
/// The share of the longest stable step that is taken.
const SAFETY: f32 = 0.97;
/// Webbing that flogs gets kinks, which its runs soften less than they do a straight length. They come
/// with its strain, so each unit of that is taken to raise ω² by this share too.
const FOLDING: f32 = 10.0;
/// The stretch at which the cloth is measured. It must keep all of it taut through the nudges.
const TAUT: f32 = 1.01;
/// A mode 10% stiffer than the rest outgrows them 45-fold in this many rounds.
const POWER_ROUNDS: u32 = 40;

/// The stiffest way that a piece of cloth can vibrate.
#[derive(Clone, Copy)]
pub(crate) struct Stiffest {
    /// ω² of the cloth when it is only just taut, 1/s².
    squared_frequency: f32,
    /// What a strain of 1 in the webbing adds to that, as a share. Its tension resists a node's moving in
    /// any direction, however long its runs are.
    webbing: f32,
    /// The damping time on the strain rate, s.
    pub(crate) lead: f32,
}

impl Stiffest {
    /// Finds it by power iteration on the element's own forces. A bound from the nodes' stiffnesses
    /// would be too long for some meshes and a fifth too short for others.
    pub(crate) fn of(pattern: &Pattern, inverse_mass: &Field) -> Self {
        let grid = pattern.grid;
        let mut edges = Edges::new(pattern);
        let mut positions = Field3::zeros(grid.nodes());
        let mut forces_at = |nudges: &[Vec3], forces: &mut Vec<Vec3>| {
            for (node, (&rest, &nudge)) in pattern.rest.iter().zip(nudges).enumerate() {
                positions.set(node, rest * TAUT + nudge);
            }
            dispatch!(pattern.level, simd => edges.find_forces(simd, pattern, &positions));
            forces.clear();
            forces.extend((0..grid.nodes()).map(|node| edges.force(grid, node)));
        };

        let (mut unnudged, mut nudged) = (Vec::new(), Vec::new());
        forces_at(&vec![Vec3::ZERO; grid.nodes()], &mut unnudged);
        let mut rng = Rng::stream(0, "sail/stiffest mode");
        let mut draw = |node| {
            let free = f32::from(inverse_mass[node] > 0.0);
            Vec3::new(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0), rng.range(-1.0, 1.0)) * free
        };
        let mut mode: Vec<_> = (0..grid.nodes()).map(&mut draw).collect();
        (0..grid.nodes()).for_each(|node| mode[node] = mode[pattern.seams.first_copy(node)]);
        let size = |mode: &[Vec3]| {
            let free =
                mode.iter().zip(inverse_mass.values()).filter(|(_, inverse)| **inverse > 0.0);
            free.map(|(part, inverse)| part.length_squared() / inverse).sum::<f32>().sqrt()
        };

        let mut squared_frequency = 0.0;
        for _ in 0..POWER_ROUNDS {
            let largest = mode.iter().map(|part| part.abs().max_element()).fold(0.0, f32::max);
            let scale = (TAUT - 1.0) / 4.0 * pattern.finest / largest;
            mode.iter_mut().for_each(|part| *part *= scale);
            let before = size(&mode);
            forces_at(&mode, &mut nudged);
            for (node, part) in mode.iter_mut().enumerate() {
                *part = (unnudged[node] - nudged[node]) * inverse_mass[node];
            }
            squared_frequency = size(&mode) / before;
        }
        let along_rim = grid.rim().concat().into_iter().map(|[from, to]| {
            let per_mass = inverse_mass[from].midpoint(inverse_mass[to]);
            4.0 * pattern.material.edge_stiffness * per_mass
                / pattern.rest[from].distance(pattern.rest[to])
        });
        let webbing = along_rim.fold(0.0, f32::max) / squared_frequency;
        // The stretch that it was measured at is taken off.
        let taut = (TAUT * TAUT - 1.0) / 2.0;
        squared_frequency /= 1.0 + 3.0 * taut;
        Self {
            squared_frequency,
            webbing,
            lead: 2.0 * HIGHEST_MODE_DAMPING / squared_frequency.sqrt(),
        }
    }

    /// The share by which `strains` raise ω². Stretch stiffens cloth by (3λ² - 1) / 2 = 1 + 3E.
    pub(crate) fn stiffening(&self, strains: Strains) -> f32 {
        (3.0 * strains.cloth).max((3.0 + FOLDING + self.webbing) * strains.webbing)
    }

    /// The step to take at that `stiffening`, s. A mode with damping D = 2ζω is stable while
    /// ω²dt² + 2D·dt < 4.
    pub(crate) fn step(&self, stiffening: f32) -> f32 {
        let stiffness = self.squared_frequency * (1.0 + stiffening);
        let damping = self.lead * stiffness;
        SAFETY * 4.0 / (damping + (damping * damping + 4.0 * stiffness).sqrt())
    }
}
