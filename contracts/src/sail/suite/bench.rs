//! A sail on its own, with nothing of the game round it. The suite and the lane's tests both use it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::core::{DEFAULT_MESH, Solid, TICK, seconds_at, ticks_in};
use crate::debris::{DebrisImpulse, DebrisPiece, PieceId};
use crate::game::{EventKind, Events, Scenario};
use crate::sail::{
    Attach, AttachError, Attachment, Fabric, Fixing, Hardware, RigCorner, Sail, SailEvent,
    SailSurroundings, VectorWidth,
};
use crate::weather::Wind;
use crate::weather::stand_in::SteadyWind;
use crate::world::{Anchor, LevelGround, SiteAnchor};

/// A sail above level ground, and what has happened to it.
#[derive(Clone)]
pub struct SailBench {
    /// The sail.
    pub sail: Box<dyn Sail>,
    /// Where its anchors are, corner by corner.
    pub anchors: Vec<Vec3>,
    /// What stands on the ground.
    pub solids: Vec<Solid>,
    /// Spheres that fly straight but for what the sail does to them.
    pub pieces: Vec<DebrisPiece>,
    /// How many times faster than real time rain gathers.
    pub rain_clock: f32,
    /// Whether it runs off that fast too.
    pub is_time_lapse: bool,
    /// Every event so far.
    pub events: Events,
    /// What the sail handed back in the last tick.
    pub impulses: Vec<DebrisImpulse>,
    ticks: u32,
}

impl SailBench {
    /// The ground under every bench.
    pub const GROUND: LevelGround = LevelGround(0.0);

    /// Shade cloth at tension 1 on posts "a" to "f" at these points, with hardware that never lets go.
    pub fn posts_at(points: &[Vec3]) -> Attachment {
        let fixing = |index: usize| Fixing {
            anchor: Anchor::from(&SiteAnchor::post(
                ["a", "b", "c", "d", "e", "f"][index],
                points[index],
            )),
            hardware: Hardware {
                name: "chain".into(),
                cost: 0.0,
                rating: 1e6,
                ..Hardware::shackle()
            },
        };
        Attachment {
            fixings: (0..points.len()).map(fixing).collect(),
            fabric: Fabric::shade_cloth(),
            tension: 1.0,
            mesh: DEFAULT_MESH,
            vectors: VectorWidth::Auto,
        }
    }

    /// [`SailBench::posts_at`] the corners of a 5.4 m square, of these heights from the north-west round.
    pub fn square(heights: [f32; 4]) -> Attachment {
        let plan = [(-2.7, -2.7), (2.7, -2.7), (2.7, 2.7), (-2.7, 2.7)];
        Self::posts_at(&[0, 1, 2, 3].map(|i| Vec3::new(plan[i].0, heights[i], plan[i].1)))
    }

    /// [`SailBench::posts_at`] the corners of a regular figure of this `radius`, one for each height.
    pub fn regular(radius: f32, heights: &[f32]) -> Attachment {
        let corner = |(index, &y): (usize, &f32)| {
            let way = Vec2::from_angle(TAU * ((index as f32 + 0.5) / heights.len() as f32 - 0.5));
            Vec3::new(radius * way.x, y, radius * way.y)
        };
        Self::posts_at(&heights.iter().enumerate().map(corner).collect::<Vec<_>>())
    }

    /// A [`SailBench::square`] with a metre of twist.
    pub fn twisted() -> Attachment {
        Self::square([3.5, 2.5, 3.5, 2.5])
    }

    /// The [`SailBench::twisted`] sail as a scenario, with a storm of `length` seconds.
    pub fn scenario(length: f64) -> Scenario {
        let mut scenario = Scenario::default();
        scenario.storm.length = length;
        for Fixing { anchor, hardware } in Self::twisted().fixings {
            scenario.site.anchors.push(SiteAnchor::post(&anchor.id, anchor.pos));
            scenario.rig.corners.push(RigCorner { anchor: anchor.id, hardware });
        }
        scenario
    }

