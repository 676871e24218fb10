//! A plain list of interactions, whose holds are lost with the first step.

use glam::{Vec3, Vec3Swizzles};

use crate::core::{LaneState, Reserved, StateHasher, ticks_in};
use crate::game::Events;
use crate::player::{
    Command, Hold, Input, Interaction, InteractionId, Interactions, Kit, PlayerEvent, PlayerState,
    Stance, Verb,
};

/// An empty list.
pub fn interactions() -> Box<dyn Interactions> {
    Box::new(List { all: Reserved::with_capacity(64), spent: None, held: None })
}

#[derive(Clone)]
struct List {
    all: Reserved<Interaction>,
    /// The button that must come up before it works again.
    spent: Option<Verb>,
    /// The hold, its ticks so far, and where the player stood to start it.
    held: Option<(Hold, u32, Vec3)>,
}

impl LaneState for List {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { all, spent, held } = self;
        all.iter().for_each(|thing| thing.hash_state(hasher));
        hasher.word(spent.map_or(0, |verb| verb as u8 + 1));
        if let Some((Hold { id, progress }, ticks, stood)) = *held {
            [id.0, ticks].into_iter().for_each(|word| hasher.word(word));
            hasher.numbers(&stood.extend(progress).to_array());
        }
    }

    fn is_finite(&self) -> bool {
        true
    }
}

impl Interactions for List {
    fn register(&mut self, interaction: Interaction) {
        self.unregister(interaction.id);
        let place = self.all.partition_point(|thing| thing.id < interaction.id);
        self.all.insert(place, interaction);
    }

    fn unregister(&mut self, id: InteractionId) {
        self.all.retain(|thing| thing.id != id);
    }

    fn all(&self) -> &[Interaction] {
        &self.all
    }

    fn prompt(&self, verb: Verb, player: &PlayerState, kit: &Kit) -> Option<&Interaction> {
        let away = |thing: &Interaction| (thing.pos - player.pos).xz().length();
        (self.all.iter())
            .filter(|it| {
                it.verb == verb && away(it) <= it.radius && it.condition.is_met(player, kit)
            })
            .min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    fn hold(&self) -> Option<Hold> {
        self.held.map(|(hold, ..)| hold)
    }

    fn step(
        &mut self,
        input: &Input,
        player: &PlayerState,
        kit: &Kit,
        events: &mut Events,
    ) -> Option<Command> {
        let able = !input.brace && player.stance != Stance::Down;
        self.spent = self.spent.filter(|&verb| input.verb == Some(verb));
        if able && self.spent.is_none() && self.held.is_none() {
            let Interaction { id, hold, command, .. } = *self.prompt(input.verb?, player, kit)?;
            self.spent = input.verb;
            if hold == 0.0 {
                return Some(command);
            }
            self.held = Some((Hold { id, progress: 0.0 }, 0, player.pos));
            events.push(PlayerEvent::HoldStart { interaction: id });
        }
        let (Hold { id, .. }, ticks, stood) = self.held.take()?;
        let kept = able && self.spent.is_some() && stood.distance(player.pos) < 0.5;
        let usable = |it: &&Interaction| kept && it.id == id && it.condition.is_met(player, kit);
        let Some(thing) = self.all.iter().find(usable) else {
            events.push(PlayerEvent::HoldCancel { interaction: id });
            return None;
        };
        let progress = (ticks + 1) as f32 / ticks_in(thing.hold.into()) as f32;
        if progress >= 1.0 {
            events.push(PlayerEvent::HoldDone { interaction: id });
            return Some(thing.command);
        }
        self.held = Some((Hold { id, progress }, ticks + 1, stood));
        thing.continuous.then_some(thing.command)
    }
}
