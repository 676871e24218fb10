//! The follow camera's contract, which the world lane fills.

use dyn_clone::DynClone;
use glam::Vec3;

use super::World;
use crate::core::LaneState;

/// A camera that follows the player, and never enters a solid or the ground.
pub trait Camera: LaneState + DynClone + Send + Sync {
    /// The radians that it looks toward, from +X to +Z. Walking is relative to this.
    fn yaw(&self) -> f32;

    /// Where it is.
    fn eye(&self) -> Vec3;

    /// What it looks at.
    fn focus(&self) -> Vec3;

    /// Turns to `yaw` at once, and follows a player whose feet are at `target`.
    fn update(&mut self, dt: f32, target: Vec3, yaw: f32, world: &dyn World);
}

dyn_clone::clone_trait_object!(Camera);
