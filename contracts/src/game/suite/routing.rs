//! What the game carries from one lane to another.

use super::probes::noon;
use super::*;
use crate::debris::{DebrisEvent, DebrisModel, Defence, DefenceModel, Runs};
use crate::player::{KnockdownCause, PlayerEvent};
use crate::sail::SPLASH_RADIUS;
use crate::street::StreetScene;
use crate::weather::{RateKey, WeatherEvent};

pub(super) const CHECKS: &[Check<MakeGame>] = &[
    ("debris strikes the player with its own momentum", debris_strikes),
    ("a dump strikes whoever is under it with its own mass, even as the storm ends", water_strikes),
    ("what the sail and the defences do to a piece reaches it once", impulses),
    ("defences, and debris that has settled below head height, are in a walker's way", obstacles),
    ("the wind has the yard's shelters, the sail its swayed anchors, the camera the player", lent),
    ("the crowd walks in every tick, and hears the sail's breaks", crowd),
    ("each gust is announced and lands once, and rain and hail start once", weather),
    ("a lane's hash is its own, and each lane is timed", hashes),
];

fn falls(kinds: &[EventKind], cause: KnockdownCause) -> usize {
    kinds.iter().filter(|&&kind| kind == PlayerEvent::Knockdown { cause }.into()).count()
}

fn debris_strikes(make: MakeGame) -> Seen {
    let mut scenario = noon(1.0);
    scenario.site.player_start = Some(Vec2::new(8.0, 5.0));
    scenario.storm.debris = vec![thrown(0.0, Vec3::new(7.0, 1.2, 5.0), Vec3::X * 8.0)];
    let momentum =
        sit_out(make, scenario.clone(), PROBES)?.1.into_iter().find_map(|kind| match kind {
            EventKind::Debris(DebrisEvent::HitPlayer { momentum, .. }) => Some(momentum.length()),
            _ => None,
        });
    let momentum = momentum.ok_or("the debris was not told where the player is")?;
    for (share, due) in [(0.99, 1), (1.01, 0)] {
        scenario.tuning.player.knockdown_momentum = share * momentum;
        let kinds = sit_out(make, scenario.clone(), PROBES)?.1;
        let what = &format!("the falls of one whom {share} of it fells");
        equal(what, falls(&kinds, KnockdownCause::Debris), due)?;
    }
    Ok(())
}

/// The probe's sail dumps 5 kg at the origin as this ends.
pub(super) fn ponding() -> Scenario {
    let mut scenario = noon(1.0);
    (scenario.storm.rain, scenario.storm.rain_clock) =
        (vec![RateKey { t: 0.0, rate: 180.0 }], 100.0);
    scenario
}

fn water_strikes(make: MakeGame) -> Seen {
    for (away, felled_by, due) in [(0.98, 4.9, 1), (0.98, 5.1, 0), (1.02, 4.9, 0)] {
        let mut scenario = ponding();
        scenario.site.player_start = Some(Vec2::X * away * SPLASH_RADIUS);
        scenario.tuning.player.knockdown_water = felled_by;
        let kinds = sit_out(make, scenario, PROBES)?.1;
        let what = format!(
            "under 5 kg, at {away} of its reach, the falls of one whom {felled_by} kg fells"
        );
        equal(&what, falls(&kinds, KnockdownCause::Water), due)?;
    }
    Ok(())
}

fn impulses(make: MakeGame) -> Seen {
    let mut scenario = noon(1.0);
    let stake = Defence::new(DefenceModel::snag_stake(), Vec2::new(-9.0, 0.0), Runs::EastWest);
    let (strength, mass) = (stake.figures().strength, DebrisModel::default().mass);
    scenario.storm.debris = vec![thrown(0.0, Vec3::new(-9.0, 4.0, 0.0), Vec3::X * 40.0)];
    let velocity = |scenario: &Scenario, lanes| {
        let mut game = in_storm(make, scenario.clone(), lanes)?;
        hold(&mut *game, Input::IDLE, 2)?;
        game.view()
            .debris
            .pieces()
            .first()
            .map(|it| it.velocity * mass)
            .ok_or(String::from("it has gone"))
    };
    let alone = velocity(&scenario, Lanes { sail: LANES.sail, ..PROBES })?;
    let seen = velocity(&scenario, PROBES)? - alone;
    near_point("two ticks of 1 N from the sail", seen, Vec3::Z / 30.0, 1e-3)?;
    scenario.rig.defences = vec![stake];
    near("a stop", alone.x - velocity(&scenario, PROBES)?.x, strength, 0.02 * strength)
}

fn obstacles(make: MakeGame) -> Seen {
    let mut scenario = noon(1.0);
    let spots = [0.25, 2.25, 4.25, 6.25].map(|x| Vec2::new(x, -6.25));
    let at = |spot: usize, y| Vec3::new(spots[spot].x, y, spots[spot].y);
    scenario.storm.debris = vec![
        thrown(0.0, at(0, 2.0), Vec3::ZERO),
        thrown(0.0, at(1, 1.0), Vec3::Y * 0.6),
        thrown(0.0, at(2, 2.2), Vec3::ZERO),
    ];
    scenario.rig.defences =
        vec![Defence::new(DefenceModel::snag_stake(), spots[3], Runs::EastWest)];
    let mut game = in_storm(make, scenario, PROBES)?;
    hold(&mut *game, Input::IDLE, 2)?;
    let are_free = spots.map(|spot| game.view().world.is_walkable(spot));
    let due = [false, true, true, false];
    equal("the way past one at head height, flying, overhead, and a stake", are_free, due)
}

