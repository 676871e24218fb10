//! The rope fight, as others see it.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::GameView;
use crate::core::limits::*;
use crate::player::Item;
use crate::sail::seat_toward;

/// The player holds a rope this far above their feet, m.
pub const HAND_HEIGHT: f32 = 1.1;
/// With no more rope out than this, a corner can be clipped to its anchor, m.
pub const ROPE_HOME: f32 = 0.6;

/// A blown corner's tail, in the hands of the player or of guests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rope {
    /// Whose it is.
    pub corner: u8,
    /// Where it goes round a post or through an eye on its way to them. That takes its pull.
    pub turn: Option<Vec3>,
    /// The anchor's eye that it is reeved through, if that is what the turn is.
    pub eye: Option<Eye>,
    /// From the corner to the turn, or else to their hands, m.
    pub length: f32,
    /// Its pull on whichever of those it meets first, smoothed as a corner's load is, N.
    pub pull: Vec3,
}

impl Rope {
    /// Whether the corner is near enough to its anchor to be clipped on.
    pub fn is_home(&self) -> bool {
        self.eye.is_some_and(|eye| self.length <= eye.home())
    }
}

/// An anchor that a corner can be clipped to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eye {
    /// Its place among the world's anchors.
    pub anchor: u16,
    /// How far short of it the cloth stops, m. The tail makes that up.
    pub short_by: f32,
}

impl Eye {
    /// The rope that is still out once the corner is home, m.
    pub fn home(&self) -> f32 {
        ROPE_HOME + self.short_by
    }
}

impl GameView<'_> {
    /// The eye of that `anchor`, if its fixing is sound and the `corner` or its tail reaches it.
    pub fn eye(&self, corner: u8, anchor: u16) -> Option<Eye> {
        let (corners, place) = (self.sail?.corners(), usize::from(corner));
        let to = self.world.anchors().get(usize::from(anchor))?;
        let short_by = seat_toward(corners, place, to)?.distance(to.pos);
        (short_by <= self.scenario.tuning.rope.tail_length && !self.torn.contains(&anchor))
            .then_some(Eye { anchor, short_by })
    }

    /// Each eye that a corner could be clipped to.
    pub fn eyes(&self, corner: u8) -> impl Iterator<Item = Eye> {
        (0..self.world.anchors().len() as u16).filter_map(move |anchor| self.eye(corner, anchor))
    }

    /// The place among the world's anchors of the one that a corner hangs from, or last did.
    pub fn anchor_of(&self, corner: u8) -> Option<u16> {
        let own = &self.sail?.corners().get(usize::from(corner))?.anchor;
        self.world.anchors().iter().position(|it| it.id == own.id).map(|place| place as u16)
    }

    /// Whether the fixing that a corner last hung from has been torn out.
    pub fn is_torn(&self, corner: u8) -> bool {
        !self.torn.is_empty() && self.anchor_of(corner).is_some_and(|it| self.torn.contains(&it))
    }

    /// Whether too much of the garden is dead already for any shade to win it.
    pub fn is_lost(&self) -> bool {
        self.garden.health < self.scenario.tuning.garden.win_at
    }

    /// Whether it takes a spare to clip a blown corner on again. A pin that drops hangs on its lanyard, and goes back in.
    pub fn needs_spare(&self, corner: u8) -> bool {
        self.pins[usize::from(corner)] < 1.0
    }

    /// Whether the player has what that takes, in hand or to fetch.
    pub fn can_mend(&self, corner: u8) -> bool {
        !self.needs_spare(corner) || self.has_spare()
    }

    /// Whether any spare is left, wherever it is.
    pub fn has_spare(&self) -> bool {
        let kit = self.player.kit();
        kit.spares > 0
            || kit.loose_spares.is_some()
            || self.player.state().carrying == Some(Item::Spare)
    }
}

/// How a blown corner's tail handles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RopeTuning {
    /// How near to the corner the player must be to catch it, m.
    #[schemars(transform = within(0.75, 10.0, "m"))]
    pub catch_reach: f32,
    /// How far beyond the cloth's reach it can be tied off to another anchor, m.
    #[schemars(transform = within(0.0, 10.0, "m"))]
    pub tail_length: f32,
    /// How much of it they leave out while it is in their hands, m.
    #[schemars(title = "Length in hand", transform = within(0.5, 10.0, "m"))]
    pub in_hand: f32,
    /// The pull that stops them hauling it in, N.
    #[schemars(transform = within(1.0, 1e5, "N"))]
    pub haul_pull: f32,
    /// How fast they haul it in against no pull, m/s.
    #[schemars(transform = within(0.1, 20.0, "m/s"))]
    pub haul_speed: f32,
    /// The pull at which it slips round a post or through an eye, N.
    #[schemars(transform = within(1.0, 1e5, "N"))]
    pub slip_pull: f32,
    /// How long they hang on once they are down, s.
    #[schemars(transform = within(0.0, 60.0, "s"))]
    pub hang_on: f32,
}

impl Default for RopeTuning {
    fn default() -> Self {
        Self {
            catch_reach: 2.2,
            tail_length: 3.0,
            in_hand: 1.2,
            haul_pull: 600.0,
            haul_speed: 1.2,
            slip_pull: 1500.0,
            hang_on: 1.0,
        }
    }
}
