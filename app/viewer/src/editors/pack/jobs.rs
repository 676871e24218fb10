//! The fields of a job, and of what the street brings to it.

use egui::Ui;
use shades_campaign::definition::{Job, PlacedProp};
use shades_contracts::core::Limit;
use shades_contracts::sail::Hardware;
use shades_contracts::street::{
    Archetype, Bin, Booking, Claim, MOST_RULES, MOST_TAGS, Party, Question, Rule, SideGate,
};
use shades_contracts::world::{Site, Structure};

use super::fields::*;
use super::{Known, MONEY, MOST_ENTRIES};
use crate::editors::people::party;
use crate::editors::street;
use crate::model::knobs::limit;
use crate::theme;

pub(super) fn job(ui: &mut Ui, at: &Field<'_>, job: &mut Job, known: &Known<'_>) {
    let no_site = Site::default();
    let site = known.good.scenarios.get(&job.scenario).map_or(&no_site, |it| &it.site);
    let help = "With none, the job is a sail and a storm.";
    let street = |ui: &mut Ui, at: &Field<'_>, it: &mut Booking| booking(ui, at, it, site, known);
    let part = at.part("street", "The street has a part", help);
    part.show(ui, &mut job.street, optional(Booking::default, street));

    theme::section(ui, "The job");
    let (said, heat) =
        (or_none("Nothing", &known.dialogue), Limit { least: -50.0, most: 60.0, unit: "°C" });
    fields!(ui, at, job => Job {
        name: "Name", "What the job is called.", text;
        lesson: "Lesson", "The one thing that it teaches.", text;
        client: "Client", "Whose yard it is.", choice(&known.people);
        pay: "Pay", "For a whole garden.", number(MONEY);
        heat: "Heat", "Tomorrow's, in the forecast.", number(heat);
        tutorial: "Tutorial", "It teaches the controls.", flag;
        fabrics: "Cloths", "Those that the client accepts. With none, any.", choices(&known.fabrics);
        defences: "Defences", "Those that are on sale.", choices(&known.defences);
        brief: "On arriving", "Dialogue.", choice(&said);
        won: "After a win", "Dialogue.", choice(&said);
        lost: "After a loss", "Dialogue.", choice(&said);
        props: "Props", "What stands in the yard besides its own solids.", card(props(known));
    } except id, scenario, street);
}

fn props<'a>(known: &'a Known<'_>) -> impl Control<Vec<PlacedProp>> + 'a {
    let new = |_: &[_]| PlacedProp { prop: first(&known.props), x: 10.0, z: 6.0 };
    let prop = |ui: &mut Ui, at: &Field<'_>, placed: &mut PlacedProp| {
        fields!(ui, at, placed => PlacedProp {
            prop: "Prop", "What stands there.", choice(&known.props);
            x: "East", "From the middle of the yard.", number(limit::<Structure>("x"));
            z: "South", "From the middle of the yard.", number(limit::<Structure>("z"));
        });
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
    fields!(ui, at, it => Booking {
        bin: "A bargain bin", "Cheap rated hardware, some of it fake.", bin(people, known.good.shop().strongest().clone());
        claim: "A claim", "That a fixing is stronger than it looks.", claim(people, &anchors);
        rules: "Rules by text", "Up to three, from the boss.", card(rules);
        gate: "A side gate", "The queue for the party.", gate(people);
        party: "A party", "Guests to shelter.", optional(Party::default, party);
        invited: "Invited", "The people who are at the party already.", choices(people);
        sheet: "Job sheet", "Up to four questions. With none there is no sheet.", choices(&questions);
        audit_before: "Audit before", "The inspector is waiting on arrival.", flag;
        audit_after: "Audit after", "The inspector comes once the sheet is signed.", flag;
    });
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
    let lot = |ui: &mut Ui, at: &Field<'_>, hardware: &mut Hardware| {
        fields!(ui, at, hardware => Hardware {
            name: "Sold as", "What each lot claims to be.", text;
            rating: "Stamped", "Its working load limit.", number(limit::<Hardware>("rating"));
        } except cost, strength, tells);
    };
    optional(new, move |ui: &mut Ui, at: &Field<'_>, bin: &mut Bin| {
        let lots = Limit { least: 1.0, most: MOST_TAGS.into(), unit: "" };
        let share = Limit { least: 0.01, most: 0.99, unit: "" };
        fields!(ui, at, bin => Bin {
            seller: "Seller", "Who sells.", choice(people);
            hardware: "", "", lot;
            tags: "Lots", "How many there are to choose from.", number(lots);
            price: "Price", "What one costs.", span(MONEY);
            fakes: "Fake lots", "The chance that a lot is fake.", chance;
            fake_strength: "A fake holds", "As a share of its stamp.", span(share);
            expired: "Expired lots", "The chance, for a genuine lot.", chance;
            stolen: "Stolen lots", "The chance, for a genuine lot.", chance;
        });
    })
}

fn claim(people: &[(String, String)], anchors: &[(String, String)]) -> impl Control<Option<Claim>> {
    let new = || Claim {
        speaker: first(people),
        anchor: first(anchors),
        text: "The builder says it's solid.".into(),
        chance: 0.5,
        holds: 6500.0,
    };
    optional(new, move |ui: &mut Ui, at: &Field<'_>, claim: &mut Claim| {
        fields!(ui, at, claim => Claim {
            speaker: "Speaker", "Who says so.", choice(people);
            anchor: "Anchor", "What it is about.", choice(anchors);
            text: "They say", "The claim, in their words.", text;
            chance: "True", "The chance that it is.", chance;
            holds: "It then holds", "In place of what its yard says.", number(limit::<Hardware>("rating"));
        });
    })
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
    optional(new, move |ui: &mut Ui, at: &Field<'_>, gate: &mut SideGate| {
        let kinds = all(&Archetype::ALL, Archetype::name);
        fields!(ui, at, gate => SideGate {
            strangers: "Strangers", "One of each of these comes.", choices(&kinds);
            regulars: "Regulars", "One of these comes: whoever has a grudge, if any has.", choices(people);
            bonus: "Bonus", "For each right call.", number(MONEY);
            fakes: "Fake IDs", "The chance. It is doubled for a minor.", chance;
            expired: "Expired IDs", "The chance, for a genuine ID.", chance;
            stashes: "Hidden grog", "The chance that a stranger has some.", chance;
            claims: "Name-dropping", "That one against the dress code tries it.", chance;
            true_claims: "Truly known", "The chance that they do know the owner.", chance;
        });
    })
}
