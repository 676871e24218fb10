//! A list that keeps its room in a snapshot.

use std::ops::{Deref, DerefMut};

/// A `Vec` whose clones keep its spare capacity, so that a tick after a restore allocates nothing.
#[derive(Debug)]
pub struct Reserved<T>(Vec<T>);

impl<T> Reserved<T> {
    /// An empty list with room for `count` items.
    pub fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }
}

impl<T> Default for Reserved<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Clone for Reserved<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::with_capacity(self.capacity());
        copy.extend_from_slice(self);
        copy
    }
}

impl<T> Deref for Reserved<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Reserved<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
