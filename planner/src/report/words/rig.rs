//! The rig that is there now.

use shades_contracts::core::point_of;

use super::{over, part_name};
use crate::report::blocks::{Block, Cell, Figure, Tone};
use crate::report::units::{capacity, gust_limit, listed, load, moment, percent_up, tube};
use crate::sizing::{Case, Link, Part, Plan, STRONGEST_GUST, TakeDown, Verdict};
use crate::survey::MARKS;

/// Such as `the post at C`.
pub(super) fn link_name(link: &Link) -> String {
    format!("the {} at {}", part_name(link.part), MARKS[link.corner])
}

/// The direction in which the rig can stand the least.
pub(super) fn soonest(plan: &Plan) -> Option<&TakeDown> {
    plan.take_down.iter().min_by(|a, b| a.rig_gust.total_cmp(&b.rig_gust))
}

/// Such as `the hardware at A and B; the post at C`, of the parts at each corner's place that `count`.
pub(super) fn parts_where(counts: impl Fn(usize, Part) -> bool) -> String {
    let each = [Part::Hardware, Part::Post, Part::Fixing].into_iter().filter_map(|part| {
        let marks = listed((0..4).filter(|&place| counts(place, part)).map(|place| MARKS[place]));
        (!marks.is_empty()).then(|| format!("the {} at {marks}", part_name(part)))
    });
    each.collect::<Vec<_>>().join("; ")
}

/// A warning, after a space, if no take-down gust can save the rig.
pub(super) fn weight_alone(plan: &Plan) -> String {
    let under = |cases: &[Case]| {
        let failing = || plan.fails_without_wind.iter().filter(|it| cases.contains(&it.case));
        parts_where(|place, part| {
            failing().any(|it| (it.link.corner, it.link.part) == (place, part))
        })
    };
    let weights = [(Case::Hail, "hail"), (Case::Ponding, "heavy rain")];
    let causes = weights.iter().filter(|(case, _)| !under(&[*case]).is_empty());
    let by_weight = match causes.map(|(_, name)| *name).collect::<Vec<_>>().join(" or ") {
        causes if !causes.is_empty() => format!(
            " With no wind at all, {causes} can overload {}.",
            under(&[Case::Hail, Case::Ponding])
        ),
        _ if plan.shape.is_filling => {
            " With no wind at all, long rain can overload any part.".into()
        }
        _ if plan.fails_without_wind.is_empty() => return String::new(),
        _ => String::new(),
    };
    match under(&[Case::StillAir]) {
        parts if parts.is_empty() => format!("{by_weight} It must be down before any falls."),
        parts => {
            format!("{by_weight} Do not put it up, since its tension alone overloads {parts}.")
        }
    }
}

pub(super) fn has_unknowns(plan: &Plan) -> bool {
    let verdicts = plan.corners.iter().map(|corner| corner.verdicts);
    verdicts
        .flat_map(|it| [Some(it.hardware), it.post, Some(it.fixing)])
        .any(|it| it == Some(Verdict::Unknown))
}

pub(super) fn verdicts(plan: &Plan) -> Vec<Block> {
    let rows = plan.corners.iter().zip(&plan.layout.mounts).map(|(corner, mount)| {
        let judged = |verdict, has: Option<String>, needs: String| -> Cell {
            let has = has.unwrap_or_default();
            match verdict {
                Verdict::Pass => Tone::Good.cell(format!("Passes: {has}")),
                Verdict::Fail => Tone::Bad.cell(format!("Fails: {has}")),
                Verdict::Unknown => {
                    Tone::Warning.cell(format!("Unknown: needs {}{needs}", over(plan)))
                }
            }
        };
        let rated = mount.hardware.as_ref().map(|own| match &*own.name {
            "" => format!("rated {}", capacity(own.rating)),
            name => format!("{name}, {}", capacity(own.rating)),
        });
        let holds = mount.holds.map(|holds| format!("holds {}", capacity(holds)));
        let post =
            corner.verdicts.post.zip(corner.post).map(|(verdict, post)| {
                judged(verdict, mount.post.map(tube), moment(post.must_hold))
            });
        [
            corner.mark.to_owned().into(),
            judged(corner.verdicts.hardware, rated, load(corner.design_load)),
            post.unwrap_or_else(|| "No post".to_owned().into()),
            judged(corner.verdicts.fixing, holds, load(corner.fixing_must_hold)),
        ]
    });
    let mut said = plan.weakest_link.map_or("No part's strength was given.".into(), |link| {
        format!(
            "The weakest link is {}, at {} of what it may carry.",
            link_name(&link),
            percent_up(link.usage)
        )
    });
    if has_unknowns(plan) {
        said += " A part of unknown strength is never passed, and may be the weakest of all. Have it \
                 shown to hold what it needs, by its maker's figures, an engineer or a test.";
    }
    vec![Block::table(&["Corner", "Hardware", "Post", "Fixing"], rows), Block::Text(said)]
}

pub(super) fn take_down(plan: &Plan) -> Vec<Block> {
    let gust = plan.conditions.gust;
    let once_built = match plan.shape.is_filling {
        true => "It must be down before heavy rain too, whatever the wind.".into(),
        false => {
            format!("Built as this plan advises, it must come down before any gust over {gust}.")
        }
    };
    if plan.take_down.is_empty() {
        return vec![Block::Text(format!(
            "{once_built} Give the ratings of a rig that you have, to learn what it can stand."
        ))];
    }
    let limit = |speed: f32| {
        let beyond = if speed >= STRONGEST_GUST { "over " } else { "" };
        format!("{beyond}{}", gust_limit(speed, gust.unit))
    };
    let rows = plan.take_down.iter().map(|wind| {
        [
            point_of(wind.from).into(),
            wind.gust.map_or("not known".into(), limit),
            limit(wind.rig_gust),
            link_name(&wind.weakest),
        ]
    });
    vec![
        Block::Text(format!(
            "The rig you have must be down before these gusts. At the first figure its hardware \
             reaches its rating. The second also counts each post and fixing whose strength is known, \
             so go by that, and by the lowest unless you are sure of the direction. {once_built}{}",
            weight_alone(plan)
        )),
        Block::Figure(Figure::Rose),
        Block::table(&["Wind from", ">Hardware", ">Known parts", "Set by"], rows),
    ]
}
