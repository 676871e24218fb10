//! From the storm on show to the audio lane's cues.

use shades_contracts::audio::{Cue, StormSound};
use shades_contracts::core::TICKS_PER_SECOND;
use shades_contracts::game::Event;

/// A longer step than this is a seek, and what it passed over is not heard.
const LONGEST_STEP: u32 = 2 * TICKS_PER_SECOND;

/// Follows a storm from frame to frame, so that each event is heard once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ear {
    tick: u32,
}

impl Ear {
    /// The cues for the ticks up to `tick`, when the storm makes this `sound`. `events` come newest
    /// first, and may run on into the future. A storm that stands still gives none.
    pub fn listen<'a>(
        &mut self,
        tick: u32,
        sound: StormSound,
        events: impl Iterator<Item = &'a Event>,
    ) -> Vec<Cue> {
        let last = std::mem::replace(&mut self.tick, tick);
        if !(last + 1..=last + LONGEST_STEP).contains(&tick) {
            return Vec::new();
        }
        let passed = events.skip_while(|it| it.tick > tick).take_while(|it| it.tick > last);
        let mut cues: Vec<_> = passed.map(|event| Cue::Event(event.kind)).collect();
        cues.push(Cue::Storm(sound));
        cues.reverse();
        cues
    }
}
