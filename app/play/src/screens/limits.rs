//! What the player has reason to think that a corner will hold.

use shades_campaign::Known;
use shades_contracts::core::GRAVITY;
use shades_contracts::sail::RigCorner;

use super::Job;

/// An eye tells a fixing only to this, N.
pub(super) const BY_EYE: f32 = 100.0 * GRAVITY;

/// A load at which something is known to let go.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    /// N.
    pub(super) holds: f32,
    /// What is weaker than the stamp, and how that is known.
    pub(super) why: Option<&'static str>,
}

impl Job<'_> {
    /// What the fixing of `anchor` is known to hold, if it would go before a fitting of this `rating`.
    pub(super) fn known_fixing(&self, anchor: &str, rating: f32) -> Option<Limit> {
        let found = self.view.world.anchors().iter().find(|it| it.id == anchor)?;
        let holds = found.rating_hint.filter(|&holds| holds < rating)?;
        if self.is_bought(anchor) {
            return Some(Limit { holds, why: Some("the post") });
        }
        Some(match self.session.known_of(anchor)? {
            Known::Broken => Limit { holds, why: Some("tore out") },
            Known::Inspected => {
                let least = ((holds / BY_EYE).floor() * BY_EYE).max(0.1 * BY_EYE);
                Limit { holds: least.min(holds), why: Some("by eye") }
            }
        })
    }

    /// Whether `anchor` is a post that the player has bought, whose figures are no secret.
    pub(super) fn is_bought(&self, anchor: &str) -> bool {
        self.view.scenario.rig.posts.iter().any(|post| post.id == anchor)
    }

    /// Whether the fixing of the draft's corner at `place` is known to go before its fitting.
    pub(super) fn is_fixing_weakest(&self, place: usize) -> bool {
        let corner = self.draft.rig.now.all_corners().nth(place);
        corner.is_some_and(|it| self.known_fixing(&it.anchor, it.hardware.rating).is_some())
    }

    /// The fitting's stamp, unless it or the fixing is known to hold less.
    pub(super) fn known_limit(&self, RigCorner { anchor, hardware }: &RigCorner) -> Limit {
        let fitting = match self.session.is_shown_up(hardware) {
            true => Limit { holds: hardware.lets_go_at(), why: Some("a fake") },
            false => Limit { holds: hardware.rating, why: None },
        };
        self.known_fixing(anchor, fitting.holds).unwrap_or(fitting)
    }
}
