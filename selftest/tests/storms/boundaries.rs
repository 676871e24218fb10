//! The suites, the boundaries, and the rule for hashing state.

use std::fs;
use std::path::Path;

use shades_contracts::core::Lane;
use shades_selftest::{Table, boundary_problems, workspace_crates};

#[test]
fn every_lane_and_stand_in_conforms_and_keeps_its_boundaries() {
    let table = Table::run();
    assert!(table.problems().is_empty(), "\n{table}");
}

#[test]
fn a_lane_that_reaches_for_another_lane_or_for_the_gui_is_caught() {
    let mut crates = workspace_crates().unwrap();
    let sail = crates.iter_mut().find(|found| found.name == "shades-sail").unwrap();
    sail.dependencies.extend(["shades-weather".into(), "egui_plot".into()]);
    assert_eq!(
        boundary_problems(&crates),
        [
            "shades-sail depends on shades-weather, but of this workspace it may know contracts alone",
            "shades-sail depends on egui_plot, so its tests would build a GUI",
        ]
    );
}

/// The first thing in `body` that could read a field without naming all the others.
fn unnamed_access(body: &str) -> Option<&str> {
    let code = body.lines().map(|line| line.split("//").next().unwrap_or_default());
    let reads_a_field = |after_dot: &str| {
        let name = after_dot
            .find(|it: char| !it.is_alphanumeric() && it != '_')
            .unwrap_or(after_dot.len());
        after_dot.starts_with(char::is_alphabetic) && !after_dot[name..].starts_with('(')
    };
    code.into_iter().find(|line| {
        line.contains("..") || line.contains("self.") || line.split('.').skip(1).any(reads_a_field)
    })
}

/// With this, and unused variables denied, a field that is forgotten in a hash does not compile.
#[test]
fn whatever_hashes_state_names_every_field() {
    for slip in
        ["let Self { rain, .. } = self;", "hasher.word(piece.id);", "self.all().hash(hasher);"]
    {
        assert_eq!(unnamed_access(slip), Some(slip));
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let crates = Lane::ALL.map(Lane::name).into_iter().chain(["contracts"]);
    let (mut paths, mut count): (Vec<_>, _) =
        (crates.map(|it| root.join(it).join("src")).collect(), 0);
    while let Some(path) = paths.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
            continue;
        }
        for rest in fs::read_to_string(&path).unwrap().split(": &mut StateHasher) {").skip(1) {
            let body = rest.split("\n    }").next().unwrap();
            assert_eq!(unnamed_access(body), None, "in {}", path.display());
            count += 1;
        }
    }
    assert!(count >= Lane::ALL.len(), "only {count} were found");
}
