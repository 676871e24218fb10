//! Recording a storm, and running it again.

use std::sync::Arc;

use shades_contracts::core::Lane;
use shades_contracts::game::Lanes;
use shades_contracts::sail::VectorWidth;
use shades_contracts::stand_in::{LANES, StubWind};
use shades_game::{Divergence, Recorder, Recording, ReplayError, replay};

use crate::{circling, four_posts, start};

fn record() -> Recording {
    let mut game = start(four_posts(6.05), LANES);
    let mut recorder = Recorder::new(&*game);
    for tick in 0..363 {
        game.tick(&circling(tick)).expect("the storm is on");
        recorder.note(&*game, &circling(tick));
    }
    recorder.finish(&*game)
}

fn divergence(recording: &Recording, lanes: Lanes) -> Option<Divergence> {
    replay(recording, lanes, VectorWidth::Auto, |_| {}).expect("it is whole").divergence
}

#[test]
fn a_recording_survives_json_bit_for_bit_and_replays_to_its_own_hash() {
    let recording = record();
    let text = serde_json::to_string(&recording).unwrap();
    let read: Recording = serde_json::from_str(&text).unwrap();
    assert_eq!(read, recording);
    assert_eq!(serde_json::to_string(&read).unwrap(), text);
    assert_eq!(divergence(&read, LANES), None);
}

#[test]
fn its_curves_keep_every_peak_and_run_to_the_end() {
    let recording = record();
    let peak = recording.curves.iter().map(|sample| sample.loads[2]).fold(0.0, f32::max);
    assert_eq!(peak, recording.result.corners[2].peak_load);
    assert_eq!((recording.curves.len(), recording.curves[61].t), (62, 6.05));
}

#[test]
fn a_changed_input_is_found_at_its_tick_and_in_its_lane() {
    let mut recording = record();
    recording.inputs.0[199].input.walk.x = -0.3;
    assert_eq!(divergence(&recording, LANES), Some(Divergence { tick: 200, lane: Lane::Player }));
}

#[test]
fn changed_physics_is_found_at_its_tick_and_in_its_lane() {
    // Another seed changes nothing until the first gust is announced, at 3 s.
    let reseeded = Lanes { wind: |storm, _| Arc::new(StubWind::storm(2, storm.length)), ..LANES };
    assert_eq!(
        divergence(&record(), reseeded),
        Some(Divergence { tick: 180, lane: Lane::Weather })
    );
}

#[test]
fn a_changed_result_does_not_pass() {
    let mut recording = record();
    recording.result.won = !recording.result.won;
    assert_eq!(divergence(&recording, LANES), Some(Divergence { tick: 363, lane: Lane::Game }));
}

#[test]
fn a_recording_with_a_part_missing_or_out_of_order_is_refused() {
    let spoilers: [fn(&mut Recording); 3] = [
        |recording| _ = recording.hashes.remove(&Lane::Sail),
        |recording| recording.inputs.0.swap(3, 4),
        |recording| recording.result.ticks -= 1,
    ];
    for spoil in spoilers {
        let mut recording = record();
        spoil(&mut recording);
        let refusal = replay(&recording, LANES, VectorWidth::Auto, |_| {});
        assert!(matches!(refusal, Err(ReplayError::Recording(_))));
    }
}
