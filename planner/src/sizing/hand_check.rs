//! One load case, laid out so that it can be followed with a calculator.

use glam::{Vec3, Vec3Swizzles};
use serde::Serialize;
use shades_contracts::core::GRAVITY;
use shades_contracts::sail::StaticLoad;

use super::PlanError;
use super::bench::{Bench, Rigged};
use super::trial::dynamic_pressure;

/// The code's uplift on an empty canopy, spread evenly, on the advised rig. Forces are in N.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandCheck {
    /// ½ρV², Pa.
    pub pressure: f32,
    /// The area inside the cloth's loaded rim, seen from above, m². An even pressure lifts by this
    /// whatever shape the cloth takes.
    pub area: f32,
    /// The coefficient times both of those.
    pub lift: f32,
    /// The sail's weight.
    pub weight: f32,
    /// The solver's load at each corner.
    pub loads: [f32; 4],
    /// Its degrees above level.
    pub rises: [f32; 4],
    /// The sum of the loads' upward parts, which should be the lift less the weight.
    pub carried: f32,
    /// EA of one diagonal, were the sail two crossed cables: the edging that meets at a corner.
    pub cable_stiffness: f32,
    /// The pull at the end of such a cable under half the lift, which owes nothing to the solver.
    pub cable_load: f32,
}

impl Bench<'_> {
    pub(super) fn hand_check(&self, rig: &Rigged) -> Result<HandCheck, PlanError> {
        let pressure = dynamic_pressure(self.conditions.gust.speed);
        let load = StaticLoad { pressure: self.canopy.up * pressure, ..StaticLoad::default() };
        let (forces, nodes) = self.solve(rig, load)?;
        let edges = rig.fine.edges(&nodes);
        let middle = self.layout.middle();
        let sweep = |step: &[Vec3]| (step[0] - middle).xz().perp_dot((step[1] - middle).xz()) / 2.0;
        let area = edges.iter().flat_map(|edge| edge.windows(2)).map(sweep).sum::<f32>();
        let lift = load.pressure * area;

        // A straight, elastic cable that carries W evenly pulls along itself with H = ∛(W² EA / 24).
        let cable_stiffness = 2.0 * self.layout.scenario.rig.fabric.edge_stiffness;
        let along = libm::cbrtf(lift * lift / 4.0 * cable_stiffness / 24.0);
        Ok(HandCheck {
            pressure,
            area,
            lift,
            weight: rig.fine.sail.mass() * GRAVITY,
            loads: forces.map(Vec3::length),
            rises: forces.map(|force| libm::atan2f(force.y, force.xz().length()).to_degrees()),
            carried: forces.iter().map(|force| force.y).sum(),
            cable_stiffness,
            cable_load: libm::hypotf(along, lift / 4.0),
        })
    }
}
