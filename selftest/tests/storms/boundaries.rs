//! The suites and the boundaries.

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
