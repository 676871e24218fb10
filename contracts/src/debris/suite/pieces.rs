//! The debris contract's suite, which covers its pieces too.

mod arrivals;
mod motion;

use glam::{Vec2, Vec3};

use crate::core::{
    Check, Footprint, Lane, Rect, Seen, Solid, Suite, TICK, ensure, equal, near, near_point,
    near_share, seconds_at, within,
};
use crate::debris::{
    Debris, DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn, DebrisSurroundings,
    DebrisWave, PieceId,
};
use crate::game::{EventKind, Events, MakeDebris};
use crate::weather::Storm;
use crate::weather::stand_in::SteadyWind;
use crate::world::stand_in::FlatYard;
use crate::world::suite::{FENCE_X, yard};
use crate::world::{Ground, World};

/// Checks a maker of debris.
pub fn debris(make: MakeDebris) -> Suite<MakeDebris> {
    let basics: &[Check<MakeDebris>] = &[
        ("each spawn comes once, when it falls due", spawns_on_time),
        ("a piece has its model's mass and radius, and an unknown model is refused", models),
        ("a piece keeps its id, and no later piece has it", ids),
        ("a piece with no position comes from upwind, already in the air", arrives),
        ("a piece's previous position is where the tick found it", previous),
        ("the wind carries a piece, and gravity pulls it down", carried),
        ("a piece comes to rest exactly still, one radius above the ground", rests),
        ("no piece passes through a solid", no_tunnelling),
        ("an impulse changes a piece's momentum by just that much", impulses),
        ("a piece hits the player once, with its momentum", hits_player),
        ("a piece hits the garden once, with its energy", hits_garden),
        ("a piece past the boundary is removed, and says so", leaves),
        ("a clone runs on as the original does", clones),
    ];
    Suite {
        lane: Lane::Debris,
        contract: "debris",
        make,
        basics,
        in_full: &[arrivals::CHECKS, motion::CHECKS, GUESTS],
    }
}

const GUESTS: &[Check<MakeDebris>] = &[("a piece hits a guest once, and bounces off", hits_guest)];

/// Debris in a yard, with everything that has happened to it.
#[derive(Clone)]
struct Scene {
    debris: Box<dyn Debris>,
    yard: FlatYard,
    wind: SteadyWind,
    player: Option<Vec3>,
    guests: Vec<Option<Vec3>>,
    tick: u32,
    seen: Vec<(u32, DebrisEvent)>,
}

impl Scene {
    fn new(make: MakeDebris, wind: Vec3, debris: Vec<DebrisSpawn>) -> Self {
        let debris = make(&Storm { debris, ..Storm::default() });
        let wind = SteadyWind::of(wind);
        Self {
            debris,
            yard: yard(),
            wind,
            player: None,
            guests: Vec::new(),
            tick: 0,
            seen: Vec::new(),
        }
    }

    /// One crate, thrown in still air.
    fn throw(make: MakeDebris, pos: Vec3, velocity: Vec3) -> Self {
        Self::new(make, Vec3::ZERO, vec![thrown(pos, velocity)])
    }

    /// A storm's debris in a bare, level yard.
    fn level(make: MakeDebris, storm: &Storm, wind: Vec3) -> Self {
        Self { debris: make(storm), yard: FlatYard::default(), ..Self::new(make, wind, Vec::new()) }
    }

    fn with_block(mut self, [x, z, w, d]: [f32; 4], top: f32) -> Self {
        let footprint = Footprint::Rect(Rect { x, z, w, d });
        self.yard.solids.push(Solid { footprint, bottom: -5.0, top });
        self
    }

