//! Rain and hail: a hiss all round, and a patter on the cloth.

use glam::{Vec2, Vec3};
use shades_contracts::audio::StormSound;

use super::{Scatter, heard_from};
use crate::dsp::{Eased, Filters, Pass, share};
use crate::layer::Layer;
use crate::voices::Strike;

/// Rain and hail are as loud as they get at these rates, mm/h.
const HEAVIEST_RAIN: f32 = 160.0;
const HEAVIEST_HAIL: f32 = 60.0;

const DRIP: &[Layer] = &[Layer::ring(3300.0, 0.03, 0.014).to(4300.0, 0.014)];
const ON_CLOTH: &[Layer] = &[Layer::burst([620.0, 380.0], 3.0, 0.9, 0.035)];
const IN_POND: &[Layer] = &[Layer::ring(700.0, 0.07, 0.045).to(1500.0, 0.045)];
/// A stone on a tin roof.
const STONE: &[Layer] =
    &[Layer::ring(3700.0, 0.1, 0.03), Layer::burst([5200.0; 2], 2.0, 0.2, 0.01)];
const STONE_ON_CLOTH: &[Layer] = &[Layer::thump(270.0, 0.16, 0.05)];

pub(super) struct Falling {
    hiss: Filters,
    heaviness: Eased,
}

impl Falling {
    pub(super) fn new(rate: f32) -> Self {
        let hiss = Filters::new(Pass::Band, 5200.0, 0.9, rate);
        Self { hiss, heaviness: Eased::new(0.0, 0.2, rate) }
    }

    /// It rains at least at `least_rain`, mm/h.
    pub(super) fn steer(&mut self, storm: &StormSound, least_rain: f32, scatter: &mut Scatter) {
        // Drops add as powers do, so their sound goes with the root of the rate.
        self.heaviness.target = share(storm.rain.max(least_rain), 0.0, HEAVIEST_RAIN).sqrt();
        let (rain, hail) = (self.heaviness.now, share(storm.hail, 0.0, HEAVIEST_HAIL).sqrt());
        for (recipe, times) in [(DRIP, 70.0 * rain), (STONE, 45.0 * hail)] {
            if scatter.happens(times) {
                let pan = scatter.chance.range(-0.7, 0.7);
                scatter.play(recipe, Strike { pan, ..Strike::PLAIN });
            }
        }
        let Some(sail) = &storm.sail else { return };
        let (size, flooded) = (share(sail.area, 0.0, 30.0), share(sail.pond, 10.0, 250.0));
        let drops = 110.0 * rain * size;
        let on_sail = [
            (ON_CLOTH, drops * (1.0 - 0.6 * flooded)),
            (IN_POND, drops * 0.4 * flooded),
            (STONE_ON_CLOTH, 40.0 * hail * size),
        ];
        for (recipe, times) in on_sail {
            if scatter.happens(times) {
                let sum: Vec3 = sail.corners.iter().map(|corner| corner.pos).sum();
                let middle = sum / sail.corners.len().max(1) as f32;
                scatter.play(recipe, heard_from(storm, middle).times(0.15 + 0.6 * rain.max(hail)));
            }
        }
    }

    pub(super) fn next(&mut self, noise: Vec2) -> Vec2 {
        match self.heaviness.next() {
            0.0 => Vec2::ZERO,
            heaviness => 0.16 * heaviness * self.hiss.pass(noise),
        }
    }
}
