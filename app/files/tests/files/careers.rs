//! The autosave.

use std::fs;
use std::path::Path;

use shades_campaign::{Career, Hook, JobRecord, JobResult, Signal};
use shades_contracts::sail::Rig;
use shades_files::{Autosave, built_in};

fn having_won(mut career: Career, job: &str, cost: f32) -> Career {
    let best =
        JobResult { won: true, garden: 0.9, cost, pay: 162.0, breaks: 1, repairs: 1, broomed: 0.0 };
    career.jobs.insert(job.into(), JobRecord::new(best, built_in::default_scenario().rig));
    career.achievements.insert(format!("won {job}"));
    career
}

fn load(autosave: &mut Autosave) -> (Career, Result<(), String>) {
    let mut career = Career::new(99);
    let notice = autosave.hear(&Signal::Load, &mut career);
    (career, notice)
}

#[test]
fn two_copies_that_save_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/career.json");
    std::thread::scope(|scope| {
        for copy in ["a", "b"] {
            let mut autosave = Autosave::at(&path);
            scope.spawn(move || {
                let mut career = load(&mut autosave).0;
                for job in 0..10 {
                    career = having_won(career, &format!("{copy}{job}"), 50.0);
                    career = having_won(career, "both", if copy == "a" { 40.0 } else { 70.0 });
                    autosave.hear(&Signal::Save, &mut career).unwrap();
                }
            });
        }
    });
    let (career, notice) = load(&mut Autosave::at(&path));
    assert_eq!((career.jobs.len(), career.achievements.len(), notice), (21, 21, Ok(())));
    assert_eq!(career.jobs["both"].best.cost, 40.0);
}

#[test]
fn one_copy_does_not_undo_the_others_new_rig() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("career.json");
    Autosave::at(&path).hear(&Signal::Save, &mut having_won(Career::new(1), "gum", 50.0)).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Autosave::at(&path));
    let (mut rerigged, stale) = (load(&mut first).0, load(&mut second).0);
    rerigged.jobs.get_mut("gum").unwrap().last_rig = Rig::default();
    first.hear(&Signal::Save, &mut rerigged).unwrap();
    second.hear(&Signal::Save, &mut having_won(stale, "pond", 50.0)).unwrap();
    assert_eq!(load(&mut Autosave::at(&path)).0.jobs["gum"].last_rig, Rig::default());
}

#[test]
fn two_copies_keep_each_others_stars_and_pay_once_for_each_tool() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("career.json");
    for (stars, tools) in
        [([true, false], ["boots", "broom"]), ([false, true], ["boots", "gloves"])]
    {
        let mut career = having_won(Career::new(1), "gum", 50.0);
        career.jobs.get_mut("gum").unwrap().stars = stars;
        career.tools.extend(tools.map(|id| (id.into(), 30.0)));
        Autosave::at(&path).hear(&Signal::Save, &mut career).unwrap();
    }
    let career = load(&mut Autosave::at(&path)).0;
    assert_eq!(career.stars("gum"), [true; 3]);
    assert_eq!(career.money(&built_in::pack()), 162.0 - 50.0 - 3.0 * 30.0);
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_the_career_carries_on_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("career.json");
    let damaged = &include_str!("career-v1.json")[..120];
    fs::write(&path, damaged).unwrap();
    let mut autosave = Autosave::at(&path);
    let (fresh, notice) = load(&mut autosave);
    assert!(notice.unwrap_err().contains("career.2.json") && fresh == Career::new(99));

    let mut career = having_won(fresh, "gum", 50.0);
    autosave.hear(&Signal::Save, &mut career).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    assert_eq!(load(&mut Autosave::at(&path)).0, career);
}

/// Every later release must open this file as it is.
#[test]
fn a_version_1_career_opens() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/career-v1.json");
    let (career, notice) = load(&mut Autosave::at(sample));
    assert_eq!((career.seed, notice), (2026, Ok(())));
    assert_eq!(career.money(&built_in::pack()), 171.0 - 80.0);
    assert_eq!(career.stars("tomatoes"), [true, false, false]);
    assert!(career.has_won("tomatoes") && career.achievements.contains("first job"));
    assert_eq!(career.jobs["tomatoes"].last_rig.corners[1].hardware.rating, 6500.0);
}
