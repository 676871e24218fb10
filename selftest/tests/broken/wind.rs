//! Broken winds.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::Vec3;
use shades_contracts::core::seconds_at;
use shades_contracts::weather::{Forecast, GustWarning, Prevailing, Shelters, Storm, Wind};
use shades_wiring::REAL;

use crate::faults::faults;

faults! { wind(storm, shelters):
    HiddenState => "a sample is pure in place and time",
    BatchSamplesOnce => "a batch gives the bits of its single samples",
    NotFiniteUnderground => "the wind is finite everywhere, at any time",
    BlowsBackward => "the wind at 3 m in the open averages to the prevailing wind",
    LateWarning => "a warning first shows at least 1.2 s ahead",
    UnderstatedWarning => "a warning counts down to a gust of its power that rises, holds and fades",
    SilentSmallGusts => "no gust comes unannounced",
    NegativeRain => "rain and hail are pure in time and never negative",
    ForecastHidesHail => "the forecast's ranges hold the truth",
    ExactForecast => "the forecast does not give away the strongest gust",
}

fn broken(fault: Fault, storm: &Storm, shelters: &Shelters) -> Arc<dyn Wind> {
    Arc::new(Broken { fault, inner: (REAL.wind)(storm, shelters), calls: AtomicU32::new(0) })
}

struct Broken {
    fault: Fault,
    inner: Arc<dyn Wind>,
    calls: AtomicU32,
}

impl Wind for Broken {
    fn sample(&self, pos: Vec3, t: f64) -> Vec3 {
        let calls = self.calls.fetch_add(1, Ordering::Relaxed);
        match self.fault {
            Fault::HiddenState => self.inner.sample(pos, t + f64::from(calls) * 1e-5),
            Fault::NotFiniteUnderground if pos.y < 0.0 => Vec3::NAN,
            Fault::BlowsBackward => -self.inner.sample(pos, t),
            _ => self.inner.sample(pos, t),
        }
    }

    fn sample_many(&self, points: &[Vec3], t: f64, out: &mut [Vec3]) {
        match self.fault {
            Fault::BatchSamplesOnce => out.fill(self.sample(points[0], t)),
            _ => self.inner.sample_many(points, t, out),
        }
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        self.inner.prevailing(t)
    }

    fn gust_telegraph(&self, t: f64) -> Option<GustWarning> {
        let warning = self.inner.gust_telegraph(t)?;
        match self.fault {
            Fault::LateWarning if warning.eta > 1.1 => None,
            Fault::SilentSmallGusts if warning.power < 6.0 => None,
            Fault::UnderstatedWarning => {
                Some(GustWarning { power: warning.power * 0.9, ..warning })
            }
            _ => Some(warning),
        }
    }

    fn rain_rate(&self, t: f64) -> f32 {
        self.inner.rain_rate(t) - if self.fault == Fault::NegativeRain { 0.1 } else { 0.0 }
    }

    fn hail_rate(&self, t: f64) -> f32 {
        self.inner.hail_rate(t)
    }

    fn forecast(&self) -> Forecast {
        let forecast = self.inner.forecast();
        let winds = (0..=5400).map(|tick| self.prevailing(seconds_at(tick)));
        let strongest = winds.map(|wind| wind.speed()).fold(0.0, f32::max);
        match self.fault {
            Fault::ForecastHidesHail => Forecast { hail: [0.0; 2], ..forecast },
            Fault::ExactForecast => Forecast { peak_gust: [strongest; 2], ..forecast },
            _ => forecast,
        }
    }
}
