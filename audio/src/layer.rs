//! One strand of a short sound, as data.

use glam::FloatExt;

use crate::dsp::{Pass, Wave};

/// An oscillator, through a filter, under an envelope. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    pub(crate) wave: Wave,
    pub(crate) gain: f32,
    /// The pitch goes from the first to the second over `glide`, and so does the filter.
    pub(crate) pitch: [f32; 2],
    pub(crate) filter: Option<(Pass, [f32; 2], f32)>,
    pub(crate) glide: f32,
    /// How long after the sound's start it comes in.
    pub(crate) delay: f32,
    pub(crate) attack: f32,
    pub(crate) hold: f32,
    pub(crate) release: f32,
    /// Whether it recedes as gently as it came, and does not die away like something struck.
    pub(crate) swells: bool,
    pub(crate) pan: f32,
}

impl Layer {
    /// Something struck, that is gone in `release`.
    pub(crate) const fn tone(wave: Wave, pitch: f32, gain: f32, release: f32) -> Self {
        let (pitch, filter, glide, swells) = ([pitch; 2], None, release, false);
        let (delay, attack, hold, pan) = (0.0, 0.002, 0.0, 0.0);
        Self { wave, gain, pitch, filter, glide, delay, attack, hold, release, swells, pan }
    }

    /// One mode of something that rings.
    pub(crate) const fn ring(pitch: f32, gain: f32, release: f32) -> Self {
        Self::tone(Wave::Sine, pitch, gain, release)
    }

    /// A dull blow, whose pitch drops by half.
    pub(crate) const fn thump(pitch: f32, gain: f32, release: f32) -> Self {
        Self::ring(pitch, gain, release).to(pitch / 2.0, release / 2.0)
    }

    /// A burst of noise, in a band that moves from one centre to another.
    pub(crate) const fn burst(centre: [f32; 2], q: f32, gain: f32, release: f32) -> Self {
        Self::tone(Wave::Noise, 1.0, gain, release).through(Pass::Band, centre, q)
    }

    pub(crate) const fn to(self, pitch: f32, glide: f32) -> Self {
        Self { pitch: [self.pitch[0], pitch], glide, ..self }
    }

    pub(crate) const fn through(self, pass: Pass, cutoff: [f32; 2], q: f32) -> Self {
        Self { filter: Some((pass, cutoff, q)), ..self }
    }

    pub(crate) const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(crate) const fn held(self, attack: f32, hold: f32) -> Self {
        Self { attack, hold, ..self }
    }

    pub(crate) const fn swelling(self, attack: f32) -> Self {
        Self { attack, swells: true, ..self }
    }

    pub(crate) const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// How long it sounds for, once it has come in.
    pub(crate) fn length(&self) -> f32 {
        self.attack + self.hold + self.release
    }

    /// Its envelope at `age`. That starts and ends at 0 with no slope, so it cannot click.
    pub(crate) fn envelope(&self, age: f32) -> f32 {
        if age < self.attack {
            return age.smoothstep(0.0, self.attack);
        }
        let left = ((self.length() - age) / self.release).clamp(0.0, 1.0);
        if self.swells { left.smoothstep(0.0, 1.0) } else { left * left * left }
    }
}
