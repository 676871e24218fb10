//! What a job's odds come to, counted over many runs.

use shades_campaign::Paperwork;
use shades_campaign::definition::{Definition, Job};
use shades_contracts::street::{
    Case, Counter, Flaw, Law, Ledger, Matter, StreetRules, Subject, Verdict,
};

/// How many runs are dealt. A share of them is then good to about three points.
pub(crate) const RUNS: u32 = 1000;

/// Something that can be so of a subject: what it is called, and its test.
type Trait = (&'static str, fn(&Subject, &[Flaw]) -> bool);

const FAKE: Trait = ("fake", |subject, _| subject.is_fake);
const EXPIRED: Trait = ("out of date", |_, flaws| flaws.contains(&Flaw::Expired));

fn traits_at(counter: Counter) -> &'static [Trait] {
    match counter {
        Counter::Claim => &[("true", |subject, _| subject.claim == Some(true))],
        Counter::Bin => &[FAKE, EXPIRED, ("stolen", |subject, _| subject.has_stash)],
        Counter::Gate => &[
            FAKE,
            EXPIRED,
            ("under age by their ID", |_, flaws| flaws.contains(&Flaw::Underage)),
            ("drunk", |_, flaws| flaws.contains(&Flaw::Drunk)),
            ("against the dress code", |_, flaws| flaws.contains(&Flaw::Dress)),
            ("with grog", |subject, _| subject.has_stash),
        ],
    }
}

/// What comes to one counter.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Odds {
    pub(crate) counter: Counter,
    /// The share that it is right to accept.
    pub(crate) sound: f32,
    /// The share that has each trait.
    pub(crate) shares: Vec<(&'static str, f32)>,
    /// The mean price of a lot, $.
    pub(crate) price: Option<f32>,
}

/// The odds at each counter that `job` has, for a player with a clean record.
pub(crate) fn odds(pack: &Definition, job: &Job, rules: &dyn StreetRules) -> Vec<Odds> {
    let deal = |seed| Paperwork::open(pack, job, rules, seed, &Ledger::default());
    let desks: Vec<_> = (1..=RUNS).filter_map(deal).collect();
    let at = |counter| {
        let dealt = desks.iter().flat_map(|paperwork| {
            paperwork.at(counter).map(|(_, dealing)| (&dealing.subject, paperwork.law()))
        });
        count(counter, dealt.collect(), rules)
    };
    Counter::ALL.into_iter().filter_map(at).collect()
}

fn count(
    counter: Counter,
    dealt: Vec<(&Subject, Law<'_>)>,
    rules: &dyn StreetRules,
) -> Option<Odds> {
    let (traits, all) = (traits_at(counter), dealt.len() as f32);
    let (mut sound, mut counts, mut spent) = (0.0, vec![0.0; traits.len()], None);
    for (subject, law) in &dealt {
        sound += f32::from(rules.judge(subject, Verdict::Accept, law).case == Case::AcceptedSound);
        let flaws = rules.flaws(subject, law);
        for (count, (_, is_so)) in counts.iter_mut().zip(traits) {
            *count += f32::from(is_so(subject, &flaws));
        }
        if let Matter::Goods { hardware, .. } = &subject.matter {
            *spent.get_or_insert(0.0) += hardware.cost;
        }
    }
    let shares = traits.iter().zip(counts).map(|((name, _), count)| (*name, count / all)).collect();
    let price = spent.map(|spent| spent / all);
    (all > 0.0).then_some(Odds { counter, sound: sound / all, shares, price })
}
