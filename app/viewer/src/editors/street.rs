//! The street's editor: the meters, the boss's rules, and whether there is a party.

use egui::{CollapsingHeader, Ui};
use shades_contracts::core::Rect;
use shades_contracts::game::Scenario;
use shades_contracts::street::{Garment, MOST_RULES, Meters, Reactions, Rule, RuleTest, Shift};
use shades_contracts::world::Site;

use super::form::{self, pick, rows, ticks};
use super::people::party;
use crate::action::{Action, Editing, Selected};
use crate::model::edits::free_name;
use crate::model::knobs::limit;
use crate::panels::PanelContext;
use crate::theme;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    if context.job.is_some_and(|job| job.job.street.is_some()) {
        ui.label(theme::muted(
            "The pack deals this job's street. Try things here, and keep them there.",
        ));
        context.on_click(&ui.button("Edit the pack"), Action::Turn(Editing::Pack));
    }
    let Scenario { street, site, .. } = &mut *context.draft;
    present(ui, "The street has a part", street);
    let Some(scene) = street else {
        ui.label(theme::muted("Tick this for meters, site rules and guests. They change no load."));
        return;
    };
    theme::section(ui, "Meters at the start");
    rows!(ui, scene.meters => Meters {
        vibe: "Vibe", "The client's mood, which sets the pay.";
        aggro: "Aggro", "The neighbours' anger. At 100 they ring the inspector.";
        hype: "Hype", "The onlookers' interest, which multiplies gains in vibe.";
    });

    theme::section(ui, "Rules by text");
    let heading = |_, rule: &Rule| (rule.id.clone(), false);
    let edit = |ui: &mut Ui, _, it: &mut Rule| rule(ui, it, site);
    form::folding_list(ui, ("rule", MOST_RULES), &mut scene.rules, new_rule, heading, edit);

    theme::section(ui, "The party");
    present(ui, "There is a party", &mut scene.party);
    let selected =
        if let Some(Selected::Guest(guest)) = context.selected { Some(guest) } else { None };
    scene.party.iter_mut().for_each(|it| party(ui, it, selected));

    ui.add_space(6.0);
    CollapsingHeader::new("What moves the meters").show_unindented(ui, |ui| {
        ui.label(theme::caption("Points of vibe, aggro and hype"));
        for (_, name, when, Shift { vibe, aggro, hype }) in reactions(&mut scene.reactions) {
            form::line(ui, name, when, |ui| {
                for (meter, points) in [("vibe", vibe), ("aggro", aggro), ("hype", hype)] {
                    form::number(ui, &format!("{name}: {meter}"), points, limit::<Shift>(meter));
                }
            });
        }
    });
}

fn present<T: Default>(ui: &mut Ui, text: &str, part: &mut Option<T>) {
    let mut is_there = part.is_some();
    if ui.checkbox(&mut is_there, text).changed() {
        *part = is_there.then(T::default);
    }
}

pub(super) fn new_rule(others: &[Rule]) -> Rule {
    let id = free_name("rule", others.iter().map(|other| &other.id));
    Rule { figure: 2.4, ..Rule::new(&id, RuleTest::Headroom) }
}

/// Each reaction, after its key in files, its name and when it is felt.
pub(super) fn reactions(
    all: &mut Reactions,
) -> [(&'static str, &'static str, &'static str, &mut Shift); 12] {
    macro_rules! each {
        ($($field:ident: $name:literal, $when:literal;)*) => {{
            let Reactions { $($field),* } = all;
            [$((stringify!($field), $name, $when, $field)),*]
        }};
    }
    each! {
        blown: "Blown corner", "Each time that one lets go.";
        repair: "Repair", "Each time that a corner is re-rigged.";
        flogging: "Flogging", "Each second that a blown corner flogs.";
        dump: "Dumped water", "Each 100 kg that the sail dumps.";
        knockdown: "Knockdown", "Each time that the player is felled.";
        weathered: "Gust ridden out", "Each gust that leaves the sail whole.";
        breach: "Broken rule", "Each rule that is broken.";
        wet: "Wet guest", "Each second that one is out in it.";
        sheltered: "Sheltered guest", "Each who reaches the shed, once.";
        scene: "Scene", "Each that a guest makes.";
        crowded: "Crowded shed", "Each second, for each guest too many.";
        hurt: "Hurt guest", "The sail lets go or dumps over one.";
    }
}

pub(super) fn rule(ui: &mut Ui, rule: &mut Rule, site: &Site) {
    for (name, help, words) in [
        ("Called", "Its short name.", &mut rule.id),
        ("Text", "What the boss sends.", &mut rule.text),
    ] {
        form::text(ui, name, help, words).into_iter().for_each(|typed| *words = typed);
    }
    rows!(ui, rule => Rule { at: "Arrives at", "When the text comes. At 0 it comes before prep."; });
    form::line(ui, "Test", "What it asks.", |ui| {
        pick(ui, "Test", &mut rule.test, RuleTest::ALL, RuleTest::name)
    });
    let figure = match rule.test {
        RuleTest::KeepOff => {
            let mut names: Vec<_> = site
                .anchors
                .iter()
                .flat_map(|it| [&it.id, &it.kind])
                .chain(&rule.anchors)
                .cloned()
                .collect();
            names.sort();
            names.dedup();
            return ticks(
                ui,
                &mut rule.anchors,
                names.into_iter().map(|name| (name.clone(), name)),
            );
        }
        RuleTest::Dress => {
            return ticks(ui, &mut rule.garments, Garment::ALL.map(|it| (it.name().into(), it)));
        }
        RuleTest::Headroom => "Least height, m",
        RuleTest::MostTension => "Most tension",
        RuleTest::LadderWind => "Most wind, m/s",
        RuleTest::MostDumped => "Most water, kg",
        RuleTest::ClearSail => "Grace, s",
    };
    form::row(ui, figure, "The test's number.", &mut rule.figure, limit::<Rule>("figure"));
    if rule.test == RuleTest::Headroom {
        let mut area = rule.area.unwrap_or(Rect::YARD);
        rows!(ui, area => Rect {
            x: "Over: east", "The middle of the ground that needs it.";
            z: "Over: south", "The middle of the ground that needs it.";
            w: "Over: width", "From west to east.";
            d: "Over: depth", "From north to south.";
        });
        rule.area = (area != Rect::YARD || rule.area.is_some()).then_some(area);
    }
}
