//! The follow camera: an eye on a boom behind the player's head.
//!
//! When a wall is in the way the boom climbs, and shortens only if that is not enough. Posts and trunks
//! hide too little to be worth that, so the boom passes through them and only the eye slides round.

use std::ops::Range;

use glam::{Vec2, Vec3};
use shades_contracts::core::{Footprint, LaneState, Solid, StateHasher, heading};
use shades_contracts::world::{Camera, World};

/// The height that the camera looks at, m above the player's feet.
const FOCUS_HEIGHT: f32 = 1.5;
/// The boom's full length, m.
const BOOM: f32 = 7.0;
/// The boom's least length, which keeps the eye apart from what it looks at, m.
const LEAST_BOOM: f32 = 0.05;
/// The degrees above level that the boom tries, the best first. The first sees under a sail and over a
/// fence, and the last fits under a roof.
const PITCHES: [f32; 8] = [17.0, 28.0, 40.0, 52.0, 64.0, 75.0, 86.0, 0.0];
/// The room kept between the eye and a solid, m.
const SOLID_MARGIN: f32 = 0.15;
/// The room kept between the eye and the ground, m.
const GROUND_MARGIN: f32 = 0.4;
/// A box narrower than this both ways counts as a post, m.
const POST_WIDTH: f32 = 0.6;
/// The time that the boom takes to follow a change, s.
const BOOM_EASE: f32 = 0.3;
/// The time that the eye takes to come back from sliding round something, s.
const DODGE_EASE: f32 = 0.12;

/// A camera behind a player whose feet are at `target`, looking along `yaw`.
pub fn camera(target: Vec3, yaw: f32, world: &dyn World) -> Box<dyn Camera> {
    let focus = target + Vec3::Y * FOCUS_HEIGHT;
    let (pitch, length) = best_boom(focus, yaw, world.solids());
    let mut camera = Follow { focus, yaw, pitch, length, dodge: Vec3::ZERO, eye: focus };
    camera.update(0.0, target, yaw, world);
    Box::new(camera)
}

#[derive(Clone)]
struct Follow {
    focus: Vec3,
    yaw: f32,
    /// The boom's degrees above level.
    pitch: f32,
    length: f32,
    /// From the end of the boom to the eye.
    dodge: Vec3,
    eye: Vec3,
}

impl LaneState for Follow {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { focus, yaw, pitch, length, dodge, eye } = *self;
        hasher.numbers(&[yaw, pitch, length]);
        [focus, dodge, eye].into_iter().for_each(|part| hasher.vector(part));
    }

    fn is_finite(&self) -> bool {
        self.eye.is_finite()
    }
}

impl Camera for Follow {
    fn yaw(&self) -> f32 {
        self.yaw
    }

    fn eye(&self) -> Vec3 {
        self.eye
    }

    fn focus(&self) -> Vec3 {
        self.focus
    }

    fn update(&mut self, dt: f32, target: Vec3, yaw: f32, world: &dyn World) {
        (self.focus, self.yaw) = (target + Vec3::Y * FOCUS_HEIGHT, yaw);
        let (pitch, length) = best_boom(self.focus, yaw, world.solids());
        let ease = dt / (BOOM_EASE + dt);
        self.pitch += (pitch - self.pitch) * ease;
        self.length += (length - self.length) * ease;

        // A wall may hide the player for the moment that the boom takes to climb, but not hold the eye.
        let along = boom_dir(yaw, self.pitch);
        if crossings(self.focus, along, world.solids()).any(|span| span.contains(&self.length)) {
            self.length = self.length.min(reach(self.focus, along, world.solids()));
        }

        let end = self.focus + along * self.length;
        let wanted = end + self.dodge * (DODGE_EASE / (DODGE_EASE + dt));
        self.eye = freed(wanted, along, world)
            .or_else(|| freed(self.focus + along * LEAST_BOOM, along, world))
            .unwrap_or_else(|| above_everything(end, world));
        self.dodge = (self.eye - end).clamp_length_max(1.0);
        if self.dodge.length_squared() < 1e-8 {
            // Left to decay it would end in subnormal numbers, which are slow.
            self.dodge = Vec3::ZERO;
        }
    }
}

/// From the focus toward the eye.
fn boom_dir(yaw: f32, pitch: f32) -> Vec3 {
    let rise = Vec2::from_angle(pitch.to_radians());
    Vec3::Y * rise.y - heading(yaw) * rise.x
}

/// The first pitch that gives the whole boom, or else the one that gives the most, with that length.
fn best_boom(focus: Vec3, yaw: f32, solids: &[Solid]) -> (f32, f32) {
    let mut best = (PITCHES[0], 0.0);
    for pitch in PITCHES {
        let length = reach(focus, boom_dir(yaw, pitch), solids);
        if length > best.1 {
            best = (pitch, length);
        }
        if length == BOOM {
            break;
        }
    }
    best
}

/// How long a boom can be before it meets a wall or a roof.
fn reach(focus: Vec3, along: Vec3, solids: &[Solid]) -> f32 {
    crossings(focus, along, solids).map(|span| span.start).fold(BOOM, f32::min).max(LEAST_BOOM)
}

/// The distances at which a ray enters and leaves the margin round each wall and roof that it meets.
fn crossings(from: Vec3, along: Vec3, solids: &[Solid]) -> impl Iterator<Item = Range<f32>> {
    let pace = along.map(|part| 1.0 / if part.abs() < 1e-6 { 1e-6 } else { part });
    let is_wide = |solid: &&Solid| matches!(solid.footprint, Footprint::Rect(rect) if rect.w.max(rect.d) >= POST_WIDTH);
    solids.iter().filter(is_wide).filter_map(move |solid| {
        let [least, most] = solid.as_box()?;
        let one = (least - SOLID_MARGIN - from) * pace;
        let other = (most + SOLID_MARGIN - from) * pace;
        let (enters, leaves) = (one.min(other).max_element(), one.max(other).min_element());
        (leaves > enters.max(0.0)).then_some(enters..leaves)
    })
}

/// `eye`, pushed clear of the ground and the solids, unless they leave it no room.
fn freed(mut eye: Vec3, along: Vec3, world: &dyn World) -> Option<Vec3> {
    // Backing dead straight into a post would otherwise pin the eye against it.
    let aside = along.cross(Vec3::Y).normalize_or_zero() * 0.01;
    for _ in 0..4 {
        eye.y = eye.y.max(world.height_at(eye.x, eye.z) + GROUND_MARGIN);
        let mut clear = true;
        for solid in world.solids() {
            let (gap, outward) = solid.distance(eye);
            if gap < SOLID_MARGIN - 1e-3 {
                let head_on = outward.dot(aside).abs() < 1e-3 && outward.y == 0.0;
                eye += outward * (SOLID_MARGIN - gap) + if head_on { aside } else { Vec3::ZERO };
                clear = false;
            }
        }
        if clear {
            return Some(eye);
        }
    }
    None
}

fn above_everything(end: Vec3, world: &dyn World) -> Vec3 {
    let top = world.solids().iter().map(|solid| solid.top).fold(world.highest(), f32::max);
    end.with_y(top + GROUND_MARGIN)
}
