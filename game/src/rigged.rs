//! A scenario's rig, hung in its world.

use std::sync::Arc;

use glam::Vec3;
use shades_contracts::core::{Reserved, StateHasher};
use shades_contracts::game::{EventKind, Events, GameError, Lanes, Scenario};
use shades_contracts::sail::{
    Attachment, FailedPart, Fixing, PerCorner, RigCorner, RigSail, Sail, SailEvent, VectorWidth,
};
use shades_contracts::world::{Anchor, World};

/// The sails, and where in the world's list each corner's anchor is.
#[derive(Clone)]
pub(crate) struct Rigged {
    pub(crate) sail: Box<dyn Sail>,
    pub(crate) anchors: PerCorner<usize>,
    /// The anchors whose fixings have been torn out, by their place in that list.
    pub(crate) torn: Reserved<u16>,
    /// The world's anchors, ready to be handed to a corner without allocating.
    to_hand: Arc<[Arc<Anchor>]>,
}

/// Hangs the scenario's rig, if it has one.
pub(crate) fn hang(
    scenario: &Scenario,
    world: &dyn World,
    lanes: Lanes,
    vectors: VectorWidth,
) -> Result<Option<Rigged>, GameError> {
    let place = |id: &str| {
        let place = world.anchors().iter().position(|anchor| anchor.id == id);
        place.expect("a valid rig names the site's anchors, and the world keeps them all")
    };
    let fixing = |RigCorner { anchor, hardware }| Fixing {
        anchor: world.anchors()[place(&anchor)].clone(),
        hardware,
    };
    let attachment = |RigSail { fabric, tension, corners }| Attachment {
        fixings: corners.into_iter().map(fixing).collect(),
        fabric,
        tension,
        mesh: scenario.mesh,
        vectors,
    };
    let attachments: Vec<_> = scenario.rig.all_sails().into_iter().map(attachment).collect();
    if attachments.is_empty() {
        return Ok(None);
    }
    let sail = (lanes.sail)(&attachments, world)?;
    let anchors = sail.corners().iter().map(|corner| place(&corner.anchor.id)).collect();
    let to_hand: Arc<[_]> = world.anchors().iter().cloned().map(Arc::new).collect();
    Ok(Some(Rigged { sail, anchors, torn: Reserved::with_capacity(to_hand.len()), to_hand }))
}

impl Rigged {
    /// Gives a blown corner that `anchor`, and says whether it is a new one.
    pub(crate) fn move_corner(&mut self, corner: u8, anchor: u16, world: &dyn World) -> bool {
        let (corner, place) = (usize::from(corner), usize::from(anchor));
        self.sail.move_corner(corner, &self.to_hand[place], world.anchor_now(place));
        let is_there = self.sail.corners()[corner].anchor.id == self.to_hand[place].id;
        is_there && std::mem::replace(&mut self.anchors[corner], place) != place
    }

    /// Where in the world's list a corner's anchor is, if that is not the one that it was rigged on.
    pub(crate) fn moved_to(&self, corner: u8) -> Option<u16> {
        let own = &self.sail.corners()[usize::from(corner)];
        (own.anchor.id != own.rigged_on.id).then_some(self.anchors[usize::from(corner)] as u16)
    }

    pub(crate) fn is_torn(&self, corner: u8) -> bool {
        self.torn.contains(&(self.anchors[usize::from(corner)] as u16))
    }

    /// Follows the sail's step.
    pub(crate) fn note_tears(&mut self, events: &Events) {
        for kind in events.kinds() {
            if let EventKind::Sail(SailEvent::Break { corner, part: FailedPart::Fixing, .. }) = kind
                && !self.is_torn(corner)
            {
                self.torn.push(self.anchors[usize::from(corner)] as u16);
            }
        }
    }

    pub(crate) fn hash_sail(&self, hasher: &mut StateHasher) {
        let Self { sail, torn: _, anchors: _, to_hand: _ } = self;
        sail.hash_state(hasher);
    }

    /// Adds what the game knows of it. The sail is hashed as a lane of its own.
    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        // `anchors` change only with the sail's seats.
        let Self { torn, sail: _, anchors: _, to_hand: _ } = self;
        torn.iter().for_each(|&anchor| hasher.word(u32::from(anchor)));
    }

    /// Where each corner's anchor has swayed to.
    pub(crate) fn anchor_positions(&self, world: &dyn World) -> PerCorner<Vec3> {
        self.anchors.iter().map(|&anchor| world.anchor_now(anchor)).collect()
    }
}
