//! Corner loads: their size and sign, and what they must not depend on.

use glam::{Quat, vec3};

use super::*;
use crate::core::{AIR_DENSITY, WATER_DENSITY};
use crate::sail::suite::Loads;
use crate::sail::{HARDWARE_LENGTH, LOAD_SMOOTHING};
use crate::weather::suite::Blowing;

pub(super) const CHECKS: &[Check<Attach>] = &[
    ("it is cut to its fabric's figures, with room for the hardware", cut),
    ("tension sets the mean pull, on posts of any stiffness", pulls),
    ("the cloth stretches as its stiffness says, and shows its tension", stretches),
    ("a light wind pushes it as it would a flat plate, wherever that wind blows", plate),
    ("a steady 34 m/s pulls the worst corner with 1 to 4 kN, and less on softer posts", gale),
    ("loads depend on neither the mesh nor the compass", mesh_and_compass),
    ("it eases into a wind without a shock, and a load is its force smoothed", smooth),
    ("a repair and a trim do not jerk the cloth", gentle),
    ("a static load may be crowded, ponded or swayed", static_loads),
];

pub(super) fn steady(attach: Attach, asked: &Attachment, wind: Vec3) -> Result<Loads, String> {
    let (mut bench, wind) = (hang(attach, asked)?, SteadyWind::of(wind));
    bench.ease_in(&wind);
    Ok(bench.run(&wind, 1.5))
}

/// Level, square, and so stiff that it hardly bellies.
fn board() -> Attachment {
    let fabric =
        Fabric { edge_curve: 0.0, stiffness: 2e6, edge_stiffness: 1e6, ..Fabric::shade_cloth() };
    Attachment { fabric, tension: 1.4, mesh: 9, ..SailBench::square([3.0; 4]) }
}

fn cut(attach: Attach) -> Seen {
    let (fabric, side) = (Fabric::shade_cloth(), 5.4 - 2f32.sqrt() * HARDWARE_LENGTH);
    let sail = hang(attach, &SailBench::square([3.0; 4]))?.sail;
    // Each edge gives up a parabola.
    let due = side * side * (1.0 - 8.0 / 3.0 * fabric.edge_curve);
    near_share("its area", sail.area(), due, 0.005)?;
    let fittings = sail.mass() - sail.area() * fabric.mass - 4.0 * side * fabric.edge_mass;
    within("what it weighs besides cloth and webbing", fittings, 0.0..2.0)
}

fn pulls(attach: Attach) -> Seen {
    for (tension, pull) in [(0.6, 100.0), (1.0, 400.0), (1.4, 1000.0)] {
        let mut asked = Attachment { tension, ..SailBench::twisted() };
        [asked.fixings[0].anchor.stiffness, asked.fixings[1].anchor.stiffness] = [2e6, 5e3];
        let sum: f32 = hang(attach, &asked)?.sail.corners().iter().map(|it| it.pretension).sum();
        near_share(&format!("the mean pull at {tension}"), sum / 4.0, pull, 0.01)?;
    }
    Ok(())
}

/// By symmetry the middle of a square sail is stretched alike both ways, so T = Et ε / (1 - ν).
fn stretches(attach: Attach) -> Seen {
    let mut asked = Attachment { tension: 1.4, ..SailBench::square([3.0; 4]) };
    asked.fabric.edge_curve = 0.0;
    let side = 5.4 - 2f32.sqrt() * HARDWARE_LENGTH;
    let mut bench = hang(attach, &asked)?;
    bench.ease_in(&SteadyWind::of(Vec3::Y * 15.0));
    let (nodes, Fabric { stiffness, poisson, .. }) = (cloth(&bench), &asked.fabric);
    let (middle, cell) = (nodes.len() / 2, side / (asked.mesh - 1) as f32);
    let strain = nodes[middle].pos.distance(nodes[middle + 1].pos) / cell - 1.0;
    let due = stiffness * strain / (1.0 - poisson);
    near_share("the tension in its middle", nodes[middle].tension, due, 0.05)
}

