//! How a storm went. The field names are those of `shades storm --json`.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::GardenTuning;
use crate::core::StateHash;
use crate::sail::{BreakCause, FailedPart};
use crate::street::StreetOutcome;

/// The garden just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GardenState {
    /// The share that lives. Tomorrow's sun is counted once the storm is over.
    pub health: f32,
    /// The share of the bed in the sail's shade.
    pub coverage: f32,
    /// What killed the rest.
    pub losses: GardenLosses,
}

impl GardenTuning {
    /// The share of what has lived through the storm that tomorrow's sun kills, in this much `shade`.
    pub fn scorched(&self, shade: f32) -> f32 {
        self.sun_damage * (1.0 - shade)
    }
}

/// The share of the garden that each thing killed. With its health they sum to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GardenLosses {
    /// Hail that reached it.
    pub hail: f32,
    /// Hard rain that reached it.
    pub rain: f32,
    /// Debris.
    pub debris: f32,
    /// Ponds dumped on it.
    pub dumps: f32,
    /// Tomorrow's sun.
    pub sun: f32,
}

/// The share of the bed in the sail's shade, in still air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// As it was rigged.
    pub start: f32,
    /// As the storm left it.
    pub end: f32,
}

/// How one corner fared. Loads are in newtons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CornerOutcome {
    /// Which sail it belongs to, from 0.
    #[serde(default)]
    pub sail: usize,
    /// The id of the anchor that it was rigged on.
    pub anchor: String,
    /// That of the one that it ended on, if it was moved in the storm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<String>,
    /// The name of the hardware that it was rigged with.
    pub hardware: String,
    /// That hardware's stamp.
    pub rating: f32,
    /// Where that hardware or its fixing lets go.
    pub limit: f32,
    /// Its load in still air.
    pub pretension: f32,
    /// Its mean load while it held.
    pub mean_load: f32,
    /// Its greatest smoothed load.
    pub peak_load: f32,
    /// When that was, s.
    pub peak_at: f64,
    /// Its mean force on the anchor while it held.
    pub mean_force: Vec3,
    /// When it first let go, s.
    pub broke_at: Option<f64>,
    /// Whether it is down now.
    pub broken: bool,
}

/// A corner letting go, and the conditions at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// When, s.
    pub t: f64,
    /// Which of the outcome's corners.
    pub corner: u8,
    /// The anchor that it had been moved to, if any, by its place among the yard's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<u16>,
    /// Its smoothed load, N.
    pub load: f32,
    /// What it could hold, N.
    pub limit: f32,
    /// What let go.
    pub part: FailedPart,
    /// What brought the load.
    pub cause: BreakCause,
    /// The corner whose anchor swayed away, where that is the cause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub swayed: Option<u8>,
    /// The wind at the sail, m/s.
    pub wind: f32,
    /// The bearing that it came from.
    pub from: f32,
    /// The pond, kg.
    pub pond: f32,
}

/// The corner of that `sail` on `anchor`, for people, who count sails from 1.
pub fn name_on_sail(anchor: &str, sail: usize) -> String {
    format!("{anchor} (sail {})", sail + 1)
}

/// How a storm went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The ticks that ran.
    pub ticks: u32,
    /// The hash of the state after them.
    pub hash: StateHash,
    /// Whether enough of the garden lives.
    pub won: bool,
    /// What the rig cost, $.
    pub cost: f32,
    /// The share of the garden that lives.
    pub garden: f32,
    /// What killed the rest.
    pub garden_losses: GardenLosses,
    /// The unit vector toward the sun.
    pub sun_dir: Vec3,
    /// The area of all the cloth, m².
    pub sail_area: f32,
    /// All that hangs from the anchors, kg.
    pub sail_mass: f32,
    /// The bed's shade before and after.
    pub coverage: Coverage,
    /// The fastest wind at 3 m over the bed, m/s.
    pub peak_wind: f32,
    /// The heaviest pond, kg.
    pub peak_pond: f32,
    /// The corners, sail by sail and each one's in ring order; none without a sail.
    pub corners: Vec<CornerOutcome>,
    /// Every break, earliest first.
    pub failures: Vec<Failure>,
    /// The meters and the truth log, if the scenario has a street.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub street: Option<StreetOutcome>,
}

impl Outcome {
    /// What people call each corner: its anchor's id and, where sails share that anchor, its sail too.
    pub fn corner_names(&self) -> Vec<String> {
        let name = |CornerOutcome { sail, anchor, .. }: &CornerOutcome| match self
            .corners
            .iter()
            .filter(|other| other.anchor == *anchor)
            .count()
        {
            1 => anchor.clone(),
            _ => name_on_sail(anchor, *sail),
        };
        self.corners.iter().map(name).collect()
    }

    /// The nearest that a corner came to the limit of whatever was fitted to it at the time. At 1 it let go.
    pub fn peak_share(&self, corner: usize) -> f32 {
        let breaks = self.failures.iter().filter(|it| usize::from(it.corner) == corner);
        // A pin drops at any load.
        let breaks = breaks.filter(|it| it.part != FailedPart::Pin);
        let held = || self.corners.get(corner).map(|it| it.peak_load / it.limit);
        breaks.map(|it| it.load / it.limit).reduce(f32::max).or_else(held).unwrap_or_default()
    }
}
