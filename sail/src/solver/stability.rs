//! How long a substep may be.

use fearless_simd::dispatch;
use glam::Vec3;
use shades_contracts::core::Rng;

use super::edges::Edges;
use super::field::{Field, Field3};
use super::pattern::Pattern;

/// The damping of the mesh's highest mode, as a share of critical. A mode with a tenth of its frequency
/// has a tenth as much, so the sail's real motion is left to the air and the anchors.
const HIGHEST_MODE_DAMPING: f32 = 0.05;
/// The share of the longest stable step that is taken.
const SAFETY: f32 = 0.96;
/// The stretch at which the cloth is measured. It must keep all of it taut through the nudges.
const TAUT: f32 = 1.01;
/// A mode 10% stiffer than the rest outgrows them 45-fold in this many rounds.
const POWER_ROUNDS: u32 = 40;

/// The stiffest way that a piece of cloth can vibrate.
#[derive(Clone, Copy)]
pub(crate) struct Stiffest {
    /// ω² of the cloth when it is only just taut, 1/s².
    squared_frequency: f32,
    /// The damping time on the strain rate, s.
    pub(crate) lead: f32,
}

/// Springs and dampers on a node besides the cloth's own, each divided by that node's mass.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attached {
    /// 1/s².
    pub(crate) stiffness: f32,
    /// 1/s.
    pub(crate) damping: f32,
}

impl Attached {
    /// A bound on both.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            stiffness: self.stiffness.max(other.stiffness),
            damping: self.damping.max(other.damping),
        }
    }
}

impl Stiffest {
    /// Finds it by power iteration on the element's own forces. A bound from the nodes' stiffnesses
    /// would be too long for some meshes and a fifth too short for others.
    pub(crate) fn of(pattern: &Pattern, inverse_mass: &Field) -> Self {
        let grid = pattern.grid;
        let mut edges = Edges::new(grid);
        let mut positions = Field3::zeros(grid.nodes());
        let mut forces_at = |nudges: &[Vec3], forces: &mut Vec<Vec3>| {
            for (node, (&rest, &nudge)) in pattern.rest.iter().zip(nudges).enumerate() {
                positions.set(node, rest * TAUT + nudge);
            }
            dispatch!(pattern.level, simd => edges.find_forces(simd, pattern, &positions));
            forces.clear();
            forces.extend((0..grid.nodes()).map(|node| edges.forces.get(grid, node)));
        };

        let (mut unnudged, mut nudged) = (Vec::new(), Vec::new());
        forces_at(&vec![Vec3::ZERO; grid.nodes()], &mut unnudged);
        let mut rng = Rng::stream(0, "sail/stiffest mode");
        let mut draw = |node| {
            let free = f32::from(inverse_mass[node] > 0.0);
            Vec3::new(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0), rng.range(-1.0, 1.0)) * free
        };
        let mut mode: Vec<_> = (0..grid.nodes()).map(&mut draw).collect();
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
        squared_frequency /= (3.0 * TAUT * TAUT - 1.0) / 2.0;
        Self { squared_frequency, lead: 2.0 * HIGHEST_MODE_DAMPING / squared_frequency.sqrt() }
    }

    /// The step to take when the greatest Green strain is `strain`, s.
    ///
    /// Stretch stiffens the cloth by (3λ² - 1) / 2 = 1 + 3E. A mode with damping D = 2ζω is stable while
    /// ω²dt² + 2D·dt < 4.
    pub(crate) fn step(&self, strain: f32, attached: Attached) -> f32 {
        let cloth = self.squared_frequency * (1.0 + 3.0 * strain);
        let (stiffness, damping) =
            (cloth + attached.stiffness, self.lead * cloth + attached.damping);
        SAFETY * 4.0 / (damping + (damping * damping + 4.0 * stiffness).sqrt())
    }
}
