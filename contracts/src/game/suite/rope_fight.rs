//! Catching a blown corner's tail, and bringing it home.

use super::chores::{job, offered, work};
use super::*;
use crate::core::{TICK, near_share};
use crate::game::{HAND_HEIGHT, ROPE_HOME, Rope};
use crate::player::{Command, Item, KnockdownCause, PlayerEvent, Verb};
use crate::sail::{FailedPart, SailEvent};
use crate::street::{Doing, Guest, Party, StreetScene};
use crate::world::{SiteAnchor, Structure, Work};

pub(super) const CHECKS: &[Check<MakeGame>] = &[
    ("a blown corner is caught, hauled home and clipped on with the spare", repair),
    ("a rope fills the hands until it is let go, and a high eye needs the ladder", hands),
    ("a rope's pull reaches the player, who loses it once they are down", pulls),
    ("a turn takes the pull until it slips, and comes off when they walk away", turns),
    (
        "a torn fixing stays gone, and its corner is clipped to another anchor that it reaches",
        moves,
    ),
    ("another anchor's eye needs the ladder if it is high", high_elsewhere),
    (
        "guests hold a tail while the player fetches a spare, and it is clipped on or taken back",
        guests,
    ),
];

const CORNER: u8 = 2;

/// With that corner gone in an updraught that a spare can stand.
fn blown(make: MakeGame, change: impl FnOnce(&mut Scenario)) -> Result<Box<dyn Game>, String> {
    let mut scenario = job();
    scenario.rig.corners[usize::from(CORNER)].hardware.rating = 1200.0;
    scenario.tuning.player.knockdown_wind = 40.0;
    change(&mut scenario);
    let lanes = Lanes { wind: |_, _| Arc::new(SteadyWind::of(Vec3::Y * 28.0)), ..LANES };
    let mut game = in_storm(make, scenario, lanes)?;
    equal("what is offered on a whole corner", offered(&*game, Command::Catch(CORNER)), None)?;
    hold(&mut *game, Input::IDLE, 60)?;
    Ok(game)
}

fn rope(game: &dyn Game) -> Result<Rope, String> {
    game.view().rope.ok_or("the player has no rope".into())
}

fn corner_pos(game: &dyn Game) -> Option<Vec3> {
    game.view().sail?.corner_pos(CORNER.into())
}

fn repair(make: MakeGame) -> Seen {
    let game = &mut *blown(make, |_| ())?;
    let scenario = game.view().scenario.clone();
    let (seconds, spare) = (scenario.tuning.work.repair_hold, scenario.shop.spare().rating);
    let (repair, repaired) = (Command::Repair(CORNER), SailEvent::Repair { corner: CORNER }.into());
    equal(
        "the tail's place",
        offered(game, Command::Catch(CORNER)).map(|it| it.pos),
        corner_pos(game),
    )?;
    work(game, Command::Take(Item::Spare), 0.0)?;
    let seen = work(game, Command::Catch(CORNER), 0.0)?;
    ensure!(
        seen.contains(&PlayerEvent::Catch { corner: CORNER }.into()),
        "a catch was told as {seen:?}"
    );
    work(game, Command::Haul, TICK)?;
    equal("the repair of a corner that is not home", offered(game, repair), None)?;

    let before = rope(game)?;
    work(game, Command::Haul, 0.25)?;
    let tuning = scenario.tuning.rope;
    let due = 0.25 * tuning.haul_speed * (1.0 - before.pull.length() / tuning.haul_pull);
    near_share(
        "what a quarter of a second hauls in",
        before.length - rope(game)?.length,
        due,
        0.1,
    )?;
    work(game, Command::Haul, 5.0)?;
    let anchor = scenario.site.anchors[usize::from(CORNER)].pos;
    near(
        "its way from its anchor",
        corner_pos(game).map_or(0.0, |at| at.distance(anchor)),
        ROPE_HOME,
        0.01,
    )?;

    equal(
        "a tick short, the repair",
        work(game, repair, seconds - TICK)?.contains(&repaired),
        false,
    )?;
    equal("the repair", work(game, repair, seconds)?.contains(&repaired), true)?;
    let view = game.view();
    equal("the corner's stamp", view.sail.map(|sail| sail.corners()[2].rating), Some(spare))?;
    let seen = (view.player.state().carrying, view.rope, offered(game, Command::Take(Item::Spare)));
    equal("what is left", seen, (None, None, None))
}

