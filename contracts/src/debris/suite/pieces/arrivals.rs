//! Pieces that come over the fence, and their going.

use std::collections::BTreeSet;

use glam::Vec3Swizzles;

use super::*;
use crate::core::{dir_from_bearing, heading};
use crate::world::Site;

pub(super) const CHECKS: &[Check<MakeDebris>] = &[
    ("a piece comes in at the upwind fence, and a fair share would meet a sail on the bed", aimed),
    ("a piece comes over a house on the boundary, and a lofted one comes higher", clears),
    ("adding a spawn moves no other, and a new seed moves them all", streams),
    ("ten thousand pieces come and go, each with an id of its own", many),
    ("a piece is gone soon after it leaves the yard, unless it is on its way in", boundary),
];

/// A storm of crates, tubs and bins in turn, `apart` seconds apart.
fn storm_of(count: u16, apart: f64) -> Storm {
    let spawn =
        |n: u16| blown_in(f64::from(n) * apart, ["crate", "tub", "bin"][usize::from(n % 3)]);
    Storm { debris: (0..count).map(spawn).collect(), ..Storm::default() }
}

fn aimed(make: MakeDebris) -> Seen {
    for (speed, from, x, z) in
        [(15.0, 300.0, 0.0, 0.0), (19.0, 200.0, 5.0, -2.0), (17.5, 80.0, -3.0, 4.0)]
    {
        let downwind = heading(dir_from_bearing(from));
        let mut scene = Scene::level(make, &storm_of(600, 0.0), downwind * speed);
        let garden_bed = Rect { x, z, w: 3.0, d: 2.0 };
        scene.yard = FlatYard::of(&Site { garden_bed, ..Site::default() });
        for piece in scene.run(1).debris.pieces() {
            let outside = (piece.prev_pos.xz().abs() - Rect::YARD.half()).max_element();
            near("its distance from the fence", outside, 0.0, 0.1)?;
            within("its height there", piece.prev_pos.y - piece.r, 1.8..6.0)?;
            within("its share of the wind", piece.velocity.dot(downwind) / speed, 0.4..1.0)?;
        }
        // A 5 m saddle with hollow edges, from 2.5 to 3.5 m up.
        let meets_sail = |piece: &&DebrisPiece| {
            let at = piece.pos - Vec3::new(x, 3.0, z);
            at.xz().abs().max_element() < 2.3 && (at.y - at.x * at.z / 14.6).abs() < piece.r
        };
        let mut met = BTreeSet::new();
        for _ in 0..180 {
            met.extend(scene.run(1).debris.pieces().iter().filter(meets_sail).map(|it| it.id));
        }
        let on_bed = scene.ticks_of(|event| matches!(event, DebrisEvent::HitGarden { .. }));
        within("the count that meet it, of 600,", met.len(), 120..480)?;
        within("the count that reach the bed", on_bed.len(), 6..150)?;
    }
    Ok(())
}

fn clears(make: MakeDebris) -> Seen {
    let scene = |storm: &Storm| Scene::level(make, storm, Vec3::Z * 18.0);
    for depth in [4.0, 0.1] {
        let mut housed = scene(&storm_of(60, 0.0)).with_block([0.0, -10.0, 16.0, depth], 5.0);
        for piece in housed.run(1).debris.pieces() {
            within("its height over a 5 m wall", piece.prev_pos.y - piece.r, 5.0..7.0)?;
        }
        let is_past = housed.run(60).debris.pieces().iter().all(|piece| piece.pos.z > -4.0);
        ensure!(is_past, "one was left behind it");
    }
    let [low, usual, high] = [-1.0, 0.0, 2.0].map(|loft| {
        let debris_models = vec![DebrisModel { loft, drag: 0.0, ..DebrisModel::default() }];
        let mut scene = scene(&Storm { debris_models, ..storm_of(1, 0.0) });
        let flight = (0..120).filter_map(|_| scene.run(1).piece().ok());
        flight.map(|piece| piece.pos).find(|pos| pos.z >= 0.0).map_or(f32::NAN, |pos| pos.y)
    });
    near("what 2 m of loft adds over the bed", high - usual, 2.0, 0.2)?;
    within("what -1 m adds", low - usual, -1.2..0.0)
}

fn streams(make: MakeDebris) -> Seen {
    let bin_after = |storm: &Storm| {
        let mut scene = Scene::level(make, storm, Vec3::X * 15.0);
        scene.run(150).debris.pieces().iter().find(|piece| piece.model == 2).map(|piece| piece.pos)
    };
    let mut storm = storm_of(3, 1.0);
    let before = bin_after(&storm);
    storm.debris.insert(0, blown_in(0.5, "tub"));
    equal("with a tub added, the bin's place", bin_after(&storm), before)?;
    ensure!(bin_after(&Storm { seed: 2, ..storm }) != before, "two seeds leave it at {before:?}");
    let mut scene = Scene::level(make, &Storm::default(), Vec3::X * 15.0);
    let _ = [(); 2].map(|()| scene.spawn(&blown_in(0.0, "tub")));
    ensure!(matches!(scene.debris.pieces(), [a, b] if a.pos != b.pos), "two tubs came as one");
    Ok(())
}

fn many(make: MakeDebris) -> Seen {
    let mut scene = Scene::level(make, &storm_of(10_000, 0.001), Vec3::Z * 40.0);
    let gone = scene.run(900).seen.iter().filter_map(|(_, event)| match event {
        DebrisEvent::Gone { piece } => Some(*piece),
        _ => None,
    });
    equal("the count of ids that went", gone.collect::<BTreeSet<_>>().len(), 10_000)
}

fn boundary(make: MakeDebris) -> Seen {
    for (x, z, inward, stays) in
        [(15.5, 10.5, -1.0, 1), (-24.0, 0.0, -1.0, 0), (0.0, 19.0, -1.0, 0), (24.0, 19.0, 1.0, 1)]
    {
        let mut scene =
            Scene::throw(make, Vec3::new(x, 9.0, z), Vec3::new(-x, 0.0, -z) * inward / 9.0);
        equal(&format!("the count left at {x}, {z}"), scene.run(1).debris.pieces().len(), stays)?;
    }
    Ok(())
}
