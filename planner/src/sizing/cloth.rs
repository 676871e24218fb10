//! Each sail's size, and whether its cloth and its edge will hold.

use glam::{Mat2, Vec2, Vec3};
use serde::Serialize;
use shades_contracts::sail::{Fabric, StaticLoad};

use super::PlanError;
use super::bench::{Bench, Rig};
use super::corner::Verdict;
use super::hung::Hung;
use super::layout::LaidSail;
use super::trial::{Case, Pulls};
use crate::strength::{CLOTH_FACTOR, PROOF_FACTOR};
use crate::survey::{Edge, MARKS};

/// The pressure at which the cloth's share of a corner's pull is found, Pa.
const PROBE: f32 = 500.0;
/// The cloth's tension is that which this share of it is under. The rest is in the corners' patches.
const MOST_OF_IT: f32 = 0.95;
/// The breaking strength of ordinary cloth for each kg/m² of it, N/m: knitted, and coated. They are judgement.
const ORDINARY_CLOTH: [f32; 2] = [35e3, 70e3];
/// The breaking load of an ordinary edge, N: 50 mm webbing, and 4 mm stainless wire. They are judgement.
const ORDINARY_EDGE: [f32; 2] = [18e3, 9e3];

/// Cloth as it hangs in still air. Lengths are in m. Sides run round from a sail's first corner, and diagonals
/// from each corner to each later one that is not its neighbour.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cloth {
    /// Its area, m².
    pub area: f32,
    /// Its mass, with its edging and its rings, kg.
    pub mass: f32,
    /// Its sides, from ring to ring.
    pub sides: Vec<f32>,
    /// Its diagonals, from ring to ring.
    pub diagonals: Vec<f32>,
    /// How far the middle of each edge curves in.
    pub curves: Vec<f32>,
    /// The sides from fixing to fixing.
    pub fixing_sides: Vec<f32>,
    /// The diagonals from fixing to fixing.
    pub fixing_diagonals: Vec<f32>,
    /// For a bought sail, from each ring to its eye before it is tensioned.
    pub legs: Option<Vec<f32>>,
    /// Its rim, edge by edge, for drawing.
    #[serde(skip)]
    pub edges: Vec<Vec<Vec3>>,
}

/// One sail of the plan.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlannedSail {
    /// The letters of its corners, clockwise.
    pub corners: Vec<&'static str>,
    /// Its size.
    #[serde(flatten)]
    pub size: Cloth,
    /// Its cloth, in N/m.
    pub cloth: ClothCheck,
    /// Its webbing or its wire, in N.
    pub edge: ClothCheck,
    /// The load that each ring and its patch must be shown to hold, N.
    pub rings_must_hold: f32,
}

/// Whether a cloth or an edge will do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ClothCheck {
    /// The breaking strength that it needs.
    pub must_hold: f32,
    /// The case that asks for that.
    pub case: Case,
    /// The strength that was given, or else an ordinary one's.
    pub strength: f32,
    /// With no strength given it is never passed, and fails where an ordinary one would.
    pub verdict: Verdict,
}

impl ClothCheck {
    fn of((case, must_hold): (Case, f32), given: Option<f32>, ordinary: f32) -> Self {
        let strength = given.unwrap_or(ordinary);
        let passes = Some(strength >= must_hold).filter(|passes| given.is_some() || !passes);
        Self { must_hold, case, strength, verdict: Verdict::of(passes) }
    }
}

impl PlannedSail {
    /// For a load that has no ceiling, nothing is enough.
    pub(super) fn withhold_advice(&mut self) {
        (self.cloth.verdict, self.edge.verdict) = (Verdict::Fail, Verdict::Fail);
    }
}

impl Cloth {
    /// The ends of each diagonal of a sail with so many `corners`.
    pub fn diagonal_ends(corners: usize) -> impl Iterator<Item = [usize; 2]> {
        (0..corners).flat_map(move |a| (a + 2..corners - usize::from(a == 0)).map(move |b| [a, b]))
    }

