//! The rig that is there now.

use shades_contracts::core::point_of;

use super::{finding, over, part_name, post_name, under};
use crate::report::blocks::{Block, Cell, Figure, Remark, Tone};
use crate::sizing::{Case, Guess, GustLimit, Link, Part, Plan, STRONGEST_GUST, Verdict};
use crate::strength::stamp_for;
use crate::survey::MARKS;
use crate::units::{listed, percent_up};

/// Parts whose usages are within this share of each other are named together.
const AS_WEAK: f32 = 0.03;

/// Such as `the post at C`.
fn link_name(link: &Link) -> String {
    format!("the {} at {}", part_name(link.part), MARKS[link.corner])
}

/// Such as `the hardware at A and B; the post at C`, of the parts at each corner's place that `count`.
pub(super) fn parts_where(plan: &Plan, counts: impl Fn(usize, Part) -> bool) -> String {
    let each = Part::ALL.into_iter().filter_map(|part| {
        let places: Vec<_> = (0..plan.corners.len()).filter(|&place| counts(place, part)).collect();
        let plural = if places.len() > 1 && !matches!(part, Part::Hardware | Part::Cloth) {
            "s"
        } else {
            ""
        };
        let marks = listed(places.iter().map(|&place| MARKS[place]));
        (!marks.is_empty()).then(|| format!("the {}{plural} at {marks}", part_name(part)))
    });
    each.collect::<Vec<_>>().join("; ")
}

/// Such as `The weakest link is the footings at C and D, under hail, at 310% of design strength.`
pub(super) fn weakest(plan: &Plan) -> Option<String> {
    let link = plan.weakest_link?;
    let is_as_weak = |it: &Link| {
        (it.part, it.case) == (link.part, link.case) && it.usage >= (1.0 - AS_WEAK) * link.usage
    };
    let parts = parts_where(plan, |place, part| {
        plan.links.iter().any(|it| (it.corner, it.part) == (place, part) && is_as_weak(it))
    });
    let (case, usage) = (under(link.case), percent_up(link.usage));
    let the = if plan.all_parts_known { "The" } else { "Of the parts that were described, the" };
    Some(format!("{the} weakest link is {parts}, {case}, at {usage} of design strength."))
}

/// Whether the strength of every cloth and edge was given.
pub(super) fn is_sail_known(plan: &Plan) -> bool {
    plan.layout.sails.iter().all(|it| it.known.cloth_strength.and(it.known.edge_strength).is_some())
}

/// What the wind does to it: the gust up to which it keeps its margins, and that at which it is expected to go.
pub(super) fn two_gusts(plan: &Plan) -> Option<Remark> {
    let cause = |it: &GustLimit| {
        format!("{}, {} from {}", link_name(&it.weakest), under(it.weakest.case), point_of(it.from))
    };
    let (keeps, goes) = (plan.keeps_margins?, plan.gives_way?);
    let limit = plan.gust.limit(keeps.gust);
    let headline = match (keeps.gust, plan.all_parts_known) {
        (..1.0, _) => "It has no margin left for any wind".into(),
        (STRONGEST_GUST.., true) => format!("It keeps its margins in any gust up to {limit}"),
        (STRONGEST_GUST.., false) => "No gust is proven safe".into(),
        (_, true) => format!("It keeps its margins in gusts up to {limit}"),
        (_, false) => format!("No gust is proven safe, and its margins are gone by {limit}"),
    };
    let until = match (keeps.gust, plan.all_parts_known) {
        (..1.0 | STRONGEST_GUST.., _) => String::new(),
        (_, true) => format!("Take it down before those. The limit is {}. ", cause(&keeps)),
        (_, false) => format!("That limit is {}. ", cause(&keeps)),
    };
    let is_guessed = (plan.layout.guesses().iter())
        .any(|it| matches!(it, Guess::Edge | Guess::Tension | Guess::Soil | Guess::Grade(_)));
    let its = if is_guessed { ["At worst it", "At worst its"] } else { ["It", "Its"] };
    let then = match (goes.gust, plan.gust.limit(goes.gust)) {
        (..=0.0, _) => {
            format!(
                "{} tension alone is expected to move or break {}.",
                its[1],
                link_name(&goes.weakest)
            )
        }
        (STRONGEST_GUST.., gust) => format!("No known part is expected to go in {gust}."),
        (_, gust) => format!("{} is expected to go at about {gust}: {}.", its[0], cause(&goes)),
    };
    let unless = match plan.all_parts_known {
        true if is_sail_known(plan) => "",
        true => " The sail's own strength was not given, and it may tear sooner.",
        false => " A part that was not described may go far sooner.",
    };
    let truer = match is_guessed {
        true => {
            " This takes the worst of the assumptions below, so describe more for truer figures."
        }
        false => "",
    };
    let is_enough = plan.all_parts_known && keeps.gust >= plan.gust.speed;
    let tone = if is_enough { Tone::Plain } else { Tone::Bad };
    finding(tone, headline, format!("{until}{then}{unless}{truer}"))
}

