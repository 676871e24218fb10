use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::{Rng, ticks_in};
use shades_contracts::player::{Input, Stance};
use shades_files::{FileKind, OutputKind, read_recording, write_recording};
use shades_game::{InputTrack, PoseReader, Recording};

use super::*;

/// Written by the first release. Never renew it: every later release must open it as it is.
const VERSION_1: &str = include_str!("recording-v1.json");
/// The first with poses. Never renew it either.
const VERSION_2: &str = include_str!("recording-v2.json");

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
    assert_eq!((recording.version, recording.poses), (1, None));
}

/// What its poses should hold is taken from the plain JSON beside them.
#[test]
fn a_version_2_recording_opens_whole_and_its_poses_tell_what_the_rest_of_it_does() {
    let recording = read_recording(&Folder::new().save("sample.json", VERSION_2)).unwrap();
    let Recording { scenario, result, curves, poses, .. } = &recording;
    let mut reader = PoseReader::new(poses.as_ref().unwrap()).unwrap();
    let mut at = |t: f64| reader.around(ticks_in(t)).unwrap()[0].clone();
    for sample in &curves[..curves.len() - 1] {
        let pose = at(sample.t);
        assert!((pose.garden.health - sample.garden).abs() < 1e-4);
        assert!((pose.garden.coverage - sample.coverage).abs() < 1e-4);
        assert_eq!([pose.sky.rain, pose.sky.hail].map(f32::round), [sample.rain, sample.hail]);
    }
    for failure in &result.failures {
        let (pose, corner) = (at(failure.t), usize::from(failure.corner));
        let (broken, sail) = (pose.corners()[corner], pose.sail.unwrap());
        assert!(broken.broken && (broken.load - failure.load).abs() <= 0.5);
        assert!((sail.pond - failure.pond).abs() < 0.1 && broken.limit == failure.limit);
        assert!(sail.nodes.iter().any(|it| it.water_depth > 0.005 && it.hail_depth > 0.0));
    }

    let start = at(0.0);
    let sail = start.sail.as_ref().unwrap();
    assert_eq!((sail.nodes.len(), sail.meshes[0].triangles.len()), (25, 32));
    for ((corner, rigged), edge) in
        sail.corners.iter().zip(&result.corners).zip(&sail.meshes[0].edges)
    {
        let anchor = scenario.site.anchors.iter().find(|it| it.id == rigged.anchor).unwrap();
        assert!(corner.anchor.distance(anchor.pos) < 1e-3 && corner.rating == rigged.rating);
        let node = sail.nodes[edge[0] as usize].pos;
        assert!(node == corner.cloth && (0.3..0.5).contains(&node.distance(anchor.pos)));
    }
    assert_eq!(start.guests.len(), scenario.street.as_ref().unwrap().guests().len());
    assert!(start.player.pos.xz().distance(scenario.site.player_start.unwrap()) < 1e-3);
    assert_eq!((start.kit.spares, start.defences[0].foot.xz()), (1, Vec2::new(-8.0, 4.0)));
    let late = at(2.7);
    assert!(late.player.stance == Stance::Down && late.debris.iter().any(|tub| tub.mass == 5.0));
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
        (VERSION_1.replace("\"version\":1", "\"version\":3"), "its format is version 3"),
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "poses: a recording has them"),
        (VERSION_1.replace("\"ticks\":120", "\"ticks\":119"), "not whole"),
        (VERSION_1.replace("\"mesh\":9", "\"mesh\":900"), "scenario.mesh"),
        (VERSION_1.replace("\"won\":", "\"won\":7,\"x\":"), "result.won"),
        (VERSION_2[..VERSION_2.len() - 200].into(), "cut short"),
        (VERSION_2.replace("\"every\":6", "\"every\":5"), "poses.reels[0]: poses are missing"),
        (
            VERSION_2.replace("\"poses\":\"eJ", "\"poses\":\"AA"),
            "poses.reels[0]: it has been changed",
        ),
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
