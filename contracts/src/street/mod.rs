//! The street lane's contracts: the [rules](StreetRules) that hold between storms, and the [`Crowd`]
//! that lives through one.

mod booking;
mod checks;
mod content;
mod crowd;
mod events;
mod face;
mod judging;
mod ledger;
mod meter_events;
mod meters;
mod papers;
mod people;
mod scene;
pub(crate) mod stand_in;
pub(crate) mod suite;

use std::sync::Arc;

use chrono::NaiveDate;

use crate::game::Events;
pub use booking::*;
pub use checks::*;
pub use content::*;
pub use crowd::*;
pub use events::*;
pub use face::*;
pub use judging::*;
pub use ledger::*;
pub use meter_events::*;
pub use meters::*;
pub use papers::*;
pub use people::*;
pub use scene::*;

/// A job, as the street sees it.
#[derive(Clone, Copy, Debug)]
pub struct Visit<'a> {
    /// The run's seed.
    pub seed: u32,
    /// The job's id.
    pub job: &'a str,
    /// What the street brings to it.
    pub booking: &'a Booking,
    /// The date in the yard.
    pub today: NaiveDate,
    /// Everyone whom a booking can name.
    pub cast: &'a [Casting],
    /// What the street remembers.
    pub ledger: &'a Ledger,
}

/// The street's rules. Every method is pure: the same arguments give the same answer, in any order.
pub trait StreetRules: Send + Sync {
    /// Someone, with whatever `casting` leaves open drawn from the seed and their id alone.
    fn person(&self, seed: u32, casting: &Casting) -> Person;

    /// Whoever and whatever must be judged on a job: the claim, the bin's lots, then the gate's queue.
    /// Each of those has its own random stream. A fake has a visible tell and lets go below its stamp,
    /// nothing genuine does either, and no lot costs less than its bin's least price.
    fn subjects(&self, visit: &Visit<'_>) -> Vec<Subject>;

    /// The meters as a job opens, which grudges lower.
    fn opening_meters(&self, ledger: &Ledger) -> Meters;

    /// What a careful look finds wrong. It reads nothing that is hidden from the player. Papers are good
    /// through their last day, and a person comes of age on their birthday.
    fn flaws(&self, subject: &Subject, law: &Law<'_>) -> Vec<Flaw>;

    /// The one judge. Accepting a fake is always a charge, and refusing anything never is.
    fn judge(&self, subject: &Subject, verdict: Verdict, law: &Law<'_>) -> Ruling;

    /// The meters after `shift`, within [`METER_RANGE`]. A change is announced.
    fn shifted(&self, meters: Meters, shift: Shift, events: &mut Events) -> Meters;

    /// Holds `answers` against the truth. A false claim that all was well is a hidden charge. Owning up
    /// costs vibe, and settles what was owned up to. However many questions one mistake answers, it is
    /// charged once at most, and docked once at most.
    fn sign(&self, truth: &TruthLog, answers: &[Answer]) -> Signing;

    /// The places in the ledger of the hidden strikes that an inspector at `job` finds.
    fn audit(&self, seed: u32, job: &str, ledger: &Ledger) -> Vec<usize>;
}

/// Makes the rules of a street with this content.
pub type MakeStreet = fn(Arc<StreetContent>) -> Box<dyn StreetRules>;
