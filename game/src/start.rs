//! Where the player starts when the site does not say.

use std::f32::consts::TAU;

use glam::Vec2;
use shades_contracts::sail::{Ring, Sail};
use shades_contracts::world::World;

/// From the middle of the bed: the nearest and the furthest that the player starts, m.
const DISTANCES: [f32; 10] = [3.5, 4.0, 4.5, 5.0, 5.5, 6.0, 6.5, 7.0, 7.5, 7.9];
const DIRECTIONS: u8 = 16;
/// Far enough outside a sail's outline that nothing it sheds lands on the player, m.
const CLEAR: f32 = 2.0;
/// The free ground that the tools need all round, m.
const ELBOW_ROOM: f32 = 1.5;

/// The nearest spot to the bed that is clear of the sail, has room for the tools, and can be walked
/// from. South is preferred, since the camera starts looking north.
pub(crate) fn starting_spot(world: &dyn World, sail: Option<&dyn Sail>) -> Vec2 {
    let (bed, rings) = (world.garden_bed(), sail.map_or_else(Vec::new, Ring::each_of));
    let directions = (0..DIRECTIONS).map(|step| {
        let side = if step.is_multiple_of(2) { 1.0 } else { -1.0 };
        let turn = side * f32::from(step.div_ceil(2)) * TAU / f32::from(DIRECTIONS);
        Vec2::from_angle(turn).rotate(Vec2::Y)
    });
    let mut spots: Vec<_> = DISTANCES
        .into_iter()
        .flat_map(|distance| directions.clone().map(move |dir| bed.centre() + dir * distance))
        .filter(|&spot| world.is_walkable(spot))
        .map(|spot| {
            let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            let roomy = sides.iter().all(|&side| world.is_walkable(spot + side * ELBOW_ROOM));
            let clearance = rings.iter().map(|ring| -ring.depth(spot)).fold(CLEAR, f32::min);
            let merit = clearance + f32::from(roomy) + f32::from(!bed.contains(spot));
            (spot, merit)
        })
        .collect();
    // The sort is stable, so equals stay nearest and most southerly first.
    spots.sort_by(|a, b| b.1.total_cmp(&a.1));

    let reaches_bed =
        |spot| !world.is_walkable(bed.centre()) || world.route(spot, bed.centre()).is_some();
    let best = spots.iter().find(|(spot, _)| reaches_bed(*spot)).or(spots.first());
    best.map_or(bed.centre(), |&(spot, _)| spot)
}
