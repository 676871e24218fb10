//! What a storm throws, as its file describes it.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;

/// One piece of debris arriving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DebrisSpawn {
    /// When, s.
    #[schemars(title = "Time", transform = MOMENT)]
    pub t: f64,
    /// The name of its model.
    pub model: String,
    /// Its centre, as [x, y, z]. Left out, it comes over the upwind fence, roughly toward the bed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 3]>", transform = PLACE)]
    pub pos: Option<Vec3>,
    /// Its velocity, m/s. Left out, a piece with a `pos` starts at rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 3]>", transform = within(-80.0, 80.0, "m/s"))]
    pub velocity: Option<Vec3>,
}

/// Several pieces of one model, which come over the upwind fence one after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DebrisWave {
    /// When the first comes, s.
    #[schemars(title = "Time", transform = MOMENT)]
    pub t: f64,
    /// The name of their model.
    pub model: String,
    /// How many.
    #[schemars(title = "Size", transform = within(1.0, 100.0, ""))]
    pub count: u32,
    /// From the first to the last, s. Left out, they come together.
    #[serde(default)]
    #[schemars(title = "Length", transform = within(0.0, 3600.0, "s"))]
    pub over: f64,
}
