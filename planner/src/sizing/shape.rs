//! The cloth: its size, how it hangs, and which corner to raise.

use glam::{Vec3, Vec3Swizzles};
use serde::Serialize;

use super::PlanError;
use super::bench::{Bench, Rigged};
use super::trial::{Case, Hang, Trial};

/// People need this much room to walk under the cloth, m.
pub const WALKING_ROOM: f32 = 2.1;
/// A corner is raised for headroom in steps of this many metres, and this many times at most.
const STEP: f32 = 0.05;
const MOST_RAISINGS: u8 = 40;

/// The cloth as it hangs in still air. Lengths are in m, and run as AB, BC, CD, DA and as AC, BD.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cloth {
    /// Its area, m².
    pub area: f32,
    /// Its mass, with its edging and its rings, kg.
    pub mass: f32,
    /// Its sides, from ring to ring.
    pub sides: [f32; 4],
    /// Its diagonals, from ring to ring.
    pub diagonals: [f32; 2],
    /// How far the middle of each edge curves in.
    pub curves: [f32; 4],
    /// The sides from fixing to fixing.
    pub fixing_sides: [f32; 4],
    /// The diagonals from fixing to fixing.
    pub fixing_diagonals: [f32; 2],
    /// Its rim, from A round to A, for drawing.
    #[serde(skip)]
    pub edges: [Vec<Vec3>; 4],
}

/// Sag, headroom and ponding.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    /// In still air.
    pub still_air: Hang,
    /// With the code's wind pressing down: the worst of each figure.
    pub downforce: Hang,
    /// Under the hail.
    pub hail: Hang,
    /// At the end of the rain.
    pub ponding: Hang,
    /// The most that an edge stretches in any steady case, as a share.
    pub stretch: f32,
    /// The steepest fall from one fixing to another, as a share of the distance.
    pub fall: f32,
    /// What stands on the cloth at the end of the rain, kg.
    pub pond: f32,
    /// Whether that is a pond.
    pub ponds: bool,
    /// Whether it was still growing. Longer rain would then pull harder still, so no part is advised or
    /// passed.
    pub is_filling: bool,
    /// How far to raise each corner so that it does not pond, m, if it does and that can mend it.
    pub raise_to_drain: Option<[f32; 4]>,
    /// How far to raise each so that people can walk under all of it, m, if they cannot.
    pub raise_for_headroom: Option<[f32; 4]>,
}

impl Bench<'_> {
    pub(super) fn cloth(&self, rig: &Rigged) -> Cloth {
        let (sail, nodes) = (&rig.fine.sail, rig.fine.nodes());
        let edges = rig.fine.edges(&nodes);
        let rings = edges.each_ref().map(|edge| edge[0]);
        let fixings = self.layout.mounts.each_ref().map(|mount| mount.pos);
        let sides = |ring: [Vec3; 4]| [0, 1, 2, 3].map(|i| ring[i].distance(ring[(i + 1) % 4]));
        let diagonals = |ring: [Vec3; 4]| [0, 1].map(|i| ring[i].distance(ring[i + 2]));
        let curve = |i: usize| {
            let aside = |&node: &Vec3| (node - rings[i]).reject_from(rings[(i + 1) % 4] - rings[i]);
            edges[i].iter().map(|node| aside(node).length()).fold(0.0, f32::max)
        };
        Cloth {
            area: sail.area(),
            mass: sail.mass(),
            sides: sides(rings),
            diagonals: diagonals(rings),
            curves: [0, 1, 2, 3].map(curve),
            fixing_sides: sides(fixings),
            fixing_diagonals: diagonals(fixings),
            edges,
        }
    }

    /// `rigs` are all that the sail may hang from, and `trials` their cases. Soft posts sag the most.
    pub(super) fn shape(&self, rigs: &[&Rigged], trials: &[Trial]) -> Result<Shape, PlanError> {
        let worse = |a: Hang, b: Hang| Hang {
            sag: a.sag.max(b.sag),
            headroom: a.headroom.min(b.headroom),
            stretch: a.stretch.max(b.stretch),
        };
        let worst = |counts: &dyn Fn(Case) -> bool| {
            let hangs =
                trials.iter().filter(|trial| counts(trial.case)).filter_map(|trial| trial.hang);
            hangs.reduce(worse).expect("every case was tried")
        };
        let [still_air, downforce, hail, ponding] =
            [Case::StillAir, Case::Downforce, Case::Hail, Case::Ponding]
                .map(|it| worst(&|case| case == it));

        let (mut wettest, mut rain) = (rigs[0], self.downpour(rigs[0])?);
        // A smaller pond that still grows may end as the largest.
        let mut is_filling = rain.ponds && rain.is_filling;
        for &rig in &rigs[1..] {
            let on_it = self.downpour(rig)?;
            is_filling |= on_it.ponds && on_it.is_filling;
            if on_it.pond > rain.pond {
                (wettest, rain) = (rig, on_it);
            }
        }
        let fixings = self.layout.mounts.each_ref().map(|mount| mount.pos);
        let spans = fixings.iter().flat_map(|&from| fixings.map(|to| to - from));
        let room_under = |rig: &Rigged| self.hang_of(&rig.fine, &rig.fine.nodes()).headroom;
        let lowest = rigs.iter().min_by(|a, b| room_under(a).total_cmp(&room_under(b)));
        let is_low = still_air.headroom < WALKING_ROOM;
        Ok(Shape {
            still_air,
            downforce,
            hail,
            ponding,
            stretch: worst(&|_| true).stretch,
            fall: spans.map(|span| span.y / span.xz().length().max(0.01)).fold(0.0, f32::max),
            pond: rain.pond,
            ponds: rain.ponds,
            is_filling,
            raise_to_drain: if rain.ponds { self.raising_to_drain(wettest)? } else { None },
            raise_for_headroom: lowest
                .filter(|_| is_low)
                .and_then(|rig| self.raising_for_headroom(rig)),
        })
    }

    /// Raises whichever corner is nearest the lowest of the cloth, until none of it is too low.
    fn raising_for_headroom(&self, rig: &Rigged) -> Option<[f32; 4]> {
        let mut raised = [0.0; 4];
        for _ in 0..MOST_RAISINGS {
            let nodes = self.raised(rig, raised).ok()?.nodes().into_iter();
            let lowest = nodes.min_by(|&a, &b| self.headroom(a).total_cmp(&self.headroom(b)))?;
            let lacking = WALKING_ROOM - self.headroom(lowest);
            if lacking <= 0.0 && raised != [0.0; 4] {
                return Some(raised);
            }
            let distance = |&i: &usize| self.layout.mounts[i].pos.xz().distance(lowest.xz());
            let nearest = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            raised[nearest] += (lacking / STEP).ceil().max(1.0) * STEP;
        }
        None
    }
}
