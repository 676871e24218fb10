//! What every load case of a plan shares, and the rigs that they are run on.

use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;
use shades_contracts::game::{Lanes, MESH};
use shades_contracts::world::{ANCHOR_STIFFNESS, Ground, Site, Tree, World};

use super::canopy::Canopy;
use super::guess::as_it_may_sway;
use super::gust::{Gust, STRONGEST_GUST};
use super::hung::{Hung, NO_GROUND, RIGID};
use super::layout::{Layout, ground_at, mean};
use super::moments::Storms;
use super::progress::{Progress, Tracker};
use super::shedding::Probed;
use super::trial::{Hang, SECTORS, Trial};
use super::{Conditions, PlanError};
use crate::strength::Section;

/// The gusts that storms are run at, m/s. Flogging is chaotic, so a storm at a slightly higher speed can
/// pull slightly less. Reading between rungs that are far apart keeps more wind from giving lighter advice.
/// Loads curve upward with speed, so a straight line between two rungs errs high.
pub(super) const RUNGS: [f32; 13] =
    [0.0, 5.0, 8.0, 10.0, 12.5, 16.0, 20.0, 25.0, 32.0, 40.0, 50.0, 63.0, STRONGEST_GUST];

/// A stiffness, an edge or a tension that is not known is tried at its extremes. Something between them can pull a
/// little harder on some fixing, so each such gap adds this share to every load.
pub const ALLOWANCE: f32 = 0.01;

/// The mesh that ponds need.
const LEAST_FOR_PONDS: u32 = 9;

/// What every load case of one plan shares.
pub(super) struct Bench<'a> {
    pub(super) layout: &'a Layout,
    pub(super) conditions: &'a Conditions,
    pub(super) gust: Gust,
    pub(super) lanes: Lanes,
    pub(super) canopy: Canopy,
    /// The ground, the anchors in the mounts' order, and their trees. Nothing in it gives shelter.
    pub(super) world: Box<dyn World>,
    pub(super) storms: Storms,
    /// For each sail, the most tension in its cloth and in an edge for each newton at a corner. Only a whole plan finds them.
    pub(super) cloth_shares: Vec<Vec2>,
    /// The layout's [mixes](Layout::mixes) of cuts.
    pub(super) mixes: Vec<Vec<usize>>,
    /// For each of those: with every mount rigid, and then with each one soft.
    pub(super) probed: Vec<Vec<Probed>>,
    pub(super) tracker: Tracker<'a>,
}

/// A slow answer, which is found when it is first asked for.
pub(super) type Kept<T> = OnceLock<Result<T, PlanError>>;

/// The sails on fixings of one stiffness, and the slow cases that have been run on them.
pub(super) struct Rig {
    /// Each mount's, N/m.
    pub(super) stiffness: Vec<f32>,
    /// In each mix of the cuts that they may have. The first is the tautest.
    pub(super) cuts: Vec<Rigged>,
    pub(super) storms: [[Kept<Trial>; SECTORS]; RUNGS.len()],
}

/// Those sails in one cut.
pub(super) struct Rigged {
    /// Its place among the mixes.
    pub(super) mix: usize,
    /// Whether each sail is at its tautest or its slackest.
    is_end: bool,
    /// The mounts whose stiffness is not known.
    pub(super) unknown: Vec<usize>,
    /// On the scenario's mesh, for the static cases.
    pub(super) fine: Hung,
    /// The length of each of its edges in still air, m.
    pub(super) edges: Vec<f32>,
    /// On a coarser one, for those that run in time. It is cut over the real ground, whose nearness adds to its lift.
    pub(super) coarse: Hung,
    pub(super) downpour: Kept<Downpour>,
}

/// What the rain did.
#[derive(Clone, Debug)]
pub(super) struct Downpour {
    pub(super) trial: Trial,
    /// What stood on the cloth at the end, kg.
    pub(super) pond: f32,
    /// Whether that is more than a puddle.
    pub(super) ponds: bool,
    pub(super) is_filling: bool,
}

impl Rig {
    /// Whether the rain has left any cut with a pond that still grows. A small one may end as the largest.
    pub(super) fn is_filling(&self) -> bool {
        let mut rains = self.cuts.iter().filter_map(|it| it.downpour.get()?.as_ref().ok());
        rains.any(|rain| rain.ponds && rain.is_filling)
    }

    /// The cuts between which the wind's loads lie.
    pub(super) fn ends(&self) -> impl Iterator<Item = &Rigged> {
        self.cuts.iter().filter(|it| it.is_end)
    }
}

