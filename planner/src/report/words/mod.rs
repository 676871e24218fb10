//! What a plan says.

pub(crate) mod basis;
mod findings;
mod gaps;
mod hand_check;
mod loads;
mod rig;
mod sail;
pub(crate) mod shopping;

use crate::report::blocks::{Remark, Report, Section, Tone, Topic};
use crate::report::units::listed;
use crate::sizing::{Case, Part, Plan, PlannedCorner, SpeedUnit};

/// What every form of a plan must say.
pub const NOTICE: &str = "This is an estimate, not a certified design. Have a structural engineer \
    check it before anyone stands under the sail, and ask your council whether it needs approval.";

/// Words a plan.
pub fn report(plan: &Plan) -> Report {
    let (gust, scenario) = (plan.conditions.gust, &plan.layout.scenario);
    let in_si = match gust.unit {
        SpeedUnit::MetresASecond => String::new(),
        _ => format!(" ({:.1} m/s)", gust.speed),
    };
    let sections = [
        (Topic::Loads, loads::design_loads(plan)),
        (Topic::Parts, loads::parts(plan)),
        (Topic::Verdicts, rig::verdicts(plan)),
        (Topic::TakeDown, rig::take_down(plan)),
        (Topic::Shape, sail::shape(plan)),
        (Topic::Shade, sail::shade(plan)),
        (Topic::Cloth, sail::cloth(plan)),
        (Topic::Shopping, shopping::blocks(plan)),
        (Topic::HandCheck, hand_check::blocks(plan)),
        (Topic::Assumptions, basis::assumption_blocks(plan)),
        (Topic::Sources, basis::source_blocks()),
    ];
    Report {
        title: scenario.site.name.clone(),
        subtitle: format!(
            "{:.1} m² of {}, in a gust of {gust}{in_si} at the sail",
            plan.cloth.area,
            cloth_name(plan)
        ),
        findings: findings::findings(plan),
        sections: sections
            .map(|(topic, blocks)| Section { topic, title: topic.title(), blocks })
            .into(),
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

/// What goes before a load, which is only a floor while a pond is still filling.
fn over(plan: &Plan) -> &'static str {
    if plan.shape.is_filling { "over " } else { "" }
}

fn part_name(part: Part) -> &'static str {
    match part {
        Part::Hardware => "hardware",
        Part::Post => "post",
        Part::Fixing => "fixing",
    }
}

fn cloth_name(plan: &Plan) -> &str {
    match &*plan.layout.scenario.rig.fabric.name {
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
