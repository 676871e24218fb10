//! Unsaved edits that outlive their window. Dropping a window with no question asked stands for a kill.

use std::fs;
use std::path::Path;

use shades_files::{read_scenario, write_scenario};

use super::*;

pub(super) fn open(drafts: &Path, opening: Opening) -> Window {
    let mut window = launch(Opening { drafts: Some(drafts.into()), ..opening }, 0.25);
    window.run_steps(3);
    window
}

pub(super) fn open_lawn(drafts: &Path) -> Window {
    open(drafts, on_stand_ins(lawn()))
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_draft_that_cannot_run_is_offered_until_it_is_saved_and_never_erases_a_later_change() {
    let folder = tempfile::tempdir().unwrap();
    let [path, drafts] = ["job.json", "drafts"].map(|name| folder.path().join(name));
    write_scenario(&path, &Scenario { budget: Some(100.0), ..lawn() }).unwrap();
    let mut window = open(&drafts, from_file(&path));
    type_into(&mut window, "Spares", "9");
    let edited = draft(&window).clone();
    drop(window);

    click(&mut open_lawn(&drafts), "Not now");
    click(&mut open_lawn(&drafts), "Recover them");
    write_scenario(&path, &Scenario { mesh: 9, ..lawn() }).unwrap();
    let mut window = open_lawn(&drafts);
    click(&mut window, "Recover them");
    assert!(*draft(&window) == edited && shows(&window, "cannot run yet"));
    type_into(&mut window, "Spares", "1");
    shortcut(&mut window, Key::S);
    assert_eq!(read_scenario(&path).unwrap().mesh, 9);
    click(&mut window, "Save over them");
    assert_eq!(read_scenario(&path).unwrap().rig.spares, 1);
    drop(window);
    assert_eq!(files_in(&drafts), 0);
}

#[test]
fn two_windows_keep_a_draft_each_and_neither_is_offered_one_that_is_in_use() {
    let drafts = tempfile::tempdir().unwrap();
    let drafts = drafts.path();
    let mut first = open_lawn(drafts);
    type_into(&mut first, "Spares", "3");
    let is_written = |entry: fs::DirEntry| entry.path().extension().unwrap() == "json";
    wait_until(&mut first, |_| fs::read_dir(drafts).unwrap().flatten().any(is_written));
    let mut second = open_lawn(drafts);
    assert!(!shows(&second, "Recover your edits?"));
    type_into(&mut second, "Spares", "4");
    drop((first, second));

    let mut windows = [0; 2].map(|_| {
        let mut window = open_lawn(drafts);
        click(&mut window, "Recover them");
        window
    });
    let mut spares = windows.each_ref().map(|window| draft(window).rig.spares);
    spares.sort_unstable();
    assert_eq!(spares, [3, 4]);

    shortcut(&mut windows[0], Key::Q);
    click(&mut windows[0], "Discard them");
    drop(windows);
    click(&mut open_lawn(drafts), "Discard them");
    assert_eq!(files_in(drafts), 0);
}

#[test]
fn a_draft_of_the_first_version_opens_without_its_file_and_one_that_cannot_be_read_is_kept() {
    let drafts = tempfile::tempdir().unwrap();
    let stored = r#"{ "format": "shades viewer draft", "version": 1, "settings": { "scenario": {
        "title": "yard.json", "file": "/gone/yard.json", "job": null, "is_behind": false,
        "base": {}, "edited": { "site": { "player_start": [90, 0] }, "mesh": 9 } } } }"#;
    let [good, cut] = ["a.json", "b.json"].map(|name| drafts.path().join(name));
    fs::write(&good, stored).and_then(|()| fs::write(&cut, &stored[..80])).unwrap();
    let mut window = open_lawn(drafts.path());
    click(&mut window, "Recover them");
    assert!(draft(&window).mesh == 9 && shows(&window, "outside the yard"));
    assert!(shows(&window, "cannot be read") && fs::read_to_string(&cut).unwrap() == stored[..80]);
}
