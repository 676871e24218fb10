//! One tick of a rigged sail.

use glam::{FloatExt, Vec3};
use shades_contracts::core::TICK;
use shades_contracts::debris::{DebrisEvent, DebrisImpulse};
use shades_contracts::game::{EventKind, Events};
use shades_contracts::sail::{LOAD_SMOOTHING, Sail, SailEvent, SailSurroundings};
use shades_contracts::world::Ground;

use super::RiggedSail;
use super::dump::{Dump, LEAST_DUMP};
use super::link::Link;
use super::water::Fall;
use crate::solver::stability::Attached;

/// The air's force is found at least this often in a tick. Once a tick blows up; this is within a few
/// per cent of converged.
const LEAST_AIR_PASSES: u32 = 8;
/// On a fine mesh ripples cross a cell sooner, so the air keeps pace with the substeps.
const MOST_SUBSTEPS_PER_AIR_PASS: u32 = 14;
/// A bound on the work of one tick, far above what the stiffest cloth on the finest mesh needs.
const MOST_SUBSTEPS: f32 = 1e6;
/// The strain that a step has in hand: it stiffens the cloth by less than the step's own margin.
const STRAIN_MARGIN: f32 = 0.015;
/// A Green strain of a hundred times the cloth's length.
pub(super) const RUNAWAY_STRAIN: f32 = 5000.0;
/// The ticks over which the wind comes up before the storm opens.
const EASE_IN_TICKS: u8 = 90;
/// With every corner gone, a sail this far from its anchors has left the story, m.
const LOST_BEYOND: f32 = 40.0;
/// Cloth this near the ground may be on it, m.
const TOUCHING: f32 = 0.1;
/// The ticks that water is given to run off a blown sail once the storm is over.
const DRAINING_TICKS: u32 = 180;
/// From mm/h to kg/m² in a tick.
const FALL_PER_TICK: f32 = TICK / 3600.0;

/// How the rest of a tick is to be taken. A blow can stiffen the cloth at any moment, and then it is
/// planned anew.
#[derive(Clone, Copy)]
struct Plan {
    /// s.
    time: f32,
    substeps: u32,
    air_passes: u32,
    /// The greatest strain that it is stable for.
    strain: f32,
}

impl RiggedSail {
    pub(super) fn run_tick(
        &mut self,
        around: &SailSurroundings<'_>,
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        self.hits.begin_tick();
        if !self.is_lost() {
            for event in events.as_slice() {
                if let EventKind::Debris(DebrisEvent::Spawn { piece, .. }) = event.kind {
                    self.contacts.suspect(piece);
                }
            }
            self.move_cloth(around, 1.0);
            self.report_hits(impulses, events);
            let fall = self.fall(around);
            self.run_water(fall, around.ground);
            self.break_corners(around, events);
        }
        self.dump.end_tick(events);
    }

    pub(super) fn pour_out(&mut self, ground: &dyn Ground, events: &mut Events) {
        if self.water.pond >= LEAST_DUMP && self.corners.iter().any(|corner| corner.broken) {
            self.come_to_rest(ground);
            for _ in 0..DRAINING_TICKS {
                self.run_water(Fall::default(), ground);
            }
        }
        self.dump.announce(events);
    }

    pub(super) fn ease_into(&mut self, around: &SailSurroundings<'_>) {
        let from = self.links.each_ref().map(|link| self.design.origin + link.anchor);
        for tick in 1..=EASE_IN_TICKS {
            // Smoothly up over the first two thirds, and steady for the last.
            let strength = (1.5 * f32::from(tick)).smoothstep(0.0, EASE_IN_TICKS.into());
            let anchors = &[0, 1, 2, 3].map(|i| from[i] + (around.anchors[i] - from[i]) * strength);
            self.move_cloth(&SailSurroundings { anchors, pieces: &[], ..*around }, strength);
        }
    }

