//! The shape of a rig that is being drafted: its sails' corners, and whether they can be hung yet.

use shades_contracts::game::Scenario;
use shades_contracts::sail::{AttachError, CORNER_COUNT, Hardware, Rig, RigCorner, RigSail};
use shades_ui::wording::capitalised;

/// Its sails. Unlike [`Rig::all_sails`] there is always one, even if it has no corner yet.
pub(crate) fn sails_of(rig: &Rig) -> Vec<RigSail> {
    let Rig { fabric, tension, corners, sails, .. } = rig.clone();
    if sails.is_empty() { vec![RigSail { fabric, tension, corners }] } else { sails }
}

/// `rig`, once `change` has been made to its [sails](sails_of).
pub(crate) fn with_sails(rig: &Rig, change: impl FnOnce(&mut Vec<RigSail>)) -> Rig {
    let (mut rig, mut sails) = (rig.clone(), sails_of(rig));
    change(&mut sails);
    rig.set_sails(sails);
    rig
}

/// `rig` with only its first `count` sails up.
pub(super) fn first_sails(rig: &Rig, count: usize) -> Rig {
    with_sails(rig, |sails| {
        sails.truncate(count.max(1));
        sails[0].corners.retain(|_| count > 0);
    })
}

/// With the corners of each sail that makes a ring in ring order, which is how the sail numbers them.
pub(super) fn in_ring_order(rig: &Rig, scenario: &Scenario) -> Rig {
    let yard = Scenario { rig: rig.clone(), ..scenario.clone() }.yard();
    with_sails(rig, |sails| {
        for sail in sails {
            if let Some(Ok(ring)) = sail.ring_in(&yard) {
                sail.corners.sort_by_key(|at| ring.iter().position(|it| it.id == at.anchor));
            }
        }
    })
}

/// The first of a rig's sails that cannot be hung.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unhung {
    pub(crate) sail: usize,
    /// What is in its way. With nothing, it only lacks corners.
    pub(crate) why: Option<String>,
}

impl Unhung {
    pub(super) fn of(rig: &Rig, scenario: &Scenario) -> Option<Self> {
        let mut tried = Scenario { rig: rig.clone(), ..scenario.clone() };
        let yard = tried.yard();
        sails_of(rig).iter().enumerate().find_map(|(sail, rigged)| {
            let why = match rigged.ring_in(&yard) {
                None | Some(Err(AttachError::Corners(_))) => None,
                Some(Err(error)) => Some(no_ring(error)),
                Some(Ok(_)) => {
                    tried.rig = first_sails(rig, sail + 1);
                    Some(in_the_way(&tried.rig_clashes().first()?.message))
                }
            };
            Some(Self { sail, why })
        })
    }
}

fn no_ring(error: AttachError) -> String {
    match error {
        AttachError::Collinear(a, b, c) => {
            format!("No sail fits there: {a}, {b} and {c} are in a line, which leaves no corner.")
        }
        AttachError::NotConvex(inner) => {
            format!("No sail fits there: {inner} is inside the others, so it would hang slack.")
        }
        AttachError::Side(a, b, metres) => format!(
            "No sail fits there: {a} and {b} are {metres:.1} m apart, and a side must be 2 to 15 m."
        ),
        other => other.to_string(),
    }
}

/// A clash as a file's reader words it, without its paths and its place.
fn in_the_way(clash: &str) -> String {
    let (what, _place) = clash.rsplit_once(", at ").unwrap_or((clash, ""));
    match what.split_once("rig.sails") {
        Some((what, _)) => format!("{}the other. Go beside it, or above it.", capitalised(what)),
        None => {
            let what = what.replace(" stands ", " would stand ");
            format!("{}. Try other anchors.", capitalised(&what))
        }
    }
}

