//! From the controls, which change between frames, to one input for each tick.

use glam::Vec2;
use shades_contracts::player::{Input, Verb};

/// Presses beyond this many that no tick has taken yet are button-mashing, and are dropped.
const MOST_WAITING: usize = 4;

/// Keeps a press until a tick takes it, so that a tap is neither lost in a frame of no ticks nor doubled
/// in a frame of several.
#[derive(Clone, Debug, Default)]
pub struct InputLatch {
    /// The controls as they stand.
    now: Input,
    /// Presses that no tick has seen, oldest first.
    waiting: Vec<Verb>,
    /// The button that the last tick saw.
    last_seen: Option<Verb>,
}

impl InputLatch {
    /// Sets the controls that are levels, not presses.
    pub fn steer(&mut self, walk: Vec2, yaw: f32, brace: bool) {
        self.now = Input { walk, yaw, brace, ..self.now };
    }

    /// A button went down. A key's repeats while it is down count for nothing.
    pub fn press(&mut self, verb: Verb) {
        if self.now.verb != Some(verb) && self.waiting.len() < MOST_WAITING {
            self.waiting.push(verb);
        }
        self.now.verb = Some(verb);
    }

    /// A button came up.
    pub fn release(&mut self, verb: Verb) {
        self.now.verb = self.now.verb.filter(|&held| held != verb);
    }

    /// Lets go of everything, as when the window loses focus and will hear no key come up.
    pub fn release_all(&mut self) {
        self.now = Input { yaw: self.now.yaw, ..Input::IDLE };
        self.waiting.clear();
    }

    /// The input for the next tick.
    pub fn next_input(&mut self) -> Input {
        self.last_seen = match (self.waiting.first(), self.last_seen) {
            (None, _) => self.now.verb,
            // Two presses need a tick with no button between them, or they would be one hold.
            (Some(_), Some(_)) => None,
            (Some(_), None) => Some(self.waiting.remove(0)),
        };
        Input { verb: self.last_seen, ..self.now }
    }
}
