//! Stepping a hung sail through time, and keeping the most that each corner pulls.

use glam::Vec3;
use shades_contracts::core::TICK;
use shades_contracts::game::Events;
use shades_contracts::sail::{LOAD_SMOOTHING, SailSurroundings};
use shades_contracts::weather::Wind;

use super::PlanError;
use super::bench::{Hung, NO_GROUND};
use super::trial::Peak;

/// An empty yard, on the real clock.
pub(super) fn surroundings<'a>(
    t: f64,
    wind: &'a dyn Wind,
    anchors: &'a [Vec3],
) -> SailSurroundings<'a> {
    SailSurroundings {
        t,
        wind,
        ground: &NO_GROUND,
        solids: &[],
        anchors,
        pieces: &[],
        rain_clock: 1.0,
    }
}

/// Follows each corner's pull through time.
pub(super) struct Gauge {
    /// In the mounts' order.
    pub(super) peaks: [Peak; 4],
    /// Each corner's force, smoothed as its load is.
    forces: [Vec3; 4],
    events: Events,
}

impl Gauge {
    pub(super) fn on(hung: &Hung) -> Self {
        let forces = hung.corners().map(|corner| corner.force);
        Self { peaks: [Peak::default(); 4], forces, events: Events::with_capacity(4) }
    }

    pub(super) fn step(
        &mut self,
        hung: &mut Hung,
        around: &SailSurroundings<'_>,
    ) -> Result<(), PlanError> {
        self.events.begin(0);
        hung.sail.step(around, &mut Vec::new(), &mut self.events);
        if !hung.sail.is_finite() {
            return Err(PlanError::NotFinite);
        }
        let corners = hung.sail.corners();
        let now = hung.by_mount(&[0, 1, 2, 3].map(|i| {
            self.forces[i] = self.forces[i].lerp(corners[i].force, TICK / LOAD_SMOOTHING);
            Peak::along(corners[i].load, self.forces[i].normalize_or_zero())
        }));
        self.peaks = [0, 1, 2, 3].map(|i| self.peaks[i].max(now[i]));
        Ok(())
    }
}
