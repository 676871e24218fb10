//! The surface that a sail spans between its anchors, near enough to tell what stands in its way.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Scenario;
use crate::core::{Footprint, Solid};
use crate::sail::{HARDWARE_LENGTH, ring_order};

/// Cells along each side.
const STEPS: u8 = 16;
/// Cloth can be drawn round this much of a solid, m.
const DRAPE: f32 = 0.05;

/// The cloth of a rig, as flat triangles.
pub struct Span {
    triangles: Vec<[Vec3; 3]>,
    bounds: [Vec3; 2],
}

impl Span {
    /// That of the scenario's rig, if it has a sail.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let Scenario { site, rig, .. } = scenario;
        let rigged = rig.corners.iter().filter_map(|corner| {
            let anchor = site.anchors.iter().find(|anchor| anchor.id == corner.anchor)?;
            Some((anchor.id.as_str(), anchor.pos))
        });
        let rigged: [_; 4] = rigged.collect::<Vec<_>>().try_into().ok()?;
        let ring = ring_order(rigged).ok()?.map(|index| rigged[index].1);
        let middle = ring.iter().sum::<Vec3>() / 4.0;
        let [a, b, c, d] = ring.map(|anchor| anchor.move_towards(middle, HARDWARE_LENGTH));

        // How far each edge curves in, as a share of the way across to the opposite edge.
        let across = [a.midpoint(b).distance(d.midpoint(c)), a.midpoint(d).distance(b.midpoint(c))];
        let bow = |from: Vec3, to, across: f32| {
            (rig.fabric.edge_curve * from.distance(to) / across).min(0.4)
        };
        let ([ab, dc], [ad, bc]) = (
            [bow(a, b, across[0]), bow(d, c, across[0])],
            [bow(a, d, across[1]), bow(b, c, across[1])],
        );
        let at = |column: u8, row: u8| {
            let square = Vec2::new(column.into(), row.into()) / f32::from(STEPS);
            let arch = 4.0 * square * (1.0 - square);
            let u = square.x + arch.y * (ad * (1.0 - square.x) - bc * square.x);
            let v = square.y + arch.x * (ab * (1.0 - square.y) - dc * square.y);
            a.lerp(b, u).lerp(d.lerp(c, u), v)
        };
        let cells = (0..STEPS).flat_map(|row| (0..STEPS).map(move |column| (column, row)));
        let triangles = cells.flat_map(|(x, y)| {
            [at(x + 1, y), at(x, y + 1)].map(|third| [at(x, y), at(x + 1, y + 1), third])
        });
        Some(Self { triangles: triangles.collect(), bounds: bounds_of(&ring) })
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
