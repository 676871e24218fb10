//! What matters most.

use shades_contracts::core::point_of;

use super::gaps::{guessed, in_feet, left_out, taken_on_trust};
use super::rig::{has_unknowns, link_name, parts_where, soonest, weight_alone};
use super::sail::{drainage, lifting};
use super::{case_name, corners_where, finding, over};
use crate::report::blocks::{Remark, Tone};
use crate::report::units::{gust_limit, headroom, listed, load, percent, percent_down, percent_up};
use crate::sizing::{
    Plan, PlannedCorner, STEEPEST_TABLED, STRONGEST_GUST, Verdict, WALKING_ROOM, holds_rain,
};
use crate::survey::Support;

/// The least gust that an Australian house is designed for, m/s.
const LEAST_FOR_A_HOUSE: f32 = 34.0;
/// The usual fall for waterproof cloth.
const USUAL_FALL: f32 = 0.2;
/// Past this stretch an edge is no longer the spring that the model takes it for.
const MOST_STRETCH: f32 = 0.1;

pub(super) fn findings(plan: &Plan) -> Vec<Remark> {
    let all = [
        pond,
        lacking,
        standing,
        worst_load,
        guessed,
        unproven,
        left_out,
        low,
        beyond_the_model,
        light_gust,
        on_a_tree,
        taken_on_trust,
    ];
    let mut findings: Vec<_> = all.iter().filter_map(|finding| finding(plan)).collect();
    // The load is what was asked for, so only what will not do comes before it.
    findings.sort_by_key(|finding| finding.tone != Tone::Bad);
    // If the lengths are not what was meant, nothing else counts.
    in_feet(plan).into_iter().chain(findings).collect()
}

fn worst_load(plan: &Plan) -> Option<Remark> {
    let worst = plan.corners.iter().rev().max_by(|a, b| a.design_load.total_cmp(&b.design_load))?;
    let over = over(plan);
    finding(
        Tone::Plain,
        format!("The worst corner pulls {over}{}", load(worst.design_load)),
        format!(
            "That is {}, and it is like hanging {:.0} kg from it. The governing case is {}.",
            worst.mark,
            (worst.design_load / 98.1).ceil() * 10.0,
            cause(worst)
        ),
    )
}

/// Such as `uplift, in a wind from SW`.
fn cause(corner: &PlannedCorner) -> String {
    let wind = corner.wind_from.map(|from| format!(", in a wind from {}", point_of(from)));
    format!("{}{}", case_name(corner.governed_by).to_lowercase(), wind.unwrap_or_default())
}

fn pond(plan: &Plan) -> Option<Remark> {
    let shape = &plan.shape;
    let is_waterproof = holds_rain(&plan.layout.scenario.rig.fabric);
    if shape.is_filling {
        let why = format!(
            "It holds {:.0} kg of rain and is still filling, so its load has no ceiling and no part is \
             advised.",
            shape.pond
        );
        finding(Tone::Bad, "Do not build it this shape", format!("{why} {}", drainage(plan)))
    } else if shape.ponds {
        finding(Tone::Bad, format!("It ponds, with {:.0} kg of water", shape.pond), drainage(plan))
    } else if is_waterproof && shape.fall < USUAL_FALL {
        let detail = format!(
            "It drains as it is modelled, but real cloth slackens with age. Aim for a fall of {}.",
            percent(USUAL_FALL)
        );
        finding(Tone::Warning, format!("Its fall is only {}", percent_down(shape.fall)), detail)
    } else {
        None
    }
}

fn lacking(plan: &Plan) -> Option<Remark> {
    let lacks = |corner: &PlannedCorner| {
        let lacks_post = corner.post.is_some_and(|post| post.tube.is_none());
        corner.hardware.is_none() || corner.turnbuckle.is_none() || lacks_post
    };
    let marks = corners_where(plan, lacks).filter(|_| !plan.shape.is_filling)?;
    finding(
        Tone::Bad,
        format!("Nothing listed is enough at {marks}"),
        "Make the sail smaller, lower or flatter, or have an engineer design it.",
    )
}

