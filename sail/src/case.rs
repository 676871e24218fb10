//! A plain sheet under a steady load, for checking the element against other programs.

use glam::Vec3;
use shades_contracts::sail::VectorWidth;
use shades_contracts::statics::{MembraneCase, StaticShape, StaticsError};

use crate::solver::field::{Field, Field3};
use crate::solver::grid::Grid;
use crate::solver::pattern::{Material, Pattern, between, with_curved_edges};
use crate::solver::relax::{Pressing, Relaxation};
use crate::solver::vectors::level;

const MOST_ROUNDS: u32 = 400;
/// A flat sheet at a water's surface carries no load, so it starts with this sag, as a share of its size.
const FIRST_SAG: f32 = 0.05;
/// The strain, as pressure x size / stiffness, that a slack sheet is solved under if its own is less: this
/// share of its slack, which deepens it by a few parts in a thousand, and no more than stands well clear
/// of f32's rounding.
const STRAIN_PER_SLACK: f32 = 1e-3;
const CLEAR_STRAIN: f32 = 1e-4;

/// Solves a valid `case` with `mesh` nodes a side.
pub fn solve_case(
    case: &MembraneCase,
    mesh: u32,
    vectors: VectorWidth,
) -> Result<StaticShape, StaticsError> {
    let grid = Grid { side: mesh as usize };
    let [width, depth] = case.size;
    let flat = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(u, v)| Vec3::new(u * width, 0.0, v * depth) / 2.0);
    let bows = [width / depth, depth / width, width / depth, depth / width];
    let bows = bows.map(|length_over_span| case.edge_curve * length_over_span);
    let material = Material {
        stiffness: case.stiffness,
        poisson: case.poisson,
        edge_stiffness: case.edge_stiffness,
        edge_gather: 0.0,
    };
    let pattern =
        Pattern::cut(grid, level(vectors), material, with_curved_edges(grid, &flat, bows));

    let corners = case.pins.unwrap_or(flat);
    let mut positions = Field3::from_points(&with_curved_edges(grid, &corners, bows));
    if let Some(level) = case.water_level {
        let dry_depth = (between(&corners, glam::Vec2::ZERO).y - level).max(0.0);
        let sag = FIRST_SAG * width.min(depth) + 2.0 * dry_depth.min(width.min(depth) / 4.0);
        for node in 0..grid.nodes() {
            let uv = grid.uv(node);
            positions.y[node] -= sag * (1.0 - uv.x * uv.x) * (1.0 - uv.y * uv.y);
        }
    }

    let is_held = |node| match case.pins {
        Some(_) => grid.corners().contains(&node),
        None => grid.is_on_rim(node),
    };
    let gain = load_gain(case, flat);
    let pressure = case.pressure * gain;
    let relaxation = Relaxation {
        pattern: &pattern,
        load: Pressing { pressure, spread: None, water_level: case.water_level },
        mass: &Field::zeros(grid.nodes()),
        is_held: &is_held,
        corner_stiffness: [0.0; 4],
        ground: None,
        rounds: MOST_ROUNDS,
    };
    let forces = relaxation.run(&mut positions, |_| [Vec3::ZERO; 4])?;
    Ok(StaticShape {
        centre_y: grid.centre(&positions).y,
        corner_forces: case.pins.map(|_| forces.map(|force| force / gain)),
        nodes: positions.points().collect(),
    })
}

/// How many times its own pressure a sheet is solved under.
///
/// A stiff sheet under a light load stretches by less than its nodes can be placed, so its forces are
/// rounding and it never comes to rest. If it is slack its shape comes from its cut and not from that
/// stretch, and its forces go with the pressure.
fn load_gain(case: &MembraneCase, flat: [Vec3; 4]) -> f32 {
    let Some(pins) = case.pins.filter(|_| case.water_level.is_none()) else { return 1.0 };
    let slack =
        |(a, b): (usize, usize)| 1.0 - pins[a].distance(pins[b]) / flat[a].distance(flat[b]);
    let slacks = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)].map(slack);
    let wanted = slacks.into_iter().fold(CLEAR_STRAIN, |most, it| most.min(it * STRAIN_PER_SLACK));
    let strain = case.pressure.abs() * case.size[0].max(case.size[1]) / case.stiffness;
    if strain.is_normal() { (wanted / strain).max(1.0) } else { 1.0 }
}
