//! What a plan assumes, and where its figures come from.

use shades_contracts::core::point_of;

use crate::report::blocks::Block;
use crate::sizing::{
    ALLOWANCE, CATALOGUE, CODE_DIRECTIONS, DOWNDRAUGHT, HAIL_DENSITY, MOST_GIVE, Plan,
    RAIN_SECONDS, SOFTEST_USUAL, STORM_DIRECTIONS, STORM_SECONDS, Source, TURBULENCE,
};
use crate::units::percent;

/// Each after its subject.
pub(crate) fn assumptions(plan: &Plan) -> Vec<(String, String)> {
    let Plan { conditions, canopy, blockage, .. } = plan;
    let fabric = &plan.layout.sails[0].cuts[0].fabric;
    let (sector, most) = blockage
        .iter()
        .enumerate()
        .rev()
        .max_by(|a, b| a.1.total_cmp(b.1))
        .expect("there are eight");
    let walls = match most {
        ..0.005 => "Nothing was described that stands under the sail or close beside it.".into(),
        _ => format!(
            "Here it is {} closed to a wind from {}.",
            percent(*most),
            point_of(360.0 * sector as f32 / blockage.len() as f32)
        ),
    };
    let pretension = plan.corners.iter().map(|corner| corner.loads[0].load).fold(0.0, f32::max);
    let several = match plan.sails.len() {
        1 => ["", ""],
        _ => [
            " Every sail is given the steepest one's coefficients, and none shelters another.",
            "The first sail's is ",
        ],
    };
    let hail = conditions.hail;
    let shading = if fabric.sun_through > 0.0 {
        format!("The cloth stops {} of the sun at any angle", percent(1.0 - fabric.sun_through))
    } else {
        "The cloth counts as opaque".into()
    };
    let all = [
        (
            "The gust",
            format!(
                "{} blows at the sail itself, from any direction. Nothing is taken off for shelter, or \
                 added for a hill or a gap. It is the ultimate gust, so no load factor is put on it.",
                plan.gust
            ),
        ),
        (
            "The code's wind",
            format!(
                "The sail is taken as a solid monopitch canopy at the {:.1}° of the plane that best fits \
                 its fixings: {:.2} down and {:.2} up, and never under 0.5. The force is put on the \
                 windward half from {CODE_DIRECTIONS} directions, and is also spread evenly. Nothing is \
                 taken off for wind that passes through the cloth.{}",
                canopy.pitch, canopy.down, canopy.up, several[0]
            ),
        ),
        (
            "Walls",
            format!(
                "Uplift rises toward {:.2} as the way out from under the sail is closed downwind. A wall \
                 counts for less with distance, and not at all at twice the sail's height. {walls}",
                canopy.up_blocked
            ),
        ),
        (
            "Storms",
            format!(
                "There are {}, each of about {} minutes with {} turbulence and the gust as its strongest 3 s. \
                 The sail meets their worst moments from {STORM_DIRECTIONS} directions, at set speeds either \
                 side of the gust. It lifts as a wing does, so it pulls hardest when a gust also rises or \
                 dives. The air model is checked against rigid plates, and never against a real sail.",
                conditions.seeds,
                STORM_SECONDS / 60.0,
                percent(TURBULENCE)
            ),
        ),
        (
            "Rain and hail",
            format!(
                "Rain is {} mm/h for {} minutes, opening with a downdraught of \
                 {DOWNDRAUGHT} m/s that presses a hollow. Hail is an even layer {:.0} mm deep, or {:.0} \
                 kg/m², which is a judgement and no code's figure. All of it stays, since stones can bridge \
                 an open weave. Neither is added to the wind.",
                conditions.rain,
                RAIN_SECONDS / 60.0,
                hail * 1e3,
                hail * HAIL_DENSITY
            ),
        ),
        (
            "The cloth",
            format!(
                "{}{} kg/m² and {} kN/m, the same both ways, with edging of EA {} kN that curves in by {}, \
                 tensioned to {} at the worst fixing. Stiffer cloth, stiffer or straighter edges and more \
                 tension pull harder. It never tears or creeps.",
                several[1],
                fabric.mass,
                fabric.stiffness / 1e3,
                fabric.edge_stiffness / 1e3,
                percent(fabric.edge_curve),
                plan.layout.units.load(pretension)
            ),
        ),
        (
            "Posts and fixings",
            format!(
                "A post is a cantilever, fixed at the ground. The loads are for the rig once its failing or undescribed posts are \
                 replaced. A new post, or a fixing of unknown stiffness, is taken as rigid. The others also carry what it would \
                 shed at {} kN/m, or in giving {} if that is less. A spring, a rope or a thin limb can be softer, so give its \
                 stiffness. Rain is also tried on such soft fixings, and on the softest posts that are listed, so use none softer. Each unknown stiffness, edge or tension adds {} to \
                 the loads. A lean adds to the moment under uplift, and is given no credit. A footing is in level, \
                 undisturbed ground.",
                SOFTEST_USUAL / 1e3,
                plan.layout.units.length(MOST_GIVE),
                percent(ALLOWANCE)
            ),
        ),
        (
            "Shade",
            format!(
                "{shading}. A building is a box to its full height, and a tree is a ball that lets its \
                 porosity through and never drops its leaves."
            ),
        ),
    ];
    all.map(|(subject, text)| (subject.into(), text)).into()
}

pub(super) fn assumption_blocks(plan: &Plan) -> Vec<Block> {
    vec![Block::Points(assumptions(plan))]
}

pub(super) fn source_blocks() -> Vec<Block> {
    let point = |Source { subject, source, url, caveat }: &Source| {
        (subject.clone(), format!("{source} {caveat} {url}"))
    };
    vec![Block::Points(CATALOGUE.sources.iter().map(point).collect())]
}