fn hands(make: MakeGame) -> Seen {
    let game = &mut *blown(make, |_| ())?;
    let loose = corner_pos(game);
    work(game, Command::Catch(CORNER), 0.0)?;
    equal("what can be picked up", offered(game, Command::Take(Item::Broom)), None)?;
    work(game, Command::Haul, 5.0)?;
    ensure!(work(game, Command::Repair(CORNER), 3.0).is_err(), "it was clipped on with no spare");
    let seen = hold(game, Input { verb: Some(Verb::Drop), ..Input::IDLE }, 1)?;
    let due = PlayerEvent::LetGo { corner: CORNER, is_torn: false }.into();
    ensure!(seen.contains(&due), "letting go was told as {seen:?}");
    equal("the rope and the corner", (game.view().rope, corner_pos(game)), (None, loose))?;

    let game =
        &mut *blown(make, |it| (it.rig.spares, it.site.anchors[2].work) = (0, Work::Ladder))?;
    work(game, Command::Take(Item::Broom), 0.0)?;
    ensure!(
        work(game, Command::Catch(CORNER), 0.0).is_err(),
        "it was caught with the broom in hand"
    );
    hold(game, Input { walk: Vec2::NEG_Y, ..Input::IDLE }, 60)?;
    work(game, Command::PutDown, 0.0)?;
    work(game, Command::Catch(CORNER), 0.0)?;
    ensure!(work(game, Command::Haul, 1.0).is_err(), "it was hauled to a high eye with no ladder");
    Ok(())
}

fn pulls(make: MakeGame) -> Seen {
    let game = &mut *blown(make, |it| it.tuning.player.knockdown_pull = 200.0)?;
    work(game, Command::Catch(CORNER), 0.0)?;
    let mut seen = Vec::new();
    while !seen.contains(&PlayerEvent::Knockdown { cause: KnockdownCause::Rope }.into()) {
        ensure!(game.view().tick < 900, "walking off with the rope never felled them");
        seen = hold(game, Input { walk: Vec2::NEG_Y, ..Input::IDLE }, 1)?;
    }
    let hands = game.view().player.state().pos + Vec3::Y * HAND_HEIGHT;
    near(
        "the rope's reach",
        corner_pos(game).map_or(0.0, |at| at.distance(hands)),
        rope(game)?.length,
        0.01,
    )?;
    let torn = PlayerEvent::LetGo { corner: CORNER, is_torn: true }.into();
    equal("its loss within 0.9 s", hold(game, Input::IDLE, 54)?.contains(&torn), false)?;
    equal("its loss within 1.1 s", hold(game, Input::IDLE, 12)?.contains(&torn), true)
}

fn turns(make: MakeGame) -> Seen {
    let game = &mut *blown(make, |it| it.tuning.rope.slip_pull = 100.0)?;
    work(game, Command::Catch(CORNER), 0.0)?;
    work(game, Command::Haul, 5.0)?;
    hold(game, Input::IDLE, 300)?;
    near_share("the pull that it slips to", rope(game)?.pull.length(), 100.0, 0.05)?;
    hold(game, Input { walk: Vec2::NEG_Y, ..Input::IDLE }, 45)?;
    equal("the turn, three metres on,", rope(game)?.turn, None)?;

    let post = Vec3::new(-1.0, HAND_HEIGHT, 4.0);
    let pier = Structure::block(post.x, post.z, 0.25, 0.25, 1.5);
    let game = &mut *blown(make, |it| it.site.solids.push(pier))?;
    work(game, Command::Catch(CORNER), 0.0)?;
    while game.view().player.state().pos.distance(post.with_y(0.0)) > 1.0 && game.view().tick < 900
    {
        let way = post - game.view().player.state().pos;
        hold(game, Input { walk: Vec2::new(way.x, -way.z), ..Input::IDLE }, 1)?;
    }
    let seen = hold(game, Input { verb: Some(Verb::Use), ..Input::IDLE }, 1)?;
    ensure!(seen.contains(&PlayerEvent::TakeTurn.into()), "a turn was told as {seen:?}");
    let Rope { turn, eye, .. } = rope(game)?;
    equal("the turn", (turn, eye), (Some(post), None))
}

/// The first of two more anchors, which are 2 and 3.5 m straight out from the corner's.
const OTHER: u16 = 4;

/// With the corner's own fixing torn out.
fn torn(make: MakeGame, work: Work) -> Result<Box<dyn Game>, String> {
    blown(make, |scenario| {
        let anchors = &mut scenario.site.anchors;
        anchors[usize::from(CORNER)].rating_hint = Some(1100.0);
        let [own, opposite] = [CORNER, 0].map(|it| anchors[usize::from(it)].pos);
        for (id, beyond) in [("near", 2.0), ("far", 3.5)] {
            let post = SiteAnchor::post(id, own + (own - opposite).normalize() * beyond);
            anchors.push(SiteAnchor { work, rating_hint: Some(2800.0), ..post });
        }
    })
}

