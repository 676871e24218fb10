//! Broken registries of interactions.

use shades_contracts::game::Events;
use shades_contracts::player::{
    Command, Condition, Hold, Input, Interaction, InteractionId, Interactions, Kit, PlayerState,
    Stance, Verb,
};
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { interactions():
    NeverUnregisters => "the registry holds one interaction for each id, by rising id",
    IgnoresConditions => "the prompt is the nearest in reach whose condition is met",
    RepeatsWhileDown => "one press gives one action",
    HoldsATickTooLong => "a hold gives its command once, when its time is up",
    NeverContinuous => "a continuous hold gives its command on every tick",
    LetsGoOfWhatMoves => "a thing in hand may move",
    WorksWhileDown => "a hold that is interrupted is cancelled, and starts again from nothing",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault) -> Box<dyn Interactions> {
    Box::new(Broken { fault, inner: (REAL.interactions)() })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Interactions>,
}

state_of_inner!(Broken);

impl Interactions for Broken {
    pass_on! {
        fn all(&self) -> &[Interaction];
        fn prompt(&self, verb: Verb, player: &PlayerState, kit: &Kit) -> Option<&Interaction>;
        fn hold(&self) -> Option<Hold>;
    }

    fn register(&mut self, mut interaction: Interaction) {
        match self.fault {
            Fault::IgnoresConditions => interaction.condition = Condition::default(),
            Fault::HoldsATickTooLong => interaction.hold *= 1.03,
            Fault::NeverContinuous => interaction.continuous = false,
            Fault::LetsGoOfWhatMoves => {
                let all = self.inner.all().to_vec();
                self.inner = (REAL.interactions)();
                all.into_iter().for_each(|thing| self.inner.register(thing));
            }
            _ => {}
        }
        self.inner.register(interaction);
    }

    fn unregister(&mut self, id: InteractionId) {
        if self.fault != Fault::NeverUnregisters {
            self.inner.unregister(id);
        }
    }

    fn step(
        &mut self,
        input: &Input,
        player: &PlayerState,
        kit: &Kit,
        events: &mut Events,
    ) -> Option<Command> {
        let mut player = *player;
        match self.fault {
            Fault::RepeatsWhileDown if self.hold().is_none() => {
                self.inner.step(&Input::IDLE, &player, kit, events);
            }
            Fault::WorksWhileDown => player.stance = Stance::Upright,
            _ => {}
        }
        self.inner.step(input, &player, kit, events)
    }
}
