//! How the follow camera keeps the player in sight.

use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::core::{Rng, near_point, within};
use crate::world::{Site, Structure};

pub(super) const CHECKS: &[Check<MakeCamera>] = &[
    ("in the open the camera is behind and above the player, and a post does not move it", open),
    ("the eye slides round a trunk, and climbs a wall, without a jump", glides),
    ("no wall hides the player for long", sees),
    ("the camera stays out of everything in a cluttered yard", clutter),
];

const NORTH: f32 = -FRAC_PI_2;

fn with_blocks(solids: Vec<Structure>) -> FlatYard {
    FlatYard::of(&Site { solids, ..Site::default() })
}

fn with_upright(radius: f32) -> FlatYard {
    let (mut yard, circle) = (FlatYard::default(), Circle { centre: Vec2::ZERO, radius });
    yard.solids.push(Solid { footprint: Footprint::Circle(circle), bottom: -1.0, top: 8.0 });
    yard
}

/// The eye on each tick, as the player runs at 4 m/s from one place to another, looking north.
fn eyes(make: MakeCamera, yard: &FlatYard, [from, to]: [Vec3; 2]) -> Vec<Vec3> {
    let mut camera = make(from, NORTH, yard);
    let follow = |tick: u16| {
        camera.update(TICK, from.move_towards(to, f32::from(tick) * 4.0 * TICK), NORTH, yard);
        camera.eye()
    };
    (0..400).map(follow).collect()
}

fn open(make: MakeCamera) -> Seen {
    let camera = make(Vec3::ZERO, NORTH, &FlatYard::default());
    near_point("what it looks at", camera.focus(), Vec3::Y * 1.4, 0.6)?;
    near_point("the eye", camera.eye(), Vec3::new(0.0, 4.0, 7.0), 2.5)?;
    let past = [Vec3::new(-3.0, 0.0, -2.0), Vec3::new(3.0, 0.0, -2.0)];
    let bare = eyes(make, &FlatYard::default(), past);
    near_point("the first eye", make(past[0], NORTH, &FlatYard::default()).eye(), bare[0], 1e-4)?;
    for yard in [with_upright(0.06), with_blocks(vec![Structure::block(0.0, 0.0, 0.1, 0.1, 4.0)])] {
        ensure!(eyes(make, &yard, past) == bare, "a post between it and the player moved it");
    }
    let lost = make(Vec3::NAN, NORTH, &FlatYard::default());
    ensure!(camera.is_finite() && !lost.is_finite(), "it is wrong about whether it is finite");
    Ok(())
}

fn glides(make: MakeCamera) -> Seen {
    let last_of = |eyes: Vec<Vec3>, most| {
        let jump = eyes.windows(2).map(|pair| pair[0].distance(pair[1])).fold(0.0, f32::max);
        within("its longest jump", jump, ..most).map(|()| eyes[399])
    };
    for x in [0.0, 0.1, -0.3] {
        let backing = [Vec3::new(x, 0.0, -9.0), Vec3::new(x, 0.0, -2.0)];
        let [past, bare] =
            [with_upright(0.2), FlatYard::default()].map(|it| eyes(make, &it, backing));
        near_point("once past the trunk, it", last_of(past, 0.3)?, bare[399], 0.01)?;
    }
    for (depth, height) in [(0.05, 1.8), (6.0, 4.5)] {
        let yard = with_blocks(vec![Structure::block(0.0, depth / 2.0, 20.0, depth, height)]);
        let backed = eyes(make, &yard, [Vec3::NEG_Z * 9.0, Vec3::NEG_Z * 0.4]);
        within("its height at a wall", last_of(backed, 0.4)?.y, 5.0..)?;
    }
    Ok(())
}

fn sees(make: MakeCamera) -> Seen {
    let roof = Structure { clearance: 2.3, ..Structure::block(0.0, 0.0, 9.0, 9.0, 2.5) };
    let wall = Structure::block(0.0, 3.0, 9.0, 0.2, 9.0);
    for solids in [vec![wall.clone()], vec![roof.clone()], vec![wall, roof]] {
        let yard = with_blocks(solids);
        let eye = eyes(make, &yard, [Vec3::NEG_Z * 12.0, Vec3::ZERO])[399];
        let fresh = make(Vec3::ZERO, NORTH, &yard);
        let focus = fresh.focus();
        near_point("the eye of one that starts there", fresh.eye(), eye, 0.05)?;
        within("its distance", eye.distance(focus), 2.0..)?;
        for on_the_way in (0..200u8).map(|step| focus.lerp(eye, f32::from(step) / 200.0)) {
            let is_clear = yard.solids.iter().all(|solid| solid.distance(on_the_way).0 > 0.0);
            ensure!(is_clear, "from {eye} the view is blocked at {on_the_way}");
        }
    }
    Ok(())
}

fn clutter(make: MakeCamera) -> Seen {
    let mut rng = Rng::new(4);
    for _ in 0..20 {
        let block = |n| {
            let [x, z, w, d] = [-8.0, -8.0, 0.05, 0.05].map(|least| rng.range(least, 5.0));
            let clearance = if n % 3 == 0 { 2.0 } else { -5.0 };
            Structure { clearance, ..Structure::block(x, z, w, d, rng.range(2.1, 7.0)) }
        };
        let mut yard = with_blocks((0..14).map(block).collect());
        yard.solids.extend(with_upright(0.2).solids);
        yard.slope = Vec2::new(rng.range(-0.3, 0.3), 0.1);
        let mut camera = make(Vec3::ZERO, 0.0, &yard);
        for _ in 0..500 {
            let at = Vec2::new(rng.range(-9.0, 9.0), rng.range(-9.0, 9.0));
            camera.update(TICK, yard.point_at(at), rng.range(-9.0, 9.0), &yard);
            let eye = camera.eye();
            within("its distance", eye.xz().distance(at), ..10.0)?;
            let gaps = yard.solids.iter().map(|solid| solid.distance(eye).0);
            within("its room", gaps.fold(eye.y - yard.height_at(eye.x, eye.z), f32::min), 0.1..)?;
        }
    }
    Ok(())
}
