//! Stand-ins with just enough added to show what the game lends them, and what it does with their answers.

use glam::Vec3Swizzles;

use super::*;
use crate::core::{Circle, LaneState, Rect, Solid, StateHasher, TICK};
use crate::debris::DebrisImpulse;
use crate::game::Events;
use crate::pass_on;
use crate::sail::*;
use crate::stand_in;
use crate::street::*;
use crate::weather::{Shelters, Wind};
use crate::world::{Anchor, Ground, World};

/// The probes, in still air that rains and hails at the first rates of the storm's file.
pub(super) const PROBES: Lanes = Lanes {
    wind: |storm, _| {
        let [rain, hail] =
            [&storm.rain, &storm.hail].map(|it| it.first().map_or(0.0, |key| key.rate));
        Arc::new(SteadyWind { rain, hail, ..SteadyWind::STILL })
    },
    world: |site| {
        let mut inner = stand_in::FlatYard::of(site);
        inner.slope = site.terrain.slope;
        // The sun is overhead, or as many degrees east of that as the site's longitude says.
        let sun = Vec2::from_angle((site.longitude as f32).to_radians());
        Box::new(Yard { inner, sun: Vec3::new(sun.y, sun.x, 0.0), t: -1.0 })
    },
    sail: |asked, ground| {
        let (inner, anchors) = (stand_in::sail(asked, ground)?, PerCorner::new());
        Ok(Box::new(Tray { inner, anchors, water: 0.0, push: None, is_at_rest: false }))
    },
    crowd: |setup| Box::new(Onlookers { inner: stand_in::crowd(setup), meters: Meters::default() }),
    ..LANES
};

/// Four posts for `length` seconds, under a sun that the probes put overhead.
pub(super) fn noon(length: f64) -> Scenario {
    let mut scenario = SailBench::scenario(length);
    scenario.site.longitude = 0.0;
    scenario
}

/// A yard whose second anchor drifts east at 0.1 m/s.
#[derive(Clone)]
struct Yard {
    inner: stand_in::FlatYard,
    sun: Vec3,
    t: f32,
}

impl World for Yard {
    pass_on! {
        fn anchors(&self) -> &[Anchor];
        fn sway(&self, anchor: usize, t: f64, wind: &dyn Wind) -> Vec3;
        fn tree_lean(&self, tree: usize) -> Vec3;
        fn solids(&self) -> &[Solid];
        fn garden_bed(&self) -> Rect;
        fn set_obstacles(&mut self, obstacles: &[Circle]);
        fn is_walkable(&self, point: Vec2) -> bool;
        fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>>;
    }

    fn anchor_now(&self, anchor: usize) -> Vec3 {
        self.inner.anchor_now(anchor) + Vec3::X * f32::from(anchor == 1) * 0.1 * self.t
    }

    fn shelters(&self) -> Shelters {
        Shelters { ground_plane: Vec3::X * 7.0, ..Shelters::default() }
    }

    fn sun_dir(&self) -> Vec3 {
        self.sun
    }

    fn update(&mut self, _dt: f32, t: f64, _wind: &dyn Wind) {
        self.t = t as f32;
    }
}

impl Ground for Yard {
    pass_on! {
        fn height_at(&self, x: f32, z: f32) -> f32;
        fn highest(&self) -> f32;
    }
}

/// A board that keeps a kg for each mm of rain, and dumps it at the origin when it is broomed or the storm
/// ends. It pushes each piece south with 1 N, blames every break on sway, and at rest shades half as much.
#[derive(Clone)]
struct Tray {
    inner: Box<dyn Sail>,
    /// Those that it was last lent, which it gives as its corners' places.
    anchors: PerCorner<Vec3>,
    water: f32,
    push: Option<Push>,
    is_at_rest: bool,
}

