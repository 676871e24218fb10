//! What a plan was not told, what it takes on trust, and what it leaves out.

use shades_contracts::sail::{Fabric, TENSION_RANGE};

use super::{corners_where, finding, wind};
use crate::measure::FOOT;
use crate::report::blocks::{Remark, Tone};
use crate::sizing::{Guess, MOST_USUAL_LEAN, Plan, SLENDER_LEAN, holds_rain};
use crate::strength::Section;
use crate::survey::{MARKS, Support};
use crate::units::{Units, listed, percent};

/// Few backyard fixings are this many metres up, and few are fewer feet.
const UNUSUAL_HEIGHT: f32 = 6.0;
/// A gap that makes up this share of a load can change a part.
const WORTH_MEASURING: f32 = 0.05;

pub(super) fn in_feet(plan: &Plan) -> Option<Remark> {
    let highest = plan.corners.iter().rev().max_by(|a, b| a.height.total_cmp(&b.height))?;
    let height = Some(highest.height).filter(|&height| height >= UNUSUAL_HEIGHT)?;
    let detail = format!(
        "{} is {} up, which is two storeys or more. A length with no unit is read as metres. If you measured \
         in feet, that is {}: write each with its unit, as \"9 ft\", and plan it again.",
        highest.mark,
        Units::Metric.length(height),
        Units::Metric.length(height * FOOT as f32)
    );
    finding(Tone::Warning, "Check whether these are feet", detail)
}

pub(super) fn unchecked(plan: &Plan) -> Option<Remark> {
    let detail = "They are just enough to fix the corners, so a wrong one would not show. Tape one more diagonal.";
    finding(Tone::Warning, "No tape checks the others", detail)
        .filter(|_| plan.layout.guesses().contains(&Guess::Unchecked))
}

pub(super) fn guessed(plan: &Plan) -> Option<Remark> {
    let (guesses, mounts, units) = (plan.layout.guesses(), &plan.layout.mounts, plan.layout.units);
    let among = |guess: fn(usize) -> Guess, counts: &dyn Fn(usize) -> bool| {
        let places =
            (0..mounts.len()).filter(|&place| guesses.contains(&guess(place)) && counts(place));
        Some(listed(places.map(|it| MARKS[it]))).filter(|marks| !marks.is_empty())
    };
    let at = |guess| among(guess, &|_| true);
    let is_timber = |place: usize| mounts[place].post.is_some_and(Section::is_timber);
    let of_the_sail = guesses.iter().map(|guess| match guess {
        Guess::Cloth(fields) => Some(format!(
            "The cloth is not one that SHADES knows, so it is assumed to be waterproof, and stiff or \
             stretchy, in what it leaves out: {}.",
            listed(fields.iter().copied())
        )),
        Guess::Edge => Some("No edge was given, so wire is assumed, and webbing where that does worse.".into()),
        Guess::Tension => Some(format!(
            "No tension was given, so the worse of {} (loose) and {} (drum tight) is assumed.",
            TENSION_RANGE.start(),
            TENSION_RANGE.end()
        )),
        Guess::Taped => {
            Some("The tape is assumed to have been level, which makes the larger sail.".into())
        }
        Guess::Soil => Some("No soil was given, so soft clay is assumed.".into()),
        _ => None,
    });
    let of_corners = [
        at(Guess::Support).map(|marks| {
            format!("The anchor's type at {marks} is no known post, tree or building, so a wall is assumed.")
        }),
        at(Guess::Wall).map(|marks| {
            format!("The building at {marks} was not described, so a long wall that traps the wind is assumed.")
        }),
        among(Guess::Grade, &|place| !is_timber(place)).map(|marks| {
            format!("The steel at {marks} is assumed to be the weakest common grade, {}.", units.stress(Section::WEAKEST_STEEL))
        }),
        among(Guess::Grade, &is_timber).map(|marks| {
            format!("The timber at {marks} is assumed to be the weakest common grade, {}.", units.stress(Section::WEAKEST_TIMBER))
        }),
        at(Guess::Lean).map(|marks| format!("No lean was given at {marks}, so up to {MOST_USUAL_LEAN}° is allowed for.")),
        at(Guess::Sway).map(|marks| {
            format!("The tree at {marks} is assumed to be slender where it was not described: short, springy, and leaning {} in a gale.", units.length(SLENDER_LEAN))
        }),
        at(Guess::Stamp).map(|marks| {
            format!("The hardware at {marks} lets go too soon for its stamp, so it is rated at a fifth of its strength.")
        }),
        at(Guess::Post).map(|marks| {
            format!("At {marks} a stiffness was given but no post, so parts are chosen for a new post, which may be stiffer.")
        }),
        at(Guess::Stiffness).map(|marks| {
            format!("No stiffness was given at {marks}, so anything from a slender post to a rigid wall is assumed.{}", shed(plan))
        }),
    ];
    let said: Vec<_> = of_the_sail.chain(of_corners).flatten().collect();
    let headline = "What was not given is taken at its worst";
    finding(Tone::Warning, headline, said.join(" ")).filter(|_| !said.is_empty())
}

