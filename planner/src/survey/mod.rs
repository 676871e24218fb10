//! A real sail's fixings as they were taped, and the yard that they stand for.
//!
//! A survey has its own axes, since that is how a yard is measured: from corner A, x runs toward B and
//! z square to that, into the sail. So a house along AB is square to them whichever way it faces.

mod checks;
mod clock;
mod closure;
mod cloth;

use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shades_contracts::core::Rect;
use shades_contracts::core::limits::*;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Fabric, Hardware, Rig, RigCorner, SIDE_RANGE, TENSION_RANGE};
use shades_contracts::world::{ANCHOR_STIFFNESS, Site, SiteAnchor, Structure, Tree};

pub use clock::{Clock, DAY};
pub(crate) use closure::Misclosure;
pub use closure::TAPES;
pub use cloth::{Edge, KnownCloth, KnownFabric};

/// What the corners are called, clockwise seen from above.
pub const MARKS: [&str; 4] = ["A", "B", "C", "D"];
/// A foot, m.
pub const FOOT: f32 = 0.3048;

/// Four fixings, measured with a tape and a compass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    /// What the place is called.
    #[serde(default = "unnamed")]
    #[schemars(transform = NAME)]
    pub name: String,
    /// Degrees north of the equator; south is negative.
    #[schemars(transform = LATITUDE)]
    pub latitude: f64,
    /// Degrees east of Greenwich; west is negative.
    #[schemars(transform = LONGITUDE)]
    pub longitude: f64,
    /// The IANA name of the time zone of the shade chart's clock, such as `Europe/Madrid`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = NAME)]
    pub time_zone: Option<String>,
    /// Or the hours that the clock is ahead of UTC all year. With neither, it tells solar time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(-12.0, 14.0, "hours"))]
    pub utc_offset: Option<f32>,
    /// The corners A, B, C and D, clockwise seen from above.
    pub corners: [SurveyCorner; 4],
    /// AB, BC, CD and DA, m.
    #[schemars(transform = between(SIDE_RANGE, "m"))]
    pub sides: [f32; 4],
    /// AC and BD, m. The six tapes must agree within 0.1 m.
    #[schemars(transform = within(1.0, 30.0, "m"))]
    pub diagonals: [f32; 2],
    /// How the tape was held. Left out, it is level if the tapes close either way, or else eye to eye.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taped: Option<Taped>,
    /// The bearing from A to B, in degrees from true north. A compass point will do.
    #[schemars(transform = BEARING)]
    pub bearing: f32,
    /// The cloth.
    #[serde(default)]
    #[schemars(with = "Fabric")]
    pub fabric: KnownFabric,
    /// What runs along its edges. Left out, it is the worse.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edge: Option<Edge>,
    /// From 0.6 (loose) to 1.4 (drum tight). Left out, it is the worst.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = between(TENSION_RANGE, ""))]
    pub tension: Option<f32>,
    /// What is to be shaded. Left out, it is 3 x 2 m under the middle of the sail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub garden_bed: Option<Rect>,
    /// Buildings, roofs and fences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = up_to(1000))]
    pub solids: Vec<Structure>,
    /// Trees.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(transform = up_to(1000))]
    pub trees: Vec<Tree>,
}

fn unnamed() -> String {
    Site::default().name
}

/// How the tape was held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Taped {
    /// Straight from one fixing to the other.
    #[default]
    EyeToEye,
    /// Level, between the points under them.
    Level,
}

/// One fixing. What is left out is not known, and is never assumed to be enough.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurveyCorner {
    /// What to call it. Left out, it goes by its letter.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(transform = NAME)]
    pub id: String,
    /// How high it is above the ground under it, m.
    #[schemars(transform = within(0.5, 12.0, "m"))]
    pub height: f32,
    /// How high that ground is, above any one level that serves for all four, m.
    #[serde(default)]
    #[schemars(transform = within(-10.0, 10.0, "m"))]
    pub ground: f32,
    /// What it is on.
    #[serde(default)]
    pub on: Support,
    /// The round steel post that is there already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<Tube>,
    /// How hard it resists a pull, N/m. Left out, it is the post's, or else rigid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = ANCHOR_STIFFNESS)]
    pub stiffness: Option<f32>,
    /// What the fixing has been shown to hold, N. On a post, that is its eye and its footing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = RATING)]
    pub holds: Option<f32>,
    /// The least working load limit among the fittings that are there already, N.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = RATING)]
    pub rating: Option<f32>,
}

/// What a fixing is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Support {
    /// A post of its own.
    #[default]
    Post,
    /// A building.
    Wall,
    /// A tree, which sways.
    Tree,
}

impl Support {
    /// What it is called.
    pub fn name(self) -> &'static str {
        ["post", "wall", "tree"][self as usize]
    }
}

