use super::*;

#[test]
fn bad_input_gets_status_2_and_a_message_and_changes_no_file() {
    let scratch = Scratch::new();
    scratch.save("typo.json", &GALE.replace("length", "lenght"));
    scratch.save("notes.json", "my notes");
    let cases: [(&str, &[&str]); 16] = [
        ("storm typo.json --json", &["typo.json:7:", "storm.lenght", "did you mean \"length\""]),
        ("storm absent.json", &["absent.json", "no such file"]),
        ("storm bakyard", &["did you mean \"backyard\""]),
        ("storm gale.json --mesh 66", &["5 to 65"]),
        ("storm gale.json --png a.png --at 5", &["0 to 4 s"]),
        ("storm gale.json --trace nowhere/a.csv", &["folder does not exist"]),
        ("storm gale.json --trace ./gale.json", &["it is a scenario, not a trace"]),
        ("storm gale.json --trace a --record a", &["share one file"]),
        ("storm gale.json --record notes.json", &["left alone"]),
        ("replay gale.json", &["it is a scenario, not a recording"]),
        ("solve gale.json", &["it is a scenario, not a solve case"]),
        ("view notes.json", &["notes.json:1:1"]),
        ("sweep gale.json --seeds 9..1 --out notes.json", &["backwards"]),
        ("sweep gale.json --seeds 0..4294967295", &["limit is 10000000"]),
        ("sweep gale.json --shard 0/2", &["K from 1 to N"]),
        ("sweep gale.json --out gale.json", &["left alone"]),
    ];
    cases.into_iter().for_each(|(line, phrases)| scratch.refuses(line, phrases));
    assert_eq!([scratch.text("gale.json"), scratch.text("notes.json")], [GALE, "my notes"]);
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 3);
}

#[test]
fn an_argument_that_would_be_ignored_or_misread_is_refused() {
    let scratch = Scratch::new();
    scratch.ok("new street --pack");
    scratch.save("lawn.json", "{}");
    for (line, phrase) in [
        ("new a.json --pack b", "makes one thing"),
        ("--pack b new a", "makes one thing"),
        ("new --pack a.json", "a pack is a folder"),
        ("--pack street new a.json --survey", "pack"),
        ("sound --list --out x.wav", "--out"),
        ("sound --list --bpm 128", "--bpm"),
        ("sound --list --seconds 1", "--seconds"),
        ("sound --list --location shed", "--location"),
        ("sweep lawn.json --tension 0.8,1.2", "no sail"),
        ("storm gale.json --at 1", "--png"),
        ("storm gale.json --trace -", "not the name of a file"),
        ("storm gale.json --trace runs/", "not the name of a file"),
        ("--pack street storm --pack=street", "twice"),
        ("view street --pack street", "one at a time"),
        ("replay run.json --pack street", "uses no pack"),
        ("--pack street solve case.json", "uses no pack"),
        ("sound --pack street", "uses no pack"),
        ("schema --pack", "uses no pack"),
        ("completions bash --pack street", "uses no pack"),
    ] {
        scratch.refuses(line, &[phrase]);
    }
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 3);
    assert!(!scratch.ok("replay --help").contains("--pack"));
}
