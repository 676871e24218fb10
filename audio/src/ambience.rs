//! A place's own sound, which a rising wind drowns.

use glam::Vec2;
use shades_contracts::audio::Ambience;
use shades_contracts::core::Rng;

use crate::dsp::{CONTROL_STEP, Eased, FLAT, Filters, Pass, Wave, share};
use crate::layer::Layer;
use crate::voices::{Strike, Voices};

/// Nothing is left of it in this wind, m/s.
const DROWNED_AT: f32 = 16.0;

pub(crate) struct Surroundings {
    pub(crate) ambience: Ambience,
    rate: f32,
    voices: Voices,
    chance: Rng,
    breeze: Filters,
    breeze_gain: Eased,
    gain: Eased,
}

impl Surroundings {
    pub(crate) fn new(rate: f32) -> Self {
        Self {
            ambience: Ambience::None,
            rate,
            voices: Voices::new(32, rate),
            chance: Rng::stream(0, "audio/ambience"),
            breeze: Filters::new(Pass::Low, 420.0, FLAT, rate),
            breeze_gain: Eased::new(0.0, 0.9, rate),
            gain: Eased::new(0.0, 0.15, rate),
        }
    }

    pub(crate) fn next(&mut self, frame: u64, noise: Vec2, wind: f32) -> Vec2 {
        if frame.is_multiple_of(CONTROL_STEP) {
            self.stir(wind);
        }
        let gain = self.gain.next();
        if gain == 0.0 {
            self.voices.clear();
            return Vec2::ZERO;
        }
        gain * (self.breeze_gain.next() * self.breeze.pass(noise) + self.voices.next(noise.y))
    }

    fn stir(&mut self, wind: f32) {
        let is_heard = matches!(self.ambience, Ambience::Garden | Ambience::Party);
        self.gain.target = if is_heard { share(wind, DROWNED_AT, 0.0) } else { 0.0 };
        if self.gain.target == 0.0 {
            return;
        }
        if self.happens(0.6) || self.breeze_gain.target == 0.0 {
            self.breeze_gain.target = self.chance.range(0.05, 0.16);
        }
        if self.ambience == Ambience::Party {
            if self.happens(22.0) {
                self.syllable();
            }
            return;
        }
        let is_lull = self.voices.is_silent();
        if is_lull || self.happens(0.12) {
            self.cicadas();
        }
        if is_lull || self.happens(0.06) {
            self.magpie();
        }
    }

    /// Whether something that comes this many `times` a second, on average, comes now.
    fn happens(&mut self, times: f32) -> bool {
        self.chance.range(0.0, self.rate) < times * CONTROL_STEP as f32
    }

    fn somewhere(&mut self) -> Strike {
        let (gain, pan) = (self.chance.range(0.4, 1.0), self.chance.range(-0.8, 0.8));
        Strike { gain, pan, ..Strike::PLAIN }
    }

    fn cicadas(&mut self) {
        let shrill = Layer::burst([4300.0, 4600.0], 14.0, 0.012, 5.0).swelling(3.0);
        let strike = self.somewhere().pitched(self.chance.range(0.9, 1.15));
        self.voices.play(&[shrill], strike);
    }

    /// A carol of a few sliding notes.
    fn magpie(&mut self) {
        let (strike, mut delay) = (self.somewhere(), 0.0);
        for _ in 0..4 + self.chance.below(5) {
            let (pitch, length) = (self.chance.range(750.0, 1700.0), self.chance.range(0.07, 0.2));
            let note = Layer::ring(pitch, 0.03, length).swelling(0.025).after(delay);
            let note = note.to(pitch * self.chance.range(0.72, 1.4), length);
            let overtone = Layer { gain: 0.008, pitch: note.pitch.map(|it| 2.0 * it), ..note };
            self.voices.play(&[note, overtone], strike);
            delay += length * self.chance.range(0.7, 1.3);
        }
    }

    /// A buzz through a vowel's resonance. Enough of them at once are a crowd.
    fn syllable(&mut self) {
        let (pitch, length) = (self.chance.range(95.0, 250.0), self.chance.range(0.1, 0.25));
        let vowel = [(); 2].map(|()| self.chance.range(350.0, 1000.0));
        let voice = Layer::tone(Wave::Saw, pitch, 0.02, length).swelling(0.04);
        let voice = voice.to(pitch * self.chance.range(0.8, 1.15), length);
        let strike = self.somewhere();
        self.voices.play(&[voice.through(Pass::Low, vowel, 3.0)], strike);
    }
}
