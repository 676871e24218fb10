//! The numbers that designers tune. Physics is not among them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RopeTuning;
use crate::core::limits::*;
use crate::player::PlayerTuning;
use crate::sail::{PostTuning, Shop};

const HOLD: Limit = within(0.0, 60.0, "s");
const DAMAGE: Limit = within(0.0, 10.0, "");

/// The tuning table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// How the player moves and falls.
    pub player: PlayerTuning,
    /// How long work takes, and what it does.
    pub work: WorkTuning,
    /// How a blown corner's tail handles.
    pub rope: RopeTuning,
    /// How pins work loose.
    pub pins: PinTuning,
    /// The posts that can be bought.
    pub posts: PostTuning,
    /// What hurts the garden.
    pub garden: GardenTuning,
    /// What things cost.
    pub prices: Prices,
}

/// How long work takes, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WorkTuning {
    /// The hold to clip on a corner that has been hauled home, s.
    #[schemars(title = "Re-rig time", transform = HOLD)]
    pub repair_hold: f32,
    /// The hold to work a turnbuckle, s.
    #[schemars(title = "Trim time", transform = HOLD)]
    pub trim_hold: f32,
    /// The hold to broom a pond, s.
    #[schemars(title = "Broom time", transform = HOLD)]
    pub broom_hold: f32,
    /// How much one hold changes a corner's trim.
    #[schemars(transform = within(0.001, 0.3, ""))]
    pub trim_step: f32,
    /// How far round its head the broom sends water off at full speed, m.
    #[schemars(transform = within(0.1, 10.0, "m"))]
    pub broom_radius: f32,
    /// How near the player must be to a thing to use it, m.
    #[schemars(transform = within(0.75, 10.0, "m"))]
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

/// A pin that is this far out rattles, and can be tightened.
pub const PIN_RATTLES: f32 = 0.4;

/// Whether a pin that is this far `out` is loose, and has yet to drop.
pub fn is_loose(out: f32) -> bool {
    (PIN_RATTLES..1.0).contains(&out)
}

/// How pins work loose.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PinTuning {
    /// How long a pin lasts if its corner's load falls to about a third once a second, s. At 0 the pins are wired, and stay in.
    #[schemars(title = "Pin life", transform = within(0.0, 1000.0, "s"))]
    pub life: f32,
    /// How far out the loosest is as the storm opens, 0 to 1. The others are evenly spread below that, in an order that
    /// the seed picks.
    #[schemars(title = "Loosest pin at first", transform = within(0.0, 0.9, ""))]
    pub loosest: f32,
    /// The least time in which one comes all the way out, however hard the cloth flogs, s.
    #[schemars(transform = within(0.1, 600.0, "s"))]
    pub least_time: f32,
    /// The hold to tighten one, s.
    #[schemars(title = "Tightening time", transform = HOLD)]
    pub tighten_hold: f32,
}

impl Default for PinTuning {
    fn default() -> Self {
        Self { life: 0.0, loosest: 0.0, least_time: 16.0, tighten_hold: 1.0 }
    }
}

/// What hurts the garden. Damage is a share of the whole bed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GardenTuning {
    /// The share of an uncovered bed that each mm of hail kills.
    #[schemars(transform = DAMAGE)]
    pub hail_damage: f32,
    /// The rate above which rain does harm, mm/h.
    #[schemars(transform = within(0.0, 2000.0, "mm/h"))]
    pub hard_rain: f32,
    /// The share of an uncovered bed that each mm of rain beyond the hard rate kills.
    #[schemars(transform = DAMAGE)]
    pub rain_damage: f32,
    /// The share of its harm that hard rain still does once it has come through the cloth.
    #[schemars(transform = SHARE)]
    pub drip_share: f32,
    /// The share of the bed that each kJ of debris flattens.
    #[schemars(transform = DAMAGE)]
    pub debris_damage: f32,
    /// The share of the bed that each 100 kg of dumped water flattens.
    #[schemars(transform = DAMAGE)]
    pub dump_damage: f32,
    /// The most that debris and dumps can flatten between them.
    #[schemars(transform = SHARE)]
    pub most_flattened: f32,
    /// The share of the unshaded plants that tomorrow's sun kills.
    #[schemars(transform = SHARE)]
    pub sun_damage: f32,
    /// The share of the garden that must live for the job to be won.
    #[schemars(title = "Share to win", transform = SHARE)]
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
    #[schemars(title = "Price of a spare", transform = MONEY)]
    pub spare: f32,
    /// A post, of any height.
    #[schemars(title = "Price of a post", transform = MONEY)]
    pub post: f32,
    /// The share of its price that a defence sells for, to the dollar.
    #[schemars(transform = SHARE)]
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
        Self { spare: Shop::default().spare().cost, post: 20.0, resale: 0.7 }
    }
}
