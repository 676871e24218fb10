//! The yard that several suites share.

use glam::{Vec2, Vec3};

use crate::core::Rect;
use crate::world::stand_in::FlatYard;
use crate::world::{Mound, Site, SiteAnchor, Structure, Terrain, Tree, Work};

/// The x of a thin fence that runs from the north boundary to z = 6.
pub(crate) const FENCE_X: f32 = 8.0;
/// The centre of a shed, 4 m square.
pub(crate) const SHED: Vec2 = Vec2::new(-9.0, -5.0);
/// The middle of a pen that has no gate.
pub(crate) const PEN: Vec2 = Vec2::new(-10.0, 6.0);
/// The place among the anchors of the one that is on the tree.
pub(crate) const TREE_ANCHOR: usize = 2;

/// Uneven ground with a shed, a fence, a pen, a tree, and an anchor of each kind.
pub(crate) fn site() -> Site {
    let block = Structure::block;
    let on_shed = SiteAnchor {
        kind: "house".into(),
        work: Work::Ladder,
        stiffness: 4e5,
        rating_hint: Some(2500.0),
        ..SiteAnchor::post("eave", Vec3::new(-7.0, 2.8, -5.0))
    };
    let on_tree = SiteAnchor {
        kind: "tree".into(),
        tree: Some("gum".into()),
        ..SiteAnchor::post("fork", Vec3::new(4.0, 4.0, -7.0))
    };
    Site {
        garden_bed: Rect { x: 1.0, z: 5.0, w: 4.0, d: 2.0 },
        terrain: Terrain {
            slope: Vec2::new(0.02, -0.03),
            mounds: vec![Mound { x: 1.0, z: 1.0, radius: 4.0, height: 0.6 }],
        },
        anchors: vec![SiteAnchor::post("post", Vec3::new(-3.0, 3.0, 3.0)), on_shed, on_tree],
        trees: vec![Tree { id: "gum".into(), x: 4.0, z: -7.2, ..Tree::default() }],
        solids: vec![
            block(SHED.x, SHED.y, 4.0, 4.0, 4.5),
            block(FENCE_X, -2.0, 0.04, 16.0, 2.4),
            block(PEN.x - 1.5, PEN.y, 0.1, 3.0, 1.5),
            block(PEN.x + 1.5, PEN.y, 0.1, 3.0, 1.5),
            block(PEN.x, PEN.y - 1.5, 3.0, 0.1, 1.5),
            block(PEN.x, PEN.y + 1.5, 3.0, 0.1, 1.5),
        ],
        ..Site::default()
    }
}

/// The stand-in of that yard, tilted, so that a lane which takes the ground to be at 0 is found out.
pub(crate) fn yard() -> FlatYard {
    let mut yard = FlatYard::of(&site());
    yard.slope = Vec2::new(0.04, 0.02);
    yard.solids.iter_mut().for_each(|solid| solid.bottom = -2.0);
    yard
}

/// A level yard with one tree at its centre, and an anchor half way up it.
pub(crate) fn with_tree(tree: Tree) -> Site {
    let pos = Vec3::Y * tree.height / 2.0;
    let anchor = SiteAnchor { tree: Some(tree.id.clone()), ..SiteAnchor::post("fork", pos) };
    Site { anchors: vec![anchor], trees: vec![tree], ..Site::default() }
}
