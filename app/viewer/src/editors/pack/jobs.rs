//! The fields of a job, and of what the street brings to it.

use egui::Ui;
use shades_campaign::definition::{Achievement, Happening, Job, PlacedProp, Remark, STARS};
use shades_contracts::core::limits::PLACE;
use shades_contracts::sail::Hardware;
use shades_contracts::street::{
    Archetype, Bin, Booking, Claim, MOST_RULES, Party, Question, Rule, SideGate,
};
use shades_contracts::world::Site;

use super::fields::*;
use super::{Known, MOST_ENTRIES};
use crate::editors::people::party;
use crate::editors::{form, street};
use crate::theme;

pub(super) fn job(ui: &mut Ui, at: &Field<'_>, job: &mut Job, known: &Known<'_>) {
    let no_site = Site::default();
    let site = known.good.scenarios.get(&job.scenario).map_or(&no_site, |it| &it.site);
    let help = "With none, the job is a sail and a storm.";
    let street = |ui: &mut Ui, at: &Field<'_>, it: &mut Booking| booking(ui, at, it, site, known);
    let part = at.part("street", "The street has a part", help);
    part.show(ui, &mut job.street, optional(Booking::default, street));

    theme::section(ui, "The job");
    let said = form::or_none("Nothing", &known.dialogue);
    fields!(Job {
        client: choice(&known.people),
        props: card(props(known)),
        fabrics: choices(&known.fabrics),
        defences: choices(&known.defences),
        brief: choice(&said),
        won: choice(&said),
        lost: choice(&said),
        remarks: card(remarks()),
        stars: card(stars()),
    } except id, scenario, street)(ui, at, job);
}

fn stars() -> impl Control<Vec<Achievement>> {
    let new = |_: &[_]| Achievement {
        name: "Finish with every corner up".into(),
        most_down: Some(0),
        ..Achievement::default()
    };
    let star = fields!(Achievement {} except id, description, job, every_job);
    growing(("star", STARS - 1), new, |it| it.name.clone(), star)
}

fn remarks() -> impl Control<Vec<Remark>> {
    let new = |_: &[_]| Remark { won: true, when: Happening::Held, on: None, line: "Ta.".into() };
    let title = |it: &Remark| format!("{:?}, {}", it.when, if it.won { "won" } else { "lost" });
    growing(("remark", MOST_ENTRIES), new, title, fields!(Remark {}))
}

fn props<'a>(known: &'a Known<'_>) -> impl Control<Vec<PlacedProp>> + 'a {
    let new = |_: &[_]| PlacedProp { prop: first(&known.props), x: 10.0, z: 6.0 };
    let place = |ui: &mut Ui, at: &Field<'_>, metres: &mut f32| {
        form::row(ui, at.name, "From the middle of the yard.", metres, PLACE);
    };
    let prop = move |ui: &mut Ui, at: &Field<'_>, it: &mut PlacedProp| {
        fields!(PlacedProp { prop: choice(&known.props), x: place, z: place })(ui, at, it);
    };
    growing(("prop", MOST_ENTRIES), new, |placed| placed.prop.clone(), prop)
}

fn first(ids: &[(String, String)]) -> String {
    ids.first().map(|(_, id)| id.clone()).unwrap_or_default()
}

fn booking(ui: &mut Ui, at: &Field<'_>, it: &mut Booking, site: &Site, known: &Known<'_>) {
    let anchors: Vec<_> = site.anchors.iter().map(|it| (it.id.clone(), it.id.clone())).collect();
    let (people, questions) = (&known.people, all(&Question::ALL, Question::name));
    let rule = |ui: &mut Ui, _: &Field<'_>, rule: &mut Rule| street::rule(ui, rule, site);
    let rules = growing(("rule", MOST_RULES), street::new_rule, |rule| rule.id.clone(), rule);
    let party = |ui: &mut Ui, _: &Field<'_>, it: &mut Party| party(ui, it, None);
    fields!(Booking {
        bin: bin(people, known.good.shop().strongest().clone()),
        claim: claim(people, &anchors),
        rules: card(&rules),
        party: optional(Party::default, party),
        invited: choices(people),
        gate: gate(people),
        sheet: choices(&questions),
    })(ui, at, it);
}

fn bin(people: &[(String, String)], best: Hardware) -> impl Control<Option<Bin>> {
    let new = move || Bin {
        seller: first(people),
        hardware: Hardware { name: format!("second-hand {}", best.name), ..best.clone() },
        tags: 3,
        price: [16.0, 20.0],
        fakes: 0.5,
        fake_strength: [0.2, 0.3],
        expired: 0.0,
        stolen: 0.0,
    };
    optional(
        new,
        fields!(Bin {
            seller: choice(people),
            hardware: card(fields!(Hardware {} except cost, strength, tells)),
        }),
    )
}

fn claim(people: &[(String, String)], anchors: &[(String, String)]) -> impl Control<Option<Claim>> {
    let new = || Claim {
        speaker: first(people),
        anchor: first(anchors),
        text: "The builder says it's solid.".into(),
        chance: 0.5,
        holds: 6500.0,
    };
    optional(new, fields!(Claim { speaker: choice(people), anchor: choice(anchors) }))
}

fn gate(people: &[(String, String)]) -> impl Control<Option<SideGate>> {
    let new = || SideGate {
        strangers: vec![Archetype::Guest, Archetype::Teenager],
        regulars: Vec::new(),
        bonus: 8.0,
        fakes: 0.2,
        expired: 0.1,
        stashes: 0.25,
        claims: 0.5,
        true_claims: 0.5,
    };
    optional(
        new,
        fields!(SideGate {
            strangers: choices(&all(&Archetype::ALL, Archetype::name)),
            regulars: choices(people),
        }),
    )
}
