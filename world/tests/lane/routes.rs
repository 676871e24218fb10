//! A* against a breadth-first flood of the stand-in's cells, which it works out one by one.

use glam::Vec2;
use shades_contracts::core::{Circle, Rng};
use shades_contracts::stand_in;
use shades_contracts::world::{Cell, Site, Structure};
use shades_world::world;

#[test]
fn routes_are_as_short_as_a_flood_finds_in_cluttered_yards() {
    let mut rng = Rng::new(11);
    let (mut found, mut refused) = (0, 0);
    for _ in 0..12 {
        let mut place = || Vec2::new(rng.range(-16.0, 16.0), rng.range(-11.0, 11.0));
        let fence = |n: usize| {
            let (at, [w, d]) = (place(), [[0.05, 12.0], [12.0, 0.05]][n % 2]);
            Structure::block(at.x, at.y, w, d, 1.8)
        };
        let site = Site { solids: (0..10).map(fence).collect(), ..Site::default() };
        let litter: Vec<_> =
            (0..30).map(|n| Circle { centre: place(), radius: n as f32 / 40.0 }).collect();
        let [real, flooded] = [world, stand_in::world].map(|make| {
            let mut world = make(&site);
            world.set_obstacles(&litter);
            world
        });
        assert!(
            Cell::all().map(Cell::centre).all(|at| real.is_walkable(at) == flooded.is_walkable(at))
        );
        for _ in 0..8 {
            let (from, to) = (place(), place());
            let cells = real.route(from, to).map(|route| route.len());
            assert_eq!(cells, flooded.route(from, to).map(|route| route.len()), "{from} to {to}");
            *if cells.is_some() { &mut found } else { &mut refused } += 1;
        }
    }
    assert!(found > 20 && refused > 20, "{found} found and {refused} refused");
}

#[test]
fn a_route_across_open_ground_keeps_to_the_straight_line() {
    let (from, to) = (Vec2::new(-12.25, -8.25), Vec2::new(11.25, 3.25));
    for at in world(&Site::default()).route(from, to).unwrap() {
        assert!((to - from).normalize().perp_dot(at - from).abs() < 0.4, "it strays to {at}");
    }
}
