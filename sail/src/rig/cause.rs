//! What brought the load that broke a corner.

use shades_contracts::core::GRAVITY;
use shades_contracts::sail::{BreakCause, SailSurroundings};

use super::RiggedSail;

/// Something that brings this share of a corner's limit by itself is to blame for it.
const BLAME: f32 = 0.5;
/// A blow is to blame if it presses with this share of a limit. It is felt many times over at a corner.
const LEAST_BLOW: f32 = 0.01;
/// A rig that hangs at this share of a limit in still air was broken by its own tension.
const OVERTIGHT: f32 = 0.8;

impl RiggedSail {
    /// `was_whole` says whether all four corners held at the start of this tick.
    pub(super) fn cause_of_break(
        &self,
        index: usize,
        was_whole: bool,
        around: &SailSurroundings<'_>,
    ) -> BreakCause {
        let corner = &self.corners[index];
        let (wind, pond) = (self.air.total_pressure, self.water.pond * GRAVITY);
        let is_becalmed = wind.max(pond) < self.mass * GRAVITY;
        let debris = self.hits.force;
        let is_a_blow = self.hits.is_fresh() && debris > LEAST_BLOW * corner.limit;
        if is_a_blow || debris > wind.max(pond).max(self.mass * GRAVITY) {
            BreakCause::Debris
        } else if !was_whole {
            BreakCause::Cascade
        } else if corner.pretension > OVERTIGHT * corner.limit {
            BreakCause::Tension
        } else if pond > wind && !is_becalmed {
            BreakCause::Pond
        } else if self.load_from_sway(index, around) > BLAME * corner.limit {
            BreakCause::Sway
        } else if is_becalmed {
            BreakCause::Tension
        } else if around.wind.prevailing(around.t).gust > 0.0 {
            BreakCause::Gust
        } else {
            BreakCause::Wind
        }
    }

    /// An estimate, N: the most that sway has taken another anchor from this corner's, times the stiffness
    /// of the two anchors and of two lengths of webbing between them, in series.
    fn load_from_sway(&self, index: usize, around: &SailSurroundings<'_>) -> f32 {
        let own = &self.corners[index].anchor;
        let loads = self.corners.iter().zip(around.anchors).map(|(other, &swayed)| {
            let at_rest = own.pos.distance(other.anchor.pos);
            let parting = around.anchors[index].distance(swayed) - at_rest;
            let sail = at_rest / (2.0 * self.design.fabric.edge_stiffness.max(1.0));
            parting / (1.0 / own.stiffness + 1.0 / other.anchor.stiffness + sail)
        });
        loads.fold(0.0, f32::max)
    }
}
