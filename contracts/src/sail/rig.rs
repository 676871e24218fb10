//! The choices made in prep.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AttachError, CORNER_COUNT, Fabric, Hardware, MOST_CORNERS, MOST_POSTS, MOST_SAILS, RigPost,
    TENSION_RANGE, ring_order,
};
use crate::core::limits::*;
use crate::debris::Defence;
use crate::game::Prices;
use crate::world::{Site, SiteAnchor};

/// Something for each corner of a rig. It is kept inline, so a tick can make one or copy it.
pub type PerCorner<T> = tinyvec::ArrayVec<[T; MOST_CORNERS]>;

/// One sail or several, what they hang from, and their defences.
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
    /// Three to six corners in any order, or none for no sail.
    pub corners: Vec<RigCorner>,
    /// Up to four sails, in place of `fabric`, `tension` and `corners`. They may share anchors.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = up_to(MOST_SAILS))]
    pub sails: Vec<RigSail>,
    /// Posts that are bought and stood in the yard, for corners to hang from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = up_to(MOST_POSTS))]
    pub posts: Vec<RigPost>,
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
            sails: Vec::new(),
            posts: Vec::new(),
            defences: Vec::new(),
            lost_on_sales: 0.0,
        }
    }
}

impl Rig {
    /// Its sails, in whichever way they were given.
    pub fn all_sails(&self) -> Vec<RigSail> {
        if self.corners.is_empty() {
            return self.sails.clone();
        }
        let (fabric, corners) = (self.fabric.clone(), self.corners.clone());
        vec![RigSail { fabric, tension: self.tension, corners }]
    }

    /// Gives it these sails and no others. One alone is kept in the short form.
    pub fn set_sails(&mut self, sails: Vec<RigSail>) {
        let (only, several) = match <[RigSail; 1]>::try_from(sails) {
            Ok([only]) => (only, Vec::new()),
            Err(several) => (RigSail::default(), several),
        };
        RigSail { fabric: self.fabric, tension: self.tension, corners: self.corners } = only;
        self.sails = several;
    }

    /// Whether it has a sail at all.
    pub fn has_sail(&self) -> bool {
        self.all_corners().next().is_some()
    }

    /// The cloth of each sail. With no sail, it is the one that has been chosen.
    pub fn fabrics(&self) -> impl Iterator<Item = &Fabric> + Clone {
        let own = self.sails.is_empty().then_some(&self.fabric);
        own.into_iter().chain(self.sails.iter().map(|sail| &sail.fabric))
    }

    /// The same, to change.
    pub fn fabrics_mut(&mut self) -> impl Iterator<Item = &mut Fabric> {
        let own = self.sails.is_empty().then_some(&mut self.fabric);
        own.into_iter().chain(self.sails.iter_mut().map(|sail| &mut sail.fabric))
    }

    /// The tension of each sail. With no sail, it is the one that has been chosen.
    pub fn tensions(&self) -> impl Iterator<Item = f32> + Clone {
        let own = self.sails.is_empty().then_some(self.tension);
        own.into_iter().chain(self.sails.iter().map(|sail| sail.tension))
    }

    /// The tension of its tightest sail.
    pub fn most_tension(&self) -> f32 {
        self.tensions().fold(f32::MIN, f32::max)
    }

    /// This rig with every sail at `tension`.
    #[must_use]
    pub fn at_tension(&self, tension: f32) -> Self {
        let mut rig = self.clone();
        match rig.sails.as_mut_slice() {
            [] => rig.tension = tension,
            sails => sails.iter_mut().for_each(|sail| sail.tension = tension),
        }
        rig
    }

    /// Where a scenario lists the corners of that one of [its sails](Self::all_sails).
    pub fn corners_path(&self, sail: usize) -> String {
        match self.corners.is_empty() {
            true => format!("rig.sails[{sail}].corners"),
            false => "rig.corners".into(),
        }
    }

    /// The corners of all its sails, as they are listed.
    pub fn all_corners(&self) -> impl Iterator<Item = &RigCorner> {
        self.corners.iter().chain(self.sails.iter().flat_map(|sail| &sail.corners))
    }

    /// The same, to change.
    pub fn all_corners_mut(&mut self) -> impl Iterator<Item = &mut RigCorner> {
        self.corners.iter_mut().chain(self.sails.iter_mut().flat_map(|sail| &mut sail.corners))
    }

    /// What it takes from the budget: the hardware, the spares, the posts and the defences, $.
    pub fn cost(&self, prices: &Prices) -> f32 {
        let hardware = self.all_corners().map(|corner| corner.hardware.cost);
        let defences = self.defences.iter().map(|defence| defence.figures().cost);
        let counted = self.spares as f32 * prices.spare + self.posts.len() as f32 * prices.post;
        hardware.chain(defences).fold(counted + self.lost_on_sales, |cost, price| cost + price)
    }

    /// Takes away the defence at `place`, for the share of its price that a sale brings.
    pub fn sell_defence(&mut self, place: usize, prices: &Prices) {
        if place < self.defences.len() {
            let price = self.defences.remove(place).figures().cost;
            self.lost_on_sales += price - prices.sale_of(price);
        }
    }
}

/// One of a rig's several sails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RigSail {
    /// The cloth.
    pub fabric: Fabric,
    /// From 0.6 (loose) to 1.4 (drum tight).
    #[schemars(transform = between(TENSION_RANGE, ""))]
    pub tension: f32,
    /// Three to six corners, in any order.
    pub corners: Vec<RigCorner>,
}

impl Default for RigSail {
    fn default() -> Self {
        Self { fabric: Fabric::default(), tension: 1.0, corners: Vec::new() }
    }
}

impl RigSail {
    /// Its anchors in ring order, or why they make no sail. It is `None` if `site` lacks one of them.
    pub fn ring_in<'a>(&self, site: &'a Site) -> Option<Result<Vec<&'a SiteAnchor>, AttachError>> {
        if !CORNER_COUNT.contains(&self.corners.len()) {
            return Some(Err(AttachError::Corners(self.corners.len())));
        }
        let find = |corner: &RigCorner| site.anchors.iter().find(|it| it.id == corner.anchor);
        Some(in_ring_order(&self.corners.iter().map(find).collect::<Option<Vec<_>>>()?))
    }
}

/// `anchors` in [ring order](ring_order), or why they make no sail.
pub fn in_ring_order<'a>(anchors: &[&'a SiteAnchor]) -> Result<Vec<&'a SiteAnchor>, AttachError> {
    let places: Vec<_> = anchors.iter().map(|anchor| (anchor.id.as_str(), anchor.pos)).collect();
    Ok(ring_order(&places)?.into_iter().map(|index| anchors[index]).collect())
}

/// One corner of a rig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RigCorner {
    /// The id of one of the site's anchors, or of the rig's posts.
    pub anchor: String,
    /// What joins the sail to it.
    pub hardware: Hardware,
}
