//! What a bot expects of the rest of the storm, from the forecast and the gauges so far.

use shades_contracts::core::AIR_DENSITY;
use shades_contracts::game::GameView;
use shades_contracts::sail::MOST_CORNERS;

use super::sight::{Gauge, Sight};

/// A wind under this share of the forecast's worst gust is a lull, and tells little of the loads.
const LULL: f32 = 0.4;
/// With this long to go, a lull is the end of the storm, s.
const TAIL: f64 = 12.0;
/// A rule of thumb: between them the corners take this share of a gust's pressure on the whole cloth.
const CORNERS_SHARE: f32 = 0.8;
/// A corner that pulls less than this in a lull has little left to ease, N.
const TAUT: f32 = 150.0;
/// The worst is still to come if the forecast's gust is this many times the strongest so far.
const WORSE_TO_COME: f32 = 1.1;

#[derive(Clone, Default)]
pub(super) struct Outlook {
    /// The middle of the forecast's range for the worst gust, m/s.
    worst_gust: Option<f32>,
    /// The wind in the open: now, and the strongest so far, m/s.
    wind: f32,
    strongest: f32,
    /// Each corner's greatest load so far, N.
    peaks: [f32; MOST_CORNERS],
}

impl Outlook {
    pub(super) fn take_note(&mut self, sight: &Sight, view: &GameView<'_>) {
        self.worst_gust.get_or_insert_with(|| {
            let [least, most] = view.wind.forecast().peak_gust;
            least.midpoint(most)
        });
        self.wind = sight.prevailing.speed();
        self.strongest = self.strongest.max(self.wind);
        // With a corner down, the others' loads are no guide to a whole sail's.
        for (peak, gauge) in self.peaks.iter_mut().zip(&sight.corners) {
            if !sight.corners.iter().any(|other| other.sail == gauge.sail && other.broken) {
                *peak = peak.max(gauge.load());
            }
        }
    }

    fn is_a_lull(&self, wind: f32) -> bool {
        wind <= LULL * self.worst_gust.unwrap_or_default()
    }

    pub(super) fn is_blowing_over(&self, view: &GameView<'_>) -> bool {
        self.is_a_lull(self.wind) && view.t() > view.scenario.storm.length - TAIL
    }

    /// The load that the worst gust should bring `corner`, N, if this is a lull in which to prepare.
    pub(super) fn load_to_come(
        &self,
        corner: u8,
        gauge: &Gauge,
        view: &GameView<'_>,
    ) -> Option<f32> {
        if !self.is_a_lull(self.wind) || self.is_a_lull(self.strongest) {
            return None;
        }
        let gust = self.worst_gust?;
        let stronger = (gust / self.strongest).max(1.0);
        // A membrane bellies as it is loaded, so its pull grows more slowly than the wind's pressure.
        let by_the_gauge = self.peaks[usize::from(corner)] * stronger * stronger.sqrt();
        // That reads low when the wind is to turn, or hail is to make a pocket. So a corner that is still
        // taut is also judged by the size of the sail.
        let share = CORNERS_SHARE / view.sail?.corners().len() as f32;
        let by_size = share * 0.5 * AIR_DENSITY * gust * gust * view.sail?.area();
        let is_taut = gauge.load() > TAUT && stronger > WORSE_TO_COME;
        Some(if is_taut { by_the_gauge.max(by_size) } else { by_the_gauge })
    }
}
