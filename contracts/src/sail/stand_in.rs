//! Sails as stiff as boards.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::core::{AIR_DENSITY, GRAVITY, LaneState, Rect, Solid, StateHasher, TICK};
use crate::debris::DebrisImpulse;
use crate::game::Events;
use crate::sail::{
    AttachError, Attachment, BreakCause, ClothNode, Corner, Cover, Fabric, Hardware,
    LOAD_SMOOTHING, PerCorner, Pond, Push, Sail, SailEvent, SailMesh, SailSurroundings, StaticLoad,
    StaticShape, StaticsError, TRIM_RANGE, Tail, WaterBooks, rings_of, seat_toward,
};
use crate::world::{Anchor, Ground};

/// The share of the wind's pressure on the whole area that lifts it.
const WIND_SHARE: f32 = 0.4;
/// A corner's pull for each unit of tension and trim, N.
const PULL: f32 = 400.0;
/// A blown corner's pull for each metre that its tail draws it, N/m.
const TAIL_STIFFNESS: f32 = 100.0;

/// Hangs a board between each sail's anchors. It covers the ground as its fabric would, but nothing
/// stays on it. Debris passes through, and with a corner gone it covers nothing.
pub fn sail(asked: &[Attachment], _ground: &dyn Ground) -> Result<Box<dyn Sail>, AttachError> {
    let (mut boards, mut corners, mut meshes) = (Vec::new(), Vec::new(), Vec::new());
    for (sail, (ring, asked)) in rings_of(asked)?.into_iter().zip(asked).enumerate() {
        let points: Vec<_> = ring.iter().map(|fixing| fixing.anchor.pos).collect();
        let board = Board::between(&points, asked);
        meshes.push(board.mesh(&points, corners.len(), corners.len() + sail));
        let pull = |at| board.force(at, 1.0, 0.0);
        corners.extend(ring.iter().map(|it| Corner::hung(sail, it, pull(it.anchor.pos))));
        boards.push(board);
    }
    let tails = PerCorner::new();
    Ok(Box::new(RigidSail { boards: boards.into(), meshes: meshes.into(), corners, tails }))
}

struct Board {
    centre: Vec3,
    corners: f32,
    /// The mean distance of its corners from its centre, m.
    reach: f32,
    area: f32,
    mass: f32,
    pull: f32,
    fabric: Fabric,
}

impl Board {
    fn between(ring: &[Vec3], asked: &Attachment) -> Self {
        let corners = ring.len() as f32;
        let centre = ring.iter().sum::<Vec3>() / corners;
        let sides = ring.iter().zip(ring.iter().cycle().skip(1));
        let area = sides.map(|(a, b)| (a - centre).cross(b - centre)).sum::<Vec3>().length() / 2.0;
        let reach = ring.iter().map(|corner| corner.distance(centre)).sum::<f32>() / corners;
        let (mass, pull) = (area * asked.fabric.mass, PULL * asked.tension);
        Self { centre, corners, reach, area, mass, pull, fabric: asked.fabric.clone() }
    }

    /// A fan: a node at each corner, and then one in the middle.
    fn mesh(&self, ring: &[Vec3], first_corner: usize, first_node: usize) -> SailMesh {
        let count = ring.len();
        let node = |place: usize| (first_node + place % count) as u32;
        let middle = (first_node + count) as u32;
        SailMesh {
            corners: first_corner..first_corner + count,
            nodes: first_node..first_node + count + 1,
            middle,
            triangles: (0..count).map(|place| [middle, node(place + 1), node(place)]).collect(),
            edges: (0..count).map(|place| vec![node(place), node(place + 1)]).collect(),
            flat: ring.iter().chain([&self.centre]).map(|at| (at - self.centre).xz()).collect(),
        }
    }

    /// On the anchor at `corner`, with `pressure` pushing up.
    fn force(&self, corner: Vec3, trim: f32, pressure: f32) -> Vec3 {
        let lift = (pressure * self.area - self.mass * GRAVITY) / self.corners;
        (self.centre - corner) / self.reach * self.pull * trim + Vec3::Y * lift
    }
}

#[derive(Clone)]
struct RigidSail {
    boards: Arc<[Board]>,
    meshes: Arc<[SailMesh]>,
    corners: Vec<Corner>,
    tails: PerCorner<Tail>,
}

impl RigidSail {
    /// Where a corner is with nothing on its tail.
    fn unheld(&self, corner: usize) -> Option<Vec3> {
        let Corner { sail, seat, broken, .. } = self.corners.get(corner)?;
        Some(seat.lerp(self.boards[*sail].centre, if *broken { 0.5 } else { 0.0 }))
    }

    fn nodes(&self) -> impl Iterator<Item = Vec3> {
        self.meshes.iter().zip(&*self.boards).flat_map(|(mesh, board)| {
            self.corners[mesh.corners.clone()].iter().map(|it| it.seat).chain([board.centre])
        })
    }
}

impl LaneState for RigidSail {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { corners, tails, boards: _, meshes: _ } = self;
        for &Tail { corner, lead, length } in tails {
            hasher.word(corner);
            hasher.numbers(&lead.extend(length).to_array());
        }
        corners.iter().for_each(|corner| corner.hash_state(hasher));
    }

    fn is_finite(&self) -> bool {
        self.corners.iter().all(Corner::is_finite)
    }
}