impl Sail for Tray {
    pass_on! {
        fn corners(&self) -> &[Corner];
        fn area(&self) -> f32;
        fn mass(&self) -> f32;
        fn hold_tails(&mut self, tails: &[Tail]);
        fn move_corner(&mut self, corner: usize, anchor: &Arc<crate::world::Anchor>, swayed_to: Vec3);
        fn drop_pin(&mut self, corner: usize, events: &mut Events);
        fn tail_pull(&self, corner: usize) -> Vec3;
        fn repair(&mut self, corner: usize, spare: &Hardware, events: &mut Events);
        fn trim(&mut self, corner: usize, delta: f32, events: &mut Events);
        fn water_books(&self) -> WaterBooks;
        fn static_shape(&self, load: StaticLoad<'_>) -> Result<StaticShape, StaticsError>;
        fn meshes(&self) -> &Arc<[SailMesh]>;
        fn read_cloth(&self, nodes: &mut Vec<ClothNode>);
    }

    fn corner_pos(&self, corner: usize) -> Option<Vec3> {
        self.anchors.get(corner).copied()
    }

    fn ease_in(&mut self, around: &SailSurroundings<'_>) {
        self.anchors = around.anchors.iter().copied().collect();
    }

    fn step(
        &mut self,
        around: &SailSurroundings<'_>,
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        self.anchors = around.anchors.iter().copied().collect();
        self.water += around.wind.rain_rate(around.t) * around.rain_clock * TICK / 3600.0;
        let (impulse, shift, mut own) = (Vec3::Z * TICK, Vec3::ZERO, Events::default());
        impulses.extend(around.pieces.iter().map(|it| DebrisImpulse {
            piece: it.id,
            impulse,
            shift,
        }));
        self.inner.step(around, impulses, &mut own);
        for mut kind in own.kinds() {
            if let EventKind::Sail(SailEvent::Break { cause, .. }) = &mut kind {
                *cause = BreakCause::Sway;
            }
            events.push(kind);
        }
        if let Some(Push { at, radius }) = self.push {
            events.push(SailEvent::PondDump { mass: radius * TICK, pos: at });
        }
    }

    fn finish_pouring(&mut self, _ground: &dyn Ground, _solids: &[Solid], events: &mut Events) {
        events.push(SailEvent::PondDump { mass: std::mem::take(&mut self.water), pos: Vec3::Y });
    }

    fn come_to_rest(&mut self, _ground: &dyn Ground, _solids: &[Solid]) {
        self.is_at_rest = true;
    }

    fn cover_over(&self, rect: Rect, toward: Vec3, ground: &dyn Ground) -> Cover {
        let cover = self.inner.cover_over(rect, toward, ground);
        Cover { sun: cover.sun * if self.is_at_rest { 0.5 } else { 1.0 }, ..cover }
    }

    fn pond_mass(&self) -> f32 {
        self.water
    }

    fn pond_centroid(&self) -> Option<Pond> {
        (self.water > 0.0).then_some(Pond { pos: Vec3::Y, mass: self.water })
    }

    fn push_up(&mut self, push: Option<Push>) {
        self.push = push;
    }
}

/// A crowd whose hype counts the seconds that it has walked, whose aggro counts the ticks of ladder work,
/// and whose vibe is the z of the shed's door plus the area of the sail that it is lent.
#[derive(Clone)]
struct Onlookers {
    inner: Box<dyn Crowd>,
    meters: Meters,
}

impl Crowd for Onlookers {
    pass_on! {
        fn guests(&self) -> &[GuestState];
        fn shed_door(&self) -> Vec3;
        fn route(&self, guest: usize) -> &[Vec2];
        fn log(&self) -> &TruthLog;
        fn rig_breaches(&self) -> [bool; MOST_RULES];
        fn send_to_shed(&mut self, guest: usize, events: &mut Events);
        fn call_to_rope(&mut self, guest: usize, events: &mut Events);
        fn crew(&self) -> Option<crate::street::Crew>;
        fn click(&mut self, is_in: bool, events: &mut Events);
        fn score(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events);
    }

    fn meters(&self) -> Meters {
        self.meters
    }

    fn walk(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        self.inner.walk(around, events);
        self.meters.hype += TICK;
        self.meters.aggro += f32::from(around.is_on_ladder);
        self.meters.vibe = self.shed_door().xz().y + around.sail.map_or(0.0, Sail::area);
    }
}

macro_rules! state_of_inner {
    ($($probe:ty),*) => {$(
        impl LaneState for $probe {
            pass_on! {
                fn hash_state(&self, hasher: &mut StateHasher);
                fn is_finite(&self) -> bool;
            }
        }
    )*};
}
state_of_inner!(Yard, Tray, Onlookers);
