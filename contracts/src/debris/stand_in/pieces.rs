//! Debris that drifts with the wind, falls, and stops dead at whatever it meets.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use crate::core::{GRAVITY, LaneState, Rect, Reserved, StateHasher, TICK, heading};
use crate::debris::{
    Debris, DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn, DebrisSurroundings,
    PieceId, UnknownModel,
};
use crate::game::Events;
use crate::player::PLAYER_RADIUS;
use crate::weather::Storm;
use crate::world::World;

/// The share of its difference from the wind that a piece makes up in a second.
const DRIFT: f32 = 0.5;
/// A piece is gone at this distance from the centre of the yard, m.
const BOUNDARY: f32 = 22.0;

/// A storm's debris, with no lift, tumbling or bounce.
pub fn debris(storm: &Storm) -> Box<dyn Debris> {
    let schedule = storm.spawns();
    Box::new(Drifters {
        pieces: Reserved::with_capacity(schedule.len()),
        hit_garden: Reserved::with_capacity(schedule.len()),
        schedule: schedule.into(),
        models: storm.models(),
        due: 0,
    })
}

#[derive(Clone)]
struct Drifters {
    schedule: Arc<[DebrisSpawn]>,
    models: Vec<DebrisModel>,
    due: u32,
    pieces: Reserved<DebrisPiece>,
    /// For every piece that there has been, by id.
    hit_garden: Reserved<bool>,
}

impl LaneState for Drifters {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { due, pieces, hit_garden, schedule: _, models: _ } = self;
        hasher.word(*due);
        pieces.iter().for_each(|piece| piece.hash_state(hasher));
        hit_garden.iter().for_each(|&has_hit| hasher.word(has_hit));
    }

    fn is_finite(&self) -> bool {
        self.pieces.iter().all(DebrisPiece::is_finite)
    }
}

impl Debris for Drifters {
    fn pieces(&self) -> &[DebrisPiece] {
        &self.pieces
    }

    fn models(&self) -> &[DebrisModel] {
        &self.models
    }

    fn set_models(&mut self, models: Vec<DebrisModel>) {
        self.models = models;
        self.clear();
    }

    fn spawn(
        &mut self,
        spawn: &DebrisSpawn,
        around: &DebrisSurroundings<'_>,
        events: &mut Events,
    ) -> Result<PieceId, UnknownModel> {
        let model = self.models.iter().position(|model| model.name == spawn.model);
        let model = model.ok_or_else(|| UnknownModel(spawn.model.clone()))?;
        let downwind = heading(around.wind.prevailing(around.t).dir);
        let fence = Rect::YARD.nearest(-downwind.xz() * BOUNDARY);
        let pos = spawn.pos.unwrap_or(Vec3::new(fence.x, around.world.highest() + 6.0, fence.y));
        let thrown = if spawn.pos.is_none() { downwind * 12.0 } else { Vec3::ZERO };
        let piece = DebrisPiece {
            id: PieceId(self.hit_garden.len() as u64),
            pos,
            prev_pos: pos,
            velocity: spawn.velocity.unwrap_or(thrown),
            orientation: Quat::IDENTITY,
            r: self.models[model].r,
            mass: self.models[model].mass,
            model: model as u16,
            hit_player: false,
        };
        self.pieces.push(piece);
        self.hit_garden.push(false);
        events.push(DebrisEvent::Spawn { piece: piece.id, model: piece.model, pos });
        Ok(piece.id)
    }

    fn step(&mut self, around: &DebrisSurroundings<'_>, events: &mut Events) {
        let schedule = Arc::clone(&self.schedule);
        for spawn in schedule[self.due as usize..].iter().take_while(|spawn| spawn.t <= around.t) {
            self.due += 1;
            self.spawn(spawn, around, events).ok();
        }
        self.pieces.retain_mut(|piece| {
            let air = around.wind.sample(piece.pos, around.t) - piece.velocity;
            piece.velocity += (air * DRIFT - Vec3::Y * GRAVITY) * TICK;
            piece.prev_pos = piece.pos;
            let momentum = piece.velocity * piece.mass;
            let energy = momentum.dot(piece.velocity) / 2.0;
            let landed = shift(piece, piece.velocity * TICK, around.world);
            let hit_garden = &mut self.hit_garden[piece.id.0 as usize];
            if landed && !*hit_garden && around.world.garden_bed().contains(piece.pos.xz()) {
                *hit_garden = true;
                events.push(DebrisEvent::HitGarden { piece: piece.id, energy });
            }
            let touches = |feet: Vec3| piece.pos.distance(feet + Vec3::Y) < piece.r + PLAYER_RADIUS;
            if !piece.hit_player && around.player.is_some_and(touches) {
                piece.hit_player = true;
                events.push(DebrisEvent::HitPlayer { piece: piece.id, momentum });
            }
            let inside = piece.pos.xz().distance(Vec2::ZERO) < BOUNDARY;
            if !inside {
                events.push(DebrisEvent::Gone { piece: piece.id });
            }
            inside
        });
    }

    fn take_impulses(&mut self, impulses: &[DebrisImpulse], world: &dyn World) {
        for taken in impulses {
            if let Some(piece) = self.pieces.iter_mut().find(|piece| piece.id == taken.piece) {
                piece.velocity += taken.impulse / piece.mass;
                shift(piece, taken.shift, world);
            }
        }
    }

    fn clear(&mut self) {
        self.pieces.clear();
    }
}

/// Moves a piece, unless a solid is in the way. Says whether it ends on the ground.
fn shift(piece: &mut DebrisPiece, by: Vec3, world: &dyn World) -> bool {
    let way = [0.25, 0.5, 0.75, 1.0].map(|share| piece.pos + by * share);
    if world.solids().iter().any(|solid| way.iter().any(|&at| solid.distance(at).0 < piece.r)) {
        piece.velocity = Vec3::ZERO;
    } else {
        piece.pos += by;
    }
    let rest = world.height_at(piece.pos.x, piece.pos.z) + piece.r;
    if piece.pos.y <= rest {
        (piece.pos.y, piece.velocity) = (rest, Vec3::ZERO);
    }
    piece.pos.y == rest
}
