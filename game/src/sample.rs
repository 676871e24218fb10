//! The figures that plots and traces show.

use serde::{Deserialize, Serialize};
use shades_contracts::core::bearing_from_dir;
use shades_contracts::game::GameView;
use shades_contracts::sail::PerCorner;

use crate::sky::anemometer;

/// A storm at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// The storm's clock, s.
    pub t: f64,
    /// Each corner's smoothed load, as the sail numbers them, N.
    pub loads: PerCorner<f32>,
    /// The wind at 3 m over the bed, m/s.
    pub wind: f32,
    /// The bearing that the prevailing wind comes from.
    pub from: f32,
    /// The rain, mm/h.
    pub rain: f32,
    /// The hail, mm/h.
    pub hail: f32,
    /// The pond, kg.
    pub pond: f32,
    /// The share of the bed in shade.
    pub coverage: f32,
    /// The share of the garden that lives.
    pub garden: f32,
}

impl Sample {
    /// Reads a game.
    pub fn of(view: &GameView<'_>) -> Self {
        let t = view.t();
        Self {
            t,
            loads: view.sail.iter().flat_map(|sail| sail.corners()).map(|it| it.load).collect(),
            wind: view.wind.sample(anemometer(view.world), t).length(),
            from: bearing_from_dir(view.wind.prevailing(t).dir),
            rain: view.wind.rain_rate(t),
            hail: view.wind.hail_rate(t),
            pond: view.sail.map_or(0.0, |sail| sail.pond_mass()),
            coverage: view.garden.coverage,
            garden: view.garden.health,
        }
    }

    /// This sample with the peaks of an `earlier` one, so that thinning a curve hides no peak.
    #[must_use]
    pub fn keeping_peaks_of(mut self, earlier: &Self) -> Self {
        for (load, &earlier) in self.loads.iter_mut().zip(&earlier.loads) {
            *load = load.max(earlier);
        }
        Self { wind: self.wind.max(earlier.wind), pond: self.pond.max(earlier.pond), ..self }
    }
}
