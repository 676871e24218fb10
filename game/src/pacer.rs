//! From the length of a frame to a whole number of ticks.

use shades_contracts::core::TICKS_PER_SECOND;

/// A frame longer than this was a stall, and the rest of it is dropped, s.
const LONGEST_FRAME: f64 = 0.25;

/// Says how many ticks each frame owes. Fast-forward runs more ticks, never longer ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    /// The part of a tick that is owed but not yet run, 0 to 1.
    owed: f64,
}

impl Pacer {
    /// The ticks to run for a frame that took `seconds`, at `speed` times real time.
    pub fn ticks_for(&mut self, seconds: f64, speed: f64) -> u32 {
        let ticks = seconds.min(LONGEST_FRAME) * speed * f64::from(TICKS_PER_SECOND);
        if ticks.is_finite() && ticks > 0.0 {
            self.owed += ticks;
        }
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// How far to draw from the last tick but one toward the last, 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}
