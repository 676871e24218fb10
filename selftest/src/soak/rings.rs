//! Drawing where the sails hang.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use shades_contracts::core::limits::PLACE;
use shades_contracts::sail::ring_order;
use shades_contracts::world::Site;

use super::dice::Dice;

/// A further sail that is still no legal ring after this many tries is left out.
const TRIES: u32 = 20;

/// The rigged anchors, and which of them each sail hangs from, in ring order.
#[derive(Default)]
pub(super) struct Rings {
    pub(super) places: Vec<Vec3>,
    pub(super) sails: Vec<Vec<usize>>,
}

impl Rings {
    /// A sail over the bed, and now and then others by it.
    pub(super) fn draw(dice: &mut Dice, site: &Site) -> Self {
        let (mut rings, corners) = (Self::default(), corner_count(dice));
        while !rings.add(&figure(dice, site, corners, site.garden_bed.centre())) {}
        for _ in 0..dice.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 2, 3]) {
            let other = rings.any_ring(dice);
            let by = dice.pick(&[beside, beside, above, anywhere_near]);
            (0..TRIES).any(|_| rings.add(&by(dice, site, &other)));
        }
        rings
    }

    /// Adds a sail at `points`, if they make one that it does not have. A point that it has is shared.
    fn add(&mut self, points: &[Vec3]) -> bool {
        let named: Vec<_> =
            ["a", "b", "c", "d", "e", "f"].into_iter().zip(points.to_vec()).collect();
        let is_in_range = points.iter().all(|it| PLACE.allows(it.abs().max_element().into()));
        let Some(order) = ring_order(&named).ok().filter(|_| is_in_range) else { return false };
        let is_twin = |sail: &Vec<usize>| {
            sail.len() == points.len() && sail.iter().all(|&it| points.contains(&self.places[it]))
        };
        if self.sails.iter().any(is_twin) {
            return false;
        }
        let ring = order.into_iter().map(|index| {
            self.places.iter().position(|&place| place == points[index]).unwrap_or_else(|| {
                self.places.push(points[index]);
                self.places.len() - 1
            })
        });
        self.sails.push(ring.collect());
        true
    }

    /// Somewhere between the anchors of one of the sails.
    pub(super) fn on_the_cloth(&self, dice: &mut Dice) -> Vec3 {
        let ([from, to], middle) = self.side(dice);
        middle.lerp(from.lerp(to, dice.within(0.0..1.0)), dice.within(0.0..1.0).sqrt())
    }

    /// The ends of any side, in ring order, and the middle of its sail.
    fn side(&self, dice: &mut Dice) -> ([Vec3; 2], Vec3) {
        let ring = self.any_ring(dice);
        (any_side(dice, &ring), ring.iter().sum::<Vec3>() / ring.len() as f32)
    }

    fn any_ring(&self, dice: &mut Dice) -> Vec<Vec3> {
        dice.pick(&self.sails).into_iter().map(|place| self.places[place]).collect()
    }

    /// A spot just outside a sail, where its cloth comes only once it is blown, a little above that side.
    pub(super) fn within_flogging_reach(&self, dice: &mut Dice) -> Vec3 {
        let ([from, to], _) = self.side(dice);
        let outward = -(to - from).xz().normalize().perp() * dice.within(0.1..1.5);
        let at = from.lerp(to, dice.within(0.1..0.9)) + outward.extend(0.5).xzy();
        at.map(|metres| PLACE.clamp(metres))
    }
}

fn any_side(dice: &mut Dice, ring: &[Vec3]) -> [Vec3; 2] {
    let side = dice.whole(0..ring.len() as u32) as usize;
    [ring[side], ring[(side + 1) % ring.len()]]
}

fn corner_count(dice: &mut Dice) -> u32 {
    dice.pick(&[3, 3, 4, 4, 5, 6])
}

/// A regular figure about `centre`, stretched, skewed and turned.
fn figure(dice: &mut Dice, site: &Site, corners: u32, centre: Vec2) -> Vec<Vec3> {
    let size = [(); 2].map(|()| match dice.is_wild() {
        true => dice.pick(&[2.0, 2.5, 12.0, 15.0]),
        false => dice.within(3.0..8.0),
    });
    let skew = if dice.is_wild() { 0.4 } else { dice.pick(&[0.0, 0.1]) };
    let [low, high] = match dice.is_wild() {
        true => dice.pick(&[[0.01, 0.01], [0.01, 1.5], [0.5, 12.0], [30.0, 32.0]]),
        false => dice.pick(&[[2.5, 2.5], [2.0, 3.0], [2.0, 4.5]]),
    };
    let turn = Vec2::from_angle(dice.within(0.0..TAU));
    // The size is that of the sides, so that every shape reaches both ends of their range.
    let width = libm::sinf(PI / corners as f32).recip();
    let corner = |nth: u32| {
        let toward = Vec2::from_angle((nth as f32 + 0.5) * TAU / corners as f32) * width;
        let out = vec2(dice.within(-skew..skew), dice.within(-skew..skew)) + 0.5;
        let at = centre + turn.rotate(toward * out * Vec2::from(size));
        at.extend(site.terrain.height_at(at) + dice.within(low..high)).xzy()
    };
    (0..corners).map(corner).collect()
}

/// A sail that shares one side with `other`, and bulges away from it.
fn beside(dice: &mut Dice, site: &Site, other: &[Vec3]) -> Vec<Vec3> {
    let [from, to] = any_side(dice, other);
    let (corners, mut way) = (corner_count(dice), (from - to).xz());
    let (mut points, mut at) = (vec![from, to], from.xz());
    for _ in 2..corners {
        way = Vec2::from_angle(TAU / corners as f32).rotate(way);
        at += way * dice.within(0.8..1.1);
        let y = (from.y + dice.within(-1.0..1.0)).max(site.terrain.height_at(at) + 0.5);
        points.push(at.extend(y).xzy());
    }
    points
}

/// A sail on the posts of `other`, or on some of them, with most of its corners higher up.
fn above(dice: &mut Dice, _site: &Site, other: &[Vec3]) -> Vec<Vec3> {
    let (gap, kept) = (dice.within(0.2..1.5), dice.whole(3..other.len() as u32 + 1) as usize);
    other[..kept].iter().map(|&at| at + Vec3::Y * gap * f32::from(dice.chance(0.8))).collect()
}

/// A sail that may overlap `other`, or pass through it. Half of them share one anchor with it.
fn anywhere_near(dice: &mut Dice, site: &Site, other: &[Vec3]) -> Vec<Vec3> {
    let (corners, shared) = (corner_count(dice), dice.pick(other));
    let mut points = figure(dice, site, corners, shared.xz());
    if dice.chance(0.5) {
        let shift = shared - points[0];
        for point in &mut points {
            *point += shift;
            point.y = point.y.max(site.terrain.height_at(point.xz()) + 0.01);
        }
        points[0] = shared;
    }
    points
}