fn moves(make: MakeGame) -> Seen {
    let game = &mut *torn(make, Work::Ground)?;
    let eyes: Vec<_> = game.view().eyes(CORNER).collect();
    equal("the eyes in reach", eyes.iter().map(|eye| eye.anchor).collect(), vec![OTHER])?;
    near("how far short of it the cloth stops", eyes[0].short_by, 2.0, 0.01)?;
    work(game, Command::Take(Item::Spare), 0.0)?;
    work(game, Command::Catch(CORNER), 0.0)?;
    equal("the haul to a torn fixing", offered(game, Command::Haul), None)?;
    work(game, Command::HaulTo(OTHER), 8.0)?;
    let hauled = rope(game)?;
    equal(
        "its eye, and whether it is home",
        (hauled.eye, hauled.is_home()),
        (Some(eyes[0]), true),
    )?;
    within("the rope that is still out", hauled.length, 2.0..2.01 + ROPE_HOME)?;
    let seen = work(game, Command::Repair(CORNER), 3.0)?;
    let due = PlayerEvent::MoveCorner { corner: CORNER, anchor: OTHER }.into();
    ensure!(seen.contains(&due), "the move was told as {seen:?}");

    let (view, outcome) = (game.view(), game.outcome());
    equal("what is torn", view.torn, &[CORNER.into()])?;
    let pose = crate::game::YardPose::of(&view).corners()[usize::from(CORNER)];
    let due = (view.world.anchor_now(OTHER.into()), 2800.0, false);
    equal(
        "its anchor, its limit and whether it is blown",
        (pose.anchor, pose.limit, pose.broken),
        due,
    )?;
    let (corner, failure) = (&outcome.corners[usize::from(CORNER)], outcome.failures[0]);
    equal(
        "its outcome",
        (&*corner.anchor, corner.moved_to.as_deref(), corner.limit),
        ("c", Some("near"), 1100.0),
    )?;
    equal("its failure", (failure.part, failure.moved_to), (FailedPart::Fixing, None))?;
    let trim = Command::Trim { corner: CORNER, delta: view.scenario.tuning.work.trim_step };
    equal("where it is trimmed", offered(game, trim).map(|it| it.pos), Some(due.0))
}

fn high_elsewhere(make: MakeGame) -> Seen {
    let game = &mut *torn(make, Work::Ladder)?;
    let under = game.view().world.anchors()[usize::from(OTHER)].pos;
    // The stand-in keeps its tools in one pile, with the ladder at the bottom.
    for (item, walk) in [(Item::Spare, Vec2::X), (Item::Broom, Vec2::NEG_X)] {
        work(game, Command::Take(item), 0.0)?;
        hold(game, Input { walk, ..Input::IDLE }, 60)?;
        work(game, Command::PutDown, 0.0)?;
    }
    work(game, Command::Catch(CORNER), 0.0)?;
    ensure!(work(game, Command::HaulTo(OTHER), 1.0).is_err(), "it was reeved with no ladder");
    work(game, Command::LetGo, 0.0)?;
    for command in [Command::Take(Item::Ladder), Command::SetLadder(under), Command::Catch(CORNER)]
    {
        work(game, command, 0.0)?;
    }
    work(game, Command::HaulTo(OTHER), 8.0)?;
    equal("whether it is home", rope(game)?.is_home(), true)
}

fn guests(make: MakeGame) -> Seen {
    let party = |earshot| {
        let party = Party { earshot, guests: vec![Guest::default(); 2], ..Party::default() };
        Some(StreetScene { party: Some(party), ..StreetScene::default() })
    };
    let game = &mut *blown(make, |it| it.street = party(1.0))?;
    work(game, Command::Catch(CORNER), 0.0)?;
    equal("the call to one out of earshot", offered(game, Command::CallToRope(0)), None)?;

    let game = &mut *blown(make, |it| it.street = party(20.0))?;
    equal("the call with no rope", offered(game, Command::CallToRope(0)), None)?;
    work(game, Command::Catch(CORNER), 0.0)?;
    hold(game, Input { walk: Vec2::NEG_Y, ..Input::IDLE }, 30)?;
    work(game, Command::CallToRope(0), 0.0)?;
    hold(game, Input { walk: Vec2::X, ..Input::IDLE }, 120)?;
    let view = game.view();
    let (theirs, crew) =
        view.guests_rope.zip(view.crowd.and_then(|it| it.crew())).ok_or("they have no rope")?;
    let away = corner_pos(game).map_or(0.0, |at| at.distance(crew.pos + Vec3::Y * HAND_HEIGHT));
    near("the corner's way from their hands", away, theirs.length, 0.01)?;
    ensure!(
        view.rope.is_none() && theirs.pull.length() > 10.0,
        "it was not handed over: {theirs:?}"
    );

    work(game, Command::Catch(CORNER), 0.0)?;
    let doing =
        |game: &dyn Game| game.view().crowd.map(|it| [0, 1].map(|guest| it.guests()[guest].doing));
    equal(
        "once it is taken back, theirs and what they do",
        (game.view().guests_rope, doing(game)),
        (None, Some([Doing::Mingling; 2])),
    )?;
    work(game, Command::Haul, 5.0)?;
    work(game, Command::CallToRope(0), 0.0)?;
    work(game, Command::CallToRope(1), 0.0)?;
    equal("what they do", doing(game), Some([Doing::Holding; 2]))?;
    work(game, Command::Take(Item::Spare), 0.0)?;
    let seen = work(game, Command::Repair(CORNER), 3.0)?;
    equal("the repair", seen.contains(&SailEvent::Repair { corner: CORNER }.into()), true)?;
    equal("what they then do", doing(game), Some([Doing::Mingling; 2]))
}
