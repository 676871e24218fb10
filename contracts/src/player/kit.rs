//! The bookkeeping of tools, which is the same for any player: nothing is lost and nothing is made.

use glam::Vec3;

use super::{Item, PlayerEvent, PlayerState};
use crate::core::StateHasher;
use crate::game::Events;

/// Where the tools are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kit {
    /// The spares in the toolbox, not counting one in hand.
    pub spares: u32,
    /// The toolbox, which stays where it started.
    pub toolbox: Vec3,
    /// A spare that was put down. Putting down a second leaves them in one pile, here.
    pub loose_spares: Option<(Vec3, u32)>,
    /// The broom, unless it is carried.
    pub broom: Option<Vec3>,
    /// The ladder's foot, unless it is carried.
    pub ladder: Option<Vec3>,
    /// The anchor that the ladder is set up under, by its rest position.
    pub ladder_under: Option<Vec3>,
}

impl Kit {
    /// The tools as they start.
    pub fn laid_out(spares: u32, [toolbox, broom, ladder]: [Vec3; 3]) -> Self {
        let (broom, ladder) = (Some(broom), Some(ladder));
        Self { spares, toolbox, loose_spares: None, broom, ladder, ladder_under: None }
    }

    /// Moves the nearest `item` into the player's hands, if they are empty and there is one.
    pub fn hand_over(&mut self, item: Item, player: &mut PlayerState, events: &mut Events) {
        if player.carrying.is_some() {
            return;
        }
        let found = match item {
            Item::Spare => self.take_spare(player.pos),
            Item::Broom => self.broom.take().is_some(),
            Item::Ladder => {
                self.ladder_under = None;
                self.ladder.take().is_some()
            }
        };
        if found {
            player.carrying = Some(item);
            events.push(PlayerEvent::Take { item });
        }
    }

    fn take_spare(&mut self, near: Vec3) -> bool {
        match self.loose_spares {
            Some((pile, count))
                if self.spares == 0 || pile.distance(near) <= self.toolbox.distance(near) =>
            {
                self.loose_spares = (count > 1).then_some((pile, count - 1));
            }
            _ if self.spares > 0 => self.spares -= 1,
            _ => return false,
        }
        true
    }

    /// Leaves what the player carries at their feet.
    pub fn take_back(&mut self, player: &mut PlayerState, events: &mut Events) {
        let Some(item) = player.carrying.take() else { return };
        match item {
            Item::Spare => {
                let piled = self.loose_spares.map_or(0, |(_, count)| count);
                self.loose_spares = Some((player.pos, piled + 1));
            }
            Item::Broom => self.broom = Some(player.pos),
            Item::Ladder => self.ladder = Some(player.pos),
        }
        events.push(PlayerEvent::PutDown { item });
    }

    /// Stands the ladder that the player carries, with its foot at theirs, under an anchor.
    pub fn stand_ladder(&mut self, under: Vec3, player: &mut PlayerState, events: &mut Events) {
        if player.carrying.take_if(|item| *item == Item::Ladder).is_some() {
            (self.ladder, self.ladder_under) = (Some(player.pos), Some(under));
            events.push(PlayerEvent::SetLadder);
        }
    }

    /// Adds the tools and their owner to a hash.
    pub fn hash_with(&self, player: &PlayerState, hasher: &mut StateHasher) {
        let PlayerState { pos, velocity, facing, stance, carrying } = *player;
        hasher.vector(pos);
        hasher.vector(velocity.extend(facing));
        hasher.word(stance as u8);
        hasher.word(carrying.map_or(0, |item| item as u8 + 1));
        let Self { spares, toolbox, loose_spares, broom, ladder, ladder_under } = *self;
        let (pile, piled) = loose_spares.unzip();
        hasher.word(spares);
        hasher.word(piled.unwrap_or(0));
        for place in [Some(toolbox), pile, broom, ladder, ladder_under] {
            hasher.vector(place.unwrap_or(Vec3::INFINITY));
        }
    }
}
