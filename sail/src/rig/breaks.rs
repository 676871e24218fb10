//! Corners letting go, and what brought the load.

use shades_contracts::core::GRAVITY;
use shades_contracts::game::Events;
use shades_contracts::sail::{BreakCause, Corner, FailedPart, SailEvent, SailSurroundings};

use super::RiggedSails;

/// Something that brings this share of a corner's limit by itself is to blame for it.
const BLAME: f32 = 0.5;
/// A blow is to blame if it presses with this share of a limit. It is felt many times over at a corner.
const LEAST_BLOW: f32 = 0.01;
/// A rig that hangs at this share of a limit in still air was broken by its own tension.
const OVERTIGHT: f32 = 0.8;

impl RiggedSails {
    pub(super) fn break_corners(&mut self, around: &SailSurroundings<'_>, events: &mut Events) {
        // A shared fixing bears the pull of all its sails, and when it goes it takes them all.
        for index in (0..self.corners.len()).filter(|&index| self.rigging.is_shared(index)) {
            let Corner { anchor, broken: false, .. } = &self.corners[index] else { continue };
            let load = self.rigging.anchor_load(index, &self.corners);
            if let Some(limit) = anchor.rating_hint.filter(|&limit| load > limit) {
                let (part, cause) = (FailedPart::Fixing, self.cause_of_break(index, around));
                self.corners[index].broken = true;
                events.push(SailEvent::Break { corner: index as u8, load, limit, part, cause });
            }
        }
        for index in 0..self.corners.len() {
            if self.corners[index].is_overloaded() {
                let cause = self.cause_of_break(index, around);
                events.push(self.corners[index].let_go(index, cause));
            }
        }
    }

    fn cause_of_break(&self, index: usize, around: &SailSurroundings<'_>) -> BreakCause {
        let corner = &self.corners[index];
        let (sail, weight) = (&self.sails[corner.sail], self.designs[corner.sail].mass() * GRAVITY);
        let (wind, pond) = (sail.air.total_pressure, sail.water.pond * GRAVITY);
        let is_becalmed = wind.max(pond) < weight;
        let debris = self.hits.force;
        let is_a_blow = self.hits.is_fresh() && debris > LEAST_BLOW * corner.limit;
        if is_a_blow || debris > wind.max(pond).max(weight) {
            BreakCause::Debris
        } else if sail.is_blown {
            BreakCause::Cascade
        } else if corner.pretension > OVERTIGHT * corner.limit {
            BreakCause::Tension
        } else if pond > wind && !is_becalmed {
            BreakCause::Pond
        } else if self.load_from_sway(index) > BLAME * corner.limit {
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
    fn load_from_sway(&self, index: usize) -> f32 {
        let Corner { sail, anchor: own, .. } = &self.corners[index];
        let loads = self.meshes[*sail].corners.clone().map(|place| {
            let other = &self.corners[place].anchor;
            let at_rest = own.pos.distance(other.pos);
            let parting = self.rigging.anchor(index).distance(self.rigging.anchor(place)) - at_rest;
            let cloth = at_rest / (2.0 * self.designs[*sail].fabric.edge_stiffness.max(1.0));
            parting / (1.0 / own.stiffness + 1.0 / other.stiffness + cloth)
        });
        loads.fold(0.0, f32::max)
    }
}
