//! What to buy.

use serde::Serialize;

use super::{cloth_name, post_name};
use crate::report::blocks::Block;
use crate::sizing::{Fitting, LaidSail, Plan, PlannedCorner, PlannedSail, Verdict};
use crate::strength::stamp_for;
use crate::survey::{MARKS, Support};
use crate::units::{listed, percent};

/// A turnbuckle that is wound out, with its shackles, makes up this much of a leg, m.
const FITTED_LENGTH: f32 = 0.45;

/// One line of the list.
#[derive(Serialize)]
pub(crate) struct Purchase {
    count: usize,
    item: String,
    corners: Vec<&'static str>,
}

/// Parts that have passed are left out. There is no list for a sail whose pond may run away.
pub(crate) fn purchases(plan: &Plan) -> Vec<Purchase> {
    let mut list = Vec::<Purchase>::new();
    if plan.shape.may_run_away {
        return list;
    }
    for (laid, planned) in plan.layout.sails.iter().zip(&plan.sails) {
        let corners = if plan.sails.len() > 1 { planned.corners.clone() } else { Vec::new() };
        list.push(Purchase { count: 1, item: sail(plan, laid, planned), corners });
    }
    let mut add = |place: usize, count: usize, item: Option<String>| {
        let Some(item) = item else { return };
        match list.iter_mut().find(|line| line.item == item) {
            Some(line) if line.corners.contains(&MARKS[place]) => line.count += count,
            Some(line) => {
                line.count += count;
                line.corners.push(MARKS[place]);
            }
            None => list.push(Purchase { count, item, corners: vec![MARKS[place]] }),
        }
    };
    // Each corner of each sail has its own: a shackle at either end of a turnbuckle.
    let of_sails = || plan.layout.corners().map(|place| (place, &plan.corners[place]));
    of_sails().for_each(|(place, it)| add(place, 2, fitting(plan, it, &it.hardware, "Shackle")));
    of_sails()
        .for_each(|(place, it)| add(place, 1, fitting(plan, it, &it.turnbuckle, "Turnbuckle")));
    for laid in &plan.layout.sails {
        let legs = laid.ready_made.iter().flat_map(|bought| &bought.legs);
        laid.corners
            .iter()
            .zip(legs)
            .for_each(|(&place, &leg)| add(place, 1, chain(plan, &plan.corners[place], leg)));
    }
    for kind in [post, footing, eye] {
        plan.corners
            .iter()
            .enumerate()
            .for_each(|(place, corner)| add(place, 1, kind(plan, corner)));
    }
    list
}

fn sail(plan: &Plan, laid: &LaidSail, planned: &PlannedSail) -> String {
    let units = plan.layout.units;
    let shade = match laid.cuts[0].fabric.sun_through {
        0.0 => String::new(),
        through => format!(" of {} shade", percent(1.0 - through)),
    };
    let size = laid.ready_made.as_ref().map_or("made to measure".into(), |bought| {
        format!(
            "ready-made, {}",
            Vec::from_iter(bought.sides.iter().map(|&it| units.length(it))).join(" x ")
        )
    });
    format!(
        "Sail in {}{shade}, {size}. Its cloth must break at no less than {}, its edging at {}, and its rings and patches at {}",
        cloth_name(laid),
        units.tension(planned.cloth.must_hold),
        units.load(planned.edge.must_hold),
        units.load(planned.rings_must_hold)
    )
}

fn fitting(
    plan: &Plan,
    corner: &PlannedCorner,
    fitting: &Option<Fitting>,
    kind: &str,
) -> Option<String> {
    let units = plan.layout.units;
    (corner.verdicts.hardware != Verdict::Pass).then(|| match fitting {
        Some(Fitting { name, rating }) => {
            format!("{name}: working load limit {}", units.capacity(*rating))
        }
        None => format!(
            "{kind} for {}: nothing listed is enough, so ask an engineer",
            units.load(corner.factored_load)
        ),
    })
}

fn chain(plan: &Plan, corner: &PlannedCorner, leg: f32) -> Option<String> {
    let units = plan.layout.units;
    let most = plan.corners.iter().map(|it| it.factored_load).fold(0.0, f32::max);
    let stamp = stamp_for(most);
    (leg > FITTED_LENGTH && corner.verdicts.hardware != Verdict::Pass).then(|| {
        format!(
            "Rated chain for a leg of {} in all: working load limit {} or more",
            units.length(leg),
            units.load(stamp)
        )
    })
}

fn post(plan: &Plan, corner: &PlannedCorner) -> Option<String> {
    let (post, units) = (corner.post.as_ref()?, plan.layout.units);
    let Some(section) = post.section else {
        return Some("Post: nothing listed is enough, so ask an engineer".into());
    };
    let length = post.length.map_or_else(
        || "as long as its footing needs".into(),
        |it| format!("{} long", units.at_least(it)),
    );
    match (corner.verdicts.post, corner.verdicts.footing) {
        (Some(Verdict::Pass), Some(Verdict::Pass)) => None,
        (Some(Verdict::Pass), _) => Some(format!(
            "Post like your own, {}, unless that is {length}",
            post_name(plan, section)
        )),
        _ => Some(format!("Galvanised post, {}, {length}", post_name(plan, section))),
    }
}

fn footing(plan: &Plan, corner: &PlannedCorner) -> Option<String> {
    let is_proven = corner.verdicts.footing == Some(Verdict::Pass)
        && corner.verdicts.post != Some(Verdict::Fail);
    let (post, units) = (corner.post.as_ref().filter(|_| !is_proven)?, plan.layout.units);
    Some(match post.footing {
        Some(footing) => format!(
            "Concrete footing, {} across and {} deep in {} ({})",
            units.width(footing.width),
            units.at_least(footing.depth),
            plan.layout.soil.unwrap_or_default().name(),
            units.volume(units.as_dug(footing).volume())
        ),
        None => "Footing: beyond this method, so ask an engineer".into(),
    })
}

fn eye(plan: &Plan, corner: &PlannedCorner) -> Option<String> {
    let has_new_post = corner.verdicts.post.is_some_and(|verdict| verdict != Verdict::Pass);
    let what = match corner.on {
        Support::Post => "Welded lug or forged through-bolted eye",
        Support::Wall => "Wall plate, fixed to the building's structure,",
        Support::Tree => "Tree strap, on a tree that an arborist has passed,",
    };
    // Alike, so that they cannot be mixed up.
    let alike = plan.corners.iter().filter(|it| it.on == corner.on);
    let most = alike.map(|it| it.fixing_must_hold).fold(0.0, f32::max);
    (corner.verdicts.fixing != Verdict::Pass || has_new_post)
        .then(|| format!("{what} shown to hold {}", plan.layout.units.load(most)))
}

pub(super) fn blocks(plan: &Plan) -> Vec<Block> {
    let list = purchases(plan);
    if list.is_empty() {
        return vec![Block::text("Buy nothing yet. Make the sail drain, and plan it again.")];
    }
    let rows =
        list.into_iter().map(|line| [line.count.to_string(), line.item, listed(line.corners)]);
    vec![
        Block::table(&[">Buy", "Item", "For"], rows),
        Block::text(
            "Parts that passed are left out. Buy by the working load limit that is stamped on a fitting, \
             never by its size or its breaking load: stainless and unmarked ones hold less. Lock the \
             pins and the turnbuckles against working loose. Find buried services before you dig.",
        ),
    ]
}
