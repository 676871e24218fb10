//! A value, with its past and its undone future.

use std::collections::VecDeque;
use std::mem::replace;

/// Older steps than this are forgotten.
const MOST_STEPS: usize = 500;

pub struct Undoable<T> {
    pub now: T,
    /// Whether `now` lacks a change that someone else made to its file, so that saving it would erase that.
    pub is_behind: bool,
    /// Each value with whether it is behind.
    past: VecDeque<(T, bool)>,
    future: Vec<(T, bool)>,
    /// The drag that made the last step, while it lasts.
    gesture: Option<u64>,
    most_steps: usize,
}

impl<T: Default> Default for Undoable<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Undoable<T> {
    pub fn new(now: T) -> Self {
        let (is_behind, past, future, gesture) = Default::default();
        Self { now, is_behind, past, future, gesture, most_steps: MOST_STEPS }
    }

    /// For a value that is small enough never to forget.
    pub fn without_limit(self) -> Self {
        Self { most_steps: usize::MAX, ..self }
    }

    /// The value now, and every one that it could go back or on to.
    pub fn each_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.past.iter_mut().chain(&mut self.future).map(|(value, _)| value).chain([&mut self.now])
    }

    /// Takes a step. All the steps of one `gesture` are undone together.
    pub fn set(&mut self, value: T, gesture: Option<u64>) {
        let before = replace(&mut self.now, value);
        if gesture.is_none() || gesture != self.gesture {
            self.past.push_back((before, self.is_behind));
            self.past.drain(..self.past.len().saturating_sub(self.most_steps));
        }
        self.future.clear();
        self.gesture = gesture;
    }

    /// Says of every value but `now` whether it is behind its file.
    pub fn mark_others(&mut self, are_behind: bool) {
        for (_, is_behind) in self.past.iter_mut().chain(&mut self.future) {
            *is_behind = are_behind;
        }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(before) = self.past.pop_back() {
            let undone = self.go_to(before);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            let before = self.go_to(after);
            self.past.push_back(before);
        }
    }

    fn go_to(&mut self, (value, is_behind): (T, bool)) -> (T, bool) {
        (replace(&mut self.now, value), replace(&mut self.is_behind, is_behind))
    }
}
