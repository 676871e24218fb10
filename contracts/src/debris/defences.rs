//! The debris lane's second contract: what is stood in the yard to stop loose things.

use dyn_clone::DynClone;
use glam::{Vec2, Vec3, Vec3Swizzles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DebrisImpulse, DebrisModel, DebrisPiece};
use crate::core::limits::*;
use crate::core::{LaneState, Rect};
use crate::game::Events;
use crate::world::{Ground, Structure};

/// How many levels a defence has.
pub const LEVELS: u32 = 3;
/// How far above its foot a defence reaches, m.
const CEILING: f32 = 5.0;
/// A piece that crosses the ground more slowly than this is left alone, m/s.
const LEAST_THREAT: f32 = 1.0;
/// How thick a defence is, m.
const THICKNESS: f32 = 0.1;

/// What a defence is drawn as. It is a thin box whatever it looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DefenceShape {
    /// A star picket with a coil of line.
    #[default]
    Stake,
    /// A net between two poles.
    Net,
    /// A slatted screen.
    Screen,
}

/// What one level of a defence costs and does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DefenceLevel {
    /// The whole price at this level, $.
    #[schemars(title = "Price", transform = MONEY)]
    pub cost: f32,
    /// The most momentum that one stop takes from one piece, kg·m/s.
    #[schemars(transform = within(1.0, 1e5, "kg·m/s"))]
    pub strength: f32,
    /// How far from its middle it takes a piece, along the ground, m.
    #[schemars(transform = within(0.5, 30.0, "m"))]
    pub range: f32,
    /// How tall it stands, m.
    #[schemars(transform = within(0.3, 5.0, "m"))]
    pub height: f32,
}

/// A kind of defence. Figures that are left out are those of a snag stake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DefenceModel {
    /// What it is called.
    #[schemars(transform = NAME)]
    pub name: String,
    /// Its three levels, cheapest first.
    pub levels: Vec<DefenceLevel>,
    /// The time from one stop until it is ready for the next, s.
    #[schemars(transform = within(0.05, 600.0, "s"))]
    pub reset: f32,
    /// A stop also takes every piece this near to its target, m.
    #[schemars(transform = within(0.0, 30.0, "m"))]
    pub area: f32,
    /// Whether it keeps hold of a piece that it has stopped dead.
    pub holds: bool,
    /// Its length along the ground, m.
    #[schemars(title = "Length", transform = within(0.1, 15.0, "m"))]
    pub width: f32,
    /// The share of it that is open to the wind, 0 to 1. At 1 it gives no shelter.
    #[schemars(title = "Open to wind", transform = SHARE)]
    pub porosity: f32,
    /// What it is drawn as.
    pub shape: DefenceShape,
}

fn levels(figures: [[f32; 4]; LEVELS as usize]) -> Vec<DefenceLevel> {
    let level =
        |[cost, strength, range, height]: [f32; 4]| DefenceLevel { cost, strength, range, height };
    figures.map(level).into()
}

impl DefenceModel {
    /// Cheap and quick. It stops one piece at a time.
    pub fn snag_stake() -> Self {
        Self {
            name: "snag stake".into(),
            levels: levels([
                [5.0, 130.0, 3.0, 1.2],
                [8.0, 200.0, 3.5, 1.4],
                [11.0, 300.0, 4.0, 1.6],
            ]),
            reset: 1.0,
            area: 0.0,
            holds: true,
            width: THICKNESS,
            porosity: 1.0,
            shape: DefenceShape::Stake,
        }
    }

    /// Dear, and slow to reset. It stops everything round its target.
    pub fn catch_net() -> Self {
        Self {
            name: "catch net".into(),
            levels: levels([
                [15.0, 220.0, 4.0, 2.0],
                [20.0, 330.0, 4.5, 2.3],
                [25.0, 500.0, 5.0, 2.6],
            ]),
            reset: 5.0,
            area: 7.0,
            width: 2.0,
            shape: DefenceShape::Net,
            ..Self::snag_stake()
        }
    }

    /// It drags on whatever passes, and shelters its lee.
    pub fn windbreak() -> Self {
        Self {
            name: "windbreak".into(),
            levels: levels([
                [20.0, 15.0, 2.5, 2.2],
                [30.0, 25.0, 3.0, 2.6],
                [40.0, 35.0, 3.5, 3.0],
            ]),
            reset: 0.2,
            area: 2.5,
            holds: false,
            width: 4.0,
            porosity: 0.5,
            shape: DefenceShape::Screen,
        }
    }

