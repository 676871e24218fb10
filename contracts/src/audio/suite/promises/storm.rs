//! The storm's sounds follow its figures and its events.

use super::mix::PARTY;
use super::*;
use crate::audio::Ambience;
use crate::core::seconds_at;
use crate::debris::{DebrisEvent, PieceId};
use crate::game::EventKind;
use crate::player::{Item, KnockdownCause, PlayerEvent};
use crate::sail::{BreakCause, FailedPart, MOST_CORNERS, PerCorner};
use crate::weather::GustWarning;

pub(super) const CHECKS: &[Check<MakeAudio>] = &[
    ("wind, rain, hail, a creak and tumbling debris each grow with their figure", grows),
    ("a gust's warning is heard over any wind, and so is a corner nearing its limit", warnings),
    ("a blown corner flogs, and rain drums on cloth", cloth),
    ("the last corner of the largest rig creaks and flogs as the first does", last_corner),
    ("each blow and chore is heard, and a harder one is louder", events),
    ("a sound comes from its own side, and is fainter from further off", places),
    ("a storm drowns the ambience, and dies at a pause or when its news stops", dies_away),
    ("the door is heard over a gale and the music at once", door),
];

fn steady(start: SoundBench, storm: StormSound, ticks: u32) -> SoundBench {
    let at = |tick| Cue::Storm(StormSound { t: seconds_at(tick), ..storm });
    (0..ticks).fold(start, |bench, tick| bench.tick(&[at(tick)]))
}

/// Two seconds of it.
fn hear(make: MakeAudio, storm: StormSound) -> SoundBench {
    steady(SoundBench::new(make, &[]), storm, 120)
}

fn blowing(speed: f32) -> StormSound {
    StormSound { wind: Vec3::X * speed, open_wind: speed, ..StormSound::default() }
}

/// Still air, and one corner at `pos` with this `share` of its limit on it.
fn strained(share: f32, pos: Vec3) -> StormSound {
    let easy = CornerSound { pos, share: 0.0, load: 1000.0, broken: false };
    let corners = [easy, CornerSound { share, ..easy }, easy, easy].into_iter().collect();
    StormSound { sail: Some(SailSound { corners, area: 25.0, pond: 0.0 }), ..blowing(0.0) }
}

fn grows(make: MakeAudio) -> Seen {
    let sail = strained(0.0, Vec3::X);
    for (what, storms) in [
        ("wind", [0.0, 5.0, 15.0, 35.0].map(blowing)),
        ("rain", [0.0, 5.0, 30.0, 150.0].map(|rain| StormSound { rain, ..sail })),
        ("hail", [0.0, 0.5, 6.0, 60.0].map(|hail| StormSound { hail, ..sail })),
        ("load", [0.3, 0.55, 0.75, 0.99].map(|share| strained(share, Vec3::X))),
        (
            "tumbling",
            [0.0, 1.5, 4.0, 10.0]
                .map(|speed| StormSound { tumbling: Some((Vec3::X, speed)), ..sail }),
        ),
    ] {
        let levels = storms.map(|storm| hear(make, storm).loudness(0.6..2.0));
        let grows = levels[0] < -150.0 && levels.windows(2).all(|it| it[1] > it[0] + 2.0);
        let is_kept = grows && (-34.0..-14.0).contains(&levels[3]);
        ensure!(is_kept, "more and more {what} gave {levels:?} dB");
    }
    Ok(())
}

fn warnings(make: MakeAudio) -> Seen {
    let gust = Some(GustWarning { eta: 1.3, dir: 0.0, power: 8.0 });
    for speed in [5.0, 20.0, 40.0] {
        let wind = blowing(speed);
        let after = |storm| steady(steady(SoundBench::new(make, &[]), wind, 40), storm, 18);
        let plain = after(wind);
        for (what, storm) in [
            ("gust", StormSound { gust, ..wind }),
            ("creak", StormSound { sail: strained(0.9, Vec3::X * 5.0).sail, ..wind }),
        ] {
            // It may take any band that it likes.
            let (cued, bands) = (after(storm), (4..30).map(|low| f64::from(low) * 100.0));
            let level = |take: &SoundBench, low: f64| take.level(low..low + 200.0, 0.85..0.96);
            let margin =
                bands.map(|low| level(&cued, low) - level(&plain, low)).fold(0.0, f64::max);
            within(&format!("the dB that a {what} adds in {speed} m/s"), margin, 6.0..)?;
        }
    }
    let [rising, level] = [1.0, 0.0].map(|rate| {
        let at = |t: f64| StormSound { t, ..strained(0.55 + rate * (t as f32 - 0.4), Vec3::X) };
        let ticks = (0..24).map(|tick| [Cue::Storm(at(seconds_at(tick)))]);
        ticks.fold(SoundBench::new(make, &[]), |it, cues| it.tick(&cues)).loudness(0.25..0.4)
    });
    within("the dB that a load on its way up to another adds", rising - level, 1.0..)
}

