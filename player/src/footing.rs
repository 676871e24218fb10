//! Where a person can stand, and where their tools are laid out.

use glam::{Vec2, Vec3};
use shades_contracts::core::Rect;
use shades_contracts::player::PLAYER_RADIUS;
use shades_contracts::world::{Cell, World};

/// Where the toolbox, the broom and the ladder are wanted: metres away from the bed, and to the side.
/// The toolbox is nearest, so that the first press takes a spare.
const TOOL_SPOTS: [Vec2; 3] = [Vec2::new(0.0, 0.8), Vec2::new(1.3, 0.0), Vec2::new(0.0, -1.3)];
/// Tools this far apart are easy to tell apart by standing at one, m.
const TOOL_SPACING: f32 = 1.0;
/// The furthest that a tool is laid, in cells walked.
const TOOL_WALK: u16 = 4;

/// Where a walker gets to who sets out from `from` by `way`, sliding along whatever they meet.
pub(crate) fn walk(from: Vec2, way: Vec2, world: &dyn World) -> Vec2 {
    // Strides of half a body cannot pass through a fence, however thin.
    let strides = (way.length() / (PLAYER_RADIUS / 2.0)).ceil();
    (0..strides as u32).fold(from, |at, _| with_room(at + way / strides, world).unwrap_or(at))
}

/// `place`, pushed into the yard and out of the solids, unless they leave no room there.
fn with_room(mut place: Vec2, world: &dyn World) -> Option<Vec2> {
    let bounds = Rect::YARD.half() - PLAYER_RADIUS;
    for _ in 0..4 {
        place = place.clamp(-bounds, bounds);
        let feet = world.height_at(place.x, place.y);
        let mut clear = true;
        for solid in world.solids().iter().filter(|solid| solid.bars_walker(feet)) {
            let (gap, outward) = solid.footprint.distance(place);
            if gap < PLAYER_RADIUS - 1e-4 {
                place += outward * (PLAYER_RADIUS - gap);
                clear = false;
            }
        }
        if clear {
            return Some(place);
        }
    }
    None
}

/// `wanted` if a route can start there, or else the nearest place that one can.
pub(crate) fn starting_place(wanted: Vec2, world: &dyn World) -> Vec2 {
    if world.is_walkable(wanted) && with_room(wanted, world) == Some(wanted) {
        return wanted;
    }
    Cell::nearest_free(wanted, world).map_or(Rect::YARD.nearest(wanted), Cell::centre)
}

/// Places for the toolbox, the broom and the ladder: a short walk from `start`, apart, and off the bed.
pub(crate) fn tool_spots(start: Vec2, world: &dyn World) -> [Vec3; 3] {
    let nearby =
        |cell: Cell| cell.centre().distance(start) < 2.0 && world.is_walkable(cell.centre());
    let steps = Cell::nearest(start).steps_to_all(nearby);
    let in_reach = |cell: &Cell| steps[cell.index()].is_some_and(|steps| steps <= TOOL_WALK);
    let spots: Vec<_> = Cell::all().filter(in_reach).map(Cell::centre).collect();

    let bed = world.garden_bed();
    let away = (start - bed.centre()).normalize_or(Vec2::Y);
    let mut laid: Vec<Vec2> = Vec::new();
    TOOL_SPOTS.map(|offset| {
        let fault = |spot: Vec2| {
            let crowding: f32 =
                laid.iter().map(|tool| (TOOL_SPACING - tool.distance(spot)).max(0.0)).sum();
            let trampling = if bed.contains(spot) { 2.0 } else { 0.0 };
            spot.distance(start + away.rotate(offset)) + 20.0 * crowding + trampling
        };
        let best =
            spots.iter().copied().min_by(|&a, &b| fault(a).total_cmp(&fault(b))).unwrap_or(start);
        laid.push(best);
        world.point_at(best)
    })
}
