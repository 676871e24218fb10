//! A defence in hand, on its way to a place in the yard.

use glam::Vec2;
use shades_contracts::core::Rect;
use shades_contracts::debris::{Defence, Runs};
use shades_contracts::game::Scenario;
use shades_contracts::sail::Rig;

use super::refusal::refusal_of;

/// Defences stand on a grid of this many steps a metre.
const SNAP: f32 = 4.0;

#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub(crate) defence: Defence,
    /// Its place in the rig, if it is being moved and not bought.
    pub(crate) replaces: Option<usize>,
    /// Where the hand is, which the defence is snapped to.
    hand: Vec2,
    /// Why it cannot stand where it is.
    pub(crate) refusal: Option<String>,
}

impl Placing {
    pub(crate) fn new(
        defence: Defence,
        replaces: Option<usize>,
        rig: &Rig,
        scenario: &Scenario,
    ) -> Self {
        let hand = Vec2::new(defence.x, defence.z);
        let mut placing = Self { defence, replaces, hand, refusal: None };
        placing.judge(rig, scenario);
        placing
    }

    pub(crate) fn hand(&self) -> Vec2 {
        self.hand
    }

    pub(crate) fn move_to(&mut self, to: Vec2, rig: &Rig, scenario: &Scenario) {
        self.hand = Rect::YARD.nearest(to);
        let snapped = (self.hand * SNAP).round() / SNAP;
        if snapped != Vec2::new(self.defence.x, self.defence.z) {
            [self.defence.x, self.defence.z] = snapped.into();
            self.judge(rig, scenario);
        }
    }

    pub(crate) fn turn(&mut self, rig: &Rig, scenario: &Scenario) {
        self.defence.runs = Runs::across(self.defence.runs.axis());
        self.judge(rig, scenario);
    }

    /// `rig`, with this defence put down.
    pub(crate) fn on(&self, rig: &Rig) -> Rig {
        let mut rig = rig.clone();
        match self.replaces.and_then(|place| rig.defences.get_mut(place)) {
            Some(old) => *old = self.defence.clone(),
            None => rig.defences.push(self.defence.clone()),
        }
        rig
    }

    fn judge(&mut self, rig: &Rig, scenario: &Scenario) {
        self.refusal = refusal_of(&self.on(rig), scenario.rig.has_sail(), scenario);
    }
}
