//! Which part of the cloth is near a point.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::{Vec3, Vec3Swizzles};

use super::field::{Field, Field3};
use super::grid::CellReader;
use super::pattern::Pattern;
use super::vectors::Wide3;

/// A sphere round each cell.
#[derive(Clone)]
pub(crate) struct CellBounds {
    centres: Field3,
    radii: Field,
}

impl CellBounds {
    pub(crate) fn new(pattern: &Pattern) -> Self {
        let nodes = pattern.grid.nodes();
        Self { centres: Field3::zeros(nodes), radii: Field::zeros(nodes) }
    }

    pub(crate) fn find(&mut self, pattern: &Pattern, positions: &Field3) {
        dispatch!(pattern.level, simd => {
            let blocks = pattern.grid.cell_blocks(simd);
            let cells = CellReader::new(pattern.grid, positions, blocks);
            let (mut centres, mut radii) = (self.centres.write(blocks), self.radii.write(blocks));
            for block in blocks {
                let [a, b, c, d] = cells.nodes(block);
                let centre = (a + b + c + d) * 0.25;
                let (a, b, c, d) = (a - centre, b - centre, c - centre, d - centre);
                centres.store(block, centre);
                radii.store(block, a.dot(a).max(b.dot(b)).max(c.dot(c).max(d.dot(d))).sqrt());
            }
        });
    }

    /// Tells `each` every cell that may be within `reach` of `point`, and the least that its distance is.
    pub(crate) fn each_within(
        &self,
        pattern: &Pattern,
        point: Vec3,
        reach: f32,
        each: &mut dyn FnMut(usize, f32),
    ) {
        dispatch!(pattern.level, simd => {
            let blocks = pattern.grid.cell_blocks(simd);
            let (centres, filled) = (self.centres.read(blocks), pattern.filled.read(blocks));
            let (radii, point) = (self.radii.read(blocks), Wide3::splat(simd, point));
            for block in blocks {
                let gaps = (centres.load(block) - point).length() - radii.load(block);
                let mut near = (gaps.simd_lt(reach) & filled.is_set(block)).to_bitmask();
                while near != 0 {
                    let lane = near.trailing_zeros() as usize;
                    each(block.first + lane, gaps[lane]);
                    near &= near - 1;
                }
            }
        });
    }
}

/// The barycentric coordinates of the point of a triangle that is straight above or below `point`, and
/// how far above. Two triangles find the side of their shared edge from the same product, so nothing
/// slips between.
pub(crate) fn above(triangle: [Vec3; 3], point: Vec3) -> Option<(Vec3, f32)> {
    let [a, b, c] = triangle.map(|corner| corner - point);
    let areas =
        Vec3::new(b.xz().perp_dot(c.xz()), c.xz().perp_dot(a.xz()), a.xz().perp_dot(b.xz()));
    let is_inside = (areas.min_element() >= 0.0) != (areas.max_element() <= 0.0);
    is_inside.then(|| areas / areas.element_sum()).map(|it| (it, it.dot(Vec3::new(a.y, b.y, c.y))))
}

/// The barycentric coordinates of the point of a triangle that is nearest to `point`.
pub(crate) fn nearest_on_triangle([a, b, c]: [Vec3; 3], point: Vec3) -> Vec3 {
    let (ab, ac, ap) = (b - a, c - a, point - a);
    let (ab_ab, ab_ac, ac_ac) = (ab.dot(ab), ab.dot(ac), ac.dot(ac));
    let (ab_ap, ac_ap) = (ab.dot(ap), ac.dot(ap));
    let whole = ab_ab * ac_ac - ab_ac * ab_ac;
    let (toward_b, toward_c) = (ac_ac * ab_ap - ab_ac * ac_ap, ab_ab * ac_ap - ab_ac * ab_ap);
    if toward_b >= 0.0 && toward_c >= 0.0 && toward_b + toward_c < whole {
        return Vec3::new(whole - toward_b - toward_c, toward_b, toward_c) / whole;
    }

    // Outside the face, or with the triangle crumpled to a line, it is on the nearest of the edges.
    let along = |from: Vec3, to: Vec3| {
        let edge = to - from;
        let share = ((point - from).dot(edge) / edge.length_squared().max(1e-12)).clamp(0.0, 1.0);
        (point.distance_squared(from + edge * share), share)
    };
    let (on_ab, on_bc, on_ca) = (along(a, b), along(b, c), along(c, a));
    if on_ab.0 <= on_bc.0.min(on_ca.0) {
        Vec3::new(1.0 - on_ab.1, on_ab.1, 0.0)
    } else if on_bc.0 <= on_ca.0 {
        Vec3::new(0.0, 1.0 - on_bc.1, on_bc.1)
    } else {
        Vec3::new(on_ca.1, 0.0, 1.0 - on_ca.1)
    }
}
