//! What the player has found out about a yard's fixings and fittings, by looking or the hard way.

use serde::{Deserialize, Serialize};
use shades_contracts::game::EventKind;
use shades_contracts::sail::{FailedPart, Hardware, SailEvent};

use super::{Session, Signal};

/// How an anchor's fixing has come to be known. The later tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    /// By eye, which tells it to 100 kg.
    Inspected,
    /// It tore out, which tells it exactly.
    Broken,
}

impl Session {
    /// How the fixing of `anchor` is known, in the job in hand.
    pub fn known_of(&self, anchor: &str) -> Option<Known> {
        self.career.fixings.get(&self.attempt.as_ref()?.job.id)?.get(anchor).copied()
    }

    /// Whether `fitting` is a fake that has been seen to let go on the job in hand.
    pub fn is_shown_up(&self, fitting: &Hardware) -> bool {
        let mut seen = self.paperwork().into_iter().flat_map(|paperwork| &paperwork.shown_up);
        seen.any(|fake| fake.strength == fitting.strength && fake.tells == fitting.tells)
    }

    /// Notes that the player has had a good look at `anchor`.
    pub fn inspect(&mut self, anchor: &str) {
        if let Some(attempt) = &self.attempt {
            self.career.learn(&attempt.job.id, anchor, Known::Inspected);
            self.signal_if_kept(Signal::Save);
        }
    }

    /// Notes what let go in the last tick, so that it is known even if the storm is left early.
    pub(super) fn learn_from_breaks(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        for event in attempt.game.events() {
            let EventKind::Sail(SailEvent::Break { corner, limit, part, .. }) = event.kind else {
                continue;
            };
            let Some(sail) = attempt.game.view().sail else { return };
            let corner = &sail.corners()[usize::from(corner)];
            let is_fake = corner.hardware.strength == Some(limit) && limit < corner.rating;
            if part == FailedPart::Fixing {
                self.career.learn(&attempt.job.id, &corner.anchor.id, Known::Broken);
            } else if let Some(paperwork) = attempt.paperwork.as_mut().filter(|_| is_fake) {
                paperwork.shown_up.push(corner.hardware.clone());
            }
        }
    }
}
