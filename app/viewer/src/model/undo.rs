//! A value, with its past and its undone future.

use std::collections::VecDeque;

/// Older steps than this are forgotten.
const MOST_STEPS: usize = 500;

pub(crate) struct Undoable<T> {
    pub(crate) now: T,
    past: VecDeque<T>,
    future: Vec<T>,
    /// The drag that made the last step, while it lasts.
    gesture: Option<u64>,
}

impl<T> Undoable<T> {
    pub(crate) fn new(now: T) -> Self {
        Self { now, past: VecDeque::new(), future: Vec::new(), gesture: None }
    }

    /// Takes a step. All the steps of one `gesture` are undone together.
    pub(crate) fn set(&mut self, value: T, gesture: Option<u64>) {
        let before = std::mem::replace(&mut self.now, value);
        if gesture.is_none() || gesture != self.gesture {
            self.past.push_back(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
        self.gesture = gesture;
    }

    pub(crate) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.end_gesture();
        if let Some(before) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.now, before));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.now, after));
        }
    }
}