/// Square-on, the coefficient is a flat plate's 1.2, less what leaks through the weave.
fn plate(attach: Attach) -> Seen {
    let hung = hang(attach, &board())?;
    let square_on =
        AIR_DENSITY / 2.0 * 16.0 * 1.2 * (1.0 - board().fabric.wind_relief) * hung.sail.area();
    let forces = |wind: &dyn crate::weather::Wind| {
        let mut bench = hung.clone();
        bench.ease_in(wind);
        let net = bench.run(wind, 1.5).net_force + Vec3::Y * bench.sail.mass() * GRAVITY;
        (net, bench.sail.corners().iter().map(|corner| corner.force.y).collect::<Vec<_>>())
    };
    for up in [1.0, -1.0] {
        let seen = forces(&SteadyWind::of(Vec3::Y * 4.0 * up)).0.y;
        near_share("its lift", seen, up * square_on, 0.02)?;
    }
    let seen = forces(&SteadyWind::of(Vec3::X * 4.0)).0.x / square_on;
    within("its drag, edge-on,", seen, 0.005..0.05)?;
    for (way, [more, less]) in [(Vec3::X, [1, 0]), (Vec3::Z, [2, 1])] {
        // Its square has a mean of 16 (1 + 1/12) over the cloth.
        let (net, lifts) =
            forces(&Blowing(|at: Vec3, _| Vec3::Y * (4.0 + 0.8 * at.dot(way)) * at.y / 3.0));
        near_share("its lift in an uneven wind", net.y, square_on * 13.0 / 12.0, 0.08)?;
        ensure!(lifts[more] > 1.5 * lifts[less], "with more wind along {way} it lifts {lifts:?}");
    }
    Ok(())
}

fn gale(attach: Attach) -> Seen {
    let worst = |asked: &Attachment, wind| {
        steady(attach, asked, wind).map(|loads| loads.mean.into_iter().fold(0.0, f32::max))
    };
    for bearing in [0.0f32, 45.0, 135.0, 200.0] {
        let wind = Quat::from_rotation_y(bearing.to_radians()) * Vec3::Z * 34.0;
        within(&format!("its load at {bearing}°"), worst(&SailBench::twisted(), wind)?, 1e3..=4e3)?;
    }
    let mut softer = 0.0;
    for stiffness in [10e3, 52e3, 2e6] {
        let mut asked = twisted();
        asked.fixings.iter_mut().for_each(|fixing| fixing.anchor.stiffness = stiffness);
        let load = worst(&asked, vec3(25.0, 5.0, 0.0))?;
        within("the share of it on the next softer posts", softer / load, ..0.95)?;
        softer = load;
    }
    Ok(())
}

fn mesh_and_compass(attach: Attach) -> Seen {
    let (turn, wind) = (Quat::from_rotation_y(37f32.to_radians()), vec3(30.0, 0.0, 16.0));
    let mut turned = twisted();
    turned.fixings.iter_mut().for_each(|fixing| fixing.anchor.pos = turn * fixing.anchor.pos);
    let usual = steady(attach, &twisted(), wind)?.mean;
    for (asked, wind, share) in [(turned, turn * wind, 0.02), (SailBench::twisted(), wind, 0.1)] {
        let bench = hang(attach, &asked)?;
        for (corner, load) in bench.sail.corners().iter().zip(steady(attach, &asked, wind)?.mean) {
            let place = asked.fixings.iter().position(|it| it.anchor.id == corner.anchor.id);
            near_share("a load", load, usual[place.ok_or("an anchor was renamed")?], share)?;
        }
    }
    Ok(())
}

