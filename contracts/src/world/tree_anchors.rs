//! Which tree an anchor of type `tree` sways with, when it names none.

use glam::{Vec2, Vec3Swizzles};

use super::{Site, SiteAnchor, Tree};
use crate::core::Declared;

/// How far an eye bolt and its strap stand out from a trunk, m.
const STAND_OFF: f32 = 0.1;

impl Site {
    /// Ties each such anchor to the tree that it is under, or to one that is planted for it.
    pub fn tie_anchors_to_trees(&mut self) {
        // A site that is past its limits is about to be refused, and the search for trees is quadratic.
        let within = |field, count: usize| Self::limit(field).allows(count as f64);
        if within("anchors", self.anchors.len()) && within("trees", self.trees.len()) {
            tie_to_trees(self);
        }
    }
}

/// The simulation never looks at an anchor's type, so one of type `tree` would be rigid without this.
fn tie_to_trees(site: &mut Site) {
    let bed = site.garden_bed.centre();
    let untied = |anchor: &&mut SiteAnchor| anchor.kind == "tree" && anchor.tree.is_none();
    for anchor in site.anchors.iter_mut().filter(untied) {
        let place = tree_holding(anchor, &site.trees).unwrap_or_else(|| {
            site.trees.push(tree_behind(anchor, bed));
            site.trees.len() - 1
        });
        if site.trees[place].id.is_empty() {
            let is_free =
                |id: &String| site.trees.iter().all(|tree| !tree.id.eq_ignore_ascii_case(id));
            let mut ids = (place + 1..).map(|number| format!("tree {number}"));
            site.trees[place].id = ids.find(is_free).unwrap_or_default();
        }
        anchor.tree = Some(site.trees[place].id.clone());
    }
}

/// The nearest tree whose trunk or limbs reach `anchor`.
fn tree_holding(anchor: &SiteAnchor, trees: &[Tree]) -> Option<usize> {
    let distance = |tree: &Tree| anchor.pos.xz().distance(Vec2::new(tree.x, tree.z));
    let reaches = |tree: &Tree| distance(tree) <= tree.crown_radius.max(tree.trunk_radius + 0.5);
    let in_reach = trees.iter().enumerate().filter(|(_, tree)| reaches(tree));
    in_reach.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(place, _)| place)
}

/// An ordinary tree, on the side of `anchor` that is away from the `bed`. The file never gave it a
/// crown, so it gives no shelter: a guess must not lighten the loads.
fn tree_behind(anchor: &SiteAnchor, bed: Vec2) -> Tree {
    let ordinary = Tree::default();
    let away = (anchor.pos.xz() - bed).normalize_or(Vec2::X);
    let foot = anchor.pos.xz() + away * (ordinary.trunk_radius + STAND_OFF);
    let legal = |field, value| Tree::limit(field).clamp(value);
    let to_the_cm = |metres: f32| (metres * 100.0).round() / 100.0;
    Tree {
        x: legal("x", to_the_cm(foot.x)),
        z: legal("z", to_the_cm(foot.y)),
        height: legal("height", ordinary.height.max(1.5 * anchor.pos.y)),
        porosity: 1.0,
        ..ordinary
    }
}