    pub(super) fn of_all(sails: &[PlannedSail]) -> Self {
        let mut all = Self::default();
        for PlannedSail { size, .. } in sails {
            (all.area, all.mass) = (all.area + size.area, all.mass + size.mass);
            all.sides.extend(&size.sides);
            all.diagonals.extend(&size.diagonals);
            all.curves.extend(&size.curves);
            all.fixing_sides.extend(&size.fixing_sides);
            all.fixing_diagonals.extend(&size.fixing_diagonals);
            if let Some(legs) = &size.legs {
                all.legs.get_or_insert_default().extend(legs);
            }
        }
        all
    }
}

impl Bench<'_> {
    /// They are found on rigid fixings, so that they hold for every rig.
    pub(super) fn find_cloth_shares(&mut self) -> Result<(), PlanError> {
        let rig = self.rig(&Vec::from_iter(0..self.layout.mounts.len()))?;
        let mut shares = vec![Vec2::ZERO; self.layout.sails.len()];
        for rigged in rig.ends() {
            let hung = &rigged.fine;
            let shape =
                self.solve(hung, StaticLoad { pressure: -PROBE, ..StaticLoad::default() })?;
            for (place, sail) in self.layout.sails.iter().enumerate() {
                let pull = hung
                    .corners_of(place)
                    .map(|it| shape.corner_forces[it].length())
                    .fold(1.0, f32::max);
                let fabric = &sail.cuts[self.mixes[rigged.mix][place]].fabric;
                let in_cloth = cloth_tension(hung, place, fabric, &shape.nodes) / pull;
                shares[place] = shares[place]
                    .max(Vec2::new(in_cloth, edge_share(&hung.edges(place, &shape.nodes))));
            }
        }
        self.cloth_shares = shares;
        Ok(())
    }

    pub(super) fn sails(&self, rig: &Rig, cases: &[(Case, Pulls)]) -> Vec<PlannedSail> {
        let hung = &rig.cuts[0].fine;
        let planned = |(place, sail): (usize, &LaidSail)| {
            let most = |(case, pulls): &(Case, Pulls)| {
                let most =
                    pulls.corners[hung.corners_of(place)].iter().copied().fold(0.0, f32::max);
                (*case, case.action().factor() * most)
            };
            let (case, pull) =
                cases.iter().map(most).max_by(|a, b| a.1.total_cmp(&b.1)).expect("it was tried");
            let fabric = &sail.cuts[0].fabric;
            let is_wire = fabric.edge_stiffness > Edge::Webbing.stiffness();
            let ordinary_cloth =
                fabric.mass * ORDINARY_CLOTH[usize::from(fabric.rain_through == 0.0)];
            let needs = pull * self.cloth_shares[place] / Vec2::new(CLOTH_FACTOR, PROOF_FACTOR);
            PlannedSail {
                corners: sail.corners.iter().map(|&mount| MARKS[mount]).collect(),
                size: self.size(hung, place),
                cloth: ClothCheck::of((case, needs.x), sail.known.cloth_strength, ordinary_cloth),
                edge: ClothCheck::of(
                    (case, needs.y),
                    sail.known.edge_strength,
                    ORDINARY_EDGE[usize::from(is_wire)],
                ),
                rings_must_hold: pull / PROOF_FACTOR,
            }
        };
        self.layout.sails.iter().enumerate().map(planned).collect()
    }

    fn size(&self, hung: &Hung, place: usize) -> Cloth {
        let (sail, nodes) = (&self.layout.sails[place], hung.nodes());
        let (edges, count) = (hung.edges(place, &nodes), sail.corners.len());
        let (rings, eyes) =
            (Vec::from_iter(edges.iter().map(|edge| edge[0])), self.layout.eyes(sail));
        let sides =
            |ring: &[Vec3]| (0..count).map(|i| ring[i].distance(ring[(i + 1) % count])).collect();
        let diagonals = |ring: &[Vec3]| {
            Cloth::diagonal_ends(count).map(|[a, b]| ring[a].distance(ring[b])).collect()
        };
        let curve = |i: usize| {
            let aside =
                |&node: &Vec3| (node - rings[i]).reject_from(rings[(i + 1) % count] - rings[i]);
            edges[i].iter().map(|node| aside(node).length()).fold(0.0, f32::max)
        };
        // The solver gives only the sails' sum, which is shared by their areas as they hang.
        let area_of = |place: usize| {
            let corners = hung.sail.meshes()[place]
                .triangles
                .iter()
                .map(|it| it.map(|node| nodes[node as usize]));
            corners.map(|[a, b, c]| (b - a).cross(c - a).length()).sum::<f32>()
        };
        let weight_of =
            |place: usize| area_of(place) * self.layout.sails[place].cuts[0].fabric.mass;
        let share = |of: &dyn Fn(usize) -> f32| {
            of(place) / (0..self.layout.sails.len()).map(of).sum::<f32>()
        };
        Cloth {
            area: hung.sail.area() * share(&area_of),
            mass: hung.sail.mass() * share(&weight_of),
            sides: sides(&rings),
            diagonals: diagonals(&rings),
            curves: (0..count).map(curve).collect(),
            fixing_sides: sides(&eyes),
            fixing_diagonals: diagonals(&eyes),
            legs: sail.ready_made.as_ref().map(|bought| bought.legs.clone()),
            edges,
        }
    }
}

