//! The camera contract's suite.

mod boom;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{FENCE_X, SHED, yard};
use crate::core::{Check, Circle, Footprint, Lane, Seen, Solid, Suite, TICK, ensure};
use crate::game::MakeCamera;
use crate::world::stand_in::FlatYard;
use crate::world::{Camera, Ground};

/// Checks a maker of cameras.
pub fn camera(make: MakeCamera) -> Suite<MakeCamera> {
    let basics: &[Check<MakeCamera>] = &[
        ("the camera turns to the yaw at once, and looks along it", turns),
        ("the camera follows the player", follows),
        ("the camera never enters a solid", out_of_solids),
        ("the camera never enters the ground", above_ground),
        ("a clone runs on as the original does", clones),
    ];
    Suite { lane: Lane::World, contract: "camera", make, basics, in_full: &[boom::CHECKS] }
}

/// What is checked after each tick, given the player's feet and the yaw.
type Progress<'a> = &'a dyn Fn(&dyn Camera, Vec3, f32) -> Seen;

/// Runs the player along the shed's wall, across the yard and up to the fence, turning all the way
/// and sometimes spinning round at once.
fn tour(make: MakeCamera, yard: &FlatYard, progress: Progress<'_>) -> Seen {
    let stops =
        [SHED + Vec2::new(2.3, -2.0), SHED + Vec2::new(2.3, 2.0), Vec2::new(FENCE_X - 0.35, 0.0)];
    let mut yaw = 0.0;
    let mut camera = make(yard.point_at(stops[0]), yaw, yard);
    progress(&*camera, yard.point_at(stops[0]), yaw)?;
    for leg in stops.windows(2) {
        for tick in 0..900 {
            let target = yard.point_at(leg[0].lerp(leg[1], (tick as f32 / 600.0).min(1.0)));
            yaw += if tick % 170 == 0 { 3.0 } else { 0.031 };
            camera.update(TICK, target, yaw, yard);
            progress(&*camera, target, yaw)?;
        }
    }
    Ok(())
}

fn turns(make: MakeCamera) -> Seen {
    tour(make, &FlatYard::default(), &|camera, _, yaw| {
        let (asked, given) = (Vec2::from_angle(yaw), Vec2::from_angle(camera.yaw()));
        ensure!(asked.dot(given) > 0.9999, "asked for {yaw}, its yaw is {}", camera.yaw());
        let look = (camera.focus() - camera.eye()).xz().normalize_or_zero();
        ensure!(asked.dot(look) > 0.95, "asked to look along {asked}, it looks along {look}");
        Ok(())
    })
}

fn follows(make: MakeCamera) -> Seen {
    tour(make, &yard(), &|camera, feet, _| {
        let (focus, eye) = (camera.focus(), camera.eye());
        let near = focus.distance(feet) < 3.0 && eye.distance(feet) < 15.0 && eye != focus;
        ensure!(near, "with the player at {feet} it looks from {eye} at {focus}");
        Ok(())
    })
}

fn out_of_solids(make: MakeCamera) -> Seen {
    let mut yard = yard();
    yard.solids.extend([-4.0, 0.0, 4.0].map(|x| Solid {
        footprint: Footprint::Circle(Circle { centre: Vec2::new(x, 4.0), radius: 0.6 }),
        bottom: -2.0,
        top: 9.0,
    }));
    tour(make, &yard, &|camera, _, _| {
        let eye = camera.eye();
        let is_kept = yard.solids.iter().all(|solid| solid.distance(eye).0 > 0.0);
        ensure!(is_kept, "it is in one at {eye}");
        Ok(())
    })
}

fn above_ground(make: MakeCamera) -> Seen {
    let mut hillside = FlatYard::default();
    hillside.slope = Vec2::new(0.7, 0.3);
    tour(make, &hillside, &|camera, _, _| {
        let eye = camera.eye();
        ensure!(eye.y > hillside.height_at(eye.x, eye.z), "it is under a hillside at {eye}");
        Ok(())
    })
}

fn clones(make: MakeCamera) -> Seen {
    let (yard, by_the_shed) = (yard(), Vec3::new(SHED.x + 3.0, 0.0, SHED.y));
    let mut camera = make(by_the_shed, 3.0, &yard);
    let before = camera.state_hash();
    camera.update(TICK, by_the_shed, 0.0, &yard);
    ensure!(camera.state_hash() != before, "a turn leaves the hash as it was");
    let [original, copied] = [camera.clone(), camera].map(|mut camera| {
        (0..20).for_each(|_| camera.update(TICK, by_the_shed, 0.2, &yard));
        (camera.state_hash(), camera.eye())
    });
    ensure!(original == copied, "they end as {original:?} and {copied:?}");
    Ok(())
}
