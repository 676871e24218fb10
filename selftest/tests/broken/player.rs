//! Broken players.

use glam::Vec3;
use shades_contracts::game::Events;
use shades_contracts::player::{
    Blow, Input, Item, Kit, Player, PlayerSetup, PlayerState, PlayerSurroundings,
};
use shades_contracts::stand_in::FlatYard;
use shades_contracts::world::World;
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { player(setup, world):
    IgnoresTheYaw => "walking is relative to the yaw, and no faster than a run",
    TakesTheGroundForLevel => "the player's feet stay on the ground",
    SeesNoSolids => "the player stays outside the solids and inside the yard",
    FallsWhenShoved => "a wind over the knockdown speed fells a player, and a lesser one does not",
    CannotBrace => "a braced player stays up, and goes nowhere",
    SpringsUp => "a hard blow fells the player, who gets up after the down time",
    NeverWorks => "the player is busy during a hold",
    SwapsWhatIsCarried => "the player carries one thing at a time",
    ReusesSpares => "tools start near the player, and none is lost or made",
    ConjuresTheLadder => "the ladder is set up only from the hands, and until it is taken",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, setup: &PlayerSetup, world: &dyn World) -> Box<dyn Player> {
    let mut setup = *setup;
    match fault {
        Fault::FallsWhenShoved => setup.tuning.knockdown_wind = setup.tuning.shove_wind,
        Fault::SpringsUp => setup.tuning.down_time /= 2.0,
        _ => {}
    }
    Box::new(Broken { fault, inner: (REAL.player)(&setup, world) })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Player>,
}

state_of_inner!(Broken);

impl Player for Broken {
    pass_on! {
        fn state(&self) -> &PlayerState;
        fn kit(&self) -> &Kit;
        fn strike(&mut self, blow: Blow, events: &mut Events);
        fn put_down(&mut self, events: &mut Events);
    }

    fn step(&mut self, input: &Input, around: &PlayerSurroundings<'_>, events: &mut Events) {
        let (mut input, mut around, bare) = (*input, *around, FlatYard::default());
        match self.fault {
            Fault::IgnoresTheYaw => input.yaw = Input::IDLE.yaw,
            Fault::CannotBrace => input.brace = false,
            Fault::TakesTheGroundForLevel | Fault::SeesNoSolids => around.world = &bare,
            Fault::NeverWorks => around.holding = false,
            _ => {}
        }
        self.inner.step(&input, &around, events);
    }

    fn take(&mut self, item: Item, events: &mut Events) {
        if self.fault == Fault::SwapsWhatIsCarried {
            self.inner.put_down(events);
        }
        self.inner.take(item, events);
    }

    fn set_ladder(&mut self, under: Vec3, events: &mut Events) {
        if self.fault == Fault::ConjuresTheLadder {
            self.inner.take(Item::Ladder, events);
        }
        self.inner.set_ladder(under, events);
    }

    fn use_spare(&mut self) -> bool {
        match self.fault {
            Fault::ReusesSpares => self.state().carrying == Some(Item::Spare),
            _ => self.inner.use_spare(),
        }
    }
}
