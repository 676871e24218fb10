//! A wind that another lane's suite makes up.

use glam::Vec3;

use crate::weather::stand_in::SteadyWind;
use crate::weather::{Forecast, GustWarning, Prevailing, Wind};

/// Dry weather, whose velocity is this function of place and time. Any of it over 30 m/s is a gust.
pub(crate) struct Blowing<F>(pub(crate) F);

impl<F: Fn(Vec3, f64) -> Vec3 + Send + Sync> Wind for Blowing<F> {
    fn sample(&self, pos: Vec3, t: f64) -> Vec3 {
        self.0(pos, t)
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        let now = SteadyWind::of(self.sample(super::MAST, t)).prevailing(t);
        Prevailing { mean: now.mean.min(30.0), gust: (now.mean - 30.0).max(0.0), ..now }
    }

    fn gust_telegraph(&self, _t: f64) -> Option<GustWarning> {
        None
    }

    fn rain_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn hail_rate(&self, _t: f64) -> f32 {
        0.0
    }

    fn forecast(&self) -> Forecast {
        Forecast::default()
    }
}
