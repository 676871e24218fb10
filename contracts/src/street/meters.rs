//! How the client, the neighbours and the onlookers feel.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;

/// Where every meter stays.
pub const METER_RANGE: RangeInclusive<f32> = 0.0..=100.0;

const METER: Limit = between(METER_RANGE, "");
const SHIFT: Limit = within(-100.0, 100.0, "");

/// The three meters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Meters {
    /// The client's mood, which sets the pay.
    #[schemars(transform = METER)]
    pub vibe: f32,
    /// The neighbours' anger. At 100 they ring the inspector.
    #[schemars(transform = METER)]
    pub aggro: f32,
    /// The onlookers' interest, which multiplies gains in vibe.
    #[schemars(transform = METER)]
    pub hype: f32,
}

impl Default for Meters {
    fn default() -> Self {
        Self { vibe: 50.0, aggro: 0.0, hype: 0.0 }
    }
}

impl Meters {
    /// What hype multiplies a gain in vibe by, from 1 to 2.
    pub fn multiplier(&self) -> f32 {
        1.0 + self.hype / METER_RANGE.end()
    }
}

/// A change that is asked of the meters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Shift {
    /// Points of vibe.
    #[schemars(transform = SHIFT)]
    pub vibe: f32,
    /// Points of aggro.
    #[schemars(transform = SHIFT)]
    pub aggro: f32,
    /// Points of hype.
    #[schemars(transform = SHIFT)]
    pub hype: f32,
}

impl Shift {
    /// This change, `count` times over.
    pub fn times(self, count: f32) -> Self {
        Self { vibe: self.vibe * count, aggro: self.aggro * count, hype: self.hype * count }
    }
}
