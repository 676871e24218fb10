//! No command writes over a file of another kind.

use super::*;

#[test]
fn each_output_replaces_its_own_kind_and_no_other() {
    let scratch = Scratch::new();
    scratch.ok("new patio.json --survey");
    let writers = [
        ("storm gale.json --trace", "trace"),
        ("storm gale.json --record", "recording"),
        ("sweep gale.json --seeds 1 --out", "sweep"),
        ("sound stamp-slam --out", "sound"),
        ("plan gale.json --gust 20m/s --mesh 5 --html", "page"),
    ];
    for (writer, own) in writers.repeat(2) {
        scratch.ok(&format!("{writer} {own}"));
    }
    for (writer, own) in writers.into_iter().chain([("storm gale.json --png", "")]) {
        let others = writers.map(|(_, file)| file).into_iter().filter(|file| *file != own);
        for other in others.chain(["patio.json"]) {
            let before = fs::read(scratch.path(other)).unwrap();
            scratch.refuses(&format!("{writer} {other}"), &["it is a ", "left alone"]);
            assert_eq!(fs::read(scratch.path(other)).unwrap(), before);
        }
    }
    assert!(["trace", "sweep"].iter().all(|table| scratch.text(table).starts_with('\u{feff}')));
}
