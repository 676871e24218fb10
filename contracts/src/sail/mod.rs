//! The sail lane's contract.

mod checks;
mod cover;
mod events;
mod hardware;
mod mesh;
mod posts;
mod rig;
mod ring;
mod shop;
pub(crate) mod stand_in;
mod statics;
pub(crate) mod suite;
mod tail;

use std::ops::RangeInclusive;
use std::sync::Arc;

use dyn_clone::DynClone;
use glam::Vec3;

use crate::core::{LaneState, Rect, Solid, StateHasher};
use crate::debris::{DebrisImpulse, DebrisPiece};
use crate::game::Events;
use crate::weather::Wind;
use crate::world::{Anchor, Ground};
pub(crate) use checks::*;
pub use cover::*;
pub use events::*;
pub use hardware::*;
pub use mesh::*;
pub use posts::*;
pub use rig::*;
pub use ring::*;
pub use shop::*;
pub use statics::*;
pub use tail::*;

/// How many corners a sail has.
pub const CORNER_COUNT: RangeInclusive<usize> = 3..=6;
/// The most sails in a rig.
pub const MOST_SAILS: usize = 4;
/// The most corners in a rig.
pub const MOST_CORNERS: usize = MOST_SAILS * *CORNER_COUNT.end();
/// From loose to drum tight.
pub const TENSION_RANGE: RangeInclusive<f32> = 0.6..=1.4;
/// A turnbuckle's travel, from fully eased to fully tightened.
pub const TRIM_RANGE: RangeInclusive<f32> = 0.85..=1.15;
/// The distance left between each corner of the cloth and its anchor, m.
pub const HARDWARE_LENGTH: f32 = 0.3;
/// The time over which a corner's load is smoothed, s. Flogging peaks are chaotic from tick to tick.
pub const LOAD_SMOOTHING: f32 = 0.1;
/// How far from where it falls a dumped pond lands on a person, m.
pub const SPLASH_RADIUS: f32 = 1.5;

/// Which vector instructions the solver uses. All give the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VectorWidth {
    /// The widest that this CPU has.
    #[default]
    Auto,
    /// AVX2 on a CPU with AVX-512, to measure what most machines get. Elsewhere it is the widest.
    Narrower,
    /// Those that every CPU of this architecture has.
    Baseline,
}

/// One corner, as it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Fixing {
    /// What it hangs from.
    pub anchor: Anchor,
    /// What joins it there.
    pub hardware: Hardware,
}

/// A sail, as it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// The corners, in any order.
    pub fixings: Vec<Fixing>,
    /// The cloth.
    pub fabric: Fabric,
    /// Within [`TENSION_RANGE`].
    pub tension: f32,
    /// How fine its mesh is: the nodes along each side of a four-cornered sail.
    pub mesh: u32,
    /// Which vector instructions to use.
    pub vectors: VectorWidth,
}

/// Hangs from one to [`MOST_SAILS`] sails, made to measure and settled in still air above `ground`.
/// Corners whose anchors have one id share that anchor.
pub type Attach = fn(&[Attachment], &dyn Ground) -> Result<Box<dyn Sail>, AttachError>;

/// One corner of a hung sail.
#[derive(Clone, Debug, PartialEq)]
pub struct Corner {
    /// Which sail it belongs to, from 0.
    pub sail: usize,
    /// What it hangs from, or last did.
    pub anchor: Arc<Anchor>,
    /// What it was hung from in prep, and the cloth cut for.
    pub rigged_on: Arc<Anchor>,
    /// Where it is held. That is its anchor, unless it has been moved to one that only its tail reaches.
    pub seat: Vec3,
    /// What it was rigged with in prep.
    pub hardware: Hardware,
    /// The stamp on what is fitted now, N. After a repair that is the spare's.
    pub rating: f32,
    /// The load at which it will let go, N: the lesser of its hardware's strength and its fixing's.
    pub limit: f32,
    /// Its load in still air when it was hung, N.
    pub pretension: f32,
    /// Its load, smoothed over about 100 ms, N.
    pub load: f32,
    /// The force on its anchor, averaged over the last tick, N.
    pub force: Vec3,
    /// Its turnbuckle, within [`TRIM_RANGE`]. Above 1 is tighter.
    pub trim: f32,
    /// Whether it has let go.
    pub broken: bool,
}

