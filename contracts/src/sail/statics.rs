//! Membranes at rest under a steady load.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;

/// A steady load on a membrane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StaticLoad<'a> {
    /// Normal to the deformed cloth, Pa. Positive pushes up.
    pub pressure: f32,
    /// The y of a water surface that presses on the cloth below it.
    pub water_level: Option<f32>,
    /// A level unit vector. With one, the half of the cloth that lies that way takes twice the pressure
    /// and the other half none, as the windward half of a canopy does.
    pub crowded_toward: Option<Vec3>,
    /// An even layer that lies on the cloth, kg/m².
    pub layer: f32,
    /// How far each corner's anchor has swayed from its rest, m. With none, all are at rest.
    pub sway: &'a [Vec3],
}

/// A membrane at rest.
#[derive(Clone, Debug, PartialEq)]
pub struct StaticShape {
    /// The y of its middle, or of the first sail's.
    pub centre_y: f32,
    /// What it applies to each pin or anchor, N. A sheet held along its edges has none.
    pub corner_forces: Vec<Vec3>,
    /// Its nodes: a sail's as it numbers them, and a plain sheet's row by row.
    pub nodes: Vec<Vec3>,
}

/// Why a membrane has no shape at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StaticsError {
    /// The load outgrows the cloth.
    #[error(
        "the cloth stretches without limit under this load; lower the load or stiffen the cloth"
    )]
    Runaway,
    /// It was still moving when the solver gave up.
    #[error("the cloth was still moving after {0} iterations; try a coarser mesh")]
    Unsettled(u32),
}

/// A flat, weightless sheet under a steady load: the input of `shades solve`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MembraneCase {
    /// The [X, Z] lengths of the unstressed sheet, m. It lies at y = 0, centred on the origin.
    #[schemars(transform = within(0.1, 50.0, "m"))]
    pub size: [f32; 2],
    /// Young's modulus times thickness, N/m.
    #[schemars(transform = within(100.0, 1e8, "N/m"))]
    pub stiffness: f32,
    /// Poisson's ratio.
    #[schemars(transform = within(0.0, 0.5, ""))]
    pub poisson: f32,
    /// How far each edge curves in, as a share of its length. The curves may not meet.
    #[serde(default)]
    #[schemars(transform = within(0.0, 0.2, ""))]
    pub edge_curve: f32,
    /// EA of a cable bonded along each edge, N.
    #[serde(default)]
    #[schemars(transform = within(0.0, 1e8, "N"))]
    pub edge_stiffness: f32,
    /// Where the corners (-X, -Z), (+X, -Z), (+X, +Z) and (-X, +Z) are held. With none, every edge
    /// is fixed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[[f32; 3]; 4]>", transform = PLACE)]
    pub pins: Option<[Vec3; 4]>,
    /// Normal to the deformed sheet, Pa. Positive pushes up.
    #[serde(default)]
    #[schemars(transform = within(-1e5, 1e5, "Pa"))]
    pub pressure: f32,
    /// The y of a water surface that presses on the sheet below it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = PLACE)]
    pub water_level: Option<f32>,
}
