//! The choices made in prep.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fabric, Hardware, TENSION_RANGE};
use crate::core::limits::*;
use crate::debris::Defence;
use crate::game::Prices;

/// A sail, what it hangs from, and its defences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rig {
    /// The cloth.
    pub fabric: Fabric,
    /// From 0.6 (loose) to 1.4 (drum tight). Loose cloth flogs and ponds, and tight cloth takes shocks.
    #[schemars(transform = between(TENSION_RANGE, ""))]
    pub tension: f32,
    /// Spare fittings to take into the storm, to re-rig a blown corner with.
    #[schemars(transform = within(0.0, 100.0, ""))]
    pub spares: u32,
    /// Four corners in any order, or none for no sail.
    pub corners: Vec<RigCorner>,
    /// What is stood in the yard against debris and wind.
    #[schemars(transform = up_to(16))]
    pub defences: Vec<Defence>,
    /// What has been lost by selling defences for less than they cost, $.
    #[schemars(transform = MONEY)]
    pub lost_on_sales: f32,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            fabric: Fabric::default(),
            tension: 1.0,
            spares: 0,
            corners: Vec::new(),
            defences: Vec::new(),
            lost_on_sales: 0.0,
        }
    }
}

impl Rig {
    /// What it takes from the budget: the hardware, the spares and the defences, $.
    pub fn cost(&self, prices: &Prices) -> f32 {
        let hardware = self.corners.iter().map(|corner| corner.hardware.cost);
        let defences = self.defences.iter().map(|defence| defence.figures().cost);
        let spares = self.spares as f32 * prices.spare;
        hardware.chain(defences).fold(spares + self.lost_on_sales, |cost, price| cost + price)
    }

    /// Takes away the defence at `place`, for the share of its price that a sale brings.
    pub fn sell_defence(&mut self, place: usize, prices: &Prices) {
        if place < self.defences.len() {
            let price = self.defences.remove(place).figures().cost;
            self.lost_on_sales += price - prices.sale_of(price);
        }
    }
}

/// One corner of a rig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RigCorner {
    /// The id of one of the site's anchors.
    pub anchor: String,
    /// What joins the sail to it.
    pub hardware: Hardware,
}
