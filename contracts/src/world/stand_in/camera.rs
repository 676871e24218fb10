//! A camera at the player's eyes, where no solid can be.

use glam::Vec3;

use crate::core::{LaneState, StateHasher, heading};
use crate::world::{Camera, World};

const EYE_HEIGHT: f32 = 1.6;

/// A camera that sees what the player sees.
pub fn camera(target: Vec3, yaw: f32, _world: &dyn World) -> Box<dyn Camera> {
    Box::new(FirstPerson { feet: target, yaw })
}

#[derive(Clone)]
struct FirstPerson {
    feet: Vec3,
    yaw: f32,
}

impl LaneState for FirstPerson {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { feet, yaw } = *self;
        hasher.numbers(&feet.extend(yaw).to_array());
    }

    fn is_finite(&self) -> bool {
        self.feet.extend(self.yaw).is_finite()
    }
}

impl Camera for FirstPerson {
    fn yaw(&self) -> f32 {
        self.yaw
    }

    fn eye(&self) -> Vec3 {
        self.feet + Vec3::Y * EYE_HEIGHT
    }

    fn focus(&self) -> Vec3 {
        self.eye() + heading(self.yaw)
    }

    fn update(&mut self, _dt: f32, target: Vec3, yaw: f32, _world: &dyn World) {
        *self = Self { feet: target, yaw };
    }
}
