//! Which pieces of debris have touched the cloth lately, so that one blow is one event.

use shades_contracts::core::{Reserved, StateHasher, TICK};
use shades_contracts::debris::{DebrisImpulse, PieceId};

/// A piece that has been off the cloth for this many ticks strikes it anew.
const CLEAR_TICKS: u32 = 30;
/// The load of a blow peaks at the corners within this many ticks.
const BLOW_TICKS: u32 = 24;

#[derive(Clone)]
struct Touch {
    piece: PieceId,
    ticks_since_last: u32,
    ticks_since_first: u32,
}

#[derive(Clone)]
pub(super) struct Hits {
    /// In the order of the pieces' ids.
    touches: Reserved<Touch>,
    /// How hard all debris has pressed on the cloth, averaged over the length of a blow, N. It only
    /// words the cause of a break, so it is not hashed.
    pub(super) force: f32,
}

impl Hits {
    pub(super) fn new() -> Self {
        Self { touches: Reserved::with_capacity(256), force: 0.0 }
    }

    pub(super) fn begin_tick(&mut self) {
        self.force *= 1.0 - 1.0 / BLOW_TICKS as f32;
        self.touches.retain_mut(|touch| {
            touch.ticks_since_last += 1;
            touch.ticks_since_first += 1;
            touch.ticks_since_last <= CLEAR_TICKS
        });
    }

    /// Notes that a piece touched the cloth in this tick, and says whether that is a new blow.
    pub(super) fn touch(&mut self, DebrisImpulse { piece, impulse, .. }: DebrisImpulse) -> bool {
        self.force += impulse.length() / (BLOW_TICKS as f32 * TICK);
        let place = self.touches.binary_search_by_key(&piece.0, |touch| touch.piece.0);
        match place {
            Ok(at) => self.touches[at].ticks_since_last = 0,
            Err(at) => {
                self.touches.insert(at, Touch { piece, ticks_since_last: 0, ticks_since_first: 0 })
            }
        }
        place.is_err()
    }

    /// Whether the corners can still be feeling a blow.
    pub(super) fn is_fresh(&self) -> bool {
        self.touches.iter().any(|touch| touch.ticks_since_first <= BLOW_TICKS)
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { touches, force: _ } = self;
        for &Touch { piece, ticks_since_last, ticks_since_first } in touches.iter() {
            hasher.word(piece.0);
            hasher.word(ticks_since_last);
            hasher.word(ticks_since_first);
        }
    }
}
