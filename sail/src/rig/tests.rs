//! Checks that need a hand inside the solver.

use glam::{Vec3, vec3};
use shades_contracts::conformance::SailBench;
use shades_contracts::core::{Circle, Footprint, Rect, Solid, TICK};
use shades_contracts::sail::{Fabric, Sail, SailSurroundings};
use shades_contracts::stand_in::SteadyWind;
use shades_contracts::world::LevelGround;

use super::RiggedSails;
use super::design::Design;
use crate::solver::cloth::Cloth;
use crate::solver::field::Field3;

fn twisted() -> RiggedSails {
    RiggedSails::hang(&[SailBench::twisted()], &SailBench::GROUND).unwrap()
}

#[test]
fn twice_the_substeps_moves_no_steady_load() {
    let wind = SteadyWind::of(vec3(30.0, 0.0, 16.0));
    let [usual, doubled] = [1.0, 2.0].map(|substep_scale| {
        let mut bench = SailBench::of(Box::new(RiggedSails { substep_scale, ..twisted() }));
        bench.ease_in(&wind);
        bench.run(&wind, 2.0).mean
    });
    assert_ne!(usual, doubled);
    for (usual, doubled) in usual.into_iter().zip(doubled) {
        println!("{usual} N became {doubled} N");
        assert!((usual / doubled - 1.0).abs() < 0.01, "{usual} N became {doubled} N");
    }
}

/// The twisted square, and a triangle and a hexagon as large.
fn each_shape() -> [RiggedSails; 3] {
    let regular = |heights: &[f32]| SailBench::regular(3.8, heights);
    [SailBench::twisted(), regular(&[3.5, 2.5, 3.0]), regular(&[3.5, 2.5, 3.5, 2.5, 3.5, 2.5])]
        .map(|asked| RiggedSails::hang(&[asked], &SailBench::GROUND).unwrap())
}

/// The step is meant to be as long as it can be: a tenth more is past the limit.
#[test]
fn the_substep_is_close_to_the_longest_that_is_stable() {
    for sail in each_shape() {
        let Design { pattern, stiffest, .. } = &sail.designs[0];
        let peak_speed = |share: f32| {
            let mut cloth = sail.cloths[0].clone();
            let rest: Vec<_> = pattern.rest.iter().map(|&point| point * 1.005).collect();
            cloth.positions = Field3::from_points(&rest);
            // Held taut by the very forces that it starts with, and nudged.
            let dt = share * stiffest.step(stiffest.stiffening(cloth.find_forces()));
            for node in 0..rest.len() {
                cloth.applied.set(node, -cloth.edges.force(pattern.grid, node));
            }
            cloth.shove(3, Vec3::splat(1e-3), Vec3::ZERO);
            for _ in 0..400 {
                cloth.find_forces();
                cloth.advance(dt, stiffest.lead);
            }
            cloth.measure_extent();
            if cloth.extent.is_finite { cloth.extent.fastest } else { f32::INFINITY }
        };
        let (usual, longer) = (peak_speed(1.0), peak_speed(1.1));
        assert!(usual < 0.01 && longer > 1.0, "{usual} and {longer} m/s");
    }
}

#[test]
fn with_no_anchors_wind_or_gravity_a_blow_conserves_momentum() {
    for (sail, speed) in each_shape().into_iter().zip([5.0, 20.0, 40.0]) {
        let RiggedSails { origin, designs, mut cloths, mut contacts, .. } = sail;
        let mut bench = SailBench::of(Box::new(twisted()));
        bench.throw(origin + vec3(0.2, 0.5, -0.6), vec3(0.3, -1.0, 0.2) * speed, 0.25, 5.0);
        let mut piece = bench.pieces[0];
        let before = piece.velocity * piece.mass;
        for _ in 0..20 {
            (piece.prev_pos, piece.pos) = (piece.pos, piece.pos + piece.velocity * TICK);
            cloths[0].measure_extent();
            contacts.begin(&cloths, (&LevelGround(-100.0), origin), &[piece]);
            for _ in 0..120 {
                cloths[0].find_forces();
                cloths[0].advance(TICK / 120.0, designs[0].stiffest.lead);
                contacts.substep(&mut cloths, TICK / 120.0);
            }
            for (change, _) in contacts.touched() {
                piece.velocity += change.impulse / piece.mass;
                piece.pos += change.shift;
            }
        }
        let masses = designs[0].dry_mass.values();
        let taken: Vec3 =
            cloths[0].velocities.points().zip(masses).map(|(v, &mass)| v * mass).sum();
        assert!(taken.length() > 0.2 * before.length(), "the cloth took only {taken}");
        let after = taken + piece.velocity * piece.mass;
        assert!(after.distance(before) < 1e-4 * before.length(), "{before} became {after}");
    }
}

/// Nothing ever draws two copies together, so one bit between them would grow into a tear.
#[test]
fn a_seam_keeps_the_same_bits_through_wind_water_blows_and_snags() {
    let mut asked = SailBench::regular(3.5, &[3.0, 2.0, 2.5, 2.0, 2.2]);
    (asked.fabric, asked.mesh, asked.fixings[0].hardware.rating) = (Fabric::waterproof(), 9, 500.0);
    let mut sail = RiggedSails::hang(&[asked], &SailBench::GROUND).unwrap();
    let mut bench = SailBench::of(Box::new(sail.clone()));
    bench.throw(vec3(0.1, 2.4, 0.0), Vec3::NEG_Y * 10.0, 0.4, 9.0);
    let post = Footprint::Circle(Circle { centre: glam::vec2(-1.0, -1.0), radius: 0.06 });
    let shed = Footprint::Rect(Rect { x: 1.0, z: 0.0, w: 2.0, d: 2.0 });
    let solids = [post, shed].map(|footprint| Solid { footprint, bottom: -1.0, top: 1.5 });
    let wind = &SteadyWind { velocity: vec3(18.0, -6.0, 9.0), rain: 200.0, hail: 50.0 };
    for tick in 0..180 {
        let pieces = if tick < 3 { &bench.pieces[..] } else { &[] };
        let (ground, anchors) = (&SailBench::GROUND, &bench.anchors);
        let around = SailSurroundings {
            t: 0.0,
            wind,
            ground,
            solids: &solids,
            anchors,
            pieces,
            rain_clock: 40.0,
            is_time_lapse: false,
        };
        sail.step(&around, &mut bench.impulses, &mut bench.events);
    }
    assert!(sail.corners[0].broken && !bench.impulses.is_empty());
    sail.come_to_rest(&SailBench::GROUND, &solids);
    let Cloth { pattern, positions, .. } = &sail.cloths[0];
    for node in 0..pattern.grid.nodes() {
        assert_eq!(positions.get(node), positions.get(pattern.seams.first_copy(node)));
    }
}
