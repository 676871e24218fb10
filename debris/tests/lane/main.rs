//! The debris lane, measured from outside, in the stand-ins' wind and yard.

use glam::{Vec2, Vec3};
use shades_contracts::conformance;
use shades_contracts::core::{Footprint, Rect, Solid, seconds_at};
use shades_contracts::debris::{DebrisSpawn, DebrisSurroundings};
use shades_contracts::game::Events;
use shades_contracts::stand_in::{FlatYard, SteadyWind};
use shades_contracts::weather::Storm;

#[test]
fn the_debris_lane_conforms() {
    conformance::debris(shades_debris::debris).assert_conforms();
    conformance::defences(shades_debris::defences).assert_conforms();
}

#[test]
fn a_pinned_storm() {
    let spawn = |n: u8| DebrisSpawn {
        t: f64::from(n) / 2.0,
        model: ["crate", "tub", "bin"][usize::from(n % 3)].into(),
        pos: None,
        velocity: None,
    };
    let storm = Storm { debris: (0..30).map(spawn).collect(), ..Storm::default() };
    let (mut debris, mut yard) = (shades_debris::debris(&storm), FlatYard::default());
    let footprint = Footprint::Rect(Rect { x: 12.0, z: 0.0, w: 0.05, d: 20.0 });
    (yard.slope, yard.solids) = (Vec2::X * 0.03, vec![Solid { footprint, bottom: -5.0, top: 1.8 }]);
    let (wind, mut events) = (&SteadyWind::of(Vec3::new(13.0, 0.0, 5.0)), Events::default());
    for t in (1..=1200).map(seconds_at) {
        let player = Some(Vec3::new(3.0, 0.09, 1.0));
        debris
            .step(&DebrisSurroundings { t, wind, world: &yard, player, guests: &[] }, &mut events);
    }
    let resting = debris.pieces().iter().filter(|piece| piece.velocity == Vec3::ZERO).count();
    let (live, hash, events) =
        (debris.pieces().len(), debris.state_hash(), events.as_slice().len());
    insta::assert_snapshot!(format!(
        "hash {hash:016x}\n{live} live, {resting} at rest\n{events} events"
    ));
}
