//! Broken cameras.

use glam::Vec3;
use shades_contracts::stand_in::FlatYard;
use shades_contracts::world::{Camera, World};
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { camera(target, yaw, world):
    EasesItsYaw => "the camera turns to the yaw at once, and looks along it",
    StaysWhereItStarted => "the camera follows the player",
    SeesNoSolids => "the camera never enters a solid",
    TakesTheGroundForLevel => "the camera never enters the ground",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, target: Vec3, yaw: f32, world: &dyn World) -> Box<dyn Camera> {
    Box::new(Broken { fault, inner: (REAL.camera)(target, yaw, world), start: target })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Camera>,
    start: Vec3,
}

state_of_inner!(Broken);

impl Camera for Broken {
    pass_on! {
        fn yaw(&self) -> f32;
        fn eye(&self) -> Vec3;
        fn focus(&self) -> Vec3;
    }

    fn update(&mut self, dt: f32, target: Vec3, yaw: f32, world: &dyn World) {
        match self.fault {
            Fault::EasesItsYaw => self.inner.update(dt, target, yaw.midpoint(self.yaw()), world),
            Fault::StaysWhereItStarted => self.inner.update(dt, self.start, yaw, world),
            Fault::SeesNoSolids | Fault::TakesTheGroundForLevel => {
                self.inner.update(dt, target, yaw, &FlatYard::default());
            }
            _ => self.inner.update(dt, target, yaw, world),
        }
    }
}