impl Corner {
    /// A whole corner of that `sail` on `fixing`, which pulls with `force`.
    pub fn hung(sail: usize, fixing: &Fixing, force: Vec3) -> Self {
        let anchor = Arc::new(fixing.anchor.clone());
        let mut corner = Self {
            sail,
            seat: anchor.pos,
            rigged_on: anchor.clone(),
            anchor,
            hardware: fixing.hardware.clone(),
            rating: 0.0,
            limit: 0.0,
            pretension: force.length(),
            load: force.length(),
            force,
            trim: 1.0,
            broken: false,
        };
        corner.fit(&fixing.hardware);
        corner
    }

    /// Makes it whole, on `hardware`.
    pub fn fit(&mut self, hardware: &Hardware) {
        self.rating = hardware.rating;
        self.limit = self.anchor.limit_with(hardware.lets_go_at());
        self.broken = false;
    }

    /// The length of its tail that makes up the way from its seat to its anchor, m.
    pub fn tail_out(&self) -> f32 {
        self.seat.distance(self.anchor.pos)
    }

    /// The load at which the player has reason to expect it to let go, N. A fake goes sooner.
    pub fn apparent_limit(&self) -> f32 {
        self.limit.max(self.anchor.limit_with(self.rating))
    }

    /// Whether it still holds, with more load than it can.
    pub fn is_overloaded(&self) -> bool {
        !self.broken && self.load > self.limit
    }

    /// Breaks it, and returns the event of corner `index` breaking.
    pub fn let_go(&mut self, index: usize, cause: BreakCause) -> SailEvent {
        let fixing_is_weaker = self.anchor.rating_hint == Some(self.limit);
        let part = if fixing_is_weaker { FailedPart::Fixing } else { FailedPart::Hardware };
        self.broken = true;
        SailEvent::Break { corner: index as u8, load: self.load, limit: self.limit, part, cause }
    }

    /// Breaks it by its pin, and returns the event of corner `index` doing so, unless it had already gone.
    pub fn drop_pin(&mut self, index: usize) -> Option<SailEvent> {
        let (load, limit, part, cause) =
            (self.load, self.limit, FailedPart::Pin, BreakCause::Flogging);
        let was_whole = !std::mem::replace(&mut self.broken, true);
        was_whole.then_some(SailEvent::Break { corner: index as u8, load, limit, part, cause })
    }
}

impl LaneState for Corner {
    fn hash_state(&self, hasher: &mut StateHasher) {
        // `rating` changes only with `limit` at a repair, and `anchor` with `seat`.
        let Self {
            limit,
            load,
            trim,
            force,
            broken,
            seat,
            ref rigged_on,
            sail: _,
            rating: _,
            anchor: _,
            hardware: _,
            pretension: _,
        } = *self;
        hasher.numbers(&[limit, load, trim]);
        hasher.vector(force);
        hasher.word(broken);
        let Anchor { pos: cut_for, id: _, kind: _, work: _, stiffness: _, rating_hint: _ } =
            **rigged_on;
        if seat != cut_for {
            hasher.vector(seat);
        }
    }

    fn is_finite(&self) -> bool {
        self.load.is_finite() && self.force.is_finite()
    }
}

/// What a sail is lent for one tick.
#[derive(Clone, Copy)]
pub struct SailSurroundings<'a> {
    /// The time at the end of the tick.
    pub t: f64,
    /// The weather.
    pub wind: &'a dyn Wind,
    /// What the cloth must stay above.
    pub ground: &'a dyn Ground,
    /// What the cloth catches on and lies against, and the roofs that keep the rain off it.
    pub solids: &'a [Solid],
    /// Where each corner's anchor has swayed to.
    pub anchors: &'a [Vec3],
    /// The debris, already moved for this tick.
    pub pieces: &'a [DebrisPiece],
    /// How many times faster than real time rain and hail gather.
    pub rain_clock: f32,
    /// Whether water also runs over the cloth by that clock, so that it ponds as real rain would. If not, more of it
    /// may pile up.
    pub is_time_lapse: bool,
}

/// The cloth at one node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClothNode {
    /// Where it is.
    pub pos: Vec3,
    /// Its greater principal tension, N/m.
    pub tension: f32,
    /// The water standing on it, m.
    pub water_depth: f32,
    /// The hail lying on it, in m of melt water.
    pub hail_depth: f32,
}

/// The water and hail that stand on a sail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pond {
    /// Its centre of mass.
    pub pos: Vec3,
    /// Its mass, kg.
    pub mass: f32,
}

/// A broom under the cloth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    /// The ground under its head.
    pub at: Vec3,
    /// How far round that it sends water off at full speed, m.
    pub radius: f32,
}

