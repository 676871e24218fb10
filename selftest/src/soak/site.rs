//! Drawing a yard.

use glam::{Vec2, Vec3Swizzles, vec2};
use shades_contracts::core::Rect;
use shades_contracts::weather::Gap;
use shades_contracts::world::{Mound, Site, SiteAnchor, Structure, Terrain, Tree, Work};

use super::dice::{Dice, most_of};
use super::rings::Rings;

/// A yard, and the rings that its first anchors make. With `is_full`, every list is as long as it may be.
pub(super) fn site(dice: &mut Dice, is_full: bool) -> (Site, Rings) {
    let mut site = Site::default();
    let count = |dice: &mut Dice, list, usual| match is_full {
        true => most_of::<Site>(list),
        false => dice.whole(0..usual),
    };
    site.latitude = dice.within(-45.0..45.0).into();
    site.longitude = dice.within(115.0..155.0).into();
    site.garden_bed = Rect { x: dice.within(-3.0..3.0), z: dice.within(-3.0..3.0), w: 3.0, d: 2.0 };
    if dice.chance(0.5) {
        site.terrain = terrain(dice);
    }
    // These stray now, since the rings are set out on them.
    dice.stray(&mut site.garden_bed, &[]);
    dice.stray(&mut site.terrain, &[]);
    let [trees, solids, gaps] =
        [("trees", 3), ("solids", 5), ("gaps", 2)].map(|(list, usual)| count(dice, list, usual));
    site.trees = dice.several(trees, tree);
    site.trees.iter_mut().enumerate().for_each(|(nth, tree)| tree.id = format!("tree {nth}"));
    site.solids = dice.several(solids, structure);
    site.gaps = dice.several(gaps, gap);

    let rings = Rings::draw(dice, &site);
    let mut places = rings.places.clone();
    // Posts and trunks that blown cloth can catch on.
    places.extend(dice.up_to(2, |dice| rings.within_flogging_reach(dice)));
    if let Some(tree) = site.trees.last_mut().filter(|_| dice.chance(0.5)) {
        (tree.x, tree.z) = rings.within_flogging_reach(dice).xz().into();
    }
    let spare_anchors = count(dice, "anchors", 7).saturating_sub(places.len() as u32);
    places.extend(dice.several(spare_anchors, |dice| in_the_yard(dice).extend(3.0).xzy()));
    for (nth, pos) in places.into_iter().enumerate() {
        let mut anchor = SiteAnchor::post(&format!("anchor {nth}"), pos);
        anchor.work = dice.pick(&[Work::Ground, Work::Ground, Work::Ladder]);
        anchor.rating_hint = dice.chance(0.2).then(|| dice.within(500.0..5000.0));
        if nth < rings.places.len() && dice.chance(0.1) {
            site.trees.truncate(most_of::<Site>("trees") as usize - 1);
            let id = format!("tree of {nth}");
            site.trees.insert(0, Tree { id: id.clone(), x: pos.x, z: pos.z, ..tree(dice) });
            anchor.tree = Some(id);
        }
        site.anchors.push(anchor);
    }
    site.player_start = dice.chance(0.3).then(|| in_the_yard(dice));
    site.shed_door = dice.chance(0.2).then(|| in_the_yard(dice));
    site.gate = dice.chance(0.2).then(|| in_the_yard(dice));
    (site, rings)
}

pub(super) fn in_the_yard(dice: &mut Dice) -> Vec2 {
    Rect::YARD.half() * vec2(dice.within(-1.0..1.0), dice.within(-1.0..1.0))
}

fn terrain(dice: &mut Dice) -> Terrain {
    let slope = [(); 2].map(|()| dice.within(-0.08..0.08)).into();
    let mounds = dice.up_to(3, |dice| {
        let Vec2 { x, y: z } = in_the_yard(dice);
        let radius = dice.within(2.0..8.0);
        Mound { x, z, radius, height: dice.within(-0.6..0.6) }
    });
    Terrain { slope, mounds }
}

fn tree(dice: &mut Dice) -> Tree {
    let Vec2 { x, y: z } = in_the_yard(dice);
    Tree { x, z, ..Tree::default() }
}

fn structure(dice: &mut Dice) -> Structure {
    let Vec2 { x, y: z } = in_the_yard(dice);
    let [w, d, height, porosity] =
        [0.1..6.0, 0.1..6.0, 1.0..4.0, 0.0..0.4].map(|it| dice.within(it));
    let clearance = height * dice.pick(&[0.0, 0.0, 0.3, 0.9]);
    Structure { kind: String::new(), x, z, w, d, height, clearance, porosity }
}

pub(super) fn gap(dice: &mut Dice) -> Gap {
    let Vec2 { x, y: z } = in_the_yard(dice);
    let [width, length, height] = [(); 3].map(|()| dice.within(2.0..8.0));
    let (bearing, speed_up) = (dice.within(0.0..360.0), dice.within(1.0..1.5));
    Gap { x, z, width, length, height, bearing, speed_up }
}
