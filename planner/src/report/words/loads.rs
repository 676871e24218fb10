//! The loads, and the parts that carry them.

use shades_contracts::core::point_of;

use super::{case_name, over, post_name};
use crate::report::blocks::{Block, Cell, Figure, Tone};
use crate::sizing::{Case, Fitting, Plan, PlannedCorner, Stock};
use crate::strength::Section;
use crate::units::listed;

/// Such as `Uplift from SW`, with its case's name `written` in some way.
pub(super) fn governing(corner: &PlannedCorner, written: fn(&str) -> String) -> String {
    let wind = corner.wind_from.map(|from| format!(" from {}", point_of(from)));
    written(case_name(corner.governed_by)) + &wind.unwrap_or_default()
}

pub(super) fn design_loads(plan: &Plan) -> Vec<Block> {
    let units = plan.layout.units;
    let worst = plan.corners.iter().enumerate().map(|(place, corner)| {
        let way = if corner.rise < 0.0 { "down" } else { "up" };
        [
            plan.layout.label(place),
            format!("{}, {} up", corner.on.name(), units.length(corner.height)),
            format!("{}{}", over(plan), units.load(corner.design_load)),
            governing(corner, str::to_owned),
            format!("{}, {:.0}° {way}", point_of(corner.toward), corner.rise.abs()),
        ]
    });
    let headings = Case::ALL.map(|case| format!(">{}", case_name(case)));
    let headings: Vec<_> = ["Corner"].into_iter().chain(headings.iter().map(|it| &**it)).collect();
    let by_case = plan.corners.iter().map(|corner| {
        [corner.mark.into()].into_iter().chain(corner.loads.iter().map(|it| units.load(it.load)))
    });
    let shared = (0..plan.corners.len()).filter(|&place| plan.layout.sails_on(place).count() > 1);
    let shared = match listed(shared.map(|place| plan.corners[place].mark)) {
        marks if marks.is_empty() => marks,
        marks => format!(
            " At {marks} it is the sum of the sails' pulls at each moment. The parts there also carry each sail alone."
        ),
    };
    vec![
        Block::table(&["Corner", "On", ">Design load", "Governed by", "Pulls toward"], worst),
        Block::Text(format!(
            "A design load is the most that a corner pulls in any case, before any factor.{shared} Uplift and \
             downforce are the design code's wind, and the storms are simulated.{}",
            units.pick(" 1 kN is the weight of about 100 kg.", "")
        )),
        Block::Figure(Figure::Loads),
        Block::table(&headings, by_case),
    ]
}

pub(super) fn parts(plan: &Plan) -> Vec<Block> {
    let (units, over) = (plan.layout.units, over(plan));
    let none = if plan.shape.may_run_away { "None is advised" } else { "None is enough" };
    let lacking = || Tone::Bad.cell(none);
    let fitting = |fitting: &Option<Fitting>| {
        fitting.as_ref().map_or_else(lacking, |Fitting { name, rating }| {
            let mut sizes = name.split(['(', ')']).map(str::trim);
            format!("{}, {}", sizes.nth(units.pick(0, 1)).unwrap_or(name), units.capacity(*rating))
                .into()
        })
    };
    let fittings = plan.corners.iter().map(|corner| -> [Cell; 5] {
        [
            corner.mark.to_owned().into(),
            format!("{over}{}", units.load(corner.factored_load)).into(),
            fitting(&corner.hardware),
            fitting(&corner.turnbuckle),
            format!("{over}{}", units.load(corner.fixing_must_hold)).into(),
        ]
    });
    let mut blocks = vec![
        Block::table(
            &["Corner", ">Factored load", "Shackle", "Turnbuckle", ">Fixing must hold"],
            fittings,
        ),
        Block::text(
            "A fitting is shown with its working load limit, and may carry 1.5 times that as a factored load. A fixing \
             is the eye and all that holds it on a wall or a tree.",
        ),
    ];
    let posts = || {
        plan.corners
            .iter()
            .filter_map(|corner| Some((corner.mark.to_owned(), corner.post.as_ref()?)))
    };
    if posts().next().is_none() {
        return blocks;
    }
    let stock =
        |stock: &Option<Stock>| stock.as_ref().map_or("-".into(), |it| it.name.clone()).into();
    let sections = posts().map(|(mark, post)| -> [Cell; 5] {
        [
            mark.into(),
            format!("{over}{}", units.moment(post.factored_moment)).into(),
            post.tube.map_or_else(lacking, |it| {
                post_name(plan, Section::Round(it)).replace(" round steel", "").into()
            }),
            stock(units.pick(&post.others.square, &post.others.pipe)),
            stock(&post.others.timber),
        ]
    });
    let footings = posts().map(|(mark, post)| {
        let each = post
            .footings
            .iter()
            .map(|it| format!("{} x {}", units.width(it.width), units.at_least(it.depth)));
        let none = post.footings.is_empty().then(|| none.into());
        [mark].into_iter().chain(each).chain(none).chain(std::iter::repeat(String::new())).take(4)
    });
    let soil = plan.layout.soil.unwrap_or_default();
    let in_clay = soil
        .cohesion()
        .map(|_| " In clay depth does the work, since the top of a wide hole is not counted on.");
    blocks.extend([
        Block::table(&["Post", ">Factored moment", "Round steel", units.pick("Or square steel", "Or pipe"), "Or timber"], sections),
        Block::table(&["Footing", "Across x deep", "Or", "Or"], footings),
        Block::Text(format!(
            "Any post of a row will do, but a wider one needs a larger hole, so plan again with the one that you choose. \
             Timber is No. 2 southern pine or better, treated for the ground. The footings are round, in {}.{}",
            soil.name(),
            in_clay.unwrap_or_default()
        )),
    ]);
    blocks
}