    fn lend<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Debris, &DebrisSurroundings<'_>, &mut Events) -> T,
    ) -> T {
        let (t, player) = (seconds_at(self.tick), self.player);
        let around = DebrisSurroundings {
            t,
            wind: &self.wind,
            world: &self.yard,
            player,
            guests: &self.guests,
        };
        let mut events = Events::default();
        let result = work(&mut *self.debris, &around, &mut events);
        self.seen.extend(events.kinds().filter_map(|kind| match kind {
            EventKind::Debris(event) => Some((self.tick, event)),
            _ => None,
        }));
        result
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.tick += 1;
            self.lend(|debris, around, events| debris.step(around, events));
        }
        self
    }

    fn spawn(&mut self, spawn: &DebrisSpawn) -> Option<PieceId> {
        self.lend(|debris, around, events| debris.spawn(spawn, around, events).ok())
    }

    fn piece(&self) -> Result<DebrisPiece, String> {
        match self.debris.pieces() {
            [piece] => Ok(*piece),
            all => Err(format!("at tick {} there are {} pieces, not one", self.tick, all.len())),
        }
    }

    fn ticks_of(&self, wanted: impl Fn(&DebrisEvent) -> bool) -> Vec<u32> {
        self.seen.iter().filter(|(_, event)| wanted(event)).map(|&(tick, _)| tick).collect()
    }
}

fn blown_in(t: f64, model: &str) -> DebrisSpawn {
    DebrisSpawn { t, model: model.into(), pos: None, velocity: None }
}

fn thrown(pos: Vec3, velocity: Vec3) -> DebrisSpawn {
    DebrisSpawn { pos: Some(pos), velocity: Some(velocity), ..blown_in(0.0, "crate") }
}

const HIGH: Vec3 = Vec3::new(0.0, 20.0, 0.0);

fn spawns_on_time(make: MakeDebris) -> Seen {
    let out_of_order = [1.0, 0.0, 0.505, 1.0].map(|t| blown_in(t, "tub"));
    let mut scene = Scene::new(make, Vec3::Z * 15.0, out_of_order.into());
    let ticks = scene.run(120).ticks_of(|event| matches!(event, DebrisEvent::Spawn { .. }));
    ensure!(ticks == [1, 31, 60, 60], "those due at ticks 1, 31, 60 and 60 came at {ticks:?}");

    let waves = vec![DebrisWave { t: 0.5, model: "tub".into(), count: 3, over: 1.0 }];
    scene = Scene {
        debris: make(&Storm { waves, ..Storm::default() }),
        ..Scene::new(make, Vec3::Z, Vec::new())
    };
    let ticks = scene.run(120).ticks_of(|event| matches!(event, DebrisEvent::Spawn { .. }));
    ensure!(ticks == [30, 60, 90], "a wave due at ticks 30, 60 and 90 came at {ticks:?}");
    Ok(())
}

fn models(make: MakeDebris) -> Seen {
    let mut scene = Scene::throw(make, HIGH, Vec3::ZERO);
    let esky = DebrisModel { name: "esky".into(), mass: 3.5, r: 0.22, ..DebrisModel::default() };
    scene.run(1).debris.set_models(vec![DebrisModel::default(), esky]);
    let is_kept = scene.spawn(&blown_in(0.0, "tub")).is_none();
    ensure!(is_kept, "it made a tub, which is no longer a model");
    scene.spawn(&blown_in(0.0, "esky"));
    equal("the count of models", scene.debris.models().len(), 2)?;
    let DebrisPiece { mass, r, model, .. } = scene.piece()?;
    ensure!((mass, r, model) == (3.5, 0.22, 1), "model 1 gave {mass} kg, {r} m and model {model}");
    Ok(())
}

fn ids(make: MakeDebris) -> Seen {
    let mut scene = Scene::new(make, Vec3::ZERO, Vec::new());
    let mut used = Vec::new();
    for _ in 0..4 {
        let id = scene.spawn(&thrown(HIGH, Vec3::ZERO));
        let later = scene.run(5).piece()?.id;
        ensure!(id == Some(later), "{id:?} became {later:?}");
        ensure!(!used.contains(&later), "{later:?} was given out again");
        used.push(later);
        scene.debris.clear();
    }
    Ok(())
}

