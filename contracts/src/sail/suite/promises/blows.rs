//! Debris against the cloth, and what a break is blamed on.

use glam::vec3;

use super::*;
use crate::debris::DebrisEvent;
use crate::weather::suite::Blowing;

pub(super) const CHECKS: &[Check<Attach>] = &[
    ("nothing passes through a face, an edge or a node, from either side", stops),
    ("a blow is told once, and passes its momentum to the anchors", momentum),
    ("a piece that appears inside the cloth passes out of it untouched", appears),
    ("cloth that slams down on a piece does not drive it into the ground", slams),
    ("a break names what brought the load", causes),
    ("a blown sail comes to rest hanging, and one with no corner left blows away", blown),
];

fn stops(attach: Attach) -> Seen {
    for (mesh, fabric) in
        [(5, Fabric::shade_cloth()), (17, Fabric::shade_cloth()), (9, Fabric::waterproof())]
    {
        let hung = hang(attach, &Attachment { mesh, fabric, ..SailBench::square([4.0; 4]) })?;
        let nodes = cloth(&hung);
        let mesh = &hung.sail.meshes()[0];
        let triangle = mesh.triangles.iter().find(|it| it.contains(&mesh.middle));
        let [a, b, c] =
            triangle.ok_or("its middle is in no triangle")?.map(|it| nodes[it as usize].pos);
        let tubs = [5.0, 20.0, 40.0, -5.0, -20.0, -40.0f32].map(|speed| (speed, 0.25, 5.0));
        for target in [a, a.midpoint(b), (a + b + c) / 3.0] {
            // The last is the smallest that a storm file can ask for, at its fastest.
            for (up, r, mass) in tubs.into_iter().chain([(-80.0, 0.05, 0.5)]) {
                let mut bench = hung.clone();
                // From just short of the cloth, so that the first tick alone could carry it through.
                bench.throw(target - Vec3::Y * up.signum() * (r + 0.1), Vec3::Y * up, r, mass);
                bench.rest(0.3);
                let (hits, piece) = (bench.sail_events().count(), bench.pieces[0]);
                let is_stopped = hits == 1 && piece.velocity.y / up < 0.2 && bench.sail.is_finite();
                let is_kept = is_stopped;
                ensure!(is_kept, "at {target} and {up} m/s it hit {hits} times, and is {piece:?}");
            }
        }
    }
    Ok(())
}

fn momentum(attach: Attach) -> Seen {
    let mut bench = hang(attach, &SailBench::square([4.0; 4]))?;
    let weight = bench.rest(0.1).net_force;
    bench.throw(vec3(0.3, 4.6, -0.4), vec3(1.0, -12.0, 0.0), 0.45, 14.0);
    let on_anchors = (bench.rest(1.0).net_force - weight).y;
    let velocity = bench.pieces[0].velocity;
    // The air that the cloth pushes aside takes the rest.
    within("the anchors' share", on_anchors / (14.0 * (-12.0 - velocity.y)), 0.5..=1.1)?;
    within("its speed from 12 m/s", velocity.length(), ..12.0)?;
    within("its speed along the cloth from 1 m/s", velocity.x, ..0.9)?;
    let told: Vec<_> = bench.sail_events().collect();
    let [SailEvent::DebrisHit { speed, pos, .. }] = told[..] else {
        return Err(format!("it told {told:?}"));
    };
    near("the blow's speed", speed, 12.0, 0.2)?;
    near_point("its place", pos, vec3(0.3, 3.9, -0.4), 0.25)?;
    (bench.pieces[0].pos, bench.pieces[0].velocity) = (vec3(0.0, 4.6, 0.0), Vec3::NEG_Y * 5.0);
    bench.rest(0.2);
    equal("the count of blows once it came back", bench.sail_events().count(), 2)
}

fn appears(attach: Attach) -> Seen {
    let hung = hang(attach, &SailBench::square([4.0; 4]))?;
    for (up, r, is_inside) in
        [(-0.1, 2.0, true), (0.15, 0.3, true), (0.01, 0.05, true), (0.4, 0.3, false)]
    {
        let mut bench = hung.clone();
        let (pos, at_rest) = (middle(&hung).pos + vec3(0.1, up, 0.2), bench.rest(0.1).peak[0]);
        bench.throw(pos, Vec3::NEG_Y, r, 9.0);
        bench.events.push(DebrisEvent::Spawn { piece: bench.pieces[0].id, model: 0, pos });
        bench.tick(&SteadyWind::STILL);
        bench.events.begin(0);
        let peak = bench.rest(0.5).peak[0];
        let is_untouched = bench.pieces[0].velocity == Vec3::NEG_Y && peak < 1.01 * at_rest;
        let what = &format!("whether one of {r} m, {up} m above it, went untouched");
        equal(what, is_untouched, is_inside)?;
    }
    Ok(())
}

