//! The lane, judged by what it renders.

#![cfg(test)]

mod music;
mod storm;

use shades_audio::{audio, auditions, relay};
use shades_contracts::audio::{Ambience, Cue, Effect, Location, Volumes};
use shades_contracts::conformance::{self, SoundBench};

const ALL_PITCHES: std::ops::Range<f64> = 20.0..12_000.0;
const PARTY: [Cue; 2] = [Cue::Location(Location::Shed), Cue::Music(Some(128.0))];

fn bench(cues: &[Cue]) -> SoundBench {
    SoundBench::new(audio, cues)
}

fn audition(name: &str) -> SoundBench {
    let sound = auditions().into_iter().find(|sound| sound.name == name).unwrap();
    (0..sound.ticks()).fold(bench(&[]), |bench, tick| bench.tick(sound.cue_at(tick).as_slice()))
}

#[test]
fn it_conforms() {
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
        let samples = audition(sound.name).frames.into_flattened();
        let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
        let level = 10.0 * libm::log10(energy / samples.len() as f64);
        format!("{:<14} {:>5.2} s {level:>4.0} dB", sound.name, sound.seconds)
    });
    insta::assert_snapshot!(rows.collect::<Vec<_>>().join("\n"));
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
fn each_volume_turns_down_only_its_own_and_half_is_twelve_decibels() {
    let level = |[master, music, effects]: [u32; 3], cues: &[Cue]| {
        let volumes = Cue::Volumes(Volumes { master, music, effects });
        bench(&[volumes]).run(cues, 0.5).level(100.0..2000.0, 0.0..0.5)
    };
    let sounds: [&[Cue]; 3] =
        [&PARTY, &[Cue::Effect(Effect::PhoneBuzz)], &[Cue::Ambience(Ambience::Rain)]];
    let drops = |volumes| sounds.map(|cues| (level([100; 3], cues) - level(volumes, cues)).round());
    assert_eq!(drops([50, 100, 100]), [12.0; 3]);
    assert_eq!(drops([100, 50, 100]), [12.0, 0.0, 0.0]);
    assert_eq!(drops([100, 100, 50]), [0.0, 12.0, 12.0]);
}

#[test]
fn no_sudden_change_clicks() {
    let muted = Volumes { master: 0, ..Volumes::default() };
    let changes = [
        Cue::Music(Some(132.0)),
        Cue::Volumes(muted),
        Cue::Volumes(Volumes::default()),
        Cue::Ambience(Ambience::Party),
        Cue::Paused(true),
        Cue::Paused(false),
        Cue::Location(Location::Yard),
        Cue::Music(None),
        Cue::Music(Some(126.0)),
        Cue::Cutoff(9000.0),
        Cue::Ambience(Ambience::None),
        Cue::Music(None),
    ];
    let heard = changes.iter().fold(bench(&PARTY).run(&[], 0.13), |it, &cue| it.run(&[cue], 0.157));
    assert!(heard.worst_click() < 0.005, "{}", heard.worst_click());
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
