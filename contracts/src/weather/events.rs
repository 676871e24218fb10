//! What happens in the sky. Weather is pure, so the game announces these as the clock passes them.

use serde::{Deserialize, Serialize};

/// What happened in the sky.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum WeatherEvent {
    /// A gust was announced.
    #[serde(rename = "weather:gust_warning")]
    GustWarning {
        /// The time until it rises, s.
        eta: f32,
        /// The bearing that it comes from.
        from: f32,
        /// What it will add, m/s.
        power: f32,
    },
    /// A gust began to rise.
    #[serde(rename = "weather:gust")]
    Gust {
        /// What it adds, m/s.
        power: f32,
    },
    /// It began to rain.
    #[serde(rename = "weather:rain_start")]
    RainStart,
    /// It began to hail.
    #[serde(rename = "weather:hail_start")]
    HailStart,
}