fn slams(attach: Attach) -> Seen {
    let mut bench = hang(attach, &SailBench::square([1.0; 4]))?;
    bench.throw(Vec3::Y * 0.25, Vec3::ZERO, 0.25, 5.0);
    for _ in 0..30 {
        // The ground's part, between ticks.
        (bench.pieces[0].pos, bench.pieces[0].velocity) = (Vec3::Y * 0.25, Vec3::ZERO);
        bench.tick(&SteadyWind::of(Vec3::NEG_Y * 50.0));
        within("the height of a 0.25 m piece's centre", bench.pieces[0].pos.y, 0.1..0.3)?;
    }
    equal("the count of blows", bench.sail_events().count(), 1)
}

fn causes(attach: Attach) -> Seen {
    use BreakCause::*;
    let broken_by =
        |tension, ratings: [f32; 2], act: &dyn Fn(&mut SailBench), due: &[BreakCause]| {
            let mut asked = Attachment { tension, ..twisted() };
            [asked.fixings[0].hardware.rating, asked.fixings[3].hardware.rating] = ratings;
            let mut bench = hang(attach, &asked)?;
            act(&mut bench);
            let causes = bench.sail_events().filter_map(|event| match event {
                SailEvent::Break { cause, .. } => Some(cause),
                _ => None,
            });
            equal("the causes", &causes.collect::<Vec<_>>()[..], due)
        };
    let weak = [1200.0, 1e6];
    broken_by(1.4, [1000.0, 1e6], &|it| _ = it.rest(0.2), &[Tension])?;
    let gust = Blowing(|_, _| vec3(34.0, 9.0, 0.0));
    broken_by(1.0, weak, &|it| _ = it.run(&gust, 1.0), &[Gust])?;

    // Corner 3 holds with a fifth to spare, until its neighbour goes.
    let gale = SteadyWind::of(vec3(25.0, -4.0, 0.0));
    let whole = loads::steady(attach, &twisted(), gale.velocity)?.peak;
    let blow = |bench: &mut SailBench| {
        bench.ease_in(&gale);
        bench.run(&gale, 4.0);
    };
    broken_by(1.0, [0.9 * whole[0], 1.2 * whole[3]], &blow, &[Wind, Cascade])?;
    let strike = |bench: &mut SailBench| {
        bench.throw(vec3(-0.5, 4.0, -0.5), Vec3::NEG_Y * 25.0, 0.45, 30.0);
        bench.rest(0.5);
    };
    broken_by(1.0, weak, &strike, &[Debris])?;
    let graze_and_blow = |bench: &mut SailBench| {
        bench.throw(vec3(-0.5, 3.5, -0.5), Vec3::NEG_Y * 3.0, 0.3, 2.0);
        bench.rest(0.5);
        bench.pieces.clear();
        bench.rest(2.0);
        bench.run(&gust, 1.0);
    };
    broken_by(1.0, weak, &graze_and_blow, &[Gust])?;
    let pull = |bench: &mut SailBench| {
        for _ in 0..60 {
            bench.anchors[0] -= vec3(0.002, 0.0, 0.002);
            bench.tick(&SteadyWind::STILL);
        }
    };
    broken_by(1.0, weak, &pull, &[Sway])
}

fn blown(attach: Attach) -> Seen {
    let mut bench = with_blown_corner(attach, twisted())?;
    bench.sail.come_to_rest(&SailBench::GROUND, &[]);
    let seen = bench.sail.corner_pos(1).map(|it| it.y);
    within("a blown corner's height at rest", seen, Some(0.0)..Some(1.0))?;

    let mut asked = twisted();
    asked.fixings.iter_mut().for_each(|fixing| fixing.hardware.rating = 600.0);
    let mut bench = hang(attach, &asked)?;
    bench.run(&SteadyWind::of(vec3(80.0, 8.0, 0.0)), 30.0);
    let gone = cloth(&bench)[0].pos;
    ensure!(bench.sail.is_finite() && (20.0..80.0).contains(&gone.x), "it blew to {gone}");
    bench.sail.come_to_rest(&SailBench::GROUND, &[]);
    let under_it = Rect { x: gone.x, z: gone.z, w: 8.0, d: 8.0 };
    let seen = bench.sail.coverage_over(under_it, Vec3::Y, &SailBench::GROUND);
    equal("its shade on the ground", seen, 0.0)
}
