//! Drawing a yard.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use shades_contracts::core::Rect;
use shades_contracts::sail::ring_order;
use shades_contracts::weather::Gap;
use shades_contracts::world::{Mound, Site, SiteAnchor, Structure, Terrain, Tree, Work};

use super::dice::{Dice, most_of};

/// A yard whose first four anchors make a ring. With `is_full`, every list is as long as it may be.
pub(super) fn site(dice: &mut Dice, is_full: bool) -> Site {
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
    // These stray now, since the ring is set out on them.
    dice.stray(&mut site.garden_bed, &[]);
    dice.stray(&mut site.terrain, &[]);
    let [trees, solids, gaps] =
        [("trees", 3), ("solids", 5), ("gaps", 2)].map(|(list, usual)| count(dice, list, usual));
    site.trees = dice.several(trees, tree);
    site.trees.iter_mut().enumerate().for_each(|(nth, tree)| tree.id = format!("tree {nth}"));
    site.solids = dice.several(solids, structure);
    site.gaps = dice.several(gaps, gap);

    let mut places = ring(dice, &site).to_vec();
    let spare_anchors = count(dice, "anchors", 7).saturating_sub(4);
    places.extend(dice.several(spare_anchors, |dice| in_the_yard(dice).extend(3.0).xzy()));
    for (nth, pos) in places.into_iter().enumerate() {
        let mut anchor = SiteAnchor::post(&format!("anchor {nth}"), pos);
        anchor.work = dice.pick(&[Work::Ground, Work::Ground, Work::Ladder]);
        anchor.rating_hint = dice.chance(0.2).then(|| dice.within(500.0..5000.0));
        if nth < 4 && dice.chance(0.1) {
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
    site
}

pub(super) fn in_the_yard(dice: &mut Dice) -> Vec2 {
    Rect::YARD.half() * vec2(dice.within(-1.0..1.0), dice.within(-1.0..1.0))
}

/// Four points over the bed that a sail can hang from.
fn ring(dice: &mut Dice, site: &Site) -> [Vec3; 4] {
    loop {
        let [width, depth] = [(); 2].map(|()| match dice.is_wild() {
            true => dice.pick(&[2.0, 2.5, 12.0, 15.0]),
            false => dice.within(3.0..8.0),
        });
        let skew = if dice.is_wild() { 0.4 } else { dice.pick(&[0.0, 0.1]) };
        let [low, high] = match dice.is_wild() {
            true => dice.pick(&[[0.01, 0.01], [0.01, 1.5], [0.5, 12.0], [30.0, 32.0]]),
            false => dice.pick(&[[2.5, 2.5], [2.0, 3.0], [2.0, 4.5]]),
        };
        let turn = Vec2::from_angle(dice.within(0.0..TAU));
        let ring = [0.0, 1.0, 2.0, 3.0].map(|quarter| {
            let toward = Vec2::from_angle((quarter + 0.5) * FRAC_PI_2).signum();
            let out = vec2(dice.within(-skew..skew), dice.within(-skew..skew)) + 0.5;
            let at = site.garden_bed.centre() + turn.rotate(toward * out * vec2(width, depth));
            at.extend(site.terrain.height_at(at) + dice.within(low..high)).xzy()
        });
        if ring_order([0, 1, 2, 3].map(|nth| (["a", "b", "c", "d"][nth], ring[nth]))).is_ok() {
            return ring;
        }
    }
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
