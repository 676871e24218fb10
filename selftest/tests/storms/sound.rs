//! Whole storms, heard.

use shades_contracts::audio::{Ambience, Cue, Effect, Location};
use shades_contracts::game::Scenario;
use shades_contracts::weather::RateKey;
use shades_lab::Bot;
use shades_selftest::Soundtrack;

use crate::{Run, example, start};

#[test]
fn every_gust_is_heard_in_time_a_corner_creaks_before_it_goes_and_listening_moves_no_hash() {
    let scenario = Scenario { mesh: 9, ..example("twisted-sail") };
    let mut game = start(&scenario);
    let track = Soundtrack::of(&mut *game, &mut *Bot::Idle.pilot()).expect("it stays finite");
    assert_eq!(game.outcome().hash, Run::of(&scenario, Bot::Idle).outcome.hash);

    let (gusts, creaks) = (track.gust_margins(), track.creak_times());
    assert!(gusts.len() >= 4 && gusts.iter().all(|margin| *margin >= 6.0), "{gusts:?}");
    assert!(!creaks.is_empty() && creaks.iter().all(|(_, seconds)| *seconds >= 0.3), "{creaks:?}");
}

#[test]
fn the_loudest_storm_neither_clips_nor_clicks() {
    let mut scenario = Scenario { mesh: 9, ..example("twisted-sail") };
    let storm = &mut scenario.storm;
    storm.wind.truncate(2);
    (storm.length, storm.wind[1].t, storm.wind[1].speed) = (12.0, 6.0, 80.0);
    storm.rain = vec![RateKey { t: 0.0, rate: 300.0 }];
    storm.hail = vec![RateKey { t: 0.0, rate: 100.0 }];
    storm.debris.iter_mut().for_each(|piece| piece.t = 5.0);
    let mut game = start(&scenario);
    let track = Soundtrack::of(&mut *game, &mut *Bot::Idle.pilot()).expect("it stays finite");
    assert!(game.outcome().failures.len() >= 2);

    let party =
        [Cue::Location(Location::Shed), Cue::Music(Some(132.0)), Cue::Ambience(Ambience::Party)];
    let mix = track.render(&[&party[..], &Effect::ALL.map(Cue::Effect)].concat());
    assert!((0.8..0.98).contains(&mix.peak()), "it peaks at {}", mix.peak());
    assert!(mix.worst_click() < 0.01, "it jumps by {}", mix.worst_click());
}
