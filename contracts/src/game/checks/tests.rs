use glam::{Vec2, Vec3};

use crate::core::{Rect, Rng};
use crate::debris::DebrisSpawn;
use crate::game::Scenario;
use crate::sail::{Hardware, RigCorner, Shop};
use crate::weather::{Gusts, PlacedGust, WindKey};
use crate::world::{Mound, SiteAnchor, Structure, Tree};

pub(super) fn four_posts() -> Scenario {
    let mut scenario = Scenario { budget: Some(80.0), ..Scenario::default() };
    for (id, x, z) in [("nw", -3.0, -3.0), ("ne", 3.0, -3.0), ("se", 3.0, 3.0), ("sw", -3.0, 3.0)] {
        scenario.site.anchors.push(SiteAnchor::post(id, Vec3::new(x, 3.0, z)));
        scenario.rig.corners.push(RigCorner { anchor: id.into(), hardware: Hardware::shackle() });
    }
    scenario
}

/// The paths of the problems that `spoil` brings.
fn check(spoil: impl FnOnce(&mut Scenario)) -> Vec<String> {
    let mut scenario = four_posts();
    spoil(&mut scenario);
    scenario.problems().into_iter().map(|problem| problem.path).collect()
}

fn key(t: f64, speed: f32) -> WindKey {
    WindKey { t, speed, from: 0.0 }
}

#[test]
fn defaults_and_both_ends_of_a_range_are_allowed() {
    assert_eq!(Scenario::default().problems(), []);
    for (tension, speed, length, mesh) in [(0.6, 0.0, 1.0, 5), (1.4, 80.0, 3600.0, 65)] {
        let found = check(|scenario| {
            scenario.rig.tension = tension;
            scenario.rig.fabric.mass = 0.1;
            scenario.storm.wind = vec![key(5.0, speed), key(5.0, 10.0)];
            scenario.storm.placed_gusts = [8.2, 3.2].map(|t| PlacedGust { t, power: 5.0 }).into();
            scenario.storm.length = length;
            scenario.mesh = mesh;
        });
        assert_eq!(found, [""; 0]);
    }
}

