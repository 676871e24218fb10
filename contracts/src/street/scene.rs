//! The street's part in a storm, as its file describes it.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Garment, Meters, Person, Shift};
use crate::core::limits::*;
use crate::core::{Rect, words};
use crate::world::Anchor;

/// The most rules that are live on one job.
pub const MOST_RULES: usize = 3;
/// The most guests at a party.
pub const MOST_GUESTS: usize = 24;

/// The people round a storm, and the rules that it is worked under.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StreetScene {
    /// The meters as the storm opens.
    pub meters: Meters,
    /// What the boss texts.
    #[schemars(transform = up_to(MOST_RULES))]
    pub rules: Vec<Rule>,
    /// Guests in the yard. They use the site's `shed_door`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// What the storm does to the meters.
    pub reactions: Reactions,
}

impl StreetScene {
    /// The party's guests. With no party there are none.
    pub fn guests(&self) -> &[Guest] {
        self.party.as_ref().map_or(&[], |party| &party.guests)
    }
}

words! {
    /// What a rule asks.
    RuleTest {
        /// No corner on any of `anchors`, which are ids or types.
        KeepOff "keep off",
        /// At least `figure` metres under the cloth, all over `area`.
        Headroom "headroom",
        /// A tension of no more than `figure`.
        MostTension "most tension",
        /// No ladder work in a wind of more than `figure` m/s.
        LadderWind "ladder wind",
        /// No more than `figure` kg dumped on the bed.
        MostDumped "most dumped",
        /// Nobody under the sail, from `figure` seconds after the text.
        ClearSail "clear the sail",
        /// Nobody let in who wears any of `garments`.
        Dress "dress code",
    }
}

/// A rule that comes by text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The name that it is known by.
    #[schemars(title = "Called", transform = NAME)]
    pub id: String,
    /// Its wording.
    #[schemars(transform = NAME)]
    pub text: String,
    /// When it arrives, s into the storm. At 0 it arrives before prep.
    #[serde(default)]
    #[schemars(title = "Arrives at", transform = MOMENT)]
    pub at: f64,
    /// What it asks.
    pub test: RuleTest,
    /// The test's number.
    #[serde(default)]
    #[schemars(transform = within(0.0, 1e4, ""))]
    pub figure: f32,
    /// The anchors to keep off, by id or by type.
    #[serde(default)]
    #[schemars(transform = up_to(20))]
    pub anchors: Vec<String>,
    /// What may not be worn.
    #[serde(default)]
    #[schemars(transform = up_to(20))]
    pub garments: Vec<Garment>,
    /// Where the headroom is needed. Left out, everywhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Only over part of the yard", example = Rect::YARD)]
    pub area: Option<Rect>,
}

impl Rule {
    /// Whether it is one that keeps corners off `anchor`.
    pub fn bars(&self, anchor: &Anchor) -> bool {
        self.test == RuleTest::KeepOff
            && (self.anchors.contains(&anchor.id) || self.anchors.contains(&anchor.kind))
    }

    /// A rule that holds from the start, with nothing filled in.
    pub fn new(id: &str, test: RuleTest) -> Self {
        let (anchors, garments) = Default::default();
        Self {
            id: id.into(),
            text: id.into(),
            at: 0.0,
            test,
            figure: 0.0,
            anchors,
            garments,
            area: None,
        }
    }
}

