//! The weather as this tick finds it. Weather is pure, so its events and its hash are made here.

use glam::Vec3;
use shades_contracts::core::{LaneState, REFERENCE_HEIGHT, StateHasher, bearing_from_dir};
use shades_contracts::game::Events;
use shades_contracts::weather::{GustWarning, WeatherEvent, Wind};
use shades_contracts::world::World;

#[derive(Clone, Default)]
pub(crate) struct Sky {
    /// The wind over the bed, m/s.
    pub(crate) wind: Vec3,
    /// mm/h.
    pub(crate) rain: f32,
    /// mm/h.
    pub(crate) hail: f32,
    warning: Option<GustWarning>,
}

/// Where a storm's wind is read for reports: at the reference height over the middle of the bed.
pub(crate) fn anemometer(world: &dyn World) -> Vec3 {
    world.point_at(world.garden_bed().centre()) + Vec3::Y * REFERENCE_HEIGHT
}

impl Sky {
    pub(crate) fn observe(
        &mut self,
        wind: &dyn Wind,
        world: &dyn World,
        t: f64,
        events: &mut Events,
    ) {
        let now = Self {
            wind: wind.sample(anemometer(world), t),
            rain: wind.rain_rate(t),
            hail: wind.hail_rate(t),
            warning: wind.gust_telegraph(t),
        };
        match (self.warning, now.warning) {
            (None, Some(GustWarning { eta, dir, power })) => {
                events.push(WeatherEvent::GustWarning { eta, from: bearing_from_dir(dir), power });
            }
            (Some(landed), None) => events.push(WeatherEvent::Gust { power: landed.power }),
            _ => {}
        }
        if self.rain <= 0.0 && now.rain > 0.0 {
            events.push(WeatherEvent::RainStart);
        }
        if self.hail <= 0.0 && now.hail > 0.0 {
            events.push(WeatherEvent::HailStart);
        }
        *self = now;
    }
}

impl LaneState for Sky {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { wind, rain, hail, warning } = *self;
        // A warning's direction is announced in the tick that finds it, and never read again.
        let gust = warning.map_or([0.0; 2], |GustWarning { eta, power, dir: _ }| [eta, power]);
        hasher.vector(wind);
        hasher.numbers([[rain, hail], gust].as_flattened());
    }

    fn is_finite(&self) -> bool {
        let gust = self.warning.map_or(0.0, |gust| gust.eta + gust.power);
        self.wind.is_finite() && (self.rain + self.hail + gust).is_finite()
    }
}