/// The most that one of these loaded `edges` carries for each newton at its corner, if the cloth carries none.
fn edge_share(edges: &[Vec<Vec3>]) -> f32 {
    let at_corner = |(edge, last): (&Vec<Vec3>, &Vec<Vec3>)| {
        let ways = [edge[1], last[last.len() - 2]].map(|node| (node - edge[0]).normalize());
        1.0 / (ways[0] + ways[1]).length()
    };
    edges.iter().zip(edges.iter().cycle().skip(edges.len() - 1)).map(at_corner).fold(0.0, f32::max)
}

/// The tension that all but a little of a sail's cloth is under when it is `loaded`, N/m: the greater principal
/// stress of each triangle's strain from still air, on top of what it had there.
fn cloth_tension(hung: &Hung, sail: usize, fabric: &Fabric, loaded: &[Vec3]) -> f32 {
    let mut still = Vec::new();
    hung.sail.read_cloth(&mut still);
    let tension = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|node| node as usize);
        let metric = |at: &dyn Fn(usize) -> Vec3| {
            let (u, v) = (at(b) - at(a), at(c) - at(a));
            Mat2::from_cols_array(&[u.dot(u), u.dot(v), u.dot(v), v.dot(v)])
        };
        let before = metric(&|node| still[node].pos);
        let strain = before.inverse() * (metric(&|node| loaded[node]) - before) * 0.5;
        let mean = (strain.x_axis.x + strain.y_axis.y) / 2.0;
        let spread = (mean * mean - strain.determinant()).max(0.0).sqrt();
        let (along, across, poisson) = (mean + spread, mean - spread, fabric.poisson);
        // Cloth that would be pressed across wrinkles instead.
        let added = along.max((along + poisson * across) / (1.0 - poisson * poisson));
        let had = (still[a].tension + still[b].tension + still[c].tension) / 3.0;
        (had + fabric.stiffness * added, before.determinant().max(0.0).sqrt())
    };
    let mut patches: Vec<_> = hung.sail.meshes()[sail].triangles.iter().map(tension).collect();
    patches.retain(|patch| patch.0.is_finite());
    patches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = MOST_OF_IT * patches.iter().map(|patch| patch.1).sum::<f32>();
    let is_last = |patch: &&(f32, f32)| {
        left -= patch.1;
        left <= 0.0
    };
    patches.iter().find(is_last).map_or(0.0, |patch| patch.0)
}
