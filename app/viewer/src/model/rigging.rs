//! Adding and removing sails and corners, so that what is left can still be hung.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::game::{Scenario, name_on_sail};
use shades_contracts::sail::{CORNER_COUNT, Rig, RigCorner, RigPost, RigSail, USUAL_POST_HEIGHT};
use shades_contracts::world::{Site, SiteAnchor};

use super::edits::{free_name, open_ground};

/// Only this many of the nearest anchors are tried.
const NEAREST: usize = 10;
/// How far out from a side a new post is tried, as shares of the side's length: for one more corner of
/// the same sail, and for the tip of another.
const OUT_FOR_A_CORNER: [f32; 3] = [0.3, 0.2, 0.45];
const OUT_FOR_A_SAIL: [f32; 3] = [0.75, 0.55, 0.4];

/// What was done, in words, or why nothing was.
pub(crate) type Done = Result<String, String>;

/// The anchor of each corner as the rig lists them, with its sail if there are several.
pub(crate) fn corner_names(rig: &Rig) -> Vec<String> {
    let sails = rig.all_sails();
    let corners = sails
        .iter()
        .enumerate()
        .flat_map(|(place, sail)| sail.corners.iter().map(move |corner| (place, &corner.anchor)));
    corners.map(|(sail, anchor)| corner_name(rig, sail, anchor)).collect()
}

/// One of those.
pub(crate) fn corner_name(rig: &Rig, sail: usize, anchor: &str) -> String {
    if rig.sails.len() > 1 { name_on_sail(anchor, sail) } else { anchor.into() }
}

/// Hangs one more sail with plain fittings: the first near the bed, and a later one as a triangle that
/// shares two anchors with another.
pub(crate) fn add_sail(scenario: &mut Scenario) -> Done {
    let sails = scenario.rig.all_sails();
    if sails.is_empty() {
        return first_sail(scenario);
    }
    let sides = sides_of(&sails, &scenario.site_with_posts());
    let with_tip = |side: &Side, tip: &str| {
        let corners = [&*side.ends[0].id, &side.ends[1].id, tip].map(|id| plain(id, scenario));
        let added = RigSail { corners: corners.into(), ..sails[side.sail].clone() };
        [&sails[..], &[added]].concat()
    };
    let (tried, tip) = outward(scenario, &sides, OUT_FOR_A_SAIL, with_tip)
        .ok_or("There is no room beside these sails. Add anchors in the Site panel.")?;
    *scenario = tried;
    Ok(format!("Added a sail, out to {tip}"))
}

/// Gives a sail one more corner, with a plain fitting.
pub(crate) fn add_corner(scenario: &mut Scenario, sail: usize) -> Done {
    let sails = scenario.rig.all_sails();
    let mut sides = sides_of(&sails, &scenario.site_with_posts());
    sides.retain(|side| side.sail == sail);
    let with_corner = |_: &Side, anchor: &str| {
        let mut sails = sails.clone();
        sails[sail].corners.push(plain(anchor, scenario));
        sails
    };
    let (tried, anchor) = outward(scenario, &sides, OUT_FOR_A_CORNER, with_corner).ok_or(
        "Another corner fits nowhere round this sail. Its outline must stay convex, with sides of 2 to 15 m.",
    )?;
    *scenario = tried;
    Ok(format!("Added a corner, on {anchor}"))
}

/// Buys a post, and stands it on open ground near the bed.
pub(crate) fn add_post(scenario: &mut Scenario) {
    let (yard, sold) = (scenario.yard(), scenario.tuning.posts);
    let id = free_name("new post", yard.anchors.iter().map(|anchor| &anchor.id));
    let (Vec2 { x, y: z }, height) = (open_ground(&yard), USUAL_POST_HEIGHT.max(sold.shortest));
    scenario.rig.posts.push(RigPost { id, x, z, height: height.min(sold.tallest) });
}

/// Takes a bought post back, and says what became of any corner on it.
pub(crate) fn remove_post(scenario: &mut Scenario, place: usize) -> Option<String> {
    let gone = scenario.rig.posts.remove(place);
    rehang(scenario, &gone.anchor(&scenario.site.terrain, &scenario.tuning.posts))
}

/// Moves each corner that hung from `gone` to the nearest anchor that will do. With none, its sail does
/// without that corner, or comes down.
pub(super) fn rehang(scenario: &mut Scenario, gone: &SiteAnchor) -> Option<String> {
    let (site, mut sails, mut told) = (&scenario.yard(), scenario.rig.all_sails(), Vec::new());
    sails.retain_mut(|sail| {
        let Some(place) = sail.corners.iter().position(|it| it.anchor == gone.id) else {
            return true;
        };
        for anchor in nearest_first(site, gone.pos.xz()) {
            sail.corners[place].anchor.clone_from(&anchor.id);
            if can_hang(sail, site) {
                told.push(format!("Its corner moved to {}", anchor.id));
                return true;
            }
        }
        sail.corners.remove(place);
        let stays = can_hang(sail, site);
        let fate = if stays { "does without it" } else { "came down" };
        told.push(format!("No other anchor could take its corner, so the sail {fate}"));
        stays
    });
    told.first()?;
    told.dedup();
    scenario.rig.set_sails(sails);
    Some(told.join(". "))
}

