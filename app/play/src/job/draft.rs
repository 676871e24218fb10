//! The rig as the player chooses it in prep, with its history and its estimate.

use shades_campaign::definition::System;
use shades_campaign::{Session, SessionError};
use shades_contracts::debris::Defence;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{AttachError, Hardware, Rig, RigCorner, ring_order};
use shades_lab::Estimate;
use shades_ui::Undoable;

use super::Placing;
use super::refusal::refusal_of;

/// How long the tension slider must rest before the sail is hung again, s.
const SLIDER_REST: f64 = 0.15;

#[derive(Default)]
pub(crate) struct Draft {
    /// It may have fewer than four corners. With four, they are in ring order.
    pub(crate) rig: Undoable<Rig>,
    /// Why the last change was refused.
    pub(crate) refusal: Option<String>,
    /// The defence in hand.
    pub(crate) placing: Option<Placing>,
    /// When the slider last moved, while that is still one step of the history.
    slid_at: Option<f64>,
    /// The latest estimate, and the rig that it is for.
    estimated: Option<(Rig, Option<Estimate>)>,
}

impl Draft {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        let rig = in_ring_order(scenario.rig.clone(), scenario).unwrap_or_default();
        Self { rig: Undoable::new(rig).without_limit(), ..Self::default() }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.rig.now.corners.len() == 4
    }

    pub(crate) fn corner_on(&self, anchor: &str) -> Option<usize> {
        self.rig.now.corners.iter().position(|corner| corner.anchor == anchor)
    }

    /// The estimate for these anchors. It may lag a change of cloth or tension by a moment.
    pub(crate) fn estimate(&self) -> Option<&Estimate> {
        let (rig, estimate) = self.estimated.as_ref()?;
        estimate.as_ref().filter(|_| anchors_of(rig).eq(anchors_of(&self.rig.now)))
    }

    /// Another storm has another forecast.
    pub(crate) fn forget_estimate(&mut self) {
        self.estimated = None;
    }

    pub(crate) fn set(&mut self, rig: Rig, scenario: &Scenario) {
        let allowed = |rig| refusal_of(&rig, scenario).map_or(Ok(rig), Err);
        match in_ring_order(rig, scenario).and_then(allowed) {
            Ok(rig) if rig == self.rig.now => self.refusal = None,
            Ok(rig) => {
                self.rig.set(rig, None);
                (self.refusal, self.slid_at) = (None, None);
            }
            Err(why) => self.refusal = Some(why),
        }
    }

    /// Stands the defence in hand where it is, or keeps it in hand if it cannot stand there.
    pub(crate) fn put_down(&mut self, scenario: &Scenario) {
        if let Some(placing) = self.placing.take_if(|placing| placing.refusal.is_none()) {
            self.set(placing.on(&self.rig.now), scenario);
        }
    }

    /// Each attempt has its own budget, so what the last one lost on sales is forgotten.
    pub(crate) fn start_afresh(&mut self) {
        self.rig.each_mut().for_each(|rig| rig.lost_on_sales = 0.0);
    }

    /// Passes the rig and all its history through `restocked`, once the bargain on offer has changed.
    pub(crate) fn restock(&mut self, restocked: impl Fn(&Rig) -> Rig) {
        self.rig.each_mut().for_each(|rig| *rig = restocked(rig));
    }

    /// A whole drag is one step of the history.
    pub(crate) fn slide_tension(&mut self, tension: f32, scenario: &Scenario, now: f64) {
        if tension != self.rig.now.tension {
            match self.slid_at {
                Some(_) => self.rig.now.tension = tension,
                None => self.set(Rig { tension, ..self.rig.now.clone() }, scenario),
            }
            self.slid_at = Some(now);
        }
    }

    /// Hangs a corner on `anchor`, or takes it off. A fifth anchor takes over the nearest corner that
    /// leaves a sail.
    pub(crate) fn toggle(&mut self, anchor: &str, on_sale: &[Hardware], scenario: &Scenario) {
        let mut rig = self.rig.now.clone();
        if let Some(place) = self.corner_on(anchor) {
            rig.corners.remove(place);
        } else if self.is_whole() {
            let pos =
                |id: &str| scenario.site.anchors.iter().find(|it| it.id == id).map(|it| it.pos);
            let away = |place: usize| {
                let ends = pos(&rig.corners[place].anchor).zip(pos(anchor));
                ends.map_or(0.0, |(from, to)| from.distance(to))
            };
            let mut places = [0, 1, 2, 3];
            places.sort_by(|&a, &b| away(a).total_cmp(&away(b)));
            let moves = places.map(|place| {
                let mut moved = rig.clone();
                moved.corners[place].anchor = anchor.into();
                moved
            });
            let hangs = |moved: &&Rig| {
                in_ring_order((*moved).clone(), scenario).is_ok()
                    && refusal_of(moved, scenario).is_none()
            };
            rig = moves.iter().find(hangs).unwrap_or(&moves[0]).clone();
        } else if let Some(hardware) = usual_hardware(&rig, on_sale, scenario) {
            rig.corners.push(RigCorner { anchor: anchor.into(), hardware });
        }
        self.set(rig, scenario);
    }

    pub(crate) fn undo(&mut self) {
        self.rig.undo();
        (self.refusal, self.slid_at) = (None, None);
    }

    pub(crate) fn redo(&mut self) {
        self.rig.redo();
        self.refusal = None;
    }

    /// Hangs the draft in the yard, and says whether that changed anything.
    pub(crate) fn hang(&self, session: &mut Session) -> Result<bool, SessionError> {
        let mut rig = self.rig.now.clone();
        rig.corners.retain(|_| self.is_whole());
        let is_hung = session.attempt().is_none_or(|it| it.game.view().scenario.rig == rig);
        if is_hung { Ok(false) } else { session.set_rig(rig).map(|()| true) }
    }

    /// Does one slow thing at most, so that the window keeps answering: hangs the sail, or else
    /// estimates it. Says whether to call again soon.
    pub(crate) fn catch_up(&mut self, session: &mut Session, now: f64, is_dragging: bool) -> bool {
        self.slid_at = self.slid_at.filter(|_| is_dragging);
        if self.slid_at.is_some_and(|at| now - at < SLIDER_REST) {
            return true;
        }
        match self.hang(session) {
            Ok(false) => {}
            Ok(true) => return true,
            Err(error) => {
                if self.rig.can_undo() {
                    self.rig.undo()
                } else {
                    self.rig.now.corners.clear()
                }
                self.refusal = Some(error.to_string());
                return false;
            }
        }
        // Hardware and spares do not change the loads.
        let is_fresh = self.estimated.as_ref().is_some_and(|(rig, _)| {
            (&rig.fabric, rig.tension) == (&self.rig.now.fabric, self.rig.now.tension)
                && windbreaks_of(rig).eq(windbreaks_of(&self.rig.now))
                && anchors_of(rig).eq(anchors_of(&self.rig.now))
        });
        let is_wanted = self.is_whole() && !is_fresh && session.runs(System::Estimates);
        if let Some(attempt) = session.attempt().filter(|_| is_wanted) {
            let estimate = shades_lab::estimate(attempt.game.view().scenario, shades_wiring::REAL);
            self.refusal = estimate.as_ref().err().map(ToString::to_string).or(self.refusal.take());
            self.estimated = Some((self.rig.now.clone(), estimate.ok()));
        }
        false
    }
}

