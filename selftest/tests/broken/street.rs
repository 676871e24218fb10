//! Broken street rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use shades_contracts::game::Events;
use shades_contracts::street::*;
use shades_wiring::REAL;

use crate::faults::{faults, pass_on};

faults! { street(content):
    CountsItsCalls => "one seed gives the same people and lots, in any order of calls",
    SharesOneStream => "a longer queue at the gate moves nothing in the bin",
    ReadsTheAnswer => "every fake has a visible tell, and nothing genuine has one",
    SellsSoundFakes => "a fake is weaker than its stamp, and no lot is under the least price",
    IsADayAhead => "dates are judged rightly on their boundaries",
    LetsEveryoneOff => "accepting a fake is a charge, and refusing never is",
    KnowsNoCeiling => "the meters stay in range, and each change is announced",
    BelievesTheSheet => "a lie is a hidden charge, and owning up is not",
    FindsItAllAgain => "a thorough audit finds every hidden strike, and no other",
}

fn broken(fault: Fault, content: Arc<StreetContent>) -> Box<dyn StreetRules> {
    Box::new(Broken { fault, inner: (REAL.street)(content), calls: AtomicU32::new(0) })
}

struct Broken {
    fault: Fault,
    inner: Box<dyn StreetRules>,
    calls: AtomicU32,
}

impl StreetRules for Broken {
    pass_on! {
        fn person(&self, seed: u32, casting: &Casting) -> Person;
        fn opening_meters(&self, ledger: &Ledger) -> Meters;
    }

    fn subjects(&self, visit: &Visit<'_>) -> Vec<Subject> {
        let drift = match self.fault {
            Fault::CountsItsCalls => self.calls.fetch_add(1, Ordering::Relaxed),
            Fault::SharesOneStream => {
                visit.booking.gate.iter().map(|it| it.strangers.len() as u32).sum()
            }
            _ => 0,
        };
        let mut subjects = self.inner.subjects(&Visit { seed: visit.seed + drift, ..*visit });
        for subject in subjects.iter_mut().filter(|_| self.fault == Fault::SellsSoundFakes) {
            if let Matter::Goods { hardware, .. } = &mut subject.matter {
                hardware.strength = None;
            }
        }
        subjects
    }

    fn flaws(&self, subject: &Subject, law: &Law<'_>) -> Vec<Flaw> {
        match self.fault {
            Fault::ReadsTheAnswer if subject.is_fake => vec![Flaw::Tell(Tell::Peeling)],
            Fault::IsADayAhead => self.inner.flaws(
                subject,
                &Law { today: law.today.succ_opt().expect("time goes on"), ..*law },
            ),
            _ => self.inner.flaws(subject, law),
        }
    }

    fn judge(&self, subject: &Subject, verdict: Verdict, law: &Law<'_>) -> Ruling {
        let ruling = self.inner.judge(subject, verdict, law);
        Ruling { charge: ruling.charge.filter(|_| self.fault != Fault::LetsEveryoneOff), ..ruling }
    }

    fn shifted(&self, meters: Meters, shift: Shift, events: &mut Events) -> Meters {
        match self.fault {
            Fault::KnowsNoCeiling => Meters { hype: meters.hype + shift.hype, ..meters },
            _ => self.inner.shifted(meters, shift, events),
        }
    }

    fn sign(&self, truth: &TruthLog, answers: &[Answer]) -> Signing {
        let believed = (self.fault == Fault::BelievesTheSheet).then(TruthLog::default);
        self.inner.sign(&believed.unwrap_or(*truth), answers)
    }

    fn audit(&self, seed: u32, job: &str, ledger: &Ledger) -> Vec<usize> {
        match self.fault {
            Fault::FindsItAllAgain => (0..ledger.strikes.len()).collect(),
            _ => self.inner.audit(seed, job, ledger),
        }
    }
}
