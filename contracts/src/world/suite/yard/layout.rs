//! The sun, the ground, and what stands on it.

use super::*;
use crate::core::{Footprint, near, near_point};
use crate::weather::Gap;
use crate::world::suite::with_tree;
use crate::world::{Mound, SiteAnchor, Terrain, Tree};

pub(super) const CHECKS: &[Check<MakeWorld>] = &[
    ("the sun is where an almanac puts it, anywhere and at any hour", almanac),
    ("the ground is the site's terrain, and what stands on it leaves no gap", terrain),
    ("trunks are solid, and so is a post under each anchor with nothing to hang on", posts),
    ("crowns and structures shelter, unless they are wholly open", shelters),
    ("a route across open ground keeps to the straight line", straight),
];

fn almanac(make: MakeWorld) -> Seen {
    let sun = |latitude, longitude, time: &str| {
        let time = time.parse().expect("it is a time");
        make(&Site { latitude, longitude, time, ..Site::default() }).sun_dir()
    };
    // From pvlib 0.16.1, without refraction: Golden, Sydney, Perth, Darwin and London.
    for (latitude, longitude, time, due) in [
        (39.742476, -105.1786, "2003-10-17T12:30:30-07:00", [-0.19009, 0.64108, 0.74357]),
        (-33.8688, 151.2093, "2026-12-21T13:00:00+11:00", [-0.02794, 0.98311, -0.18087]),
        (-31.9523, 115.8613, "2027-01-15T17:30:00+08:00", [-0.90522, 0.38168, 0.18679]),
        (-12.4634, 130.8456, "2026-12-21T12:30:00+09:30", [0.05800, 0.97993, 0.19073]),
        (51.5074, -0.1278, "2026-12-21T15:00:00+00:00", [-0.65262, 0.09004, 0.75232]),
    ] {
        near_point(time, sun(latitude, longitude, time), due.into(), 0.005f32.to_radians())?;
    }
    for (sun, is_up) in [
        (sun(90.0, 180.0, "1900-06-21T12:00:00Z"), true),
        (sun(-90.0, -180.0, "2200-06-21T12:00:00Z"), false),
        (sun(0.0, 0.0, "2026-03-20T00:00:00Z"), false),
    ] {
        let is_kept = sun.is_normalized() && (sun.y > 0.0) == is_up;
        ensure!(is_kept, "at a pole or at night it was {sun}");
    }
    Ok(())
}

fn terrain(make: MakeWorld) -> Seen {
    for (slope, rise) in
        [(Vec2::new(0.1, -0.05), 0.5), (Vec2::ZERO, 3.0), (Vec2::ZERO, -3.0), (Vec2::X * -0.4, 0.0)]
    {
        let mound = |x, height| Mound { x, z: 0.0, radius: 2.0, height };
        let mounds = vec![mound(0.0, rise), mound(8.0, -4.0), mound(-8.0, 2.0)];
        let site = Site { terrain: Terrain { slope, mounds }, ..site() };
        let world = make(&site);
        let footing = world.solids().iter().map(|it| it.bottom).fold(f32::MIN, f32::max);
        for at in Cell::all().map(Cell::centre).chain([Vec2::X * 1e9, Vec2::X * -1e9]) {
            let y = world.height_at(at.x, at.y);
            near("the ground", y, site.terrain.height_at(at), 1e-5)?;
            within("the ground, between footings and highest,", y, footing..=world.highest())?;
        }
        // A hollow at the centre must not raise the plane: that would shelter a sail on no evidence.
        let plane = Vec3::new(slope.x, -f32::max(rise, 0.0), slope.y);
        equal("the ground's plane", world.shelters().ground_plane, plane)?;
    }
    Ok(())
}

fn posts(make: MakeWorld) -> Seen {
    let mut site = with_tree(Tree::default());
    site.solids.push(Structure::block(0.0, -8.0, 10.0, 4.0, 3.0));
    let alone =
        SiteAnchor { kind: "house".into(), ..SiteAnchor::post("p", Vec3::new(5.25, 3.0, 4.25)) };
    site.anchors.extend([SiteAnchor::post("eave", Vec3::new(2.0, 2.8, -5.9)), alone]);
    let world = make(&site);
    let round = world.solids().iter().filter_map(|solid| match solid.footprint {
        Footprint::Circle(circle) => Some((circle.centre, circle.radius)),
        Footprint::Rect(_) => None,
    });
    let post = Vec2::new(5.25, 4.25);
    equal("what is round", round.collect(), vec![(Vec2::ZERO, 0.2), (post, 0.057)])?;
    let blocked = [post, Vec2::splat(0.25), Vec2::splat(-0.25)];
    ensure!(!blocked.iter().any(|&at| world.is_walkable(at)), "a walker passes through one");
    Ok(())
}

fn shelters(make: MakeWorld) -> Seen {
    let mut site = with_tree(Tree::default());
    site.terrain.slope.x = 0.1;
    site.solids.push(Structure { clearance: 2.0, ..Structure::block(10.0, 0.0, 3.0, 6.0, 2.5) });
    site.solids.push(Structure { porosity: 1.0, ..Structure::block(-9.0, 0.0, 3.0, 6.0, 2.5) });
    site.gaps.push(Gap {
        x: 1.0,
        z: 2.0,
        width: 3.0,
        length: 4.0,
        height: 2.0,
        bearing: 0.0,
        speed_up: 1.2,
    });
    let world = make(&site);
    let shelters = world.shelters();
    let spans = shelters.screens.iter().map(|it| (it.x, it.bottom, it.top, it.porosity));
    equal("the screens", spans.collect(), vec![(10.0, 3.0, 3.5, 0.0), (0.0, 2.4, 8.0, 0.4)])?;
    within("the width of a crown of radius 2.5 m", shelters.screens[1].w, 3.5..=5.0)?;
    ensure!(world.is_walkable(Vec2::new(10.0, 0.0)), "there is no room under a roof");
    equal("the gaps", shelters.gaps, site.gaps)
}

fn straight(make: MakeWorld) -> Seen {
    let (from, to) = (Vec2::new(-12.25, -8.25), Vec2::new(11.25, 3.25));
    route(&*make(&Site::default()), [from, to])?.into_iter().try_for_each(|at| {
        near("its distance from that", (to - from).normalize().perp_dot(at - from), 0.0, 0.4)
    })
}