    fn is_lost(&self) -> bool {
        self.corners.iter().all(|corner| corner.broken)
            && self.cloth.positions.get(0).length() > LOST_BEYOND
    }

    /// Whether the cloth's lowest node may be within `height` of the ground.
    fn is_within(&self, height: f32, ground: &dyn Ground) -> bool {
        self.design.origin.y + self.extent.min.y - height < ground.highest()
    }

    /// The substeps, in a wind of `strength` times the weather's, and the loads that they give.
    fn move_cloth(&mut self, around: &SailSurroundings<'_>, strength: f32) {
        let Self { design, cloth, .. } = self;
        let anchors = [0, 1, 2, 3].map(|i| around.anchors[i] - design.origin);
        for ((link, corner), anchor) in self.links.iter_mut().zip(&self.corners).zip(anchors) {
            link.begin_tick(anchor, corner.trim);
        }
        self.air.sample(design, cloth, around.wind, around.t, strength);
        let ground = (around.ground, design.origin);
        self.contacts.begin(&design.pattern, cloth, &self.extent, ground, around.pieces);
        // A whole sail was rigged clear of the walls, and one that is being hauled in must not snag.
        let is_blown = self.corners.iter().any(|corner| corner.broken);
        let solids = if is_blown { around.solids } else { &[] };
        self.walls.survey(cloth, &self.extent, design.origin, solids);
        let could_drop = TOUCHING + 2.0 * self.extent.fastest * TICK;
        let is_near_ground = self.is_within(could_drop, around.ground);
        if is_near_ground {
            self.floor.survey(&self.cloth, self.design.origin, around.ground);
        }

        self.take_substeps(is_near_ground);

        self.extent = self.cloth.extent(&self.design.pattern);
        if self.is_within(TOUCHING, around.ground) {
            let Self { design, cloth, .. } = self;
            // The nodes have moved over ground of another height.
            self.floor.survey(cloth, design.origin, around.ground);
            self.floor.bear(&design.pattern, cloth);
        }
        for ((link, corner), anchor) in self.links.iter_mut().zip(&mut self.corners).zip(anchors) {
            let (tension, force) = link.end_tick(anchor);
            corner.force = force;
            corner.load += (tension - corner.load) * (TICK / LOAD_SMOOTHING);
            if corner.broken && corner.load < 1e-3 {
                corner.load = 0.0;
            }
        }
    }

    fn take_substeps(&mut self, is_near_ground: bool) {
        let mut plan = Plan { time: TICK, substeps: 0, air_passes: LEAST_AIR_PASSES, strain: 0.0 };
        self.fit(&mut plan);
        self.strain = 0.0;
        while plan.substeps > 0 {
            let (asked, dt) = (plan.substeps / plan.air_passes, plan.time / plan.substeps as f32);
            self.air.load(&self.design, &mut self.cloth, &self.water.wet_mass);
            let taken = self.hold_air_for(asked, dt, plan.strain, is_near_ground);
            plan.substeps -= taken;
            plan.air_passes -= u32::from(taken == asked);
            plan.time = dt * plan.substeps as f32;
            if self.strain > plan.strain && plan.substeps > 0 {
                self.fit(&mut plan);
            }
        }
    }

    /// Adds to `plan` whatever the greatest strain so far calls for.
    fn fit(&self, plan: &mut Plan) {
        let attached =
            self.links.iter().map(Link::attached).fold(Attached::default(), Attached::max);
        let step =
            self.design.stiffest.step(self.strain, attached).min(self.contacts.longest_step());
        let count = |per_second: f32| (per_second * plan.time).min(MOST_SUBSTEPS).ceil() as u32;
        let substeps = plan.substeps.max(count(self.substep_scale / step));
        let air_passes = (plan.air_passes)
            .max(substeps.div_ceil(MOST_SUBSTEPS_PER_AIR_PASS))
            .max(count(self.air.damping_rate(&self.design, self.extent.fastest, self.strain)));
        // Past the runaway strain the cloth has blown up, and more substeps would only delay the news.
        let has_run_away = self.strain > RUNAWAY_STRAIN;
        *plan = if has_run_away {
            Plan { substeps: 1, air_passes: 1, strain: f32::INFINITY, ..*plan }
        } else {
            let strain = self.strain + STRAIN_MARGIN * (1.0 + 3.0 * self.strain);
            Plan { substeps: substeps.max(air_passes), air_passes, strain, ..*plan }
        };
    }

