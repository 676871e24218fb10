//! The world contract's suite.

mod layout;

use glam::{Vec2, Vec3};

use super::{FENCE_X, PEN, SHED, site};
use crate::core::{Check, Circle, Lane, Rng, Seen, Suite, TICK, ensure, equal, seconds_at, within};
use crate::game::MakeWorld;
use crate::weather::stand_in::StubWind;
use crate::world::{Cell, ROUTE_CELL, Site, Structure, World, stand_in};

/// Checks a maker of yards. Its anchors have [a suite of their own](super::anchor).
pub fn world(make: MakeWorld) -> Suite<MakeWorld> {
    let basics: &[Check<MakeWorld>] = &[
        ("the ground is pure, 0 at the centre, and never above its highest", ground),
        ("the solids hold the site's structures, and never the ground", solids),
        ("the garden bed is the site's", bed),
        ("the sun's direction is a unit vector", sun),
        ("a route runs from end to end over walkable, neighbouring cells", routes_join),
        ("a route is the shortest", routes_are_shortest),
        ("in a cluttered yard, every cell and route is the one that a flood finds", clutter),
        ("ends in one cell give that cell", one_cell),
        ("a blocked, outside or unreachable end gives no route", no_route),
        ("routes go round obstacles for as long as they lie there", obstacles),
        ("a clone runs on as the original does", clones),
    ];
    Suite { lane: Lane::World, contract: "world", make, basics, in_full: &[layout::CHECKS] }
}

/// Pairs of ends: across open ground, round the fence, and round the shed.
const JOURNEYS: [[Vec2; 2]; 3] = [
    [Vec2::new(-4.1, -1.2), Vec2::new(3.3, 2.6)],
    [Vec2::new(FENCE_X - 1.1, -8.1), Vec2::new(FENCE_X + 1.1, -7.1)],
    [Vec2::new(SHED.x - 3.1, SHED.y + 0.1), Vec2::new(SHED.x + 3.1, SHED.y + 1.1)],
];

fn ground(make: MakeWorld) -> Seen {
    let mut world = make(&site());
    ensure!(world.height_at(0.0, 0.0) == 0.0, "the centre is at {}", world.height_at(0.0, 0.0));
    let places = || Cell::all().step_by(7).flat_map(|cell| [cell.centre(), cell.centre() * 1e3]);
    let before: Vec<_> = places().map(|at| world.height_at(at.x, at.y)).collect();
    world.update(TICK, 20.0, &StubWind::storm(1, 90.0));
    for (at, first) in places().zip(before) {
        let (again, highest) = (world.height_at(at.x, at.y), world.highest());
        ensure!(first.is_finite() && first <= highest, "at {at} it is {first}, over {highest}");
        ensure!(again == first, "at {at} it was {first}, and later {again}");
    }
    Ok(())
}

fn solids(make: MakeWorld) -> Seen {
    let world = make(&site());
    let is_solid = |at: Vec2, up: f32| {
        let point = Vec3::new(at.x, world.height_at(at.x, at.y) + up, at.y);
        world.solids().iter().any(|solid| solid.distance(point).0 <= 0.0)
    };
    for centre in site().solids.iter().map(|structure| structure.rect().centre()) {
        ensure!(is_solid(centre, 1.0), "the structure at {centre} is not solid");
    }
    for open in JOURNEYS.into_iter().flatten() {
        ensure!(!is_solid(open, -0.05), "the open ground at {open} is inside a solid");
    }
    Ok(())
}

fn bed(make: MakeWorld) -> Seen {
    let bed = make(&site()).garden_bed();
    ensure!(bed == site().garden_bed, "it is {bed:?}");
    Ok(())
}

fn sun(make: MakeWorld) -> Seen {
    let sun = make(&site()).sun_dir();
    ensure!((sun.length() - 1.0).abs() < 1e-5, "it is {sun}");
    ensure!(sun.y > 0.0, "on a summer's day it is {sun}, which points away from the sun");
    Ok(())
}

fn route(world: &dyn World, [from, to]: [Vec2; 2]) -> Result<Vec<Vec2>, String> {
    world.route(from, to).ok_or_else(|| format!("it found none from {from} to {to}"))
}

fn routes_join(make: MakeWorld) -> Seen {
    let world = make(&site());
    for journey in JOURNEYS {
        let route = route(&*world, journey)?;
        let [first, last] = journey.map(|end| Cell::nearest(end).centre());
        ensure!(route.first() == Some(&first), "one from {first} starts at {:?}", route.first());
        ensure!(route.last() == Some(&last), "one to {last} ends at {:?}", route.last());
        for (&at, &next) in route.iter().zip(&route[1..]) {
            ensure!(at.distance(next) == ROUTE_CELL, "it steps from {at} to {next}");
            let is_clear =
                |half_way| world.solids().iter().all(|s| s.footprint.distance(half_way).0 > 0.0);
            ensure!(world.is_walkable(next) && is_clear(at.midpoint(next)), "it crosses {next}");
        }
    }
    Ok(())
}

