//! Stepping hung sails through time, and keeping the most that they pull.

use glam::Vec3;
use shades_contracts::core::TICK;
use shades_contracts::game::Events;
use shades_contracts::sail::{LOAD_SMOOTHING, PerCorner, SailSurroundings};
use shades_contracts::weather::Wind;

use super::PlanError;
use super::hung::{Hung, NO_GROUND};
use super::trial::Pulls;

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
        is_time_lapse: true,
    }
}

/// Follows each corner's pull through time.
pub(super) struct Gauge {
    pub(super) pulls: Pulls,
    /// Each of the solver's corners' force, smoothed as its load is.
    forces: Vec<Vec3>,
    events: Events,
}

impl Gauge {
    pub(super) fn on(hung: &Hung) -> Self {
        let forces: Vec<_> = hung.sail.corners().iter().map(|corner| corner.force).collect();
        Self { pulls: Pulls::of(hung, &forces), forces, events: Events::with_capacity(4) }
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
        let mut now = PerCorner::new();
        for (force, corner) in self.forces.iter_mut().zip(hung.sail.corners()) {
            *force = force.lerp(corner.force, TICK / LOAD_SMOOTHING);
            now.push(force.normalize_or_zero() * corner.load);
        }
        self.pulls.note(hung, &now);
        Ok(())
    }
}
