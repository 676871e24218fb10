//! Numbers that every lane must agree on.

/// Ticks in a second of storm.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, s.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The yard's extent along X, m.
pub const YARD_WIDTH: f32 = 30.0;
/// The yard's extent along Z, m.
pub const YARD_DEPTH: f32 = 20.0;
/// The length of a storm whose file gives none, s.
pub const STORM_LENGTH: f64 = 90.0;
/// What a job lets you spend, $.
pub const BUDGET: f32 = 80.0;
/// Nodes along a side of the sail, unless the scenario says otherwise.
pub const DEFAULT_MESH: u32 = 17;
/// Standard gravity, m/s².
pub const GRAVITY: f32 = 9.81;
/// Air at sea level and 20 °C, kg/m³.
pub const AIR_DENSITY: f32 = 1.2;
/// Fresh water, kg/m³.
pub const WATER_DENSITY: f32 = 1000.0;
/// The height in the open at which a storm's speeds are stated, m.
pub const REFERENCE_HEIGHT: f32 = 3.0;

/// The storm's clock after `ticks` ticks, s. It is never summed, so it cannot drift.
pub fn seconds_at(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// The whole number of ticks nearest to `seconds`.
pub fn ticks_in(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}