/// Guests, and the site's shed that they can be sent to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Party {
    /// Where they stand about while it is dry, as [x, z] in the yard.
    #[schemars(with = "[f32; 2]", title = "They gather at", transform = PLACE)]
    pub gather: Vec2,
    /// How many the shed may hold.
    #[schemars(title = "The shed holds", transform = within(0.0, 100.0, ""))]
    pub capacity: u32,
    /// A sober guest's pace, m/s. A maggot's is 40% of it.
    #[schemars(title = "Walking speed", transform = within(0.2, 8.0, "m/s"))]
    pub walk_speed: f32,
    /// The chance that a maggot makes a scene when sent to the shed. It falls to 0 for the sober.
    #[schemars(transform = SHARE)]
    pub scene_chance: f32,
    /// How long a scene lasts, s.
    #[schemars(transform = within(0.0, 60.0, "s"))]
    pub scene_time: f32,
    /// How long a messy guest stays in the shed before wandering out, s.
    #[schemars(transform = within(1.0, 3600.0, "s"))]
    pub patience: f32,
    /// The rain or hail that drives them under the sail, mm/h.
    #[schemars(transform = within(0.0, 2000.0, "mm/h"))]
    pub wet_rain: f32,
    /// How far off a guest hears a call to a rope, m.
    #[schemars(transform = within(0.0, 40.0, "m"))]
    pub earshot: f32,
    /// The pull that each sober guest on a rope stands without being dragged, N.
    #[schemars(transform = within(1.0, 1e4, "N"))]
    pub grip: f32,
    /// The share of that which a maggot stands.
    #[schemars(title = "A maggot's grip", transform = within(0.01, 1.0, ""))]
    pub drunk_grip: f32,
    /// How many times the pull that drags them takes them off their feet.
    #[schemars(title = "Flooring pull", transform = within(1.0, 100.0, "times"))]
    pub floor_pull: f32,
    /// The momentum of debris that knocks a guest over, kg·m/s.
    #[schemars(title = "Flooring blow", transform = within(1.0, 1e5, "kg·m/s"))]
    pub floor_momentum: f32,
    /// The dumped water that drenches a guest, kg.
    #[schemars(title = "Drenching water", transform = within(0.0, 1e5, "kg"))]
    pub drench_water: f32,
    /// The dumped water that knocks them over, kg.
    #[schemars(title = "Flooring water", transform = within(1.0, 1e5, "kg"))]
    pub floor_water: f32,
    /// How long a sober guest stays down, s. A maggot stays twice as long.
    #[schemars(title = "Time down", transform = within(0.1, 60.0, "s"))]
    pub down_time: f32,
    /// Who is there.
    #[schemars(transform = up_to(MOST_GUESTS))]
    pub guests: Vec<Guest>,
}

impl Default for Party {
    fn default() -> Self {
        Self {
            gather: Vec2::new(-6.0, 0.0),
            capacity: 5,
            walk_speed: 1.7,
            scene_chance: 0.9,
            scene_time: 4.0,
            patience: 25.0,
            wet_rain: 10.0,
            earshot: 10.0,
            grip: 300.0,
            drunk_grip: 0.35,
            floor_pull: 2.3,
            floor_momentum: 20.0,
            drench_water: 5.0,
            floor_water: 60.0,
            down_time: 3.0,
            guests: Vec::new(),
        }
    }
}

/// Someone at a party.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Guest {
    /// Who.
    pub person: Person,
    /// The standard drinks that they have had when the storm opens.
    #[schemars(title = "Has had", transform = within(0.0, 100.0, "drinks"))]
    pub drinks: f32,
}

/// What each thing that can happen in a storm asks of the meters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Reactions {
    /// A corner lets go.
    pub blown: Shift,
    /// A corner is re-rigged.
    pub repair: Shift,
    /// For each second that a blown corner flogs.
    pub flogging: Shift,
    /// For each 100 kg that the sail dumps.
    pub dump: Shift,
    /// The player is knocked down.
    pub knockdown: Shift,
    /// The sail rides out a gust whole.
    pub weathered: Shift,
    /// A rule is broken.
    pub breach: Shift,
    /// For each second that a guest is out in the rain, or under the sail in hail.
    pub wet: Shift,
    /// A guest reaches the shed for the first time.
    pub sheltered: Shift,
    /// A guest makes a scene.
    pub scene: Shift,
    /// For each second, and each guest, over the shed's capacity.
    pub crowded: Shift,
    /// The sail lets go or dumps over a guest.
    pub hurt: Shift,
    /// Debris, water or a rope knocks a guest over.
    pub floored: Shift,
    /// Dumped water soaks a guest who was not already dripping.
    pub drenched: Shift,
    /// A guest takes hold of a rope for the first time.
    pub helped: Shift,
}

impl Default for Reactions {
    fn default() -> Self {
        let shift = |vibe, aggro, hype| Shift { vibe, aggro, hype };
        Self {
            blown: shift(-8.0, 12.0, 12.0),
            repair: shift(5.0, 0.0, 15.0),
            flogging: shift(-0.1, 0.8, 0.0),
            dump: shift(-1.0, 5.0, 8.0),
            knockdown: shift(0.0, 0.0, 10.0),
            weathered: shift(0.6, 0.0, 2.0),
            breach: shift(-5.0, 20.0, 0.0),
            wet: shift(-0.12, 0.0, 0.0),
            sheltered: shift(3.0, 0.0, 3.0),
            scene: shift(-3.0, 12.0, 10.0),
            crowded: shift(-0.1, 0.8, 0.0),
            hurt: shift(-8.0, 10.0, 5.0),
            floored: shift(-5.0, 4.0, 6.0),
            drenched: shift(-3.0, 2.0, 6.0),
            helped: shift(1.0, 0.0, 8.0),
        }
    }
}
