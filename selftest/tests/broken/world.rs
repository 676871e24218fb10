//! Broken yards.

use glam::{Vec2, Vec3};
use shades_contracts::core::{Circle, Footprint, Rect, Solid};
use shades_contracts::weather::{Shelters, Wind};
use shades_contracts::world::{Anchor, Ground, Site, World};
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { world(site):
    ClaimsToBeLevel => "the ground is pure, 0 at the centre, and never above its highest",
    GroundIsASolid => "the solids hold the site's structures, and never the ground",
    BedByItsCorner => "the garden bed is the site's",
    SunPointsDown => "the sun's direction is a unit vector",
    SkipsCells => "a route runs from end to end over walkable, neighbouring cells",
    Dawdles => "a route is the shortest",
    EmptyRouteOnTheSpot => "ends in one cell give that cell",
    AlwaysFindsAWay => "a blocked, outside or unreachable end gives no route",
    NeverForgetsObstacles => "routes go round obstacles for as long as they lie there",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, site: &Site) -> Box<dyn World> {
    let inner = (REAL.world)(site);
    let mut solids = inner.solids().to_vec();
    if fault == Fault::GroundIsASolid {
        solids.push(Solid { footprint: Footprint::Rect(Rect::YARD), bottom: -9.0, top: 0.0 });
    }
    Box::new(Broken { fault, inner, solids })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn World>,
    solids: Vec<Solid>,
}

state_of_inner!(Broken);

impl Ground for Broken {
    pass_on!(
        fn height_at(&self, x: f32, z: f32) -> f32;
    );

    fn highest(&self) -> f32 {
        if self.fault == Fault::ClaimsToBeLevel { 0.0 } else { self.inner.highest() }
    }
}

impl World for Broken {
    pass_on! {
        fn anchors(&self) -> &[Anchor];
        fn sway(&self, anchor: usize, t: f64, wind: &dyn Wind) -> Vec3;
        fn anchor_now(&self, anchor: usize) -> Vec3;
        fn tree_lean(&self, tree: usize) -> Vec3;
        fn shelters(&self) -> Shelters;
        fn update(&mut self, dt: f32, t: f64, wind: &dyn Wind);
        fn is_walkable(&self, point: Vec2) -> bool;
    }

    fn solids(&self) -> &[Solid] {
        &self.solids
    }

    fn garden_bed(&self) -> Rect {
        let bed = self.inner.garden_bed();
        if self.fault == Fault::BedByItsCorner {
            Rect { x: bed.x - bed.w / 2.0, ..bed }
        } else {
            bed
        }
    }

    fn sun_dir(&self) -> Vec3 {
        self.inner.sun_dir() * if self.fault == Fault::SunPointsDown { -1.0 } else { 1.0 }
    }

    fn set_obstacles(&mut self, obstacles: &[Circle]) {
        if !(self.fault == Fault::NeverForgetsObstacles && obstacles.is_empty()) {
            self.inner.set_obstacles(obstacles);
        }
    }

    fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        match (self.fault, self.inner.route(from, to)) {
            (Fault::SkipsCells, Some(cells)) => Some(vec![cells[0], cells[cells.len() - 1]]),
            (Fault::Dawdles, Some(cells)) if cells.len() > 1 => {
                Some([&cells[..2], &cells].concat())
            }
            (Fault::EmptyRouteOnTheSpot, Some(cells)) if cells.len() == 1 => Some(Vec::new()),
            (Fault::AlwaysFindsAWay, None) => Some(vec![from, to]),
            (_, route) => route,
        }
    }
}
