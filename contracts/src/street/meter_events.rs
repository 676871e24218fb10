//! What happens to the meters and the licence.

use serde::{Deserialize, Serialize};

use super::{Meters, Offence};

/// What happened to the meters or the licence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum MetersEvent {
    /// The meters moved.
    #[serde(rename = "meters:change")]
    Change {
        /// What they now read.
        meters: Meters,
    },
    /// A strike landed.
    #[serde(rename = "meters:strike")]
    Strike {
        /// What for.
        offence: Offence,
        /// How many have now landed.
        strikes: u32,
    },
}