fn routes_are_shortest(make: MakeWorld) -> Seen {
    let world = make(&site());
    for journey @ [from, to] in JOURNEYS {
        let flood = Cell::nearest(from).steps_to_all(|cell| world.is_walkable(cell.centre()));
        let fewest = flood[Cell::nearest(to).index()].map_or(0, |steps| usize::from(steps) + 1);
        let cells = route(&*world, journey)?.len();
        let is_kept = cells == fewest;
        ensure!(is_kept, "from {from} to {to} it takes {cells} cells, and {fewest} would do");
    }
    Ok(())
}

fn clutter(make: MakeWorld) -> Seen {
    let (mut rng, mut found) = (Rng::new(11), 0);
    for _ in 0..12 {
        let mut place = || Vec2::new(rng.range(-16.0, 16.0), rng.range(-11.0, 11.0));
        let fence = |n: usize| {
            let (at, [w, d]) = (place(), [[0.05, 12.0], [12.0, 0.05]][n % 2]);
            Structure::block(at.x, at.y, w, d, 1.8)
        };
        let site = Site { solids: (0..10).map(fence).collect(), ..Site::default() };
        let litter: Vec<_> =
            (0..30).map(|n| Circle { centre: place(), radius: n as f32 / 40.0 }).collect();
        let mut both = [make, stand_in::world].map(|make| make(&site));
        both.iter_mut().for_each(|world| world.set_obstacles(&litter));
        for at in Cell::all().map(Cell::centre) {
            ensure!(both[0].is_walkable(at) == both[1].is_walkable(at), "it is wrong about {at}");
        }
        for _ in 0..8 {
            let (from, to) = (place(), place());
            let [cells, due] =
                both.each_ref().map(|it| it.route(from, to).map(|route| route.len()));
            equal(&format!("the count of cells from {from} to {to}"), cells, due)?;
            found += usize::from(due.is_some());
        }
    }
    within("the count of routes found in 96", found, 21..76)
}

fn one_cell(make: MakeWorld) -> Seen {
    let route = route(&*make(&site()), [Vec2::splat(0.1), Vec2::splat(0.4)])?;
    ensure!(route == [Vec2::splat(0.25)], "it gave {route:?}");
    Ok(())
}

fn no_route(make: MakeWorld) -> Seen {
    let world = make(&site());
    let outside = Vec2::new(15.5, 0.0);
    for (what, end) in [("the shed", SHED), ("outside the yard", outside), ("a closed pen", PEN)] {
        let either_way = world.route(Vec2::ZERO, end).or(world.route(end, Vec2::ZERO));
        ensure!(either_way.is_none(), "it joined the centre of the yard with {what}");
    }
    ensure!(!world.is_walkable(SHED) && !world.is_walkable(outside), "such an end is walkable");
    Ok(())
}

fn obstacles(make: MakeWorld) -> Seen {
    let mut world = make(&site());
    let journey = [Vec2::new(-4.1, 0.1), Vec2::new(4.1, 0.1)];
    let direct = route(&*world, journey)?;
    let bin = Circle { centre: Vec2::new(0.1, 0.2), radius: 0.45 };
    world.set_obstacles(&[bin]);
    let clear = route(&*world, journey)?.iter().all(|at| at.distance(bin.centre) > bin.radius);
    ensure!(clear && !world.is_walkable(bin.centre), "it still leads through a bin");
    world.set_obstacles(&[]);
    ensure!(route(&*world, journey)? == direct, "it still goes round a bin that has gone");
    Ok(())
}

fn clones(make: MakeWorld) -> Seen {
    let (mut world, wind) = (make(&site()), StubWind::storm(1, 90.0));
    let run = |world: &mut dyn World, ticks: std::ops::Range<u32>| {
        ticks.for_each(|tick| world.update(TICK, seconds_at(tick), &wind));
        (world.state_hash(), world.tree_lean(0), world.is_walkable(Vec2::ZERO))
    };
    run(&mut *world, 1..300);
    let bare = world.state_hash();
    world.set_obstacles(&[Circle { centre: Vec2::ZERO, radius: 0.5 }]);
    ensure!(world.state_hash() != bare, "an obstacle leaves the hash as it was");
    let mut copy = world.clone();
    let (original, copied) = (run(&mut *world, 300..400), run(&mut *copy, 300..400));
    ensure!(original == copied && world.is_finite(), "they end as {original:?} and {copied:?}");
    Ok(())
}
