//! The effects, the music and the ambience, and how they are mixed.

use super::*;
use crate::audio::Ambience;

pub(super) const CHECKS: &[Check<MakeAudio>] = &[
    ("each effect is its own sound, is heard at once, has no click, and ends", effects),
    ("letters that come together tick one after another, and not for long", letters),
    ("each ambience lasts, under the effects, until it is changed", ambiences),
    ("the kicks come at the tempo asked for, when they were announced", kicks),
    ("the music is low-passed where the listener or the cutoff says", muffled),
    ("each volume turns down only its own, and half is 12 dB", volumes),
    ("a pause turns down the music and the ambience", pauses),
    ("stopped music fades, and no sudden change clicks", changes),
];

pub(super) const PARTY: [Cue; 2] = [Cue::Location(Location::Shed), Cue::Music(Some(128.0))];

fn effects(make: MakeAudio) -> Seen {
    let mut takes = Vec::new();
    for effect in Effect::ALL {
        let (name, seconds) = (effect.name(), if effect == Effect::RainLoop { 8.0 } else { 2.5 });
        let heard = SoundBench::new(make, &[Cue::Effect(effect)]).run(&[], seconds);
        within(&format!("the peak of {name}"), heard.peak(), 0.03..0.95)?;
        within(&format!("the start of {name}"), heard.loudness(0.0..0.3), -55.0..)?;
        within(&format!("the end of {name}"), heard.loudness(seconds - 0.1..seconds), ..-80.0)?;
        within(&format!("the worst jump in {name}"), heard.worst_click(), ..0.01)?;
        ensure!(!takes.contains(&heard.frames), "{name} sounds like another");
        takes.push(heard.frames);
    }
    Ok(())
}

fn letters(make: MakeAudio) -> Seen {
    let typed =
        |count| SoundBench::new(make, &[]).run(&[], 0.5).run(&vec![Cue::Letter; count], 1.0);
    let (one, many) = (typed(1), typed(100));
    within("a letter's peak", one.peak(), 0.01..0.5)?;
    within("the peak of many, beside it,", many.peak() / one.peak(), ..2.0)?;
    let seen = many.loudness(0.57..0.6) - one.loudness(0.57..0.6);
    within("their level at 70 ms, beside its,", seen, 10.0..)?;
    within("their level after half a second", many.loudness(1.0..1.5), ..-100.0)
}

fn ambiences(make: MakeAudio) -> Seen {
    let mut takes = Vec::new();
    for ambience in [Ambience::Garden, Ambience::Party, Ambience::Rain] {
        let heard = SoundBench::new(make, &[Cue::Ambience(ambience)]).run(&[], 9.0);
        let heard = heard.run(&[Cue::Ambience(Ambience::None)], 3.0);
        for from in [1.0, 5.0] {
            let what = &format!("the level of {ambience:?}");
            within(what, heard.loudness(from..from + 4.0), -50.0..-28.0)?;
        }
        within("its level once it is off", heard.loudness(11.5..12.0), ..-80.0)?;
        ensure!(!takes.contains(&heard.frames), "{ambience:?} sounds like another");
        takes.push(heard.frames);
    }
    Ok(())
}

fn kicks(make: MakeAudio) -> Seen {
    for tempo in [126.0, 128.0, 132.0] {
        let heard = SoundBench::new(make, &[PARTY[0], Cue::Music(Some(tempo))]).run(&[], 5.0);
        let first = heard.frames.iter().position(|frame| frame[0].abs() > 1e-3);
        within("the first frame of sound", first, Some(4800)..Some(4848))?;
        for (index, beat) in (0..10).zip(&heard.beats) {
            let due = LOOK_AHEAD + f64::from(index) * 60.0 / f64::from(tempo);
            within("a beat's time", beat.time, due - 2e-5..due + 2e-5)?;
            let late = lateness(&heard.frames, heard.during(0.1..0.16), SoundBench::frame_at(due));
            within("its kick's lateness, in frames,", late, -5..=5)?;
        }
        let beats = heard.run(&[Cue::Music(Some(130.0))], 2.0).beats;
        let periods: Vec<_> = beats.windows(2).map(|it| (it[1].time - it[0].time) as f32).collect();
        periods.iter().try_for_each(|&it| within("a beat's length", it, 0.454..0.477))?;
        near("that after a change to 130", periods[periods.len() - 1], 60.0 / 130.0, 1e-4)?;
    }
    Ok(())
}

