//! The wind's roar, and the whistle that runs ahead of a gust.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::audio::StormSound;
use shades_contracts::weather::GUST_WARNING;

use super::{Scatter, side_of};
use crate::dsp::{Eased, FLAT, Filter, Filters, Pass, between, panned, share, within};

/// The wind is as loud and as bright as it gets at this speed, m/s.
const FULL_GALE: f32 = 40.0;
/// The warning's whistle climbs through these as its gust nears, Hz. The roar and the howl stay below
/// them, and the creaks and the rain above.
const WHISTLE: [f32; 2] = [900.0, 1350.0];

pub(super) struct Wind {
    /// As a share of a full gale.
    strength: Eased,
    /// How much the roar is buffeted up or down just now.
    buffet: Eased,
    side: Eased,
    roar: Filters,
    howl: Filters,
    /// The trees, which only a strong wind gets going.
    thrash: Filters,
    warning: Eased,
    /// How near the gust is, 0 to 1, and the side that it comes from.
    nearness: Eased,
    warning_side: Eased,
    whistle: Filter,
    leaves: Filter,
}

impl Wind {
    pub(super) fn new(rate: f32) -> Self {
        Self {
            strength: Eased::new(0.0, 0.12, rate),
            buffet: Eased::new(1.0, 0.09, rate),
            side: Eased::new(0.0, 0.2, rate),
            roar: Filters::new(Pass::Low, 200.0, FLAT, rate),
            howl: Filters::new(Pass::Band, 300.0, 12.0, rate),
            thrash: Filters::new(Pass::Band, 3400.0, 1.5, rate),
            warning: Eased::new(0.0, 0.05, rate),
            nearness: Eased::new(0.0, 0.05, rate),
            warning_side: Eased::new(0.0, 0.05, rate),
            whistle: Filter::new(Pass::Band, WHISTLE[0], 30.0, rate),
            leaves: Filter::new(Pass::Band, 3000.0, 1.0, rate),
        }
    }

    pub(super) fn speed(&self) -> f32 {
        self.strength.now * FULL_GALE
    }

    pub(super) fn steer(&mut self, storm: &StormSound, scatter: &mut Scatter) {
        // Shelter quietens the air at the ears, but the trees all round still roar.
        let at_ears = within(storm.wind.length(), 0.0, FULL_GALE);
        self.strength.target = share(at_ears + storm.open_wind, 0.0, 2.0 * FULL_GALE);
        self.side.target = 0.4 * side_of(storm, -storm.wind.xz().normalize_or_zero());
        if scatter.happens(6.0) {
            self.buffet.target = scatter.chance.range(0.72, 1.25);
        }
        let (strength, buffet) = (self.strength.now, self.buffet.now);
        if strength > 0.0 {
            self.roar.tune((170.0 + 520.0 * strength) * buffet);
            // A wire's note goes with the speed of the air across it.
            self.howl.tune((190.0 + 420.0 * strength) * (0.8 + 0.2 * buffet));
        }

        self.warning.target = 0.0;
        if let Some(gust) = storm.gust {
            // It grows with the wind that it has to be heard over.
            self.warning.target = 0.2 + 0.7 * strength + 0.15 * share(gust.power, 0.0, 15.0);
            self.nearness.target = share(gust.eta, GUST_WARNING as f32, 0.0);
            self.warning_side.target = side_of(storm, -Vec2::from_angle(gust.dir));
        }
        if self.warning.now > 0.0 {
            self.whistle.tune(between(WHISTLE, self.nearness.now));
        } else {
            self.nearness.now = self.nearness.target;
        }
    }

    pub(super) fn next(&mut self, noise: Vec2) -> Vec2 {
        let (strength, warning, mut sound) =
            (self.strength.next(), self.warning.next(), Vec2::ZERO);
        if strength > 0.0 {
            let buffet = self.buffet.next();
            let low = 0.9 * buffet * self.roar.pass(noise) + 0.32 * self.howl.pass(noise);
            let high = 0.16 * strength * buffet * self.thrash.pass(noise);
            sound += strength * (low + high) * panned(self.side.next());
        }
        if warning > 0.0 {
            let rustle = 0.1 + 0.15 * self.nearness.next();
            let cue = 0.7 * self.whistle.pass(noise.x) + rustle * self.leaves.pass(noise.y);
            sound += warning * cue * panned(self.warning_side.next());
        }
        sound
    }
}
