//! Broken defences.

use shades_contracts::debris::{
    DebrisImpulse, DebrisModel, DebrisPiece, Defence, DefenceState, Defences,
};
use shades_contracts::game::Events;
use shades_contracts::world::World;
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { defences(placed, room, world):
    TakesTheFirst => "a defence takes the nearest piece, and says so",
    IgnoresItsLevel => "a defence reaches as far as its level's range, and no further",
    ThrowsBack => "a stop takes no more than its strength, and never turns a piece back",
    NeverResets => "a defence waits out its reset",
    StopsBinsDead => "a heavy piece shrugs off its share of a stop",
    ShootsDownFliers => "a piece that flies is left alone",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, placed: &[Defence], room: usize, world: &dyn World) -> Box<dyn Defences> {
    let mut placed = placed.to_vec();
    for defence in &mut placed {
        match fault {
            Fault::IgnoresItsLevel => defence.level = 1,
            Fault::NeverResets => defence.model.reset = 0.0,
            _ => {}
        }
    }
    Box::new(Broken { fault, inner: (REAL.defences)(&placed, room, world) })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Defences>,
}

state_of_inner!(Broken);

impl Defences for Broken {
    pass_on! { fn states(&self) -> &[DefenceState]; }

    fn step(
        &mut self,
        pieces: &[DebrisPiece],
        models: &[DebrisModel],
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        let seen = if self.fault == Fault::TakesTheFirst { &pieces[..1] } else { pieces };
        let mut models = models.to_vec();
        for model in &mut models {
            model.shrug *= f32::from(self.fault != Fault::StopsBinsDead);
            model.flies &= self.fault != Fault::ShootsDownFliers;
        }
        self.inner.step(seen, &models, impulses, events);
        if self.fault == Fault::ThrowsBack {
            impulses.iter_mut().for_each(|taken| taken.impulse *= 2.0);
        }
    }
}
