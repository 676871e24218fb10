//! `shades sound`

use super::*;

/// The samples of a 16-bit stereo WAV file of 48 kHz, read by the letter of the format.
fn samples(scratch: &Scratch, name: &str) -> Vec<i16> {
    let bytes = fs::read(scratch.path(name)).expect("a written file");
    assert_eq!((&bytes[..4], &bytes[8..16]), (&b"RIFF"[..], &b"WAVEfmt "[..]));
    assert_eq!(bytes[20..36], [1, 0, 2, 0, 0x80, 0xbb, 0, 0, 0, 0xee, 2, 0, 4, 0, 16, 0]);
    assert_eq!(bytes[40..44], (bytes.len() as u32 - 44).to_le_bytes());
    bytes[44..].as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect()
}

#[test]
fn sounds_are_listed_and_written_as_wav_and_only_the_music_changes_with_the_place() {
    let scratch = Scratch::new();
    let listed = scratch.run("sound").out;
    assert!(["music", "stamp-slam", "rain-loop", "creak"].iter().all(|name| listed.contains(name)));
    for (name, is_the_same) in [("Door_Bang", true), ("music", false)] {
        let [yard, shed] = ["yard", "shed"].map(|place| {
            scratch.run(&format!("sound {name} --location {place} --seconds 0.5 --out it.wav"));
            samples(&scratch, "it.wav")
        });
        assert!(yard.len() == 48_000 && yard.iter().any(|sample| *sample > 5000));
        assert_eq!(yard == shed, is_the_same);
    }
}

#[test]
fn a_recording_is_heard_whole_with_the_hash_that_it_has_in_silence() {
    let scratch = Scratch::new();
    let silent = scratch.json("storm gale.json --record run.json");
    let heard = scratch.json("sound run.json --bpm 130 --out run.wav");
    assert_eq!(heard["hash"], silent["hash"]);
    assert_eq!(samples(&scratch, "run.wav").len(), 2 * 48_000 * 11 / 2);
}

#[test]
fn a_bad_request_is_explained_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.run("storm gale.json --record run.json");
    let recording = scratch.text("run.json");
    for (asked, told) in [
        ("dor-bang --out x.wav", "door-bang"),
        ("music --bpm 140 --out x.wav", "126 to 132"),
        ("music --seconds 1e9 --out x.wav", "3600"),
        ("music", "--out"),
        ("gale.json --out x.wav", "recording"),
        ("music --out nowhere/x.wav", "folder does not exist"),
        ("run.json --out run.json", "it is a recording, not a sound"),
    ] {
        scratch.refuses(&format!("sound {asked}"), &[told]);
    }
    assert!(!scratch.path("x.wav").exists() && scratch.text("run.json") == recording);
}
