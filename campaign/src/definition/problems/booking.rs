//! What can be wrong with what the street brings to one job.

use shades_contracts::core::folded;
use shades_contracts::sail::Hardware;
use shades_contracts::street::{
    Bin, MOST_GUESTS, MOST_QUESTIONS, MOST_TAGS, Question, SideGate, StreetScene,
};

use super::findings::{Findings, Known, MOST_ENTRIES, spelt};
use crate::definition::{Definition, Job};

impl Definition {
    pub(super) fn check_booking(
        &self,
        found: &mut Findings,
        index: usize,
        job: &Job,
        people: &Known<'_>,
    ) {
        let path = &format!("jobs[{index}].street");
        let at = |field: &str| format!("{path}.{field}");
        let (Some(booking), Some(yard)) = (&job.street, self.scenarios.get(&job.scenario)) else {
            return;
        };
        let mut earlier = self.earlier_in_the_yard_of(index).flat_map(|it| &it.street);
        if !earlier.any(|it| it.rules == booking.rules && it.party == booking.party)
            && let Some(mut probe) = self.example_of(job)
        {
            let (rules, party) = (booking.rules.clone(), booking.party.clone());
            probe.street = Some(StreetScene { rules, party, ..StreetScene::default() });
            found.as_in_a_scenario(path, &probe, "street");
        }
        if let Some(bin) = &booking.bin {
            found.refers(at("bin.seller"), &bin.seller, "person", people);
            self.check_bin(found, &at("bin"), bin, self.state.budget(yard.budget));
        }
        if let Some(claim) = &booking.claim {
            let anchors: Known<'_> = yard.site.anchors.iter().map(|anchor| &*anchor.id).collect();
            found.refers(at("claim.speaker"), &claim.speaker, "person", people);
            found.refers(at("claim.anchor"), &claim.anchor, "anchor", &anchors);
            found.chances(&at("claim"), &[("chance", claim.chance)]);
            found.within(at("claim.holds"), claim.holds, 1.0, 1e6);
        }

        let regulars = booking.gate.iter().flat_map(|gate| &gate.regulars);
        for (field, ids) in [
            ("invited", booking.invited.iter().collect()),
            ("gate.regulars", regulars.collect::<Vec<_>>()),
        ] {
            for (index, id) in ids.into_iter().enumerate().take(MOST_ENTRIES) {
                found.refers(at(&format!("{field}[{index}]")), id, "person", people);
            }
        }
        let mut coming = booking.invited.len();
        if let Some(gate) = &booking.gate {
            let SideGate { fakes, expired, stashes, claims, true_claims, .. } = *gate;
            let chances = [
                ("fakes", fakes),
                ("expired", expired),
                ("stashes", stashes),
                ("claims", claims),
                ("true_claims", true_claims),
            ];
            found.chances(&at("gate"), &chances);
            found.within(at("gate.bonus"), gate.bonus, 0.0, 1e6);
            coming += gate.strangers.len() + gate.regulars.len().min(1);
        }
        match &booking.party {
            Some(party) => found.count(at("party"), coming + party.guests.len(), 0, MOST_GUESTS),
            None if coming > 0 || booking.sheet.contains(&Question::Shed) => {
                found.add(
                    path.into(),
                    "it has guests, or counts them, but no party",
                    Some("add a \"party\"".into()),
                );
            }
            None => {}
        }
        found.count(at("sheet"), booking.sheet.len(), 0, MOST_QUESTIONS);
        let asked: Vec<_> =
            Question::ALL.into_iter().filter(|it| booking.sheet.contains(it)).collect();
        found.covers(&at("sheet"), &booking.sheet, &asked, spelt);
    }

    fn check_bin(&self, found: &mut Findings, path: &str, bin: &Bin, budget: Option<f32>) {
        let at = |field: &str| format!("{path}.{field}");
        found.limits(&at("hardware"), &bin.hardware);
        if self.hardware.iter().any(|sold| folded(&sold.name) == folded(&bin.hardware.name)) {
            let help = "call it something else, such as \"second-hand rated shackle\"";
            found.add(at("hardware"), "the shop sells something by that name", Some(help.into()));
        }
        found.within(at("tags"), bin.tags as f32, 1.0, MOST_TAGS as f32);
        found.span(at("price"), bin.price, [0.0, 1e6]);
        found.span(at("fake_strength"), bin.fake_strength, [0.01, 0.99]);
        found.chances(
            path,
            &[("fakes", bin.fakes), ("expired", bin.expired), ("stolen", bin.stolen)],
        );

        // Deciding where to skimp is the game, so a bargain must not be what buys a third rated corner.
        let cheapest = |least_rating: f32| {
            let fit = self.hardware.iter().filter(|it: &&Hardware| it.rating >= least_rating);
            fit.map(|it| it.cost).fold(f32::INFINITY, f32::min)
        };
        let rated = cheapest(bin.hardware.rating);
        let left = budget.unwrap_or(f32::INFINITY) - 2.0 * rated - cheapest(0.0);
        if bin.price[0] <= left && left < rated {
            let message = format!("at ${} the budget would buy three rated corners", bin.price[0]);
            found.add(at("price"), message, Some(format!("charge more than ${left}")));
        }
    }
}