    /// Hangs `asked` with `attach`.
    pub fn hang(attach: Attach, asked: &Attachment) -> Result<Self, AttachError> {
        Ok(Self::of(attach(std::slice::from_ref(asked), &Self::GROUND)?))
    }

    /// Takes a sail that is already hung.
    pub fn of(sail: Box<dyn Sail>) -> Self {
        Self {
            anchors: sail.corners().iter().map(|corner| corner.anchor.pos).collect(),
            sail,
            solids: Vec::new(),
            pieces: Vec::new(),
            rain_clock: 1.0,
            is_time_lapse: false,
            events: Events::default(),
            impulses: Vec::new(),
            ticks: 0,
        }
    }

    /// Adds a sphere.
    pub fn throw(&mut self, pos: Vec3, velocity: Vec3, r: f32, mass: f32) {
        self.pieces.push(DebrisPiece {
            id: PieceId(self.pieces.len() as u64),
            pos,
            prev_pos: pos,
            velocity,
            orientation: glam::Quat::IDENTITY,
            r,
            mass,
            model: 0,
            hit_player: false,
        });
    }

    /// Brings the sail gently into `wind`.
    pub fn ease_in(&mut self, wind: &dyn Wind) {
        let t = seconds_at(self.ticks);
        let ground = &Self::GROUND;
        self.sail.ease_in(&SailSurroundings {
            t,
            wind,
            ground,
            solids: &self.solids,
            anchors: &self.anchors,
            pieces: &[],
            rain_clock: self.rain_clock,
            is_time_lapse: self.is_time_lapse,
        });
    }

    /// Runs one tick.
    pub fn tick(&mut self, wind: &dyn Wind) {
        self.ticks += 1;
        for piece in &mut self.pieces {
            piece.prev_pos = piece.pos;
            piece.pos += piece.velocity * TICK;
        }
        let around = SailSurroundings {
            t: seconds_at(self.ticks),
            wind,
            ground: &Self::GROUND,
            solids: &self.solids,
            anchors: &self.anchors,
            pieces: &self.pieces,
            rain_clock: self.rain_clock,
            is_time_lapse: self.is_time_lapse,
        };
        self.impulses.clear();
        self.sail.step(&around, &mut self.impulses, &mut self.events);
        for change in &self.impulses {
            if let Some(piece) = self.pieces.iter_mut().find(|piece| piece.id == change.piece) {
                piece.velocity += change.impulse / piece.mass;
                piece.pos += change.shift;
            }
        }
    }

    /// Runs for `seconds`, and returns each corner's mean and peak load.
    pub fn run(&mut self, wind: &dyn Wind, seconds: f64) -> Loads {
        let ticks = ticks_in(seconds);
        let none = vec![0.0; self.anchors.len()];
        let mut loads = Loads { mean: none.clone(), peak: none, net_force: Vec3::ZERO };
        for _ in 0..ticks {
            self.tick(wind);
            for (index, corner) in self.sail.corners().iter().enumerate() {
                loads.mean[index] += corner.load / ticks as f32;
                loads.peak[index] = loads.peak[index].max(corner.load);
                loads.net_force += corner.force / ticks as f32;
            }
        }
        loads
    }

    /// [`SailBench::run`] in still air.
    pub fn rest(&mut self, seconds: f64) -> Loads {
        self.run(&SteadyWind::STILL, seconds)
    }

    /// The sail's events so far.
    pub fn sail_events(&self) -> impl Iterator<Item = SailEvent> {
        self.events.kinds().filter_map(|kind| match kind {
            EventKind::Sail(event) => Some(event),
            _ => None,
        })
    }
}

/// The corners' loads over a stretch of time, N.
#[derive(Clone, Debug)]
pub struct Loads {
    /// Each corner's mean.
    pub mean: Vec<f32>,
    /// Each corner's greatest.
    pub peak: Vec<f32>,
    /// The mean of the forces on the anchors, summed.
    pub net_force: Vec3,
}
