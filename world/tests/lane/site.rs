//! The sun, the ground, and what stands on it.

use glam::{Vec2, Vec3};
use shades_contracts::core::Footprint;
use shades_contracts::world::{Mound, Site, SiteAnchor, Structure, Terrain, Tree};
use shades_world::world;

use crate::with_tree;

#[test]
fn the_sun_is_where_pvlib_puts_it() {
    // From pvlib 0.16.1, without refraction: Golden, Sydney, Perth, Darwin and London.
    for (latitude, longitude, time, expected) in [
        (39.742476, -105.1786, "2003-10-17T12:30:30-07:00", [-0.19009, 0.64108, 0.74357]),
        (-33.8688, 151.2093, "2026-12-21T13:00:00+11:00", [-0.02794, 0.98311, -0.18087]),
        (-31.9523, 115.8613, "2027-01-15T17:30:00+08:00", [-0.90522, 0.38168, 0.18679]),
        (-12.4634, 130.8456, "2026-12-21T12:30:00+09:30", [0.05800, 0.97993, 0.19073]),
        (51.5074, -0.1278, "2026-12-21T15:00:00+00:00", [-0.65262, 0.09004, 0.75232]),
    ] {
        let site = Site { latitude, longitude, time: time.parse().unwrap(), ..Site::default() };
        let degrees = world(&site).sun_dir().distance(expected.into()).to_degrees();
        assert!(degrees < 0.005, "{degrees}° out at {time}");
    }
}

#[test]
fn there_is_a_sun_at_the_poles_on_the_date_line_and_at_night() {
    for (latitude, longitude, time, is_up) in [
        (90.0, 180.0, "1900-06-21T12:00:00Z", true),
        (-90.0, -180.0, "2200-06-21T12:00:00Z", false),
        (0.0, 0.0, "2026-03-20T00:00:00Z", false),
    ] {
        let site = Site { latitude, longitude, time: time.parse().unwrap(), ..Site::default() };
        let sun = world(&site).sun_dir();
        assert!(sun.is_normalized() && (sun.y > 0.0) == is_up, "{sun} at {time}");
    }
}

#[test]
fn the_ground_is_a_tilted_plane_with_mounds_on_it() {
    let mounds = vec![Mound { x: 8.0, z: 0.0, radius: 2.0, height: -0.8 }];
    let terrain = Terrain { slope: Vec2::new(0.1, -0.05), mounds };
    let world = world(&Site { terrain, ..Site::default() });
    for (x, z, y) in [(-10.0, 4.0, -1.2), (8.0, 0.0, 0.0), (9.0, 0.0, 0.45), (1e9, 0.0, 2.5)] {
        assert!((world.height_at(x, z) - y).abs() < 1e-6, "at {x}, {z}");
    }
}

#[test]
fn only_an_anchor_with_nothing_to_hang_on_gets_a_post() {
    let mut site = with_tree(Tree::default());
    site.solids.push(Structure::block(0.0, -8.0, 10.0, 4.0, 3.0));
    site.anchors.push(SiteAnchor::post("eave", Vec3::new(2.0, 2.8, -5.9)));
    site.anchors.push(SiteAnchor {
        kind: "house".into(),
        ..SiteAnchor::post("p", Vec3::new(5.0, 3.0, 4.0))
    });
    let world = world(&site);
    let round = world.solids().iter().filter_map(|solid| match solid.footprint {
        Footprint::Circle(circle) => Some((circle.centre, circle.radius)),
        Footprint::Rect(_) => None,
    });
    assert!(round.eq([(Vec2::ZERO, 0.2), (Vec2::new(5.0, 4.0), 0.057)]));
}

#[test]
fn crowns_and_structures_shelter_unless_they_are_wholly_open() {
    let mut site = with_tree(Tree::default());
    site.terrain.slope.x = 0.1;
    site.solids.push(Structure { clearance: 2.0, ..Structure::block(10.0, 0.0, 3.0, 6.0, 2.5) });
    site.solids.push(Structure { porosity: 1.0, ..Structure::block(-9.0, 0.0, 3.0, 6.0, 2.5) });
    let world = world(&site);
    let screens = world.shelters().screens;
    let spans: Vec<_> =
        screens.iter().map(|screen| (screen.x, screen.top, screen.porosity)).collect();
    assert_eq!(spans, [(10.0, 3.5, 0.0), (0.0, 8.0, 0.4)]);
    assert_eq!((screens[0].bottom, world.shelters().ground_plane), (3.0, Vec3::X * 0.1));
    assert!(world.is_walkable(Vec2::new(10.0, 0.0)), "there is room under the roof");
}
