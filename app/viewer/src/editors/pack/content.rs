//! The fields that every job shares: who lives on the street, what they say, and what is at stake.

use egui::Ui;
use shades_campaign::definition::{Dialogue, Metadata};
use shades_contracts::core::Limit;
use shades_contracts::street::*;

use super::fields::*;
use super::{Known, MONEY, MOST_ENTRIES};
use crate::editors::people::dolls;
use crate::model::edits::free_name;
use crate::model::knobs::limit;

/// How many runs' looks are drawn beside a person, or a kind of person.
const LOOKS: u32 = 8;

const fn within(least: f64, most: f64, unit: &'static str) -> Limit {
    Limit { least, most, unit }
}

pub(super) fn metadata(ui: &mut Ui, at: &Field<'_>, it: &mut Metadata) {
    fields!(ui, at, it => Metadata {
        name: "Name", "What the game is called.", text;
        version: "Version", "Any text.", text;
        description: "Description", "One line for the title screen.", text;
    });
}

/// The same `casting`, as several runs draw it.
fn looks(ui: &mut Ui, casting: &Casting, known: &Known<'_>) {
    dolls(ui, (1..=LOOKS).map(|seed| known.rules.person(seed, casting)));
}

pub(super) fn people<'a>(known: &'a Known<'_>) -> impl Control<Vec<Casting>> + 'a {
    let new = |others: &[Casting]| {
        let id = free_name("person", others.iter().map(|other| &other.id));
        Casting { id, name: "Someone new".into(), ..Casting::default() }
    };
    let person = |ui: &mut Ui, at: &Field<'_>, it: &mut Casting| {
        looks(ui, it, known);
        let skins = or_none("Drawn for each run", &all(&Skin::ALL, Skin::name));
        fields!(ui, at, it => Casting {
            name: "Name", "What they are called.", text;
            id: "Id", "What jobs and dialogue know them by.", text;
            archetype: "Kind", "It settles whatever is left open.", choice(&all(&Archetype::ALL, Archetype::name));
            age: "Age", "In years.", number_or_drawn(40, limit::<Person>("age"));
            skin: "Skin", "", choice(&skins);
            wears: "Wears", "What they are never seen without.", card(wears());
        });
    };
    growing(("person", MOST_ENTRIES), new, |person| person.name.clone(), person)
}

fn wears() -> impl Control<Vec<Worn>> {
    let worn = |ui: &mut Ui, at: &Field<'_>, it: &mut Worn| {
        fields!(ui, at, it => Worn {
            garment: "Garment", "", choice(&all(&Garment::ALL, Garment::name));
            colour: "Colour", "", choice(&all(&Colour::ALL, Colour::name));
        });
    };
    let title = |it: &Worn| format!("{} ({})", it.garment.name(), it.colour.name());
    growing(
        ("garment", Slot::ALL.len()),
        |_| Worn { garment: Garment::Tee, colour: Colour::Navy },
        title,
        worn,
    )
}

pub(super) fn dialogue<'a>(known: &'a Known<'_>) -> impl Control<Vec<Dialogue>> + 'a {
    let new = |others: &[Dialogue]| Dialogue {
        id: free_name("dialogue", others.iter().map(|other| &other.id)),
        speaker: known.good.content.boss.clone(),
        lines: vec!["G'day.".into()],
    };
    let said = |ui: &mut Ui, at: &Field<'_>, it: &mut Dialogue| {
        fields!(ui, at, it => Dialogue {
            id: "Id", "What jobs know it by.", text;
            speaker: "Speaker", "Who says it.", choice(&known.people);
            lines: "Lines", "All are said, a box at a time.", lines;
        });
    };
    growing(("dialogue", MOST_ENTRIES), new, |said| said.id.clone(), said)
}

