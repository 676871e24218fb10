//! What happens to debris.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::PieceId;

/// What happened to a piece of debris.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum DebrisEvent {
    /// It arrived.
    #[serde(rename = "debris:spawn")]
    Spawn {
        /// Which piece.
        piece: PieceId,
        /// Its place among the storm's models.
        model: u16,
        /// Where.
        pos: Vec3,
    },
    /// It struck the player. A piece does so once at most.
    #[serde(rename = "debris:hit_player")]
    HitPlayer {
        /// Which piece.
        piece: PieceId,
        /// Its momentum, kg·m/s.
        momentum: Vec3,
    },
    /// It struck a guest, and bounced off. A piece does so to each once at most.
    #[serde(rename = "debris:hit_guest")]
    HitGuest {
        /// Which piece.
        piece: PieceId,
        /// Who.
        guest: u8,
        /// Its momentum, kg·m/s.
        momentum: Vec3,
    },
    /// It came down among the plants, or ploughed into them. A piece does so once at most.
    #[serde(rename = "debris:hit_garden")]
    HitGarden {
        /// Which piece.
        piece: PieceId,
        /// Its kinetic energy, J.
        energy: f32,
    },
    /// A defence took some of its speed, or all of it.
    #[serde(rename = "debris:stopped")]
    Stopped {
        /// Which piece.
        piece: PieceId,
        /// The defence's place in the rig.
        defence: u8,
        /// The momentum that it lost, kg·m/s.
        taken: f32,
        /// Whether it is now held where it is.
        held: bool,
    },
    /// It passed the boundary and was removed.
    #[serde(rename = "debris:gone")]
    Gone {
        /// Which piece.
        piece: PieceId,
    },
}
