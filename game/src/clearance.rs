//! Whether a sail can be hung clear of the ground.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::Finding;
use shades_contracts::game::Scenario;
use shades_contracts::sail::ring_order;

/// Cloth can be drawn over a rise of this much, m. Over more, the ground would stretch it like a tent
/// pole, with a load that nobody rigged.
const MOST_DRAPE: f32 = 0.05;
/// The ground is tried at this many steps along a side: on the largest sail, half the least mound's radius.
const STEPS: u8 = 60;

/// The problem, if the ground rises through the surface between the rig's four anchors.
pub(crate) fn ground_in_the_way(scenario: &Scenario) -> Option<Finding> {
    let Scenario { site, rig, .. } = scenario;
    // A plane that passes under the corners passes under all that is between them.
    site.terrain.mounds.first()?;
    let rigged = rig.corners.iter().filter_map(|corner| {
        let anchor = site.anchors.iter().find(|anchor| anchor.id == corner.anchor)?;
        Some((anchor.id.as_str(), anchor.pos))
    });
    let rigged: [_; 4] = rigged.collect::<Vec<_>>().try_into().ok()?;
    let [a, b, c, d] = ring_order(rigged).ok()?.map(|index| rigged[index].1);

    let depth = |cloth: Vec3| site.terrain.height_at(cloth.xz()) - cloth.y;
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let cloth = shares().flat_map(|u| shares().map(move |v| a.lerp(b, u).lerp(d.lerp(c, u), v)));
    let (depth, at) = cloth.map(|at| (depth(at), at)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (depth > MOST_DRAPE).then(|| Finding {
        path: "rig.corners".into(),
        message: format!(
            "the ground rises {depth:.2} m through the sail, at x = {:.1} and z = {:.1}",
            at.x, at.z
        ),
        help: Some("raise the anchors, or move or lower the mound".into()),
    })
}
