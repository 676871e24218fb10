//! Where and how fast a piece comes over the upwind fence.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{GRAVITY, Rect, Rng};
use shades_contracts::debris::DebrisSurroundings;

/// How far to either side of the bed's centre a piece is aimed, m.
const AIM_ASIDE: f32 = 3.8;
/// The heights above the bed that it is aimed at, m. Low ones land in it, and high ones meet a sail.
const AIM_HEIGHT: [f32; 2] = [0.3, 4.2];
/// The heights above the ground at which it crosses the fence, m.
const ENTRY_HEIGHT: [f32; 2] = [2.5, 4.5];
/// The share of the wind's speed that it has picked up on its way.
const WIND_SHARE: [f32; 2] = [0.6, 0.85];
/// The least speed that would bring anything over a fence, m/s.
const LEAST_SPEED: f32 = 9.0;
/// The least distance that it flies to the bed, for a bed that lies against the fence, m.
const LEAST_RANGE: f32 = 6.0;

/// The centre and velocity of a piece of radius `r`, as it comes into the yard.
pub(crate) fn over_the_fence(
    r: f32,
    loft: f32,
    around: &DebrisSurroundings<'_>,
    rng: &mut Rng,
) -> (Vec3, Vec3) {
    let world = around.world;
    let wind = around.wind.prevailing(around.t);
    let downwind = Vec2::from_angle(wind.dir);
    let mut draw = |[least, most]: [f32; 2]| rng.range(least, most);

    let aside = downwind.perp() * draw([-AIM_ASIDE, AIM_ASIDE]);
    let aim = Rect::YARD.nearest(world.garden_bed().centre() + aside);
    let aim_y = world.height_at(aim.x, aim.y) + draw(AIM_HEIGHT) + loft;
    let to_fences =
        (Rect::YARD.half() + aim * downwind.signum()) / downwind.abs().max(Vec2::splat(1e-6));
    let range = to_fences.min_element().max(LEAST_RANGE);
    let entry = aim - downwind * range;

    let in_the_open = world.height_at(entry.x, entry.y) + r + draw(ENTRY_HEIGHT) + loft.max(0.0);
    let entry_y = (world.solids().iter())
        .filter(|solid| solid.footprint.distance(entry).0 < r + 1.0)
        .fold(in_the_open, |y, solid| y.max(solid.top + r + 0.5));

    // A plain ballistic arc. Drag, lift and turbulence then scatter it.
    let speed = (wind.speed() * draw(WIND_SHARE)).max(LEAST_SPEED);
    let time = range / speed;
    let climb = (aim_y - entry_y) / time + GRAVITY * time / 2.0;
    (entry.extend(entry_y).xzy(), (downwind * speed).extend(climb).xzy())
}
