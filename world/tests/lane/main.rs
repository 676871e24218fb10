//! The world lane, measured from outside.

mod camera;
mod routes;
mod site;
mod trees;

use glam::Vec3;
use shades_contracts::core::{TICK, seconds_at};
use shades_contracts::stand_in::StubWind;
use shades_contracts::world::{Site, SiteAnchor, Structure, Tree};
use shades_contracts::{conformance, stand_in};

/// A yard with one tree at its centre, and an anchor half way up it.
fn with_tree(tree: Tree) -> Site {
    let pos = Vec3::Y * tree.height / 2.0;
    let anchor = SiteAnchor { tree: Some(tree.id.clone()), ..SiteAnchor::post("fork", pos) };
    Site { anchors: vec![anchor], trees: vec![tree], ..Site::default() }
}

#[test]
fn the_world_and_its_stand_in_conform() {
    for make in [shades_world::world, stand_in::world] {
        conformance::world(make).assert_conforms();
        conformance::anchor(make).assert_conforms();
    }
    conformance::camera(shades_world::camera).assert_conforms();
    conformance::camera(stand_in::camera).assert_conforms();
}

#[test]
fn a_pinned_yard() {
    let site = Site {
        solids: vec![Structure::block(0.0, 6.0, 8.0, 2.0, 4.0)],
        ..with_tree(Tree::default())
    };
    let (mut world, wind) = (shades_world::world(&site), StubWind::storm(1, 90.0));
    let mut camera = shades_world::camera(Vec3::X, 0.0, &*world);
    let mut furthest: f32 = 0.0;
    for tick in 1..=5400 {
        world.update(TICK, seconds_at(tick), &wind);
        camera.update(TICK, Vec3::X, tick as f32 * -0.0014, &*world);
        furthest = furthest.max(world.tree_lean(0).length());
    }
    insta::assert_snapshot!(format!(
        "world {:016x}\ncamera {:016x}\nfurthest lean {furthest:.3} m\nanchor {:.3}\neye {:.3}\nsun {:?}",
        world.state_hash(),
        camera.state_hash(),
        world.anchor_now(0),
        camera.eye(),
        world.sun_dir(),
    ));
}
