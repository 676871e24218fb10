//! A storm's debris: what is due, what is live, and the order of a tick.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{LaneState, Rect, Rng, StateHasher, YARD_DEPTH, YARD_WIDTH, ticks_in};
use shades_contracts::debris::{
    Debris, DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn, DebrisSurroundings,
    PieceId, UnknownModel,
};
use shades_contracts::game::Events;
use shades_contracts::weather::Storm;
use shades_contracts::world::World;

use crate::arrival::over_the_fence;
use crate::flight::{Body, Motion};
use crate::pool::Pool;

/// A piece outside this is gone, unless it is on its way in.
const BOUNDARY: Rect = Rect { x: 0.0, z: 0.0, w: YARD_WIDTH + 6.0, d: YARD_DEPTH + 6.0 };
/// Room for pieces besides the storm's own.
const SPARE_ROOM: usize = 32;
/// Pieces whose wind is asked for in one call.
const BATCH: usize = 32;

/// The debris of a storm.
pub fn debris(storm: &Storm) -> Box<dyn Debris> {
    let spawns = storm.spawns();
    // A spawn's draws go by its tick, so adding, moving or deleting one changes no other's.
    let stream = Rng::stream(storm.seed, "debris/spawns");
    let schedule = spawns.chunk_by(|a, b| ticks_in(a.t) == ticks_in(b.t)).flat_map(|together| {
        let of_tick = stream.item(ticks_in(together[0].t));
        together.iter().zip(0..).map(move |(spawn, nth)| (spawn.clone(), of_tick.item(nth)))
    });
    Box::new(StormDebris {
        schedule: schedule.collect(),
        models: storm.models().into(),
        spawned: 0,
        unscheduled: Rng::stream(storm.seed, "debris/unscheduled"),
        pool: Pool::with_room(spawns.len() + SPARE_ROOM),
    })
}

#[derive(Clone)]
struct StormDebris {
    /// The storm's spawns in order of time, each with its own random stream.
    schedule: Arc<[(DebrisSpawn, Rng)]>,
    models: Arc<[DebrisModel]>,
    /// How many of the schedule have fallen due.
    spawned: u32,
    /// Seeds the pieces that the schedule does not hold.
    unscheduled: Rng,
    pool: Pool,
}

fn add(
    pool: &mut Pool,
    models: &[DebrisModel],
    (spawn, mut rng): (&DebrisSpawn, Rng),
    around: &DebrisSurroundings<'_>,
    events: &mut Events,
) -> Option<PieceId> {
    let (model, &DebrisModel { r, mass, loft, .. }) =
        (0..=u16::MAX).zip(models).find(|(_, model)| model.name == spawn.model)?;
    let (pos, velocity) = match spawn.pos {
        Some(pos) => (pos.with_y(pos.y.max(around.world.height_at(pos.x, pos.z) + r)), Vec3::ZERO),
        None => over_the_fence(r, loft, around, &mut rng),
    };
    let velocity = spawn.velocity.unwrap_or(velocity);
    let piece = pool.insert(Motion::new(velocity, rng), |id| DebrisPiece {
        id,
        pos,
        prev_pos: pos,
        velocity,
        orientation: Quat::IDENTITY,
        r,
        mass,
        model,
        hit_player: false,
    });
    events.push(DebrisEvent::Spawn { piece, model, pos });
    Some(piece)
}

impl StormDebris {
    fn move_all(&mut self, around: &DebrisSurroundings<'_>, events: &mut Events) {
        let (world, bed) = (around.world, around.world.garden_bed());
        let count = self.pool.pieces().len();
        for first in (0..count).step_by(BATCH) {
            let batch = &self.pool.pieces()[first..count.min(first + BATCH)];
            let [mut centres, mut winds] = [[Vec3::ZERO; BATCH]; 2];
            centres.iter_mut().zip(batch).for_each(|(centre, piece)| *centre = piece.pos);
            let winds = &mut winds[..batch.len()];
            around.wind.sample_many(&centres[..batch.len()], around.t, winds);

            for (place, &wind) in (first..).zip(&*winds) {
                let (piece, motion) = self.pool.at_mut(place);
                piece.prev_pos = piece.pos;
                let model = &self.models[usize::from(piece.model)];
                Body { piece, motion, model, world }.accelerate(wind);
            }
        }
        // In a loop apart, so that one piece's roots and divisions above overlap the next piece's.
        for place in 0..count {
            let (piece, motion) = self.pool.at_mut(place);
            let (arriving, model) = (piece.velocity, &self.models[usize::from(piece.model)]);
            let mut body = Body { piece, motion, model, world };
            body.travel();
            body.hit_garden(bed, arriving, events);
            if let Some(feet) = around.player {
                body.hit_player(feet, arriving, events);
            }
            body.hit_guests(around.guests, arriving, events);
        }
    }
}

fn has_left(piece: &DebrisPiece) -> bool {
    let outside = piece.pos.xz() - BOUNDARY.nearest(piece.pos.xz());
    // A piece that is no longer finite stays, so that the game sees it and names this lane.
    outside != Vec2::ZERO && outside.dot(piece.velocity.xz()) >= 0.0
}

impl LaneState for StormDebris {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { spawned, unscheduled, pool, schedule: _, models: _ } = self;
        hasher.word(*spawned);
        hasher.word(unscheduled.state());
        pool.hash_state(hasher);
    }

    fn is_finite(&self) -> bool {
        self.pieces().iter().all(DebrisPiece::is_finite)
    }
}

impl Debris for StormDebris {
    fn pieces(&self) -> &[DebrisPiece] {
        self.pool.pieces()
    }

    fn models(&self) -> &[DebrisModel] {
        &self.models
    }

    fn set_models(&mut self, models: Vec<DebrisModel>) {
        self.models = models.into();
        self.clear();
    }

    fn spawn(
        &mut self,
        spawn: &DebrisSpawn,
        around: &DebrisSurroundings<'_>,
        events: &mut Events,
    ) -> Result<PieceId, UnknownModel> {
        let piece =
            add(&mut self.pool, &self.models, (spawn, self.unscheduled.item(0)), around, events)
                .ok_or_else(|| UnknownModel(spawn.model.clone()))?;
        self.unscheduled.next_u32();
        Ok(piece)
    }

    fn step(&mut self, around: &DebrisSurroundings<'_>, events: &mut Events) {
        let to_come = self.schedule[self.spawned as usize..].iter();
        for (spawn, rng) in to_come.take_while(|(spawn, _)| spawn.t <= around.t) {
            // A spawn whose model `set_models` has taken away has nothing to throw.
            add(&mut self.pool, &self.models, (spawn, rng.clone()), around, events);
            self.spawned += 1;
        }
        self.move_all(around, events);
        self.pool.retain(|piece| {
            let gone = has_left(piece);
            if gone {
                events.push(DebrisEvent::Gone { piece: piece.id });
            }
            !gone
        });
    }

    fn take_impulses(&mut self, impulses: &[DebrisImpulse], world: &dyn World) {
        for taken in impulses {
            if let Some((piece, motion)) = self.pool.get_mut(taken.piece) {
                let model = &self.models[usize::from(piece.model)];
                Body { piece, motion, model, world }.push(taken.impulse, taken.shift);
            }
        }
    }

    fn clear(&mut self) {
        self.pool.retain(|_| false);
    }
}
