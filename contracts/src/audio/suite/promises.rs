//! The audio contract's suite.

mod mix;
mod storm;

use glam::Vec3;

use super::{SoundBench, lateness};
use crate::audio::{
    Audio, Beat, CornerSound, Cue, Effect, LOOK_AHEAD, Location, MakeAudio, SAMPLE_RATES,
    SailSound, Stereo, StormSound, TEMPO_RANGE, Volumes,
};
use crate::core::{Check, Lane, Seen, Suite, ensure, near, within};
use crate::sail::SailEvent;

const RATE: u32 = 48_000;
const BUFFER: usize = 480;

/// Checks a maker of the audio lane.
pub fn audio(make: MakeAudio) -> Suite<MakeAudio> {
    let basics: &[Check<MakeAudio>] = &[
        ("the clock counts the frames that were rendered", counts_frames),
        ("there are beats only while the music is on", beats_with_music),
        ("beats count from 0, evenly spaced, at 126 to 132 a minute", even_beats),
        ("a beat is announced 100 ms before it is heard", looks_ahead),
        ("the size of the buffers changes nothing", any_buffer),
        ("every sample is within full scale, whatever the cues", stays_in_range),
        ("there is silence before any cue, and at no volume", can_be_silent),
        ("the listener's location changes no effect", effects_go_round),
    ];
    Suite {
        lane: Lane::Audio,
        contract: "audio",
        make,
        basics,
        in_full: &[mix::CHECKS, storm::CHECKS],
    }
}

/// The samples, and each beat with the clock at the end of the buffer that announced it.
type Take = (Vec<Stereo>, Vec<(Beat, f64)>);

fn play(audio: &mut dyn Audio, cues: &[Cue], seconds: f64, buffer: usize) -> Take {
    cues.iter().for_each(|&cue| audio.cue(cue));
    // A sample that is left unwritten shows.
    let mut frames = vec![[f32::NAN; 2]; (seconds * f64::from(RATE)) as usize];
    let (mut beats, mut end) = (Vec::new(), audio.now());
    for chunk in frames.chunks_mut(buffer) {
        end += chunk.len() as f64 / f64::from(RATE);
        audio.render(chunk, &mut |beat| beats.push((beat, end)));
    }
    (frames, beats)
}

/// The music, every effect, and a storm whose every figure is `figure`.
fn everything(figure: f32) -> Vec<Cue> {
    let pos = Vec3::splat(figure);
    let corner = |broken| CornerSound { pos, share: figure, load: figure, broken };
    let corners = [false, false, true, true].into_iter().map(corner).collect();
    let storm = StormSound {
        wind: pos,
        open_wind: figure,
        rain: figure,
        hail: figure,
        sail: Some(SailSound { corners, area: figure, pond: figure }),
        tumbling: Some((pos, figure)),
        ..StormSound::default()
    };
    let dump = SailEvent::PondDump { mass: figure, pos };
    let rest = [Cue::Music(Some(figure)), Cue::Cutoff(figure), Cue::Storm(storm)];
    let effects = Effect::ALL.map(Cue::Effect);
    rest.into_iter().chain([Cue::Event(dump.into())]).chain(effects).collect()
}

fn counts_frames(make: MakeAudio) -> Seen {
    for rate in [*SAMPLE_RATES.start(), *SAMPLE_RATES.end()] {
        let mut audio = make(rate);
        for size in [0, 1, 440, 1000] {
            audio.render(&mut vec![[0.0; 2]; size], &mut |_| {});
        }
        let now = audio.now();
        ensure!(now == 1441.0 / f64::from(rate), "1,441 frames at {rate} Hz took {now} s");
    }
    Ok(())
}

fn beats_with_music(make: MakeAudio) -> Seen {
    let mut audio = make(RATE);
    let stretches: [&[Cue]; 3] = [&[], &[Cue::Music(Some(128.0))], &[Cue::Music(None)]];
    let counts = stretches.map(|cues| play(&mut *audio, cues, 0.8, BUFFER).1.len());
    ensure!(counts == [0, 2, 0], "before, during and after the music there were {counts:?}");
    Ok(())
}

fn even_beats(make: MakeAudio) -> Seen {
    for asked in [60.0, 131.0] {
        let (mut audio, music) = (make(RATE), [Cue::Music(Some(asked))]);
        // Asking again must not start it again.
        let beats = [0.7, 1.3].map(|seconds| play(&mut *audio, &music, seconds, BUFFER).1).concat();
        ensure!(beats.len() == 5, "two seconds had {} beats", beats.len());
        let period = beats[1].0.time - beats[0].0.time;
        let tempo = (600.0 / period).round() as f32 / 10.0;
        ensure!(TEMPO_RANGE.contains(&tempo), "asked for {asked} a minute, it played {tempo}");
        for (index, (beat, _)) in (0..).zip(&beats) {
            let late = beat.time - beats[0].0.time - f64::from(index) * period;
            ensure!(beat.index == index && late.abs() < 1e-4, "beat {index} came as {beat:?}");
        }
    }
    Ok(())
}

fn looks_ahead(make: MakeAudio) -> Seen {
    for (beat, at) in play(&mut *make(RATE), &[Cue::Music(Some(128.0))], 1.0, 48).1 {
        ensure!((beat.time - at - LOOK_AHEAD).abs() < 0.002, "{beat:?} was announced at {at:.3} s");
    }
    Ok(())
}

fn any_buffer(make: MakeAudio) -> Seen {
    let take = |buffer| {
        let (frames, beats) = play(&mut *make(RATE), &everything(20.0), 0.6, buffer);
        (frames, beats.into_iter().map(|(beat, _)| beat).collect::<Vec<_>>())
    };
    let usual = take(BUFFER);
    for buffer in [1, 37, 30_000] {
        ensure!(take(buffer) == usual, "buffers of {buffer} and of {BUFFER} frames differ");
    }
    Ok(())
}

fn stays_in_range(make: MakeAudio) -> Seen {
    let loudest = Volumes { master: u32::MAX, music: u32::MAX, effects: u32::MAX };
    for figure in [80.0, 0.0, -1e30, f32::INFINITY, f32::NAN] {
        let cues = [everything(figure), everything(figure), vec![Cue::Volumes(loudest)]].concat();
        let (frames, _) = play(&mut *make(RATE), &cues, 0.3, BUFFER);
        let wild = frames.as_flattened().iter().find(|sample| !(-1.0..=1.0).contains(*sample));
        ensure!(wild.is_none(), "with figures of {figure} a sample was {wild:?}");
    }
    Ok(())
}

fn can_be_silent(make: MakeAudio) -> Seen {
    let off = Cue::Volumes(Volumes { master: 0, ..Volumes::default() });
    for (cues, when) in [(vec![], "with no cue"), ([vec![off], everything(20.0)].concat(), "muted")]
    {
        let (frames, _) = play(&mut *make(RATE), &cues, 0.3, BUFFER);
        let heard = frames.as_flattened().iter().find(|sample| **sample != 0.0);
        ensure!(heard.is_none(), "{when}, a sample was {heard:?}");
    }
    Ok(())
}

fn effects_go_round(make: MakeAudio) -> Seen {
    for effect in Effect::ALL {
        let [yard, shed] = [Location::Yard, Location::Shed].map(|location| {
            play(&mut *make(RATE), &[Cue::Location(location), Cue::Effect(effect)], 0.1, BUFFER).0
        });
        ensure!(yard == shed, "{} differs between the yard and the shed", effect.name());
    }
    Ok(())
}