impl<'a> Bench<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        conditions: &'a Conditions,
        lanes: Lanes,
        progress: Progress<'a>,
    ) -> Result<Self, PlanError> {
        let site = &layout.scenario.site;
        let anchor_of = |id: &String| site.anchors.iter().find(|anchor| anchor.id == *id).cloned();
        let anchors: Vec<_> = layout.mounts.iter().filter_map(|it| anchor_of(&it.anchor)).collect();
        let mut trees = Vec::<Tree>::new();
        for mount in &layout.mounts {
            let tree = layout.tree_of(mount).filter(|it| trees.iter().all(|had| had.id != it.id));
            trees.extend(tree.map(|tree| as_it_may_sway(tree, mount.height)));
        }
        let bare = Site { anchors, trees, terrain: site.terrain.clone(), ..Site::default() };
        let mixes = layout.mixes();
        let unprobed = |_| (0..=layout.mounts.len()).map(|_| Probed::default()).collect();
        Ok(Self {
            layout,
            conditions,
            gust: conditions.wind.at(layout.height(), layout.units)?,
            lanes,
            canopy: Canopy::of(layout),
            world: (lanes.world)(&bare),
            storms: Storms::over(layout, conditions.seeds, lanes),
            cloth_shares: Vec::new(),
            probed: (0..mixes.len()).map(unprobed).collect(),
            mixes,
            tracker: Tracker::new(progress),
        })
    }

    /// The mesh of the cases that run in time. One that is too coarse leaves a false puddle in the middle of a twist.
    pub(super) fn coarse_mesh(&self) -> u32 {
        let mesh = self.layout.scenario.mesh;
        let least =
            if self.lets_rain_through() { MESH.least as u32 } else { mesh.min(LEAST_FOR_PONDS) };
        (mesh * 2 / 3).max(least)
    }

    /// The rig that is there now, but for the posts that are to be `replaced`. What is not known to give is
    /// rigid, which covers whatever may be put there.
    pub(super) fn rig(&self, replaced: &[usize]) -> Result<Rig, PlanError> {
        self.rig_with(replaced, |_| None)
    }

    /// The same, with any stiffness that is `assumed` for such a corner.
    pub(super) fn rig_with(
        &self,
        replaced: &[usize],
        assumed: impl Fn(usize) -> Option<f32>,
    ) -> Result<Rig, PlanError> {
        let Self { layout, lanes, .. } = *self;
        let (mut stiffness, mut unknown) = (Vec::new(), Vec::new());
        for (place, mount) in layout.mounts.iter().enumerate() {
            // A lean makes a post a little softer, and is not counted on to.
            let of_post = |post: Section| post.stiffness(mount.height);
            let known =
                mount.stiffness.or(mount.post.map(of_post)).filter(|_| !replaced.contains(&place));
            unknown.extend(known.is_none().then_some(place));
            let own = known.or_else(|| assumed(place));
            stiffness.push(own.unwrap_or(RIGID).clamp(ANCHOR_STIFFNESS.least as f32, RIGID));
        }
        let gaps = unknown.len() + layout.sails.iter().map(|it| it.gaps()).sum::<usize>();
        let allowance = 1.0 + ALLOWANCE * gaps as f32;
        let hang = |mix: usize, mesh, ground: &dyn Ground| {
            Ok::<_, PlanError>(Hung {
                allowance,
                ..layout.hang(&self.mixes[mix], &stiffness, mesh, ground, lanes)?
            })
        };
        let rigged = |mix| {
            let fine = hang(mix, layout.scenario.mesh, &NO_GROUND)?;
            let coarse = hang(mix, self.coarse_mesh(), &*self.world)?;
            let edges = self.edge_lengths(&fine, &fine.nodes());
            let mut each = self.mixes[mix].iter().zip(layout.slackest());
            let is_end = each.all(|(&own, last)| own == 0 || own == last);
            Ok(Rigged {
                is_end,
                mix,
                unknown: unknown.clone(),
                fine,
                edges,
                coarse,
                downpour: OnceLock::new(),
            })
        };
        // A taut neighbour eases a sail only through a shared fixing that gives.
        let is_coupled = (0..stiffness.len()).any(|it| {
            layout.sails_on(it).count() > 1 && !unknown.contains(&it) && stiffness[it] < RIGID
        });
        let together = layout.slackest().into_iter().max().unwrap_or(0) + 1;
        let mixes = 0..if is_coupled { self.mixes.len() } else { together };
        let cuts = mixes.into_par_iter().map(rigged).collect::<Result<_, PlanError>>()?;
        Ok(Rig { stiffness, cuts, storms: Default::default() })
    }

    /// How high `node` is above the ground, m.
    pub(super) fn headroom(&self, node: Vec3) -> f32 {
        node.y - ground_at(&self.layout.scenario.site, node.xz())
    }

    fn edge_lengths(&self, hung: &Hung, nodes: &[Vec3]) -> Vec<f32> {
        let edges = (0..self.layout.sails.len()).flat_map(|sail| hung.edges(sail, nodes));
        edges.map(|edge| edge.windows(2).map(|it| it[0].distance(it[1])).sum()).collect()
    }

    /// How `hung`, which is one of the two of `rigged`, hangs with its cloth at `nodes`.
    pub(super) fn hang_of(&self, rigged: &Rigged, hung: &Hung, nodes: &[Vec3]) -> Hang {
        let sails = self.layout.sails.iter().zip(hung.sail.meshes().iter());
        let sags = sails
            .map(|(sail, mesh)| mean(&self.layout.eyes(sail)).y - nodes[mesh.middle as usize].y);
        let edges = self.edge_lengths(hung, nodes).into_iter().zip(&rigged.edges);
        Hang {
            sag: sags.fold(f32::MIN, f32::max),
            headroom: nodes.iter().map(|&node| self.headroom(node)).fold(f32::MAX, f32::min),
            stretch: edges.map(|(now, before)| now / before - 1.0).fold(0.0, f32::max),
        }
    }
}
