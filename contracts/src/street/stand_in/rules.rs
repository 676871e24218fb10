//! A street on which everyone is honest, nobody comes to the gate, and the inspector misses nothing.

use std::sync::Arc;

use chrono::Days;

use crate::game::Events;
use crate::sail::Hardware;
use crate::street::*;

/// The rules of a plain street. Of `content` it reads only the stakes and the makers.
pub fn street(content: Arc<StreetContent>) -> Box<dyn StreetRules> {
    Box::new(PlainStreet(content))
}

struct PlainStreet(Arc<StreetContent>);

impl StreetRules for PlainStreet {
    fn person(&self, _seed: u32, casting: &Casting) -> Person {
        let Casting { id, name, archetype, .. } = casting.clone();
        Person { id, name, archetype, ..Person::default() }
    }

    fn subjects(&self, visit: &Visit<'_>) -> Vec<Subject> {
        let lot = |bin: &Bin| Subject {
            person: Person { id: bin.seller.clone(), ..Person::default() },
            patter: String::new(),
            matter: Matter::Goods {
                hardware: Hardware { cost: bin.price[1], ..bin.hardware.clone() },
                shape: FittingShape::Bow,
            },
            papers: Some(Papers {
                name: bin.hardware.name.clone(),
                maker: one_of(&self.0.makers.genuine, 0).into(),
                dated: visit.today,
                expires: visit.today + Days::new(365),
                hologram: Hologram::GENUINE,
                is_peeling: false,
                picture: Picture::Fitting(FittingShape::Bow),
            }),
            is_fake: false,
            has_stash: false,
            claim: None,
        };
        visit.booking.bin.iter().map(lot).collect()
    }

    fn opening_meters(&self, _ledger: &Ledger) -> Meters {
        self.0.stakes.opening
    }

    fn flaws(&self, subject: &Subject, law: &Law<'_>) -> Vec<Flaw> {
        let Some(papers) = &subject.papers else { return Vec::new() };
        let is_young = law.today.years_since(papers.dated) < Some(OF_AGE);
        let seen = [
            (Flaw::Expired, law.today > papers.expires),
            (Flaw::Underage, is_young && subject.counter() == Counter::Gate),
        ];
        seen.into_iter().filter_map(|(flaw, is_seen)| is_seen.then_some(flaw)).collect()
    }

    fn judge(&self, subject: &Subject, verdict: Verdict, _law: &Law<'_>) -> Ruling {
        use Case::*;
        let case = [AcceptedSound, RefusedSound, Passed, Clean, Waited][verdict as usize];
        let charge = (subject.is_fake && verdict == Verdict::Accept)
            .then_some(Charge { offence: Offence::DodgyHardware, is_open: false });
        Ruling { verdict, case, shift: Shift::default(), reply: String::new(), charge }
    }

    fn shifted(&self, from: Meters, by: Shift, events: &mut Events) -> Meters {
        let [vibe, aggro, hype] = [from.vibe + by.vibe, from.aggro + by.aggro, from.hype + by.hype]
            .map(|level| level.clamp(*METER_RANGE.start(), *METER_RANGE.end()));
        let meters = Meters { vibe, aggro, hype };
        events.push(MetersEvent::Change { meters });
        meters
    }

    fn sign(&self, truth: &TruthLog, answers: &[Answer]) -> Signing {
        let lies = answers
            .iter()
            .filter(|it| it.reply == Reply::Yes && it.reply != truth.reply_to(it.question));
        let owned = answers.iter().filter(|it| it.reply == Reply::No).count();
        Signing {
            shift: self.0.stakes.owning_up.times(owned as f32),
            charges: lies
                .map(|it| Charge { offence: Offence::Lie(it.question), is_open: false })
                .collect(),
        }
    }

    fn audit(&self, _seed: u32, _job: &str, ledger: &Ledger) -> Vec<usize> {
        (0..ledger.strikes.len()).filter(|&at| ledger.strikes[at].found_at.is_none()).collect()
    }
}