/// What picking an anchor does to a sail.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pick {
    /// Hangs one more corner there, on this fitting.
    Add(Hardware),
    /// Brings the corner at this place in the sail's list there.
    Move(usize),
    /// Takes the corner at this place off.
    Remove(usize),
}

impl Pick {
    /// A corner is added if it can be, and otherwise the nearest that leaves a sail is moved. A triangle,
    /// or a sail that does not hang yet, takes any corner, since the player may be half way to another shape.
    pub(super) fn of(
        anchor: &str,
        sail: usize,
        rig: &Rig,
        scenario: &Scenario,
    ) -> Result<Self, String> {
        let corners = sails_of(rig).swap_remove(sail).corners;
        if let Some(place) = corners.iter().position(|corner| corner.anchor == anchor) {
            return Ok(Self::Remove(place));
        }
        let unhung = |rig: &Rig| Unhung::of(rig, scenario).filter(|it| it.sail <= sail);
        let (fitting, is_affordable) = fitting_for(corners.len(), rig, scenario);
        let add = (corners.len() < *CORNER_COUNT.end()).then_some(Self::Add(fitting));
        let yard = Scenario { rig: rig.clone(), ..scenario.clone() }.yard();
        let pos = |id: &str| yard.anchors.iter().find(|it| it.id == id).map(|it| it.pos);
        let away = |place: &usize| {
            let ends = pos(&corners[*place].anchor).zip(pos(anchor));
            ends.map_or(0.0, |(from, to)| from.distance(to))
        };
        let mut places: Vec<_> = (0..corners.len()).collect();
        let is_growing = corners.len() <= *CORNER_COUNT.start() || unhung(rig).is_some();
        // A bought post is put where a corner is wanted, whichever corner that takes.
        let is_bought = rig.posts.iter().any(|post| post.id == anchor);
        places.retain(|_| !is_growing || is_bought || !is_affordable || add.is_none());
        places.sort_by(|a, b| away(a).total_cmp(&away(b)));
        let mut first_trouble = None;
        for pick in add
            .clone()
            .filter(|_| is_affordable)
            .into_iter()
            .chain(places.into_iter().map(Self::Move))
        {
            let Some(trouble) = unhung(&pick.made(anchor, sail, rig)) else { return Ok(pick) };
            first_trouble = first_trouble.or(trouble.why);
        }
        let why = first_trouble.unwrap_or_else(|| "Finish the first sail before this one.".into());
        add.filter(|_| is_growing).ok_or(why)
    }

    /// `rig` once it has been done.
    pub(super) fn made(&self, anchor: &str, sail: usize, rig: &Rig) -> Rig {
        with_sails(rig, |sails| {
            let corners = &mut sails[sail].corners;
            match self.clone() {
                Self::Add(hardware) => corners.push(RigCorner { anchor: anchor.into(), hardware }),
                Self::Move(place) => corners[place].anchor = anchor.into(),
                Self::Remove(place) => _ = corners.remove(place),
            }
        })
    }
}

/// For the next corner of a sail that has `count`, and whether there is the money for it. It is the plain
/// fitting, or a cheaper one if that would leave too little to make a triangle.
fn fitting_for(count: usize, rig: &Rig, scenario: &Scenario) -> (Hardware, bool) {
    let (shop, by_cost) =
        (&scenario.shop, |a: &&Hardware, b: &&Hardware| a.cost.total_cmp(&b.cost));
    let cheapest = shop.hardware.iter().min_by(by_cost).unwrap_or(shop.spare());
    let to_come = CORNER_COUNT.start().saturating_sub(count + 1) as f32 * cheapest.cost;
    let left = scenario.budget.unwrap_or(f32::MAX) - rig.cost(&scenario.tuning.prices) - to_come;
    if shop.spare().cost <= left {
        return (shop.spare().clone(), true);
    }
    let within = shop.hardware.iter().filter(|it| it.cost <= left).max_by(by_cost);
    (within.unwrap_or(cheapest).clone(), within.is_some())
}