    /// The defences that a file can ask for by name.
    pub fn built_in() -> [Self; 3] {
        [Self::snag_stake(), Self::catch_net(), Self::windbreak()]
    }
}

impl Default for DefenceModel {
    fn default() -> Self {
        Self::snag_stake()
    }
}

/// Which way a defence's length lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Runs {
    /// Across a northerly or a southerly.
    #[default]
    #[schemars(title = "west to east")]
    EastWest,
    /// Across an easterly or a westerly.
    #[schemars(title = "north to south")]
    NorthSouth,
}

impl Runs {
    /// The way that stands more squarely across a wind that blows `along` this line.
    pub fn across(along: Vec2) -> Self {
        if along.x.abs() > along.y.abs() { Self::NorthSouth } else { Self::EastWest }
    }

    /// The unit vector along it.
    pub fn axis(self) -> Vec2 {
        match self {
            Self::EastWest => Vec2::X,
            Self::NorthSouth => Vec2::Y,
        }
    }
}

/// A defence in a yard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    /// Its kind: `snag stake`, `catch net`, `windbreak`, or an object.
    pub model: DefenceModel,
    /// Its level. A higher one is dearer and stronger, and reaches further.
    #[serde(default = "first_level")]
    #[schemars(transform = within(1.0, LEVELS.into(), ""))]
    pub level: u32,
    /// Its middle, m east.
    #[schemars(title = "East", transform = within(-15.0, 15.0, "m"))]
    pub x: f32,
    /// Its middle, m south.
    #[schemars(title = "South", transform = within(-10.0, 10.0, "m"))]
    pub z: f32,
    /// Which way its length lies.
    #[serde(default)]
    pub runs: Runs,
}

fn first_level() -> u32 {
    1
}

impl Defence {
    /// One of `model` at its first level.
    pub fn new(model: DefenceModel, at: Vec2, runs: Runs) -> Self {
        Self { model, level: first_level(), x: at.x, z: at.y, runs }
    }

    /// Its level's figures. One whose level does not exist, which is a problem in a scenario, has none
    /// and does nothing.
    pub fn figures(&self) -> DefenceLevel {
        let none = DefenceLevel { cost: 0.0, strength: 0.0, range: 0.0, height: 0.0 };
        let place = self.level.checked_sub(1);
        place.and_then(|place| self.model.levels.get(place as usize)).copied().unwrap_or(none)
    }

    /// Its outline.
    pub fn rect(&self) -> Rect {
        let size = (self.runs.axis() * self.model.width).max(Vec2::splat(THICKNESS));
        Rect { x: self.x, z: self.z, w: size.x, d: size.y }
    }

    /// What it is to walkers, debris and the wind.
    pub fn structure(&self) -> Structure {
        let Rect { x, z, w, d } = self.rect();
        let block = Structure::block(x, z, w, d, self.figures().height);
        Structure { porosity: self.model.porosity, ..block }
    }
}

/// How one defence stands just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DefenceState {
    /// The ground at its middle.
    pub foot: Vec3,
    /// The ticks until it is ready, or 0 when it is.
    pub ready_in: u32,
    /// Where its last target was.
    pub last_target: Option<Vec3>,
}

impl DefenceState {
    /// That of `defence` before the storm.
    pub fn ready(defence: &Defence, ground: &dyn Ground) -> Self {
        Self { foot: ground.point_at(defence.rect().centre()), ..Self::default() }
    }

    /// Whether `piece` is one that this defence takes when it is near enough.
    pub fn can_take(&self, piece: &DebrisPiece, model: &DebrisModel) -> bool {
        !model.flies
            && piece.pos.y < self.foot.y + CEILING
            && piece.velocity.xz().length_squared() > LEAST_THREAT * LEAST_THREAT
    }
}

/// A yard's defences, numbered as in the rig. A tick allocates nothing.
///
/// A ready defence takes the nearest piece in its range that it [can](DefenceState::can_take). It takes up
/// to its strength from that piece's momentum along the ground, less the share that the piece shrugs off.
pub trait Defences: LaneState + DynClone + Send + Sync {
    /// How each stands.
    fn states(&self) -> &[DefenceState];

    /// Advances one tick, and adds what it does to `pieces` to `impulses`, at most one for each piece.
    fn step(
        &mut self,
        pieces: &[DebrisPiece],
        models: &[DebrisModel],
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    );
}

dyn_clone::clone_trait_object!(Defences);
