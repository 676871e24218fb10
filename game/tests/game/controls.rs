//! From frames and keys to ticks and inputs.

use glam::Vec2;
use shades_contracts::core::Rng;
use shades_contracts::player::{Input, Verb};
use shades_contracts::stand_in::LANES;
use shades_game::{InputLatch, Pacer};

use crate::{circling, four_posts, start};

#[test]
fn the_frame_rate_and_the_speed_do_not_reach_the_simulation() {
    let hash_at = |frame: &mut dyn FnMut() -> f64, speed| {
        let (mut game, mut pacer) = (start(four_posts(6.0), LANES), Pacer::default());
        let mut wall_clock = 0.0;
        while game.view().tick < 360 {
            let seconds = frame();
            wall_clock += seconds;
            for _ in 0..pacer.ticks_for(seconds, speed).min(360 - game.view().tick) {
                game.tick(&circling(game.view().tick)).unwrap();
            }
            assert!((0.0..=1.0).contains(&pacer.blend()));
        }
        assert!((wall_clock * speed - 6.0).abs() < 0.11, "6 s took {wall_clock} s at {speed}x");
        game.outcome().hash
    };
    let mut rng = Rng::new(7);
    let at_60 = hash_at(&mut || 1.0 / 60.0, 1.0);
    assert_eq!(hash_at(&mut || 1.0 / 30.0, 1.0), at_60);
    assert_eq!(hash_at(&mut || 1.0 / 144.0, 1.0), at_60);
    assert_eq!(hash_at(&mut || 0.002 + 0.05 * rng.unit(), 1.0), at_60);
    assert_eq!(hash_at(&mut || 1.0 / 60.0, 3.0), at_60);
}

#[test]
fn a_frame_of_an_hour_runs_a_quarter_of_a_second_and_owes_nothing() {
    let mut pacer = Pacer::default();
    assert_eq!(pacer.ticks_for(3600.0, 1.0), 15);
    assert_eq!(pacer.ticks_for(0.0, 1.0), 0);
    assert_eq!(pacer.ticks_for(-1.0, 1.0) + pacer.ticks_for(0.1, f64::NAN), 0);
}

fn verbs(latch: &mut InputLatch, ticks: usize) -> Vec<Option<Verb>> {
    (0..ticks).map(|_| latch.next_input().verb).collect()
}

#[test]
fn a_tap_is_one_press_in_a_frame_of_no_ticks_or_of_three() {
    let mut latch = InputLatch::default();
    let tap = |latch: &mut InputLatch| {
        latch.press(Verb::Use);
        latch.release(Verb::Use);
    };
    tap(&mut latch);
    assert_eq!(verbs(&mut latch, 3), [Some(Verb::Use), None, None]);

    // One tap in a frame of no ticks, and another in the next.
    tap(&mut latch);
    tap(&mut latch);
    assert_eq!(verbs(&mut latch, 5), [Some(Verb::Use), None, Some(Verb::Use), None, None]);
}

#[test]
fn a_held_key_with_its_repeats_is_one_unbroken_hold() {
    let mut latch = InputLatch::default();
    for _ in 0..3 {
        latch.press(Verb::Use);
        assert_eq!(verbs(&mut latch, 2), [Some(Verb::Use); 2]);
    }
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut latch = InputLatch::default();
    latch.steer(Vec2::Y, 0.5, true);
    latch.press(Verb::Use);
    latch.release_all();
    assert_eq!(latch.next_input(), Input { yaw: 0.5, ..Input::IDLE });
}
