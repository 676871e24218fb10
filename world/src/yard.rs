//! The yard: what a site fixes, shared between snapshots, and the little that moves in it.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use shades_contracts::core::{Circle, LaneState, Rect, Solid, StateHasher};
use shades_contracts::weather::{Shelters, Wind};
use shades_contracts::world::{Anchor, Ground, Site, SiteAnchor, World, trunk_bend};

use crate::routes::Blocked;
use crate::solids::{shelters, solids};
use crate::sun::sun_dir;
use crate::terrain::Land;
use crate::tree::{Sway, TreeMode};

/// The yard that a site describes.
pub fn world(site: &Site) -> Box<dyn World> {
    let land = Land::of(&site.terrain);
    let solids = solids(site, &land);
    let trees: Vec<_> = site.trees.iter().map(|tree| TreeMode::of(tree, &land)).collect();
    let mount = |anchor: &SiteAnchor| {
        let tree = site.trees.iter().position(|tree| Some(&tree.id) == anchor.tree.as_ref())?;
        let TreeMode { foot, height, .. } = trees[tree];
        Some(TreeMount { tree, bend: trunk_bend(anchor.pos.y - foot, height) })
    };
    let layout = Layout {
        anchors: site.anchors.iter().map(Anchor::from).collect(),
        mounts: site.anchors.iter().map(mount).collect(),
        blocked: Blocked::by_solids(&solids, &land),
        shelters: shelters(site, &land),
        bed: site.garden_bed,
        sun_dir: sun_dir(site),
        land,
        solids,
        trees,
    };
    let sways = vec![None; site.trees.len()];
    Box::new(Yard { blocked: layout.blocked, layout: Arc::new(layout), sways, t: 0.0 })
}

/// How an anchor rides on a tree.
#[derive(Clone, Copy)]
struct TreeMount {
    tree: usize,
    /// Its movement, as a share of the top's.
    bend: f32,
}

struct Layout {
    land: Land,
    anchors: Vec<Anchor>,
    mounts: Vec<Option<TreeMount>>,
    trees: Vec<TreeMode>,
    solids: Vec<Solid>,
    shelters: Shelters,
    blocked: Blocked,
    bed: Rect,
    sun_dir: Vec3,
}

#[derive(Clone)]
struct Yard {
    layout: Arc<Layout>,
    /// The time of the last update.
    t: f64,
    /// Each tree's motion then.
    sways: Vec<Option<Sway>>,
    /// By the solids and the loose things together.
    blocked: Blocked,
}

impl Yard {
    fn anchor_with(&self, anchor: usize, lean_of: impl Fn(usize) -> Vec3) -> Vec3 {
        let rest = self.layout.anchors[anchor].pos;
        self.layout.mounts[anchor].map_or(rest, |mount| rest + lean_of(mount.tree) * mount.bend)
    }
}

impl Ground for Yard {
    fn height_at(&self, x: f32, z: f32) -> f32 {
        self.layout.land.height_at(x, z)
    }

    fn highest(&self) -> f32 {
        self.layout.land.highest()
    }
}

impl LaneState for Yard {
    fn hash_state(&self, hasher: &mut StateHasher) {
        // Each update is given `t` anew.
        let Self { sways, blocked, layout: _, t: _ } = self;
        sways.iter().flatten().for_each(|sway| sway.hash_state(hasher));
        blocked.hash_state(hasher);
    }

    fn is_finite(&self) -> bool {
        self.layout.sun_dir.is_finite()
            && self.sways.iter().flatten().all(|sway| (sway.lean + sway.velocity).is_finite())
    }
}

impl World for Yard {
    fn anchors(&self) -> &[Anchor] {
        &self.layout.anchors
    }

    fn sway(&self, anchor: usize, t: f64, wind: &dyn Wind) -> Vec3 {
        self.anchor_with(anchor, |tree| self.layout.trees[tree].sway_at(t, None, wind).lean_at(t))
    }

    fn anchor_now(&self, anchor: usize) -> Vec3 {
        self.anchor_with(anchor, |tree| self.tree_lean(tree))
    }

    fn tree_lean(&self, tree: usize) -> Vec3 {
        self.sways.get(tree).copied().flatten().map_or(Vec3::ZERO, |sway| sway.lean_at(self.t))
    }

    fn solids(&self) -> &[Solid] {
        &self.layout.solids
    }

    fn shelters(&self) -> Shelters {
        self.layout.shelters.clone()
    }

    fn garden_bed(&self) -> Rect {
        self.layout.bed
    }

    fn sun_dir(&self) -> Vec3 {
        self.layout.sun_dir
    }

    fn update(&mut self, _dt: f32, t: f64, wind: &dyn Wind) {
        self.t = t;
        for (sway, tree) in self.sways.iter_mut().zip(&self.layout.trees) {
            *sway = Some(tree.sway_at(t, *sway, wind));
        }
    }

    fn set_obstacles(&mut self, obstacles: &[Circle]) {
        self.blocked = self.layout.blocked.and_by(obstacles);
    }

    fn is_walkable(&self, point: Vec2) -> bool {
        self.blocked.open_cell(point).is_some()
    }

    fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        self.blocked.route(from, to)
    }
}
