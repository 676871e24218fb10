//! The shapes that lanes share.

use glam::{Vec2, Vec3, Vec3Swizzles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits::*;
use super::{YARD_DEPTH, YARD_WIDTH};

/// A rectangle on the ground, square to the compass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rect {
    /// The centre, m east.
    #[schemars(title = "East", transform = within(-15.0, 15.0, "m"))]
    pub x: f32,
    /// The centre, m south.
    #[schemars(title = "South", transform = within(-10.0, 10.0, "m"))]
    pub z: f32,
    /// The size from west to east, m.
    #[schemars(title = "Width", transform = within(0.1, 30.0, "m"))]
    pub w: f32,
    /// The size from north to south, m.
    #[schemars(title = "Depth", transform = within(0.1, 20.0, "m"))]
    pub d: f32,
}

impl Rect {
    /// The whole yard.
    pub const YARD: Self = Self { x: 0.0, z: 0.0, w: YARD_WIDTH, d: YARD_DEPTH };

    /// The centre.
    #[inline]
    pub fn centre(&self) -> Vec2 {
        Vec2::new(self.x, self.z)
    }

    /// Half the size.
    #[inline]
    pub fn half(&self) -> Vec2 {
        Vec2::new(self.w, self.d) / 2.0
    }

    /// The north-west corner, and the south-east one.
    #[inline]
    pub fn ends(&self) -> [Vec2; 2] {
        [self.centre() - self.half(), self.centre() + self.half()]
    }

    /// The point of the rectangle nearest to `point`: itself, when it is inside.
    #[inline]
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        let [least, most] = self.ends();
        point.max(least).min(most)
    }

    /// How far `point` is outside, m. Inside it is 0.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance(point)
    }

    /// The rectangle between two opposite corners, unless the `most` is not beyond the `least`.
    pub fn between(least: Vec2, most: Vec2) -> Option<Self> {
        let (centre, size) = (least.midpoint(most), most - least);
        (size.min_element() > 0.0).then_some(Self {
            x: centre.x,
            z: centre.y,
            w: size.x,
            d: size.y,
        })
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        self.nearest(point) == point
    }
}

/// A circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub centre: Vec2,
    /// Its radius, m.
    pub radius: f32,
}

/// The outline of a [`Solid`], seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    /// A house, a shed or a run of fence.
    Rect(Rect),
    /// A trunk or a post.
    Circle(Circle),
}

impl Footprint {
    /// How far `point` is outside the outline (negative inside), and the unit vector that leads out.
    pub fn distance(&self, point: Vec2) -> (f32, Vec2) {
        match self {
            Self::Circle(circle) => {
                let offset = point - circle.centre;
                (offset.length() - circle.radius, offset.normalize_or(Vec2::X))
            }
            Self::Rect(rect) => {
                let offset = point - rect.centre();
                let (distance, outward) = beyond_both(offset.abs() - rect.half());
                (distance, outward * offset.signum())
            }
        }
    }
}

/// An upright prism that walkers, debris and the camera cannot enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// Its outline.
    pub footprint: Footprint,
    /// The y of its underside, m.
    pub bottom: f32,
    /// The y of its top, m.
    pub top: f32,
}

impl Solid {
    /// Its least and its greatest corner, if it is a box.
    #[inline]
    pub fn as_box(&self) -> Option<[Vec3; 2]> {
        matches!(self.footprint, Footprint::Rect(_)).then(|| self.bounds())
    }

    /// The least and the greatest corner of the box that holds it.
    #[inline]
    pub fn bounds(&self) -> [Vec3; 2] {
        let [least, most] = match self.footprint {
            Footprint::Rect(rect) => rect.ends(),
            Footprint::Circle(it) => [it.centre - it.radius, it.centre + it.radius],
        };
        [least.extend(self.bottom).xzy(), most.extend(self.top).xzy()]
    }

    /// Whether it is a box that keeps rain and hail off `point`.
    pub fn is_roof_over(&self, point: Vec3) -> bool {
        matches!(self.footprint, Footprint::Rect(rect) if self.bottom > point.y && rect.contains(point.xz()))
    }

    /// How far `point` is outside the solid (negative inside), and the unit vector that leads out.
    pub fn distance(&self, point: Vec3) -> (f32, Vec3) {
        let (sideways, outward) = self.footprint.distance(point.xz());
        let (above, below) = (point.y - self.top, self.bottom - point.y);
        let (distance, share) = beyond_both(Vec2::new(sideways, above.max(below)));
        let up = if above >= below { share.y } else { -share.y };
        (distance, Vec3::new(outward.x * share.x, up, outward.y * share.x))
    }
}

/// Joins two signed distances along square axes into one, with the direction in which it grows.
fn beyond_both(excess: Vec2) -> (f32, Vec2) {
    let outside = excess.max(Vec2::ZERO);
    match outside.try_normalize() {
        Some(direction) => (outside.length(), direction),
        None if excess.x > excess.y => (excess.x, Vec2::X),
        None => (excess.y, Vec2::Y),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_to_a_box_from_a_face_an_edge_and_inside() {
        let footprint = Footprint::Rect(Rect { x: 1.0, z: 0.0, w: 4.0, d: 2.0 });
        let shed = Solid { footprint, bottom: 0.0, top: 3.0 };
        assert_eq!(shed.distance(Vec3::new(-3.0, 1.0, 0.0)), (2.0, Vec3::NEG_X));
        assert_eq!(shed.distance(Vec3::new(1.0, 1.5, 0.75)), (-0.25, Vec3::Z));
        let (distance, outward) = shed.distance(Vec3::new(6.0, 7.0, 0.0));
        assert_eq!(distance, 5.0);
        assert!(outward.abs_diff_eq(Vec3::new(0.6, 0.8, 0.0), 1e-6));
    }
}