fn standing(plan: &Plan) -> Option<Remark> {
    let soonest = soonest(plan)?;
    let failures =
        parts_where(|place, part| plan.corners[place].verdicts.on(part) == Some(Verdict::Fail));
    let unless = if has_unknowns(plan) { " Its unknown parts may stand less." } else { "" };
    let gust = gust_limit(soonest.rig_gust, plan.conditions.gust.unit);
    let in_wind = match soonest.rig_gust {
        ..=0.0 => String::new(),
        STRONGEST_GUST.. => format!(" No gust up to {gust} takes a known part to its limit."),
        _ => format!(
            " Take it down before gusts of {gust}, when a wind from {} takes {} to its limit.",
            point_of(soonest.from),
            link_name(&soonest.weakest)
        ),
    };
    let limit = format!("{}{in_wind}{unless}", weight_alone(plan)).trim_start().to_owned();
    match (failures.is_empty(), has_unknowns(plan)) {
        (false, _) => finding(
            Tone::Bad,
            "The rig you have is not enough",
            format!("What fails: {failures}. {limit}"),
        ),
        (true, true) => finding(Tone::Warning, "Only part of the rig you have is proven", limit),
        (true, false) => finding(
            Tone::Good,
            "The rig you have is enough, but not for snow or a second sail",
            limit,
        ),
    }
}

fn unproven(plan: &Plan) -> Option<Remark> {
    let unknown = plan.corners.iter().filter(|corner| corner.verdicts.fixing == Verdict::Unknown);
    let each = listed(
        unknown.map(|corner| format!("{} at {}", load(corner.fixing_must_hold), corner.mark)),
    );
    if each.is_empty() || plan.shape.is_filling {
        return None;
    }
    finding(
        Tone::Warning,
        "The fixings are not proven",
        format!("They must be shown to hold {each}."),
    )
}

fn low(plan: &Plan) -> Option<Remark> {
    let room = Some(plan.shape.still_air.headroom).filter(|&room| room < WALKING_ROOM)?;
    finding(
        Tone::Warning,
        format!("It leaves only {} of headroom", headroom(room.max(0.0))),
        lifting(plan),
    )
}

fn beyond_the_model(plan: &Plan) -> Option<Remark> {
    let (pitch, stretch) = (plan.canopy.pitch, plan.shape.stretch);
    let reasons = [
        (pitch > STEEPEST_TABLED).then(|| {
            format!(
                "its pitch of {}° is past the code's table, which ends at {STEEPEST_TABLED}°",
                pitch.ceil()
            )
        }),
        (stretch > MOST_STRETCH).then(|| {
            format!(
                "an edge stretches by {}, and edging that could stand that would pull harder",
                percent_up(stretch)
            )
        }),
    ];
    let reasons = Some(listed(reasons.into_iter().flatten())).filter(|it| !it.is_empty())?;
    finding(
        Tone::Bad,
        "This sail needs an engineer",
        format!("The loads may be too low: {reasons}."),
    )
}

fn light_gust(plan: &Plan) -> Option<Remark> {
    let gust = Some(plan.conditions.gust).filter(|gust| gust.speed < LEAST_FOR_A_HOUSE - 0.2)?;
    finding(
        Tone::Warning,
        "This is a sail to take down for storms",
        format!(
            "It is sized for {gust}. An Australian house is designed for at least {}, and many for more.",
            gust_limit(LEAST_FOR_A_HOUSE, gust.unit)
        ),
    )
}

fn on_a_tree(plan: &Plan) -> Option<Remark> {
    let marks = corners_where(plan, |corner| corner.on == Support::Tree)?;
    finding(
        Tone::Warning,
        format!("A tree holds {marks}"),
        "Its sway is counted, but no real tree's is known well. One that moves further pulls harder.",
    )
}
