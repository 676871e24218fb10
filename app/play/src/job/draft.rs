//! The rig as the player chooses it in prep, with its history and its estimate.

use std::ops::Range;

use shades_campaign::definition::{Definition, System};
use shades_campaign::{Attempt, Session, SessionError};
use shades_contracts::debris::Defence;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{AttachError, CORNER_COUNT, Fabric, Hardware, Rig, RigCorner};
use shades_lab::Estimate;
use shades_ui::Undoable;

use super::Placing;
use super::refusal::refusal_of;

/// How long the tension slider must rest before the sail is hung again, s.
const SLIDER_REST: f64 = 0.15;
/// The corners of a sail, unless the job's own has another number, or its yard or budget allows fewer.
/// The panel has room for as many.
const USUAL_CORNERS: usize = 4;

#[derive(Default)]
pub(crate) struct Draft {
    /// A lone sail may still lack corners. Those of a whole one are in ring order.
    pub(crate) rig: Undoable<Rig>,
    /// How many corners a lone sail is to have.
    pub(crate) wanted: usize,
    /// Which of its [pages](Self::pages) is on show.
    pub(crate) page: usize,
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
    /// The attempt's rig. With nothing rigged, it takes its shape from the job's own: the player picks as
    /// many anchors, or finds several sails hung already.
    pub(crate) fn new(attempt: &Attempt, pack: &Definition) -> Self {
        let scenario = attempt.game.view().scenario;
        let own = pack.scenarios.get(&attempt.job.scenario).map(|it| &it.rig);
        let model = own.filter(|_| !scenario.rig.has_sail()).unwrap_or(&scenario.rig);
        let (mut rig, mut sails) = (scenario.rig.clone(), model.all_sails());
        let cheapest = pack.hardware.iter().map(|it| it.cost).fold(f32::MAX, f32::min);
        let has_room = scenario.site.anchors.len() >= USUAL_CORNERS
            && scenario.budget.is_none_or(|budget| USUAL_CORNERS as f32 * cheapest <= budget);
        let wanted = match &sails[..] {
            [only] => only.corners.len(),
            _ if has_room => USUAL_CORNERS,
            _ => *CORNER_COUNT.start(),
        };
        if rig.has_sail() {
            rig.set_sails(sails);
        } else if sails.len() > 1 {
            let count = model.all_corners().count();
            let hardware = usual_hardware(&rig, count, &pack.hardware, scenario);
            for sail in &mut sails {
                if pack.fabrics_for(&attempt.job).all(|sold| *sold != sail.fabric) {
                    sail.fabric = rig.fabric.clone();
                }
                for (corner, hardware) in sail.corners.iter_mut().zip(hardware.iter().cycle()) {
                    corner.hardware = hardware.clone();
                }
            }
            rig.set_sails(sails);
        }
        let rig = in_ring_order(rig, wanted, scenario).unwrap_or_default();
        Self { rig: Undoable::new(rig).without_limit(), wanted, ..Self::default() }
    }

    pub(crate) fn is_whole(&self) -> bool {
        is_whole(&self.rig.now, self.wanted)
    }

    pub(crate) fn has_several_sails(&self) -> bool {
        !self.rig.now.sails.is_empty()
    }

