//! A scenario: a site, a storm and a rig, as plain data with every name already looked up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Tuning;
use crate::core::limits::*;
use crate::core::{BUDGET, DEFAULT_MESH};
use crate::debris::Defence;
use crate::sail::{Rig, Shop};
use crate::street::StreetScene;
use crate::weather::Storm;
use crate::world::Site;

/// Nodes along a side of a sail or a sheet.
pub const MESH: Limit = within(5.0, 65.0, "nodes");

/// Everything that decides a run, apart from the player's input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// The yard.
    pub site: Site,
    /// The weather, and what it throws.
    pub storm: Storm,
    /// The most that the rig may cost, $. Left out, there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(example = BUDGET, transform = within(0.0, 1e9, "dollars"))]
    pub budget: Option<f32>,
    /// The fittings on sale.
    #[serde(skip_serializing_if = "Shop::is_built_in")]
    pub shop: Shop,
    /// The sail and its hardware.
    pub rig: Rig,
    /// Nodes along each side of the sail. Finer is much slower.
    #[schemars(transform = MESH)]
    pub mesh: u32,
    /// The numbers that designers tune.
    pub tuning: Tuning,
    /// The guests, the site rules and the meters. Left out, nobody is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub street: Option<StreetScene>,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            site: Site::default(),
            storm: Storm::default(),
            budget: None,
            shop: Shop::default(),
            rig: Rig::default(),
            mesh: DEFAULT_MESH,
            tuning: Tuning::default(),
            street: None,
        }
    }
}

impl Scenario {
    /// The site, with the rig's posts and defences standing in it.
    pub fn yard(&self) -> Site {
        let mut yard = self.site_with_posts().into_owned();
        yard.solids.extend(self.rig.defences.iter().map(Defence::structure));
        yard
    }

    /// What the rig costs, spares, posts and defences included, $.
    pub fn cost(&self) -> f32 {
        self.rig.cost(&self.tuning.prices)
    }
}
