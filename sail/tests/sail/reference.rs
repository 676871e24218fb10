//! Static cases against answers from elsewhere.

use glam::{Vec3, vec3};
use shades_contracts::core::Rng;
use shades_contracts::sail::{MembraneCase, StaticShape, StaticsError, VectorWidth};

use crate::assert_within;

fn square(side: f32, stiffness: f32, poisson: f32, pressure: f32) -> MembraneCase {
    MembraneCase {
        size: [side; 2],
        stiffness,
        poisson,
        edge_curve: 0.0,
        edge_stiffness: 0.0,
        pins: None,
        pressure,
        water_level: None,
    }
}

fn solve(case: &MembraneCase, mesh: u32) -> StaticShape {
    shades_sail::solve_case(case, mesh, VectorWidth::Auto).expect("it has a shape at rest")
}

/// The answers are those of Kratos Multiphysics 10.4.4, extrapolated from 17, 33 and 65 nodes a side.
#[test]
fn sheets_held_all_round_match_kratos() {
    let pond = MembraneCase { water_level: Some(0.0), ..square(3.0, 600e3, 0.3, 0.0) };
    for (case, centre_y) in [
        (square(4.0, 600e3, 0.3, 250.0), 0.136),
        (square(5.0, 20e3, 0.2, 150.0), 0.4999),
        (pond, -0.1615),
    ] {
        assert_within(0.015, solve(&case, 17).centre_y, centre_y, "17 nodes");
        assert_within(0.01, solve(&case, 33).centre_y, centre_y, "33 nodes");
    }
}

/// A shallow pond's depth goes as its side squared over the root of the stiffness, so the Kratos pond
/// gives the answer for one that is 2.5 mm deep.
#[test]
fn a_tiny_stiff_pond_is_not_left_half_settled() {
    let pond = MembraneCase { water_level: Some(0.0), ..square(0.5, 2e6, 0.3, 0.0) };
    let centre_y = -0.1615 * (0.5 / 3.0) * (0.5 / 3.0) * (600e3_f32 / 2e6).sqrt();
    for mesh in [17, 33] {
        assert_within(0.03, solve(&pond, mesh).centre_y, centre_y, &format!("{mesh} nodes"));
    }
}

/// Also from Kratos. A force is given as its (inward, up) parts at a high pin and at a low one.
#[test]
fn a_flat_cut_hypar_matches_kratos() {
    let pins = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(u, v)| vec3(2.48 * u, 0.5 * u * v, 2.48 * v));
    for (pressure, centre_y, high, low) in [
        (0.0, 0.0, (1778.0, -611.0), (1778.0, 611.0)),
        (100.0, 0.3681, (1729.0, -384.0), (2864.0, 1358.0)),
        (300.0, 0.6972, (2585.0, -202.0), (4882.0, 3074.0)),
        (700.0, 1.006, (4351.0, 377.0), (7798.0, 6232.0)),
    ] {
        let sheet = square(5.0, 20e3, 0.3, pressure);
        let case =
            MembraneCase { edge_curve: 0.08, edge_stiffness: 150e3, pins: Some(pins), ..sheet };
        let shape = solve(&case, 17);
        if pressure == 0.0 {
            assert!(shape.centre_y.abs() < 1e-4);
        } else {
            assert_within(0.015, shape.centre_y, centre_y, &format!("hypar at {pressure} Pa"));
        }
        for (pin, force) in pins.into_iter().zip(shape.corner_forces) {
            let (inward, up) = if pin.y > 0.0 { high } else { low };
            let expected = vec3(-pin.x.signum() * inward, up, -pin.z.signum() * inward);
            let error = force.distance(expected) / expected.length();
            println!("corner force at {pressure} Pa: {:.2}% off", 100.0 * error);
            assert!(error <= 0.015, "{force} is not {expected}");
        }
    }
}

/// Far from its ends a long strip is an arc of half-angle θ in plane strain. With stretch λ = θ / sin θ,
/// its tension λ Et (λ² - 1) / 2 (1 - ν²) equals the pressure times its radius, a / sin θ.
#[test]
fn a_long_strip_bulges_to_the_arc_that_theory_gives() {
    for (width, stiffness, poisson, pressure) in [
        (0.2, 5e7, 0.3, 2000.0),
        (2.0, 30e3, 0.3, -400.0),
        (1.0, 500.0, 0.45, 150.0),
        (10.0, 2e6, 0.0, 5.0),
    ] {
        let half = width / 2.0;
        let excess = |angle: f64| {
            let stretch = angle / libm::sin(angle);
            let tension = stretch * (stretch * stretch - 1.0) / 2.0
                * f64::from(stiffness / (1.0 - poisson * poisson));
            tension - f64::from(f32::abs(pressure) * half) / libm::sin(angle)
        };
        let (mut low, mut high) = (1e-6, 1.5);
        for _ in 0..60 {
            let middle = (low + high) / 2.0;
            if excess(middle) > 0.0 { high = middle } else { low = middle }
        }
        let rise = half * libm::tan(low / 2.0) as f32 * f32::signum(pressure);
        let case = MembraneCase {
            size: [width, 5.0 * width],
            ..square(1.0, stiffness, poisson, pressure)
        };
        assert_within(0.03, solve(&case, 17).centre_y, rise, &format!("{case:?}"));
        assert_within(0.01, solve(&case, 33).centre_y, rise, &format!("{case:?}"));
    }
}

