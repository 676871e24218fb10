//! One piece, against the mechanics that it should obey.

use std::f32::consts::PI;

use super::*;
use crate::core::{AIR_DENSITY, GRAVITY, Rng};

pub(super) const CHECKS: &[Check<MakeDebris>] = &[
    ("drag and lift are those of the model's coefficients", air),
    ("a piece slides when wind or slope beats its friction, and as far as that allows", slides),
    ("as the wind rises a piece slides, then tumbles, then flies", rises),
    ("a thrown piece turns, a fast one rolls forward, and it ends flat on a face", turns),
    ("a bounce keeps the model's share of the speed", bounces),
    ("a piece rests on a roof or at a fence, and cannot be shifted through one", leans),
    ("a piece bounces off the player at any speed, but one at rest is only walked into", strikes),
    ("any model in any wind stays finite, and inside a pen of thin walls", penned),
];

fn one(make: MakeDebris, model: DebrisModel, [pos, velocity, wind]: [Vec3; 3]) -> Scene {
    let (debris, debris_models) = (vec![thrown(pos, velocity)], vec![model]);
    Scene::level(make, &Storm { debris, debris_models, ..Storm::default() }, wind)
}

fn on_the_ground(make: MakeDebris, wind: f32) -> Scene {
    one(make, DebrisModel::default(), [Vec3::X * -14.0, Vec3::ZERO, Vec3::X * wind])
}

fn in_a_vacuum(make: MakeDebris, pos: Vec3, velocity: Vec3) -> Scene {
    let model = DebrisModel { drag: 0.0, lift: 0.0, ..DebrisModel::default() };
    one(make, model, [pos, velocity, Vec3::ZERO])
}

fn air(make: MakeDebris) -> Seen {
    for model in DebrisModel::built_in() {
        let k = AIR_DENSITY * PI * model.r * model.r / (2.0 * model.mass);
        let (drag, model) = (k * model.drag, DebrisModel { name: "crate".into(), ..model });
        let on_ice = DebrisModel { lift: 0.0, friction: 0.0, ..model.clone() };
        let mut scene = one(make, on_ice, [Vec3::X * -14.0, Vec3::ZERO, Vec3::X * 25.0]);
        for t in [0.5, 1.0, 1.5, 2.0] {
            let due = drag * 25.0 * 25.0 * t / (1.0 + drag * 25.0 * t);
            near_share("its speed from rest", scene.run(30).piece()?.velocity.x, due, 1e-4)?;
        }
        let mut aloft = one(make, model.clone(), [HIGH, Vec3::ZERO, Vec3::X * 25.0]);
        let lifted = aloft.run(1).piece()?.velocity.y / TICK + GRAVITY;
        near_share("its lift, m/s²,", lifted, k * model.lift * 25.0 * 25.0, 0.03)?;
    }
    let ball = DebrisModel { mass: 0.5, ..DebrisModel::default() };
    let terminal = (2.0 * 0.5 * GRAVITY / (AIR_DENSITY * ball.drag * PI * ball.r * ball.r)).sqrt();
    let fallen = one(make, ball, [Vec3::Y * 50.0, Vec3::ZERO, Vec3::ZERO]).run(240).piece()?;
    near_share("its terminal speed", -fallen.velocity.y, terminal, 0.02)
}

fn slides(make: MakeDebris) -> Seen {
    let DebrisModel { mass, r, drag, lift, friction, .. } = DebrisModel::default();
    // ½ρAU²(Cd + μ·Cl) = μmg.
    let loading = AIR_DENSITY / 2.0 * PI * r * r * (drag + friction * lift);
    let least_wind = (friction * mass * GRAVITY / loading).sqrt();
    let mut held = on_the_ground(make, 0.985 * least_wind);
    equal("a held piece's place", held.run(1).piece()?.pos, held.run(120).piece()?.pos)?;
    let blown = on_the_ground(make, 1.015 * least_wind).run(120).piece()?;
    within("its speed in a little more wind", blown.velocity.x, 0.1..)?;
    for (way, steepness, slides) in
        [(Vec2::X, 0.9, false), (Vec2::X, 1.1, true), (Vec2::Y, 0.9, false), (Vec2::Y, 1.1, true)]
    {
        let mut scene = in_a_vacuum(make, Vec3::Y * r, Vec3::ZERO);
        scene.yard.slope = way * steepness * friction;
        let velocity = scene.run(120).piece()?.velocity;
        let is_right = if slides { velocity.y < 0.0 } else { velocity == Vec3::ZERO };
        ensure!(is_right, "on {steepness} of the steepest slope that holds it, it did {velocity}");
    }
    let slid = in_a_vacuum(make, Vec3::ZERO, Vec3::X * 1.9).run(60).piece()?.pos.x;
    near("a slide from 1.9 m/s", slid, 1.9 * 1.9 / (2.0 * friction * GRAVITY), 0.02)
}

fn rises(make: MakeDebris) -> Seen {
    [(18.0, 0.0..=0.0), (30.0, 0.02..=1.0), (80.0, 1.0..=30.0)].into_iter().try_for_each(
        |(wind, due)| {
            let mut scene = on_the_ground(make, wind);
            let heights =
                (0..100).filter_map(|_| scene.run(1).piece().ok()).map(|it| it.pos.y - it.r);
            within(&format!("its height in {wind} m/s"), heights.fold(0.0, f32::max), due)
        },
    )
}

