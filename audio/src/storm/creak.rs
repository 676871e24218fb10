//! A loaded corner sticks and slips. Each slip rings its fitting, and the slips come faster, higher and
//! louder as the load nears the limit.

use std::f32::consts::TAU;

use glam::Vec2;
use shades_contracts::audio::{CornerSound, StormSound};
use shades_contracts::core::Rng;
use shades_contracts::sail::CORNER_COUNT;

use super::heard_from;
use crate::dsp::{Eased, Filter, Pass, between, panned, share, within};

/// It starts at this share of the limit.
const ONSET: f32 = 0.45;
/// A rising load creaks as it will this many seconds on. A gust can take a corner from the onset to its
/// limit in a few tenths of a second, which would otherwise be all the warning.
const FORESIGHT: f32 = 0.3;
/// From the onset to the limit: slips a second, and the pitch of the fitting's upper mode in hertz.
const SLIPS: [f32; 2] = [14.0, 95.0];
const PITCH: [f32; 2] = [1650.0, 2350.0];
/// The lower mode, as a share of that.
const BODY: f32 = 0.31;

pub(super) struct Creak {
    corner: usize,
    rate: f32,
    /// How far the load is from the onset to the limit, 0 to 1.
    strain: Eased,
    /// How fast the share of the limit is growing, a second.
    rise: f32,
    gains: [Eased; 2],
    modes: [Filter; 2],
    /// The upper mode, Hz, and the frames until the next slip.
    pitch: f32,
    wait: u32,
    chance: Rng,
}

impl Creak {
    pub(super) fn new(corner: u32, rate: f32) -> Self {
        Self {
            corner: corner as usize,
            rate,
            strain: Eased::new(0.0, 0.02, rate),
            rise: 0.0,
            gains: [(); 2].map(|()| Eased::new(0.0, 0.015, rate)),
            modes: [26.0, 12.0].map(|q| Filter::new(Pass::Low, PITCH[0], q, rate)),
            pitch: PITCH[0],
            wait: 0,
            chance: Rng::stream(0, "audio/creak").item(corner),
        }
    }

    pub(super) fn follow(&mut self, before: &StormSound, now: &StormSound) {
        let share = |storm: &StormSound| storm.corners().get(self.corner).map(|it| it.share);
        let grown = share(before).zip(share(now)).map_or(0.0, |(before, now)| now - before);
        let seconds = now.t - before.t;
        self.rise = if seconds > 0.0 { within(grown / seconds as f32, 0.0, 1.0) } else { 0.0 };
    }

    /// It grows with the `wind` that it has to be heard over, m/s.
    pub(super) fn steer(&mut self, storm: &StormSound, wind: f32) {
        let corner = storm.corners().get(self.corner);
        let soon = |corner: &CornerSound| corner.share + FORESIGHT * self.rise;
        let corner = corner.filter(|corner| !corner.broken && soon(corner) > ONSET);
        let ears = corner.map_or(Vec2::ZERO, |corner| {
            self.strain.target = share(soon(corner), ONSET, 1.0);
            let strike = heard_from(storm, corner.pos).times(1.0 + share(wind, 5.0, 30.0));
            (0.11 + 0.24 * self.strain.target) * strike.gain * panned(strike.pan)
        });
        (self.gains[0].target, self.gains[1].target) = ears.into();
    }

    pub(super) fn next(&mut self) -> Vec2 {
        let ears = Vec2::from(self.gains.each_mut().map(Eased::next));
        if ears == Vec2::ZERO {
            self.wait = 0;
            return ears;
        }
        let strain = self.strain.next();
        let slip = if self.wait == 0 { self.slip(strain) } else { 0.0 };
        self.wait -= 1;
        ears * (self.modes[0].pass(slip) + self.modes[1].pass(0.6 * slip / BODY))
    }

    /// Returns the kick that sets the upper mode ringing at about full scale.
    fn slip(&mut self, strain: f32) -> f32 {
        // Each corner of a sail has its own note.
        self.pitch =
            between(PITCH, strain) * (0.94 + 0.04 * (self.corner % CORNER_COUNT.end()) as f32);
        self.modes[0].tune(self.pitch);
        self.modes[1].tune(BODY * self.pitch);
        self.wait = (self.rate / between(SLIPS, strain) * self.chance.range(0.8, 1.2)) as u32;
        self.chance.range(0.6, 1.0) * self.rate / (TAU * self.pitch)
    }
}