fn lent(make: MakeGame) -> Seen {
    let lanes = Lanes { wind: |_, yard| Arc::new(SteadyWind::of(yard.ground_plane)), ..PROBES };
    let mut scenario = noon(2.0);
    scenario.rig.corners.swap(0, 1);
    let (rest, mut game) = (scenario.site.anchors[1].pos, in_storm(make, scenario, lanes)?);
    equal("the wind", game.view().wind.sample(Vec3::Y, 0.0), Vec3::X * 7.0)?;
    let second =
        |game: &dyn Game| game.view().sail.and_then(|it| it.corner_pos(1)).unwrap_or(Vec3::NAN);
    near_point("the anchor that the sail eased in on", second(&*game), rest, 1e-6)?;
    let start = game.view().player.state().pos;
    hold(&mut *game, Input { walk: Vec2::Y, yaw: 0.0, ..Input::IDLE }, 60)?;
    near_point("that anchor a second on", second(&*game), rest + Vec3::X * 0.1, 1e-5)?;
    let (view, run) = (game.view(), Vec3::X * noon(1.0).tuning.player.run_speed);
    near_point("the player", view.player.state().pos, start + run, 1e-3)?;
    let due = stand_in::camera(view.player.state().pos, 0.0, view.world).eye();
    equal("the camera's eye", view.camera.eye(), due)?;
    equal("its yaw", view.camera.yaw(), 0.0)
}

fn crowd(make: MakeGame) -> Seen {
    let mut scenario = Scenario { street: Some(StreetScene::default()), ..scenario(true) };
    scenario.site.shed_door = Some(Vec2::new(3.0, 9.0));
    let outcome = sit_out(make, scenario, Lanes { wind: LANES.wind, ..PROBES })?.0;
    let street = outcome.street.ok_or("the outcome has no street")?;
    near("the seconds that it walked", street.meters.hype, 5.0, 1e-3)?;
    equal("its door's z and its sail's area", street.meters.vibe, 9.0 + outcome.sail_area)?;
    equal("the breaks that it heard", street.log.breaks, 1)
}

fn weather(make: MakeGame) -> Seen {
    let told = |kinds: Vec<EventKind>| -> Vec<_> {
        let of_sky = |kind| if let EventKind::Weather(event) = kind { Some(event) } else { None };
        kinds.into_iter().filter_map(of_sky).collect()
    };
    let gust = stand_in::StubWind::storm(1, 5.0);
    let gust =
        crate::weather::Wind::gust_telegraph(&gust, 3.0).ok_or("the stub wind has changed")?;
    let (from, power) = (crate::core::bearing_from_dir(gust.dir), gust.power);
    let due = vec![
        WeatherEvent::GustWarning { eta: gust.eta, from, power },
        WeatherEvent::Gust { power },
    ];
    equal("what a gust brought", told(sit_out(make, scenario(false), LANES)?.1), due)?;
    let mut wet = ponding();
    let seen = told(sit_out(make, wet.clone(), PROBES)?.1);
    equal("what rain brought", seen, vec![WeatherEvent::RainStart])?;
    std::mem::swap(&mut wet.storm.rain, &mut wet.storm.hail);
    equal("what hail brought", told(sit_out(make, wet, PROBES)?.1), vec![WeatherEvent::HailStart])
}

fn hashes(make: MakeGame) -> Seen {
    use crate::player::Verb;
    let after = |change: fn(&mut Scenario), input| {
        let mut scenario = ponding();
        scenario.site.player_start = Some(Vec2::splat(8.0));
        change(&mut scenario);
        let mut game = in_storm(make, scenario, PROBES)?;
        hold(&mut *game, input, 1).map(|_| game.hashes())
    };
    let (idle, usual) = (Input::IDLE, after(|_| {}, Input::IDLE)?);
    let press = |verb| Input { verb: Some(verb), walk: Vec2::ZERO, ..idle };
    type Change = fn(&mut Scenario);
    let cases: [(Change, _, &[Lane]); 7] = [
        (|it| it.storm.rain[0].rate += 1.0, idle, &[Lane::Weather, Lane::Game]),
        (|_| {}, press(Verb::Ease), &[Lane::Player]),
        (|_| {}, Input { yaw: 1.0, ..idle }, &[Lane::Player, Lane::World]),
        (|it| it.storm.debris = vec![thrown(0.0, Vec3::Y * 9.0, Vec3::X)], idle, &[Lane::Debris]),
        (|it| it.rig.corners[0].hardware.rating = 9e5, idle, &[Lane::Sail]),
        (|it| it.street = Some(StreetScene::default()), idle, &[Lane::Street]),
        (|it| it.site.garden_bed.x = 2.7, idle, &[Lane::Game]),
    ];
    for (change, input, due) in cases {
        let changed = after(change, input)?;
        let differs = |lane: &Lane| changed.0[*lane as usize] != usual.0[*lane as usize];
        let seen = &Lane::ALL.into_iter().filter(differs).collect::<Vec<_>>()[..];
        equal("the lanes that differ", seen, due)?;
    }
    let mut timed = Vec::new();
    in_storm(make, ponding(), PROBES)?
        .tick_by_lanes(&idle, &mut |lane| timed.push(lane))
        .map_err(failed)?;
    ensure!(Lane::ALL.iter().all(|lane| timed.contains(lane)), "only {timed:?} were timed");
    Ok(())
}