fn muffled(make: MakeAudio) -> Seen {
    let take = |first: Cue, then: &[Cue]| {
        SoundBench::new(make, &[first, PARTY[1]]).run(&[], 0.5).run(then, 2.0)
    };
    let (yard, shed) = (Cue::Location(Location::Yard), take(PARTY[0], &[]));
    within("its level in the shed", shed.loudness(1.5..2.5), -26.0..-10.0)?;
    let lost = |take: &SoundBench, band: std::ops::Range<f64>| {
        shed.level(band.clone(), 1.5..2.5) - take.level(band, 1.5..2.5)
    };
    let outside = take(yard, &[]);
    within("the treble lost from the yard", lost(&outside, 2000.0..16_000.0), 20.0..)?;
    within("the bass lost", lost(&outside, 30.0..120.0), 0.0..6.0)?;
    for (what, take, due) in [
        ("after stepping in", take(yard, &PARTY[..1]), -0.5..0.5),
        ("after stepping out", take(PARTY[0], &[yard]), 20.0..200.0),
        ("under a cutoff of 2 kHz", take(PARTY[0], &[Cue::Cutoff(2000.0)]), 20.0..200.0),
    ] {
        within(&format!("the hiss lost {what}"), lost(&take, 8000.0..9000.0), due)?;
    }
    Ok(())
}

fn volumes(make: MakeAudio) -> Seen {
    let level = |[master, music, effects]: [u32; 3], cues: &[Cue]| {
        let volumes = Cue::Volumes(Volumes { master, music, effects });
        SoundBench::new(make, &[volumes]).run(cues, 0.5).loudness(0.0..0.5)
    };
    let sounds: [&[Cue]; 3] =
        [&PARTY, &[Cue::Effect(Effect::PhoneBuzz)], &[Cue::Ambience(Ambience::Rain)]];
    for (volumes, due) in [
        ([50, 100, 100], [12.0; 3]),
        ([100, 50, 100], [12.0, 0.0, 0.0]),
        ([100, 100, 50], [0.0, 12.0, 12.0]),
    ] {
        for (cues, due) in sounds.into_iter().zip(due) {
            let seen = level([100; 3], cues) - level(volumes, cues);
            near(&format!("at {volumes:?}, a drop"), seen, due, 0.5)?;
        }
    }
    Ok(())
}

fn pauses(make: MakeAudio) -> Seen {
    for cues in [&PARTY[..], &[Cue::Ambience(Ambience::Party)]] {
        let [paused, playing] = [true, false].map(|is_paused| {
            SoundBench::new(make, cues)
                .run(&[Cue::Paused(is_paused)], 1.5)
                .run(&[Cue::Paused(false)], 1.5)
        });
        within("the drop", playing.loudness(1.0..1.5) - paused.loudness(1.0..1.5), 4.0..20.0)?;
        near("the level afterwards", paused.loudness(2.5..3.0), playing.loudness(2.5..3.0), 0.1)?;
    }
    Ok(())
}

fn changes(make: MakeAudio) -> Seen {
    let playing = || SoundBench::new(make, &PARTY).run(&[], 1.05);
    let [stopped, on] =
        [None, Some(128.0)].map(|it| playing().run(&[Cue::Music(it)], 0.3).loudness(1.1..1.35));
    within("the level of music that has stopped, beside its own,", stopped - on, ..-6.0)?;
    let buzzed = |it: SoundBench| {
        it.run(&[Cue::Music(None), Cue::Effect(Effect::PhoneBuzz)], 0.5).loudness(1.2..1.5)
    };
    near(
        "an effect as it stops",
        buzzed(playing()),
        buzzed(SoundBench::new(make, &[]).run(&[], 1.05)),
        2.0,
    )?;
    let changes = [
        Cue::Music(Some(132.0)),
        Cue::Volumes(Volumes { master: 0, ..Volumes::default() }),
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
    let start = SoundBench::new(make, &PARTY).run(&[], 0.13);
    let heard = changes.iter().fold(start, |it, &cue| it.run(&[cue], 0.157)).run(&[], 2.0);
    within("the worst jump", heard.worst_click(), ..0.005)?;
    within("the level once all is off", heard.loudness(3.5..4.0), ..-80.0)
}
