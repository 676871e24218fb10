//! The wind's force on the cloth.
//!
//! Each node is a small flat plate in the air that moves past it. With s the sine of its angle of attack,
//! the normal force coefficient is s (2.2 - |s|): 1.2 square-on, as for a real plate, and rising in a
//! straight line from edge-on, where s² would be far too weak.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;
use shades_contracts::core::{AIR_DENSITY, GRAVITY};
use shades_contracts::weather::Wind;

use super::design::Design;
use super::lattice::MOST_SAMPLES;
use super::normals::Blur;
use crate::solver::area::area_vectors;
use crate::solver::cloth::Cloth;
use crate::solver::field::{Field, Field3};
use crate::solver::vectors::{Total, Wide3};

/// The slope of the normal force coefficient at edge-on.
const LIFT_SLOPE: f32 = 2.2;
/// Skin friction on both faces together, on the dynamic pressure.
const SKIN_FRICTION: f32 = 0.02;

/// The air round the cloth in this tick.
#[derive(Clone)]
pub(super) struct Air {
    /// The wind at each node, m/s.
    wind: Field3,
    /// The speed of the fastest of it, m/s.
    fastest: f32,
    blur: Blur,
    normals: Field3,
    rows: Field3,
    /// Each node's area as the wind finds it, m².
    area: Field,
    /// Each node's area as seen from above, m².
    pub(super) plan_area: Field,
    /// The pressure on the cloth, summed without regard to its sign, N.
    pub(super) total_pressure: f32,
}

impl Air {
    pub(super) fn still(design: &Design) -> Self {
        let grid = design.pattern.grid;
        let nodes = grid.nodes();
        let (wind, plan_area) = (Field3::zeros(nodes), Field::zeros(nodes));
        Self {
            wind,
            fastest: 0.0,
            blur: Blur::of(grid),
            normals: Field3::zeros(nodes),
            rows: Field3::zeros(nodes),
            area: Field::zeros(nodes),
            plan_area,
            total_pressure: 0.0,
        }
    }

    /// Reads the wind at `t`, times `strength`.
    pub(super) fn sample(
        &mut self,
        design: &Design,
        cloth: &Cloth,
        origin: Vec3,
        wind: &dyn Wind,
        t: f64,
        strength: f32,
    ) {
        let lattice = &design.lattice.0;
        let (mut points, mut samples) = ([Vec3::ZERO; MOST_SAMPLES], [Vec3::ZERO; MOST_SAMPLES]);
        for (point, (node, _)) in points.iter_mut().zip(lattice) {
            *point = origin + cloth.positions.get(*node);
        }
        let samples = &mut samples[..lattice.len()];
        wind.sample_many(&points[..lattice.len()], t, samples);
        samples.iter_mut().for_each(|sample| *sample *= strength);
        self.fastest =
            samples.iter().map(|sample| sample.length_squared()).fold(0.0, f32::max).sqrt();
        dispatch!(design.pattern.level, simd => self.spread(simd, design, samples));
    }

    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, design: &Design, samples: &[Vec3]) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let mut wind = self.wind.write(blocks);
        for block in blocks {
            let mut sum = Wide3::splat(simd, Vec3::ZERO);
            for ((_, weight), &sample) in design.lattice.0.iter().zip(samples) {
                sum = sum + Wide3::splat(simd, sample) * weight.read(blocks).load(block);
            }
            wind.store(block, sum);
        }
    }

    /// How quickly the air can bring a node to its own speed, 1/s. The air's force must be found anew
    /// more often than this, or it overshoots.
    pub(super) fn damping_rate(&self, design: &Design, cloth_speed: f32, strain: f32) -> f32 {
        let steepest = 2.0 * (LIFT_SLOPE - 1.0);
        let thinnest = design.fabric.mass / (1.0 + 2.0 * strain);
        AIR_DENSITY / 2.0 * steepest * (self.fastest + cloth_speed) / thinnest
    }

    /// Sets the forces on the cloth to those of the air and of the weight of `mass`.
    pub(super) fn load(&mut self, design: &Design, cloth: &mut Cloth, mass: &Field) {
        dispatch!(design.pattern.level, simd => {
            area_vectors(simd, &design.pattern, &cloth.positions, &mut self.rows, &mut self.normals);
            self.find_areas(simd, design);
            self.blur.apply(simd, &design.pattern, &mut self.rows, &mut self.normals);
            self.press(simd, design, cloth, mass);
            design.pattern.seams.join_vectors(&mut cloth.applied);
        });
    }

    /// Cloth that has crumpled between its nodes is all still there, so the wind never finds less than
    /// was cut. How much of it a mesh loses sight of depends on the mesh.
    #[inline(always)]
    fn find_areas<S: Simd>(&mut self, simd: S, design: &Design) {
        let blocks = design.pattern.grid.node_blocks(simd);
        let (mut vectors, as_cut) =
            (self.normals.write(blocks), design.pattern.node_area.read(blocks));
        let fill = design.pattern.fill.read(blocks);
        let (mut area, mut plan_area) = (self.area.write(blocks), self.plan_area.write(blocks));
        for block in blocks {
            let vector = vectors.load(block);
            area.store(block, vector.dot(vector).sqrt().max(as_cut.load(block)));
            plan_area.store(block, vector.y.abs());
            vectors.store(block, vector * fill.load(block));
        }
    }

    #[inline(always)]
    fn press<S: Simd>(&mut self, simd: S, design: &Design, cloth: &mut Cloth, mass: &Field) {
        let grid = design.pattern.grid;
        let blocks = grid.node_blocks(simd);
        let (areas, velocities) = (self.area.read(blocks), cloth.velocities.read(blocks));
        let (wind, mass) = (self.wind.read(blocks), mass.read(blocks));
        let (mut applied, normals) = (cloth.applied.write(blocks), self.normals.read(blocks));
        let solid = AIR_DENSITY / 2.0 * (1.0 - design.fabric.wind_relief);
        let mut total = Total::default();
        for block in blocks {
            let (area, normal) = (areas.load(block), normals.load(block));
            let normal = normal * normal.length().recip();
            let flow = wind.load(block) - velocities.load(block);
            let speed = flow.length();
            let through = flow.dot(normal);

            // ½ρV² · s (2.2 - |s|), with s = through / speed.
            let pressure = through * (speed * LIFT_SLOPE - through.abs()) * solid;
            // Friction acts on the flow along the cloth, which is the whole flow less the part through.
            let drag = speed * (AIR_DENSITY / 2.0 * SKIN_FRICTION);
            let mut force = (normal * (pressure - drag * through) + flow * drag) * area;
            force.y -= mass.load(block) * GRAVITY;
            applied.store(block, force);
            total.add(block, pressure.abs() * area);
        }
        self.total_pressure = total.sum(simd);
    }
}
