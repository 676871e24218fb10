//! A sail as stiff as a board.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::core::{AIR_DENSITY, GRAVITY, LaneState, Rect, StateHasher, TICK};
use crate::debris::DebrisImpulse;
use crate::game::Events;
use crate::sail::{
    AttachError, Attachment, BreakCause, ClothNode, Corner, Hardware, LOAD_SMOOTHING, Pond, Sail,
    SailEvent, SailSurroundings, StaticLoad, StaticShape, StaticsError, TRIM_RANGE, WaterBooks,
    check_tension, ring_order,
};
use crate::world::Ground;

/// Each corner's share of the wind's pressure on the whole area.
const WIND_SHARE: f32 = 0.1;
/// A corner's pull for each unit of tension and trim, N.
const PULL: f32 = 400.0;

/// Hangs a board between the anchors. Rain runs straight off it, debris passes through, and with a
/// corner gone it shades nothing.
pub fn sail(asked: &Attachment, _ground: &dyn Ground) -> Result<Box<dyn Sail>, AttachError> {
    check_tension(asked.tension)?;
    let order = ring_order(asked.fixings.each_ref().map(|f| (f.anchor.id.as_str(), f.anchor.pos)))?;
    let ring = order.map(|index| asked.fixings[index].anchor.pos);
    let area = (ring[2] - ring[0]).cross(ring[3] - ring[1]).length() / 2.0;
    let board = Board { ring, area, mass: area * asked.fabric.mass, pull: PULL * asked.tension };
    let corners =
        [0, 1, 2, 3].map(|i| Corner::hung(&asked.fixings[order[i]], board.force(i, 1.0, 0.0)));
    Ok(Box::new(RigidSail { board, corners }))
}

#[derive(Clone)]
struct Board {
    ring: [Vec3; 4],
    area: f32,
    mass: f32,
    pull: f32,
}

impl Board {
    fn centre(&self) -> Vec3 {
        self.ring.iter().sum::<Vec3>() / 4.0
    }

    fn force(&self, corner: usize, trim: f32, lift: f32) -> Vec3 {
        let inward = (self.ring[(corner + 2) % 4] - self.ring[corner]).normalize();
        inward * self.pull * trim + Vec3::Y * (lift - self.mass * GRAVITY / 4.0)
    }

    fn grid(&self) -> [Vec3; 4] {
        [0, 1, 3, 2].map(|corner| self.ring[corner])
    }
}

#[derive(Clone)]
struct RigidSail {
    board: Board,
    corners: [Corner; 4],
}

impl LaneState for RigidSail {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { corners, board: _ } = self;
        corners.iter().for_each(|corner| corner.hash_state(hasher));
    }

    fn is_finite(&self) -> bool {
        self.corners.iter().all(Corner::is_finite)
    }
}

impl Sail for RigidSail {
    fn corners(&self) -> &[Corner; 4] {
        &self.corners
    }

    fn corner_pos(&self, corner: usize) -> Option<Vec3> {
        let blown = self.corners.get(corner)?.broken;
        Some(self.board.ring[corner].lerp(self.board.centre(), if blown { 0.5 } else { 0.0 }))
    }

    fn area(&self) -> f32 {
        self.board.area
    }

    fn mass(&self) -> f32 {
        self.board.mass
    }

    fn ease_in(&mut self, _around: &SailSurroundings<'_>) {}

    fn step(
        &mut self,
        around: &SailSurroundings<'_>,
        _: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        let wind = around.wind.sample(self.board.centre(), around.t);
        let lift = WIND_SHARE * AIR_DENSITY / 2.0 * wind.length_squared() * self.board.area;
        for (index, corner) in self.corners.iter_mut().enumerate() {
            let held = self.board.force(index, corner.trim, lift);
            corner.force = if corner.broken { Vec3::ZERO } else { held };
            corner.load += (corner.force.length() - corner.load) * TICK / LOAD_SMOOTHING;
            if corner.is_overloaded() {
                events.push(corner.let_go(index, BreakCause::Wind));
            }
        }
    }

    fn finish_pouring(&mut self, _ground: &dyn Ground, _events: &mut Events) {}

    fn come_to_rest(&mut self, _ground: &dyn Ground) {}

    fn repair(&mut self, index: usize, spare: &Hardware, events: &mut Events) {
        if let Some(corner) = self.corners.get_mut(index).filter(|corner| corner.broken) {
            corner.fit(spare);
            events.push(SailEvent::Repair { corner: index as u8 });
        }
    }

    fn trim(&mut self, index: usize, delta: f32, events: &mut Events) {
        if let Some(corner) = self.corners.get_mut(index) {
            corner.trim = (corner.trim + delta).clamp(*TRIM_RANGE.start(), *TRIM_RANGE.end());
            events.push(SailEvent::Trim { corner: index as u8, trim: corner.trim });
        }
    }

    fn coverage_over(&self, rect: Rect, sun_dir: Vec3, ground: &dyn Ground) -> f32 {
        if sun_dir.y <= 0.0 || self.corners.iter().any(|corner| corner.broken) {
            return 0.0;
        }
        let level = ground.height_at(rect.x, rect.z);
        let shadow = self.board.ring.map(|at| (at - sun_dir * (at.y - level) / sun_dir.y).xz());
        let shaded = (0..400u16).filter(|sample| {
            let cell = Vec2::new(f32::from(sample % 20), f32::from(sample / 20));
            let point = rect.centre() + rect.half() * (cell - 9.5) / 10.0;
            (0..4).all(|i| (shadow[(i + 1) % 4] - shadow[i]).perp_dot(point - shadow[i]) >= 0.0)
        });
        shaded.count() as f32 / 400.0
    }

    fn pond_mass(&self) -> f32 {
        0.0
    }

    fn pond_centroid(&self) -> Option<Pond> {
        None
    }

    fn drain_pond_at(&mut self, _node: u32, _dt: f32, _radius: f32) -> f32 {
        0.0
    }

    fn water_books(&self) -> WaterBooks {
        WaterBooks::default()
    }

    fn static_shape(&self, load: StaticLoad) -> Result<StaticShape, StaticsError> {
        let lift = (load.pressure - load.layer * GRAVITY) * self.board.area / 4.0;
        let force = |index: usize| self.board.force(index, self.corners[index].trim, lift);
        Ok(StaticShape {
            centre_y: self.board.centre().y,
            corner_forces: Some([0, 1, 2, 3].map(force)),
            nodes: self.board.grid().into(),
        })
    }

    fn nodes_a_side(&self) -> u32 {
        2
    }

    fn read_cloth(&self, nodes: &mut Vec<ClothNode>) {
        nodes.clear();
        nodes.extend(self.board.grid().map(|pos| ClothNode { pos, ..ClothNode::default() }));
    }
}
