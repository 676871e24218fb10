//! Which four points make a sail, and in what order.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Sail, TENSION_RANGE};

/// The distance between neighbouring anchors, m.
pub const SIDE_RANGE: RangeInclusive<f32> = 2.0..=15.0;
/// Seen from above, a corner must be this far from both 0° and 180°, or its cloth is a sliver.
const LEAST_CORNER_DEGREES: f32 = 10.0;

/// Why a sail cannot be hung.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AttachError {
    /// Two corners share an anchor.
    #[error("anchor {0:?} is used twice; a sail needs four different anchors")]
    Repeated(String),
    /// Three anchors are in a line.
    #[error("anchors {0:?}, {1:?} and {2:?} are in a line, or within 10° of one, seen from above")]
    Collinear(String, String, String),
    /// One anchor is inside the triangle of the others.
    #[error("the ring is not convex: anchor {0:?} lies inside the triangle of the other three")]
    NotConvex(String),
    /// A side is too short or too long.
    #[error("anchors {0:?} and {1:?} are {2:.2} m apart; a sail's side must be from 2 to 15 m")]
    Side(String, String, f32),
    /// The tension is out of range.
    #[error("tension is {0}; it must be from 0.6 to 1.4")]
    Tension(f32),
}

/// A sail's anchors from above, in ring order.
#[derive(Clone, Copy, Debug)]
pub struct Ring([Vec2; 4]);

impl Ring {
    /// That of `sail`.
    pub fn of(sail: &dyn Sail) -> Self {
        Self(sail.corners().each_ref().map(|corner| corner.anchor.pos.xz()))
    }

    /// How far `spot` is inside the nearest side, m. Outside it is negative.
    pub fn depth(&self, spot: Vec2) -> f32 {
        let inside = |side: usize| {
            (self.0[(side + 1) % 4] - self.0[side]).normalize().perp_dot(spot - self.0[side])
        };
        (0..4).map(inside).fold(f32::MAX, f32::min)
    }
}

/// Refuses a tension that is out of range.
pub fn check_tension(tension: f32) -> Result<(), AttachError> {
    if TENSION_RANGE.contains(&tension) { Ok(()) } else { Err(AttachError::Tension(tension)) }
}

/// Indices into `anchors`, each an id and a position, in ring order: by rising angle about their
/// centroid from +X to +Z, starting in the west. Seen from above that is clockwise.
pub fn ring_order(anchors: [(&str, Vec3); 4]) -> Result<[usize; 4], AttachError> {
    let id = |index: usize| anchors[index].0.to_owned();
    if let Some(again) = (1..4).find(|&i| anchors[..i].iter().any(|other| other.0 == anchors[i].0))
    {
        return Err(AttachError::Repeated(id(again)));
    }

    // In f64 the sum is exact, so the order does not depend on how the anchors were listed.
    let centroid = |axis: usize| anchors.iter().map(|a| f64::from(a.1[axis])).sum::<f64>() / 4.0;
    let angle = |index: usize| {
        let pos = anchors[index].1;
        libm::atan2(f64::from(pos.z) - centroid(2), f64::from(pos.x) - centroid(0))
    };
    let mut order = [0, 1, 2, 3];
    order.sort_by(|&a, &b| angle(a).total_cmp(&angle(b)));

    let least_turn = libm::sinf(LEAST_CORNER_DEGREES.to_radians());
    let corners = [0, 1, 2, 3].map(|place| [3, 0, 1].map(|step| order[(place + step) % 4]));
    let turn = |corner: [usize; 3]| {
        let [before, at, after] = corner.map(|index| anchors[index].1.xz());
        (at - before).normalize_or_zero().perp_dot((after - at).normalize_or_zero())
    };
    if let Some([_, at, _]) = corners.into_iter().find(|&corner| turn(corner) <= -least_turn) {
        return Err(AttachError::NotConvex(id(at)));
    }
    for corner @ [before, at, after] in corners {
        if turn(corner) < least_turn {
            return Err(AttachError::Collinear(id(before), id(at), id(after)));
        }
    }
    for [_, at, after] in corners {
        let side = anchors[at].1.distance(anchors[after].1);
        // To the millimetre, so that rounding cannot refuse a side that is on the limit.
        if !SIDE_RANGE.contains(&((side * 1000.0).round() / 1000.0)) {
            return Err(AttachError::Side(id(at), id(after), side));
        }
    }
    Ok(order)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(plan: [[f32; 2]; 4]) -> Result<[usize; 4], AttachError> {
        let ids = ["a", "b", "c", "d"];
        ring_order([0, 1, 2, 3].map(|i| (ids[i], Vec3::new(plan[i][0], 3.0, plan[i][1]))))
    }

    #[test]
    fn a_crossed_list_is_put_in_ring_order() {
        assert_eq!(check([[2.0, 2.0], [-2.0, -2.0], [-2.0, 2.0], [2.0, -2.0]]), Ok([1, 3, 0, 2]));
    }

    #[test]
    fn each_bad_ring_is_refused_with_its_reason() {
        let dart = check([[-4.0, -3.0], [4.0, -3.0], [0.0, -1.0], [0.0, 5.0]]);
        assert_eq!(dart, Err(AttachError::NotConvex("c".into())));
        let line = check([[-3.0, 0.0], [0.0, 0.0], [3.0, 0.0], [0.0, 4.0]]);
        assert!(matches!(line, Err(AttachError::Collinear(_, middle, _)) if middle == "b"));
        let long = check([[-8.0, -2.0], [8.0, -2.0], [8.0, 2.0], [-8.0, 2.0]]);
        assert_eq!(long, Err(AttachError::Side("a".into(), "b".into(), 16.0)));
        assert_eq!(ring_order([("a", Vec3::ZERO); 4]), Err(AttachError::Repeated("a".into())));
    }
}