/// Where the rain and hail that met the sails have gone, kg. `caught` is the sum of the rest. What passes
/// from one sail to another is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WaterBooks {
    /// All that fell on the cloth.
    pub caught: f64,
    /// What is on it now, the running film included.
    pub held: f64,
    /// What went through the weave.
    pub through: f64,
    /// What ran off the edges.
    pub spilled: f64,
    /// What ran off them while the cloth was pushed up.
    pub broomed: f64,
}

/// All the hung sails of a rig. Corners are numbered through them all: sail by sail as they were asked
/// for, and each one's in [ring order](crate::sail::ring_order). A figure is for them all together. A
/// corner or node that does not exist is ignored. Nothing that a tick calls may allocate.
pub trait Sail: LaneState + DynClone + Send + Sync {
    /// The corners.
    fn corners(&self) -> &[Corner];

    /// Where the cloth's corner is now. A blown one flogs.
    fn corner_pos(&self, corner: usize) -> Option<Vec3>;

    /// The cloth's area as it was cut, m².
    fn area(&self) -> f32;

    /// All that hangs from the anchors when it is dry, kg.
    fn mass(&self) -> f32;

    /// Brings the wind and the anchors gently to `around`, with nothing breaking, so that a storm that
    /// opens in a gale does not open with a shock.
    fn ease_in(&mut self, around: &SailSurroundings<'_>);

    /// Advances one tick. Adds to `impulses` the net change of each piece that it touched. A piece that
    /// `events` shows to have just appeared inside the cloth passes out of it untouched.
    fn step(
        &mut self,
        around: &SailSurroundings<'_>,
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    );

    /// Ends the storm's last tick. What is still pouring off the cloth, or cannot stay on it now that a
    /// corner has gone, is announced as a dump.
    fn finish_pouring(&mut self, ground: &dyn Ground, solids: &[Solid], events: &mut Events);

    /// Lets the cloth hang as it will in still air once the storm is over, with nothing breaking.
    fn come_to_rest(&mut self, ground: &dyn Ground, solids: &[Solid]);

    /// Lets a whole corner go, as its pin drops out.
    fn drop_pin(&mut self, corner: usize, events: &mut Events);

    /// Holds blown corners by these `tails`, one to a corner, from the next tick on and in place of any others.
    /// A whole corner's is ignored.
    fn hold_tails(&mut self, tails: &[Tail]);

    /// The mean pull of a corner's tail on its lead in the last tick, N.
    fn tail_pull(&self, corner: usize) -> Vec3;

    /// Gives a blown corner another `anchor`, which has `swayed_to` there, and the seat that [`seat_toward`]
    /// finds. Once repaired it hangs there no tighter than it was rigged. A whole corner is left alone, and
    /// so is one that has no such seat.
    fn move_corner(&mut self, corner: usize, anchor: &Arc<Anchor>, swayed_to: Vec3);

    /// Fits `spare` to a blown corner and reels it in without a shock. A whole corner is left alone.
    fn repair(&mut self, corner: usize, spare: &Hardware, events: &mut Events);

    /// Works a corner's turnbuckle by `delta`, within [`TRIM_RANGE`].
    fn trim(&mut self, corner: usize, delta: f32, events: &mut Events);

    /// What the cloth keeps off the ground of `rect`, of all that comes from the way of the unit vector
    /// `toward`. Each sail that is in the way stops its fabric's share of what the others let by.
    fn cover_over(&self, rect: Rect, toward: Vec3, ground: &dyn Ground) -> Cover;

    /// The shade on `rect`: the share of its sunlight, 0 to 1, that the cloth stops.
    fn coverage_over(&self, rect: Rect, sun_dir: Vec3, ground: &dyn Ground) -> f32 {
        self.cover_over(rect, sun_dir, ground).sun
    }

    /// The water and hail that stand on the cloth, kg. A running film is no pond.
    fn pond_mass(&self) -> f32;

    /// The pond of the sail that holds the most, if there is one worth pointing at.
    fn pond_centroid(&self) -> Option<Pond>;

    /// From the next tick on, pushes up the lowest cloth that is over `push`, in place of any other push. Its
    /// water and hail roll away from there, and leave by an edge.
    fn push_up(&mut self, push: Option<Push>);

    /// Where the water has gone.
    fn water_books(&self) -> WaterBooks;

    /// The shape and corner forces under its own weight and `load`, with every corner holding.
    fn static_shape(&self, load: StaticLoad<'_>) -> Result<StaticShape, StaticsError>;

    /// How each sail's nodes are joined.
    fn meshes(&self) -> &Arc<[SailMesh]>;

    /// Fills `nodes` with those of every sail.
    fn read_cloth(&self, nodes: &mut Vec<ClothNode>);
}

dyn_clone::clone_trait_object!(Sail);
