//! Opening, reloading, saving and closing, in scratch folders.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use egui::{ViewportCommand, ViewportEvent, ViewportId};
use shades_files::{
    Output, OutputKind, read_recording, read_scenario, write_recording, write_scenario,
};
use shades_game::Recording;
use tempfile::TempDir;

use super::*;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_file(window: &mut Window, path: &Path) {
    window.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
    window.run_steps(4);
}

/// The lawn, saved as `job.json` and open.
fn job() -> (TempDir, PathBuf, Window) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("job.json");
    write_scenario(&path, &lawn()).unwrap();
    let window = open_paused(from_file(&path));
    (folder, path, window)
}

fn has_sent(window: &Window, command: ViewportCommand) -> bool {
    window.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
}

#[test]
fn a_part_that_is_saved_by_renaming_reloads_and_the_watcher_leaves_the_window_idle() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("storms")).unwrap();
    let [job, storm, swap] =
        ["job.json", "storms/a.json", "storms/a.swp"].map(|name| folder.path().join(name));
    fs::write(&job, r#"{ "storm": "storms/a.json" }"#).unwrap();
    fs::write(&storm, r#"{ "length": 5 }"#).unwrap();
    let mut window = open_paused(from_file(&job));
    let save =
        |text: &str| fs::write(&swap, text).and_then(|()| fs::rename(&swap, &storm)).unwrap();

    save(r#"{ "lenght": 6 }"#);
    wait_until(&mut window, |window| shows(window, "did you mean"));
    assert_eq!(window.state().game().view().scenario.storm.length, 5.0);
    save(r#"{ "length": 6 }"#);
    wait_until(&mut window, |window| window.state().game().view().scenario.storm.length == 6.0);
    settle(&mut window);
    assert!(!shows(&window, "did you mean") && comes_to_rest(&mut window));
    fs::write(folder.path().join("notes.txt"), "a neighbour is no news").unwrap();
    std::thread::sleep(Duration::from_millis(200));
    assert!(!window.ctx.has_requested_repaint());
}

#[test]
fn a_change_on_disk_under_edits_asks_and_so_does_saving_over_it() {
    let (_folder, path, mut window) = job();
    type_into(&mut window, "Spares", "3");
    write_scenario(&path, &Scenario { mesh: 9, ..lawn() }).unwrap();
    wait_until(&mut window, |window| shows(window, "The file changed on disk"));
    shortcut(&mut window, Key::S);
    assert_eq!((draft(&window).rig.spares, read_scenario(&path).unwrap().mesh), (3, 9));
    click(&mut window, "Save over them");
    assert_eq!(read_scenario(&path).unwrap(), *draft(&window));
}

#[test]
fn undoing_past_a_change_on_disk_asks_before_saving() {
    let (_folder, path, mut window) = job();
    write_scenario(&path, &Scenario { mesh: 9, ..lawn() }).unwrap();
    wait_until(&mut window, |window| draft(window).mesh == 9);
    shortcut(&mut window, Key::Z);
    assert!(shows(&window, "from before that change"));
    shortcut(&mut window, Key::S);
    assert!(shows(&window, "Save over the changes") && read_scenario(&path).unwrap().mesh == 9);
    click(&mut window, "Save over them");
    assert_eq!(read_scenario(&path).unwrap(), lawn());
}

#[test]
fn closing_with_edits_asks_first() {
    let (_folder, path, mut window) = job();
    let close = |window: &mut Window| {
        window
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        window.step();
        has_sent(window, ViewportCommand::CancelClose)
    };
    assert!(!close(&mut window));
    type_into(&mut window, "Spares", "3");
    assert!(close(&mut window));
    window.run_steps(2);
    click(&mut window, "Cancel");
    assert!(close(&mut window) && read_scenario(&path).unwrap() == lawn());
    window.run_steps(2);
    click(&mut window, "Save");
    assert!(!close(&mut window) && read_scenario(&path).unwrap().rig.spares == 3);
}

#[test]
fn opening_another_file_asks_first_and_a_bad_one_changes_nothing() {
    let (folder, _, mut window) = job();
    let other = folder.path().join("other.json");
    type_into(&mut window, "Spares", "3");
    fs::write(&other, "[1,").unwrap();
    drop_file(&mut window, &other);
    assert!(shows(&window, "That did not work") && draft(&window).rig.spares == 3);

    fs::write(&other, r#"{ "mesh": 9 }"#).unwrap();
    shortcut(&mut window, Key::O);
    name_file(&mut window, &other);
    assert!(shows(&window, "Save your edits?") && draft(&window).mesh == 17);
    click(&mut window, "Discard them");
    assert!(draft(&window).mesh == 9 && !window.state().document().is_dirty());
}

#[test]
fn an_export_asks_before_replacing_its_own_kind_and_nothing_replaces_another() {
    let (folder, _, mut window) = job();
    let table = folder.path().join("curves.csv");
    fs::write(&table, "mine").unwrap();
    for item in [
        "Export the curves as CSV...",
        "Save the scenario as... Ctrl+Shift+S",
        "Save this run as a recording...",
    ] {
        choose(&mut window, "File", item);
        name_file(&mut window, &table);
        assert!(shows(&window, "left alone") && !shows(&window, "Replace it"), "{item}");
        click(&mut window, "OK");
    }
    assert_eq!(fs::read_to_string(&table).unwrap(), "mine");

    fs::write(&table, "t,wind,from,rain,hail,pond,coverage,garden\n").unwrap();
    choose(&mut window, "File", "Export the curves as CSV...");
    name_file(&mut window, &table);
    click(&mut window, "Replace it");
    settle(&mut window);
    assert_eq!(fs::read_to_string(&table).unwrap().lines().count(), 1 + 720);
}

#[test]
fn a_branch_is_saved_as_a_recording_that_plays_when_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.json");
    let mut window =
        open_with(on_real_lanes(Scenario { mesh: 5, ..scenario(4.0, [-8.0, 5.0]) }), 0.05);
    tap(&mut window, Key::R);
    window.key_down(Key::W);
    window.run_steps(5);
    window.key_up(Key::W);
    tap(&mut window, Key::Space);
    choose(&mut window, "File", "Save this run as a recording...");
    name_file(&mut window, &path);
    settle(&mut window);
    let recording = read_recording(&path).unwrap();
    assert!(recording.inputs.0.iter().any(|change| change.input.walk.y == 1.0));

    click(&mut window, "Discard branch");
    drop_file(&mut window, &path);
    click(&mut window, "8x");
    wait_until(&mut window, |window| tick(window) == 240);
    assert_eq!(window.state().game().hashes().whole(), recording.result.hash);
    assert!(!shows(&window, "differs"));

    // With other inputs it stands for a recording of other physics.
    let mut stale = Recording { inputs: Default::default(), ..recording };
    let cases = [
        (2, "as it happened, from poses that were stored 0.1 s apart", "As recorded"),
        (1, "holds no poses, so the yard is today's rerun", "Today's rerun"),
    ];
    for (version, notice, mark) in cases {
        let path = folder.path().join(format!("version {version}.json"));
        (stale.version, stale.poses) = (version, stale.poses.filter(|_| version > 1));
        write_recording(Output::claim(&path, OutputKind::New).unwrap(), &stale).unwrap();
        drop_file(&mut window, &path);
        wait_until(&mut window, |window| shows(window, notice));
        click(&mut window, "OK");
        assert!(shows(&window, mark) && !shows(&window, notice));
    }
}

#[test]
fn the_layout_is_remembered_and_settings_that_cannot_be_read_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shades/viewer.json");
    let open = || open_paused(Opening { settings: Some(path.clone()), ..on_stand_ins(lawn()) });
    let yard = |window: &Window| window.get_by_label("The yard").rect();
    let mut window = open();
    let (usual, edge) = (yard(&window), yard(&window).left_center() - vec2(1.5, 0.0));
    drag(&mut window, edge, edge + vec2(90.0, 0.0));
    assert!(yard(&window).left() > usual.left() + 50.0);
    assert!((yard(&open()).left() - yard(&window).left()).abs() <= 1.0);

    let newer = fs::read_to_string(&path).unwrap().replace("\"version\": 1", "\"version\": 2");
    for unreadable in [&*newer, "{ \"format\": "] {
        fs::write(&path, unreadable).unwrap();
        let mut window = open();
        assert!(shows(&window, "The settings cannot be read") && yard(&window) == usual);
        drag(&mut window, edge, edge + vec2(90.0, 0.0));
        assert_eq!(fs::read_to_string(&path).unwrap(), unreadable);
    }
}

#[test]
fn settings_of_the_first_version_open_and_gain_the_panels_that_they_lack() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("viewer.json");
    let layout = r#"{ "across": [[1, { "tabs": [{ "panel": "Yard" }] }], [1, { "down": [[1, { "panel": "Rig" }]] }]] }"#;
    let header = r#""format": "shades viewer settings", "version": 1"#;
    let settings = format!(r#"{{ "layout": {layout}, "graphics": "High" }}"#);
    fs::write(&path, format!(r#"{{ {header}, "settings": {settings} }}"#)).unwrap();
    let window = open_paused(Opening { settings: Some(path), ..on_stand_ins(lawn()) });
    assert!((window.get_by_label("The yard").rect().width() - 640.0).abs() < 5.0);
    window.get_by_label("Timeline");
}

#[test]
fn an_impossible_scene_opens_marked_alone_and_in_its_pack() {
    let folder = TempDir::new().unwrap();
    let shipped = shades_files::Pack::built_in();
    shipped.save_as(folder.path(), shipped.definition()).unwrap();
    let mut astray = lawn();
    astray.site.gate = Some([-45.0, 0.0].into());
    let job = folder.path().join("jobs/tomatoes.json");
    for path in [folder.path().join("alone.json"), job] {
        write_scenario(&path, &astray).unwrap();
        assert!(read_scenario(&path).is_err());
        let window = &mut open_paused(from_file(&path));
        window.get_by_label("This scene is impossible");
        assert!(shows(window, "outside the yard"));
        assert_eq!(on_show(window).site.gate, astray.site.gate);
    }

    let pack = shades_files::Pack::open_to_mend(folder.path()).ok();
    let opening = Opening { pack, ..on_stand_ins(lawn()) };
    let window = &mut open_paused(opening);
    click(window, "Pack");
    window.get_by_label("A job's scene is impossible");
}
