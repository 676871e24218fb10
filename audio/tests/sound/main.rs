//! The lane, judged by what it renders.

#![cfg(test)]

mod music;

use shades_audio::{audio, auditions, relay};
use shades_contracts::audio::{Cue, Effect, Location, Volumes};
use shades_contracts::conformance::{self, SoundBench, lateness};
use shades_contracts::core::seconds_at;

const PARTY: [Cue; 2] = [Cue::Location(Location::Shed), Cue::Music(Some(128.0))];

fn bench(cues: &[Cue]) -> SoundBench {
    SoundBench::new(audio, cues)
}

fn audition(name: &str) -> SoundBench {
    let sound = auditions().into_iter().find(|sound| sound.name == name).unwrap();
    (0..sound.ticks()).fold(bench(&[]), |bench, tick| bench.tick(sound.cue_at(tick).as_slice()))
}

#[test]
fn the_audio_lane_conforms() {
    conformance::audio(audio).assert_conforms();
}

#[test]
fn every_sound_is_audible_and_has_no_click_and_each_effect_ends_in_silence() {
    for (place, sound) in auditions().into_iter().enumerate() {
        let (name, heard) = (sound.name, audition(sound.name));
        assert!((0.03..0.95).contains(&heard.peak()), "{name} peaks at {}", heard.peak());
        assert!(heard.worst_click() < 0.01, "{name} jumps by {}", heard.worst_click());
        let last = heard.frames.last().unwrap()[0];
        assert!(place >= Effect::ALL.len() || last.abs() < 1e-4, "{name} is cut off at {last}");
    }
}

/// There is no hash, since the last bit of a sample may differ between platforms.
#[test]
fn the_level_of_every_sound_is_pinned() {
    let rows = auditions().into_iter().map(|sound| {
        let level = audition(sound.name).loudness(0.0..seconds_at(sound.ticks()));
        format!("{:<14} {:>5.2} s {level:>4.0} dB", sound.name, sound.seconds)
    });
    insta::assert_snapshot!(rows.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_creak_climbs_in_pitch() {
    let heard = audition("creak");
    let tilt =
        |t: f64| heard.level(2000.0..2600.0, t..t + 0.3) - heard.level(1400.0..2000.0, t..t + 0.3);
    assert!(tilt(0.6) < -6.0 && tilt(4.7) > 3.0, "{} and {}", tilt(0.6), tilt(4.7));
}

#[test]
fn under_the_music_an_effect_is_the_same_from_the_yard_as_in_the_shed() {
    let [yard, shed] = [Location::Yard, Location::Shed].map(|location| {
        let music = || bench(&[Cue::Location(location), Cue::Music(Some(128.0))]).run(&[], 0.3);
        let with = music().run(&[Cue::Effect(Effect::RadioChirp)], 0.3).frames;
        let without = music().run(&[], 0.3).frames;
        with.iter().zip(without).map(|(with, without)| with[0] - without[0]).collect::<Vec<_>>()
    });
    assert!(yard.iter().any(|sample| *sample > 0.1));
    assert!(yard.iter().zip(shed).all(|(yard, shed)| (yard - shed).abs() < 1e-5));
}

#[test]
fn the_audio_threads_end_allocates_nothing_and_a_flood_cannot_keep_a_volume_out() {
    let (mut remote, mut feed) = relay(audio(44_100));
    let (sounds, mut frames) = (auditions(), vec![[0.0; 2]; 735]);
    let counted = allocation_counter::measure(|| {
        for tick in 0..180 {
            remote.cue(Cue::Music((tick % 90 < 80).then_some(128.0)));
            remote.cue(Cue::Letter);
            sounds
                .iter()
                .filter_map(|sound| sound.cue_at(tick % 20))
                .for_each(|cue| remote.cue(cue));
            feed.fill(&mut frames);
        }
    });
    assert_eq!(counted.count_total, 0);
    assert_eq!(remote.next_beat().map(|beat| (beat.index, beat.time)), Some((0, 0.1)));

    (0..5000).for_each(|_| remote.cue(Cue::Effect(Effect::DoorBang)));
    remote.cue(Cue::Volumes(Volumes { master: 0, ..Volumes::default() }));
    (0..12).for_each(|_| _ = feed.fill(&mut frames));
    assert!(frames.as_flattened().iter().all(|sample| *sample == 0.0));
}
