//! Against what others have measured, and against a simulated tunnel.

use super::*;

/// Counts the cases that are within `share` or `least` of what was seen.
#[derive(Default)]
struct Tally {
    met: u32,
    all: u32,
    /// The least that was found, over what was seen, among the misses.
    lowest: Option<f32>,
}

impl Tally {
    fn add(&mut self, what: &str, found: f32, seen: f32, [share, least]: [f32; 2]) {
        let is_met = (found - seen).abs() <= least.max(share * seen.abs());
        println!("{what}: {found:.3} for {seen}{}", if is_met { "" } else { "  MISSED" });
        (self.met, self.all) = (self.met + u32::from(is_met), self.all + 1);
        if !is_met {
            self.lowest = Some(self.lowest.unwrap_or(f32::MAX).min(found / seen));
        }
    }

    /// `rows` are angles in degrees, each with its normal force coefficient.
    fn sheet(&mut self, what: &str, sheet: Sheet, allowed: [f32; 2], rows: &[(f32, f32)]) {
        let tunnel = Tunnel::with(&sheet);
        for &(degrees, seen) in rows {
            self.add(&format!("{what} at {degrees}°"), tunnel.steady(degrees).x, seen, allowed);
        }
    }
}

const CLOSE: [f32; 2] = [0.15, 0.05];
const LOOSE: [f32; 2] = [0.35, 0.15];

/// The rectangles are Pelletier and Mueller's, and the deltas are from Polhamus's NASA TN D-3767.
#[test]
#[rustfmt::skip]
fn rigid_plates_and_deltas_pull_as_they_were_measured_to() {
    let mut tally = Tally::default();
    tally.sheet("square", Sheet::rectangle(1.0), CLOSE, &[(3.0, 0.076), (6.0, 0.152), (8.0, 0.204), (10.0, 0.257), (15.0, 0.522), (20.0, 0.754), (25.0, 0.948), (28.0, 0.932), (90.0, 1.17)]);
    tally.sheet("aspect ratio 2", Sheet::rectangle(2.0), CLOSE, &[(3.0, 0.151), (6.0, 0.301), (8.0, 0.404), (10.0, 0.506), (15.0, 0.723), (20.0, 0.801), (25.0, 0.747)]);
    tally.sheet("delta 1", Sheet::delta(1.0), CLOSE, &[(5.07, 0.129), (10.09, 0.31), (15.02, 0.503), (20.06, 0.754), (25.11, 1.012)]);
    tally.sheet("delta 1.5", Sheet::delta(1.5), CLOSE, &[(6.01, 0.216), (9.05, 0.347), (15.14, 0.653), (21.24, 1.029), (24.5, 1.187)]);
    tally.sheet("delta 2", Sheet::delta(2.0), CLOSE, &[(5.99, 0.246), (9.0, 0.392), (12.11, 0.568), (15.5, 0.746), (18.42, 0.933), (21.43, 1.062), (24.51, 1.208)]);
    assert!(tally.all == 33 && tally.met >= 27, "{} of {} are met", tally.met, tally.all);
    assert!(tally.lowest.is_none_or(|it| it > 1.0), "a miss reads low");
}

/// The tunnel is a lattice Boltzmann simulation, and is itself good to about what is allowed here.
#[test]
#[rustfmt::skip]
fn bellied_twisted_and_porous_sheets_pull_as_in_a_simulated_tunnel() {
    let square = || Sheet::rectangle(1.0);
    let arc = || Sheet { rise: |at| 0.1 - 0.4 * at.x * at.x, ..square() };
    let edge_first = Sheet { rise: |at| 0.4 * at.x * at.y, ..square() };
    let high_corner_first = || Sheet { rise: |at| 0.2 * (at.x * at.x - at.y * at.y), ..square().turned(45.0) };
    let porous = |loss, sheet| Sheet { loss: Some(loss), ..sheet };
    let [mut solid, mut open] = <[Tally; 2]>::default();
    solid.sheet("arc", arc(), LOOSE, &[(-10.0, -0.102), (0.0, 0.341), (10.0, 0.905), (20.0, 1.453), (30.0, 1.792)]);
    solid.sheet("hypar", edge_first, CLOSE, &[(0.0, 0.0), (10.0, 0.424)]);
    solid.sheet("hypar, corner first", high_corner_first(), CLOSE, &[(-10.0, -0.677), (0.0, -0.217), (10.0, 0.259)]);
    solid.sheet("square", square(), CLOSE, &[(5.0, 0.174), (10.0, 0.4), (15.0, 0.698), (20.0, 0.952), (25.0, 1.228), (30.0, 1.486)]);
    solid.sheet("square, corner first", square().turned(45.0), CLOSE, &[(10.0, 0.447), (20.0, 0.969), (30.0, 1.398)]);
    solid.sheet("triangle", Sheet::triangle(), CLOSE, &[(10.0, 0.499), (20.0, 0.991), (30.0, 1.496)]);
    solid.sheet("triangle, edge first", Sheet::triangle().turned(180.0), CLOSE, &[(10.0, 0.436), (20.0, 0.775), (30.0, 1.031)]);
    open.sheet("porous arc", porous(60.0, arc()), LOOSE, &[(0.0, 0.049)]);
    open.sheet("porous hypar", porous(60.0, high_corner_first()), LOOSE, &[(0.0, -0.008)]);
    open.sheet("very porous square", porous(20.0, square()), LOOSE, &[(10.0, 0.108)]);
    open.sheet("porous square", porous(60.0, square()), LOOSE, &[(5.0, 0.079), (10.0, 0.177), (20.0, 0.434)]);
    for tally in [solid, open] {
        assert!(5 * tally.met >= 4 * tally.all, "{} of {} are met", tally.met, tally.all);
    }
}

