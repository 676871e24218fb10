//! What a client says of the storm that they have just watched.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shades_contracts::core::limits::*;
use shades_contracts::game::{Failure, Outcome};
use shades_contracts::sail::{BreakCause, FailedPart};
use shades_contracts::street::TruthLog;
use shades_contracts::world::{Site, SiteAnchor};

use super::{Definition, Job};

/// A bed that has lost less than this share to water and hail is dry.
const DRY: f32 = 0.02;

/// Something that a client would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// A corner was hung, and held.
    Held,
    /// A corner let go.
    Blown,
    /// A fixing tore out.
    Torn,
    /// A corner let go because an anchor swayed.
    Swayed,
    /// A corner let go under a pond.
    Ponded,
    /// A corner was left down.
    Down,
    /// Water was dumped on the bed.
    Dumped,
    /// Hardly any water or hail hurt the bed.
    Dry,
    /// The sail came down on a guest.
    Hurt,
}

/// A line that is said only if it is true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    /// Whether it follows a win, and not a loss.
    #[schemars(title = "After a win")]
    pub won: bool,
    /// What must have happened.
    pub when: Happening,
    /// The type of anchor that it must have happened on. Left out, any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(title = "On a type of anchor", example = &"tree", transform = NAME)]
    pub on: Option<String>,
    /// What the client says.
    pub line: String,
}

impl Remark {
    fn fits(&self, outcome: &Outcome, site: &Site) -> bool {
        let suits = |anchor: Option<&SiteAnchor>| {
            let is_of = |kind: &String| anchor.is_some_and(|it| it.kind.eq_ignore_ascii_case(kind));
            self.on.as_ref().is_none_or(is_of)
        };
        let is_on = |corner: usize| {
            suits(site.anchors.iter().find(|it| it.id == outcome.corners[corner].anchor))
        };
        let was_on = |failure: &Failure| match failure.moved_to {
            Some(anchor) => suits(site.anchors.get(usize::from(anchor))),
            None => is_on(failure.corner.into()),
        };
        let mut corners = (0..).zip(&outcome.corners).filter(|(place, _)| is_on(*place));
        let broke =
            |is_so: fn(&Failure) -> bool| outcome.failures.iter().any(|it| was_on(it) && is_so(it));
        let (lost, log) = (outcome.garden_losses, outcome.street.as_ref().map(|it| it.log));
        let is_dumped_on =
            lost.dumps >= DRY || log.is_some_and(|log| log.dumped_on_bed >= TruthLog::SPLASH);
        let has_happened = match self.when {
            Happening::Held => corners.next().is_some() && !broke(|_| true),
            Happening::Blown => broke(|_| true),
            Happening::Torn => broke(|it| it.part == FailedPart::Fixing),
            Happening::Swayed => {
                outcome.failures.iter().filter_map(|it| it.swayed).any(|it| is_on(it.into()))
            }
            Happening::Ponded => broke(|it| it.cause == BreakCause::Pond),
            Happening::Down => corners.any(|(_, corner)| corner.broken),
            Happening::Dumped => is_dumped_on,
            Happening::Dry => !is_dumped_on && lost.rain + lost.hail < DRY,
            Happening::Hurt => log.is_some_and(|log| log.hurt > 0),
        };
        self.won == outcome.won && has_happened
    }
}

impl Definition {
    /// Who has the last word on `job`, and what it is: the first of its remarks that fits the `outcome`
    /// at `site`, or else its dialogue for any win or loss.
    pub fn last_word<'a>(
        &'a self,
        job: &'a Job,
        outcome: &Outcome,
        site: &Site,
    ) -> Option<(&'a str, String)> {
        if let Some(remark) = job.remarks.iter().find(|remark| remark.fits(outcome, site)) {
            return Some((&job.client, remark.line.clone()));
        }
        let said = self.dialogue(if outcome.won { &job.won } else { &job.lost }.as_deref()?)?;
        Some((&said.speaker, said.lines.join(" ")))
    }
}
