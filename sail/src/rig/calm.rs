//! Into the storm's first wind, and out of its last.

use glam::{FloatExt, Vec3};
use shades_contracts::core::{Solid, TICK};
use shades_contracts::game::Events;
use shades_contracts::sail::{PerCorner, SailSurroundings};
use shades_contracts::stand_in::SteadyWind;
use shades_contracts::world::Ground;

use super::RiggedSails;
use super::dump::LEAST_DUMP;
use crate::solver::obstacles::Place;
use crate::solver::planes::GRASS_FRICTION;

/// The ticks over which the wind comes up before the storm opens, or the trees straighten after it.
const EASING_TICKS: u16 = 90;
/// Once the storm is over cloth loses its speed at this rate, 1/s. That is about what stops a hanging flap
/// soonest.
const CALMING: f32 = 3.0;
/// The pull that draws a fallen tail out, N.
const DRAWING: f32 = 25.0;
/// It is at rest when no node is faster than this, m/s, or after this many ticks.
const AT_REST: f32 = 0.05;
const MOST_CALMING_TICKS: u16 = 900;

/// Smoothly up to 1 over the first two thirds of the easing.
fn eased(tick: u16) -> f32 {
    (1.5 * f32::from(tick)).smoothstep(0.0, EASING_TICKS.into())
}

impl RiggedSails {
    pub(super) fn ease_into(&mut self, around: &SailSurroundings<'_>) {
        let from = self.anchors_now();
        for strength in (1..=EASING_TICKS).map(eased) {
            let anchors = &on_the_way(&from, around.anchors, strength);
            self.move_cloth(&SailSurroundings { anchors, pieces: &[], ..*around }, strength);
        }
    }

    pub(super) fn pour_out(&mut self, ground: &dyn Ground, solids: &[Solid], events: &mut Events) {
        if self.corners.iter().any(|it| it.broken && self.sails[it.sail].water.pond >= LEAST_DUMP) {
            self.run_on(ground, solids, |sails| {
                sails.stacking.tick(&sails.cloths);
                sails.run_water(None)
            });
        }
        self.sails.iter_mut().for_each(|sail| sail.dump.announce(events));
    }

    pub(super) fn calm(&mut self, ground: &dyn Ground, solids: &[Solid]) {
        // A day's breezes work a fallen tail in to where it hangs, wherever the last gust dropped it.
        for (sail, cloth) in self.sails.iter_mut().zip(&mut self.cloths) {
            cloth.edges.limpness.folds = true;
            sail.obstacles.planes.grass_friction = 0.0;
        }
        if self.corners.iter().any(|corner| corner.broken) {
            self.run_on(ground, solids, Self::draw_tails_out);
        }
        self.run_on(ground, solids, |sails| {
            sails.cloths.iter_mut().for_each(|cloth| cloth.slow(1.0 - CALMING * TICK));
            sails.cloths.iter().any(|cloth| cloth.extent.fastest > AT_REST)
        });

        // A sail that has blown right away comes down where it is.
        let place = Place { origin: self.origin, ground, solids, is_fixed: &|_| false };
        for (sail, cloth) in self.sails.iter_mut().zip(&mut self.cloths) {
            if sail.is_lost {
                for node in 0..cloth.pattern.grid.nodes() {
                    let pos = self.origin + cloth.positions.get(node);
                    cloth.positions.y[node] = ground.height_at(pos.x, pos.z) - self.origin.y;
                }
            }
            sail.obstacles.planes.grass_friction = GRASS_FRICTION;
            cloth.slow(0.0);
            sail.obstacles.finish(cloth, &place);
        }
    }

    /// One tick of easing each blown corner toward its own anchor's side. Left alone its tail would lie on
    /// whichever side the last gust threw it, which is worth up to eight points of shade.
    fn draw_tails_out(&mut self) -> bool {
        for ((cloth, mesh), sail) in self.cloths.iter_mut().zip(&*self.meshes).zip(&self.sails) {
            let own = &self.corners[mesh.corners.clone()];
            for (place, corner) in own.iter().enumerate().filter(|it| it.1.broken && !sail.is_lost)
            {
                let node = cloth.pattern.corners[place];
                let way = corner.anchor.pos - self.origin - cloth.positions.get(node);
                let force = way.with_y(0.0).clamp_length_max(1.0) * DRAWING;
                cloth.shove(node, force * cloth.inverse_mass[node] * TICK, Vec3::ZERO);
            }
        }
        false
    }

    /// Runs on in still air for as long as `goes_on` says after each tick. The corners keep the loads that
    /// the storm left.
    fn run_on(&mut self, ground: &dyn Ground, solids: &[Solid], goes_on: fn(&mut Self) -> bool) {
        let (corners, from) = (self.corners.clone(), self.anchors_now());
        let at_rest: PerCorner<_> = corners.iter().map(|corner| corner.anchor.pos).collect();
        for tick in 1..=MOST_CALMING_TICKS {
            let (wind, anchors) = (&SteadyWind::STILL, &on_the_way(&from, &at_rest, eased(tick)));
            let around = SailSurroundings {
                t: 0.0,
                wind,
                ground,
                solids,
                anchors,
                pieces: &[],
                rain_clock: 1.0,
                is_time_lapse: false,
            };
            self.move_cloth(&around, 0.0);
            if !goes_on(self) && tick >= EASING_TICKS {
                break;
            }
        }
        self.corners = corners;
    }

    fn anchors_now(&self) -> PerCorner<Vec3> {
        (0..self.corners.len()).map(|corner| self.origin + self.rigging.anchor(corner)).collect()
    }
}

fn on_the_way(from: &[Vec3], to: &[Vec3], share: f32) -> PerCorner<Vec3> {
    from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect()
}
