//! Undoing, saving and reloading, and that none of them loses anything.

use std::fs;
use std::path::PathBuf;

use shades_contracts::core::Rng;
use shades_contracts::game::Scenario;
use shades_files::{EditedParts, read_scenario};
use shades_ui::Undoable;
use tempfile::TempDir;

use super::gale;
use crate::model::NotSaved;
use crate::model::document::{Document, OnDisk};

const JOB: &str =
    r#"{ "$schema": "s.json", "site": "backyard", "storm": "gale.json", "rig": "backyard" }"#;
const STORM: &str = r#"{ "wind": [{ "t": 0, "speed": 9, "from": "S" }], "seed": 4 }"#;

/// A scenario whose storm stands in a file of its own.
fn job() -> (TempDir, Document, [PathBuf; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["job.json", "gale.json"].map(|name| folder.path().join(name));
    paths.iter().zip([JOB, STORM]).for_each(|(path, text)| fs::write(path, text).unwrap());
    (folder, Document::open(&paths[0]).unwrap(), paths)
}

fn edit(document: &mut Document, gesture: Option<u64>, change: impl FnOnce(&mut Scenario)) {
    let mut scenario = Scenario::clone(document.draft());
    change(&mut scenario);
    document.edit(scenario, gesture);
}

fn text(path: &PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_drag_is_one_step_and_undoing_everything_leaves_nothing_unsaved() {
    let mut document = Document::built_in("gale", gale(1.0));
    for drag in [[1.1, 1.2], [0.9, 0.8]] {
        drag.into_iter()
            .for_each(|tension| edit(&mut document, Some(7), |it| it.rig.tension = tension));
        document.end_gesture();
    }
    document.step(Undoable::undo);
    assert_eq!(document.draft().rig.tension, 1.2);
    document.step(Undoable::undo);
    assert!(!document.is_dirty() && !document.history().can_undo());
    document.step(Undoable::redo);
    assert_eq!(document.draft().rig.tension, 1.2);
    assert_eq!(document.save(None), Err(NotSaved::HasNoFile));
}

#[test]
fn a_draft_with_problems_is_not_saved() {
    let (_folder, mut document, [job, _]) = job();
    edit(&mut document, None, |it| it.budget = Some(1.0));
    assert_eq!(document.save(None), Err(NotSaved::HasProblems));
    assert_eq!(document.save_as(&job), Err(NotSaved::HasProblems));
    assert_eq!(text(&job), JOB);
}

#[test]
fn saving_keeps_the_names_of_parts_that_were_not_edited() {
    let (_folder, mut document, [job, storm]) = job();
    edit(&mut document, None, |it| it.rig.tension = 1.2);
    document.save(None).unwrap();
    for kept in [r#""$schema": "s.json""#, r#""site": "backyard""#, r#""storm": "gale.json""#] {
        assert!(text(&job).contains(kept), "{}", text(&job));
    }
    assert_eq!(read_scenario(&job).unwrap().rig.tension, 1.2);
    assert_eq!(text(&storm), STORM);
    assert!(!document.is_dirty() && !document.reload());
}

#[test]
fn an_edited_part_goes_into_its_own_file_only_when_asked() {
    for parts in [EditedParts::IntoTheScenario, EditedParts::IntoTheirFiles] {
        let (_folder, mut document, [job, storm]) = job();
        edit(&mut document, None, |it| it.storm.seed = 5);
        assert_eq!(document.save(None), Err(NotSaved::SharedFiles(vec![storm.clone()])));
        document.save(Some(parts)).unwrap();
        assert_eq!(read_scenario(&job).unwrap().storm.seed, 5);
        assert_eq!(text(&storm) == STORM, parts == EditedParts::IntoTheScenario);
        assert_eq!(text(&job).contains("gale.json"), parts == EditedParts::IntoTheirFiles);
    }
}

#[test]
fn a_reload_takes_a_good_file_and_keeps_the_scene_when_it_is_broken() {
    let (_folder, mut document, [_, storm]) = job();
    fs::write(&storm, "{ \"seed\": ").unwrap();
    assert!(!document.reload());
    assert!(matches!(document.on_disk, Some(OnDisk::Broken(_))));
    assert_eq!(document.draft().storm.seed, 4);
    assert_eq!(document.save(None), Err(NotSaved::ChangedOnDisk));
    fs::write(&storm, "{ \"seed\": 8 }").unwrap();
    assert!(document.reload());
    assert_eq!(
        (document.draft().storm.seed, document.is_dirty(), &document.on_disk),
        (8, false, &None)
    );
}

#[test]
fn a_change_on_disk_under_unsaved_edits_loses_neither() {
    let (_folder, mut document, [job, _]) = job();
    edit(&mut document, None, |it| it.rig.tension = 1.2);
    let theirs = JOB.replace("\"rig\"", "\"mesh\": 9, \"rig\"");
    fs::write(&job, &theirs).unwrap();
    assert_eq!(
        document.save(None),
        Err(NotSaved::ChangedOnDisk),
        "even when no watcher has said so"
    );
    assert!(!document.reload());
    assert_eq!((text(&job), document.draft().rig.tension), (theirs, 1.2));
    document.settle_with_disk(true);
    assert_eq!(document.draft().mesh, 9);
    document.step(Undoable::undo);
    assert!(document.draft().rig.tension == 1.2 && document.is_dirty());
}

#[test]
fn a_file_that_was_deleted_is_saved_again() {
    let (_folder, mut document, [job, _]) = job();
    fs::remove_file(&job).unwrap();
    document.save(None).unwrap();
    assert_eq!(&read_scenario(&job).unwrap(), &**document.draft());
}

/// Someone else sets the seed in the storm's file or the mesh in the scenario's, among edits, undos and
/// saves. Unless the designer overrules them, the files keep the last of each.
#[test]
fn no_order_of_edits_undos_and_saves_erases_a_change_on_disk() {
    let mut saves = 0;
    for seed in 0..8 {
        let ((_folder, mut document, [job, storm]), mut rng) = (job(), Rng::new(seed));
        let mut theirs = (4, 17);
        for step in 0..25 {
            match rng.below(8) {
                0 => edit(&mut document, None, |it| it.storm.length += 1.0),
                1 => document.step(Undoable::undo),
                2 => document.step(Undoable::redo),
                3 => _ = document.reload(),
                4 => document.settle_with_disk(true),
                5 if rng.chance(0.5) => {
                    let [old, new] = [theirs.0, 100 + step].map(|it| format!("\"seed\": {it}"));
                    fs::write(&storm, text(&storm).replace(&old, &new)).unwrap();
                    theirs.0 = 100 + step;
                }
                5 => {
                    theirs.1 = 18 + step;
                    fs::write(&job, JOB.replace('{', &format!("{{ \"mesh\": {},", theirs.1)))
                        .unwrap();
                }
                _ => {
                    let is_dirty = document.is_dirty();
                    let saved = document.save(Some(EditedParts::IntoTheirFiles));
                    saves += u32::from(is_dirty && saved.is_ok());
                    let on_disk = read_scenario(&job).unwrap();
                    assert_eq!((on_disk.storm.seed, on_disk.mesh), theirs, "seed {seed}");
                }
            }
        }
    }
    assert!(saves > 3, "{saves}");
}
