//! Defences that each take one piece at a time, and keep hold of nothing.

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};

use crate::core::{LaneState, StateHasher, ticks_in};
use crate::debris::{
    DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, Defence, DefenceState, Defences,
};
use crate::game::Events;
use crate::world::World;

/// A rig's defences, with no area and no hold.
pub fn defences(placed: &[Defence], _room: usize, world: &dyn World) -> Box<dyn Defences> {
    let states = placed.iter().map(|defence| DefenceState::ready(defence, world)).collect();
    Box::new(Catchers { placed: placed.into(), states })
}

#[derive(Clone)]
struct Catchers {
    placed: Arc<[Defence]>,
    states: Vec<DefenceState>,
}

impl LaneState for Catchers {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { states, placed: _ } = self;
        for &DefenceState { ready_in, foot: _, last_target: _ } in states {
            hasher.word(ready_in);
        }
    }

    fn is_finite(&self) -> bool {
        true
    }
}

impl Defences for Catchers {
    fn states(&self) -> &[DefenceState] {
        &self.states
    }

    fn step(
        &mut self,
        pieces: &[DebrisPiece],
        models: &[DebrisModel],
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        for ((placed, state), defence) in self.placed.iter().zip(&mut self.states).zip(0..) {
            state.ready_in = state.ready_in.saturating_sub(1);
            let away = |piece: &DebrisPiece| piece.pos.xz().distance(state.foot.xz());
            let in_range = pieces.iter().filter(|piece| {
                away(piece) <= placed.figures().range
                    && state.can_take(piece, &models[usize::from(piece.model)])
                    && impulses.iter().all(|taken| taken.piece != piece.id)
            });
            let nearest = in_range.min_by(|a, b| away(a).total_cmp(&away(b)));
            let Some(piece) = nearest.filter(|_| state.ready_in == 0) else { continue };
            let all = (piece.velocity.with_y(0.0) * -piece.mass)
                .clamp_length_max(placed.figures().strength);
            let impulse = all * (1.0 - models[usize::from(piece.model)].shrug);
            impulses.push(DebrisImpulse { piece: piece.id, impulse, shift: Vec3::ZERO });
            events.push(DebrisEvent::Stopped {
                piece: piece.id,
                defence,
                taken: impulse.length(),
                held: false,
            });
            (state.ready_in, state.last_target) =
                (ticks_in(placed.model.reset.into()), Some(piece.pos));
        }
    }
}
