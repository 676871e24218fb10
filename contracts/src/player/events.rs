//! What happens to the player.

use serde::{Deserialize, Serialize};

use super::Item;

/// What knocked the player down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KnockdownCause {
    /// The wind.
    Wind,
    /// Debris.
    Debris,
    /// A dumped pond.
    Water,
    /// A rope that they had hold of.
    Rope,
}

/// What happened to the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum PlayerEvent {
    /// They were knocked down.
    #[serde(rename = "player:knockdown")]
    Knockdown {
        /// By what.
        cause: KnockdownCause,
    },
    /// They got up.
    #[serde(rename = "player:get_up")]
    GetUp,
    /// They picked something up.
    #[serde(rename = "player:take")]
    Take {
        /// What.
        item: Item,
    },
    /// They put something down.
    #[serde(rename = "player:put_down")]
    PutDown {
        /// What.
        item: Item,
    },
    /// They set up the ladder.
    #[serde(rename = "player:set_ladder")]
    SetLadder,
    /// They caught a blown corner's tail.
    #[serde(rename = "player:catch")]
    Catch {
        /// Whose.
        corner: u8,
    },
    /// They took it round a post, or through its anchor's eye.
    #[serde(rename = "player:take_turn")]
    TakeTurn,
    /// They lost it, or gave it up.
    #[serde(rename = "player:let_go")]
    LetGo {
        /// Whose.
        corner: u8,
        /// Whether it was torn from their hands.
        is_torn: bool,
    },
    /// They clipped a corner to another anchor. Its repair follows.
    #[serde(rename = "player:move_corner")]
    MoveCorner {
        /// Which.
        corner: u8,
        /// Its place among the yard's anchors.
        anchor: u16,
    },
    /// They tightened a loose pin.
    #[serde(rename = "player:tighten_pin")]
    TightenPin {
        /// Whose.
        corner: u8,
    },
    /// They began a hold.
    #[serde(rename = "player:hold_start")]
    HoldStart {
        /// On what.
        interaction: InteractionId,
    },
    /// They finished a hold.
    #[serde(rename = "player:hold_done")]
    HoldDone {
        /// On what.
        interaction: InteractionId,
    },
    /// A hold ended early.
    #[serde(rename = "player:hold_cancel")]
    HoldCancel {
        /// On what.
        interaction: InteractionId,
    },
}

/// Names an interaction. Whoever registers it chooses the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct InteractionId(pub u32);
