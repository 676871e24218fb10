//! Winds that are the same everywhere.

use std::sync::Arc;

use glam::Vec3;

use crate::core::{Rng, bearing_from_dir, heading};
use crate::weather::{
    Forecast, GUST_LENGTH, GUST_WARNING, GustWarning, Prevailing, Shelters, Storm, Wind,
    gust_envelope,
};

/// The [`StubWind`] of a storm's seed and length.
pub fn wind(storm: &Storm, _shelters: &Shelters) -> Arc<dyn Wind> {
    Arc::new(StubWind::storm(storm.seed, storm.length))
}

/// A dry wind that climbs from 8 to 34 m/s under heavy gusts. It peaks above 60 m/s, so tune nothing
/// against it.
#[derive(Clone, Debug)]
pub struct StubWind {
    /// With no length it is a calm day's breeze.
    length: Option<f64>,
    gusts: Vec<StubGust>,
}

#[derive(Clone, Copy, Debug)]
struct StubGust {
    rises_at: f64,
    power: f64,
}

impl StubWind {
    /// The storm.
    pub fn storm(seed: u32, length: f64) -> Self {
        let cycle = GUST_WARNING + GUST_LENGTH;
        let mut rng = Rng::new(seed);
        let mut gusts = Vec::new();
        let mut warned_at = 3.0;
        while warned_at < length + cycle {
            let power = 12.0 + rng.unit() * 16.0 + 10.0 * (warned_at / length).min(1.0);
            gusts.push(StubGust { rises_at: warned_at + GUST_WARNING, power });
            warned_at += cycle + 5.0 + rng.unit() * 7.0;
        }
        Self { length: Some(length), gusts }
    }

    /// A breeze of about 4 m/s, with no gusts.
    pub fn calm() -> Self {
        Self { length: None, gusts: Vec::new() }
    }

    /// The first gust that has not faded by `t`.
    fn next_gust(&self, t: f64) -> Option<&StubGust> {
        self.gusts.get(self.gusts.partition_point(|gust| gust.rises_at + GUST_LENGTH <= t))
    }
}

impl Wind for StubWind {
    fn sample(&self, _pos: Vec3, t: f64) -> Vec3 {
        let now = self.prevailing(t);
        heading(now.dir) * now.speed()
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        let mean = match self.length {
            Some(length) => 8.0 + 26.0 * (t / length * 1.6).clamp(0.0, 1.0),
            None => 4.0 + 0.6 * libm::sin(0.7 * t),
        };
        let gust = self.next_gust(t).map_or(0.0, |g| g.power * gust_envelope(t - g.rises_at));
        let dir = 0.9 + 0.25 * libm::sin(0.13 * t);
        Prevailing { mean: mean as f32, gust: gust as f32, dir: dir as f32 }
    }

    fn gust_telegraph(&self, t: f64) -> Option<GustWarning> {
        let gust = self.next_gust(t)?;
        let eta = gust.rises_at - t;
        (eta > 0.0 && eta <= GUST_WARNING).then(|| GustWarning {
            eta: eta as f32,
            dir: self.prevailing(t).dir,
            power: gust.power as f32,
        })
    }

    fn rain_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn hail_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn forecast(&self) -> Forecast {
        let (wind, peak_gust) = match self.length {
            Some(_) => ([8.0, 34.0], [34.0, 72.0]),
            None => ([3.0, 5.0], [3.0, 5.0]),
        };
        Forecast { wind, peak_gust, from: bearing_from_dir(0.9), ..Forecast::default() }
    }
}

/// Weather that never changes. By default it is still and dry.
#[derive(Clone, Copy, Debug, Default)]
pub struct SteadyWind {
    /// The air's velocity, m/s.
    pub velocity: Vec3,
    /// The rain, mm/h.
    pub rain: f32,
    /// The hail, mm/h.
    pub hail: f32,
}

impl SteadyWind {
    /// Still, dry air.
    pub const STILL: Self = Self::of(Vec3::ZERO);

    /// A dry wind of this velocity.
    pub const fn of(velocity: Vec3) -> Self {
        Self { velocity, rain: 0.0, hail: 0.0 }
    }
}

impl Wind for SteadyWind {
    fn sample(&self, _pos: Vec3, _t: f64) -> Vec3 {
        self.velocity
    }

    fn prevailing(&self, _t: f64) -> Prevailing {
        let dir = libm::atan2f(self.velocity.z, self.velocity.x);
        Prevailing { mean: self.velocity.length(), gust: 0.0, dir }
    }

    fn gust_telegraph(&self, _t: f64) -> Option<GustWarning> {
        None
    }

    fn rain_rate(&self, _t: f64) -> f32 {
        self.rain
    }

    fn hail_rate(&self, _t: f64) -> f32 {
        self.hail
    }

    fn forecast(&self) -> Forecast {
        let now = self.prevailing(0.0);
        Forecast {
            wind: [now.mean; 2],
            peak_gust: [now.mean; 2],
            from: bearing_from_dir(now.dir),
            change_to: None,
            rain: [self.rain; 2],
            hail: [self.hail; 2],
        }
    }
}
