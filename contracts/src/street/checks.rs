//! What can be wrong with the street's part in a storm.

use super::{Party, Rule, RuleTest, Slot};
use crate::core::{Declared, Findings, Known, Rect};
use crate::world::Site;

/// Checks the rules and the party that a scenario or a job has at `path`, for `site`.
pub fn check_street(
    path: &str,
    rules: &[Rule],
    party: Option<&Party>,
    site: &Site,
    found: &mut Findings,
) {
    found.repeats(&format!("{path}.rules"), "id", rules.iter().map(|rule| &rule.id));
    for (index, rule) in rules.iter().enumerate() {
        check_rule(rule, &format!("{path}.rules[{index}]"), site, found);
    }
    if let Some(party) = party {
        check_party(party, &format!("{path}.party"), found);
    }
}

fn check_rule(rule: &Rule, path: &str, site: &Site, found: &mut Findings) {
    let known = Known::new("anchor", "site", site.anchors.iter().flat_map(|it| [&it.id, &it.kind]));
    found.each_refers(format_args!("{path}.anchors"), &rule.anchors, &known);
    let lacks = match rule.test {
        RuleTest::KeepOff if rule.anchors.is_empty() => "anchors",
        RuleTest::Dress if rule.garments.is_empty() => "garments",
        _ => return,
    };
    let message = format!("it lists no {lacks}, so nothing can break it");
    found.add(path, message, format!("list its {lacks}"));
}

fn check_party(party: &Party, path: &str, found: &mut Findings) {
    if !Rect::YARD.contains(party.gather) && party.is_in_range() {
        let help = "move it inside the fence";
        found.add(&format!("{path}.gather"), "it is outside the yard".into(), help);
    }
    for (index, guest) in party.guests.iter().enumerate() {
        for (slot, worn) in Slot::ALL.into_iter().zip(guest.person.appearance.outfit()) {
            if worn.garment.slot() != slot {
                found.add(
                    &format!("{path}.guests[{index}].person.appearance.{}.garment", slot.name()),
                    format!("{} cannot be worn as {}", worn.garment.name(), slot.name()),
                    format!("move it to {}", worn.garment.slot().name()),
                );
            }
        }
    }
}
