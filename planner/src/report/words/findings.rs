//! What matters most.

use super::gaps::{guessed, in_feet, left_out, taken_on_trust, unchecked};
use super::loads::governing;
use super::rig::{is_sail_known, parts_where, two_gusts, weakest, weight_alone};
use super::sail::{drainage, lifting};
use super::{corners_where, finding, hardest_post, over, post_name, under};
use crate::report::blocks::{Remark, Tone};
use crate::sizing::{
    ClothCheck, Plan, PlannedCorner, PlannedSail, STEEPEST_TABLED, Verdict, WALKING_ROOM, WindKind,
    holds_rain,
};
use crate::survey::Support;
use crate::units::{listed, percent, percent_down, percent_up};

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
        two_gusts,
        weight_alone,
        worst_load,
        cloth,
        unchecked,
        guessed,
        unproven,
        left_out,
        low,
        low_under_load,
        beyond_the_model,
        light_gust,
        on_a_tree,
        taken_on_trust,
    ];
    let mut findings: Vec<_> = all.iter().filter_map(|finding| finding(plan)).collect();
    // The verdict and the load are what was asked for, so only what will not do comes before them.
    findings.sort_by_key(|finding| finding.tone != Tone::Bad);
    // If the lengths are not what was meant, nothing else counts.
    in_feet(plan).into_iter().chain(findings).collect()
}

fn worst_load(plan: &Plan) -> Option<Remark> {
    let worst = plan.corners.iter().rev().max_by(|a, b| a.design_load.total_cmp(&b.design_load))?;
    let units = plan.layout.units;
    let like = units.pick(
        format!(
            ", and it is like hanging {:.0} kg from it",
            (worst.design_load / 98.1).ceil() * 10.0
        ),
        String::new(),
    );
    let advice = hardest_post(plan).and_then(|(place, post)| {
        let mark = plan.corners[place].mark;
        let (section, footing) = (post_name(plan, post.section?), post.footing?);
        let (width, depth) = (units.width(footing.width), units.at_least(footing.depth));
        Some(format!(" The post at {mark} works hardest. Use {section}, in a footing {width} across and {depth} deep."))
    });
    finding(
        Tone::Plain,
        format!("The worst corner pulls {}{}", over(plan), units.load(worst.design_load)),
        format!(
            "That is {}{like}. It is governed by {}.{}",
            worst.mark,
            governing(worst, str::to_lowercase),
            advice.unwrap_or_default()
        ),
    )
}

fn pond(plan: &Plan) -> Option<Remark> {
    let shape = &plan.shape;
    let is_waterproof = plan.layout.sails.iter().any(|sail| holds_rain(&sail.cuts[0].fabric));
    let water = plan.layout.units.mass(shape.pond);
    if shape.may_run_away {
        let growth = if shape.is_filling {
            " and is still filling"
        } else {
            ", and so heavy a pond can go on filling"
        };
        let why = format!(
            "It holds {water} of rain{growth}, so its load has no ceiling and no part is advised."
        );
        finding(Tone::Bad, "Do not build it this shape", format!("{why} {}", drainage(plan)))
    } else if shape.ponds {
        finding(Tone::Bad, format!("It ponds, with {water} of water"), drainage(plan))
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
        let lacks_post = corner
            .post
            .as_ref()
            .is_some_and(|post| post.section.is_none() || post.footing.is_none());
        corner.hardware.is_none() || corner.turnbuckle.is_none() || lacks_post
    };
    let marks = corners_where(plan, lacks).filter(|_| !plan.shape.may_run_away)?;
    let cure = match corners_where(plan, |corner| corner.on == Support::Tree) {
        Some(marks) => format!(
            "A swaying tree drags a sail with it. Put a post at {marks}, hang it on a long spring and give that stiffness"
        ),
        None => "Make the sail smaller, lower or flatter".into(),
    };
    let detail = format!("{cure}, or have an engineer design it.");
    finding(Tone::Bad, format!("Nothing listed is enough at {marks}"), detail)
}

fn standing(plan: &Plan) -> Option<Remark> {
    let mut detail = weakest(plan)?;
    let is = |verdict, place: usize, part| plan.corners[place].verdicts.on(part) == Some(verdict);
    let failing = parts_where(plan, |place, part| {
        let mut own = plan.links.iter().filter(|it| (it.corner, it.part) == (place, part));
        is(Verdict::Fail, place, part) || own.any(|it| it.usage > 1.0)
    });
    let unknown = parts_where(plan, |place, part| is(Verdict::Unknown, place, part));
    if !failing.is_empty() {
        detail += &format!(" What fails: {failing}.");
    }
    if !unknown.is_empty() {
        detail += &format!(" What is unknown, and may be weaker in any weather: {unknown}.");
    }
    let another = if plan.sails.len() > 1 { "another" } else { "a second" };
    let enough = format!("The rig you have is enough, but not for snow or {another} sail");
    match (failing.is_empty(), unknown.is_empty()) {
        (false, _) => finding(Tone::Bad, "The rig you have is not enough", detail),
        // Leaving out a part that fails must not soften the verdict.
        (true, false) => finding(Tone::Bad, "Do not rely on the rig you have", detail),
        (true, true) if is_sail_known(plan) => finding(Tone::Good, enough, detail),
        (true, true) => {
            let mut verdicts = plan.sails.iter().flat_map(|it| [it.cloth.verdict, it.edge.verdict]);
            let (tone, doubt) = match verdicts.any(|it| it == Verdict::Fail) {
                true => (Tone::Warning, " An ordinary one is not enough."),
                false => (Tone::Good, ""),
            };
            let but = "That leaves out the sail itself, whose strength was not given.";
            finding(tone, enough, format!("{detail} {but}{doubt}"))
        }
    }
}