/// What soft fixings add to the others' loads, where that is enough to be worth measuring them.
fn shed(plan: &Plan) -> String {
    let most = plan.corners.iter().map(|corner| corner.shed).fold(0.0, f32::max);
    corners_where(plan, |corner| corner.shed >= WORTH_MEASURING * corner.design_load).map_or_else(String::new, |marks| {
        format!(
            " A fixing that gives sheds its load on to the others, which adds up to {} at {marks}. Give the posts and \
             the other fixings' stiffnesses, and plan it again.",
            plan.layout.units.load(most)
        )
    })
}

/// What no one worst value can stand for, since another would be another sail or another yard.
pub(super) fn taken_on_trust(plan: &Plan) -> Option<Remark> {
    let scenario = &plan.layout.scenario;
    let fabrics = plan.layout.sails.iter().map(|sail| &sail.cuts[0].fabric);
    let relief = fabrics.clone().map(|fabric| fabric.wind_relief).fold(0.0, f32::max);
    let is_bare = |mark| {
        let mut mounts = MARKS.iter().zip(&plan.layout.mounts);
        mounts.any(|(&it, mount)| it == mark && mount.on == Support::Post && mount.post.is_none())
    };
    let has_walls = plan.corners.iter().any(|corner| corner.on == Support::Wall);
    let conditions = [
        (!fabrics.clone().all(holds_rain)).then(|| "the cloth lets rain through, and is not waterproof".to_owned()),
        (relief > Fabric::default().wind_relief).then(|| {
            format!(
                "the cloth lets {} of the wind's pressure through, as a dense or clogged one does not",
                percent(relief)
            )
        }),
        corners_where(plan, |corner| is_bare(corner.mark))
            .map(|marks| format!("there is a post, and no wall or tree, at {marks}")),
        (scenario.site.solids.is_empty() && !has_walls)
            .then(|| "no house or fence stands near".into()),
        (scenario.site.terrain == Default::default()).then(|| "the ground is level".into()),
    ];
    let conditions: Vec<_> = conditions.into_iter().flatten().collect();
    let wind = wind::working(plan);
    let detail = match conditions.is_empty() {
        true => wind,
        false => format!("{wind} The plan holds only if {}.", conditions.join("; ")),
    };
    finding(Tone::Warning, "Check what it takes on trust", detail)
}

pub(super) fn left_out(_: &Plan) -> Option<Remark> {
    finding(
        Tone::Warning,
        "It leaves out snow, and shared posts that it was not told of",
        "Snow can weigh many times what the hail does, so take the sail down before any falls. A post \
         or fixing that is shared with a sail that is not listed must carry that too. Also left out are flying debris, \
         fatigue, rust, rot, wind together with rain or hail, the load on the others once a corner has gone, \
         and the strength of a building or a tree.",
    )
}