fn turns(make: MakeDebris) -> Seen {
    let mut scene = in_a_vacuum(make, Vec3::Y * 3.0, Vec3::new(5.0, 1.0, 2.0));
    let mut spin = |ticks| {
        let (before, after) = (scene.run(ticks).piece()?, scene.run(1).piece()?);
        Ok::<_, String>((after.orientation * before.orientation.inverse()).to_scaled_axis() / TICK)
    };
    within("its spin in the air, rad/s,", spin(5)?.length(), 0.5..30.0)?;
    let face = (scene.run(300).piece()?.orientation.inverse() * Vec3::Y).abs().max_element();
    within("how flat it lies", face, 0.9999..)?;
    let rolled = in_a_vacuum(make, Vec3::ZERO, Vec3::X * 4.0).run(1).piece()?;
    let seen = rolled.orientation.to_scaled_axis() / TICK;
    near_point("its roll", seen, Vec3::Z * -4.0 / rolled.r, 3.0)
}

fn bounces(make: MakeDebris) -> Seen {
    let DebrisModel { bounce, friction, .. } = DebrisModel::default();
    let scene = in_a_vacuum(make, Vec3::Y * 9.0, Vec3::X * 10.0);
    let back = scene.with_block([3.0, 0.0, 0.02, 10.0], 20.0).run(30).piece()?;
    near("its speed off a wall", back.velocity.x, -10.0 * bounce, 1e-4)?;
    let glanced = in_a_vacuum(make, Vec3::Y * 0.35, Vec3::new(9.0, -10.0, 0.0)).run(1).piece()?;
    let kept = Vec3::new(9.0 - friction * 10.0 * (1.0 + bounce), 10.0 * bounce, 0.0);
    near("its speed off the ground", glanced.velocity.length(), kept.length(), 0.15)
}

fn leans(make: MakeDebris) -> Seen {
    let roof = in_a_vacuum(make, Vec3::Y * 5.0, Vec3::ZERO).with_block([0.0, 0.0, 4.0, 4.0], 3.0);
    let fenced = |wind| on_the_ground(make, wind).with_block([-13.0, 0.0, 0.02, 20.0], 2.0);
    let at_the_fence = Vec3::new(-13.31, 0.3, 0.0);
    for (mut scene, place) in [(roof, Vec3::Y * 3.3), (fenced(22.0), at_the_fence)] {
        let (settled, later) = (scene.run(400).piece()?, scene.run(60).piece()?);
        near_point("its place", settled.pos, place, 1e-3)?;
        equal("a second later, it", (later.pos, later.velocity), (settled.pos, Vec3::ZERO))?;
    }
    let mut scene = fenced(0.0);
    let seen = scene.run(1).piece()?.prev_pos.y;
    near("the height that one on the ground starts at", seen, 0.3, 0.0)?;
    let (piece, shift) = (scene.run(5).piece()?.id, Vec3::new(2.0, -1.0, 0.0));
    scene.debris.take_impulses(&[DebrisImpulse { piece, impulse: Vec3::ZERO, shift }], &scene.yard);
    near_point("its place after a shift", scene.piece()?.pos, at_the_fence, 1e-4)
}

fn strikes(make: MakeDebris) -> Seen {
    let bounce = DebrisModel::default().bounce;
    for (x, up, speed) in [(-2.5, 0.3, 60.0), (-0.7, 1.4, 90.0), (-0.7, 1.0, 4.0), (-0.5, 0.3, 0.0)]
    {
        let mut scene = in_a_vacuum(make, Vec3::new(x, up, 0.0), Vec3::X * speed);
        scene.player = Some(Vec3::ZERO);
        let piece = scene.run(3).piece()?;
        equal(&format!("whether it hit at {speed} m/s"), piece.hit_player, speed > 0.0)?;
        within("its speed after", piece.velocity.x, -bounce * speed..=-0.3 * bounce * speed)?;
    }
    Ok(())
}

fn penned(make: MakeDebris) -> Seen {
    let mut rng = Rng::new(9);
    for _ in 0..400 {
        let mut end =
            |least: f32, most: f32| [least, most, rng.range(least, most)][rng.below(3) as usize];
        let [mass, r] = [end(0.05, 500.0), end(0.05, 2.5)];
        let [drag, lift, bounce, friction] = [3.0, 2.0, 1.0, 2.0].map(|most| end(0.0, most));
        let model = DebrisModel { mass, r, drag, lift, bounce, friction, ..DebrisModel::default() };
        let velocity = Vec3::from([(); 3].map(|()| end(-80.0, 80.0)));
        let wind = Vec3::new(end(-130.0, 130.0), 0.0, end(-130.0, 130.0));
        let mut scene = one(make, model.clone(), [Vec3::Y * 3.0, velocity, wind]);
        scene.yard.slope = Vec2::new(end(-0.5, 0.5), 0.0);
        for side in [-4.0, 4.0] {
            scene = scene
                .with_block([side, 0.0, 0.01, 8.0], 1e4)
                .with_block([0.0, side, 8.0, 0.01], 1e4);
        }
        for _ in 0..120 {
            let DebrisPiece { pos, velocity, orientation, .. } = scene.run(1).piece()?;
            let is_sane = velocity.length() < 600.0 && orientation.is_normalized();
            let is_kept = is_sane && pos.x.abs().max(pos.z.abs()) < 4.01 - r;
            ensure!(is_kept, "{model:?}: {pos}, {velocity}");
        }
    }
    Ok(())
}
