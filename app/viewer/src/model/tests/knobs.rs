//! No tuning control does nothing.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use shades_contracts::core::Declared;
use shades_contracts::debris::{DebrisSpawn, Defence, DefenceModel, Runs};
use shades_contracts::game::{Outcome, Scenario, Tuning};
use shades_contracts::player::{Input, Verb};
use shades_contracts::sail::{Fabric, RigPost, VectorWidth};
use shades_contracts::weather::{RateKey, WindKey};
use shades_contracts::world::Work;
use shades_game::{Chore, run_storm, start_storm};
use shades_wiring::REAL;

use super::gale;

/// A scenario, and the chores that the player walks to and does, in order.
type Trial = (Scenario, &'static [Chore]);

/// It gives nothing if the rig is refused.
fn play((scenario, chores): &Trial) -> Option<(Outcome, Vec<u32>)> {
    // Selling is done in prep, so a trial with a defence sells it before the storm.
    let mut scenario = scenario.clone();
    scenario.rig.sell_defence(0, &scenario.tuning.prices);
    let mut game = start_storm(Arc::new(scenario.clone()), REAL, VectorWidth::Auto).ok()?;
    let (mut chores, mut event_ticks) = (chores.iter().peekable(), Vec::new());
    while let Some(chore) = chores.peek().filter(|_| game.view().tick < scenario.storm.ticks()) {
        let view = game.view();
        let (player, kit) = (view.player.state(), view.player.kit());
        let offer = view.interactions.all().iter().find(|offer| offer.id == chore.id());
        let way =
            offer.map_or(Vec2::ZERO, |offer| (offer.pos - player.pos).xz().normalize_or_zero());
        let is_there =
            view.interactions.prompt(Verb::Use, player, kit).is_some_and(|it| it.id == chore.id());
        let (held, carried) = (view.interactions.hold(), player.carrying);
        let had_rope = view.rope.is_some();
        let input = match is_there || held.is_some() {
            true => Input { verb: Some(Verb::Use), ..Input::IDLE },
            false => Input { walk: Vec2::new(way.x, -way.y), ..Input::IDLE },
        };
        game.tick(&input).unwrap();
        let view = game.view();
        if view.player.state().carrying != carried
            || view.rope.is_some() != had_rope
            || (held.is_some() && view.interactions.hold().is_none())
        {
            chores.next();
            event_ticks.push(view.tick);
            // The button must come up before it does anything else.
            if view.tick < scenario.storm.ticks() {
                game.tick(&Input::IDLE).unwrap();
            }
        }
    }
    run_storm(&mut *game, &mut shades_game::Idle, |game, _| {
        event_ticks.extend(game.events().iter().map(|event| event.tick));
    })
    .unwrap();
    Some((game.outcome(), event_ticks))
}

fn trials() -> Vec<Trial> {
    let calm = |length| {
        let mut scenario = Scenario { mesh: 5, ..gale(length) };
        scenario.storm.wind.clear();
        scenario.storm.debris.clear();
        scenario
    };
    let thrown = |pos: Vec3, velocity| DebrisSpawn {
        t: 0.0,
        model: "crate".into(),
        pos: Some(pos),
        velocity,
    };

    let mut battered = calm(3.0);
    battered.rig.corners.clear();
    battered.site.player_start = Some(Vec2::new(8.0, 0.0));
    battered.storm.debris =
        vec![thrown(vec3(6.5, 1.2, 0.0), Some(Vec3::X * 9.0)), thrown(Vec3::Y * 3.0, None)];
    battered.storm.rain = vec![RateKey { t: 0.0, rate: 200.0 }];
    battered.storm.hail = vec![RateKey { t: 0.0, rate: 50.0 }];

    let mut windy = calm(1.0);
    windy.storm.wind = gale(1.0).storm.wind;
    windy.storm.wind[0].speed = 24.0;

    let mut high = calm(3.0);
    high.site.anchors[0].work = Work::Ladder;

    let mut whole = calm(6.0);
    whole.rig.corners[0].hardware.rating = 6500.0;

    // Level and slack, so that it ponds, over a bed that catches whatever it sheds.
    let mut ponding = Scenario { mesh: 9, ..whole.clone() };
    ponding.site.anchors.iter_mut().for_each(|anchor| anchor.pos.y = 2.6);
    (ponding.site.garden_bed.w, ponding.site.garden_bed.d) = (9.0, 9.0);
    (ponding.rig.fabric, ponding.rig.tension) = (Fabric::waterproof(), 0.6);
    (ponding.storm.rain, ponding.storm.rain_clock) = (vec![RateKey { t: 0.0, rate: 100.0 }], 100.0);
    ponding.tuning.garden.rain_damage = 0.0;

    // The same pond, until a corner gives and drops it on the player.
    let mut collapsing = ponding.clone();
    collapsing.rig.corners[0].hardware.rating = 2500.0;
    collapsing.site.player_start = Some(Vec2::new(-1.2, -1.2));

    let mut fighting = calm(6.0);
    fighting.storm.wind = vec![WindKey { t: 0.0, speed: 12.0, from: 135.0 }];
    fighting.tuning.player.knockdown_pull = 30.0;

    let mut moving = calm(12.0);
    let beyond = moving.site.anchors[0].pos * vec3(1.4, 1.0, 1.4);
    moving.site.anchors.push(shades_contracts::world::SiteAnchor::post("other", beyond));

    let mut rattling = whole.clone();
    rattling.storm.wind = vec![WindKey { t: 0.0, speed: 14.0, from: 135.0 }];
    (rattling.storm.turbulence, rattling.rig.tension, rattling.tuning.pins.life) = (0.3, 0.6, 1.5);

    rattling.tuning.pins.least_time = 4.0;

    let mut dripping = calm(1.0);
    dripping.storm.rain.clone_from(&battered.storm.rain);

    let mut selling = calm(1.0);
    selling.rig.defences.push(Defence::new(DefenceModel::snag_stake(), Vec2::ZERO, Runs::EastWest));

    let mut posted = calm(4.0);
    let id = posted.rig.corners[2].anchor.clone();
    let Vec3 { x, z, .. } = posted.site.anchors.iter().find(|it| it.id == id).unwrap().pos;
    posted.site.anchors.retain(|anchor| anchor.id != id);
    posted.rig.posts.push(RigPost { id, x, z, height: 2.5 });
    (posted.budget, posted.rig.corners[0].hardware.rating) = (None, 6500.0);

    vec![
        (posted, &[Chore::Tighten(2)]),
        (selling, &[]),
        (battered, &[]),
        (windy, &[]),
        (dripping, &[]),
        (high, &[Chore::TakeLadder, Chore::SetLadder(0)]),
        (whole, &[Chore::Tighten(2)]),
        (calm(12.0), &[Chore::TakeSpare, Chore::Catch(0), Chore::Haul, Chore::Repair(0)]),
        (moving, &[Chore::Catch(0), Chore::HaulTo]),
        (rattling, &[Chore::TightenPin(2)]),
        (fighting, &[Chore::Catch(0)]),
        (ponding, &[Chore::TakeBroom, Chore::Broom]),
        (collapsing, &[]),
    ]
}

#[test]
fn every_knob_changes_the_run() {
    let trials = trials();
    let plain: Vec<_> = trials.iter().map(|trial| play(trial).unwrap()).collect();
    let mut dead = Vec::new();
    for table in Tuning::declaration().fields() {
        for knob in table.fields() {
            let limit = knob.limit.unwrap();
            let is_live = trials.iter().zip(&plain).any(|((scenario, chores), plain)| {
                [limit.least, limit.most].into_iter().any(|end| {
                    let mut scenario = scenario.clone();
                    scenario.tuning.edit(|it| it[table.key][knob.key] = end.into()).unwrap();
                    play(&(scenario, chores)).as_ref() != Some(plain)
                })
            });
            dead.extend((!is_live).then_some(knob.key));
        }
    }
    assert!(dead.is_empty(), "these change nothing: {dead:?}");
}
