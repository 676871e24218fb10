//! The factories through which the game is handed the lanes.

use std::sync::Arc;

use glam::Vec3;

use crate::audio::MakeAudio;
use crate::debris::{Debris, Defence, Defences};
use crate::player::{Interactions, Player, PlayerSetup};
use crate::sail::Attach;
use crate::street::{MakeCrowd, MakeStreet};
use crate::weather::{Shelters, Storm, Wind};
use crate::world::{Camera, Site, World};

/// Makes a storm's weather, shaped by a yard's shelters as well as the storm's own.
pub type MakeWind = fn(&Storm, &Shelters) -> Arc<dyn Wind>;
/// Makes a yard.
pub type MakeWorld = fn(&Site) -> Box<dyn World>;
/// Makes a camera behind a player whose feet are at this position, looking along this yaw.
pub type MakeCamera = fn(Vec3, f32, &dyn World) -> Box<dyn Camera>;
/// Makes a storm's debris.
pub type MakeDebris = fn(&Storm) -> Box<dyn Debris>;
/// Makes a rig's defences, with room to hold this many pieces.
pub type MakeDefences = fn(&[Defence], usize, &dyn World) -> Box<dyn Defences>;
/// Makes a player.
pub type MakePlayer = fn(&PlayerSetup, &dyn World) -> Box<dyn Player>;
/// Makes an empty registry of interactions.
pub type MakeInteractions = fn() -> Box<dyn Interactions>;

/// What fills each contract that the game needs.
#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    /// From the weather lane.
    pub wind: MakeWind,
    /// From the world lane.
    pub world: MakeWorld,
    /// From the world lane.
    pub camera: MakeCamera,
    /// From the sail lane.
    pub sail: Attach,
    /// From the debris lane.
    pub debris: MakeDebris,
    /// From the debris lane.
    pub defences: MakeDefences,
    /// From the street lane.
    pub street: MakeStreet,
    /// From the street lane.
    pub crowd: MakeCrowd,
    /// From the player lane.
    pub player: MakePlayer,
    /// From the player lane.
    pub interactions: MakeInteractions,
    /// From the audio lane. Only the binary calls it, never the game.
    pub audio: MakeAudio,
}
