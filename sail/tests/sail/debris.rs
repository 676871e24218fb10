//! Debris against a rigged sail.

use glam::{Vec3, vec3};
use shades_contracts::conformance::SailBench;
use shades_contracts::debris::DebrisEvent;
use shades_contracts::sail::{Attachment, Fabric, SailEvent};

use crate::{assert_within, hang};

/// Throws a sphere straight up or down at `target`, and checks that the sail turns it back.
fn assert_stopped(bench: &SailBench, target: Vec3, velocity: f32, r: f32, mass: f32) {
    let mut bench = bench.clone();
    // From just short of the cloth, so that the first tick alone could carry it clean through.
    bench.throw(target - Vec3::Y * velocity.signum() * (r + 0.1), Vec3::Y * velocity, r, mass);
    bench.rest(0.3);
    let hits = bench.sail_events().filter(|event| matches!(event, SailEvent::DebrisHit { .. }));
    let (hits, piece) = (hits.count(), bench.pieces[0]);
    assert!(
        hits == 1 && piece.velocity.y / velocity < 0.2 && bench.sail.is_finite(),
        "thrown at {target} at {velocity} m/s it hit {hits} times, and ended as {piece:?}"
    );
}

#[test]
fn nothing_passes_through_a_face_an_edge_or_a_node_from_either_side() {
    for (mesh, fabric) in
        [(5, Fabric::shade_cloth()), (17, Fabric::shade_cloth()), (9, Fabric::waterproof())]
    {
        let bench = hang(&Attachment { mesh, fabric, ..SailBench::square([4.0; 4]) });
        let mut nodes = Vec::new();
        bench.sail.read_cloth(&mut nodes);
        let middle = nodes.len() / 2;
        let [a, b, c] =
            [middle, middle + 1, middle + mesh as usize + 1].map(|node| nodes[node].pos);
        for target in [a, a.midpoint(b), (a + b + c) / 3.0] {
            for velocity in [5.0, 20.0, 40.0, -5.0, -20.0, -40.0] {
                assert_stopped(&bench, target, velocity, 0.25, 5.0);
            }
            // The smallest that a storm file can ask for, at its fastest.
            assert_stopped(&bench, target, -80.0, 0.05, 0.5);
        }
    }
}

#[test]
fn a_blow_passes_its_momentum_to_the_anchors() {
    let mut bench = hang(&SailBench::square([4.0; 4]));
    let weight = bench.rest(0.1).net_force;
    bench.throw(vec3(0.3, 4.6, -0.4), Vec3::NEG_Y * 12.0, 0.45, 14.0);
    let on_anchors = (bench.rest(1.0).net_force - weight).y;
    let lost = 14.0 * (-12.0 - bench.pieces[0].velocity.y);
    // The air that the cloth pushes aside takes the rest.
    assert!((0.5..=1.1).contains(&(on_anchors / lost)), "{on_anchors} N·s of {lost} N·s");
    assert!(bench.pieces[0].velocity.length() < 12.0, "it left faster than it came");
}

#[test]
fn a_piece_that_appears_inside_the_cloth_gains_nothing_from_it() {
    for (y, r) in [(3.9, 2.0), (4.1, 0.3), (3.95, 0.05)] {
        let mut bench = hang(&SailBench::square([4.0; 4]));
        let (pos, at_rest) = (vec3(0.1, y, 0.2), bench.rest(0.1).peak[0]);
        bench.throw(pos, Vec3::ZERO, r, 9.0);
        bench.events.push(DebrisEvent::Spawn { piece: bench.pieces[0].id, model: 0, pos });
        assert_within(0.01, bench.rest(0.3).peak[0], at_rest, "a corner's load");
        assert_eq!(bench.pieces[0].velocity, Vec3::ZERO);
    }
}