fn smooth(attach: Attach) -> Seen {
    let (mut bench, updraught) = (hang(attach, &twisted())?, SteadyWind::of(Vec3::Y * 15.0));
    bench.anchors[0] -= vec3(0.03, 0.0, 0.03);
    bench.ease_in(&updraught);
    let (first, later) = (bench.run(&updraught, 0.5).peak[0], bench.run(&updraught, 0.5).mean[0]);
    near_share("its first peak, beside its later load,", first, later, 0.03)?;
    for _ in 0..20 {
        let before = bench.sail.corners()[0].load;
        bench.tick(&GALE);
        let corner = &bench.sail.corners()[0];
        let due = before + (corner.force.length() - before) * TICK / LOAD_SMOOTHING;
        near_share("a tick's load", corner.load, due, 0.005)?;
    }
    bench.tick(&SteadyWind::of(Vec3::NAN));
    equal("whether it is finite in a wind that is not", bench.sail.is_finite(), false)
}

fn gentle(attach: Attach) -> Seen {
    for fabric in Fabric::built_in() {
        let mut asked = Attachment { fabric, ..SailBench::square([5.5, 4.5, 5.5, 4.5]) };
        asked.fixings[0].hardware.rating = 600.0;
        let mut bench = hang(attach, &asked)?;
        bench.run(&SteadyWind::of(Vec3::Y * 10.0), 0.5);
        bench.rest(5.0);
        within("the blown corner's reach", cloth(&bench)[0].pos.distance(bench.anchors[0]), 4.0..)?;

        bench.sail.repair(0, &Hardware::shackle(), &mut bench.events);
        let (hauling, settled) = (bench.rest(7.0).peak, bench.rest(0.5).mean);
        bench.sail.trim(0, 0.15, &mut bench.events);
        let (trimming, trimmed) = (bench.rest(2.5).peak, bench.rest(0.5).mean);
        for i in 0..4 {
            within("a haul's peak, over its settled load,", hauling[i] / settled[i], ..1.5)?;
            within("a trim's", trimming[i] / trimmed[i], ..1.5)?;
        }
    }
    Ok(())
}

fn static_loads(attach: Attach) -> Seen {
    let mut asked = Attachment { tension: 1.0, mesh: 17, ..board() };
    asked.fabric.edge_stiffness = 3e6;
    let (sail, none) = (hang(attach, &asked)?.sail, StaticLoad::default());
    let shape = |load: StaticLoad<'_>| sail.static_shape(load).map_err(|error| error.to_string());
    let forces = |load: StaticLoad<'_>| shape(load).map(|shape| shape.corner_forces);
    let lift = |forces: &[Vec3]| forces.iter().sum::<Vec3>().y + sail.mass() * GRAVITY;
    let places = [0, 1, 2, 3].map(|corner| sail.corners()[corner].anchor.pos);

    let crowded = forces(StaticLoad { pressure: 100.0, crowded_toward: Some(Vec3::X), ..none })?;
    near_share("the whole of a crowded lift", lift(&crowded), 100.0 * sail.area(), 0.02)?;
    let moment = (0..4).map(|i| crowded[i].y * places[i].x).sum::<f32>();
    near_share("its arm", moment / lift(&crowded), sail.area().sqrt() / 4.0, 0.05)?;

    let pond = shape(StaticLoad { water_level: Some(2.95), ..none })?;
    equal("its middle", pond.centre_y, pond.nodes[sail.meshes()[0].middle as usize].y)?;
    let volume = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|node| pond.nodes[node as usize]);
        (b - a).cross(c - a).y / 2.0 * (2.95 - (a + b + c).y / 3.0).max(0.0)
    };
    let volume: f32 = sail.meshes()[0].triangles.iter().map(volume).sum();
    let borne = -lift(&pond.corner_forces);
    near_share("a pond's weight", borne, WATER_DENSITY * GRAVITY * volume, 0.05)?;

    // The posts take up the 10 mm, less what the sheet's sag gives back.
    let sway = &places.map(|pos| pos.with_y(0.0).normalize() * 0.01);
    let (pull, corner) = (forces(StaticLoad { sway, ..none })?[0].length(), &sail.corners()[0]);
    let seen = pull - 0.01 * corner.anchor.stiffness;
    within("what sway adds to the posts' pull", seen, 0.0..corner.pretension)
}
