//! What a plan says.

pub(crate) mod basis;
mod findings;
mod gaps;
mod hand_check;
pub(crate) mod improvements;
mod loads;
mod margins;
mod rig;
mod sail;
mod set_out;
pub(crate) mod shopping;
pub(crate) mod wind;

use crate::improve::Improvement;
use crate::report::blocks::{Chapter, Remark, Report, Tone, Topic};
use crate::report::section_name;
use crate::sizing::{Case, LaidSail, Part, Plan, PlannedCorner, PlannedPost, SpeedUnit};
use crate::strength::Section;
use crate::units::listed;

/// What every form of a plan must say.
pub const NOTICE: &str = "This is an estimate, not a certified design. Have a structural engineer \
    check it before anyone stands under the sail, and ask your council whether it needs approval.";

/// Words a plan, and its `improvements` if any were sought.
pub fn report(plan: &Plan, improvements: Option<&[Improvement]>) -> Report {
    let (gust, layout) = (plan.gust, &plan.layout);
    let in_si = match gust.unit {
        SpeedUnit::MetresASecond => String::new(),
        _ => format!(" ({:.1} m/s)", gust.speed),
    };
    let sections = [
        (Topic::SetOut, set_out::blocks(plan)),
        (Topic::Shopping, shopping::blocks(plan)),
        (
            Topic::Improvements,
            improvements.map(|all| improvements::blocks(plan, all)).unwrap_or_default(),
        ),
        (Topic::Verdicts, rig::verdicts(plan)),
        (Topic::TakeDown, rig::take_down(plan)),
        (Topic::Loads, loads::design_loads(plan)),
        (Topic::Parts, loads::parts(plan)),
        (Topic::Shape, sail::shape(plan)),
        (Topic::Cloth, sail::cloth(plan)),
        (Topic::Shade, sail::shade(plan)),
        (Topic::Margins, margins::blocks(plan)),
        (Topic::HandCheck, hand_check::blocks(plan)),
        (Topic::Assumptions, basis::assumption_blocks(plan)),
        (Topic::Sources, basis::source_blocks()),
    ];
    let mut cloths: Vec<_> = layout.sails.iter().map(cloth_name).collect();
    cloths.sort_unstable();
    cloths.dedup();
    let several =
        ["", "", " in two sails", " in three sails", " in four sails"][layout.sails.len()];
    Report {
        title: layout.scenario.site.name.clone(),
        subtitle: format!(
            "{} of {}{several}, in a gust of {gust}{in_si} at the sail",
            layout.units.area(plan.cloth.area),
            listed(cloths)
        ),
        findings: findings::findings(plan),
        sections: (sections.into_iter().filter(|(_, blocks)| !blocks.is_empty()))
            .map(|(topic, blocks)| Chapter { topic, title: topic.title().into(), blocks })
            .collect(),
    }
}

/// What a kind of load is called.
pub(crate) fn case_name(case: Case) -> &'static str {
    match case {
        Case::StillAir => "Still air",
        Case::Uplift => "Uplift",
        Case::Downforce => "Downforce",
        Case::Storm => "Storm",
        Case::Ponding => "Ponding",
        Case::Hail => "Hail",
    }
}

/// The same, after the name of a part.
fn under(case: Case) -> &'static str {
    match case {
        Case::StillAir => "under the sail's own tension",
        Case::Uplift => "under uplift",
        Case::Downforce => "under downforce",
        Case::Storm => "in a storm",
        Case::Ponding => "under rain",
        Case::Hail => "under hail",
    }
}

/// What goes before a load, which is only a floor where a pond may run away.
fn over(plan: &Plan) -> &'static str {
    if plan.shape.may_run_away { "over " } else { "" }
}

fn part_name(part: Part) -> &'static str {
    match part {
        Part::Hardware => "hardware",
        Part::Post => "post",
        Part::Fixing => "fixing",
        Part::Footing => "footing",
        Part::Cloth => "cloth",
        Part::Edge => "edge",
    }
}

/// The first post with the greatest factored moment, after its corner's place.
fn hardest_post(plan: &Plan) -> Option<(usize, &PlannedPost)> {
    let corners = plan.corners.iter().enumerate();
    let posts = corners.filter_map(|(place, corner)| Some((place, corner.post.as_ref()?)));
    posts.rev().max_by(|a, b| a.1.factored_moment.total_cmp(&b.1.factored_moment))
}

/// With its grade.
fn post_name(plan: &Plan, section: Section) -> String {
    let (size, grade) = section_name(section, plan.layout.units);
    format!("{size}, {grade}")
}

fn cloth_name(sail: &LaidSail) -> &str {
    match &*sail.cuts[0].fabric.name {
        "waterproof" => "waterproof cloth",
        name => name,
    }
}

fn finding(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Option<Remark> {
    Some(Remark { tone, headline: headline.into(), detail: detail.into() })
}

/// The letters of the corners that `count`, if any does.
fn corners_where(plan: &Plan, counts: impl Fn(&PlannedCorner) -> bool) -> Option<String> {
    let marks = plan.corners.iter().filter(|corner| counts(corner)).map(|corner| corner.mark);
    Some(listed(marks)).filter(|marks| !marks.is_empty())
}
