//! Whether the cloth or the debris moves with more energy than the storm could have given it.
//!
//! The bounds are built from the causes (wind, weight, throws and swaying anchors) and not from the
//! solver's own strains, so a solver that feeds itself cannot raise them. They are generous: an unstable
//! step grows without limit, and passes any bound within a few ticks.

use std::collections::BTreeMap;

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{AIR_DENSITY, GRAVITY, TICK};
use shades_contracts::debris::PieceId;
use shades_contracts::game::GameView;
use shades_contracts::sail::{Corner, Sail};

use super::{Breach, Invariant, require};

/// A thing that bounces off the ground, or sails across the wind, can outrun it by this much.
const OUTRUNNING: f32 = 3.0;

#[derive(Default)]
pub(super) struct Energy {
    /// The fastest wind that has met the cloth or a piece, and the fastest node so far, m/s.
    wind: f32,
    fastest_node: f32,
    /// What has been given to the sail by debris near it and by its anchors, J.
    given: f32,
    /// The most that has hung on it, kg.
    heaviest: f32,
    anchors: Option<Vec<Vec3>>,
    pieces: BTreeMap<PieceId, Arrival>,
}

/// A piece, as it was first seen.
struct Arrival {
    speed: f32,
    /// The highest that it has been, m.
    summit: f32,
    is_counted: bool,
}

impl Energy {
    /// `before` and `now` are the cloth's nodes at the two ends of the tick.
    pub(super) fn look(
        &mut self,
        view: &GameView<'_>,
        before: &[Vec3],
        now: &[Vec3],
    ) -> Result<(), Breach> {
        let meshes = view.sail.into_iter().flat_map(|sail| sail.meshes().iter());
        let on_cloth = meshes.flat_map(|it| it.edges.iter().map(|edge| edge[0]).chain([it.middle]));
        let pieces = view.debris.pieces().iter().map(|piece| &piece.pos);
        for piece in view.debris.pieces() {
            // It may have spent its throw on the cloth already, in the tick that it came in.
            let thrown = piece.pos.distance(piece.prev_pos) / TICK;
            let arrival = || {
                let spawns = view.scenario.storm.debris.iter();
                let own =
                    spawns.filter(|it| it.pos.is_some_and(|at| at.xz() == piece.prev_pos.xz()));
                let given = own.filter_map(|it| it.velocity).map(Vec3::length);
                let speed = given.fold(piece.velocity.length().max(thrown), f32::max);
                Arrival { speed, summit: piece.pos.y, is_counted: false }
            };
            self.pieces.entry(piece.id).or_insert_with(arrival);
        }
        for &place in on_cloth.map(|node| &now[node as usize]).chain(pieces) {
            self.wind = self.wind.max(view.wind.sample(place, view.t()).length());
        }
        view.sail.map_or(Ok(()), |sail| self.of_cloth(view, sail, before, now))?;
        self.of_debris(view)
    }

    fn of_cloth(
        &mut self,
        view: &GameView<'_>,
        sail: &dyn Sail,
        before: &[Vec3],
        now: &[Vec3],
    ) -> Result<(), Breach> {
        let corners = sail.corners();
        let rest: Vec<_> = corners.iter().map(|corner| corner.anchor.pos).collect();
        let rings = sail.meshes().iter().map(|mesh| &rest[mesh.corners.clone()]);
        let across = rings
            .flat_map(|ring| ring.iter().flat_map(move |a| ring.iter().map(|b| a.distance(*b))));
        let span = across.fold(0.0, f32::max);
        let top = rest.iter().map(|anchor| anchor.y).fold(f32::MIN, f32::max);
        let stiffest = view.scenario.rig.fabrics().map(|it| it.stiffness).fold(0.0, f32::max);

        let swayed = |corner: &Corner| {
            let place = view.world.anchors().iter().position(|it| it.id == corner.anchor.id);
            place.map_or(corner.anchor.pos, |place| view.world.anchor_now(place))
        };
        let anchors: Vec<_> = corners.iter().map(swayed).collect();
        let last = self.anchors.replace(anchors.clone()).unwrap_or_else(|| rest.clone());
        let work = |i: usize| corners[i].force.length() * anchors[i].distance(last[i]);
        self.given += (0..corners.len()).map(work).sum::<f32>();
        for piece in view.debris.pieces() {
            let is_near = rest.iter().any(|it| piece.pos.distance(*it) < 1.5 * span + piece.r);
            if let Some(arrival) =
                self.pieces.get_mut(&piece.id).filter(|it| is_near && !it.is_counted)
            {
                arrival.is_counted = true;
                let speed = arrival.speed.max(self.wind);
                self.given += piece.mass * (speed * speed / 2.0 + GRAVITY * span);
                // A file may start a piece inside the cloth, which it then wedges apart.
                let nearest = before.iter().map(|node| node.distance(piece.prev_pos));
                let overlap = piece.r - nearest.fold(piece.r, f32::min);
                self.given += stiffest * overlap * overlap / 2.0;
            }
        }
        self.heaviest = self.heaviest.max(sail.mass() + sail.water_books().held as f32);

        // Each force that can load the cloth, through the width of the widest sail.
        let air = AIR_DENSITY / 2.0 * self.wind * self.wind * sail.area();
        let pretension: f32 = corners.iter().map(|corner| corner.pretension).sum();
        let drop = (top - now.iter().fold(top, |y, node| y.min(node.y))).max(span);
        let allowed = sail.mass() * self.wind * self.wind / 2.0
            + (air + pretension) * span
            + self.heaviest * GRAVITY * drop
            + self.given;

        let speeds = before.iter().zip(now).map(|(from, to)| from.distance(*to) / TICK);
        self.fastest_node = speeds.clone().fold(self.fastest_node, f32::max);
        let kinetic = sail.mass() / 2.0 * speeds.map(|v| v * v).sum::<f32>() / now.len() as f32;
        require(kinetic <= allowed, Invariant::Energy, || {
            format!("the cloth moves with {kinetic} J, and can have been given {allowed} J")
        })
    }

    fn of_debris(&mut self, view: &GameView<'_>) -> Result<(), Breach> {
        for piece in view.debris.pieces() {
            let speed = piece.velocity.length();
            let Some(arrival) = self.pieces.get_mut(&piece.id) else { continue };
            arrival.summit = arrival.summit.max(piece.pos.y);
            let fall = (2.0 * GRAVITY * (arrival.summit - piece.pos.y + piece.r)).sqrt();
            let allowed = arrival.speed + fall + OUTRUNNING * (self.wind + self.fastest_node);
            require(speed <= allowed, Invariant::Energy, || {
                format!("a piece moves at {speed} m/s, and can have been given {allowed} m/s")
            })?;
        }
        Ok(())
    }
}