fn cloth(make: MakeAudio) -> Seen {
    let whole = StormSound { sail: strained(0.0, Vec3::X).sail, ..blowing(18.0) };
    let flogging = |swing: f32| {
        (0..120).fold(SoundBench::new(make, &[]), |bench, tick| {
            let mut storm = StormSound { t: seconds_at(tick), ..whole };
            for corner in storm.sail.iter_mut().map(|sail| &mut sail.corners[0]) {
                (corner.broken, corner.pos.y) = (true, swing * libm::sinf(tick as f32 / 4.0));
            }
            bench.tick(&[Cue::Storm(storm)])
        })
    };
    let levels = [hear(make, whole), flogging(0.0), flogging(1.0)].map(|it| it.loudness(0.5..2.0));
    let is_kept = levels[0] < levels[1] && levels[1] + 1.0 < levels[2];
    ensure!(is_kept, "whole, limp and whipping: {levels:?}");
    within("the dB that flogging adds to its wind", levels[2] - levels[0], ..12.0)?;
    let drumming = |sail| {
        hear(make, StormSound { rain: 80.0, sail, ..blowing(0.0) }).level(300.0..900.0, 0.5..1.5)
    };
    within("the dB that cloth adds to rain", drumming(whole.sail) - drumming(None), 10.0..)
}

fn last_corner(make: MakeAudio) -> Seen {
    let easy = CornerSound { pos: Vec3::X, share: 0.0, load: 1000.0, broken: false };
    // A blown corner whips about.
    let loudness = |place: usize, corner: CornerSound| {
        let at = |tick: u32| {
            let swing = Vec3::Y * f32::from(corner.broken) * libm::sinf(tick as f32 / 4.0);
            let mut corners: PerCorner<_> = [easy; MOST_CORNERS].into();
            corners[place] = CornerSound { pos: corner.pos + swing, ..corner };
            let sail = Some(SailSound { corners, area: 25.0, pond: 0.0 });
            [Cue::Storm(StormSound { t: seconds_at(tick), sail, ..blowing(12.0) })]
        };
        (0..360).fold(SoundBench::new(make, &[]), |it, tick| it.tick(&at(tick))).loudness(0.5..6.0)
    };
    let quiet = loudness(0, easy);
    let (strained, blown) =
        (CornerSound { share: 0.9, ..easy }, CornerSound { broken: true, ..easy });
    for (what, corner) in [("creak", strained), ("flogging", blown)] {
        let [first, last] = [0, MOST_CORNERS - 1].map(|place| loudness(place, corner) - quiet);
        within(&format!("the dB that the first's {what} adds"), first, 1.0..)?;
        within(&format!("its {what}'s dB, as a share of the first's,"), last / first, 0.5..2.0)?;
    }
    Ok(())
}

