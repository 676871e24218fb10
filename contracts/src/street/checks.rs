//! What can be wrong with the street's part in a storm.

use super::{Party, Rule, RuleTest, Slot, StreetScene};
use crate::core::{Findings, Rect};
use crate::world::Site;

pub(crate) fn check_street(scene: &StreetScene, site: &Site, found: &mut Findings) {
    if !found.limits("street", scene) {
        return;
    }
    found.limits("street.meters", &scene.meters);
    for (name, shift) in { scene.reactions }.each_mut() {
        found.limits(&format!("street.reactions.{name}"), shift);
    }
    let ids: Vec<_> = scene.rules.iter().map(|rule| rule.id.as_str()).collect();
    found.repeats("street.rules", "id", &ids);
    found.each("street.rules", &scene.rules, |found, path, rule| {
        check_rule(rule, path, site, found);
    });
    if let Some(party) = scene.party.as_ref().filter(|party| found.limits("street.party", *party)) {
        check_party(party, found);
    }
}

fn check_rule(rule: &Rule, path: &str, site: &Site, found: &mut Findings) {
    rule.area.iter().for_each(|area| _ = found.limits(&format!("{path}.area"), area));
    let mut known: Vec<_> = site.anchors.iter().flat_map(|it| [&*it.id, &*it.kind]).collect();
    known.sort_unstable();
    known.dedup();
    let uses = rule.anchors.iter().enumerate();
    found.unknown("anchor", &known, uses.map(|(at, id)| (format!("{path}.anchors[{at}]"), &**id)));
    let lacks = match rule.test {
        RuleTest::KeepOff if rule.anchors.is_empty() => "anchors",
        RuleTest::Dress if rule.garments.is_empty() => "garments",
        _ => return,
    };
    found.add(
        path,
        format!("it lists no {lacks}, so nothing can break it"),
        format!("list its {lacks}"),
    );
}

fn check_party(party: &Party, found: &mut Findings) {
    if !Rect::YARD.contains(party.gather) {
        found.add(
            "street.party.gather",
            "it is outside the yard".into(),
            "move it inside the fence",
        );
    }
    found.each("street.party.guests", &party.guests, |found, path, guest| {
        found.limits(&format!("{path}.person"), &guest.person);
        for (slot, worn) in Slot::ALL.into_iter().zip(guest.person.appearance.outfit()) {
            if worn.garment.slot() != slot {
                found.add(
                    &format!("{path}.person.appearance.{}.garment", slot.name()),
                    format!("{} cannot be worn as {}", worn.garment.name(), slot.name()),
                    format!("move it to {}", worn.garment.slot().name()),
                );
            }
        }
    });
}
