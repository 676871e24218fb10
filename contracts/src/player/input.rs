//! What a person or a bot does, and the commands that it becomes. Both are values, so both record.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Item;

/// The controls during one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    /// [right, forward], relative to `yaw`. A length over 1 counts as 1.
    pub walk: Vec2,
    /// The radians that the camera looks toward, from +X to +Z.
    pub yaw: f32,
    /// Crouching against the wind.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub brace: bool,
    /// The button that is down, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verb: Option<Verb>,
}

impl Input {
    /// Standing still, looking north.
    pub const IDLE: Self = Self { walk: Vec2::ZERO, yaw: -FRAC_PI_2, brace: false, verb: None };

    /// The walk as (x, z) in the yard, at most 1 long.
    pub fn walk_in_yard(&self) -> Vec2 {
        let forward = Vec2::from_angle(self.yaw);
        (forward.perp() * self.walk.x + forward * self.walk.y).clamp_length_max(1.0)
    }
}

impl Default for Input {
    fn default() -> Self {
        Self::IDLE
    }
}

/// A button that works an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Take, catch, haul, clip on, tighten, broom, set up the ladder.
    Use,
    /// Let a turnbuckle out, send a guest to the shed or call one on to a rope, count one out.
    Ease,
    /// Put down what is carried, or let go of a rope.
    Drop,
}

impl Verb {
    /// Every verb.
    pub const ALL: [Self; 3] = [Self::Use, Self::Ease, Self::Drop];
}

/// What an interaction asks the game to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Pick up an item.
    Take(Item),
    /// Put down what is carried.
    PutDown,
    /// Stand the carried ladder under the anchor at this position.
    SetLadder(Vec3),
    /// Catch this blown corner's tail, or take it back from the guests.
    Catch(u8),
    /// Take the tail that is in hand round the post at this place.
    TakeTurn(Vec3),
    /// Haul it through its anchor's eye for one tick.
    Haul,
    /// The same, through the eye of this one of the world's anchors.
    HaulTo(u16),
    /// Call this guest on to it.
    CallToRope(u8),
    /// Let it go.
    LetGo,
    /// Clip this corner on with the carried spare.
    Repair(u8),
    /// Tighten this corner's pin.
    TightenPin(u8),
    /// Work a turnbuckle.
    Trim {
        /// Which corner.
        corner: u8,
        /// By how much. Positive tightens.
        delta: f32,
    },
    /// Poke the pond for one tick.
    Broom,
    /// Tell this guest to go to the shed.
    SendToShed(u8),
    /// Count one in on the clicker, or else one out.
    Click(bool),
}
