//! What a storm throws, as its file describes it.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One piece of debris arriving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DebrisSpawn {
    /// When, s.
    pub t: f64,
    /// The name of its model.
    pub model: String,
    /// Its centre, as [x, y, z]. Left out, it comes over the upwind fence, roughly toward the bed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 3]>")]
    pub pos: Option<Vec3>,
    /// Its velocity, m/s. Left out, a piece with a `pos` starts at rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 3]>")]
    pub velocity: Option<Vec3>,
}

/// Several pieces of one model, which come over the upwind fence one after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DebrisWave {
    /// When the first comes, s.
    pub t: f64,
    /// The name of their model.
    pub model: String,
    /// How many.
    pub count: u32,
    /// From the first to the last, s. Left out, they come together.
    #[serde(default)]
    pub over: f64,
}