    pub(crate) fn wanted_in_words(&self) -> &'static str {
        ["three", "four", "five", "six"][self.wanted.saturating_sub(*CORNER_COUNT.start())]
    }

    /// The corners on `anchor`, as the sail numbers them.
    pub(crate) fn corners_on(&self, anchor: &str) -> impl Iterator<Item = usize> {
        let corners = anchors_of(&self.rig.now).enumerate();
        corners.filter(move |(_, id)| *id == anchor).map(|(place, _)| place)
    }

    /// The corners that the panel shows together, each lot with its sail. Where there are several lots,
    /// their tabs take the room of one corner.
    pub(crate) fn pages(&self) -> Vec<(usize, Range<usize>)> {
        let counts = match self.has_several_sails() {
            true => self.rig.now.sails.iter().map(|sail| sail.corners.len()).collect(),
            false if self.wanted <= USUAL_CORNERS => return vec![(0, 0..self.wanted)],
            false => vec![self.wanted],
        };
        let (mut pages, mut first) = (Vec::new(), 0);
        for (sail, count) in counts.into_iter().enumerate() {
            let (each, end) = (count.div_ceil(count.div_ceil(USUAL_CORNERS - 1)), first + count);
            pages.extend((first..end).step_by(each).map(|from| (sail, from..end.min(from + each))));
            first = end;
        }
        pages
    }

    /// The page on show.
    pub(crate) fn shown(&self) -> (usize, Range<usize>) {
        self.pages().into_iter().take(self.page + 1).next_back().unwrap_or_default()
    }

    /// The cloth and the tension of the sail on show.
    pub(crate) fn cloth(&self) -> (&Fabric, f32) {
        let rig = &self.rig.now;
        let sail = rig.sails.get(self.shown().0);
        sail.map_or((&rig.fabric, rig.tension), |sail| (&sail.fabric, sail.tension))
    }

    /// The rig with these in their place.
    pub(crate) fn with_cloth(&self, fabric: &Fabric, tension: f32) -> Rig {
        let mut rig = self.rig.now.clone();
        match rig.sails.get_mut(self.shown().0) {
            Some(sail) => (sail.fabric, sail.tension) = (fabric.clone(), tension),
            None => (rig.fabric, rig.tension) = (fabric.clone(), tension),
        }
        rig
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
        let allowed =
            |rig| refusal_of(&rig, is_whole(&rig, self.wanted), scenario).map_or(Ok(rig), Err);
        match in_ring_order(rig, self.wanted, scenario).and_then(allowed) {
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
        let rig = self.with_cloth(self.cloth().0, tension);
        if rig != self.rig.now {
            match self.slid_at {
                Some(_) => self.rig.now = rig,
                None => self.set(rig, scenario),
            }
            self.slid_at = Some(now);
        }
    }

    /// Hangs a corner on `anchor`, or takes it off. One anchor too many takes over the nearest corner that
    /// leaves a sail. The corners of several sails only move.
    pub(crate) fn toggle(&mut self, anchor: &str, on_sale: &[Hardware], scenario: &Scenario) {
        let (mut rig, hung) = (self.rig.now.clone(), self.corners_on(anchor).next());
        if hung.is_some() && self.has_several_sails() {
            let why = "These sails keep all their corners. Pick a free anchor to move the nearest one there.";
            return self.refusal = Some(why.into());
        } else if let Some(place) = hung {
            rig.corners.remove(place);
        } else if self.is_whole() {
            let pos =
                |id: &str| scenario.site.anchors.iter().find(|it| it.id == id).map(|it| it.pos);
            let away =
                |id: &str| pos(id).zip(pos(anchor)).map_or(0.0, |(from, to)| from.distance(to));
            let mut places: Vec<_> = anchors_of(&rig).map(|id| away(id)).enumerate().collect();
            places.sort_by(|a, b| a.1.total_cmp(&b.1));
            let mut moves = places.iter().map(|&(place, _)| {
                let mut moved = rig.clone();
                moved
                    .all_corners_mut()
                    .nth(place)
                    .into_iter()
                    .for_each(|it| it.anchor = anchor.into());
                moved
            });
            let hangs = |moved: &Rig| {
                in_ring_order(moved.clone(), self.wanted, scenario).is_ok()
                    && refusal_of(moved, true, scenario).is_none()
            };
            let Some(moved) = moves.clone().find(hangs).or_else(|| moves.next()) else { return };
            rig = moved;
        } else if let Some(hardware) = usual_hardware(&rig, self.wanted, on_sale, scenario) {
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
                    self.rig.now.corners.clear();
                    self.rig.now.sails.clear()
                }
                self.refusal = Some(error.to_string());
                return false;
            }
        }
        // Hardware and spares do not change the loads.
        let is_fresh = self.estimated.as_ref().is_some_and(|(rig, _)| {
            rig.fabrics().eq(self.rig.now.fabrics())
                && rig.tensions().eq(self.rig.now.tensions())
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

fn is_whole(rig: &Rig, wanted: usize) -> bool {
    rig.corners.len() == wanted || !rig.sails.is_empty()
}

fn anchors_of(rig: &Rig) -> impl Iterator<Item = &String> {
    rig.all_corners().map(|corner| &corner.anchor)
}

fn windbreaks_of(rig: &Rig) -> impl Iterator<Item = &Defence> {
    rig.defences.iter().filter(|defence| defence.model.porosity < 1.0)
}

/// The dearest fitting that each of the `wanted` corners still to be hung could have, or else the cheapest.
fn usual_hardware(
    rig: &Rig,
    wanted: usize,
    on_sale: &[Hardware],
    scenario: &Scenario,
) -> Option<Hardware> {
    let left = scenario.budget.unwrap_or(f32::MAX) - rig.cost(&scenario.tuning.prices);
    let share = (left / (wanted - rig.corners.len()) as f32)
        .min(scenario.budget.unwrap_or(f32::MAX) / wanted as f32);
    let by_cost = |a: &&Hardware, b: &&Hardware| a.cost.total_cmp(&b.cost);
    let within = on_sale.iter().filter(|hardware| hardware.cost <= share);
    within.max_by(by_cost).or(on_sale.iter().min_by(by_cost)).cloned()
}

/// With each sail's corners in ring order, unless a lone one has yet to get the `wanted` number.
fn in_ring_order(mut rig: Rig, wanted: usize, scenario: &Scenario) -> Result<Rig, String> {
    if !is_whole(&rig, wanted) {
        return Ok(rig);
    }
    let mut sails = rig.all_sails();
    for sail in &mut sails {
        let Some(ring) = sail.ring_in(&scenario.site) else { continue };
        let ring = ring.map_err(why_not)?;
        sail.corners.sort_by_key(|corner| ring.iter().position(|it| it.id == corner.anchor));
    }
    rig.set_sails(sails);
    Ok(rig)
}

fn why_not(error: AttachError) -> String {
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
