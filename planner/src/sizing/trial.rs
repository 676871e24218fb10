//! What one load case does to the sail, and the worst of many.

use glam::{FloatExt, Vec3, Vec3Swizzles};
use serde::Serialize;
use shades_contracts::core::AIR_DENSITY;

/// The compass directions that are tried, and the degrees between them.
pub(super) const SECTORS: usize = 8;
pub(super) const SECTOR: f32 = 360.0 / SECTORS as f32;

/// ½ρV², Pa.
pub(super) fn dynamic_pressure(speed: f32) -> f32 {
    AIR_DENSITY / 2.0 * speed * speed
}

/// A kind of load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    /// Its own tension and weight.
    StillAir,
    /// The code's wind, lifting.
    Uplift,
    /// The code's wind, pressing down.
    Downforce,
    /// A simulated storm.
    Storm,
    /// A downpour.
    Ponding,
    /// A layer of hail.
    Hail,
}

impl Case {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::StillAir, Self::Uplift, Self::Downforce, Self::Storm, Self::Ponding, Self::Hail];
}

/// The most that a corner pulls, N. The three figures need not come at the same moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Peak {
    pub(super) load: f32,
    /// The unit vector of that load, on the fixing.
    pub(super) direction: Vec3,
    /// The most that it pulls sideways, and the most up or down.
    pub(super) level: f32,
    pub(super) upright: f32,
}

impl Peak {
    pub(super) fn of(force: Vec3) -> Self {
        Self::along(force.length(), force.normalize_or_zero())
    }

    pub(super) fn along(load: f32, direction: Vec3) -> Self {
        Self {
            load,
            direction,
            level: load * direction.xz().length(),
            upright: load * direction.y.abs(),
        }
    }

    pub(super) fn max(self, other: Self) -> Self {
        Self {
            level: self.level.max(other.level),
            upright: self.upright.max(other.upright),
            ..if other.load > self.load { other } else { self }
        }
    }

    /// `share` of the way to `stronger`, and never less than this.
    pub(super) fn toward(self, stronger: Self, share: f32) -> Self {
        let stronger = self.max(stronger);
        Self {
            load: self.load.lerp(stronger.load, share),
            direction: self.direction.lerp(stronger.direction, share).normalize_or_zero(),
            level: self.level.lerp(stronger.level, share),
            upright: self.upright.lerp(stronger.upright, share),
        }
    }
}

/// How the cloth hangs, m.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hang {
    /// How far its middle is below the mean of its fixings.
    pub sag: f32,
    /// From the ground to the lowest of it. Below 0, it would lie on the ground.
    pub headroom: f32,
    /// How much longer its most stretched edge is than in still air, as a share.
    pub stretch: f32,
}

/// One load case, solved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) case: Case,
    /// The true bearing that its wind comes from.
    pub(super) from: Option<f32>,
    /// In the order of the layout's mounts.
    pub(super) peaks: [Peak; 4],
    /// A storm has none.
    pub(super) hang: Option<Hang>,
}

/// The most that each corner pulls in any of `trials`.
pub(super) fn envelope<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> [Peak; 4] {
    let worse = |most: [Peak; 4], trial: &Trial| [0, 1, 2, 3].map(|i| most[i].max(trial.peaks[i]));
    trials.into_iter().fold([Peak::default(); 4], worse)
}
