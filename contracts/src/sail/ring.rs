//! Which points make a sail, and in what order.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Attachment, CORNER_COUNT, Corner, Fixing, MOST_SAILS, Sail, TENSION_RANGE};

/// The distance between neighbouring anchors, m.
pub const SIDE_RANGE: RangeInclusive<f32> = 2.0..=15.0;
/// Seen from above, a corner must be this far from both 0° and 180°, or its cloth is a sliver.
const LEAST_CORNER_DEGREES: f32 = 10.0;

/// Why a sail cannot be hung.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AttachError {
    /// There are no sails, or too many.
    #[error("a rig has from 1 to 4 sails, but this has {0}")]
    Sails(usize),
    /// A sail has too few corners, or too many.
    #[error("a sail has from 3 to 6 corners, but this has {0}")]
    Corners(usize),
    /// Two corners of one sail share an anchor.
    #[error("anchor {0:?} is used twice; each corner of a sail needs its own anchor")]
    Repeated(String),
    /// Three anchors are in a line.
    #[error("anchors {0:?}, {1:?} and {2:?} are in a line, or within 10° of one, seen from above")]
    Collinear(String, String, String),
    /// One anchor is inside the outline of the others.
    #[error("the ring is not convex: anchor {0:?} lies inside the outline of the others")]
    NotConvex(String),
    /// A side is too short or too long.
    #[error("anchors {0:?} and {1:?} are {2:.2} m apart; a sail's side must be from 2 to 15 m")]
    Side(String, String, f32),
    /// The tension is out of range.
    #[error("tension is {0}; it must be from 0.6 to 1.4")]
    Tension(f32),
}

/// The seats of a sail's corners from above, in ring order.
#[derive(Clone, Copy, Debug)]
pub struct Ring(tinyvec::ArrayVec<[Vec2; *CORNER_COUNT.end()]>);

impl Ring {
    /// That of each of the sails.
    pub fn each_of(sails: &dyn Sail) -> Vec<Self> {
        Self::each_in(sails.corners()).collect()
    }

    /// The same, one at a time.
    pub fn each_in(corners: &[Corner]) -> impl Iterator<Item = Self> {
        let rings = corners.chunk_by(|a, b| a.sail == b.sail);
        rings.map(|ring| Self(ring.iter().map(|it| it.seat.xz()).collect()))
    }

    /// How far `spot` is inside the nearest side, m. Outside it is negative.
    pub fn depth(&self, spot: Vec2) -> f32 {
        let inside = |side: usize| {
            let next = self.0[(side + 1) % self.0.len()];
            (next - self.0[side]).normalize().perp_dot(spot - self.0[side])
        };
        (0..self.0.len()).map(inside).fold(f32::MAX, f32::min)
    }
}

/// Each sail's fixings in ring order, or why the sails cannot be hung.
pub fn rings_of(sails: &[Attachment]) -> Result<Vec<Vec<&Fixing>>, AttachError> {
    if !(1..=MOST_SAILS).contains(&sails.len()) {
        return Err(AttachError::Sails(sails.len()));
    }
    let mut rings = Vec::new();
    for Attachment { fixings, tension, .. } in sails {
        if !TENSION_RANGE.contains(tension) {
            return Err(AttachError::Tension(*tension));
        }
        let anchors: Vec<_> = fixings.iter().map(|it| (&*it.anchor.id, it.anchor.pos)).collect();
        rings.push(ring_order(&anchors)?.into_iter().map(|index| &fixings[index]).collect());
    }
    Ok(rings)
}

/// Indices into `anchors`, each an id and a position, in ring order: by rising angle about their
/// centroid from +X to +Z, starting in the west. Seen from above that is clockwise.
pub fn ring_order(anchors: &[(&str, Vec3)]) -> Result<Vec<usize>, AttachError> {
    let count = anchors.len();
    if !CORNER_COUNT.contains(&count) {
        return Err(AttachError::Corners(count));
    }
    let id = |index: usize| anchors[index].0.to_owned();
    if let Some(again) =
        (1..count).find(|&i| anchors[..i].iter().any(|other| other.0 == anchors[i].0))
    {
        return Err(AttachError::Repeated(id(again)));
    }

    // In f64 the sum is exact, so the order does not depend on how the anchors were listed.
    let centroid =
        |axis: usize| anchors.iter().map(|a| f64::from(a.1[axis])).sum::<f64>() / count as f64;
    let angle = |index: usize| {
        let pos = anchors[index].1;
        libm::atan2(f64::from(pos.z) - centroid(2), f64::from(pos.x) - centroid(0))
    };
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&a, &b| angle(a).total_cmp(&angle(b)));

    let least_turn = libm::sinf(LEAST_CORNER_DEGREES.to_radians());
    let corners =
        (0..count).map(|place| [count - 1, 0, 1].map(|step| order[(place + step) % count]));
    let turn = |corner: [usize; 3]| {
        let [before, at, after] = corner.map(|index| anchors[index].1.xz());
        (at - before).normalize_or_zero().perp_dot((after - at).normalize_or_zero())
    };
    if let Some([_, at, _]) = corners.clone().find(|&corner| turn(corner) <= -least_turn) {
        return Err(AttachError::NotConvex(id(at)));
    }
    for corner @ [before, at, after] in corners.clone() {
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

    fn check<const N: usize>(plan: [[f32; 2]; N]) -> Result<Vec<usize>, AttachError> {
        let ids = ["a", "b", "c", "d", "e", "f", "g"].into_iter();
        ring_order(&ids.zip(plan.map(|[x, z]| Vec3::new(x, 3.0, z))).collect::<Vec<_>>())
    }

    #[test]
    fn a_crossed_list_is_put_in_ring_order() {
        assert_eq!(
            check([[2.0, 2.0], [-2.0, -2.0], [-2.0, 2.0], [2.0, -2.0]]),
            Ok(vec![1, 3, 0, 2])
        );
        assert_eq!(check([[0.0, 3.0], [2.0, -2.0], [-2.0, -2.0]]), Ok(vec![2, 1, 0]));
    }

    #[test]
    fn each_bad_ring_is_refused_with_its_reason() {
        let dart = check([[-4.0, -3.0], [4.0, -3.0], [0.0, -1.0], [0.0, 5.0]]);
        assert_eq!(dart, Err(AttachError::NotConvex("c".into())));
        let line = check([[-3.0, 0.0], [0.0, 0.0], [3.0, 0.0], [0.0, 4.0]]);
        assert!(matches!(line, Err(AttachError::Collinear(_, middle, _)) if middle == "b"));
        let long = check([[-8.0, -2.0], [8.0, -2.0], [8.0, 2.0], [-8.0, 2.0]]);
        assert_eq!(long, Err(AttachError::Side("a".into(), "b".into(), 16.0)));
        assert_eq!(check([[0.0; 2]; 2]), Err(AttachError::Corners(2)));
        assert_eq!(check([[0.0; 2]; 7]), Err(AttachError::Corners(7)));
        assert_eq!(ring_order(&[("a", Vec3::ZERO); 4]), Err(AttachError::Repeated("a".into())));
    }
}
