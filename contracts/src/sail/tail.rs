//! The rope that trails from a blown corner.

use glam::{Vec3, Vec3Swizzles};

use super::{CORNER_COUNT, Corner};
use crate::world::Anchor;

/// Enough to find a seat to a centimetre or so.
const SEAT_STEPS: usize = 150;

/// A tail that something has hold of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tail {
    /// Whose it is.
    pub corner: u8,
    /// Where it leads to: a hand, a post or an anchor's eye.
    pub lead: Vec3,
    /// The rope between there and the corner, m. It stretches a little, and only pulls.
    pub length: f32,
}

/// The nearest that the cloth lets corner `index` come to `anchor`: no further from any other corner's seat than
/// it was cut to be. There is none if another corner of its sail has that anchor, or if the way there would
/// fold the sail back over itself.
pub fn seat_toward(corners: &[Corner], index: usize, anchor: &Anchor) -> Option<Vec3> {
    let own = corners.get(index)?;
    if own.anchor.id == anchor.id {
        return Some(own.seat);
    }
    let first = corners.iter().position(|it| it.sail == own.sail)?;
    let ring = corners[first..].chunk_by(|a, b| a.sail == b.sail).next()?;
    let others = (1..ring.len()).map(|step| &ring[(index - first + step) % ring.len()]);
    if others.clone().any(|it| it.anchor.id == anchor.id) {
        return None;
    }

    // Dykstra's projection on to what a ball round each of the others has in common. The tightest ball alone
    // often settles it, so it goes first.
    let radius = |other: &Corner| other.rigged_on.pos.distance(own.rigged_on.pos);
    let beyond = |other: &Corner| other.seat.distance(anchor.pos) - radius(other);
    let tightest = others.clone().enumerate().max_by(|a, b| beyond(a.1).total_cmp(&beyond(b.1)))?.0;
    let (mut seat, mut given_up) = (anchor.pos, [Vec3::ZERO; *CORNER_COUNT.end()]);
    for (ball, other) in others.clone().enumerate().cycle().skip(tightest).take(SEAT_STEPS) {
        let wanted = seat + given_up[ball];
        seat = other.seat.move_towards(wanted, radius(other));
        given_up[ball] = wanted - seat;
    }
    let (next, last) = (others.clone().next()?.seat.xz(), others.clone().next_back()?.seat.xz());
    let is_on_its_own_side = |at: Vec3| (next - last).perp_dot(at.xz() - last) < 0.0;
    (is_on_its_own_side(seat) && is_on_its_own_side(anchor.pos)).then_some(seat)
}
