//! The fields that every job shares: who lives on the street, what they say, and what is at stake.

use egui::Ui;
use shades_campaign::definition::Dialogue;
use shades_contracts::street::*;

use super::fields::*;
use super::{Known, MOST_ENTRIES};
use crate::editors::people::dolls;
use crate::model::edits::free_name;

/// How many runs' looks are drawn beside a person, or a kind of person.
const LOOKS: u32 = 8;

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
        fields!(Casting { wears: card(wears()) })(ui, at, it);
    };
    growing(("person", MOST_ENTRIES), new, |person| person.name.clone(), person)
}

fn wears() -> impl Control<Vec<Worn>> {
    let new = |_: &[_]| Worn { garment: Garment::Tee, colour: Colour::Navy };
    let title = |it: &Worn| format!("{} ({})", it.garment.name(), it.colour.name());
    growing(("garment", Slot::ALL.len()), new, title, fields!(Worn {}))
}

pub(super) fn dialogue<'a>(known: &'a Known<'_>) -> impl Control<Vec<Dialogue>> + 'a {
    let new = |others: &[Dialogue]| Dialogue {
        id: free_name("dialogue", others.iter().map(|other| &other.id)),
        speaker: known.good.content.boss.clone(),
        lines: vec!["G'day.".into()],
    };
    let said = fields!(Dialogue { speaker: choice(&known.people), lines: lines });
    growing(("dialogue", MOST_ENTRIES), new, |said| said.id.clone(), said)
}

pub(super) fn archetypes<'a>(known: &'a Known<'_>) -> impl Control<Vec<Folk>> + 'a {
    let folk = |ui: &mut Ui, at: &Field<'_>, it: &mut Folk| {
        let (id, archetype) = (it.archetype.name().into(), it.archetype);
        looks(ui, &Casting { id, archetype, ..Casting::default() }, known);
        let garments = all(&Garment::ALL, Garment::name);
        fields!(Folk { names: names, wardrobe: choices(&garments), patter: lines } except archetype)(
            ui, at, it,
        );
    };
    each(|folk: &Folk| Some(folk.archetype.name()), folk)
}

pub(super) fn naming<'a>(known: &'a Known<'_>) -> impl Control<StreetContent> + 'a {
    fields!(StreetContent {
        boss: choice(&known.people),
        inspector: choice(&known.people),
        surnames: names,
        aliases: names,
        makers: card(fields!(Names { genuine: names, jokes: names })),
        issuers: card(fields!(Names { genuine: names, jokes: names })),
    } except archetypes, rulings, lines, radio, questions, stakes, reactions)
}

pub(super) fn rulings(counter: Counter) -> impl Control<Vec<Precedent>> {
    let ruling = fields!(Precedent { replies: lines } except at, case);
    each(move |it: &Precedent| (it.at == counter).then(|| it.case.name()), ruling)
}

pub(super) fn cues() -> impl Control<Vec<Lines>> {
    each(|it: &Lines| Some(it.cue.name()), fields!(Lines { lines: lines } except cue))
}

pub(super) fn radio() -> impl Control<Vec<RadioLines>> {
    let call = fields!(RadioLines { lines: lines } except trouble);
    each(|it: &RadioLines| Some(it.trouble.name()), call)
}

pub(super) fn questions() -> impl Control<Vec<Wording>> {
    each(|it: &Wording| Some(it.question.name()), fields!(Wording {} except question))
}
