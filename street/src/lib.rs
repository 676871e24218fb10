//! The street lane: people, their papers, the judge, the meters, the job sheet and the party.
//!
//! It is pure rules over a pack's [`StreetContent`], and holds no word that anyone says.
//!
//! Of this workspace it knows `contracts` alone, and it knows no file or screen.

mod bin;
mod crowd;
mod draws;
mod judge;
mod meters;
mod papers;
mod people;
mod sheet;
mod side_gate;

use std::sync::Arc;

use shades_contracts::game::Events;
use shades_contracts::street::*;

pub use crowd::crowd;

/// The rules of a street with this content.
pub fn street(content: Arc<StreetContent>) -> Box<dyn StreetRules> {
    Box::new(Rules(content))
}

struct Rules(Arc<StreetContent>);

impl StreetRules for Rules {
    fn person(&self, seed: u32, casting: &Casting) -> Person {
        people::person(&self.0, seed, casting)
    }

    fn subjects(&self, visit: &Visit<'_>) -> Vec<Subject> {
        let (content, booking) = (&*self.0, visit.booking);
        let claim = booking.claim.iter().map(|claim| Subject {
            person: people::named(content, visit, &claim.speaker),
            patter: claim.text.clone(),
            matter: Matter::Claim { anchor: claim.anchor.clone(), holds: claim.holds },
            papers: None,
            is_fake: false,
            has_stash: false,
            claim: Some(draws::stream(visit, "claim").chance(claim.chance)),
        });
        let lots = booking.bin.iter().flat_map(|bin| bin::lots(content, visit, bin));
        let queue = booking.gate.iter().flat_map(|gate| side_gate::queue(content, visit, gate));
        claim.chain(lots).chain(queue).collect()
    }

    fn opening_meters(&self, ledger: &Ledger) -> Meters {
        let lied_to = ledger.grudges.iter().filter(|it| it.slight == Slight::Lie).count();
        let Stakes { opening, grudge, .. } = self.0.stakes;
        meters::shifted(opening, grudge.times(lied_to as f32), &mut Events::default())
    }

    fn flaws(&self, subject: &Subject, law: &Law<'_>) -> Vec<Flaw> {
        judge::flaws(&self.0, subject, law)
    }

    fn judge(&self, subject: &Subject, verdict: Verdict, law: &Law<'_>) -> Ruling {
        judge::judge(&self.0, subject, verdict, law)
    }

    fn shifted(&self, meters: Meters, shift: Shift, events: &mut Events) -> Meters {
        meters::shifted(meters, shift, events)
    }

    fn sign(&self, truth: &TruthLog, answers: &[Answer]) -> Signing {
        sheet::sign(&self.0.stakes, truth, answers)
    }

    fn audit(&self, seed: u32, job: &str, ledger: &Ledger) -> Vec<usize> {
        sheet::audit(&self.0.stakes, seed, job, ledger)
    }
}
