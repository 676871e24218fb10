//! A rigged sail at rest under a steady load.

use glam::Vec3;
use shades_contracts::sail::{StaticLoad, StaticShape, StaticsError};

use super::RiggedSail;
use super::design::Design;
use crate::solver::field::Field;
use crate::solver::pattern::Pattern;
use crate::solver::relax::{Pressing, Relaxation};

/// Slack cloth can creep for ever without changing a load. So the shape is also at rest once this many
/// rounds move no corner's force by more than this share of the greatest.
const ROUNDS: u32 = 10;
const STEADY: f32 = 1e-3;
const MOST_TRIES: u32 = 60;
/// The loaded half of the cloth gives way to the other over this share of the sail's size. A sharp step
/// would fall differently on each mesh.
const STEP_WIDTH: f32 = 0.2;

impl RiggedSail {
    pub(super) fn shape_under(&self, load: StaticLoad) -> Result<StaticShape, StaticsError> {
        let Design { origin, pattern, hung, dry_mass, .. } = &*self.design;
        let spread = load.crowded_toward.map(|way| crowded(pattern, way));
        let with_layer = |node| dry_mass[node] + load.layer * pattern.node_area[node];
        let relaxation = Relaxation {
            load: Pressing {
                pressure: load.pressure,
                spread: spread.as_ref(),
                water_level: load.water_level.map(|level| level - origin.y),
            },
            mass: &Field::from_fn(pattern.grid.nodes(), with_layer),
            ..self.relaxation(ROUNDS)
        };
        let links = self.settled_links(load.sway.try_into().unwrap_or_default());
        let pulls = |at: [Vec3; 4]| [0, 1, 2, 3].map(|i| links[i].steady_pull(at[i]));
        let mut shape = hung.clone();
        let (mut forces, mut iterations) = ([Vec3::ZERO; 4], 0);
        for _ in 0..MOST_TRIES {
            match relaxation.run(&mut shape, pulls) {
                Ok(_) => iterations = 0,
                Err(StaticsError::Unsettled(more)) => iterations += more,
                Err(runaway) => return Err(runaway),
            }
            let now = pulls(pattern.grid.corners().map(|node| shape.get(node))).map(|pull| -pull);
            let allowed = STEADY * now.iter().map(|force| force.length()).fold(0.0, f32::max);
            if iterations == 0 || (0..4).all(|i| now[i].distance(forces[i]) <= allowed) {
                return Ok(StaticShape {
                    centre_y: origin.y + pattern.grid.centre(&shape).y,
                    corner_forces: now.into(),
                    nodes: shape.points().map(|point| *origin + point).collect(),
                });
            }
            forces = now;
        }
        Err(StaticsError::Unsettled(iterations))
    }
}

/// Each node's multiple of the mean pressure, with the whole of it on the half that lies along `way`.
fn crowded(pattern: &Pattern, way: Vec3) -> Field {
    let (nodes, area) = (pattern.grid.nodes(), pattern.area());
    let mean = |of: &dyn Fn(usize) -> f32| {
        (0..nodes).map(|node| of(node) * pattern.node_area[node]).sum::<f32>() / area
    };
    let along = |node: usize| pattern.rest[node].dot(way);
    let middle = mean(&along);
    // An even strip is √12 standard deviations long.
    let size = (12.0 * mean(&|node| (along(node) - middle) * (along(node) - middle))).sqrt();
    let share = |node| (0.5 + (along(node) - middle) / (STEP_WIDTH * size)).clamp(0.0, 1.0);
    let whole = mean(&share);
    Field::from_fn(nodes, |node| share(node) / whole)
}