/// What no take-down gust can save it from.
pub(super) fn weight_alone(plan: &Plan) -> Option<Remark> {
    let among = |links: &[Link], cases: &[Case]| {
        let counts = |place, part| {
            links.iter().any(|it| (it.corner, it.part) == (place, part) && cases.contains(&it.case))
        };
        Some(parts_where(plan, counts)).filter(|parts| !parts.is_empty())
    };
    let (overloaded, weights) = (&plan.fails_without_wind, [Case::Hail, Case::Ponding]);
    let causes = weights
        .iter()
        .zip(["hail", "heavy rain"])
        .filter(|it| among(overloaded, &[*it.0]).is_some());
    let causes = causes.map(|it| it.1).collect::<Vec<_>>().join(" or ");
    let Some(parts) = among(overloaded, &weights) else {
        let filling = finding(
            Tone::Bad,
            "With no wind at all, long rain can overload any part",
            "It must be down before any falls.",
        );
        return filling.filter(|_| plan.shape.may_run_away && !plan.links.is_empty());
    };
    let said = [
        among(&plan.gives_way_without_wind, &weights)
            .map(|going| format!("It is expected to move or break {going}.")),
        Some("The sail must be down before any falls.".into()),
        among(overloaded, &[Case::StillAir])
            .map(|it| format!("Even its tension takes more than the margin of {it}.")),
    ];
    let detail: Vec<_> = said.into_iter().flatten().collect();
    finding(
        Tone::Bad,
        format!("With no wind at all, {causes} can overload {parts}"),
        detail.join(" "),
    )
}

pub(super) fn verdicts(plan: &Plan) -> Vec<Block> {
    let units = plan.layout.units;
    let rows =
        plan.corners.iter().zip(&plan.layout.mounts).enumerate().map(|(place, (corner, mount))| {
            let judged = |part, has: Option<String>, needs: Option<String>| -> Cell {
                let usage = plan
                    .links
                    .iter()
                    .find(|it| (it.corner, it.part) == (place, part))
                    .map(|it| it.usage);
                let has = has.unwrap_or_default();
                let at = usage.map(|it| format!(" at {}", percent_up(it))).unwrap_or_default();
                match corner.verdicts.on(part) {
                    None => "-".to_owned().into(),
                    Some(Verdict::Pass) => Tone::Good.cell(format!("Passes{at}: {has}")),
                    Some(Verdict::Fail)
                        if usage.is_some_and(|it| it <= 1.0) && !plan.shape.may_run_away =>
                    {
                        Tone::Bad.cell(format!("Fails once posts are changed: {has}"))
                    }
                    Some(Verdict::Fail) => Tone::Bad.cell(format!("Fails{at}: {has}")),
                    Some(Verdict::Unknown) => {
                        Tone::Warning.cell(needs.map_or("Unknown".into(), |it| {
                            format!("Unknown: needs {}{it}", over(plan))
                        }))
                    }
                }
            };
            let rated = mount.hardware.as_ref().map(|own| match &*own.name {
                "" => format!("rated {}", units.capacity(own.rating)),
                name => format!("{name}, {}", units.capacity(own.rating)),
            });
            let stamp = stamp_for(corner.factored_load);
            let hole = |it: crate::Footing| {
                format!("{} x {}", units.width(it.width), units.length(it.depth))
            };
            let post = corner.post.as_ref();
            [
                corner.mark.to_owned().into(),
                judged(Part::Hardware, rated, Some(format!("a stamp of {}", units.load(stamp)))),
                judged(
                    Part::Fixing,
                    mount.holds.map(|it| format!("holds {}", units.capacity(it))),
                    Some(units.load(corner.fixing_must_hold)),
                ),
                judged(
                    Part::Post,
                    mount.post.map(|it| post_name(plan, it)),
                    post.map(|it| units.moment(it.must_hold)),
                ),
                judged(
                    Part::Footing,
                    mount.footing.map(hole),
                    post.and_then(|it| it.footing).map(hole),
                ),
            ]
        });
    let mut said = weakest(plan).unwrap_or("No part's strength was given.".into());
    if !plan.all_parts_known {
        said += " A part of unknown strength is never passed, and may be the weakest of all. Have it \
                 shown to hold what it needs, by its maker's figures, an engineer or a test.";
    }
    vec![
        Block::table(&["Corner", "Hardware", "Fixing", "Post", "Footing"], rows),
        Block::Text(said),
    ]
}

pub(super) fn take_down(plan: &Plan) -> Vec<Block> {
    let gust = plan.gust;
    let once_built = match plan.shape.may_run_away {
        true => "It must be down before heavy rain too, whatever the wind.".into(),
        false => {
            format!("Built as this plan advises, it must come down before any gust over {gust}.")
        }
    };
    if plan.take_down.is_empty() {
        return vec![Block::Text(format!(
            "{once_built} Describe a rig that you have, to learn what it can stand."
        ))];
    }
    let limit = |speed: f32| {
        format!("{}{}", if speed >= STRONGEST_GUST { "over " } else { "" }, gust.limit(speed))
    };
    let rows = plan.take_down.iter().map(|wind| {
        [
            point_of(wind.from).into(),
            wind.gust.map_or("not known".into(), limit),
            limit(wind.rig_gust),
            link_name(&wind.weakest),
        ]
    });
    let these = match plan.all_parts_known {
        true => "The rig you have keeps its margins up to these gusts at the sail.",
        false => {
            "These gusts at the sail are not safe limits. They use up the margins of the parts that were \
             described, and another part may stand far less."
        }
    };
    let said =
        format!("{these} Go by the lowest unless you are sure of the direction. {once_built}");
    let has_petals = plan.take_down.iter().any(|wind| wind.rig_gust >= 1.0);
    let table = Block::table(&["Wind from", ">Hardware", ">Known parts", "Set by"], rows);
    [Block::Text(said)]
        .into_iter()
        .chain(has_petals.then_some(Block::Figure(Figure::Rose)))
        .chain([table])
        .collect()
}
