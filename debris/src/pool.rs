//! The store of live pieces: packed for the loops that read it, with recycled, generation-checked ids.

use shades_contracts::core::{LaneState, StateHasher};
use shades_contracts::debris::{DebrisPiece, PieceId};
use slotmap::{DefaultKey, DenseSlotMap, Key, KeyData, SecondaryMap};

use crate::flight::Motion;

/// Pieces as other lanes see them, each with the motion that only this lane sees.
pub(crate) struct Pool {
    pieces: DenseSlotMap<DefaultKey, DebrisPiece>,
    motions: SecondaryMap<DefaultKey, Motion>,
    /// The pieces that it holds without allocating.
    room: usize,
}

impl Pool {
    pub(crate) fn with_room(room: usize) -> Self {
        Self { pieces: DenseSlotMap::new(), motions: SecondaryMap::new(), room }.reserved()
    }

    fn reserved(mut self) -> Self {
        self.pieces.reserve(self.room.saturating_sub(self.pieces.len()));
        self.motions.set_capacity(self.room);
        self
    }

    pub(crate) fn pieces(&self) -> &[DebrisPiece] {
        self.pieces.values_as_slice()
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { pieces, motions, room: _ } = self;
        for (key, piece) in pieces {
            piece.hash_state(hasher);
            motions[key].hash_state(hasher);
        }
    }

    /// The piece at this place in [`Pool::pieces`].
    pub(crate) fn at_mut(&mut self, place: usize) -> (&mut DebrisPiece, &mut Motion) {
        let (keys, pieces) = self.pieces.as_mut_slices();
        (&mut pieces[place], &mut self.motions[keys[place]])
    }

    pub(crate) fn get_mut(&mut self, id: PieceId) -> Option<(&mut DebrisPiece, &mut Motion)> {
        let key = KeyData::from_ffi(id.0).into();
        self.pieces.get_mut(key).filter(|piece| piece.id == id).zip(self.motions.get_mut(key))
    }

    pub(crate) fn insert(
        &mut self,
        motion: Motion,
        piece: impl FnOnce(PieceId) -> DebrisPiece,
    ) -> PieceId {
        let key = self.pieces.insert_with_key(|key| piece(PieceId(key.data().as_ffi())));
        self.motions.insert(key, motion);
        self.pieces[key].id
    }

    /// Keeps the pieces that pass. The motions of the rest are overwritten when their slots are reused.
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&DebrisPiece) -> bool) {
        self.pieces.retain(|_, piece| keep(piece));
    }
}

/// A snapshot keeps its room, so that a tick after a restore allocates nothing.
impl Clone for Pool {
    fn clone(&self) -> Self {
        Self { pieces: self.pieces.clone(), motions: self.motions.clone(), room: self.room }
            .reserved()
    }
}
