//! What can be wrong with what the street brings to one job.

use shades_contracts::core::limits::up_to;
use shades_contracts::core::{Findings, Known, folded};
use shades_contracts::sail::Hardware;
use shades_contracts::street::{Bin, MOST_GUESTS, Question, check_street};

use super::{covers, spelt};
use crate::definition::Definition;

impl Definition {
    pub(super) fn check_booking(&self, found: &mut Findings, index: usize, people: &Known<'_>) {
        let (job, path) = (&self.jobs[index], &format!("jobs[{index}].street"));
        let at = |field: &str| format!("{path}.{field}");
        let (Some(booking), Some(yard)) = (&job.street, self.scenarios.get(&job.scenario)) else {
            return;
        };
        check_street(path, &booking.rules, booking.party.as_ref(), &yard.site, found);
        if let Some(bin) = &booking.bin {
            found.refers(at("bin.seller"), &bin.seller, people);
            self.check_bin(found, &at("bin"), bin, self.state.budget(yard.budget));
        }
        if let Some(claim) = &booking.claim {
            let anchors = Known::new("anchor", "site", yard.site.anchors.iter().map(|it| &it.id));
            found.refers(at("claim.speaker"), &claim.speaker, people);
            found.refers(at("claim.anchor"), &claim.anchor, &anchors);
        }

        found.each_refers(at("invited"), &booking.invited, people);
        let mut coming = booking.invited.len();
        if let Some(gate) = &booking.gate {
            found.each_refers(at("gate.regulars"), &gate.regulars, people);
            coming += gate.strangers.len() + gate.regulars.len().min(1);
        }
        if let Some(party) = &booking.party {
            found.count(&at("party"), coming + party.guests.len(), up_to(MOST_GUESTS));
        } else if coming > 0 || booking.sheet.contains(&Question::Shed) {
            found.add(
                path,
                "it has guests, or counts them, but no party".into(),
                "add a \"party\"",
            );
        }
        let asked = Question::ALL.into_iter().filter(|it| booking.sheet.contains(it));
        covers(found, &at("sheet"), booking.sheet.iter().copied(), asked, spelt);
    }

    fn check_bin(&self, found: &mut Findings, path: &str, bin: &Bin, budget: Option<f32>) {
        let at = |field: &str| format!("{path}.{field}");
        if self.hardware.iter().any(|sold| folded(&sold.name) == folded(&bin.hardware.name)) {
            let help = "call it something else, such as \"second-hand rated shackle\"";
            found.add(&at("hardware"), "the shop sells something by that name".into(), help);
        }

        // Deciding where to skimp is the game, so a bargain must not be what buys a third rated corner.
        let cheapest = |least_rating: f32| {
            let fit = self.hardware.iter().filter(|it: &&Hardware| it.rating >= least_rating);
            fit.map(|it| it.cost).fold(f32::INFINITY, f32::min)
        };
        let rated = cheapest(bin.hardware.rating);
        let left = budget.unwrap_or(f32::INFINITY) - 2.0 * rated - cheapest(0.0);
        if bin.price[0] <= left && left < rated {
            let message = format!("at ${} the budget would buy three rated corners", bin.price[0]);
            found.add(&at("price"), message, format!("charge more than ${left}"));
        }
    }
}
