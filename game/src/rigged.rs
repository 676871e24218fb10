//! A scenario's rig, hung in its world.

use glam::Vec3;
use shades_contracts::game::{GameError, Lanes, Scenario};
use shades_contracts::sail::{Attachment, Fixing, Sail, VectorWidth};
use shades_contracts::world::World;

/// A sail, and where in the world's list each corner's anchor is.
#[derive(Clone)]
pub(crate) struct Rigged {
    pub(crate) sail: Box<dyn Sail>,
    pub(crate) anchors: [usize; 4],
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
    let rig = &scenario.rig;
    let Ok(corners) = <&[_; 4]>::try_from(rig.corners.as_slice()) else { return Ok(None) };
    let attachment = Attachment {
        fixings: corners.each_ref().map(|corner| Fixing {
            anchor: world.anchors()[place(&corner.anchor)].clone(),
            hardware: corner.hardware.clone(),
        }),
        fabric: rig.fabric.clone(),
        tension: rig.tension,
        mesh: scenario.mesh,
        vectors,
    };
    let sail = (lanes.sail)(&attachment, world)?;
    let anchors = sail.corners().each_ref().map(|corner| place(&corner.anchor.id));
    Ok(Some(Rigged { sail, anchors }))
}

impl Rigged {
    /// Where each corner's anchor has swayed to.
    pub(crate) fn anchor_positions(&self, world: &dyn World) -> [Vec3; 4] {
        self.anchors.map(|anchor| world.anchor_now(anchor))
    }
}
