//! Checks that need a hand inside the solver.

use glam::{Vec3, vec3};
use shades_contracts::conformance::SailBench;
use shades_contracts::core::TICK;
use shades_contracts::stand_in::SteadyWind;

use super::RiggedSail;

fn twisted() -> RiggedSail {
    RiggedSail::hang(&SailBench::twisted(), &SailBench::GROUND).unwrap()
}

#[test]
fn twice_the_substeps_moves_no_steady_load() {
    let wind = SteadyWind::of(vec3(30.0, 0.0, 16.0));
    let [usual, doubled] = [1.0, 2.0].map(|substep_scale| {
        let mut bench = SailBench::of(Box::new(RiggedSail { substep_scale, ..twisted() }));
        bench.ease_in(&wind);
        bench.run(&wind, 2.0).mean
    });
    assert_ne!(usual, doubled);
    for (usual, doubled) in usual.into_iter().zip(doubled) {
        println!("{usual} N became {doubled} N");
        assert!((usual / doubled - 1.0).abs() < 0.01, "{usual} N became {doubled} N");
    }
}

/// The step is meant to be as long as it can be: a tenth more is past the limit.
#[test]
fn the_substep_is_close_to_the_longest_that_is_stable() {
    let peak_speed = |substep_scale| {
        let mut sail = twisted();
        let pattern = &sail.design.pattern;
        let dt = sail.design.stiffest.step(0.0, Default::default()) / substep_scale;
        let rest: Vec<_> = pattern.rest.iter().map(|&point| point * 1.005).collect();
        sail.cloth.positions = crate::solver::field::Field3::from_points(&rest);
        // Held taut by the very forces that it starts with, and nudged.
        sail.cloth.substep(pattern, 0.0, 0.0);
        for node in 0..rest.len() {
            sail.cloth.applied.set(node, -sail.cloth.edges.forces.get(pattern.grid, node));
        }
        sail.cloth.velocities.set(3, Vec3::splat(1e-3));
        (0..400).for_each(|_| _ = sail.cloth.substep(pattern, dt, sail.design.stiffest.lead));
        sail.cloth.extent(pattern).fastest
    };
    let (usual, longer) = (peak_speed(1.0), peak_speed(1.0 / 1.1));
    assert!(usual < 0.01 && (longer > 1.0 || longer.is_nan()), "{usual} and {longer} m/s");
}

#[test]
fn with_no_anchors_wind_or_gravity_a_blow_conserves_momentum() {
    for speed in [5.0, 20.0, 40.0] {
        let RiggedSail { design, mut cloth, mut contacts, .. } = twisted();
        let pattern = &design.pattern;
        let mut bench = SailBench::of(Box::new(twisted()));
        bench.throw(design.origin + vec3(0.2, 0.5, -0.6), vec3(0.3, -1.0, 0.2) * speed, 0.25, 5.0);
        let mut piece = bench.pieces[0];
        let before = piece.velocity * piece.mass;
        for _ in 0..20 {
            (piece.prev_pos, piece.pos) = (piece.pos, piece.pos + piece.velocity * TICK);
            contacts.begin(
                pattern,
                &cloth,
                &cloth.extent(pattern),
                (&shades_contracts::world::LevelGround(-100.0), design.origin),
                &[piece],
            );
            for _ in 0..120 {
                cloth.substep(pattern, TICK / 120.0, design.stiffest.lead);
                contacts.substep(&mut cloth, TICK / 120.0);
            }
            for (change, _) in contacts.touched() {
                piece.velocity += change.impulse / piece.mass;
                piece.pos += change.shift;
            }
        }
        let masses = design.dry_mass.values();
        let taken: Vec3 = cloth.velocities.points().zip(masses).map(|(v, &mass)| v * mass).sum();
        assert!(taken.length() > 0.2 * before.length(), "the cloth took only {taken}");
        let after = taken + piece.velocity * piece.mass;
        assert!(after.distance(before) < 1e-4 * before.length(), "{before} became {after}");
    }
}