fn anchors_of(rig: &Rig) -> impl Iterator<Item = &String> {
    rig.corners.iter().map(|corner| &corner.anchor)
}

fn windbreaks_of(rig: &Rig) -> impl Iterator<Item = &Defence> {
    rig.defences.iter().filter(|defence| defence.model.porosity < 1.0)
}

/// The dearest fitting that every corner still to be hung could have, or else the cheapest.
fn usual_hardware(rig: &Rig, on_sale: &[Hardware], scenario: &Scenario) -> Option<Hardware> {
    let left = scenario.budget.unwrap_or(f32::MAX) - rig.cost(&scenario.tuning.prices);
    let share =
        (left / (4 - rig.corners.len()) as f32).min(scenario.budget.unwrap_or(f32::MAX) / 4.0);
    let by_cost = |a: &&Hardware, b: &&Hardware| a.cost.total_cmp(&b.cost);
    let within = on_sale.iter().filter(|hardware| hardware.cost <= share);
    within.max_by(by_cost).or(on_sale.iter().min_by(by_cost)).cloned()
}

fn in_ring_order(mut rig: Rig, scenario: &Scenario) -> Result<Rig, String> {
    let anchor = |id: &String| scenario.site.anchors.iter().find(|anchor| anchor.id == *id);
    let found: Vec<_> = anchors_of(&rig).filter_map(anchor).map(|it| (&*it.id, it.pos)).collect();
    let Ok(four) = <[_; 4]>::try_from(found) else { return Ok(rig) };
    let order = ring_order(four).map_err(|error| match error {
        AttachError::Collinear(a, b, c) => {
            format!("No sail fits there: {a}, {b} and {c} are in a line, which leaves no corner.")
        }
        AttachError::NotConvex(inner) => {
            format!(
                "No sail fits there: {inner} is inside the other three, so it would hang slack."
            )
        }
        AttachError::Side(a, b, metres) => format!(
            "No sail fits there: {a} and {b} are {metres:.1} m apart, and a side must be 2 to 15 m."
        ),
        other => other.to_string(),
    })?;
    rig.corners = order.map(|place| rig.corners[place].clone()).into();
    Ok(rig)
}
