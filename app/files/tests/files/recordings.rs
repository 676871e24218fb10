use glam::Vec2;
use shades_contracts::core::Rng;
use shades_contracts::player::Input;
use shades_files::{FileKind, OutputKind, read_recording, write_recording};
use shades_game::{InputTrack, Recording};

use super::*;

/// Written by the first release. Never renew it: every later release must open it as it is.
const VERSION_1: &str = include_str!("recording-v1.json");

fn write(path: &Path, recording: &Recording) -> Result<(), FileError> {
    write_recording(Output::claim(path, OutputKind::Json(FileKind::Recording))?, recording)
}

fn sample(folder: &Folder) -> Recording {
    read_recording(&folder.save("sample.json", VERSION_1)).expect("the sample opens")
}

#[test]
fn a_version_1_recording_opens_whole() {
    let recording = sample(&Folder::new());
    assert_eq!((recording.result.ticks, recording.curves.len()), (120, 21));
    assert_eq!(recording.scenario.site.name, "Version 1");
    assert_eq!(recording.result.failures.len(), 1);
    assert!(recording.inputs.0.len() > 1);
}

#[test]
fn floats_survive_bit_for_bit() {
    let folder = Folder::new();
    let mut recording = sample(&folder);
    let mut rng = Rng::new(7);
    let mut any_float =
        || Some(f32::from_bits(rng.next_u32())).filter(|x| x.is_finite()).unwrap_or(-0.0);
    recording.inputs = InputTrack::default();
    for tick in 1..=120 {
        let walk = Vec2::new(any_float(), any_float());
        let yaw = if tick == 1 { -0.0 } else { any_float() };
        recording.inputs.set(tick, Input { walk, yaw, ..Input::IDLE });
    }
    let path = folder.path("again.json");
    write(&path, &recording).unwrap();
    // Debug shows each float's shortest exact form, and the sign of a zero.
    assert_eq!(format!("{:?}", read_recording(&path).unwrap()), format!("{recording:?}"));
}

#[test]
fn one_that_cannot_be_read_is_reported_and_never_overwritten() {
    let folder = Folder::new();
    let recording = sample(&folder);
    let cases = [
        (VERSION_1[..VERSION_1.len() / 2].into(), "cut short"),
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "version 2"),
        (VERSION_1.replace("\"ticks\":120", "\"ticks\":119"), "not whole"),
        (VERSION_1.replace("\"mesh\":9", "\"mesh\":900"), "scenario.mesh"),
        (VERSION_1.replace("\"won\":", "\"won\":7,\"x\":"), "result.won"),
        (STARTER.into(), "it is a scenario, not a recording"),
    ];
    for (text, reason) in cases {
        let path = folder.save("run.json", &text);
        let error = read_recording(&path).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(write(&path, &recording).unwrap_err().to_string().contains("left alone"));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_eq!(write(&folder.path("sample.json"), &recording), Ok(()));
}

#[test]
fn a_count_that_a_tool_wrote_with_a_point_reads_the_same() {
    let folder = Folder::new();
    let pointed = ["\"version\":1", "\"ticks\":120", "\"mesh\":9"]
        .iter()
        .fold(VERSION_1.to_owned(), |text, field| text.replace(field, &format!("{field}.0")));
    assert_eq!(pointed.len(), VERSION_1.len() + 6);
    assert_eq!(read_recording(&folder.save("pointed.json", pointed)), Ok(sample(&folder)));
}