fn events(make: MakeAudio) -> Seen {
    let (piece, pos, item, cause) = (PieceId(0), Vec3::X, Item::Broom, BreakCause::Gust);
    let snap = |part| SailEvent::Break { corner: 1, load: 3e3, limit: 3e3, part, cause }.into();
    let blows = |size: f32| -> [EventKind; 4] {
        [
            SailEvent::PondDump { mass: 200.0 * size, pos }.into(),
            SailEvent::DebrisHit { piece, speed: 14.0 * size, pos }.into(),
            DebrisEvent::HitGarden { piece, energy: 400.0 * size }.into(),
            DebrisEvent::Stopped { piece, defence: 0, taken: 150.0 * size, held: true }.into(),
        ]
    };
    let others = [
        snap(FailedPart::Hardware),
        snap(FailedPart::Fixing),
        SailEvent::Repair { corner: 1 }.into(),
        SailEvent::Trim { corner: 1, trim: 1.1 }.into(),
        DebrisEvent::Spawn { piece, model: 0, pos }.into(),
        DebrisEvent::HitPlayer { piece, momentum: pos }.into(),
        PlayerEvent::Knockdown { cause: KnockdownCause::Wind }.into(),
        PlayerEvent::Take { item }.into(),
        PlayerEvent::PutDown { item }.into(),
    ];
    let take = |event| {
        SoundBench::new(make, &[Cue::Storm(strained(0.0, pos))]).run(&[Cue::Event(event)], 0.8)
    };
    let mut takes = Vec::new();
    for event in blows(1.0).into_iter().chain(others) {
        let heard = take(event);
        within(&format!("the peak of {event:?}"), heard.peak(), 0.03..0.98)?;
        ensure!(!takes.contains(&heard.frames), "{event:?} sounds like another");
        takes.push(heard.frames);
    }
    blows(0.1).into_iter().zip(blows(1.0)).try_for_each(|(soft, hard)| {
        let what = &format!("a tenth of {hard:?}, beside it,");
        within(what, take(soft).peak() / take(hard).peak(), 0.1..0.8)
    })
}

fn places(make: MakeAudio) -> Seen {
    let ears = Vec3::new(-7.0, 1.6, -9.0);
    let from = |yaw, away| {
        let heard = hear(make, StormSound { yaw, ears, ..strained(0.9, ears + Vec3::Z * away) });
        [0, 1].map(|ear| heard.frames.iter().map(|frame| frame[ear].abs()).sum::<f32>())
    };
    // Facing east, south is on the right. Facing west, it is on the left.
    let ([left, right], turned) = (from(0.0, 6.0), from(std::f32::consts::PI, 6.0));
    within("the far ear's share", left / right, 0.05..0.67)?;
    within("that share, turned round,", turned[1] / turned[0], 0.05..0.67)?;
    within("the share left at 25 m of that at 6", from(0.0, 25.0)[1] / right, 0.2..0.9)
}

fn dies_away(make: MakeAudio) -> Seen {
    let [party, bare] = [Ambience::Party, Ambience::None]
        .map(|it| steady(SoundBench::new(make, &[Cue::Ambience(it)]), blowing(30.0), 150));
    let left =
        party.during(2.0..2.5).iter().zip(bare.during(2.0..2.5)).map(|(a, b)| (a[0] - b[0]).abs());
    within("what a gale leaves of the ambience", left.fold(0.0, f32::max), ..1e-3)?;
    for (cues, gone_by) in [(&[Cue::Paused(true)][..], 2.9), (&[], 3.4)] {
        let heard = hear(make, blowing(30.0)).run(cues, 1.6);
        let seen = heard.loudness(1.8..2.0) - heard.loudness(gone_by..gone_by + 0.2);
        within("its drop", seen, 50.0..)?;
    }
    Ok(())
}

fn door(make: MakeAudio) -> Seen {
    let (gale, bang) =
        (StormSound { rain: 160.0, hail: 60.0, ..blowing(60.0) }, [Cue::Effect(Effect::DoorBang)]);
    let banged = steady(steady(SoundBench::new(make, &PARTY), gale, 90).run(&bang, 0.0), gale, 120);
    let (din, alone) = (banged.loudness(0.9..1.5), SoundBench::new(make, &bang).run(&[], 0.2));
    within("the dB that it adds", banged.loudness(1.5..1.7) - din, 2.0..)?;
    near("the din afterwards", banged.loudness(2.5..3.5), din, 2.0)?;
    // What is heard then is nearly all door.
    let (ours, its) = (banged.during(1.55..1.7), alone.during(0.05..0.2));
    let dot = |a: &[Stereo], b: &[Stereo]| a.iter().zip(b).map(|(a, b)| a[0] * b[0]).sum::<f32>();
    let seen = dot(ours, its) / (dot(ours, ours) * dot(its, its)).sqrt();
    within("its likeness to the door alone", seen, 0.85..)
}