pub(super) fn archetypes<'a>(known: &'a Known<'_>) -> impl Control<Vec<Folk>> + 'a {
    let folk = |ui: &mut Ui, at: &Field<'_>, it: &mut Folk| {
        let (id, archetype) = (it.archetype.name().into(), it.archetype);
        looks(ui, &Casting { id, archetype, ..Casting::default() }, known);
        fields!(ui, at, it => Folk {
            ages: "Age", "", span(within(1.0, 120.0, "years"));
            tolerance: "Tolerance", "What leaves them a maggot.", span(within(0.5, 50.0, "drinks"));
            thirst: "Thirst", "Drinks, in a storm.", span(within(0.0, 50.0, "a minute"));
            head_start: "Head start", "The share of their tolerance that they arrive with.", span(within(0.0, 2.0, ""));
            names: "Names", "Their given names.", names;
            wardrobe: "Wardrobe", "One that is listed twice is twice as likely.", choices(&all(&Garment::ALL, Garment::name));
            patter: "Patter", "What they say at the gate.", lines;
        } except archetype);
    };
    each(|folk: &Folk| Some(folk.archetype.name()), folk)
}

pub(super) fn naming(ui: &mut Ui, at: &Field<'_>, content: &mut StreetContent, known: &Known<'_>) {
    let on_papers = |ui: &mut Ui, at: &Field<'_>, it: &mut Names| {
        fields!(ui, at, it => Names {
            genuine: "Genuine", "Up to four, which the player is given a list of.", names;
            jokes: "Jokes", "Only fakes carry these.", names;
        });
    };
    fields!(ui, at, content => StreetContent {
        boss: "The boss", "Who texts the rules.", choice(&known.people);
        inspector: "The inspector", "Who audits the sheets.", choice(&known.people);
        makers: "Makers", "On the tags of hardware.", card(on_papers);
        issuers: "Issuers", "On IDs.", card(on_papers);
        surnames: "Surnames", "On IDs.", names;
        aliases: "Aliases", "What a seller in disguise goes by.", names;
    } except archetypes, rulings, lines, radio, questions, stakes, reactions);
}

pub(super) fn shift() -> impl Control<Shift> {
    meters(limit::<Shift>("vibe"), |Shift { vibe, aggro, hype }| [vibe, aggro, hype])
}

pub(super) fn stakes(ui: &mut Ui, at: &Field<'_>, it: &mut Stakes) {
    let opening =
        meters(limit::<Meters>("vibe"), |Meters { vibe, aggro, hype }| [vibe, aggro, hype]);
    fields!(ui, at, it => Stakes {
        opening: "Opening meters", "As each job opens.", opening;
        pay: "Pay is times", "From no vibe to full vibe.", span(within(0.0, 10.0, ""));
        owning_up: "Owning up", "For each thing on a sheet.", shift();
        grudge: "A grudge", "For each client who was lied to.", shift();
        fine: "Fine", "For each strike that lands.", number(MONEY);
        thoroughness: "Thoroughness", "The chance that an audit finds a hidden strike.", chance;
        haggle: "Haggle", "What keeping a seller waiting takes off.", number(MONEY);
    });
}

pub(super) fn rulings(counter: Counter) -> impl Control<Vec<Precedent>> {
    let ruling = |ui: &mut Ui, at: &Field<'_>, it: &mut Precedent| {
        fields!(ui, at, it => Precedent {
            shift: "Meters", "", shift();
            replies: "Replies", "One of these is said.", lines;
        } except at, case);
    };
    each(move |it: &Precedent| (it.at == counter).then(|| it.case.name()), ruling)
}

pub(super) fn cues() -> impl Control<Vec<Lines>> {
    each(
        |it: &Lines| Some(it.cue.name()),
        |ui: &mut Ui, at: &Field<'_>, it: &mut Lines| {
            fields!(ui, at, it => Lines { lines: "Lines", "One of these is said.", lines; } except cue);
        },
    )
}

pub(super) fn radio() -> impl Control<Vec<RadioLines>> {
    let call = |ui: &mut Ui, at: &Field<'_>, it: &mut RadioLines| {
        fields!(ui, at, it => RadioLines { lines: "Lines", "One of these is said.", lines; } except trouble);
    };
    each(|it: &RadioLines| Some(it.trouble.name()), call)
}

pub(super) fn questions() -> impl Control<Vec<Wording>> {
    each(
        |it: &Wording| Some(it.question.name()),
        |ui: &mut Ui, at: &Field<'_>, it: &mut Wording| {
            fields!(ui, at, it => Wording {
            text: "On the sheet", "The question.", text;
            lie: "In the audit", "When its answer was a lie.", text;
        } except question);
        },
    )
}