fn cloth(plan: &Plan) -> Option<Remark> {
    let units = plan.layout.units;
    let hardest = |of: fn(&PlannedSail) -> ClothCheck| {
        let grave = |it: &ClothCheck| {
            [Verdict::Pass, Verdict::Unknown, Verdict::Fail].iter().position(|v| *v == it.verdict)
        };
        plan.sails
            .iter()
            .map(of)
            .max_by(|a, b| grave(a).cmp(&grave(b)).then(a.must_hold.total_cmp(&b.must_hold)))
    };
    let (cloth, edge) =
        (hardest(|it| it.cloth)?, hardest(|it| it.edge).filter(|_| !plan.shape.may_run_away)?);
    let is_given = is_sail_known(plan);
    let (tone, headline) = match (cloth.verdict, edge.verdict) {
        (Verdict::Pass, Verdict::Pass) => (Tone::Good, "The cloth and its edge are enough"),
        (Verdict::Fail, _) | (_, Verdict::Fail) if is_given => {
            (Tone::Bad, "The sail itself is not enough")
        }
        (Verdict::Fail, Verdict::Fail) => {
            (Tone::Warning, "It needs a stronger cloth and edge than ordinary ones")
        }
        (Verdict::Fail, _) => (Tone::Warning, "It needs a stronger cloth than an ordinary one"),
        (_, Verdict::Fail) => (Tone::Warning, "It needs a stronger edge than an ordinary one"),
        _ => (Tone::Plain, "An ordinary cloth and edge would do"),
    };
    let detail = format!(
        "The cloth must break at no less than {} and its edge at {}, to keep their margins {}.",
        units.tension(cloth.must_hold),
        units.load(edge.must_hold),
        under(edge.case)
    );
    finding(tone, headline, if is_given { detail } else { detail + " Ask the maker for both." })
}

fn unproven(plan: &Plan) -> Option<Remark> {
    let unknown = plan.corners.iter().filter(|corner| corner.verdicts.fixing == Verdict::Unknown);
    let each = listed(
        unknown.map(|it| format!("{} at {}", plan.layout.units.load(it.fixing_must_hold), it.mark)),
    );
    let detail = format!("They must be shown to hold {each}.");
    finding(Tone::Warning, "The fixings are not proven", detail)
        .filter(|_| !each.is_empty() && !plan.shape.may_run_away)
}

fn low(plan: &Plan) -> Option<Remark> {
    let room = Some(plan.shape.still_air.headroom).filter(|&room| room < WALKING_ROOM)?;
    let headline =
        format!("It leaves only {} of headroom", plan.layout.units.headroom(room.max(0.0)));
    finding(Tone::Warning, headline, lifting(plan))
}

fn low_under_load(plan: &Plan) -> Option<Remark> {
    let (shape, units) = (&plan.shape, plan.layout.units);
    let hangs = [
        (shape.downforce, "in the design gust"),
        (shape.hail, "under hail"),
        (shape.ponding, "under rain"),
    ];
    let is_low = |room: f32| room < WALKING_ROOM.min(shape.still_air.headroom - 0.02);
    let lows = listed(hangs.iter().filter(|it| is_low(it.0.headroom)).map(|(hang, when)| {
        match hang.headroom {
            ..=0.0 => format!("the ground {when}"),
            room => format!("{} {when}", units.headroom(room)),
        }
    }));
    let detail = format!(
        "The cloth comes down to {lows}. Keep people, cars and flames out from under it then."
    );
    finding(Tone::Warning, "Its headroom is low under load", detail).filter(|_| !lows.is_empty())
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
    // A code's wind is the one for a structure that stays up, however light it is.
    let is_chosen = matches!(plan.conditions.wind.kind, WindKind::Gust | WindKind::Beaufort(_));
    let gust = Some(plan.gust)
        .filter(|_| is_chosen)
        .filter(|gust| gust.speed < LEAST_FOR_A_HOUSE - 0.2)?;
    finding(
        Tone::Warning,
        "This is a sail to take down for storms",
        format!(
            "It is sized for {gust}. For comparison, an Australian house is designed for at least {}, and many for more.",
            gust.limit(LEAST_FOR_A_HOUSE)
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
