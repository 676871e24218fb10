//! How a bot conducts itself on the street: its verdicts, the rules that it keeps, and what it signs.

use serde::Serialize;
use shades_campaign::{Paperwork, Session, SessionError};
use shades_contracts::game::Scenario;
use shades_contracts::sail::TENSION_RANGE;
use shades_contracts::street::*;
use shades_game::Pilot;

use crate::bot::{Bot, Manners};

/// The tension at which a bot can keep up with its pins.
const FIRM: f32 = 1.1;

/// A careful tradie, or one with a single bad habit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conduct {
    /// Inspects tags and IDs, tests claims, keeps the rules, shelters guests, and signs the truth.
    #[default]
    Careful,
    /// Buys the first lot unseen.
    BuysBlind,
    /// Refuses every lot.
    NeverBuys,
    /// Signs that all was well, whatever happened.
    AlwaysLies,
    /// Works as if no rule had come.
    IgnoresRules,
    /// Lets everyone through the gate.
    AdmitsAll,
    /// Leaves the guests where they stand.
    LeavesGuests,
}

impl Conduct {
    /// Every conduct, the careful one first.
    pub const ALL: [Self; 7] = {
        use Conduct::*;
        [Careful, BuysBlind, NeverBuys, AlwaysLies, IgnoresRules, AdmitsAll, LeavesGuests]
    };

    /// What it is called.
    pub fn name(self) -> &'static str {
        [
            "careful",
            "buys-blind",
            "never-buys",
            "always-lies",
            "ignores-rules",
            "admits-all",
            "leaves-guests",
        ][self as usize]
    }

    /// Settles everything at `counter`. It goes by what a player can see, and by what rulings show.
    pub(crate) fn deal(self, session: &mut Session, counter: Counter) -> Result<(), SessionError> {
        while let Some((paperwork, place)) =
            session.paperwork().and_then(|it| Some((it, it.next_at(counter)?)))
        {
            let verdict = self.verdict(session.street(), paperwork, place);
            session.rule_on(place, verdict)?;
        }
        Ok(())
    }

    fn verdict(self, street: &dyn StreetRules, paperwork: &Paperwork, place: usize) -> Verdict {
        let dealing = &paperwork.dealings[place];
        let flaws = street.flaws(&dealing.subject, &paperwork.law());
        let accept_if = |is_good| if is_good { Verdict::Accept } else { Verdict::Refuse };
        let untried = |verdict| dealing.allows(verdict).then_some(verdict);
        match (dealing.subject.counter(), self) {
            (Counter::Claim, _) => {
                untried(Verdict::Test).unwrap_or(accept_if(dealing.came_to(Case::Passed)))
            }
            (Counter::Bin, _) if paperwork.purchase().is_some() => Verdict::Refuse,
            (Counter::Bin, Self::NeverBuys) => Verdict::Refuse,
            (Counter::Bin, Self::BuysBlind) | (Counter::Gate, Self::AdmitsAll) => Verdict::Accept,
            (Counter::Bin, _) if flaws.is_empty() => {
                untried(Verdict::Search).unwrap_or(accept_if(dealing.came_to(Case::Clean)))
            }
            // That someone says they know the owner is heard. Whether they do is found out by waiting.
            (Counter::Gate, _) if flaws == [Flaw::Dress] && dealing.subject.claim.is_some() => {
                untried(Verdict::Wait).unwrap_or(accept_if(dealing.came_to(Case::Vouched)))
            }
            _ => accept_if(flaws.is_empty()),
        }
    }

    /// `scenario`, where an anchor holds nothing if a rule forbids it or it would go before a spare does. A
    /// player can tell that by eye, or under fresh paint by the proof-load that the bot has made. Its rig
    /// has the tension to use.
    pub(crate) fn yard_to_rig(
        self,
        scenario: &Scenario,
        paperwork: Option<&Paperwork>,
    ) -> Scenario {
        let mut yard = Scenario { street: None, ..scenario.clone() };
        // An inspection tells a fixing only to the kilonewton.
        let looks_weak = (scenario.shop.spare().rating / 1000.0).floor() * 1000.0;
        let rules = paperwork
            .iter()
            .filter(|_| self != Self::IgnoresRules)
            .flat_map(|it| &it.booking.rules);
        let keep_off = rules.filter(|rule| rule.at == 0.0 && rule.test == RuleTest::KeepOff);
        let barred: Vec<_> = keep_off.flat_map(|rule| &rule.anchors).collect();
        // They stay in the yard, since a sail must still clear them.
        for anchor in &mut yard.site.anchors {
            let is_weak = anchor.rating_hint.is_some_and(|holds| holds < looks_weak);
            if is_weak || barred.contains(&&anchor.id) || barred.contains(&&anchor.kind) {
                anchor.rating_hint = Some(1.0);
            }
        }
        // The slackest cloth pulls least, for a little less shade, but it sheds any pin that is not wired.
        let tension = if yard.tuning.pins.life > 0.0 { FIRM } else { *TENSION_RANGE.start() };
        yard.rig = yard.rig.at_tension(tension);
        yard
    }

    /// Who works the storm, when it is `bot` who behaves like this.
    pub(crate) fn pilot(self, bot: Bot) -> Box<dyn Pilot> {
        bot.pilot_with(Manners {
            minds_guests: self != Self::LeavesGuests,
            keeps_rules: self != Self::IgnoresRules,
        })
    }

    /// What it writes against `question`.
    pub(crate) fn reply(self, question: Question, truth: &TruthLog) -> Reply {
        match truth.reply_to(question) {
            reply if self != Self::AlwaysLies => reply,
            Reply::Count(heads) => Reply::Count(heads.min(truth.capacity)),
            _ => Reply::Yes,
        }
    }
}
