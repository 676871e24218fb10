//! The cloth's shadow on real ground.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::Rect;
use shades_contracts::world::Ground;

use crate::solver::bounds::above;
use crate::solver::cloth::Cloth;

/// Rays toward the sun along each side of the rectangle.
const RAYS: usize = 24;
/// Cloth that lies nearer than this to the ground smothers the plants, and is no shade, m.
const LEAST_HEADROOM: f32 = 0.2;

/// The share of `rect` whose ground has cloth between it and the sun.
///
/// Everything is slid along the sun's rays to one level. There a ray is a point, and it is shaded if it
/// lies in a triangle that is higher than the ground that it left.
pub(super) fn coverage(
    cloths: &[Cloth],
    origin: Vec3,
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
    // To (column, height, row), in which the rectangle's cells are a unit apart.
    let slide =
        |at: Vec3| ((at.xz() - slant * (at.y - level) - first) / spacing).extend(at.y).xzy();

    // Each ray sits at its own place in its cell, so that a straight edge crosses them one at a time.
    let mut rays = [[Vec3::ZERO; RAYS]; RAYS];
    let mut stray = Vec2::ZERO;
    for (row, rays) in rays.iter_mut().enumerate() {
        for (column, ray) in rays.iter_mut().enumerate() {
            let within = |across: usize| ((across * 7 % RAYS) as f32 + 0.5) / RAYS as f32;
            let cell = Vec2::new(column as f32 + within(row), row as f32 + within(column));
            let spot = first + cell * spacing;
            *ray = slide(Vec3::new(spot.x, ground.height_at(spot.x, spot.y), spot.y));
            stray = stray.max((ray.xz() - cell).abs());
        }
    }

    let mut shaded = [0u32; RAYS];
    for Cloth { pattern, positions, .. } in cloths {
        for cell in pattern.grid.cells() {
            let at = |node: usize| slide(origin + positions.get(node));
            let [a, b, c, d] = pattern.grid.cell_nodes(cell).map(at);
            let low = (a.min(b).min(c).min(d).xz() - stray).max(Vec2::ZERO);
            let high = (a.max(b).max(c).max(d).xz() + stray + 1.0).min(Vec2::splat(RAYS as f32));
            let halves = if pattern.grid.is_flipped(cell) {
                [[a, b, d], [b, c, d]]
            } else {
                [[a, b, c], [a, c, d]]
            };
            for row in low.y as usize..high.y as usize {
                let columns =
                    rays[row].iter().enumerate().take(high.x as usize).skip(low.x as usize);
                for (column, &ray) in columns {
                    let covers =
                        |half| above(half, ray).is_some_and(|(_, height)| height > LEAST_HEADROOM);
                    if shaded[row] >> column & 1 == 0 && halves.into_iter().any(covers) {
                        shaded[row] |= 1 << column;
                    }
                }
            }
        }
    }
    shaded.iter().map(|row| row.count_ones()).sum::<u32>() as f32 / (RAYS * RAYS) as f32
}
