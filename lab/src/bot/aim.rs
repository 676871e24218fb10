//! Where a bot stands to broom a pond.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::game::GameView;
use shades_contracts::sail::SPLASH_RADIUS;

use super::sight::Gauge;

/// It stands this far behind the pond, m.
const BEHIND: f32 = 1.0;
/// A loaded edge hangs inside the line of its anchors by about this share of its length.
const EDGE_SAG: f32 = 0.12;
/// Water over the bed or a guest is as bad as a way that is this much longer, m.
const SHUNNED: f32 = 10.0;

/// Behind `pond` from the nearest edge that is clear of the bed and the guests.
pub(super) fn stand_for(pond: Vec2, corners: &[Gauge], view: &GameView<'_>) -> Vec2 {
    let rings = corners.chunk_by(|a, b| a.sail == b.sail);
    let lips = rings.flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))).map(|(a, b)| {
        let (from, to) = (a.anchor.xz(), b.anchor.xz());
        from.midpoint(to) + (to - from).perp() * EDGE_SAG
    });
    let cost = |lip: &Vec2| {
        let mut guests = view.crowd.iter().flat_map(|crowd| crowd.guests());
        let is_shunned = view.world.garden_bed().contains(lip.move_towards(pond, 0.3))
            || guests.any(|guest| guest.pos.xz().distance(*lip) < SPLASH_RADIUS);
        lip.distance(pond) + SHUNNED * f32::from(is_shunned)
    };
    let lip = lips.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(pond);
    pond + (pond - lip).normalize_or_zero() * BEHIND
}
