//! The street lane, on the stand-ins.

#![cfg(test)]

mod papers;
mod party;
mod sheets;

use std::sync::Arc;

use chrono::NaiveDate;
use shades_contracts::conformance;
use shades_contracts::sail::Hardware;
use shades_contracts::street::*;

fn texts(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.into()).collect()
}

fn rules() -> Box<dyn StreetRules> {
    use Garment::*;
    let folk = |archetype, ages| Folk {
        archetype,
        ages,
        tolerance: [4.0, 10.0],
        thirst: [1.0, 3.0],
        head_start: [0.0, 1.1],
        names: texts(&["Al", "Bo", "Cy", "Di"]),
        wardrobe: vec![Thongs, Boots, Jeans, Singlet, Polo, Flanno, Bald, Mullet, Bob, Bun, Cap],
        patter: texts(&["G'day."]),
    };
    shades_street::street(Arc::new(StreetContent {
        archetypes: vec![folk(Archetype::Guest, [20, 70]), folk(Archetype::Teenager, [17, 18])],
        surnames: texts(&["Ng"]),
        aliases: texts(&["Not Ron"]),
        makers: Names { genuine: texts(&["Forge", "Foundry"]), jokes: texts(&["Forgery"]) },
        issuers: Names { genuine: texts(&["Roads"]), jokes: texts(&["Rodes"]) },
        ..StreetContent::default()
    }))
}

fn booking() -> Booking {
    let bin = Bin {
        seller: "ron".into(),
        hardware: Hardware::rated_shackle(),
        tags: 4,
        price: [16.0, 20.0],
        fakes: 0.5,
        fake_strength: [0.2, 0.4],
        expired: 0.3,
        stolen: 0.2,
    };
    let gate = SideGate {
        strangers: vec![Archetype::Guest, Archetype::Guest, Archetype::Teenager],
        regulars: texts(&["val", "wal"]),
        bonus: 5.0,
        fakes: 0.25,
        expired: 0.2,
        stashes: 0.2,
        claims: 0.6,
        true_claims: 0.5,
    };
    let dress = Rule { garments: vec![Garment::Thongs], ..Rule::new("shoes", RuleTest::Dress) };
    Booking { bin: Some(bin), gate: Some(gate), rules: vec![dress], ..Booking::default() }
}

fn day(year: i32, month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, day).unwrap()
}

fn subjects(seed: u32, today: NaiveDate, booking: &Booking, ledger: &Ledger) -> Vec<Subject> {
    rules().subjects(&Visit { seed, job: "job", booking, today, cast: &[], ledger })
}

#[test]
fn it_conforms() {
    conformance::street(shades_street::street).assert_conforms();
    conformance::crowd(shades_street::crowd).assert_conforms();
}

#[test]
fn a_pinned_bin_and_queue() {
    let (booking, today) = (booking(), day(2027, 1, 26));
    let line = |subject: &Subject| {
        let Papers { name, maker, dated, expires, .. } = subject.papers.as_ref().unwrap();
        let flaws = rules().flaws(subject, &Law { today, rules: &booking.rules });
        format!("{name:14}{maker:9}{dated} to {expires}  {flaws:?}")
    };
    let lines: Vec<_> = subjects(1, today, &booking, &Ledger::default()).iter().map(line).collect();
    insta::assert_snapshot!(lines.join("\n"));
}
