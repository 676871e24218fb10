//! The loads, and the parts that carry them.

use shades_contracts::core::point_of;

use super::{case_name, over};
use crate::report::blocks::{Block, Cell, Figure, Tone};
use crate::report::units::{capacity, load, metres, moment, pull, tube};
use crate::sizing::{Case, FIXING_MARGIN, Fitting, POST_MARGIN, Plan, PlannedCorner};

/// Such as `Uplift, wind from SW`.
fn governing(corner: &PlannedCorner) -> String {
    let wind = corner.wind_from.map(|from| format!(", wind from {}", point_of(from)));
    format!("{}{}", case_name(corner.governed_by), wind.unwrap_or_default())
}

pub(super) fn design_loads(plan: &Plan) -> Vec<Block> {
    let worst = plan.corners.iter().enumerate().map(|(place, corner)| {
        [
            plan.layout.label(place),
            format!("{}, {} up", corner.on.name(), metres(corner.height)),
            format!("{}{}", over(plan), load(corner.design_load)),
            governing(corner),
            pull(corner.toward, corner.rise),
        ]
    });
    let headings = Case::ALL.map(|case| format!(">{}", case_name(case)));
    let headings: Vec<_> = ["Corner"].into_iter().chain(headings.iter().map(|it| &**it)).collect();
    let by_case = plan.corners.iter().map(|corner| {
        [corner.mark.into()].into_iter().chain(corner.loads.iter().map(|it| load(it.load)))
    });
    vec![
        Block::table(&["Corner", "On", ">Design load", "Governed by", "Pulls toward"], worst),
        Block::text(
            "A design load is the most that a corner pulls in any case. Uplift and downforce are the \
             design code's wind, and the storms are simulated. 1 kN is the weight of about 100 kg.",
        ),
        Block::Figure(Figure::Loads),
        Block::table(&headings, by_case),
    ]
}

pub(super) fn parts(plan: &Plan) -> Vec<Block> {
    let lacking = || Tone::Bad.cell("None is enough");
    let fitting = |fitting: &Option<Fitting>| {
        fitting.as_ref().map_or_else(lacking, |Fitting { name, rating }| {
            format!("{}, {}", name.split(" (").next().unwrap_or(name), capacity(*rating)).into()
        })
    };
    let over = over(plan);
    let rows = plan.corners.iter().map(|corner| -> [Cell; 6] {
        let steel = corner.post.map(|post| post.tube.map_or_else(lacking, |it| tube(it).into()));
        let base = corner.post.map(|post| format!("{over}{}", moment(post.base_moment)));
        [
            corner.mark.to_owned().into(),
            fitting(&corner.hardware),
            fitting(&corner.turnbuckle),
            steel.unwrap_or_else(|| format!("On a {}", corner.on.name()).into()),
            base.unwrap_or_default().into(),
            format!("{over}{}", load(corner.fixing_must_hold)).into(),
        ]
    });
    vec![
        Block::table(
            &["Corner", "Shackle", "Turnbuckle", "Steel post", ">Base moment", ">Fixing must hold"],
            rows,
        ),
        Block::Text(format!(
            "Each fitting's working load limit covers its corner's design load. Each post is solved \
             with its own stiffness, and first yields at no less than {POST_MARGIN} times its base \
             moment. A fixing is the eye and all that holds it, be that a wall, a tree or a post's \
             footing. It must be shown to hold {FIXING_MARGIN} times the design load, as in the last \
             column."
        )),
    ]
}