/// From Eiffel's "La Résistance de l'air et l'aviation" (1911). Nothing was fitted to these.
#[test]
#[rustfmt::skip]
fn most_of_eiffels_plates_and_arcs_pull_as_he_measured() {
    let arc = |ratio| Sheet { rise: |at| (1.0 - 4.0 * at.x * at.x) / 13.5, ..Sheet::rectangle(ratio) };
    let mut tally = Tally::default();
    tally.sheet("square", Sheet::rectangle(1.0), CLOSE, &[(6.0, 0.21), (20.0, 0.86), (30.0, 1.33), (37.0, 1.56), (90.0, 1.07)]);
    tally.sheet("aspect ratio 1.5", Sheet::rectangle(1.5), CLOSE, &[(20.0, 0.89), (26.0, 1.2), (90.0, 1.09)]);
    tally.sheet("aspect ratio 2", Sheet::rectangle(2.0), CLOSE, &[(20.0, 1.02), (90.0, 1.12)]);
    tally.sheet("aspect ratio 3", Sheet::rectangle(3.0), CLOSE, &[(6.0, 0.34), (20.0, 0.88), (90.0, 1.14)]);
    tally.sheet("aspect ratio 6", Sheet::rectangle(6.0), CLOSE, &[(6.0, 0.44), (20.0, 0.83), (90.0, 1.18)]);
    tally.sheet("arc, aspect ratio 6", arc(6.0), CLOSE, &[(5.0, 0.86), (15.0, 1.26)]);
    tally.sheet("square arc", arc(1.0), CLOSE, &[(38.0, 1.8)]);
    assert!(4 * tally.met >= 3 * tally.all, "{} of {} are met", tally.met, tally.all);
}

/// Latex in a frame of aspect ratio 2: Rojratsirikul, Genc, Wang and Gursul, J. Fluids Struct. 27 (2011). Nothing
/// was fitted to it. Its slack and prestress are not known, and are taken as none.
#[test]
#[rustfmt::skip]
fn a_membrane_wing_bellies_and_lifts_as_it_was_measured_to() {
    let [mut lift, mut belly] = <[Tally; 2]>::default();
    for (stiffness, rows) in [
        (424.0, [(5.0, 0.259, 0.0197), (10.0, 0.557, 0.0313), (15.0, 0.868, 0.0404), (20.0, 1.069, 0.0488), (25.0, 0.934, 0.047)]),
        (188.0, [(5.0, 0.377, 0.0424), (10.0, 0.683, 0.0444), (15.0, 1.003, 0.0548), (20.0, 1.168, 0.0599), (25.0, 1.023, 0.0619)]),
        (106.0, [(5.0, 0.52, 0.0582), (10.0, 0.894, 0.0534), (15.0, 1.237, 0.0742), (20.0, 1.203, 0.0803), (25.0, 1.146, 0.08)]),
    ] {
        let latex = Fabric { mass: 2.4 * AIR_DENSITY, stiffness: stiffness * PRESSURE, poisson: 0.49, edge_stiffness: 0.0, wind_relief: 0.0, ..Fabric::shade_cloth() };
        for (degrees, normal_force, depth) in rows {
            let found = framed(&latex, degrees);
            lift.add(&format!("Et/qc {stiffness} at {degrees}°"), found.x, normal_force, CLOSE);
            belly.add("  its belly", found.y, depth, [0.15, 0.01]);
        }
    }
    assert!(lift.met >= 8 && belly.met >= 13, "of 15, {} lifts and {} bellies are met", lift.met, belly.met);
    assert!(lift.lowest.is_none_or(|it| it > 0.8), "it reads over a fifth low");
}

/// The mean normal force coefficient, and depth of belly, of `fabric` that is held all round.
fn framed(fabric: &Fabric, degrees: f32) -> Vec2 {
    let mut tunnel = Tunnel::of_fabric(&Sheet::rectangle(2.0), fabric.clone());
    let grid = tunnel.design.pattern.grid;
    let fly = tunnel.free(|node| !grid.is_on_rim(node));
    let mut tick = |_| {
        let found = tunnel.tick(degrees, &fly);
        found.with_y(tunnel.cloth.positions.y.values().iter().copied().fold(0.0, f32::max))
    };
    (0..900).map(&mut tick).collect::<Vec<_>>()[600..].iter().sum::<Vec2>() / 300.0
}
