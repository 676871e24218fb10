//! The basis that every part is judged on, and how its advice compares with a kit's.

use super::{hardest_post, wind};
use crate::report::blocks::Block;
use crate::sizing::{CATALOGUE, Plan};
use crate::strength::{
    Action, BREAKS_AT_STAMPS, CLOTH_FACTOR, FITTING_FACTOR, GROUND_FACTOR, LimitState,
    PROOF_FACTOR, STEEL_FACTOR, TIMBER_FACTOR,
};

/// The depths that owners commonly dig to, m.
const USUAL_HOLES: [f32; 2] = [0.8, 1.2];

pub(super) fn blocks(plan: &Plan) -> Vec<Block> {
    let (soil, units) = (plan.layout.soil.unwrap_or_default(), plan.layout.units);
    let (weight, friction) = soil.grains();
    let ground = soil.cohesion().map_or_else(
        || format!("{friction}° and {} kN/m³", weight / 1e3),
        |cohesion| format!("a shear strength of {} kPa", cohesion / 1e3),
    );
    let rows = [
        (
            "Steel",
            "Its plastic moment, less any buckling of its wall (AISC 360)".to_owned(),
            STEEL_FACTOR,
        ),
        (
            "Timber",
            "Its nominal strength (NDS), pulled toward a corner, with 0.8 of that for rain or hail and 0.6 for tension"
                .into(),
            TIMBER_FACTOR,
        ),
        (
            "The ground",
            format!("The pull that turns a footing over (Broms), in {} of {ground}", soil.name()),
            GROUND_FACTOR,
        ),
        (
            "Fittings",
            format!(
                "Their breaking load, taken as {BREAKS_AT_STAMPS} times the stamped working load"
            ),
            FITTING_FACTOR,
        ),
        ("Fixings, edges", "The load that they are shown to hold".into(), PROOF_FACTOR),
        ("Cloth", "Its breaking strength when new".into(), CLOTH_FACTOR),
    ];
    let mut blocks = vec![
        Block::Text(wind::working(plan)),
        Block::Text(format!(
            "The method is load and resistance factor design. That gust is the ultimate one, so its pull is taken as \
             it is. The pull of hail or rain is multiplied by {}, and that of the sail's own tension by {}. A part \
             keeps its margins while each is within its strength times the factor below, and no other margin is added.",
            Action::Weight.factor(),
            Action::Permanent.factor()
        )),
        Block::table(
            &["Part", "Strength", ">Factor"],
            rows.map(|(part, strength, factor)| [part.into(), strength, factor.to_string()]),
        ),
        Block::text(
            "A part is expected to go when its pull, with no factor, reaches its strength, with none. A usual \
             piece is stronger than its nominal figure, so steel is then given a tenth more, timber three fifths and the \
             ground a half.",
        ),
    ];

    let kit = &CATALOGUE.pipes[1];
    if let Some((place, post)) = hardest_post(plan).filter(|_| !plan.shape.may_run_away) {
        let times =
            post.factored_moment / kit.section.moment_strength(Action::Wind, LimitState::Margins);
        let depth = post.footings.iter().map(|it| it.depth).reduce(f32::min);
        let depth =
            depth.map(|it| format!(", and {:.1} times the deeper hole", it / USUAL_HOLES[1]));
        blocks.push(Block::Text(format!(
            "Against a kit: owners often use a {} in a hole {} to {} deep. The post at {} needs {times:.1} times \
             that pipe's strength{}. A kit's sizes come with no stated gust, hail or soil. This plan keeps its margins \
             in the whole design gust and the hail, with no shelter, no give in the ground, and the worst of all that \
             it was not told. For lighter parts, describe more, lower the posts, or plan for the gust and the hail \
             that you will take it down before.",
            kit.name,
            units.at_least(USUAL_HOLES[0]),
            units.at_least(USUAL_HOLES[1]),
            plan.corners[place].mark,
            depth.unwrap_or_default()
        )));
    }
    blocks
}