fn arrives(make: MakeDebris) -> Seen {
    for downwind in [Vec3::X, Vec3::NEG_Z, Vec3::new(-0.6, 0.0, 0.8)] {
        let mut scene = Scene::new(make, downwind * 18.0, vec![blown_in(0.0, "bin")]);
        let DebrisPiece { pos, velocity, r, .. } = scene.run(1).piece()?;
        let aloft = pos.y > scene.yard.height_at(pos.x, pos.z) + r + 1.0;
        let inbound = pos.dot(downwind) < -5.0 && velocity.dot(downwind) > 5.0;
        ensure!(aloft && inbound, "in a wind toward {downwind} it came at {pos}, doing {velocity}");
    }
    Ok(())
}

fn previous(make: MakeDebris) -> Seen {
    let mut scene = Scene::throw(make, Vec3::Y * 2.0, Vec3::X);
    for _ in 0..60 {
        let (before, after) = (scene.run(1).piece()?.pos, scene.run(1).piece()?.prev_pos);
        ensure!(before == after, "it was at {before}, and its previous position is {after}");
    }
    Ok(())
}

fn carried(make: MakeDebris) -> Seen {
    let mut scene = Scene::new(make, Vec3::Z * 20.0, vec![thrown(HIGH, Vec3::ZERO)]);
    let DebrisPiece { pos, prev_pos, velocity, .. } = scene.run(60).piece()?;
    let drifts = (2.0..20.0).contains(&velocity.z) && (-9.9..-5.0).contains(&velocity.y);
    ensure!(drifts, "after a second in a northerly of 20 m/s a crate is doing {velocity}");
    let moved = (pos - prev_pos) / TICK;
    ensure!(moved.distance(velocity) < 0.5, "it moves at {moved}, and says {velocity}");
    Ok(())
}

fn rests(make: MakeDebris) -> Seen {
    let mut scene = Scene::throw(make, Vec3::new(3.0, 3.0, 1.0), Vec3::X);
    let (landed, later) = (scene.run(300).piece()?, scene.run(60).piece()?);
    let gap = later.pos.y - scene.yard.height_at(later.pos.x, later.pos.z) - later.r;
    ensure!(gap.abs() < 1e-5, "it lies {gap} m above that");
    let still = landed.pos == later.pos && later.velocity == Vec3::ZERO;
    ensure!(still, "it went from {} to {}, and is doing {}", landed.pos, later.pos, later.velocity);
    Ok(())
}

fn no_tunnelling(make: MakeDebris) -> Seen {
    for speed in [10.0, 40.0, 55.0, 70.0, 80.0] {
        let mut scene = Scene::throw(make, Vec3::new(FENCE_X - 3.0, 1.5, 0.0), Vec3::X * speed);
        for _ in 0..30 {
            let DebrisPiece { pos, r, .. } = scene.run(1).piece()?;
            let is_kept = pos.x < FENCE_X - r + 0.01;
            ensure!(is_kept, "at {speed} m/s it got to {pos}, past a thin fence");
        }
    }
    Ok(())
}

fn impulses(make: MakeDebris) -> Seen {
    let mut scene = Scene::throw(make, HIGH, Vec3::X);
    let before = scene.run(1).piece()?;
    let (impulse, shift) = (Vec3::new(-18.0, 45.0, 9.0), Vec3::new(0.0, 0.05, 0.02));
    let taken = [before.id, PieceId(u64::MAX)].map(|piece| DebrisImpulse { piece, impulse, shift });
    scene.debris.take_impulses(&taken, &scene.yard);
    let after = scene.piece()?;
    let (gained, moved) = ((after.velocity - before.velocity) * after.mass, after.pos - before.pos);
    ensure!(gained.distance(impulse) < 1e-3, "given {impulse} kg·m/s, it gained {gained}");
    ensure!(moved.distance(shift) < 1e-4, "shifted by {shift}, it moved by {moved}");
    Ok(())
}

