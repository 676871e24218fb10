//! Broken anchors.

use glam::{Vec2, Vec3};
use shades_contracts::core::{Circle, LaneState, Rect, Solid, StateHasher};
use shades_contracts::weather::{Shelters, Wind};
use shades_contracts::world::{Anchor, Ground, Site, World};
use shades_wiring::REAL;

use crate::faults::{faults, pass_on};

faults! { anchor(site):
    RestFollowsSway => "anchors are the site's, in order, and their rest positions never move",
    PostsSway => "a rigid anchor's sway is its rest position",
    SwayIsAnOffset => "sway is an absolute position, not an offset",
    SwayIgnoresTheTime => "sway is pure in time",
    LagsATick => "the cheap position agrees with sway to a millimetre",
}

fn broken(fault: Fault, site: &Site) -> Box<dyn World> {
    let inner = (REAL.world)(site);
    Box::new(Broken { fault, anchors: inner.anchors().to_vec(), inner })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn World>,
    anchors: Vec<Anchor>,
}

impl LaneState for Broken {
    pass_on! {
        fn hash_state(&self, hasher: &mut StateHasher);
        fn is_finite(&self) -> bool;
    }
}

impl Ground for Broken {
    pass_on! {
        fn height_at(&self, x: f32, z: f32) -> f32;
        fn highest(&self) -> f32;
    }
}

impl World for Broken {
    fn anchors(&self) -> &[Anchor] {
        &self.anchors
    }

    fn sway(&self, anchor: usize, t: f64, wind: &dyn Wind) -> Vec3 {
        let sway = self.inner.sway(anchor, t, wind);
        match self.fault {
            Fault::PostsSway => sway + wind.sample(sway, t) * 1e-4,
            Fault::SwayIsAnOffset => sway - self.anchors[anchor].pos,
            Fault::SwayIgnoresTheTime => self.anchor_now(anchor),
            _ => sway,
        }
    }

    fn update(&mut self, dt: f32, t: f64, wind: &dyn Wind) {
        let lag = if self.fault == Fault::LagsATick { dt.into() } else { 0.0 };
        self.inner.update(dt, t - lag, wind);
        if self.fault == Fault::RestFollowsSway {
            for (index, anchor) in self.anchors.iter_mut().enumerate() {
                anchor.pos = self.inner.anchor_now(index);
            }
        }
    }

    pass_on! {
        fn anchor_now(&self, anchor: usize) -> Vec3;
        fn tree_lean(&self, tree: usize) -> Vec3;
        fn solids(&self) -> &[Solid];
        fn shelters(&self) -> Shelters;
        fn garden_bed(&self) -> Rect;
        fn sun_dir(&self) -> Vec3;
        fn set_obstacles(&mut self, obstacles: &[Circle]);
        fn is_walkable(&self, point: Vec2) -> bool;
        fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>>;
    }
}