#[test]
fn every_problem_is_reported_at_once() {
    let found = check(|scenario| {
        scenario.site.anchors[1].stiffness = f32::NAN;
        scenario.site.anchors[2].tree = Some("gum".into());
        scenario.site.anchors.push(SiteAnchor::post(" NW", Vec3::Y));
        scenario.site.anchors[3].pos.y = -0.5;
        scenario.storm.wind = vec![key(5.0, 80.01), key(4.0, 10.0)];
        scenario.storm.gusts = Some(Gusts { power: [9.0, 4.0], gap: [0.0, 0.0] });
        scenario.storm.placed_gusts = [10.0, 14.0].map(|t| PlacedGust { t, power: 5.0 }).into();
        scenario.rig.spares = 2;
        scenario.mesh = 66;
    });
    let expected = [
        "site.anchors[1].stiffness",
        "storm.wind[0].speed",
        "storm.gusts.power",
        "mesh",
        "site.anchors[4].id",
        "site.anchors[2].tree",
        "storm.wind[1].t",
        "storm.placed_gusts[1].t",
        "site.anchors[3].pos",
        "budget",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_sail_needs_three_corners_or_more_in_a_convex_ring() {
    assert_eq!(check(|scenario| scenario.rig.corners.truncate(3)), [""; 0]);
    assert_eq!(check(|scenario| scenario.rig.corners.truncate(2)), ["rig.corners"]);
    assert_eq!(check(|scenario| scenario.rig.corners[0].anchor = "se".into()), ["rig.corners"]);
    assert_eq!(
        check(|scenario| scenario.site.anchors[0].pos = Vec3::new(1.0, 3.0, 1.0)),
        ["rig.corners"]
    );
}

#[test]
fn the_ground_under_an_anchor_is_the_terrains() {
    let mound = Mound { x: -3.0, z: -3.0, radius: 2.0, height: 3.5 };
    assert_eq!(check(|scenario| scenario.site.terrain.mounds.push(mound)), ["site.anchors[0].pos"]);
}

#[test]
fn an_unknown_name_brings_the_nearest() {
    let mut scenario = four_posts();
    scenario.rig.corners[3].anchor = "ssw".into();
    scenario.storm.debris.push(DebrisSpawn {
        t: 1.0,
        model: "tbu".into(),
        pos: None,
        velocity: None,
    });
    let helps: Vec<_> =
        scenario.problems().into_iter().filter_map(|problem| problem.help).collect();
    assert!(helps[0].starts_with("did you mean \"tub\"?"), "{helps:?}");
    assert!(helps[1].starts_with("did you mean \"sw\"?"), "{helps:?}");
}

#[test]
fn a_list_is_refused_one_past_its_limit() {
    let spawn = DebrisSpawn { t: 1.0, model: "tub".into(), pos: None, velocity: None };
    assert_eq!(check(|scenario| scenario.storm.debris = vec![spawn.clone(); 10_000]), [""; 0]);
    assert_eq!(check(|scenario| scenario.storm.debris = vec![spawn; 10_001]), ["storm.debris"]);
}

/// The paths of the clashes that `spoil` brings.
fn clashes(spoil: impl FnOnce(&mut Scenario)) -> Vec<String> {
    let mut scenario = four_posts();
    spoil(&mut scenario);
    assert_eq!(scenario.problems(), []);
    scenario.clashes().into_iter().map(|clash| clash.path).collect()
}

fn crate_at(pos: Vec3, velocity: Option<Vec3>) -> Vec<DebrisSpawn> {
    vec![DebrisSpawn { t: 0.0, model: "crate".into(), pos: Some(pos), velocity }]
}

#[test]
fn what_is_inside_a_solid_under_the_ground_or_outside_the_yard_clashes() {
    let shed = || vec![Structure::block(10.0, 5.0, 4.0, 3.0, 2.5)];
    let in_shed = Vec2::new(10.0, 5.0);
    let extra = |pos| SiteAnchor::post("extra", pos);
    let tree = |x, z| Tree { id: "gum".into(), x, z, ..Tree::default() };
    let piece = |pos, velocity| {
        clashes(|it| (it.site.solids, it.storm.debris) = (shed(), crate_at(pos, velocity)))
    };
    let anchor = |anchor| {
        clashes(|it| {
            (it.site.solids, it.site.trees) = (shed(), vec![tree(-10.0, 0.0)]);
            it.site.anchors.push(anchor);
        })
    };
    let on_gum = |pos| SiteAnchor { tree: Some("gum".into()), ..extra(pos) };

    assert_eq!(clashes(|it| it.site.garden_bed.x = 14.0), ["site.garden_bed"]);
    let bed = Rect { x: 10.0, z: 3.0, w: 3.0, d: 2.0 };
    assert_eq!(
        clashes(|it| (it.site.solids, it.site.garden_bed) = (shed(), bed)),
        ["site.garden_bed"]
    );
    assert_eq!(clashes(|it| it.site.gate = Some(Vec2::new(-45.0, 0.0))), ["site.gate"]);
    assert_eq!(
        clashes(|it| (it.site.solids, it.site.shed_door) = (shed(), Some(in_shed))),
        ["site.shed_door"]
    );
    assert_eq!(
        clashes(|it| (it.site.solids, it.site.player_start) = (shed(), Some(in_shed))),
        ["site.player_start"]
    );
    assert_eq!(
        clashes(|it| (it.site.solids, it.site.trees) = (shed(), vec![tree(10.0, 5.0)])),
        ["site.trees[0]"]
    );
    for pos in [[10.0, 1.0, 5.0], [0.0, -1.0, 8.0], [0.0, 3.0, 20.0]].map(Vec3::from) {
        assert_eq!(piece(pos, None), ["storm.debris[0].pos"], "{pos}");
        assert_eq!(anchor(extra(pos)), ["site.anchors[4].pos"], "{pos}");
    }
    assert_eq!(piece(Vec3::new(0.0, 2.9, 0.0), None), ["storm.debris[0].pos"]);
    assert_eq!(anchor(on_gum(Vec3::new(-10.0, 9.0, 0.0))), ["site.anchors[4].pos"]);

    // On the ground, on its way in, just over the cloth, on a wall, and strapped round a trunk.
    // A bed and a tree on a deck, and a gate in a fence.
    let fine = [
        clashes(|it| {
            (it.site.solids, it.site.trees) =
                (vec![Structure::block(0.0, 0.0, 20.0, 6.0, 0.4)], vec![tree(8.0, 0.0)])
        }),
        clashes(|it| {
            (it.site.solids, it.site.gate) =
                (vec![Structure::block(0.0, 9.8, 30.0, 0.3, 1.8)], Some(Vec2::new(3.0, 9.8)))
        }),
        piece(Vec3::new(0.0, 0.0, 8.0), None),
        piece(Vec3::new(0.0, 3.0, 20.0), Some(Vec3::NEG_Z)),
        piece(Vec3::new(0.0, 3.35, 0.0), None),
        anchor(extra(Vec3::new(8.0, 2.0, 5.0))),
        anchor(on_gum(Vec3::new(-10.0, 3.0, 0.0))),
    ];
    assert!(fine.iter().all(Vec::is_empty), "{fine:?}");
}

/// The level sail's cloth is at y = 3. It covers the square of side 4, and lies within that of side 6.
#[test]
fn a_thing_stands_through_a_sail_just_when_it_reaches_the_cloth() {
    let mut rng = Rng::stream(1, "piercing");
    for _ in 0..300 {
        let (is_under, is_tall) = (rng.below(2) == 0, rng.below(2) == 0);
        let x = if is_under { rng.range(-2.0, 2.0) } else { rng.range(3.6, 9.0) };
        let (z, width) = (rng.range(1.3, 2.0), rng.range(0.02, 0.5));
        let top = if is_tall { rng.range(3.2, 9.0) } else { rng.range(2.0, 2.8) };
        let kind = rng.below(3);
        let found = clashes(|Scenario { site, .. }| match kind {
            0 => site.solids.push(Structure::block(x, z, width, width, top)),
            1 => site.anchors.push(SiteAnchor::post("extra", Vec3::new(x, top, z))),
            // With no bare trunk, a trunk ends half-way up.
            _ => site.trees.push(Tree {
                x,
                z,
                height: 2.0 * top,
                crown_radius: 20.0,
                trunk_radius: width,
                ..Tree::default()
            }),
        });
        let expected = if is_under && is_tall { &["rig.corners"][..] } else { &[] };
        assert_eq!(found, expected, "kind {kind} at {x}, {z}, up to {top}");
    }
}

#[test]
fn a_spare_is_the_fitting_that_is_named_or_else_the_middle_one() {
    let fitting =
        |rating: f32| Hardware { name: rating.to_string(), rating, ..Hardware::shackle() };
    let spare_of = |ratings: &[f32], spare: Option<&str>| {
        let hardware = ratings.iter().copied().map(fitting).collect();
        Shop { hardware, spare: spare.map(Into::into) }.spare().rating
    };
    assert_eq!(spare_of(&[900.0, 100.0, 500.0], None), 500.0);
    assert_eq!(spare_of(&[900.0, 100.0], None), 100.0);
    assert_eq!(spare_of(&[900.0, 100.0], Some("900")), 900.0);
    assert_eq!(check(|it| it.shop.spare = Some("peg".into())), ["shop.spare"]);
    assert_eq!(check(|it| it.shop.hardware.clear()), ["shop.hardware"]);
}
