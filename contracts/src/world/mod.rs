//! The world lane's contracts: the yard and its anchors.

mod camera;
mod checks;
mod look;
mod obstacles;
mod site;
pub(crate) mod stand_in;
pub(crate) mod suite;
mod terrain;
mod tree_anchors;
mod walking;

use dyn_clone::DynClone;
use glam::{Vec2, Vec3};

use crate::core::{Circle, LaneState, Rect, Solid};
use crate::weather::{Shelters, Wind};
pub use camera::*;
pub use checks::*;
pub use look::*;
pub use obstacles::*;
pub use site::*;
pub use terrain::*;
pub use walking::*;

/// The side of a cell of the route grid, which tiles [`Rect::YARD`], m.
pub const ROUTE_CELL: f32 = 0.5;

/// The lie of the land.
pub trait Ground {
    /// The y of the ground, anywhere. It is pure, cheap, and what is drawn.
    fn height_at(&self, x: f32, z: f32) -> f32;

    /// A y that the ground never rises above, so that things in the air need not ask.
    fn highest(&self) -> f32;

    /// The point of the ground at `place`.
    fn point_at(&self, place: Vec2) -> Vec3 {
        Vec3::new(place.x, self.height_at(place.x, place.y), place.y)
    }
}

/// Level ground at this y.
#[derive(Clone, Copy, Debug)]
pub struct LevelGround(pub f32);

impl Ground for LevelGround {
    fn height_at(&self, _x: f32, _z: f32) -> f32 {
        self.0
    }

    fn highest(&self) -> f32 {
        self.0
    }
}

/// A point that a corner can be fixed to.
#[derive(Clone, Debug, PartialEq)]
pub struct Anchor {
    /// Its stable name.
    pub id: String,
    /// What it is. This is for people; behaviour goes by the other fields.
    pub kind: String,
    /// Where it is at rest. This never moves.
    pub pos: Vec3,
    /// Where the work on it is done from.
    pub work: Work,
    /// How hard it resists a pull, N/m.
    pub stiffness: f32,
    /// What the fixing itself holds, N. With none, it never fails.
    pub rating_hint: Option<f32>,
}

impl Anchor {
    /// The load at which a corner lets go that is fixed here by something of this `strength`, N.
    pub fn limit_with(&self, strength: f32) -> f32 {
        self.rating_hint.map_or(strength, |holds| holds.min(strength))
    }
}

impl From<&SiteAnchor> for Anchor {
    fn from(anchor: &SiteAnchor) -> Self {
        Self {
            id: anchor.id.clone(),
            kind: anchor.kind.clone(),
            pos: anchor.pos,
            work: anchor.work,
            stiffness: anchor.stiffness,
            rating_hint: anchor.rating_hint,
        }
    }
}

/// The yard. Anchors and trees are numbered as in the site. Only [`World::route`] and
/// [`World::shelters`] may allocate once the storm is under way.
pub trait World: Ground + LaneState + DynClone + Send + Sync {
    /// Every point that a corner can be fixed to.
    fn anchors(&self) -> &[Anchor];

    /// Where an anchor is at `t`, before any sail pulls on it: an absolute position, pure in time, and
    /// equal to `pos` for everything rigid.
    fn sway(&self, anchor: usize, t: f64, wind: &dyn Wind) -> Vec3;

    /// [`World::sway`] at the time of the last update, to within a millimetre, but cheap enough for
    /// every tick. Before any update it is `pos`.
    fn anchor_now(&self, anchor: usize) -> Vec3;

    /// How far a tree's top is from its rest, at the time of the last update, m.
    fn tree_lean(&self, tree: usize) -> Vec3;

    /// Buildings, fences, trunks and posts. The ground is never among them.
    fn solids(&self) -> &[Solid];

    /// What shapes the wind here.
    fn shelters(&self) -> Shelters;

    /// What the sail protects.
    fn garden_bed(&self) -> Rect;

    /// The unit vector toward the sun.
    fn sun_dir(&self) -> Vec3;

    /// Advances whatever moves by `dt`, to time `t`. The first call may be for any `t`.
    fn update(&mut self, dt: f32, t: f64, wind: &dyn Wind);

    /// Replaces the loose things that lie in a walker's way.
    fn set_obstacles(&mut self, obstacles: &[Circle]);

    /// Whether the route cell that holds `point` is inside the yard and free to walk on.
    fn is_walkable(&self, point: Vec2) -> bool;

    /// The centres of the cells on a shortest four-connected route, both ends included. Ends in one
    /// cell give that cell. A blocked, outside or unreachable end gives none.
    fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>>;
}

dyn_clone::clone_trait_object!(World);

/// How far a point at `height` up a tree moves, as a share of the movement of its top. This is the
/// deflected shape of a cantilever that is loaded at its tip.
pub fn trunk_bend(height: f32, tree_height: f32) -> f32 {
    let up = (height / tree_height).clamp(0.0, 1.0);
    up * up * (3.0 - up) / 2.0
}