#[test]
fn pins_carry_the_whole_pressure_on_any_mesh() {
    let pins =
        [vec3(-3.0, 0.4, -1.5), vec3(3.1, 0.0, -1.5), vec3(3.0, 0.6, 1.6), vec3(-3.0, 0.0, 1.5)];
    let sheet = MembraneCase { size: [6.0, 3.0], ..square(1.0, 40e3, 0.3, -180.0) };
    let case = MembraneCase { edge_curve: 0.04, edge_stiffness: 400e3, pins: Some(pins), ..sheet };
    for side in [5, 8, 17] {
        let shape = solve(&case, side as u32);
        // Pressure on any surface sums to the pressure times the vector area of its rim.
        let last = side - 1;
        let rim: Vec<_> = (0..last)
            .chain((0..last).map(|row| row * side + last))
            .chain((0..last).map(|back| side * side - 1 - back))
            .chain((0..last).map(|back| (last - back) * side))
            .map(|node| shape.nodes[node])
            .collect();
        let area: Vec3 = (0..rim.len()).map(|i| rim[(i + 1) % rim.len()].cross(rim[i]) / 2.0).sum();
        let carried: Vec3 = shape.corner_forces.iter().sum();
        assert!(carried.distance(area * -180.0) < 0.002 * carried.length(), "{side}: {carried}");
    }
}

#[test]
fn a_pond_that_outgrows_its_cloth_is_an_error() {
    let case = MembraneCase { water_level: Some(0.0), ..square(20.0, 100.0, 0.3, 0.0) };
    assert_eq!(shades_sail::solve_case(&case, 9, VectorWidth::Auto), Err(StaticsError::Runaway));
}

/// Its stretch is under f32's rounding. Cloth that barely stretches takes a shape that does not depend
/// on its stiffness, so a cloth that is soft enough to solve plainly says what that shape is.
#[test]
fn a_slack_stiff_sheet_under_a_light_load_settles_and_loads_its_pins_alike() {
    let pins =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| vec3(x, 0.0, z) * 0.22);
    let [soft, stiff] = [3e4, 1e8].map(|stiffness| {
        solve(&MembraneCase { pins: Some(pins), ..square(0.5, stiffness, 0.3, 10.0) }, 17)
    });
    assert_within(0.01, stiff.centre_y, soft.centre_y, "depth");
    for force in stiff.corner_forces {
        assert_within(0.01, force.length(), soft.corner_forces[0].length(), "a pin's force");
    }
}

/// Hencky's solution for a square of half-side a, at Poisson 0.3, is 0.722 a (pa/Et)^⅓.
#[test]
fn a_sheet_is_right_at_any_scale_of_load() {
    let mut rng = Rng::stream(1, "scales");
    let mut power = |least, most| libm::powf(10.0, rng.range(least, most));
    let drawn = [(); 20].map(|()| (power(-1.0, 1.6), power(4.0, 8.0), power(-9.0, 0.0)));
    for (side, stiffness, pressure) in
        [(4.0, 6e5, 1e-3), (4.0, 6e5, -1e-2)].into_iter().chain(drawn)
    {
        let (case, half) = (square(side, stiffness, 0.3, pressure), side / 2.0);
        let rise = 0.722 * half * libm::cbrtf(pressure * half / stiffness);
        assert_within(0.02, solve(&case, 17).centre_y, rise, &format!("{case:?}"));
    }
}

/// Kratos's pond, by the same law as the tiny one above, and 0.2 mm deep.
#[test]
fn the_shallowest_pond_is_right() {
    let pond = MembraneCase { water_level: Some(0.0), ..square(0.4, 1e8, 0.3, 0.0) };
    let centre_y = -0.1615 * (0.4 / 3.0) * (0.4 / 3.0) * (600e3_f32 / 1e8).sqrt();
    assert_within(0.03, solve(&pond, 17).centre_y, centre_y, "depth");
}

#[test]
fn pins_bear_a_light_pressure_or_the_solver_says_that_it_did_not_settle() {
    for (spread, pressure) in
        [(1.0, 1e-4), (1.0, 1.0), (1.01, 1e-3), (1.000_01, 1e-3), (0.99, 1e-4)]
    {
        let pins = [(-2.0, -2.0), (2.0, -2.0), (2.0, 2.0), (-2.0, 2.0)]
            .map(|(x, z)| vec3(x * spread, 2.0, z * spread));
        let case = MembraneCase { pins: Some(pins), ..square(4.0, 6e5, 0.3, pressure) };
        match shades_sail::solve_case(&case, 9, VectorWidth::Auto) {
            Ok(shape) => {
                let borne = shape.corner_forces.iter().map(|force| force.y).sum();
                // A slack sheet's edges draw in, so it catches a little less.
                assert_within(
                    if spread < 1.0 { 0.06 } else { 0.02 },
                    borne,
                    16.0 * pressure,
                    &format!("{case:?}"),
                );
            }
            Err(error) => {
                assert!(spread != 1.0 && matches!(error, StaticsError::Unsettled(_)), "{error}")
            }
        }
    }
}
