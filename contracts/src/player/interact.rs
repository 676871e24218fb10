//! The contract of the registry of things to touch, which the player lane fills.

use std::borrow::Cow;

use dyn_clone::DynClone;
use glam::Vec3;

use super::{Command, Input, InteractionId, Item, Kit, PlayerState, Verb};
use crate::core::{LaneState, StateHasher};
use crate::game::Events;

/// What must be in the player's hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hands {
    /// Anything or nothing.
    #[default]
    Any,
    /// Nothing.
    Empty,
    /// Something.
    Full,
    /// This.
    Holding(Item),
}

/// When an interaction can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Condition {
    /// What must be in the player's hands.
    pub hands: Hands,
    /// The anchor, by its rest position, that the ladder must be set up under.
    pub ladder_under: Option<Vec3>,
}

impl Condition {
    /// Whether it holds for this player with these tools.
    pub fn is_met(&self, player: &PlayerState, kit: &Kit) -> bool {
        let hands = match self.hands {
            Hands::Any => true,
            Hands::Empty => player.carrying.is_none(),
            Hands::Full => player.carrying.is_some(),
            Hands::Holding(item) => player.carrying == Some(item),
        };
        hands && self.ladder_under.is_none_or(|anchor| kit.ladder_under == Some(anchor))
    }
}

/// Something to touch.
#[derive(Clone, Debug, PartialEq)]
pub struct Interaction {
    /// Its name.
    pub id: InteractionId,
    /// Where it is.
    pub pos: Vec3,
    /// How near the player must stand, measured over the ground, m.
    pub radius: f32,
    /// How long the button must be held, s. At 0 a press is enough.
    pub hold: f32,
    /// Its prompt, such as "re-rig the corner".
    pub label: Cow<'static, str>,
    /// The button that works it.
    pub verb: Verb,
    /// When it can be used.
    pub condition: Condition,
    /// What it asks for.
    pub command: Command,
    /// Whether the command is given on every tick of the hold, and not once at its end.
    pub continuous: bool,
}

impl Interaction {
    /// Adds all but the label, which is a name.
    pub fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { id, pos, radius, hold, verb, condition, command, continuous, label: _ } = *self;
        let Condition { hands, ladder_under } = condition;
        let hands = match hands {
            Hands::Any => 0,
            Hands::Empty => 1,
            Hands::Full => 2,
            Hands::Holding(item) => 3 + item as u8,
        };
        let (command, which, figures) = match command {
            Command::Take(item) => (0, item as u8, Vec3::ZERO),
            Command::PutDown => (1, 0, Vec3::ZERO),
            Command::SetLadder(under) => (2, 0, under),
            Command::Repair(corner) => (3, corner, Vec3::ZERO),
            Command::Trim { corner, delta } => (4, corner, Vec3::X * delta),
            Command::Broom => (5, 0, Vec3::ZERO),
            Command::SendToShed(guest) => (6, guest, Vec3::ZERO),
            Command::Click(is_in) => (7, is_in.into(), Vec3::ZERO),
            Command::Catch(corner) => (8, corner, Vec3::ZERO),
            Command::TakeTurn(post) => (9, 0, post),
            Command::Haul => (10, 0, Vec3::ZERO),
            Command::HaulTo(anchor) => (20, 0, Vec3::X * f32::from(anchor)),
            Command::CallToRope(guest) => (21, guest, Vec3::ZERO),
            Command::LetGo => (11, 0, Vec3::ZERO),
            Command::TightenPin(corner) => (12, corner, Vec3::ZERO),
        };
        let choices = [verb as u8, hands, command, which, continuous.into(), 0, 0, 0];
        hasher.word(id.0);
        hasher.word(u64::from_le_bytes(choices));
        let ladder = ladder_under.unwrap_or(Vec3::INFINITY);
        let numbers = [pos, ladder, figures, Vec3::new(radius, hold, 0.0)];
        hasher.numbers(numbers.map(|part| part.to_array()).as_flattened());
    }
}

/// A hold under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    /// What is being held.
    pub id: InteractionId,
    /// How much is done, 0 to 1.
    pub progress: f32,
}

/// Everything touchable, and the hold under way.
///
/// One press gives one action. A hold starts when its button is down within reach, and the button must
/// come up before the next action. Once it has started, the thing is in hand and may move. The hold is
/// cancelled by letting go, walking off, bracing, being knocked down, its condition failing, or its
/// being unregistered. With up to 128 registered, nothing allocates.
pub trait Interactions: LaneState + DynClone + Send + Sync {
    /// Adds an interaction. One with the same id is replaced and keeps its hold: that is how it moves.
    fn register(&mut self, interaction: Interaction);

    /// Removes an interaction, if it is there.
    fn unregister(&mut self, id: InteractionId);

    /// Everything registered, by rising id.
    fn all(&self) -> &[Interaction];

    /// What `verb` would work: the nearest in reach whose condition is met, the lower id on a tie.
    fn prompt(&self, verb: Verb, player: &PlayerState, kit: &Kit) -> Option<&Interaction>;

    /// The hold under way.
    fn hold(&self) -> Option<Hold>;

    /// Advances one tick, and returns the command that falls due in it.
    fn step(
        &mut self,
        input: &Input,
        player: &PlayerState,
        kit: &Kit,
        events: &mut Events,
    ) -> Option<Command>;
}

dyn_clone::clone_trait_object!(Interactions);
