//! The audio lane with nothing round it, and the measurements that stand in for ears.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::audio::{Audio, Beat, Cue, MakeAudio, Stereo};
use crate::core::TICKS_PER_SECOND;

/// Renders sound, keeps it, and measures it.
pub struct SoundBench {
    audio: Box<dyn Audio>,
    /// All that has been rendered.
    pub frames: Vec<Stereo>,
    /// Every beat that has been announced.
    pub beats: Vec<Beat>,
}

impl SoundBench {
    /// Frames a second.
    pub const RATE: u32 = 48_000;

    /// One that has been given `cues`, and has rendered nothing.
    pub fn new(make: MakeAudio, cues: &[Cue]) -> Self {
        Self { audio: make(Self::RATE), frames: Vec::new(), beats: Vec::new() }.run(cues, 0.0)
    }

    /// Gives it `cues`, and renders `seconds` more.
    pub fn run(mut self, cues: &[Cue], seconds: f64) -> Self {
        cues.iter().for_each(|&cue| self.audio.cue(cue));
        let start = self.frames.len();
        self.frames.resize(start + Self::frame_at(seconds), [0.0; 2]);
        self.audio.render(&mut self.frames[start..], &mut |beat| self.beats.push(beat));
        self
    }

    /// Gives it `cues`, and renders a tick more.
    pub fn tick(self, cues: &[Cue]) -> Self {
        self.run(cues, f64::from(TICKS_PER_SECOND).recip())
    }

    /// The number of the frame at `seconds`.
    pub fn frame_at(seconds: f64) -> usize {
        (seconds * f64::from(Self::RATE)).round() as usize
    }

    /// What is heard during `span`, s.
    pub fn during(&self, span: Range<f64>) -> &[Stereo] {
        &self.frames[Self::frame_at(span.start)..Self::frame_at(span.end)]
    }

    /// The greatest sample, as a share of full scale.
    pub fn peak(&self) -> f32 {
        self.frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    /// The power at every pitch during `span`, s, over both ears, in dB of full scale.
    pub fn loudness(&self, span: Range<f64>) -> f32 {
        let samples = self.during(span).as_flattened();
        let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
        10.0 * libm::log10f(energy / samples.len() as f32 + 1e-20)
    }

    /// The power in `band` (Hz) during `span` (s, and at least 22 ms), over both ears, in dB of full scale.
    pub fn level(&self, band: Range<f64>, span: Range<f64>) -> f64 {
        const SIZE: usize = 1024;
        let bin = |hertz: f64| (hertz * SIZE as f64 / f64::from(Self::RATE)).round() as usize;
        let hann: [f64; SIZE] =
            std::array::from_fn(|at| 0.5 - 0.5 * libm::cos(TAU * at as f64 / SIZE as f64));
        let (mut power, mut count) = (0.0, 0.0);
        for segment in self.during(span).windows(SIZE).step_by(SIZE / 2) {
            // Goertzel's recurrence gives one bin of the Fourier transform.
            for (bin, ear) in (bin(band.start)..bin(band.end)).flat_map(|bin| [(bin, 0), (bin, 1)])
            {
                let turn = 2.0 * libm::cos(TAU * bin as f64 / SIZE as f64);
                let (a, b) =
                    segment.iter().zip(hann).fold((0.0, 0.0), |(a, b), (frame, weight)| {
                        (weight * f64::from(frame[ear]) - b + turn * a, a)
                    });
                power += a * a + b * b - turn * a * b;
            }
            count += 1.0;
        }
        // By Parseval's theorem. The window keeps 3/8 of the power.
        10.0 * libm::log10(power / count / (0.375 * (SIZE * SIZE) as f64) + 1e-20)
    }

    /// The size of the jump that would explain the worst burst near the top of the spectrum, as a share
    /// of full scale. A click has every frequency in it, and the lane's sounds stop well short of the top.
    pub fn worst_click(&self) -> f32 {
        // Halved differences, taken 64 times over, leave this much of a step: C(63, 31) / 2^64.
        const LEFT_OF_A_STEP: f32 = 0.04967;
        let mut rest = self.frames.as_flattened().to_vec();
        for _ in 0..64 {
            rest = rest.iter().zip(rest.iter().skip(2)).map(|(a, b)| (b - a) / 2.0).collect();
        }
        rest.iter().fold(0.0, |worst, sample| sample.abs().max(worst)) / LEFT_OF_A_STEP
    }
}

/// How many frames late, within 10 ms either way, `kick` is found at `expected` in `frames`.
pub fn lateness(frames: &[Stereo], kick: &[Stereo], expected: usize) -> isize {
    let fit = |late: isize| -> f32 {
        let from = &frames[expected.saturating_add_signed(late)..];
        from.iter().zip(kick).map(|(a, b)| (a[0] + a[1] - b[0] - b[1]).abs()).sum()
    };
    (-480..=480)
        .map(|late| (fit(late), late))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(0, |best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sine_has_its_textbook_level_and_a_jump_in_it_is_found_at_its_size() {
        let mut bench = SoundBench::new(crate::audio::stand_in::audio, &[]);
        let sine = |at: u32| [0.5 * libm::sin(TAU * f64::from(at) / 48.0) as f32; 2];
        bench.frames = (0..9600).map(sine).collect();
        // An amplitude of 1/2 is a power of 1/8.
        assert!((bench.level(800.0..1200.0, 0.0..0.2) + 9.03).abs() < 0.05);
        assert!(bench.level(2000.0..4000.0, 0.0..0.2) < -80.0 && bench.worst_click() < 1e-4);
        bench.frames[5000..].iter_mut().for_each(|frame| frame[1] += 0.03);
        assert!((bench.worst_click() - 0.03).abs() < 1e-3);
    }
}
