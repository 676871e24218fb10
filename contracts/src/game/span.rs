//! The surface that a sail spans between its anchors, near enough to tell what stands in its way.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Scenario;
use crate::core::{Footprint, Solid};
use crate::sail::{HARDWARE_LENGTH, RigSail};
use crate::world::{Site, Terrain};

/// Cells from a corner to the middle of a side.
const STEPS: u8 = 8;
/// The same where the ground is tried. On the largest square a cell is half the least mound's radius.
const GROUND_STEPS: u8 = 30;
/// Cloth can be drawn round this much of a solid, the ground or another sail, m. Over more it would be
/// stretched like a tent, with a load that nobody rigged.
const DRAPE: f32 = 0.05;
/// An edge curves in by no more than this share of the way to the middle.
const DEEPEST_BOW: f32 = 0.8;
/// Two sails that overlap by less than this only meet along an edge, m².
const LEAST_OVERLAP: f32 = 0.25;

/// The cloth of one sail, as flat triangles.
pub struct Span {
    /// Its anchors, in ring order.
    ring: Vec<Vec3>,
    triangles: Vec<[Vec3; 3]>,
    bounds: [Vec3; 2],
}

/// How two sails are in each other's way, and a point where they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fouling {
    /// One is above the other in one place, and under it in another.
    Crossing(Vec3),
    /// Where they overlap there is no room between them.
    Coinciding(Vec3),
}

impl Span {
    /// That of each sail of a scenario that has no [problems](Scenario::problems).
    pub fn each_of(scenario: &Scenario) -> Vec<Self> {
        let site = scenario.site_with_posts();
        scenario.rig.all_sails().iter().map_while(|sail| Self::of(sail, &site)).collect()
    }

    fn of(sail: &RigSail, site: &Site) -> Option<Self> {
        let ring: Vec<_> = sail.ring_in(site)?.ok()?.iter().map(|anchor| anchor.pos).collect();
        let middle = middle_of(&ring);
        let cloth: Vec<_> =
            ring.iter().map(|it| it.move_towards(middle, HARDWARE_LENGTH)).collect();
        let triangles = surface(&cloth, sail.fabric.edge_curve, STEPS);
        Some(Self { triangles, bounds: bounds_of(&ring), ring })
    }

    /// Its anchors, in ring order.
    pub fn ring(&self) -> &[Vec3] {
        &self.ring
    }

