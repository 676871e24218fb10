//! Everything touchable, and the hold under way.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::{LaneState, Reserved, StateHasher, ticks_in};
use shades_contracts::game::Events;
use shades_contracts::player::{
    Command, Hold, Input, Interaction, InteractionId, Interactions, Kit, PlayerEvent, PlayerState,
    Stance, Verb,
};

/// The interactions that fit without allocating.
const ROOM: usize = 128;
/// How far a player who is out of reach may be from where the hold began, and not have walked off, m.
const SHUFFLE: f32 = 0.75;

/// An empty registry.
pub fn interactions() -> Box<dyn Interactions> {
    Box::new(Registry { all: Reserved::with_capacity(ROOM), spent: None, grip: None })
}

#[derive(Clone)]
struct Registry {
    /// By rising id.
    all: Reserved<Interaction>,
    /// The button that has had its action, and must come up before its next.
    spent: Option<Verb>,
    grip: Option<Grip>,
}

/// A hold under way.
#[derive(Clone, Copy)]
struct Grip {
    id: InteractionId,
    ticks_held: u32,
    ticks_needed: u32,
    began_at: Vec2,
}

fn distance(thing: &Interaction, player: &PlayerState) -> f32 {
    thing.pos.xz().distance(player.pos.xz())
}

impl Registry {
    fn place_of(&self, id: InteractionId) -> Result<usize, usize> {
        self.all.binary_search_by_key(&id, |thing| thing.id)
    }

    /// What `grip` is on, unless it has gone, cannot be used any more, or has been left behind.
    fn still_held(&self, grip: Grip, player: &PlayerState, kit: &Kit) -> Option<&Interaction> {
        let thing = &self.all[self.place_of(grip.id).ok()?];
        // A flogging corner may fly out of reach, and a player who stays put still has hold of it.
        let near = distance(thing, player) <= thing.radius
            || grip.began_at.distance(player.pos.xz()) <= SHUFFLE;
        (near && self.spent == Some(thing.verb) && thing.condition.is_met(player, kit))
            .then_some(thing)
    }
}

impl Interactions for Registry {
    fn register(&mut self, interaction: Interaction) {
        match self.place_of(interaction.id) {
            Ok(place) => self.all[place] = interaction,
            Err(place) => self.all.insert(place, interaction),
        }
    }

    fn unregister(&mut self, id: InteractionId) {
        if let Ok(place) = self.place_of(id) {
            self.all.remove(place);
        }
    }

    fn all(&self) -> &[Interaction] {
        &self.all
    }

    fn prompt(&self, verb: Verb, player: &PlayerState, kit: &Kit) -> Option<&Interaction> {
        let usable =
            self.all.iter().filter(|it| it.verb == verb && it.condition.is_met(player, kit));
        let in_reach =
            usable.map(|it| (distance(it, player), it)).filter(|(to, it)| *to <= it.radius);
        in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, nearest)| nearest)
    }

    fn hold(&self) -> Option<Hold> {
        let grip = self.grip?;
        Some(Hold { id: grip.id, progress: grip.ticks_held as f32 / grip.ticks_needed as f32 })
    }

    fn step(
        &mut self,
        input: &Input,
        player: &PlayerState,
        kit: &Kit,
        events: &mut Events,
    ) -> Option<Command> {
        if self.spent != input.verb {
            self.spent = None;
        }
        let hands_free = !input.brace && player.stance != Stance::Down;
        let mut grip = match self.grip.take() {
            Some(grip) => grip,
            None => {
                let verb = input.verb.filter(|_| hands_free && self.spent.is_none())?;
                let &Interaction { id, hold, command, .. } = self.prompt(verb, player, kit)?;
                self.spent = Some(verb);
                if hold <= 0.0 {
                    return Some(command);
                }
                events.push(PlayerEvent::HoldStart { interaction: id });
                let ticks_needed = ticks_in(hold.into()).max(1);
                Grip { id, ticks_held: 0, ticks_needed, began_at: player.pos.xz() }
            }
        };

        let Some(&Interaction { command, continuous, .. }) =
            self.still_held(grip, player, kit).filter(|_| hands_free)
        else {
            events.push(PlayerEvent::HoldCancel { interaction: grip.id });
            return None;
        };
        grip.ticks_held += 1;
        if grip.ticks_held < grip.ticks_needed {
            self.grip = Some(grip);
            return continuous.then_some(command);
        }
        events.push(PlayerEvent::HoldDone { interaction: grip.id });
        Some(command)
    }
}

impl LaneState for Registry {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { all, spent, grip } = self;
        all.iter().for_each(|thing| thing.hash_state(hasher));
        hasher.word(spent.map_or(0, |verb| verb as u8 + 1));
        if let Some(Grip { id, ticks_held, ticks_needed, began_at }) = *grip {
            [id.0, ticks_held, ticks_needed].into_iter().for_each(|word| hasher.word(word));
            hasher.point(began_at);
        }
    }

    fn is_finite(&self) -> bool {
        self.all.iter().all(|thing| thing.pos.is_finite())
    }
}
