//! What the game offers the player, and what the commands do.

use glam::Vec3Swizzles;

use super::probes::noon;
use super::*;
use crate::core::{TICK, ticks_in};
use crate::player::{Command, Interaction, Item, Stance, Verb};
use crate::sail::{SailEvent, TRIM_RANGE};
use crate::street::{Doing, Guest, Party, StreetScene};
use crate::weather::RateKey;
use crate::world::Work;

pub(super) const CHECKS: &[Check<MakeGame>] = &[
    ("a turnbuckle is worked a step at a time, to the end of its travel", trims),
    ("ladder work needs the ladder set up there, and the crowd sees it", ladder),
    ("the broom pokes the pond on every tick of its hold", broom),
    ("the player can send each guest to the shed, and click at its door", party),
];

/// A minute with one spare, and the player clear of the sail.
pub(super) fn job() -> Scenario {
    let mut scenario = noon(60.0);
    (scenario.rig.spares, scenario.site.player_start) = (1, Some(Vec2::new(0.0, 6.0)));
    scenario
}

pub(super) fn offered(game: &dyn Game, command: Command) -> Option<Interaction> {
    game.view().interactions.all().iter().find(|it| it.command == command).cloned()
}

/// Walks to what gives `command`, holds its button for `seconds`, and returns what happened meanwhile.
pub(super) fn work(
    game: &mut dyn Game,
    command: Command,
    seconds: f32,
) -> Result<Vec<EventKind>, String> {
    for _ in 0..300 {
        let offer = offered(game, command).ok_or(format!("{command:?} is not offered"))?;
        let view = game.view();
        let (player, kit) = (view.player.state(), view.player.kit());
        let way = offer.pos.xz() - player.pos.xz();
        if way.length() < 0.1 && view.interactions.prompt(offer.verb, player, kit) == Some(&offer) {
            let press = Input { verb: Some(offer.verb), ..Input::IDLE };
            let kinds = hold(game, press, ticks_in(seconds.into()).max(1))?;
            return hold(game, Input::IDLE, 1).map(|_| kinds);
        }
        hold(game, Input { walk: Vec2::new(way.x, -way.y) * 4.0, ..Input::IDLE }, 1)?;
    }
    Err(format!("{command:?} was never prompted"))
}

fn trims(make: MakeGame) -> Seen {
    let mut scenario = job();
    (scenario.tuning.work.trim_step, scenario.tuning.work.trim_hold) = (0.1, 0.5);
    let game = &mut *in_storm(make, scenario, PROBES)?;
    for corner in 0..4 {
        let [tighten, ease] = [0.1, -0.1].map(|delta| Command::Trim { corner, delta });
        let (command, end) =
            if corner < 2 { (tighten, TRIM_RANGE.end()) } else { (ease, TRIM_RANGE.start()) };
        let seen = [tighten, ease].map(|it| offered(game, it).map(|it| it.verb));
        equal("the buttons", seen, [Some(Verb::Use), Some(Verb::Ease)])?;
        for seconds in [0.5, 0.4, 0.5] {
            work(game, command, seconds)?;
        }
        let trim = game.view().sail.map(|sail| sail.corners()[usize::from(corner)].trim);
        let seen = (trim, offered(game, command));
        equal("after two steps, the trim and the offer", seen, (Some(*end), None))?;
    }
    let ids: Vec<_> = game.view().interactions.all().iter().map(|it| it.id.0).collect();
    equal("the ids on offer, which recordings hold,", ids, vec![0, 2, 3, 22, 23, 30, 31])?;
    hold(game, Input { verb: Some(Verb::Use), ..Input::IDLE }, 5)?;
    equal("the stance in a hold", game.view().player.state().stance, Stance::Working)
}

fn ladder(make: MakeGame) -> Seen {
    let mut scenario = Scenario { street: Some(StreetScene::default()), ..job() };
    (scenario.site.anchors[0].work, scenario.rig.spares) = (Work::Ladder, 0);
    let (under, tuning) = (scenario.site.anchors[0].pos, scenario.tuning.work);
    let game = &mut *in_storm(make, scenario, PROBES)?;
    let [up, down] = [0, 3].map(|corner| Command::Trim { corner, delta: -tuning.trim_step });
    // The stand-in keeps its tools in one pile, with the broom on top of the ladder.
    work(game, Command::Take(Item::Broom), 0.0)?;
    ensure!(work(game, down, tuning.trim_hold).is_err(), "a trim was made with full hands");
    work(game, Command::PutDown, 0.0)?;
    work(game, down, tuning.trim_hold)?;
    ensure!(work(game, up, tuning.trim_hold).is_err(), "a trim was made with no ladder");
    work(game, Command::Take(Item::Ladder), 0.0)?;
    work(game, Command::SetLadder(under), 0.0)?;
    work(game, up, tuning.trim_hold)?;
    let view = game.view();
    equal("the trim", view.sail.map(|sail| sail.corners()[0].trim), Some(1.0 - tuning.trim_step))?;
    let seen = view.crowd.map_or(0.0, |crowd| crowd.meters().aggro);
    near("the ticks of ladder work that the crowd saw", seen, tuning.trim_hold / TICK, 1.1)?;
    // The use button is the turnbuckle's here, so the drop button takes the ladder down.
    let found = offered(game, Command::Take(Item::Ladder)).map(|it| it.verb);
    equal("its button", found, Some(Verb::Drop))?;
    work(game, Command::Take(Item::Ladder), 0.0)?;
    equal("what is carried", game.view().player.state().carrying, Some(Item::Ladder))
}

fn broom(make: MakeGame) -> Seen {
    let mut scenario = job();
    (scenario.rig.spares, scenario.storm.rain) = (0, vec![RateKey { t: 0.0, rate: 30.0 }]);
    let (tuning, game) = (scenario.tuning.work, &mut *in_storm(make, scenario, PROBES)?);
    equal("what is offered on a dry sail", offered(game, Command::Broom), None)?;
    work(game, Command::Take(Item::Broom), 0.0)?;
    let told = work(game, Command::Broom, 2.0 * tuning.broom_hold)?;
    let (stood, mut shed) = (game.view().player.state().pos, 0.0);
    for kind in told {
        if let EventKind::Sail(SailEvent::PondDump { mass, pos }) = kind {
            near_point("where it pushed", pos, stood, 0.5)?;
            shed += mass;
        }
    }
    // The probe sheds the radius for each second that it is pushed.
    near("what was shed", shed, tuning.broom_hold * tuning.broom_radius, 1e-3)
}

fn party(make: MakeGame) -> Seen {
    let party = Some(Party { guests: vec![Guest::default(); 2], ..Party::default() });
    let mut scenario =
        Scenario { street: Some(StreetScene { party, ..StreetScene::default() }), ..job() };
    scenario.site.shed_door = Some(Vec2::new(7.0, 6.0));
    let game = &mut *in_storm(make, scenario, PROBES)?;
    let seen = offered(game, Command::SendToShed(1)).map(|it| (it.id.0, it.verb));
    equal("its button", seen, Some((61, Verb::Ease)))?;
    for command in
        [Command::SendToShed(0), Command::Click(true), Command::Click(true), Command::Click(false)]
    {
        work(game, command, 0.0)?;
    }
    equal("what is offered for one in the shed", offered(game, Command::SendToShed(0)), None)?;
    let crowd = game.view().crowd.ok_or("there is no crowd")?;
    let seen = crowd.guests().iter().map(|it| it.doing).collect();
    equal("the guests", seen, vec![Doing::InShed, Doing::Mingling])?;
    equal("the clicker", crowd.log().clicker, 1)
}
