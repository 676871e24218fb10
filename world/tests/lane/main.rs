//! The world lane, measured from outside.

use glam::Vec3;
use shades_contracts::conformance;
use shades_contracts::core::{TICK, seconds_at};
use shades_contracts::stand_in::StubWind;
use shades_contracts::world::{Site, SiteAnchor, Structure, Tree};

#[test]
fn the_world_lane_conforms() {
    conformance::world(shades_world::world).assert_conforms();
    conformance::anchor(shades_world::world).assert_conforms();
    conformance::camera(shades_world::camera).assert_conforms();
}

#[test]
fn a_pinned_yard() {
    let fork = SiteAnchor { tree: Some(String::new()), ..SiteAnchor::post("fork", Vec3::Y * 4.0) };
    let solids = vec![Structure::block(0.0, 6.0, 8.0, 2.0, 4.0)];
    let site =
        Site { solids, anchors: vec![fork], trees: vec![Tree::default()], ..Site::default() };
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