/// On four anchors near the bed, or else on three.
fn first_sail(scenario: &mut Scenario) -> Done {
    let site = &scenario.yard();
    let near = nearest_first(site, site.garden_bed.centre());
    let near = &near[..near.len().min(NEAREST)];
    let choices = [4, *CORNER_COUNT.start()].into_iter().flat_map(|count| {
        (0u32..1 << near.len()).filter(move |bits| bits.count_ones() as usize == count)
    });
    let corners_of = |bits: u32| {
        let chosen = near.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
        chosen.map(|(_, anchor)| plain(&anchor.id, scenario)).collect()
    };
    let mut tried = scenario.clone();
    let found = choices.map(corners_of).any(|corners| {
        tried.rig.corners = corners;
        can_hang(&tried.rig.all_sails()[0], site) && tried.rig_clashes().is_empty()
    });
    if !found {
        return Err("A sail needs at least three anchors in a ring, 2 to 15 m apart. Add some in the Site panel.".into());
    }
    *scenario = tried;
    Ok("Rigged a sail".into())
}

/// One side of one sail, with its ends in ring order.
struct Side {
    sail: usize,
    ends: [SiteAnchor; 2],
}

impl Side {
    fn middle(&self) -> Vec2 {
        self.ends[0].pos.midpoint(self.ends[1].pos).xz()
    }

    /// Away from its sail, and as long as itself.
    fn out(&self) -> Vec2 {
        (self.ends[0].pos - self.ends[1].pos).xz().perp()
    }
}

/// Longest first, without those that two sails share.
fn sides_of(sails: &[RigSail], site: &Site) -> Vec<Side> {
    let mut sides = Vec::new();
    for (sail, rigged) in sails.iter().enumerate() {
        let Some(Ok(ring)) = rigged.ring_in(site) else { continue };
        let pairs = ring.iter().zip(ring.iter().cycle().skip(1));
        sides.extend(pairs.map(|(&from, &to)| Side { sail, ends: [from.clone(), to.clone()] }));
    }
    sides.retain(|side| {
        let has = |sail: &RigSail, id: &String| sail.corners.iter().any(|it| it.anchor == *id);
        sails.iter().filter(|sail| side.ends.iter().all(|end| has(sail, &end.id))).count() == 1
    });
    sides.sort_by(|a, b| b.out().length().total_cmp(&a.out().length()));
    sides
}

/// The scenario with the sails that `rigged` makes of a side and an anchor beyond it, and what that anchor
/// is. It is one that is free, or failing that a new post, `out` from a side.
fn outward(
    scenario: &Scenario,
    sides: &[Side],
    out: [f32; 3],
    rigged: impl Fn(&Side, &str) -> Vec<RigSail>,
) -> Option<(Scenario, String)> {
    let site = &*scenario.site_with_posts();
    let standing = sides.iter().flat_map(|side| {
        let is_free = |it: &&SiteAnchor| scenario.rig.all_corners().all(|at| at.anchor != it.id);
        let is_beyond = |it: &&SiteAnchor| (it.pos.xz() - side.middle()).dot(side.out()) > 0.0;
        let near = nearest_first(site, side.middle()).into_iter().filter(is_free).filter(is_beyond);
        near.take(NEAREST).map(|anchor| (side, anchor.clone(), false)).collect::<Vec<_>>()
    });
    let id = &free_name("post", site.anchors.iter().map(|anchor| &anchor.id));
    let new = out.into_iter().flat_map(|share| {
        sides.iter().map(move |side| {
            let at = side.middle() + side.out() * share;
            // As high over the ground as the side's lower end, so that the cloth drains to it.
            let height = |end: &SiteAnchor| end.pos.y - site.terrain.height_at(end.pos.xz());
            let y = site.terrain.height_at(at) + height(&side.ends[0]).min(height(&side.ends[1]));
            (side, SiteAnchor::post(id, (at.extend(y).xzy() * 10.0).round() / 10.0), true)
        })
    });
    // The price is the designer's to settle afterwards.
    let unpriced = Scenario { budget: None, ..scenario.clone() };
    let clashes = |it: &Scenario| it.problems().is_empty().then(|| it.clashes().len());
    let before = clashes(&unpriced)?;
    standing.chain(new).find_map(|(side, anchor, is_new)| {
        let mut tried = unpriced.clone();
        tried.rig.set_sails(rigged(side, &anchor.id));
        let told = format!("{}{}", if is_new { "a new post, " } else { "" }, anchor.id);
        tried.site.anchors.extend(is_new.then_some(anchor));
        (clashes(&tried)? <= before)
            .then_some((Scenario { budget: scenario.budget, ..tried }, told))
    })
}

fn plain(anchor: &str, scenario: &Scenario) -> RigCorner {
    RigCorner { anchor: anchor.into(), hardware: scenario.shop.spare().clone() }
}

fn can_hang(sail: &RigSail, site: &Site) -> bool {
    sail.ring_in(site).is_some_and(|ring| ring.is_ok())
}

fn nearest_first(site: &Site, to: Vec2) -> Vec<&SiteAnchor> {
    let mut anchors: Vec<_> = site.anchors.iter().collect();
    anchors.sort_by(|a, b| a.pos.xz().distance(to).total_cmp(&b.pos.xz().distance(to)));
    anchors
}
