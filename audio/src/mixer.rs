//! Where each cue goes, and how the parts are summed.

use shades_contracts::audio::{Ambience, Audio, Beat, Cue, Effect, Stereo, Volumes};
use shades_contracts::core::Rng;

use crate::ambience::Surroundings;
use crate::dsp::{Eased, Limiter, Noise};
use crate::effects;
use crate::music::Music;
use crate::storm::Storm;
use crate::voices::{Strike, Voices};

/// The shed's door turns everything else down to this.
const UNDER_DOOR: f32 = 0.25;
/// For how long, s.
const DOOR_TIME: f32 = 0.3;
/// The music in the shed is about as loud as a gale outside it.
const MUSIC_GAIN: f32 = 0.62;
/// A pause turns the music and the ambience down to this.
const UNDER_PAUSE: f32 = 0.4;
/// Letters tick no closer together than this, s.
const LETTER_GAP: f32 = 0.02;

pub(crate) struct Mixer {
    rate: f32,
    frame: u64,
    noise: Noise,
    music: Music,
    storm: Storm,
    surroundings: Surroundings,
    effects: Voices,
    /// The frame from which the next letter may tick, and what varies its pitch.
    next_letter: u64,
    letters: Rng,
    /// The frame until which the door has the floor.
    door_until: u64,
    under_door: Eased,
    under_pause: Eased,
    /// Master, music and effects.
    volumes: [Eased; 3],
    limiter: Limiter,
}

impl Mixer {
    pub(crate) fn new(rate: u32) -> Self {
        let rate = rate as f32;
        Self {
            rate,
            frame: 0,
            noise: Noise::new(rate),
            music: Music::new(rate),
            storm: Storm::new(rate),
            surroundings: Surroundings::new(rate),
            effects: Voices::new(96, rate),
            next_letter: 0,
            letters: Rng::stream(0, "audio/letters"),
            door_until: 0,
            under_door: Eased::new(1.0, 0.02, rate),
            under_pause: Eased::new(1.0, 0.08, rate),
            volumes: [(); 3].map(|()| Eased::new(1.0, 0.01, rate)),
            limiter: Limiter::new(rate),
        }
    }

    fn play(&mut self, effect: Effect) {
        self.effects.play(effects::recipe(effect), Strike::PLAIN);
        match effect {
            Effect::DoorBang => self.door_until = self.frame + (DOOR_TIME * self.rate) as u64,
            Effect::RainLoop => self.storm.start_shower(),
            _ => {}
        }
    }

    /// A frame's letters come together, so they are spread out again.
    fn tick_letter(&mut self) {
        let (wait, gap) = (self.next_letter.saturating_sub(self.frame), LETTER_GAP * self.rate);
        if wait as f32 <= 5.0 * gap {
            self.next_letter = self.frame + wait + gap as u64;
            let strike = Strike { wait: wait as u32, ..Strike::PLAIN };
            self.effects.play(effects::LETTER, strike.pitched(self.letters.range(0.88, 1.12)));
        }
    }

    fn set_volumes(&mut self, Volumes { master, music, effects }: Volumes) {
        for (volume, percent) in self.volumes.iter_mut().zip([master, music, effects]) {
            // Squared, half the figure is 12 dB down, which is about half as loud.
            let share = percent.min(100) as f32 / 100.0;
            volume.target = share * share;
            if self.frame == 0 {
                volume.now = volume.target;
            }
        }
    }

    fn next(&mut self, announce: &mut dyn FnMut(Beat)) -> Stereo {
        let (frame, noise) = (self.frame, self.noise.next());
        self.frame += 1;
        self.under_door.target = if frame < self.door_until { UNDER_DOOR } else { 1.0 };
        let (under_door, under_pause) = (self.under_door.next(), self.under_pause.next());
        let [master, music, effects] = self.volumes.each_mut().map(Eased::next);

        let place = under_pause * self.surroundings.next(frame, noise, self.storm.wind_speed());
        let outdoors = under_door * (self.storm.next(frame, noise) + place);
        let party = under_door * under_pause * self.music.next(frame, noise.y, announce);
        let mix = effects * (self.effects.next(noise.x) + outdoors) + MUSIC_GAIN * music * party;
        // The limiter's curve can overshoot on a wild enough cue.
        (master * self.limiter.pass(mix)).to_array().map(|sample| sample.clamp(-1.0, 1.0))
    }
}

impl Audio for Mixer {
    fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(effect) => self.play(effect),
            Cue::Letter => self.tick_letter(),
            Cue::Storm(storm) => self.storm.follow(&storm),
            Cue::Event(event) => self.storm.hear(event),
            Cue::Music(tempo) => self.music.set_tempo(tempo, self.frame),
            Cue::Location(location) => self.music.set_cutoff(location.cutoff()),
            Cue::Cutoff(hertz) => self.music.set_cutoff(hertz),
            Cue::Ambience(ambience) => {
                self.surroundings.ambience = ambience;
                self.storm.always_rains = ambience == Ambience::Rain;
            }
            Cue::Paused(is_paused) => {
                self.under_pause.target = if is_paused { UNDER_PAUSE } else { 1.0 };
                if is_paused {
                    self.storm.stop();
                }
            }
            Cue::Volumes(volumes) => self.set_volumes(volumes),
        }
    }

    fn render(&mut self, frames: &mut [Stereo], announce: &mut dyn FnMut(Beat)) {
        frames.fill_with(|| self.next(announce));
    }

    fn now(&self) -> f64 {
        self.frame as f64 / f64::from(self.rate)
    }
}
