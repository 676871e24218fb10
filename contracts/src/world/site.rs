//! A yard, as its file describes it.

use chrono::{DateTime, FixedOffset};
use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::core::Rect;
use crate::weather::Gap;

/// A yard. Left empty it is flat and bare, in Sydney at one o'clock on midsummer's day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Site {
    /// What it is called.
    pub name: String,
    /// Degrees north of the equator; south is negative.
    pub latitude: f64,
    /// Degrees east of Greenwich; west is negative.
    pub longitude: f64,
    /// When the shade is judged, with its offset from UTC: `2026-12-21T13:00:00+11:00`.
    pub time: DateTime<FixedOffset>,
    /// What the sail protects.
    pub garden_bed: Rect,
    /// The lie of the ground.
    pub terrain: Terrain,
    /// Where a sail can be fixed.
    pub anchors: Vec<SiteAnchor>,
    /// Trees, which shelter their lee and sway their anchors.
    pub trees: Vec<Tree>,
    /// Buildings, roofs and fences.
    pub solids: Vec<Structure>,
    /// Gaps that speed up the wind.
    pub gaps: Vec<Gap>,
    /// Where the player and the tools start, as [x, z]. Left out, a clear spot near the bed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>")]
    pub player_start: Option<Vec2>,
    /// The ground outside the shed's door, as [x, z]. Left out, it is where the player starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>")]
    pub shed_door: Option<Vec2>,
    /// The ground inside the yard's gate, as [x, z].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>")]
    pub gate: Option<Vec2>,
}

impl Default for Site {
    fn default() -> Self {
        Self {
            name: "Unnamed yard".into(),
            latitude: -33.87,
            longitude: 151.21,
            time: DateTime::parse_from_rfc3339("2026-12-21T13:00:00+11:00").expect("a valid time"),
            garden_bed: Rect { x: 0.0, z: 0.0, w: 3.0, d: 2.0 },
            terrain: Terrain::default(),
            anchors: Vec::new(),
            trees: Vec::new(),
            solids: Vec::new(),
            gaps: Vec::new(),
            player_start: None,
            shed_door: None,
            gate: None,
        }
    }
}

/// Where the work on an anchor is done from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    /// It can be reached from the ground.
    #[default]
    Ground,
    /// The ladder must be set up under it.
    Ladder,
}

/// The stiffness of a 3 m post of 114 x 4.5 mm steel, N/m.
pub const POST_STIFFNESS: f32 = 52_000.0;

/// A point that a corner can be fixed to. One that is on no tree or solid stands on its own post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiteAnchor {
    /// The name that a rig knows it by.
    pub id: String,
    /// What it is: house, tree, post, carport, carport_post, or any word of your own.
    #[serde(rename = "type", default = "post")]
    pub kind: String,
    /// Where it is at rest, as [x, y, z], m.
    #[schemars(with = "[f32; 3]")]
    pub pos: Vec3,
    /// Where the work on it is done from.
    #[serde(default)]
    pub work: Work,
    /// How hard it resists a pull, N/m. Left out, it gives like a 114 mm steel post.
    #[serde(default = "post_stiffness")]
    pub stiffness: f32,
    /// What the fixing itself holds, N. Left out, it never fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating_hint: Option<f32>,
    /// The id of the tree that it sways with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tree: Option<String>,
}

impl SiteAnchor {
    /// A plain steel post.
    pub fn post(id: &str, pos: Vec3) -> Self {
        Self {
            id: id.into(),
            kind: post(),
            pos,
            work: Work::Ground,
            stiffness: POST_STIFFNESS,
            rating_hint: None,
            tree: None,
        }
    }
}

fn post() -> String {
    "post".into()
}

fn post_stiffness() -> f32 {
    POST_STIFFNESS
}

/// A tree. Figures that are left out are those of a middling gum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tree {
    /// The name that anchors know it by.
    pub id: String,
    /// Its foot, m east.
    pub x: f32,
    /// Its foot, m south.
    pub z: f32,
    /// From its foot to its top, m.
    pub height: f32,
    /// The radius of its crown, m.
    pub crown_radius: f32,
    /// The radius of its trunk, m.
    pub trunk_radius: f32,
    /// The open share of its crown, 0 to 1.
    pub porosity: f32,
    /// How far its top leans in a steady 20 m/s, m. At 0 it is held still.
    pub lean: f32,
    /// Its natural frequency, Hz.
    pub frequency: f32,
    /// Its damping, as a share of critical.
    pub damping: f32,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            id: String::new(),
            x: 0.0,
            z: 0.0,
            height: 8.0,
            crown_radius: 2.5,
            trunk_radius: 0.2,
            porosity: 0.4,
            lean: 0.4,
            frequency: 0.5,
            damping: 0.12,
        }
    }
}

/// A building, a roof or a run of fence: a box, square to the compass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Structure {
    /// What it looks like: house, shed, fence, roof, clothesline, barbecue, or any other word for a plain box.
    #[serde(rename = "type", default)]
    pub kind: String,
    /// Its centre, m east.
    pub x: f32,
    /// Its centre, m south.
    pub z: f32,
    /// Its size from west to east, m.
    pub w: f32,
    /// Its size from north to south, m.
    pub d: f32,
    /// Its top, m above the ground at its centre.
    pub height: f32,
    /// Its underside, m above the ground at its centre: more than 0 for a carport's roof.
    #[serde(default)]
    pub clearance: f32,
    /// The share of it that is open to the wind, 0 to 1. At 1 it gives no shelter.
    #[serde(default)]
    pub porosity: f32,
}

impl Structure {
    /// A plain box on the ground, which no wind passes through.
    pub fn block(x: f32, z: f32, w: f32, d: f32, height: f32) -> Self {
        Self { kind: String::new(), x, z, w, d, height, clearance: 0.0, porosity: 0.0 }
    }

    /// Its outline.
    pub fn rect(&self) -> Rect {
        Rect { x: self.x, z: self.z, w: self.w, d: self.d }
    }
}
