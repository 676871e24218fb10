use std::time::Duration;

use super::*;

#[test]
fn the_file_is_the_same_for_any_threads_and_shards() {
    let scratch = Scratch::new();
    let sweep = |more: &str| {
        scratch.ok(&format!("sweep gale.json --seeds 3..5 --tension 0.8,1 --out rows.csv {more}"));
        scratch.text("rows.csv")
    };
    let whole = sweep("--threads 1");
    let seeds: Vec<_> = whole.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(seeds, ["\u{feff}seed", "3", "3", "4", "4", "5", "5"]);
    assert_eq!(sweep("--threads 3"), whole);
    let (first, second) = (sweep("--shard 1/2"), sweep("--shard 2/2"));
    assert_eq!(first + second.split_once('\n').unwrap().1, whole);

    let hash = scratch.json("storm gale.json --seed 5")["hash"].take();
    assert_says(whole.lines().last().unwrap(), &[hash.as_str().unwrap(), ",'=se,"]);
    assert!(!whole.contains(",=") && !whole.contains('\u{1b}'));
}

#[test]
fn the_summary_names_the_corner_that_goes_first() {
    let scratch = Scratch::new();
    let report = scratch.json("sweep gale.json --seeds 1..2 --bot idle,active");
    assert_eq!((&report["runs"], &report["first_breaks"][0]["anchor"]), (&4.into(), &"=se".into()));
    assert_says(
        &scratch.ok("sweep gale.json --seeds 1 --rigs 2"),
        &["of 2 runs", "95% interval", "The best of 2"],
    );
}

#[test]
fn a_second_sweep_is_refused_the_file_and_a_killed_one_keeps_its_finished_rows() {
    let scratch = Scratch::new();
    scratch.save("rows.csv", "");
    let mut sweep = scratch
        .command("sweep gale.json --seeds 1..1000000 --threads 1 --out rows.csv")
        .spawn()
        .unwrap();
    while scratch.text("rows.csv").lines().count() < 3 && sweep.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let second = scratch.run("sweep gale.json --seeds 1001..1002 --out rows.csv");
    sweep.kill().and_then(|()| sweep.wait()).unwrap();
    assert_eq!(second.status, Some(2));
    assert_says(&second.err, &["still writing it"]);
    scratch.ok("sweep gale.json --seeds 1..2 --out two.csv");
    let rows = scratch.text("rows.csv");
    assert!(rows.starts_with(&scratch.text("two.csv")) && rows.ends_with('\n'), "{rows}");
    scratch.ok("sweep gale.json --seeds 1 --out rows.csv");
}
