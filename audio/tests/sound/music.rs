//! The techno: its time, its voices and the shed's wall.

use super::*;

#[test]
fn after_ten_minutes_in_buffers_of_every_size_the_beat_has_not_drifted() {
    // At this rate and tempo a beat is no whole number of frames, so any summing would show.
    const RATE: f64 = 44_100.0;
    let (mut lane, period) = (audio(RATE as u32), 60.0 / 131.0);
    lane.cue(Cue::Music(Some(131.0)));
    let (mut frames, mut beats) = (vec![[0.0; 2]; (600.5 * RATE) as usize], Vec::new());
    let (mut rest, mut sizes) =
        (&mut frames[..], [1, 7, 64, 441, 512, 4096, 44_101].iter().cycle());
    while let Some(buffer) = rest.split_off_mut(..rest.len().min(*sizes.next().unwrap())) {
        lane.render(buffer, &mut |beat| beats.push(beat));
        if rest.is_empty() {
            break;
        }
    }
    assert_eq!(beats.len(), 1312);
    assert!(
        beats.iter().all(|it| (it.time - 0.1 - f64::from(it.index) * period).abs() * RATE <= 0.5)
    );
    for beat in (0..=1310).step_by(10) {
        let expected = ((0.1 + f64::from(beat) * period) * RATE).round() as usize;
        let late = lateness(&frames, &frames[4410..7000], expected);
        assert!(late.abs() <= 10, "beat {beat} is {late} frames late");
    }
}

#[test]
fn the_kick_rises_in_8_ms_and_falls_from_150_to_50_hz() {
    // The bass does not come in until 117 ms after it.
    let heard = bench(&PARTY).run(&[], 0.3);
    let kick: Vec<f32> = heard.during(0.1..0.217).iter().map(|frame| frame[0]).collect();
    let crosses = |at: &usize| (kick[*at] > 0.0) != (kick[at - 1] > 0.0);
    let crossings: Vec<usize> = (48..kick.len()).filter(crosses).collect();
    let pitches: Vec<f32> =
        crossings.windows(2).map(|at| 24_000.0 / (at[1] - at[0]) as f32).collect();
    assert!((137.0..=150.0).contains(&pitches[0]), "{pitches:?}");
    assert!((49.0..=51.0).contains(pitches.last().unwrap()), "{pitches:?}");
    assert!(pitches.windows(2).all(|pair| pair[1] < pair[0] + 0.5), "{pitches:?}");

    // Its crests are near 1.7, 5.1 and 8.7 ms.
    let crest =
        |from: usize, to: usize| kick[48 * from..48 * to].iter().fold(0.0, |a, b| b.abs().max(a));
    let shares = [crest(0, 3), crest(4, 7), crest(7, 10)].map(|it| it / crest(0, 100));
    assert!(shares[0] < 0.25 && (0.5..0.9).contains(&shares[1]) && shares[2] > 0.97, "{shares:?}");
}

#[test]
fn the_hat_falls_between_beats_the_bass_repeats_in_two_bars_and_the_pad_swells_over_eight() {
    let heard = bench(&PARTY).run(&[], 15.4);
    let beats = |from: f64, to: f64| 0.1 + from * 60.0 / 128.0..0.1 + to * 60.0 / 128.0;
    let hiss = |from| heard.level(7000.0..11_000.0, beats(from, from + 0.2));
    assert!(hiss(1.5) > hiss(1.0) + 30.0, "{} and {}", hiss(1.5), hiss(1.0));

    // By a bar's last sixteenth the kick has gone, and from the yard little of the pad is left.
    let muffled = bench(&PARTY[1..]).run(&[], 6.0);
    let bass = |bar: f64| muffled.during(beats(4.0 * bar + 3.75, 4.0 * bar + 4.0));
    let unlike = |a, b| bass(a).iter().zip(bass(b)).map(|(a, b)| (a[0] - b[0]).abs()).sum::<f32>();
    assert!(unlike(0.0, 1.0) > 3.0 * unlike(0.0, 2.0), "{}", unlike(0.0, 1.0) / unlike(0.0, 2.0));

    // The bass rests on the beat, and the kick is all below this band.
    let pad = [1.0, 8.0, 16.0, 24.0, 31.0]
        .map(|beat| heard.level(350.0..1200.0, beats(beat + 0.06, beat + 0.24)));
    assert!(
        pad[0] + 15.0 < pad[1] && pad[1] < pad[2] && pad[2] > pad[3] && pad[3] > pad[4] + 15.0,
        "{pad:?}"
    );
}

#[test]
fn the_shed_s_wall_has_four_poles() {
    let [yard, shed] = [Location::Yard, Location::Shed]
        .map(|location| bench(&[Cue::Location(location), PARTY[1]]).run(&[], 2.0));
    let drop = |band: std::ops::Range<f64>| {
        shed.level(band.clone(), 0.0..2.0) - yard.level(band, 0.0..2.0)
    };
    assert!((2.0..6.0).contains(&drop(30.0..120.0)), "{}", drop(30.0..120.0));
    // Two octaves above 250 Hz, four poles have taken 48 dB.
    let lost = drop(950.0..1080.0) - drop(30.0..120.0);
    assert!((lost - 48.2).abs() < 2.0, "{lost}");
}

#[test]
fn stepping_into_the_shed_opens_the_filter_exponentially_in_600_ms() {
    // Each take is judged on one hat, well into the pad's swell, and steps in at a different time before it.
    let hat = 0.1 + 8.5 * 60.0 / 128.0 + 0.012;
    // The level is taken just above where the cutoff should be, where it is most sensitive to it.
    let above = |hertz: f64, take: SoundBench| {
        take.level(1.3 * hertz..2.0 * hertz, hat - 0.011..hat + 0.011)
    };
    let held_at = |hertz: f64| bench(&[Cue::Cutoff(hertz as f32), PARTY[1]]).run(&[], hat + 0.1);
    let after = |since: f64| bench(&PARTY[1..]).run(&[], hat - since).run(&PARTY[..1], since + 0.1);
    for since in [0.1, 0.2, 0.3, 0.4, 0.5] {
        let expected = 250.0 * libm::pow(18_000.0 / 250.0, since / 0.6);
        let bounds = [0.9, 1.1].map(|off| above(expected, held_at(off * expected)));
        let heard = above(expected, after(since));
        assert!(
            bounds[0] < heard && heard < bounds[1],
            "after {since} s: {heard} against {bounds:?}"
        );
    }
    let [nearly, done, open] =
        [after(0.55), after(0.62), held_at(18_000.0)].map(|it| above(9000.0, it));
    assert!(nearly < open - 0.5 && (done - open).abs() < 0.01, "{nearly}, {done} and {open}");
}
