//! A blown corner's tail, while something has hold of it.

use glam::Vec3;
use shades_contracts::core::{StateHasher, TICK};
use shades_contracts::sail::Tail;

use super::rigging::HAULING_ROPE;
use crate::solver::cloth::Cloth;

/// What is beyond the lead, and the arms that hold it, give as much as this length of rope, m.
const BEYOND_THE_LEAD: f32 = 1.0;

#[derive(Clone)]
pub(super) struct Rope {
    /// Its lead is measured from the cloth's origin.
    pub(super) tail: Tail,
    pub(super) sail: usize,
    node: usize,
    /// Its pull on the lead, summed over the tick so far, N·s.
    impulse: Vec3,
}

impl Rope {
    pub(super) fn on(tail: Tail, sail: usize, node: usize) -> Self {
        Self { tail, sail, node, impulse: Vec3::ZERO }
    }

    pub(super) fn begin_tick(&mut self) {
        self.impulse = Vec3::ZERO;
    }

    /// Follows a substep of `dt`. As with a link, the tension is that which holds at the end of it. `lead_of` a
    /// sail is how far its positions run ahead.
    pub(super) fn substep(
        &mut self,
        cloths: &mut [Cloth],
        dt: f32,
        lead_of: impl Fn(usize) -> f32,
    ) {
        let (cloth, Tail { lead, length, .. }) = (&mut cloths[self.sail], self.tail);
        let (toward, distance) = (lead - cloth.positions.get(self.node)).normalize_and_length();
        if distance > length {
            let kick = cloth.inverse_mass[self.node] * dt;
            let shift = kick * (dt + lead_of(self.sail));
            let pull =
                toward * (distance - length) / ((length + BEYOND_THE_LEAD) / HAULING_ROPE + shift);
            cloth.shove(self.node, pull * kick, pull * shift);
            self.impulse -= pull * dt;
        }
    }

    /// Its mean pull on the lead in the last tick, N.
    pub(super) fn pull(&self) -> Vec3 {
        self.impulse / TICK
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { tail: Tail { corner, lead, length }, impulse, sail: _, node: _ } = *self;
        hasher.word(corner);
        hasher.numbers(&lead.extend(length).to_array());
        hasher.vector(impulse);
    }
}
