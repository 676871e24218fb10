//! Broken debris.

use glam::Vec3;
use shades_contracts::debris::{
    Debris, DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn, DebrisSurroundings,
    PieceId, UnknownModel,
};
use shades_contracts::game::{EventKind, Events};
use shades_contracts::stand_in::{FlatYard, SteadyWind};
use shades_contracts::weather::Storm;
use shades_contracts::world::World;
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { debris(storm):
    SpawnsLate => "each spawn comes once, when it falls due",
    DiameterForRadius => "a piece has its model's mass and radius, and an unknown model is refused",
    IdsWithoutGenerations => "a piece keeps its id, and no later piece has it",
    StartsOnTheLawn => "a piece with no position comes from upwind, already in the air",
    ForgetsWhereItWas => "a piece's previous position is where the tick found it",
    FeelsNoWind => "the wind carries a piece, and gravity pulls it down",
    RestsOnItsCentre => "a piece comes to rest exactly still, one radius above the ground",
    SeesNoSolids => "no piece passes through a solid",
    TakesImpulsesTwice => "an impulse changes a piece's momentum by just that much",
    HitsTwice => "a piece hits the player once",
    SparesTheGarden => "a piece hits the garden once",
    LeavesInSilence => "a piece past the boundary is removed, and says so",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, storm: &Storm) -> Box<dyn Debris> {
    let mut storm = storm.clone();
    for spawn in &mut storm.debris {
        match fault {
            Fault::SpawnsLate => spawn.t += 0.01,
            Fault::StartsOnTheLawn => spawn.pos = spawn.pos.or(Some(Vec3::ZERO)),
            _ => {}
        }
    }
    Box::new(Broken { fault, inner: (REAL.debris)(&storm), shown: Vec::new() })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Debris>,
    shown: Vec<DebrisPiece>,
}

impl Broken {
    fn show(&mut self) {
        self.shown = self.inner.pieces().to_vec();
        for piece in &mut self.shown {
            match self.fault {
                Fault::DiameterForRadius => piece.r *= 2.0,
                Fault::IdsWithoutGenerations => piece.id.0 &= u64::from(u32::MAX),
                Fault::ForgetsWhereItWas => piece.prev_pos = piece.pos,
                Fault::RestsOnItsCentre => piece.pos.y -= piece.r,
                _ => {}
            }
        }
    }
}

state_of_inner!(Broken);

impl Debris for Broken {
    pass_on! {
        fn models(&self) -> &[DebrisModel];
        fn set_models(&mut self, models: Vec<DebrisModel>);
        fn clear(&mut self);
    }

    fn pieces(&self) -> &[DebrisPiece] {
        &self.shown[..self.inner.pieces().len()]
    }

    fn spawn(
        &mut self,
        spawn: &DebrisSpawn,
        around: &DebrisSurroundings<'_>,
        events: &mut Events,
    ) -> Result<PieceId, UnknownModel> {
        self.inner.spawn(spawn, around, events)?;
        self.show();
        Ok(self.shown[self.shown.len() - 1].id)
    }

    fn step(&mut self, around: &DebrisSurroundings<'_>, events: &mut Events) {
        let (bare, mut all) = (FlatYard::default(), Events::default());
        let around = match self.fault {
            Fault::FeelsNoWind => DebrisSurroundings { wind: &SteadyWind::STILL, ..*around },
            Fault::SeesNoSolids => DebrisSurroundings { world: &bare, ..*around },
            _ => *around,
        };
        self.inner.step(&around, &mut all);
        self.show();
        for kind in all.kinds() {
            let times = match (self.fault, kind) {
                (Fault::HitsTwice, EventKind::Debris(DebrisEvent::HitPlayer { .. })) => 2,
                (Fault::SparesTheGarden, EventKind::Debris(DebrisEvent::HitGarden { .. })) => 0,
                (Fault::LeavesInSilence, EventKind::Debris(DebrisEvent::Gone { .. })) => 0,
                _ => 1,
            };
            (0..times).for_each(|_| events.push(kind));
        }
    }

    fn take_impulses(&mut self, impulses: &[DebrisImpulse], world: &dyn World) {
        if self.fault == Fault::TakesImpulsesTwice {
            self.inner.take_impulses(impulses, world);
        }
        self.inner.take_impulses(impulses, world);
        self.show();
    }
}
