//! Hashing of the simulation's state, lane by lane, so that a divergence names its owner.

use std::fmt;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::Lane;

/// Takes in a lane's state. It accepts no `usize` and no text: a hash must not depend on the machine,
/// or on what things are called.
#[derive(Default)]
pub struct StateHasher(Xxh3Default);

impl StateHasher {
    /// The hash of whatever `write` adds.
    pub fn of(write: impl FnOnce(&mut Self)) -> u64 {
        let mut hasher = Self::default();
        write(&mut hasher);
        hasher.0.digest()
    }

    /// Adds a count, an index or a flag.
    pub fn word(&mut self, value: impl Into<u64>) {
        self.0.update(&value.into().to_le_bytes());
    }

    /// Adds a number, bit for bit.
    pub fn number(&mut self, value: impl Into<f64>) {
        self.word(value.into().to_bits());
    }

    /// Adds many numbers, bit for bit.
    pub fn numbers(&mut self, values: &[f32]) {
        const { assert!(cfg!(target_endian = "little"), "hashes are of little-endian bytes") };
        self.0.update(bytemuck::cast_slice(values));
    }

    /// Adds a point on the ground.
    pub fn point(&mut self, value: Vec2) {
        self.numbers(&value.to_array());
    }

    /// Adds a vector.
    pub fn vector(&mut self, value: Vec3) {
        self.numbers(&value.to_array());
    }
}

/// What every lane with moving state offers.
pub trait LaneState {
    /// Adds all the state that a later tick can depend on.
    ///
    /// Whatever takes a [`StateHasher`] reads fields only by patterns that name them all, so a new one does
    /// not compile until it is hashed, or passed over with `_` and a reason. The merge gate holds it to that.
    fn hash_state(&self, hasher: &mut StateHasher);

    /// Whether that state is finite. The game ends the run on the first tick that it is not.
    fn is_finite(&self) -> bool;

    /// The hash of this state alone.
    fn state_hash(&self) -> u64 {
        StateHasher::of(|hasher| self.hash_state(hasher))
    }
}

/// The hash of the whole simulation. It is written as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for StateHash {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// One hash for each lane, in the order of [`Lane::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneHashes(pub [u64; Lane::ALL.len()]);

impl LaneHashes {
    /// The hash of them all. A street that is not there is left out.
    pub fn whole(&self) -> StateHash {
        let counts = |lane: &Lane| {
            *lane != Lane::Street || self.0[*lane as usize] != StateHasher::of(|_| {})
        };
        let lanes = Lane::ALL.into_iter().filter(counts);
        StateHash(StateHasher::of(|hasher| lanes.for_each(|it| hasher.word(self.0[it as usize]))))
    }

    /// The first lane, in tick order, whose state differs from `other`'s.
    pub fn first_difference(&self, other: &Self) -> Option<Lane> {
        Lane::ALL.into_iter().find(|&lane| self.0[lane as usize] != other.0[lane as usize])
    }
}
