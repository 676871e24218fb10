//! A beat clock at 128 BPM, which makes no sound.

use crate::audio::{Audio, Beat, Cue, LOOK_AHEAD, Stereo, USUAL_TEMPO};

/// Makes the beat clock.
pub fn audio(rate: u32) -> Box<dyn Audio> {
    Box::new(BeatClock { rate: rate.into(), frames: 0, music: None })
}

struct BeatClock {
    rate: f64,
    frames: u64,
    /// When the music was asked for, s, and the next beat to announce.
    music: Option<(f64, u32)>,
}

impl Audio for BeatClock {
    fn cue(&mut self, cue: Cue) {
        if let Cue::Music(tempo) = cue {
            self.music = tempo.and(self.music.or(Some((self.now(), 0))));
        }
    }

    fn render(&mut self, frames: &mut [Stereo], announce: &mut dyn FnMut(Beat)) {
        frames.fill([0.0; 2]);
        self.frames += frames.len() as u64;
        let now = self.now();
        while let Some((start, index)) = &mut self.music {
            let due = *start + f64::from(*index) * 60.0 / f64::from(USUAL_TEMPO);
            if due >= now {
                return;
            }
            announce(Beat { index: *index, time: due + LOOK_AHEAD });
            *index += 1;
        }
    }

    fn now(&self) -> f64 {
        self.frames as f64 / self.rate
    }
}
