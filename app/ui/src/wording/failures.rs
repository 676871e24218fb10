//! What went wrong, and why.

use shades_contracts::core::point_of;
use shades_contracts::game::{Failure, GardenLosses, Outcome};
use shades_contracts::sail::{BreakCause, FailedPart, Hardware};
use shades_contracts::street::{Flaw, Tell};

use super::{Names, Unit, percent};

/// What let go, why, and at what load against what limit.
pub fn failure(
    corner: &str,
    load: f32,
    limit: f32,
    part: FailedPart,
    cause: BreakCause,
    unit: Unit,
) -> String {
    let part = match part {
        FailedPart::Hardware => "hardware",
        FailedPart::Fixing => "fixing",
        FailedPart::Pin => return format!("{corner} let go when its pin worked loose"),
    };
    let cause = match cause {
        BreakCause::Wind => "in the wind",
        BreakCause::Gust => "in a gust",
        BreakCause::Pond => "under the pond",
        BreakCause::Debris => "when debris hit",
        BreakCause::Cascade => "after another had gone",
        BreakCause::Sway => "as an anchor swayed",
        BreakCause::Tension => "under the rig's own tension",
        BreakCause::Flogging => "as it flogged",
    };
    let [load, limit] = unit.overload(load, limit);
    format!("{corner} let go {cause}: {load} on its {limit} {part}")
}

/// Why a corner let go, as a sentence.
pub fn explanation(failure: &Failure, names: &Names) -> String {
    if let Some(anchor) = failure.swayed.and_then(|corner| names.anchors.get(usize::from(corner))) {
        return format!("The tree at {anchor} swayed away, and stretched the sail.");
    }
    let sentence = match failure.cause {
        BreakCause::Wind => "The wind between gusts pulled harder than it could hold.",
        BreakCause::Gust => "A gust pulled harder than it could hold.",
        BreakCause::Pond => {
            "The weight of the water or hail on the cloth was more than it could hold."
        }
        BreakCause::Debris => "A blow from debris jerked it past what it could hold.",
        BreakCause::Cascade => "Another corner had gone, and this one took its load.",
        BreakCause::Sway => "An anchor swayed away with its tree, and stretched the sail.",
        BreakCause::Tension => "The rig's own tension was more than it could hold.",
        BreakCause::Flogging => {
            "The wind kept loading and easing it, and each time the pin turned a little."
        }
    };
    sentence.into()
}

/// Which corners the storm left blown, as a sentence for each sail that is down, unless it left none.
pub fn sail_down(outcome: &Outcome) -> Option<String> {
    let sails: Vec<_> = outcome.corners.chunk_by(|a, b| a.sail == b.sail).collect();
    let told = sails.iter().zip(1..).filter_map(|(corners, number)| {
        let sail = if sails.len() > 1 { format!("Sail {number}") } else { "The sail".into() };
        let blown = corners.iter().filter(|corner| corner.broken);
        let blown: Vec<_> =
            blown.map(|it| it.moved_to.as_ref().unwrap_or(&it.anchor).as_str()).collect();
        Some(match blown.split_last()? {
            (only, []) => format!("{sail} is down: its corner at {only} is blown."),
            (last, rest) => {
                format!("{sail} is down: its corners at {} and {last} are blown.", rest.join(", "))
            }
        })
    });
    told.reduce(|so_far, next| format!("{so_far} {next}"))
}

/// The part that let go, and at what load. `failures` are all of its storm's.
pub fn what_let_go(failure: &Failure, failures: &[Failure], names: &Names) -> String {
    let part = match (failure.part, as_rigged(failure, failures, names)) {
        (FailedPart::Pin, _) => return "The pin worked loose and dropped out.".into(),
        (FailedPart::Fixing, _) => "anchor's own fixing",
        (FailedPart::Hardware, Some(hardware)) => &hardware.name,
        (FailedPart::Hardware, None) => "spare",
    };
    let [load, limit] = names.unit.overload(failure.load, failure.limit);
    format!("The {part} let go: {load} on a limit of {limit}.")
}

/// The wind and the pond at a break.
pub fn conditions(&Failure { wind, from, pond, .. }: &Failure) -> String {
    let pond = if pond >= 0.5 { format!(", with {pond:.0} kg on the sail") } else { String::new() };
    format!(
        "It was blowing {wind:.0} m/s from the {} ({:.0} km/h){pond}.",
        point_of(from),
        3.6 * wind
    )
}

/// What gave away the fake that let go, if one did.
pub fn fake(failure: &Failure, failures: &[Failure], names: &Names) -> Option<String> {
    let hardware = fake_in(failure, failures, names)?;
    let (stamp, tells) = (names.unit.of(hardware.rating), tells(&hardware.tells));
    Some(format!("It was a fake, stamped {stamp}. Its tag showed {tells}."))
}

/// The fake that let go in `failure`, if one did. A spare is never one.
pub fn fake_in<'a>(
    failure: &Failure,
    failures: &[Failure],
    names: &'a Names,
) -> Option<&'a Hardware> {
    as_rigged(failure, failures, names)
        .filter(|it| failure.part == FailedPart::Hardware && !it.tells.is_empty())
}

/// The hardware that was on the corner of `failure`, unless a spare had taken its place.
fn as_rigged<'a>(
    failure: &Failure,
    failures: &[Failure],
    names: &'a Names,
) -> Option<&'a Hardware> {
    let mut earlier = failures.iter().filter(|it| it.corner == failure.corner && it.t < failure.t);
    let is_first = earlier.all(|it| it.part == FailedPart::Pin);
    names.hardware(failure.corner.into()).filter(|_| is_first)
}

/// Such as "peeling laminate and a joke maker".
pub fn tells(tells: &[Tell]) -> String {
    tells.iter().map(|tell| tell.name()).collect::<Vec<_>>().join(" and ")
}

/// Such as "out of date".
pub fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Tell(tell) => tell.name(),
        Flaw::Expired => "out of date",
        Flaw::Underage => "under eighteen",
        Flaw::Dress => "against the dress code",
        Flaw::Drunk => "too far gone",
    }
}

/// What killed the garden, worst first, unless nothing did.
pub fn losses(losses: &GardenLosses) -> Option<String> {
    let mut causes = [
        (losses.sun, "tomorrow's sun"),
        (losses.hail, "hail"),
        (losses.rain, "hard rain"),
        (losses.debris, "debris"),
        (losses.dumps, "dumped water"),
    ];
    causes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let told = causes.iter().filter(|(share, _)| *share >= 0.005);
    let told: Vec<String> =
        told.map(|(share, cause)| format!("{} to {cause}", percent(*share))).collect();
    (!told.is_empty()).then(|| format!("It lost {}.", told.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_break_gives_its_cause_its_load_and_its_limit() {
        assert_eq!(
            failure(
                "Corner B (fascia)",
                2431.0,
                2400.0,
                FailedPart::Fixing,
                BreakCause::Gust,
                Unit::Kilonewtons
            ),
            "Corner B (fascia) let go in a gust: 2.43 kN on its 2.40 kN fixing"
        );
    }

    #[test]
    fn losses_come_worst_first_and_leave_out_what_rounds_to_nothing() {
        let lost = GardenLosses { hail: 0.3, rain: 0.001, sun: 0.1, ..Default::default() };
        assert_eq!(losses(&lost).unwrap(), "It lost 30% to hail, 10% to tomorrow's sun.");
        assert_eq!(losses(&GardenLosses::default()), None);
    }
}
