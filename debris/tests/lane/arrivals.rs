//! Pieces that come over the fence, and the store that holds them.

use std::collections::BTreeSet;

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{dir_from_bearing, heading};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::EventKind;
use shades_contracts::weather::Storm;

use crate::{Scene, block, blown_in, storm_of};

#[test]
fn a_fair_share_would_meet_a_sail_over_the_bed() {
    // A 5 m saddle with hollow edges, from 2.5 to 3.5 m up.
    let meets_sail = |pos: Vec3, r: f32| {
        let cloth = 3.0 + 0.5 * pos.x * pos.z / (2.7 * 2.7);
        pos.xz().abs().max_element() < 2.3 && (pos.y - cloth).abs() < r
    };
    // The winds that the four-post example's three pieces arrive in.
    let (mut on_sail, mut on_bed) = (0, 0);
    for (speed, from) in [(15.0, 300.0), (19.0, 200.0), (17.5, 195.0)] {
        let mut scene = Scene::new(&storm_of(600, 0.0), heading(dir_from_bearing(from)) * speed);
        let mut met = BTreeSet::new();
        for _ in 0..180 {
            met.extend(scene.run(1).iter().filter(|it| meets_sail(it.pos, it.r)).map(|it| it.id));
        }
        let in_bed = |kind: &_| matches!(kind, EventKind::Debris(DebrisEvent::HitGarden { .. }));
        on_sail += met.len();
        on_bed += scene.events.kinds().filter(in_bed).count();
    }
    let shares = [on_sail, on_bed].map(|count| count as f32 / 1800.0);
    assert!((0.3..0.5).contains(&shares[0]) && (0.02..0.2).contains(&shares[1]), "{shares:?}");
}

#[test]
fn a_piece_comes_over_a_house_on_the_boundary_and_not_out_of_it() {
    let mut scene = Scene::new(&storm_of(60, 0.0), Vec3::Z * 18.0);
    scene.yard.solids.push(block(0.0, -10.0, 16.0, 4.0, 5.0));
    assert!(scene.run(1).iter().all(|piece| piece.prev_pos.y > 5.0 + piece.r));
    assert!(scene.run(60).iter().all(|piece| piece.pos.z > -4.0));
}

#[test]
fn adding_a_spawn_moves_no_other_and_a_new_seed_moves_them_all() {
    let bin_after = |storm: &Storm| {
        let mut scene = Scene::new(storm, Vec3::X * 15.0);
        scene.run(150).iter().find(|piece| piece.mass == 14.0).map(|piece| piece.pos).unwrap()
    };
    let mut storm = storm_of(3, 1.0);
    let before = bin_after(&storm);
    storm.debris.insert(0, blown_in(0.5, "tub"));
    assert_eq!(bin_after(&storm), before);
    assert_ne!(bin_after(&Storm { seed: 2, ..storm }), before);
}

#[test]
fn ten_thousand_pieces_come_and_go_each_with_an_id_of_its_own() {
    let mut scene = Scene::new(&storm_of(10_000, 0.001), Vec3::Z * 40.0);
    assert!(scene.run(900).is_empty());
    let gone = scene.events.kinds().filter_map(|kind| match kind {
        EventKind::Debris(DebrisEvent::Gone { piece }) => Some(piece.0),
        _ => None,
    });
    let ids: BTreeSet<_> = gone.collect();
    let slots: BTreeSet<_> = ids.iter().map(|&id| id as u32).collect();
    assert!(
        ids.len() == 10_000 && slots.len() < 2000,
        "{} ids in {} slots",
        ids.len(),
        slots.len()
    );
}
