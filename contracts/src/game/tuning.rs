//! The numbers that designers tune. Physics is not among them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::player::PlayerTuning;
use crate::sail::Shop;

/// The tuning table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// How the player moves and falls.
    pub player: PlayerTuning,
    /// How long work takes, and what it does.
    pub work: WorkTuning,
    /// What hurts the garden.
    pub garden: GardenTuning,
    /// What things cost.
    pub prices: Prices,
}

/// How long work takes, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WorkTuning {
    /// The hold to re-rig a blown corner, s.
    pub repair_hold: f32,
    /// The hold to work a turnbuckle, s.
    pub trim_hold: f32,
    /// The hold to broom a pond, s.
    pub broom_hold: f32,
    /// How much one hold changes a corner's trim.
    pub trim_step: f32,
    /// How far round its head the broom lifts water, m.
    pub broom_radius: f32,
    /// How near the player must be to a thing to use it, m.
    pub reach: f32,
}

impl Default for WorkTuning {
    fn default() -> Self {
        Self {
            repair_hold: 2.5,
            trim_hold: 1.2,
            broom_hold: 1.5,
            trim_step: 0.075,
            broom_radius: 1.5,
            reach: 1.8,
        }
    }
}

/// What hurts the garden. Damage is a share of the whole bed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GardenTuning {
    /// Damage for each mm of hail on an uncovered bed.
    pub hail_damage: f32,
    /// The rate above which rain does harm, mm/h.
    pub hard_rain: f32,
    /// Damage for each mm of rain beyond that rate, on an uncovered bed.
    pub rain_damage: f32,
    /// The share of that damage that rain still does once it has come through the cloth.
    pub drip_share: f32,
    /// Damage for each kJ that debris brings to the bed.
    pub debris_damage: f32,
    /// Damage for each 100 kg of water dumped on the bed.
    pub dump_damage: f32,
    /// The most that debris and dumps can flatten between them.
    pub most_flattened: f32,
    /// The share of the unshaded plants that tomorrow's sun kills.
    pub sun_damage: f32,
    /// The share of the garden that must live for the job to be won.
    pub win_at: f32,
}

impl Default for GardenTuning {
    fn default() -> Self {
        Self {
            hail_damage: 0.05,
            hard_rain: 50.0,
            rain_damage: 0.015,
            drip_share: 0.0,
            debris_damage: 0.08,
            dump_damage: 0.04,
            most_flattened: 0.18,
            sun_damage: 1.0,
            win_at: 0.5,
        }
    }
}

/// What things cost, $. Hardware and defences carry their own prices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prices {
    /// A spare. Left out, it is what the shop asks for that fitting.
    pub spare: f32,
    /// The share of its price that a defence sells for.
    pub resale: f32,
}

impl Prices {
    /// What a defence that cost `price` sells for, in whole dollars.
    pub fn sale_of(&self, price: f32) -> f32 {
        (price * self.resale).round().min(price)
    }
}

impl Default for Prices {
    fn default() -> Self {
        Self { spare: Shop::default().spare().cost, resale: 0.7 }
    }
}
