//! The weather lane's contract.

mod checks;
mod events;
pub(crate) mod stand_in;
mod storm;
pub(crate) mod suite;

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;

pub(crate) use checks::*;
pub use events::*;
pub use storm::*;

/// From a gust's warning to the start of its rise, s.
pub const GUST_WARNING: f64 = 1.5;
/// The least `eta` that a warning may show when it first appears, s.
pub const GUST_LEAST_WARNING: f64 = 1.2;
/// How long a gust rises for, s.
pub const GUST_RISE: f64 = 0.8;
/// How long it holds its full power, s.
pub const GUST_HOLD: f64 = 1.7;
/// How long it fades for, s.
pub const GUST_FADE: f64 = 1.0;
/// From the start of a gust's rise to the end of its fade, s.
pub const GUST_LENGTH: f64 = GUST_RISE + GUST_HOLD + GUST_FADE;

/// The share of its power that a gust has, `since` seconds after it began to rise.
pub fn gust_envelope(since: f64) -> f64 {
    (since / GUST_RISE).min((GUST_LENGTH - since) / GUST_FADE).clamp(0.0, 1.0)
}

/// A storm's weather. Every method is pure: any order of calls gives the same answers. Any `t` may be
/// asked for, before the storm or after it, and only [`Wind::forecast`] may allocate.
pub trait Wind: Send + Sync {
    /// The air's velocity at `pos`, m/s.
    fn sample(&self, pos: Vec3, t: f64) -> Vec3;

    /// [`Wind::sample`] at each of `points`, bit for bit, written to `out`.
    fn sample_many(&self, points: &[Vec3], t: f64, out: &mut [Vec3]) {
        for (velocity, &point) in out.iter_mut().zip(points) {
            *velocity = self.sample(point, t);
        }
    }

    /// The wind at 3 m in the open, without its turbulence.
    fn prevailing(&self, t: f64) -> Prevailing;

    /// The gust that is announced and has not yet begun to rise.
    fn gust_telegraph(&self, t: f64) -> Option<GustWarning>;

    /// The rain, mm/h.
    fn rain_rate(&self, t: f64) -> f32;

    /// The hail, in mm/h of the water that it would melt to.
    fn hail_rate(&self, t: f64) -> f32;

    /// What the player is told beforehand.
    fn forecast(&self) -> Forecast;
}

/// The wind at 3 m in the open, without its turbulence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prevailing {
    /// The mean speed, m/s.
    pub mean: f32,
    /// What a gust adds to it just now, m/s.
    pub gust: f32,
    /// The radians that it blows toward, from +X to +Z.
    pub dir: f32,
}

impl Prevailing {
    /// The mean and the gust together, m/s.
    pub fn speed(&self) -> f32 {
        self.mean + self.gust
    }
}

/// A gust on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GustWarning {
    /// The time until it starts to rise, s.
    pub eta: f32,
    /// The radians that it blows toward, from +X to +Z.
    pub dir: f32,
    /// What it will add to the wind, m/s.
    pub power: f32,
}

/// Honest ranges, each [least, most], that never give away the gusts themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The mean wind stays within this, m/s.
    pub wind: [f32; 2],
    /// The highest mean-plus-gust lies within this, m/s.
    pub peak_gust: [f32; 2],
    /// The bearing that the wind starts from.
    pub from: f32,
    /// The bearing that it changes to, if it turns by much.
    pub change_to: Option<f32>,
    /// The heaviest rain lies within this, mm/h.
    pub rain: [f32; 2],
    /// The heaviest hail lies within this, mm/h.
    pub hail: [f32; 2],
}

/// What shapes the wind in a yard. Weather is given it before the storm.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelters {
    /// What slows the wind.
    pub screens: Vec<Shelter>,
    /// What speeds it up.
    pub gaps: Vec<Gap>,
    /// The plane that speed grows with height above: y = `lie` · (x, 1, z), m.
    pub ground_plane: Vec3,
}

/// Something that slows the wind in its lee: a crown, a fence, a wall or a windbreak.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shelter {
    /// Its centre, m east.
    #[schemars(transform = PLACE)]
    pub x: f32,
    /// Its centre, m south.
    #[schemars(transform = PLACE)]
    pub z: f32,
    /// Its size from west to east, m.
    #[schemars(transform = SIZE)]
    pub w: f32,
    /// Its size from north to south, m.
    #[schemars(transform = SIZE)]
    pub d: f32,
    /// The y of its underside, m.
    #[serde(default)]
    #[schemars(transform = PLACE)]
    pub bottom: f32,
    /// The y of its top, m.
    #[schemars(transform = PLACE)]
    pub top: f32,
    /// Its open share, 0 to 1.
    #[serde(default)]
    #[schemars(transform = SHARE)]
    pub porosity: f32,
}

/// A venturi: a passage that speeds up the wind that blows along it, either way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// Its throat, m east.
    #[schemars(transform = PLACE)]
    pub x: f32,
    /// Its throat, m south.
    #[schemars(transform = PLACE)]
    pub z: f32,
    /// Its width, m.
    #[schemars(transform = within(0.2, 50.0, "m"))]
    pub width: f32,
    /// Its length, m.
    #[schemars(transform = within(0.2, 50.0, "m"))]
    pub length: f32,
    /// The y up to which it acts in full, m.
    #[schemars(transform = within(0.2, 50.0, "m"))]
    pub height: f32,
    /// The bearing that it runs along, in degrees.
    #[schemars(title = "Runs along", transform = BEARING)]
    pub bearing: f32,
    /// How many times faster a wind along it blows in its throat.
    #[schemars(title = "Speed-up", transform = within(1.0, 2.5, ""))]
    pub speed_up: f32,
}
