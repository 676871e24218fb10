//! A defence or a post in hand, on its way to a place in the yard.

use std::f32::consts::TAU;

use glam::Vec2;
use shades_contracts::core::{Rect, folded};
use shades_contracts::debris::{Defence, Runs};
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Rig, RigPost, USUAL_POST_HEIGHT};

use super::refusal::refusal_of;
use super::shaping::{Pick, Unhung};

/// Things stand on a grid of this many steps a metre.
const SNAP: f32 = 4.0;
/// A new post is first held this far beyond the bed, m.
const BEYOND_BED: f32 = 2.0;

#[derive(Clone, Debug)]
pub(crate) enum Carried {
    Defence(Defence),
    Post(RigPost),
}

impl Carried {
    /// A post for `rig`, at the first spot round the bed where it may stand.
    pub(super) fn new_post(rig: &Rig, scenario: &Scenario) -> Self {
        let yard = Scenario { rig: rig.clone(), ..scenario.clone() }.yard();
        let is_free = |id: &String| yard.anchors.iter().all(|it| folded(&it.id) != *id);
        let id = (1..).map(|number| format!("new post {number}")).find(is_free).unwrap_or_default();
        let (bed, sold) = (yard.garden_bed, scenario.tuning.posts);
        let height = USUAL_POST_HEIGHT.max(sold.shortest).min(sold.tallest);
        let at = |step: u8| {
            let way = Vec2::from_angle(f32::from(step) * TAU / 8.0).rotate(Vec2::Y);
            let Vec2 { x, y: z } = snapped(bed.centre() + way * (bed.half() + BEYOND_BED));
            RigPost { id: id.clone(), x, z, height }
        };
        let may_stand = |post: &RigPost| {
            let posts = [&rig.posts[..], std::slice::from_ref(post)].concat();
            refusal_of(&Rig { posts, ..rig.clone() }, scenario).is_none()
        };
        Self::Post((0..8).map(at).find(may_stand).unwrap_or_else(|| at(0)))
    }

    pub(crate) fn place(&self) -> Vec2 {
        match self {
            Self::Defence(defence) => Vec2::new(defence.x, defence.z),
            Self::Post(post) => post.foot(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub(crate) carried: Carried,
    /// Its place in the rig's list, if it is being moved and not bought.
    pub(crate) replaces: Option<usize>,
    /// Where the hand is, which it is snapped to.
    hand: Vec2,
    /// The rig as it was when this was picked up, and the sail that was on show.
    pub(super) before: Rig,
    sail: usize,
    /// The rig with this put down, or why it cannot stand where it is.
    pub(super) after: Result<Rig, String>,
}

impl Placing {
    pub(super) fn new(
        carried: Carried,
        replaces: Option<usize>,
        (before, sail): (Rig, usize),
        scenario: &Scenario,
    ) -> Self {
        let (hand, after) = (carried.place(), Err(String::new()));
        let mut placing = Self { carried, replaces, hand, before, sail, after };
        placing.after = placing.put_down(scenario);
        placing
    }

    pub(crate) fn hand(&self) -> Vec2 {
        self.hand
    }

    pub(crate) fn refusal(&self) -> Option<&str> {
        self.after.as_ref().err().map(String::as_str)
    }

    /// Says whether that took it to another point of the grid.
    pub(super) fn move_to(&mut self, to: Vec2, scenario: &Scenario) -> bool {
        self.hand = Rect::YARD.nearest(to);
        let has_moved = snapped(self.hand) != self.carried.place();
        if has_moved {
            let (Carried::Defence(Defence { x, z, .. }) | Carried::Post(RigPost { x, z, .. })) =
                &mut self.carried;
            [*x, *z] = snapped(self.hand).into();
            self.after = self.put_down(scenario);
        }
        has_moved
    }

    pub(super) fn turn(&mut self, scenario: &Scenario) {
        if let Carried::Defence(defence) = &mut self.carried {
            defence.runs = Runs::across(defence.runs.axis());
            self.after = self.put_down(scenario);
        }
    }

    fn put_down(&self, scenario: &Scenario) -> Result<Rig, String> {
        let mut rig = self.before.clone();
        match &self.carried {
            Carried::Defence(defence) => put(&mut rig.defences, self.replaces, defence),
            Carried::Post(post) => put(&mut rig.posts, self.replaces, post),
        }
        refusal_of(&rig, scenario).map_or(Ok(()), Err)?;
        // A new post takes a corner as it goes, if the sail can have one there.
        if let (Carried::Post(post), None) = (&self.carried, self.replaces) {
            let hung = |rig: &Rig| Unhung::of(rig, scenario).is_none_or(|it| it.sail > self.sail);
            let pick = Pick::of(&post.id, self.sail, &rig, scenario).ok();
            let picked = pick.map(|pick| pick.made(&post.id, self.sail, &rig));
            let is_sound =
                |it: &Rig| refusal_of(it, scenario).is_none() && (hung(it) || !hung(&self.before));
            rig = picked.filter(is_sound).unwrap_or(rig);
        }
        let was_hung = Unhung::of(&self.before, scenario).map_or(usize::MAX, |it| it.sail);
        match Unhung::of(&rig, scenario).filter(|it| it.sail < was_hung).and_then(|it| it.why) {
            Some(why) => Err(why.replace(" Try other anchors.", "")),
            None => Ok(rig),
        }
    }
}

fn put<T: Clone>(list: &mut Vec<T>, place: Option<usize>, item: &T) {
    match place.and_then(|place| list.get_mut(place)) {
        Some(old) => old.clone_from(item),
        None => list.push(item.clone()),
    }
}

fn snapped(point: Vec2) -> Vec2 {
    (point * SNAP).round() / SNAP
}