    /// Where the ground rises furthest through the surface between its anchors, and by how many metres.
    pub fn buried_in(&self, terrain: &Terrain) -> Option<(Vec3, f32)> {
        // A plane that passes under the corners passes under all that is between them.
        terrain.mounds.first()?;
        let points = surface(&self.ring, 0.0, GROUND_STEPS).into_iter().flatten();
        let depths = points.map(|at| (at, terrain.height_at(at.xz()) - at.y));
        depths.filter(|it| it.1 > DRAPE).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// How it fouls `other`, if it does. One may hang above the other, and they may share an edge.
    pub fn fouling(&self, other: &Self) -> Option<Fouling> {
        let (mut overlap, mut gaps) = (0.0, Vec::new());
        for &[a, b, c] in &self.triangles {
            let at = (a + b + c) / 3.0;
            if let Some(height) = other.height_at(at.xz()) {
                overlap += (b - a).cross(c - a).y.abs() / 2.0;
                gaps.push((at, at.y - height));
            }
        }
        let nearest = gaps.iter().min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?.0;
        match [1.0, -1.0].map(|side| gaps.iter().any(|gap| side * gap.1 > DRAPE)) {
            [true, true] => Some(Fouling::Crossing(nearest)),
            [false, false] if overlap > LEAST_OVERLAP => Some(Fouling::Coinciding(nearest)),
            _ => None,
        }
    }

    /// The y of the cloth over `spot`, if there is any.
    pub fn height_at(&self, spot: Vec2) -> Option<f32> {
        let [least, most] = self.bounds.map(|end| end.xz());
        let near = self.triangles.iter().take_while(|_| spot.clamp(least, most) == spot);
        near.copied().find_map(|triangle| height_over(triangle, spot))
    }

    /// A point where `solid` stands through it, if it does.
    pub fn pierced_by(&self, solid: &Solid) -> Option<Vec3> {
        let (centre, half) = match solid.footprint {
            Footprint::Rect(rect) => (rect.centre(), rect.half()),
            // The square that fits inside it.
            Footprint::Circle(it) => (it.centre, Vec2::splat(0.7 * it.radius)),
        };
        let centre = centre.extend(solid.bottom.midpoint(solid.top)).xzy();
        let half = half.extend((solid.top - solid.bottom) / 2.0).xzy();
        self.inside(centre, (half - DRAPE).max(Vec3::splat(0.001)))
    }

    /// A point of it that is well inside a sphere, if there is one.
    pub fn within(&self, centre: Vec3, radius: f32) -> Option<Vec3> {
        // The cube that fits inside it.
        self.inside(centre, Vec3::splat(0.57 * radius))
    }

    fn inside(&self, centre: Vec3, half: Vec3) -> Option<Vec3> {
        let (least, most) = (centre - half, centre + half);
        let overlaps = |[low, high]: [Vec3; 2]| low.cmple(most).all() && high.cmpge(least).all();
        let near = self.triangles.iter().take_while(|_| overlaps(self.bounds));
        near.filter(|triangle| overlaps(bounds_of(*triangle))).find_map(|triangle| {
            let mut polygon = triangle.to_vec();
            for axis in 0..3 {
                polygon = clipped(&polygon, |point| point[axis] - least[axis]);
                polygon = clipped(&polygon, |point| most[axis] - point[axis]);
            }
            polygon.first().copied()
        })
    }
}

/// The y of `triangle` straight above or below `spot`, if it is there.
fn height_over([a, b, c]: [Vec3; 3], spot: Vec2) -> Option<f32> {
    let (ab, ac, way) = (b - a, c - a, spot - a.xz());
    let [u, v] =
        [way.perp_dot(ac.xz()), ab.xz().perp_dot(way)].map(|it| it / ab.xz().perp_dot(ac.xz()));
    (u >= 0.0 && v >= 0.0 && u + v <= 1.0).then_some(a.y + u * ab.y + v * ac.y)
}

fn middle_of(ring: &[Vec3]) -> Vec3 {
    ring.iter().sum::<Vec3>() / ring.len() as f32
}

/// A twisted patch for each of the `corners`, out to the middles of its two sides and of the sail. Those
/// of four corners make up one hyperbolic paraboloid, and those of three a plane.
fn surface(corners: &[Vec3], edge_curve: f32, steps: u8) -> Vec<[Vec3; 3]> {
    let (middle, count) = (middle_of(corners), corners.len());
    let mut triangles = Vec::new();
    for (place, &corner) in corners.iter().enumerate() {
        let [(next, next_bow), (last, last_bow)] = [1, count - 1].map(|step| {
            let neighbour = corners[(place + step) % count];
            let halfway = corner.midpoint(neighbour);
            let bow = edge_curve * corner.distance(neighbour) / halfway.distance(middle);
            (halfway, bow.min(DEEPEST_BOW))
        });
        let at = |column: u8, row: u8| {
            let square = Vec2::new(column.into(), row.into()) / f32::from(steps);
            let arch = square * (2.0 - square);
            let u = square.x + arch.y * last_bow * (1.0 - square.x);
            let v = square.y + arch.x * next_bow * (1.0 - square.y);
            corner.lerp(next, u).lerp(last.lerp(middle, u), v)
        };
        for (x, y) in (0..steps).flat_map(|row| (0..steps).map(move |column| (column, row))) {
            let thirds = [at(x + 1, y), at(x, y + 1)];
            triangles.extend(thirds.map(|third| [at(x, y), at(x + 1, y + 1), third]));
        }
    }
    triangles
}

fn bounds_of(points: &[Vec3]) -> [Vec3; 2] {
    points.iter().fold([Vec3::MAX, Vec3::MIN], |[least, most], &it| [least.min(it), most.max(it)])
}

/// The part of a convex `polygon` where `depth`, which is linear, is not negative.
fn clipped(polygon: &[Vec3], depth: impl Fn(Vec3) -> f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (start, end) = (depth(from), depth(to));
        kept.extend((start >= 0.0).then_some(from));
        kept.extend(((start >= 0.0) != (end >= 0.0)).then(|| from.lerp(to, start / (start - end))));
    }
    kept
}
