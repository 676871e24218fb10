//! The street during a storm: its guests, its rules, its meters and its truth log.

use std::sync::Arc;

use dyn_clone::DynClone;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Drink, MOST_RULES, Meters, StreetScene, TruthLog};
use crate::core::{LaneState, StateHasher, words};
use crate::game::Events;
use crate::sail::Sail;
use crate::weather::Wind;
use crate::world::World;

words! {
    /// What a guest is doing.
    Doing {
        Mingling "mingling",
        Sheltering "sheltering",
        MakingScene "making a scene",
        GoingToShed "going to the shed",
        InShed "in the shed",
        Coming "coming to the rope",
        Holding "holding the rope",
        Down "knocked over",
    }
}

words! {
    /// How badly the host needs the player.
    Urgency {
        Low "when you can",
        Pressing "soon",
        Urgent "now",
    }
}

words! {
    /// What the host radios about.
    Trouble {
        UnderSail "guests are under the sail",
        Wandering "a guest has left the shed",
        Scene "a guest is making a scene",
        ShedFull "the shed is over its capacity",
        Straining "a corner is straining over the guests",
        Hurt "the sail came down on a guest",
        Inspector "the neighbours have rung the inspector",
    }
}

impl Trouble {
    /// How urgent it is.
    pub fn urgency(self) -> Urgency {
        match self {
            Self::UnderSail | Self::Wandering => Urgency::Low,
            Self::Scene | Self::ShedFull => Urgency::Pressing,
            Self::Straining | Self::Hurt | Self::Inspector => Urgency::Urgent,
        }
    }
}

/// A guest, as everyone else sees them. Guests are numbered as in their party.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuestState {
    /// Their feet, on the ground. In the shed, that is its door.
    pub pos: Vec3,
    /// The radians that they face toward, from +X to +Z.
    pub facing: f32,
    /// Their speed over the ground, m/s.
    pub speed: f32,
    /// What they are doing.
    pub doing: Doing,
    /// How drunk they are.
    pub drink: Drink,
    /// Whether they are within the ring of any sail's anchors.
    pub is_under_sail: bool,
    /// The wind on their chest, as (x, z), m/s. They lean into it.
    pub wind: Vec2,
    /// How wet dumped water has left them, from 1 when it lands down to 0.
    pub soaked: f32,
}

/// A blown corner's tail that guests are wanted on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RopeCall {
    /// Where it is being held.
    pub at: Vec2,
    /// Its pull on whoever holds it, N.
    pub pull: Vec3,
}

/// The guests who have hold of a rope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crew {
    /// The ground under the first one's hands. It never jumps.
    pub pos: Vec3,
    /// How many they are.
    pub hands: u8,
    /// The pull that they stand without being dragged, N.
    pub strength: f32,
}

impl GuestState {
    /// Someone sober and dry, who is standing about at `pos`.
    pub fn at(pos: Vec3) -> Self {
        let (doing, drink, wind) = (Doing::Mingling, Drink::Sober, Vec2::ZERO);
        Self { pos, facing: 0.0, speed: 0.0, doing, drink, is_under_sail: false, wind, soaked: 0.0 }
    }

    /// Whether they would come to a rope.
    pub fn can_be_called(&self) -> bool {
        self.can_be_sent() || self.doing == Doing::GoingToShed
    }

    /// Whether they are out of doors and on their feet.
    pub fn is_standing(&self) -> bool {
        !matches!(self.doing, Doing::InShed | Doing::Down)
    }

    /// Whether they have yet to be told to go to the shed.
    pub fn can_be_sent(&self) -> bool {
        matches!(self.doing, Doing::Mingling | Doing::Sheltering)
    }

    /// Adds what carries over from tick to tick. The rest is found anew in each.
    pub fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { pos, facing, doing, soaked, speed: _, drink: _, is_under_sail: _, wind: _ } =
            *self;
        hasher.vector(pos);
        hasher.numbers(&[facing, soaked]);
        hasher.word(doing as u8);
    }
}

/// What a crowd is lent for one tick.
#[derive(Clone, Copy)]
pub struct CrowdSurroundings<'a> {
    /// The time at the end of the tick.
    pub t: f64,
    /// The weather.
    pub wind: &'a dyn Wind,
    /// The ground, the bed and the routes.
    pub world: &'a dyn World,
    /// The sail, if one is rigged.
    pub sail: Option<&'a dyn Sail>,
    /// Whether the player is at work up the ladder.
    pub is_on_ladder: bool,
    /// The rope that guests are wanted on. With none, any who were called go back to the party.
    pub rope: Option<RopeCall>,
}

/// The street during a storm. Only finding a route may allocate.
pub trait Crowd: LaneState + DynClone + Send + Sync {
    /// The guests.
    fn guests(&self) -> &[GuestState];

    /// The ground outside the shed's door.
    fn shed_door(&self) -> Vec3;

    /// The rest of the route that a guest is walking.
    fn route(&self, guest: usize) -> &[Vec2];

    /// The meters, each within [`METER_RANGE`](super::METER_RANGE). Every change is announced.
    fn meters(&self) -> Meters;

    /// What has happened so far. It knows nothing of tags or IDs.
    fn log(&self) -> &TruthLog;

    /// Whether the rig, as it was hung, breaks each rule. That is logged once the rule holds.
    fn rig_breaches(&self) -> [bool; MOST_RULES];

    /// Tells a guest to go to the shed. They get there if there is a way, whatever lands on their path.
    fn send_to_shed(&mut self, guest: usize, events: &mut Events);

    /// Calls a guest to the rope of the next [`walk`](Self::walk). They hold it once they get there.
    fn call_to_rope(&mut self, guest: usize, events: &mut Events);

    /// Those who have hold of it. Too much pull drags them, and far too much floors them all.
    fn crew(&self) -> Option<Crew>;

    /// Counts one in, or one out, on the clicker. It stops at 0.
    fn click(&mut self, is_in: bool, events: &mut Events);

    /// Moves the guests on by one tick, over walkable ground.
    fn walk(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events);

    /// Reads the tick's events into the log and the meters, and tests the rules.
    fn score(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events);
}

dyn_clone::clone_trait_object!(Crowd);

/// What a crowd is made from.
#[derive(Clone, Copy)]
pub struct CrowdSetup<'a> {
    /// Its people and its rules.
    pub scene: &'a Arc<StreetScene>,
    /// The storm's seed.
    pub seed: u32,
    /// The yard.
    pub world: &'a dyn World,
    /// The ground outside the shed's door.
    pub shed_door: Vec2,
    /// The sail as it was hung, if one is rigged.
    pub sail: Option<&'a dyn Sail>,
    /// The tension of the rig's tightest sail.
    pub tension: f32,
}

/// Makes a storm's crowd.
pub type MakeCrowd = fn(&CrowdSetup<'_>) -> Box<dyn Crowd>;

/// How a storm left the street.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StreetOutcome {
    /// The meters.
    pub meters: Meters,
    /// What happened.
    pub log: TruthLog,
}
