//! The rope fight with the real cloth, the real crowd and the bot.

use glam::{Vec2, vec3};
use shades_contracts::core::Rect;
use shades_contracts::debris::DebrisSpawn;
use shades_contracts::game::{EventKind, Scenario, YardPose};
use shades_contracts::player::KnockdownCause;
use shades_contracts::sail::Hardware;
use shades_contracts::street::{Guest, Party, Rule, RuleTest, StreetEvent, StreetScene};
use shades_contracts::weather::{RateKey, WindKey};
use shades_contracts::world::{SiteAnchor, Work};
use shades_game::{PoseReader, Recorder, run_storm};
use shades_lab::Bot;

use super::{Run, start};

/// Half a minute of steady breeze on four posts, the first of whose fixings tears out at once.
fn torn(wind: f32) -> Scenario {
    let mut scenario = shades_contracts::conformance::SailBench::scenario(30.0);
    scenario.storm.wind = vec![WindKey { t: 0.0, speed: wind, from: 300.0 }];
    scenario.rig.corners.iter_mut().for_each(|corner| corner.hardware = Hardware::shackle());
    (scenario.mesh, scenario.rig.spares, scenario.budget) = (7, 1, None);
    scenario.site.anchors[0].rating_hint = Some(100.0);
    // The bed is under that corner.
    scenario.site.garden_bed = Rect { x: -1.0, z: -1.0, w: 1.5, d: 1.5 };
    scenario
}

#[test]
fn a_torn_corner_is_saved_only_by_another_anchor_that_is_allowed() {
    let stranded = torn(8.0);
    let lost = Run::of(&stranded, Bot::Active);
    assert!(lost.repairs() == 0 && lost.outcome.corners[0].broken);

    for work in [Work::Ground, Work::Ladder] {
        let mut scenario = stranded.clone();
        let beyond = scenario.site.anchors[0].pos + vec3(-1.8, 0.2, -0.6);
        scenario.site.anchors.push(SiteAnchor { work, ..SiteAnchor::post("other", beyond) });
        let saved = Run::of(&scenario, Bot::Active).outcome;
        let corner = &saved.corners[0];
        assert_eq!((corner.moved_to.as_deref(), corner.broken), (Some("other"), false), "{work:?}");
        assert_eq!(saved.failures.len(), 1);
        assert!(saved.coverage.end > lost.outcome.coverage.end + 0.1, "{:?}", saved.coverage);

        let rule = Rule { anchors: vec!["other".into()], ..Rule::new("no", RuleTest::KeepOff) };
        scenario.street = Some(StreetScene { rules: vec![rule], ..StreetScene::default() });
        assert_eq!(Run::of(&scenario, Bot::Active).repairs(), 0);
    }
}

fn at_a_party(mut scenario: Scenario, party: Party) -> Scenario {
    let party = Party { guests: vec![Guest::default(); 4], gather: Vec2::new(-5.0, -2.0), ..party };
    scenario.street = Some(StreetScene { party: Some(party), ..StreetScene::default() });
    scenario.site.shed_door = Some(Vec2::new(-10.0, 5.0));
    scenario
}

#[test]
fn guests_on_the_rope_keep_hail_off_the_bed_unless_it_floors_them() {
    let mut scenario = torn(2.0);
    scenario.storm.hail = vec![RateKey { t: 0.0, rate: 30.0 }];
    let [deaf, sturdy, feeble] =
        [(0.0, 300.0), (12.0, 300.0), (12.0, 1.0)].map(|(earshot, grip)| {
            let party = Party { earshot, grip, ..Party::default() };
            Run::of(&at_a_party(scenario.clone(), party), Bot::Active)
        });
    let floored = |run: &Run| {
        run.count(|kind| {
            matches!(
                kind,
                EventKind::Street(StreetEvent::Floored { cause: KnockdownCause::Rope, .. })
            )
        })
    };
    let [alone, helped] = [&deaf, &sturdy].map(|run| run.outcome.garden_losses.hail);
    assert!(helped < 0.7 * alone, "hail killed {helped} with their help, and {alone} without");
    assert!(floored(&sturdy) == 0 && floored(&feeble) > 0);
}

#[test]
fn guests_who_are_left_out_among_debris_cost_vibe() {
    let mut scenario = at_a_party(torn(9.0), Party::default());
    scenario.site.anchors[0].rating_hint = None;
    let thrown = |z| DebrisSpawn {
        t: 20.0,
        model: "crate".into(),
        pos: Some(vec3(-8.0, 1.5, z)),
        velocity: Some(vec3(10.0, 0.0, 0.0)),
    };
    let quiet = Run::of(&scenario, Bot::Idle);
    scenario.storm.debris = [-3.0, -2.2, -1.4].map(thrown).into();
    let [left, sent] = Bot::ALL.map(|bot| Run::of(&scenario, bot));
    let floored =
        |run: &Run| run.count(|it| matches!(it, EventKind::Street(StreetEvent::Floored { .. })));
    let vibe = |run: &Run| run.outcome.street.unwrap().meters.vibe;
    assert!(
        floored(&left) >= 2 && floored(&sent) == 0,
        "{} and {}",
        floored(&left),
        floored(&sent)
    );
    assert!(vibe(&left) <= vibe(&quiet) - 10.0 && vibe(&quiet) < vibe(&sent));
}

#[test]
fn a_recording_shows_the_torn_fixing_the_new_eye_and_the_guests_on_the_rope() {
    let mut held = at_a_party(torn(4.0), Party::default());
    held.storm.hail = vec![RateKey { t: 0.0, rate: 30.0 }];
    let mut moved = torn(4.0);
    let beyond = moved.site.anchors[0].pos + vec3(-1.8, 0.2, -0.6);
    moved.site.anchors.push(SiteAnchor::post("other", beyond));
    let shown = |pose: &YardPose| {
        let ropes = [pose.rope, pose.guests_rope];
        let ropes = ropes.map(|rope| rope.map(|it| (it.corner, it.eye.map(|eye| eye.anchor))));
        (pose.torn.clone(), ropes, pose.guests.iter().map(|it| it.doing).collect::<Vec<_>>())
    };
    for (scenario, due) in [(held, [None, Some((0, None))]), (moved, [Some((0, Some(4))), None])] {
        let mut game = start(&scenario);
        let (mut recorder, mut truth) = (Recorder::new(&*game), Vec::new());
        run_storm(&mut *game, &mut *Bot::Active.pilot(), |game, input| {
            recorder.note(game, input);
            truth.extend(game.view().tick.is_multiple_of(30).then(|| YardPose::of(&game.view())));
        })
        .unwrap();
        let mut reader = PoseReader::new(&recorder.finish(&*game).poses.unwrap()).unwrap();
        for pose in &truth {
            let [stored, _] = reader.around(pose.tick).unwrap();
            assert_eq!(shown(&stored), shown(pose));
            assert!(stored.corners()[0].anchor.abs_diff_eq(pose.corners()[0].anchor, 1e-3));
            assert!(
                stored
                    .guests
                    .iter()
                    .zip(&pose.guests)
                    .all(|(a, b)| a.wind.abs_diff_eq(b.wind, 0.26))
            );
        }
        assert!(truth.iter().map(shown).any(|(torn, ropes, _)| torn == [0] && ropes == due));
    }
}