impl Sail for RigidSail {
    fn corners(&self) -> &[Corner] {
        &self.corners
    }

    fn corner_pos(&self, corner: usize) -> Option<Vec3> {
        let loose = self.unheld(corner)?;
        let held = self.tails.iter().find(|tail| usize::from(tail.corner) == corner);
        Some(held.map_or(loose, |tail| tail.lead.move_towards(loose, tail.length)))
    }

    fn area(&self) -> f32 {
        self.boards.iter().map(|board| board.area).sum()
    }

    fn mass(&self) -> f32 {
        self.boards.iter().map(|board| board.mass).sum()
    }

    fn ease_in(&mut self, _around: &SailSurroundings<'_>) {}

    fn step(
        &mut self,
        around: &SailSurroundings<'_>,
        _: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        for (index, corner) in self.corners.iter_mut().enumerate() {
            let board = &self.boards[corner.sail];
            let wind = around.wind.sample(board.centre, around.t);
            let pressure = WIND_SHARE * AIR_DENSITY / 2.0 * wind.length_squared();
            let held = board.force(corner.seat, corner.trim, pressure);
            corner.force = if corner.broken { Vec3::ZERO } else { held };
            corner.load += (corner.force.length() - corner.load) * TICK / LOAD_SMOOTHING;
            if corner.is_overloaded() {
                events.push(corner.let_go(index, BreakCause::Wind));
            }
        }
    }

    fn finish_pouring(&mut self, _ground: &dyn Ground, _solids: &[Solid], _events: &mut Events) {}

    fn come_to_rest(&mut self, _ground: &dyn Ground, _solids: &[Solid]) {}

    fn drop_pin(&mut self, index: usize, events: &mut Events) {
        if let Some(event) = self.corners.get_mut(index).and_then(|corner| corner.drop_pin(index)) {
            events.push(event);
        }
    }

    fn hold_tails(&mut self, tails: &[Tail]) {
        let is_blown =
            |tail: &&Tail| self.corners.get(usize::from(tail.corner)).is_some_and(|it| it.broken);
        self.tails = tails.iter().filter(is_blown).take(self.corners.len()).copied().collect();
    }

    fn tail_pull(&self, corner: usize) -> Vec3 {
        let ends = self.unheld(corner).zip(self.corner_pos(corner));
        ends.map_or(Vec3::ZERO, |(loose, held)| (loose - held) * TAIL_STIFFNESS)
    }

    fn move_corner(&mut self, index: usize, anchor: &Arc<Anchor>, _swayed_to: Vec3) {
        let seat = seat_toward(&self.corners, index, anchor);
        if let Some(seat) = seat.filter(|_| self.corners[index].broken) {
            (self.corners[index].anchor, self.corners[index].seat) = (anchor.clone(), seat);
        }
    }

    fn repair(&mut self, index: usize, spare: &Hardware, events: &mut Events) {
        self.tails.retain(|tail| usize::from(tail.corner) != index);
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

    fn cover_over(&self, rect: Rect, toward: Vec3, ground: &dyn Ground) -> Cover {
        if toward.y <= 0.0 {
            return Cover::default();
        }
        let level = ground.height_at(rect.x, rect.z);
        let cast =
            |Corner { seat, .. }: &Corner| (seat - toward * (seat.y - level) / toward.y).xz();
        let covers = |ring: &[Corner], point: Vec2| {
            let mut sides = ring.iter().zip(ring.iter().cycle().skip(1));
            sides.all(|(a, b)| !a.broken && (cast(b) - cast(a)).perp_dot(point - cast(a)) >= 0.0)
        };
        Cover::mean((0..400u16).map(|sample| {
            let cell = Vec2::new(f32::from(sample % 20), f32::from(sample / 20));
            let point = rect.centre() + rect.half() * (cell - 9.5) / 10.0;
            let sails = self.meshes.iter().zip(&*self.boards);
            let over = sails.filter(|(mesh, _)| covers(&self.corners[mesh.corners.clone()], point));
            (1.0, Cover::under(over.map(|(_, board)| &board.fabric)))
        }))
    }

    fn pond_mass(&self) -> f32 {
        0.0
    }

    fn pond_centroid(&self) -> Option<Pond> {
        None
    }

    fn push_up(&mut self, _push: Option<Push>) {}

    fn water_books(&self) -> WaterBooks {
        WaterBooks::default()
    }

    fn static_shape(&self, load: StaticLoad<'_>) -> Result<StaticShape, StaticsError> {
        let pressure = load.pressure - load.layer * GRAVITY;
        let force = |it: &Corner| self.boards[it.sail].force(it.seat, it.trim, pressure);
        Ok(StaticShape {
            centre_y: self.boards[0].centre.y,
            corner_forces: self.corners.iter().map(force).collect(),
            nodes: self.nodes().collect(),
        })
    }

    fn meshes(&self) -> &Arc<[SailMesh]> {
        &self.meshes
    }

    fn read_cloth(&self, nodes: &mut Vec<ClothNode>) {
        nodes.clear();
        nodes.extend(self.nodes().map(|pos| ClothNode { pos, ..ClothNode::default() }));
    }
}
