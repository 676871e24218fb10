//! A yard, as its file describes it.

use chrono::{DateTime, FixedOffset};
use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Terrain, YardLook};
use crate::core::Rect;
use crate::core::limits::*;
use crate::weather::Gap;

/// What an editor starts a place on the ground at.
const SOME_SPOT: [i8; 2] = [0, 4];

/// A yard. Left empty it is flat and bare, in Sydney at one o'clock on midsummer's day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Site {
    /// What it is called.
    #[schemars(title = "Yard's name", transform = NAME)]
    pub name: String,
    /// Degrees north of the equator; south is negative.
    #[schemars(transform = LATITUDE)]
    pub latitude: f64,
    /// Degrees east of Greenwich; west is negative.
    #[schemars(transform = LONGITUDE)]
    pub longitude: f64,
    /// When the shade is judged, with its offset from UTC: `2026-12-21T13:00:00+11:00`.
    pub time: DateTime<FixedOffset>,
    /// What the sail protects.
    pub garden_bed: Rect,
    /// The lie of the ground.
    pub terrain: Terrain,
    /// Where a sail can be fixed.
    #[schemars(transform = up_to(1000))]
    pub anchors: Vec<SiteAnchor>,
    /// Trees, which shelter their lee and sway their anchors.
    #[schemars(transform = up_to(1000))]
    pub trees: Vec<Tree>,
    /// Buildings, roofs and fences.
    #[schemars(transform = up_to(1000))]
    pub solids: Vec<Structure>,
    /// Gaps that speed up the wind.
    #[schemars(transform = up_to(100))]
    pub gaps: Vec<Gap>,
    /// Where the player and the tools start, as [x, z]. Left out, a clear spot near the bed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>", example = SOME_SPOT, transform = PLACE)]
    pub player_start: Option<Vec2>,
    /// The ground outside the shed's door, as [x, z]. Left out, it is where the player starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>", example = SOME_SPOT, transform = PLACE)]
    pub shed_door: Option<Vec2>,
    /// The ground inside the yard's gate, as [x, z].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<[f32; 2]>", example = SOME_SPOT, transform = PLACE)]
    pub gate: Option<Vec2>,
    /// How it is dressed, which has no effect on a storm.
    #[serde(skip_serializing_if = "YardLook::is_default")]
    pub look: YardLook,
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
            look: YardLook::default(),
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

/// How hard an anchor resists a pull.
pub const ANCHOR_STIFFNESS: Limit = within(1e3, 2e6, "N/m");

/// A point that a corner can be fixed to. One that is on no tree or solid stands on its own post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiteAnchor {
    /// The name that a rig knows it by.
    #[schemars(transform = NAME)]
    pub id: String,
    /// What it is: house, tree, post, carport, carport_post, or any word of your own.
    #[serde(rename = "type", default = "post")]
    #[schemars(transform = NAME)]
    pub kind: String,
    /// Where it is at rest, as [x, y, z], m.
    #[schemars(with = "[f32; 3]", transform = PLACE)]
    pub pos: Vec3,
    /// Where the work on it is done from.
    #[serde(default)]
    #[schemars(title = "Worked from")]
    pub work: Work,
    /// How hard it resists a pull, N/m. Left out, it gives like a 114 mm steel post.
    #[serde(default = "post_stiffness")]
    #[schemars(transform = ANCHOR_STIFFNESS)]
    pub stiffness: f32,
    /// What the fixing itself holds, N. Left out, it never fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Fixing holds", example = 5000.0, transform = RATING)]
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
    #[schemars(transform = NAME)]
    pub id: String,
    /// Its foot, m east.
    #[schemars(title = "East", transform = PLACE)]
    pub x: f32,
    /// Its foot, m south.
    #[schemars(title = "South", transform = PLACE)]
    pub z: f32,
    /// From its foot to its top, m.
    #[schemars(transform = within(1.0, 60.0, "m"))]
    pub height: f32,
    /// The radius of its crown, m.
    #[schemars(transform = within(0.1, 20.0, "m"))]
    pub crown_radius: f32,
    /// The radius of its trunk, m.
    #[schemars(transform = within(0.02, 2.0, "m"))]
    pub trunk_radius: f32,
    /// The open share of its crown, 0 to 1.
    #[schemars(title = "Open to wind", transform = SHARE)]
    pub porosity: f32,
    /// How far its top leans in a steady 20 m/s, m. At 0 it is held still.
    #[schemars(transform = within(0.0, 3.0, "m"))]
    pub lean: f32,
    /// Its natural frequency, Hz.
    #[schemars(title = "Sways at", transform = within(0.1, 3.0, "Hz"))]
    pub frequency: f32,
    /// Its damping, as a share of critical.
    #[schemars(transform = within(0.02, 1.0, ""))]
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
    /// What it looks like: house, shed, fence, wall, roof, clothesline, barbecue, pool, tank, caravan, ute,
    /// dinghy, coop, or any other word for a plain box.
    #[serde(rename = "type", default)]
    #[schemars(transform = NAME)]
    pub kind: String,
    /// Its centre, m east.
    #[schemars(transform = PLACE)]
    pub x: f32,
    /// Its centre, m south.
    #[schemars(transform = PLACE)]
    pub z: f32,
    /// Its size from west to east, m.
    #[schemars(title = "Width", transform = SIZE)]
    pub w: f32,
    /// Its size from north to south, m.
    #[schemars(title = "Depth", transform = SIZE)]
    pub d: f32,
    /// Its top, m above the ground at its centre.
    #[schemars(transform = within(0.05, 50.0, "m"))]
    pub height: f32,
    /// Its underside, m above the ground at its centre: more than 0 for a carport's roof.
    #[serde(default)]
    #[schemars(transform = within(0.0, 50.0, "m"))]
    pub clearance: f32,
    /// The share of it that is open to the wind, 0 to 1. At 1 it gives no shelter.
    #[serde(default)]
    #[schemars(title = "Open to wind", transform = SHARE)]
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