/// A round steel tube, in the units that it is sold by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tube {
    /// Its outside diameter, mm.
    #[schemars(transform = within(20.0, 600.0, "mm"))]
    pub diameter: f32,
    /// The thickness of its wall, mm.
    #[schemars(transform = within(1.0, 30.0, "mm"))]
    pub wall: f32,
    /// The steel's yield stress, MPa. Left out, it is that of the weakest common tube.
    #[serde(default = "weakest_grade")]
    #[schemars(transform = within(150.0, 500.0, "MPa"))]
    pub grade: f32,
}

impl Tube {
    /// The yield stress of the weakest common tube, MPa: water pipe to EN 10255, which is S195T.
    pub const WEAKEST: f32 = 195.0;
}

fn weakest_grade() -> f32 {
    Tube::WEAKEST
}

/// A survey, set out as a yard.
#[derive(Clone, Debug, PartialEq)]
pub struct SetOut {
    /// The yard and the sail. Its axes are the survey's, moved to the middle of the four fixings, and its
    /// anchors are the corners in order. Of their strength and stiffness it says nothing, and where the
    /// cloth has gaps it has a storm's usual figures.
    pub scenario: Scenario,
    /// The degrees to add to a bearing in that yard, to make it a true one.
    pub turn: f32,
    /// How far the tapes were from agreeing, m. That has been shared among them.
    pub misclosure: f32,
    /// How the tape is taken to have been held.
    pub taped: Taped,
    /// The clock that it goes by.
    pub clock: Clock,
}

impl Survey {
    /// What it says of its cloth.
    pub fn cloth(&self) -> KnownCloth {
        KnownCloth { fabric: self.fabric.clone(), edge: self.edge, tension: self.tension }
    }

    /// The yard, unchecked. Only a survey whose numbers are within their limits may be placed.
    pub(crate) fn place(&self, taped: Taped, clock: Clock) -> Result<SetOut, Misclosure> {
        let levels = self.corners.each_ref().map(|corner| corner.ground + corner.height);
        let ([ab, bc, cd, da], [ac, bd]) = (self.sides, self.diagonals);
        let (feet, misclosure) = closure::close([ab, bc, cd, da, ac, bd], levels, taped)?;
        let middle = feet.iter().sum::<Vec2>() / 4.0;
        let grounds = self.corners.each_ref().map(|corner| corner.ground);
        let datum = grounds.iter().sum::<f32>() / 4.0;

        let mut site = Site {
            name: self.name.clone(),
            latitude: self.latitude,
            longitude: self.longitude,
            trees: self.trees.clone(),
            solids: self.solids.clone(),
            ..Site::default()
        };
        site.terrain.slope = best_slope([0, 1, 2, 3].map(|i| feet[i].extend(grounds[i])));
        if let Some(bed) = self.garden_bed {
            site.garden_bed = Rect { x: bed.x - middle.x, z: bed.z - middle.y, ..bed };
        }
        let trees = site.trees.iter_mut().map(|tree| (&mut tree.x, &mut tree.z));
        for (x, z) in trees.chain(site.solids.iter_mut().map(|it| (&mut it.x, &mut it.z))) {
            (*x, *z) = (*x - middle.x, *z - middle.y);
        }

        let usual = Rig::default();
        let mut rig = Rig {
            fabric: self.fabric.or(usual.fabric),
            tension: self.tension.unwrap_or(usual.tension),
            ..usual
        };
        for (place, corner) in self.corners.iter().enumerate() {
            let id = if corner.id.is_empty() { MARKS[place] } else { &corner.id };
            let foot = feet[place] - middle;
            let pos = Vec3::new(foot.x, levels[place] - datum, foot.y);
            site.anchors
                .push(SiteAnchor { kind: corner.on.name().into(), ..SiteAnchor::post(id, pos) });
            rig.corners.push(RigCorner { anchor: id.into(), hardware: Hardware::rated_shackle() });
        }
        site.tie_anchors_to_trees();
        // In the yard, AB runs east.
        let turn = (self.bearing - 90.0).rem_euclid(360.0);
        Ok(SetOut {
            scenario: Scenario { site, rig, ..Scenario::default() },
            turn,
            misclosure,
            taped,
            clock,
        })
    }
}

/// The rise for each metre along x and along y of the plane that best fits the z of `points`, by least
/// squares. Points in a line give a level one.
pub fn best_slope(points: [Vec3; 4]) -> Vec2 {
    let middle = points.iter().sum::<Vec3>() / 4.0;
    let offsets = points.map(|point| point - middle);
    let by_x = offsets.iter().map(|offset| *offset * offset.x).sum::<Vec3>();
    let by_y = offsets.iter().map(|offset| *offset * offset.y).sum::<Vec3>();
    let normal = by_x.cross(by_y);
    if normal.z > 0.0 { -normal.truncate() / normal.z } else { Vec2::ZERO }
}