    /// Takes `substeps` under the air's force and the weight as they stand, or fewer if the strain passes
    /// `most_strain`. Returns how many.
    fn hold_air_for(
        &mut self,
        substeps: u32,
        dt: f32,
        most_strain: f32,
        is_near_ground: bool,
    ) -> u32 {
        let Self { design, cloth, .. } = self;
        let nodes = design.pattern.grid.corners();
        let unlinked = nodes.map(|node| cloth.applied.get(node));
        for taken in 1..=substeps {
            for i in (0..4).filter(|&i| !self.corners[i].broken) {
                let (pos, velocity) =
                    (cloth.positions.get(nodes[i]), cloth.velocities.get(nodes[i]));
                cloth.applied.set(nodes[i], unlinked[i] + self.links[i].pull(pos, velocity, dt));
            }
            self.strain = self.strain.max(cloth.substep(&design.pattern, dt, design.stiffest.lead));
            self.contacts.substep(cloth, dt);
            self.walls.bear(cloth);
            if is_near_ground {
                self.floor.bear(&design.pattern, cloth);
            }
            if self.strain > most_strain {
                return taken;
            }
        }
        substeps
    }

    fn report_hits(&mut self, impulses: &mut Vec<DebrisImpulse>, events: &mut Events) {
        for (change, hit) in self.contacts.touched() {
            impulses.push(change);
            if self.hits.touch(change) {
                let pos = self.design.origin + hit.pos;
                events.push(SailEvent::DebrisHit { piece: change.piece, speed: hit.speed, pos });
            }
        }
    }

    /// What falls in this tick. Cloth that is under a roof is left with no area to catch it.
    fn fall(&mut self, around: &SailSurroundings<'_>) -> Fall {
        let gathering = around.rain_clock * FALL_PER_TICK;
        let (rain, hail) = (around.wind.rain_rate(around.t), around.wind.hail_rate(around.t));
        let [least, most] = [self.extent.min, self.extent.max].map(|end| self.design.origin + end);
        for roof in around.solids.iter().filter(|_| rain + hail > 0.0) {
            let Some([low, high]) = roof.as_box() else { continue };
            if roof.is_roof_over(low.midpoint(high).max(least).min(most).with_y(least.y)) {
                for (node, pos) in self.cloth.positions.points().enumerate() {
                    if roof.is_roof_over(self.design.origin + pos) {
                        self.air.plan_area[node] = 0.0;
                    }
                }
            }
        }
        Fall { rain: rain * gathering, hail: hail * gathering, clock: around.rain_clock }
    }

    fn run_water(&mut self, fall: Fall, ground: &dyn Ground) {
        let floor = self.is_within(TOUCHING, ground).then_some(&self.floor);
        let turnover =
            self.water.step(&self.design, &mut self.cloth, &self.air.plan_area, floor, fall);
        if Dump::is_pouring(turnover) {
            self.dump.pour(turnover.spilled, self.node_pos(self.water.spout()));
        }
    }

    fn break_corners(&mut self, around: &SailSurroundings<'_>, events: &mut Events) {
        let was_whole = self.corners.iter().all(|corner| !corner.broken);
        for index in 0..4 {
            if self.corners[index].is_overloaded() {
                let cause = self.cause_of_break(index, was_whole, around);
                events.push(self.corners[index].let_go(index, cause));
            }
        }
    }

    pub(super) fn node_pos(&self, node: usize) -> Vec3 {
        self.design.origin + self.cloth.positions.get(node)
    }
}