fn hits_player(make: MakeDebris) -> Seen {
    let feet = yard().point_at(Vec2::new(2.0, -3.0));
    for (aside, up, hits) in [(0.0, 1.3, 1), (0.4, 1.3, 1), (0.7, 1.3, 0), (0.0, 2.6, 0)] {
        let mut scene = Scene::throw(make, feet + Vec3::new(-1.5, up, aside), Vec3::X * 8.0);
        scene.player = Some(feet);
        let momenta = scene.run(40).seen.iter().filter_map(|(_, event)| match event {
            DebrisEvent::HitPlayer { momentum, .. } => Some(momentum.x),
            _ => None,
        });
        let momenta: Vec<_> = momenta.collect();
        equal(&format!("the hits of one {aside} m wide and {up} m up"), momenta.len(), hits)?;
        momenta
            .iter()
            .try_for_each(|&it| within("the momentum of 9 kg at 8 m/s", it, 65.0..72.0))?;
        equal("its flag", scene.piece()?.hit_player, hits == 1)?;
    }
    Ok(())
}

fn hits_guest(make: MakeDebris) -> Seen {
    let feet = yard().point_at(Vec2::new(2.0, -3.0));
    let mut scene = Scene::throw(make, feet + Vec3::new(-1.5, 1.3, 0.0), Vec3::X * 8.0);
    scene.guests = vec![Some(feet + Vec3::Z * 1.5), None, Some(feet)];
    let hits = scene.run(40).seen.iter().filter_map(|(_, event)| match *event {
        DebrisEvent::HitGuest { guest, momentum, .. } => Some((guest, momentum.x)),
        _ => None,
    });
    let hits: Vec<_> = hits.collect();
    let [(2, momentum)] = hits[..] else { return Err(format!("its hits were {hits:?}")) };
    within("the momentum of 9 kg at 8 m/s", momentum, 65.0..72.0)?;
    within("how far beyond them it then is", scene.piece()?.pos.x - feet.x, ..0.0)
}

fn hits_garden(make: MakeDebris) -> Seen {
    let bed = yard().point_at(yard().garden_bed().centre());
    for (aside, hits) in [(0.0, 1), (4.0, 0)] {
        let mut scene = Scene::throw(make, bed + Vec3::new(aside, 4.3, 0.0), Vec3::ZERO);
        let energies = scene.run(240).seen.iter().filter_map(|(_, event)| match event {
            DebrisEvent::HitGarden { energy, .. } => Some(*energy),
            _ => None,
        });
        let energies: Vec<_> = energies.collect();
        equal(&format!("the hits of one dropped {aside} m from its centre"), energies.len(), hits)?;
        // It is mgh, less what the air takes and the height of the plants.
        energies.iter().try_for_each(|&it| within("the J of 9 kg from 4 m", it, 250.0..360.0))?;
    }
    Ok(())
}

fn leaves(make: MakeDebris) -> Seen {
    let mut scene = Scene::throw(make, HIGH, Vec3::X * 60.0);
    let gone = scene.run(120).ticks_of(|event| matches!(event, DebrisEvent::Gone { .. })).len();
    let left = scene.debris.pieces().len();
    ensure!(gone == 1 && left == 0, "{gone} went, and {left} remain");
    Ok(())
}

fn clones(make: MakeDebris) -> Seen {
    let spawns = (0..12).map(|n| blown_in(f64::from(n) / 3.0, ["tub", "bin"][n as usize % 2]));
    let mut scene = Scene::new(make, Vec3::new(9.0, 0.0, 14.0), spawns.collect());
    let earlier = scene.run(99).debris.state_hash();
    let is_kept = scene.run(1).debris.state_hash() != earlier;
    ensure!(is_kept, "a tick of flight leaves the hash as it was");
    let [original, copied] = [scene.clone(), scene].map(|mut scene| {
        scene.run(150);
        (scene.debris.state_hash(), scene.debris.pieces().to_vec(), scene.seen)
    });
    ensure!(original == copied, "after 150 ticks they differ");
    let [calm, wild] = [0.0, f32::NAN]
        .map(|up| Scene::throw(make, HIGH, Vec3::ZERO.with_y(up)).run(1).debris.is_finite());
    ensure!(calm && !wild, "it is wrong about whether it is finite");
    Ok(())
}
