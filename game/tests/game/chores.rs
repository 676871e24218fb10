//! What the game offers the player, and what the commands do.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::game::{Game, Lanes};
use shades_contracts::player::{Input, Item, Verb};
use shades_contracts::stand_in::{LANES, SteadyWind};
use shades_contracts::world::Work;
use shades_game::Chore;

use crate::{four_posts, start};

/// Enough to break the rigid sail's carabiner, but not a spare.
const BREEZY: Lanes = Lanes { wind: |_, _| Arc::new(SteadyWind::of(Vec3::Y * 28.0)), ..LANES };

/// Walks to a chore and holds its button for `ticks`. Says whether the game ever prompted it.
fn attempt(game: &mut dyn Game, chore: Chore, ticks: u32) -> bool {
    for _ in 0..300 {
        let view = game.view();
        let Some(offer) = view.interactions.all().iter().find(|it| it.id == chore.id()).cloned()
        else {
            return false;
        };
        let (player, kit) = (view.player.state(), view.player.kit());
        let way = offer.pos.xz() - player.pos.xz();
        if way.length() < 0.1 && view.interactions.prompt(offer.verb, player, kit) == Some(&offer) {
            let press = Input { verb: Some(offer.verb), ..Input::IDLE };
            (0..ticks).for_each(|_| game.tick(&press).expect("the storm is on"));
            game.tick(&Input::IDLE).expect("the storm is on");
            return true;
        }
        let walk = Vec2::new(way.x, -way.y) * 4.0;
        game.tick(&Input { walk, ..Input::IDLE }).expect("the storm is on");
    }
    false
}

fn is_broken(game: &dyn Game) -> bool {
    game.view().sail.expect("there is a sail").corners()[2].broken
}

#[test]
fn a_repair_takes_the_spare_and_the_whole_hold() {
    let mut game = start(four_posts(60.0), BREEZY);
    (0..60).for_each(|_| game.tick(&Input::IDLE).unwrap());
    assert!(is_broken(&*game) && !attempt(&mut *game, Chore::Repair(2), 150), "with empty hands");
    assert!(attempt(&mut *game, Chore::TakeSpare, 1));
    assert!(attempt(&mut *game, Chore::Repair(2), 149) && is_broken(&*game), "a tick short");
    assert!(attempt(&mut *game, Chore::Repair(2), 150) && !is_broken(&*game));
    let player = game.view().player;
    assert_eq!((player.state().carrying, player.kit().spares), (None, 0));
}

#[test]
fn ladder_work_needs_the_ladder_set_up_there() {
    let mut scenario = four_posts(60.0);
    scenario.site.anchors[0].work = Work::Ladder;
    scenario.rig.spares = 0;
    let mut game = start(scenario, BREEZY);
    // The stand-in keeps its tools in one pile, with the broom on top of the ladder.
    assert!(attempt(&mut *game, Chore::TakeBroom, 1));
    assert!(!attempt(&mut *game, Chore::Ease(0), 72) && attempt(&mut *game, Chore::PutDown, 1));
    assert!(!attempt(&mut *game, Chore::Ease(0), 72), "with empty hands but no ladder");
    assert!(
        attempt(&mut *game, Chore::TakeLadder, 1) && attempt(&mut *game, Chore::SetLadder(0), 1)
    );
    assert!(attempt(&mut *game, Chore::Ease(0), 72));
    assert_eq!(game.view().sail.unwrap().corners()[0].trim, 0.925);

    // The use button is the turnbuckle's here, so the drop button takes the ladder down.
    let take = game.view().interactions.all().iter().find(|it| it.id == Chore::TakeLadder.id());
    assert_eq!(take.map(|it| it.verb), Some(Verb::Drop));
    assert!(attempt(&mut *game, Chore::TakeLadder, 1));
    assert_eq!(game.view().player.state().carrying, Some(Item::Ladder));
}
