//! What happens to the job and the garden.

use serde::{Deserialize, Serialize};

use super::Phase;

/// What happened to the job or the garden.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum GameEvent {
    /// The job moved on.
    #[serde(rename = "game:phase_change")]
    PhaseChange {
        /// The phase that ended.
        from: Phase,
        /// The phase that began.
        to: Phase,
    },
    /// Debris or a dumped pond flattened some plants.
    #[serde(rename = "game:garden_flattened")]
    GardenFlattened {
        /// The share of the bed that it cost.
        share: f32,
    },
}
