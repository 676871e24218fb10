//! The debris lane, measured from outside, in the stand-ins' wind and yard.

mod arrivals;
mod defences;
mod motion;

use glam::{Vec2, Vec3};
use shades_contracts::core::{Footprint, Rect, Solid, seconds_at};
use shades_contracts::debris::{Debris, DebrisPiece, DebrisSpawn, DebrisSurroundings};
use shades_contracts::game::Events;
use shades_contracts::stand_in::{FlatYard, SteadyWind};
use shades_contracts::weather::Storm;
use shades_contracts::{conformance, stand_in};

struct Scene {
    debris: Box<dyn Debris>,
    yard: FlatYard,
    wind: SteadyWind,
    player: Option<Vec3>,
    tick: u32,
    /// Everything so far.
    events: Events,
}

impl Scene {
    fn new(storm: &Storm, wind: Vec3) -> Self {
        let (debris, wind) = (shades_debris::debris(storm), SteadyWind::of(wind));
        Self {
            debris,
            yard: FlatYard::default(),
            wind,
            player: None,
            tick: 0,
            events: Events::default(),
        }
    }

    fn run(&mut self, ticks: u32) -> &[DebrisPiece] {
        for _ in 0..ticks {
            self.tick += 1;
            let (t, player) = (seconds_at(self.tick), self.player);
            let around = DebrisSurroundings { t, wind: &self.wind, world: &self.yard, player };
            self.debris.step(&around, &mut self.events);
        }
        self.debris.pieces()
    }
}

fn blown_in(t: f64, model: &str) -> DebrisSpawn {
    DebrisSpawn { t, model: model.into(), pos: None, velocity: None }
}

/// A storm of crates, tubs and bins in turn, `apart` seconds apart.
fn storm_of(count: u16, apart: f64) -> Storm {
    let spawn =
        |n: u16| blown_in(f64::from(n) * apart, ["crate", "tub", "bin"][usize::from(n % 3)]);
    Storm { debris: (0..count).map(spawn).collect(), ..Storm::default() }
}

fn block(x: f32, z: f32, w: f32, d: f32, top: f32) -> Solid {
    Solid { footprint: Footprint::Rect(Rect { x, z, w, d }), bottom: -5.0, top }
}

#[test]
fn the_debris_and_its_stand_in_conform() {
    conformance::debris(shades_debris::debris).assert_conforms();
    conformance::debris(stand_in::debris).assert_conforms();
}

#[test]
fn a_pinned_storm() {
    let mut scene = Scene::new(&storm_of(30, 0.5), Vec3::new(13.0, 0.0, 5.0));
    scene.yard.slope = Vec2::new(0.03, 0.0);
    scene.yard.solids.push(block(12.0, 0.0, 0.05, 20.0, 1.8));
    scene.player = Some(Vec3::new(3.0, 0.09, 1.0));
    let pieces = scene.run(1200);
    let resting = pieces.iter().filter(|piece| piece.velocity == Vec3::ZERO).count();
    let (live, hash) = (pieces.len(), scene.debris.state_hash());
    let events = scene.events.as_slice().len();
    insta::assert_snapshot!(format!(
        "hash {hash:016x}\n{live} live, {resting} at rest\n{events} events"
    ));
}
