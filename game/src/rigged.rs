//! A scenario's rig, hung in its world.

use glam::Vec3;
use shades_contracts::game::{GameError, Lanes, Scenario};
use shades_contracts::sail::{
    Attachment, Fixing, PerCorner, RigCorner, RigSail, Sail, VectorWidth,
};
use shades_contracts::world::World;

/// The sails, and where in the world's list each corner's anchor is.
#[derive(Clone)]
pub(crate) struct Rigged {
    pub(crate) sail: Box<dyn Sail>,
    pub(crate) anchors: PerCorner<usize>,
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
    Ok(Some(Rigged { sail, anchors }))
}

impl Rigged {
    /// Where each corner's anchor has swayed to.
    pub(crate) fn anchor_positions(&self, world: &dyn World) -> PerCorner<Vec3> {
        self.anchors.iter().map(|&anchor| world.anchor_now(anchor)).collect()
    }
}
