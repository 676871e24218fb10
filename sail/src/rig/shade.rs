//! The cloth's shadow on real ground.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::Rect;
use shades_contracts::world::Ground;

use super::design::Design;
use crate::solver::field::Field3;

/// Rays toward the sun along each side of the rectangle.
const RAYS: usize = 24;
/// Cloth that lies nearer than this to the ground smothers the plants, and is no shade, m.
const LEAST_HEADROOM: f32 = 0.2;

/// The share of `rect` whose ground has cloth between it and the sun.
///
/// Everything is slid along the sun's rays to one level. There a ray is a point, and it is shaded if it
/// lies in a triangle that is higher than the ground that it left.
pub(super) fn coverage(
    design: &Design,
    positions: &Field3,
    rect: Rect,
    sun_dir: Vec3,
    ground: &dyn Ground,
) -> f32 {
    if sun_dir.y <= 0.0 {
        return 0.0;
    }
    let level = ground.height_at(rect.x, rect.z);
    let (first, spacing) = (rect.centre() - rect.half(), rect.half() * 2.0 / RAYS as f32);
    let slant = sun_dir.xz() / sun_dir.y;
    // To (column, row, height), in which the rectangle's cells are a unit apart.
    let slide = |at: Vec3| ((at.xz() - slant * (at.y - level) - first) / spacing).extend(at.y);

    // Each ray sits at its own place in its cell, so that a straight edge crosses them one at a time.
    let mut rays = [[Vec3::ZERO; RAYS]; RAYS];
    let mut stray = Vec2::ZERO;
    for (row, rays) in rays.iter_mut().enumerate() {
        for (column, ray) in rays.iter_mut().enumerate() {
            let within = |across: usize| ((across * 7 % RAYS) as f32 + 0.5) / RAYS as f32;
            let cell = Vec2::new(column as f32 + within(row), row as f32 + within(column));
            let spot = first + cell * spacing;
            *ray = slide(Vec3::new(spot.x, ground.height_at(spot.x, spot.y), spot.y));
            stray = stray.max((ray.xy() - cell).abs());
        }
    }

    let grid = design.pattern.grid;
    let mut shaded = [0u32; RAYS];
    for cell in grid.cells() {
        let at = |node: usize| slide(design.origin + positions.get(node));
        let [a, b, c, d] = [cell, cell + 1, cell + grid.side + 1, cell + grid.side].map(at);
        let low = (a.min(b).min(c).min(d).xy() - stray).max(Vec2::ZERO);
        let high = (a.max(b).max(c).max(d).xy() + stray + 1.0).min(Vec2::splat(RAYS as f32));
        let halves =
            if grid.is_flipped(cell) { [[a, b, d], [b, c, d]] } else { [[a, b, c], [a, c, d]] };
        for row in low.y as usize..high.y as usize {
            let columns = rays[row].iter().enumerate().take(high.x as usize).skip(low.x as usize);
            for (column, &ray) in columns {
                if shaded[row] >> column & 1 == 0 && halves.iter().any(|half| covers(half, ray)) {
                    shaded[row] |= 1 << column;
                }
            }
        }
    }
    shaded.iter().map(|row| row.count_ones()).sum::<u32>() as f32 / (RAYS * RAYS) as f32
}

/// Two triangles find the side of their shared edge from the same product, so no ray slips between.
fn covers([a, b, c]: &[Vec3; 3], ray: Vec3) -> bool {
    let [to_a, to_b, to_c] = [a, b, c].map(|corner| corner.xy() - ray.xy());
    let shares = Vec3::new(to_b.perp_dot(to_c), to_c.perp_dot(to_a), to_a.perp_dot(to_b));
    let is_inside = shares.min_element() >= 0.0 || shares.max_element() <= 0.0;
    is_inside
        && shares.dot(Vec3::new(a.z, b.z, c.z)) / shares.element_sum() > ray.z + LEAST_HEADROOM
}
