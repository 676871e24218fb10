//! The lie of a site's ground. The world and validation must agree on its shape, so that is here.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;
use crate::core::{Rect, YARD_DEPTH, YARD_WIDTH};

/// A tilted plane with mounds and hollows on it. The centre of the yard is always at height 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    /// Metres of rise for each metre [east, south].
    #[schemars(with = "[f32; 2]", transform = within(-0.5, 0.5, ""))]
    pub slope: Vec2,
    /// Smooth bumps.
    #[schemars(transform = up_to(100))]
    pub mounds: Vec<Mound>,
}

/// A smooth, round bump in the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mound {
    /// Its centre, m east.
    #[schemars(transform = PLACE)]
    pub x: f32,
    /// Its centre, m south.
    #[schemars(transform = PLACE)]
    pub z: f32,
    /// How far it reaches, m.
    #[schemars(transform = within(0.5, 100.0, "m"))]
    pub radius: f32,
    /// Its height, m. A hollow's is negative.
    #[schemars(transform = within(-5.0, 5.0, "m"))]
    pub height: f32,
}

impl Terrain {
    /// The slope stops rising 10 m outside the yard, so the ground is bounded.
    pub const TILTED: Rect = Rect { x: 0.0, z: 0.0, w: YARD_WIDTH + 20.0, d: YARD_DEPTH + 20.0 };

    /// The y of the ground at `point`.
    pub fn height_at(&self, point: Vec2) -> f32 {
        self.rise_at(point) - self.rise_at(Vec2::ZERO)
    }

    /// What the slope and the mounds add up to at `point`, m.
    #[inline]
    pub fn rise_at(&self, point: Vec2) -> f32 {
        self.mounds.iter().fold(self.slope.dot(Self::TILTED.nearest(point)), |rise, mound| {
            let away = point.distance_squared(Vec2::new(mound.x, mound.z));
            // Level at its crest and at its foot.
            let inside = (1.0 - away / (mound.radius * mound.radius)).max(0.0);
            rise + mound.height * inside * inside
        })
    }
}
