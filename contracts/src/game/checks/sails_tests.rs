//! Rigs of several sails, and sails of every shape.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use crate::core::Finding;
use crate::game::{Scenario, Span};
use crate::sail::suite::SailBench;
use crate::sail::{Fabric, Hardware, RigCorner, RigSail};
use crate::world::{Mound, SiteAnchor, Structure};

const NOTHING: [&str; 0] = [];
const NW: Vec3 = vec3(-3.0, 3.0, -3.0);
const NE: Vec3 = vec3(3.0, 3.0, -3.0);
const SE: Vec3 = vec3(3.0, 3.0, 3.0);
const SW: Vec3 = vec3(-3.0, 3.0, 3.0);

/// A sail on each list of points. A point that comes twice is one anchor.
fn rigged(sails: &[&[Vec3]]) -> Scenario {
    let mut scenario = Scenario::default();
    for points in sails {
        let corner = |point: &Vec3| {
            let post = SiteAnchor::post(&point.to_string(), *point);
            if !scenario.site.anchors.contains(&post) {
                scenario.site.anchors.push(post.clone());
            }
            RigCorner { anchor: post.id, hardware: Hardware::shackle() }
        };
        let corners = points.iter().map(corner).collect();
        scenario.rig.sails.push(RigSail { corners, ..RigSail::default() });
    }
    scenario
}

fn refusals(scenario: &Scenario) -> Vec<Finding> {
    Some(scenario.problems()).filter(|it| !it.is_empty()).unwrap_or_else(|| scenario.clashes())
}

#[track_caller]
fn assert_refused(scenario: &Scenario, path: &str, words: &str) {
    let found = refusals(scenario);
    assert!(
        matches!(&found[..], [it] if it.path == path && it.message.contains(words)),
        "{found:?}"
    );
}

fn regular(corners: usize) -> Vec<Vec3> {
    SailBench::regular(3.0, &vec![3.0; corners]).fixings.iter().map(|it| it.anchor.pos).collect()
}

#[test]
fn sails_may_share_an_edge_or_an_anchor_or_hang_one_above_another() {
    let up = Vec3::Y * 0.5;
    let pairs: [[&[Vec3]; 2]; 4] = [
        [&[NW, NE, SE], &[NW, SE, SW]],
        [&[NW, NE, SE], &[NW, SW, vec3(-7.0, 2.0, 0.0)]],
        [&[NW, NE, SE, SW], &[NW + up, NE + up, SE + up]],
        [&[NW, NE, SE], &[NW, NE, SW + up]],
    ];
    for (pair, edge_curve) in pairs.iter().flat_map(|pair| [(pair, 0.0), (pair, 0.08)]) {
        let mut scenario = rigged(pair);
        scenario.rig.fabrics_mut().for_each(|fabric| fabric.edge_curve = edge_curve);
        let paths: Vec<_> = refusals(&scenario).into_iter().map(|it| it.path).collect();
        assert_eq!(paths, NOTHING, "{pair:?}");
    }
}

#[test]
fn they_may_not_cross_or_be_in_one_place() {
    let (up, path) = (Vec3::Y * 0.5, "rig.sails[1].corners");
    let crossing = rigged(&[&[NW, NE, SE, SW], &[NW + up, NE - up, SE - up, SW + up]]);
    assert_refused(&crossing, path, "passes through rig.sails[0], at x = ");
    assert_refused(&rigged(&[&[NW, NE, SE], &[NW, NE, SW]]), path, "in the same place as");
    assert_refused(&rigged(&[&[NW, NE, SE], &[SE, NW, NE]]), path, "same anchors as rig.sails[0]");
}

#[test]
fn each_sail_is_checked_under_its_own_path() {
    let (first, path) = (&[NW, NE, SE][..], "rig.sails[1].corners");
    assert_refused(&rigged(&[first, &[]]), path, "this has 0");
    assert_refused(&rigged(&[first, &regular(6).repeat(2)[..7]]), path, "this has 7");
    assert_refused(&rigged(&[first, &[NW, SE, vec3(0.0, 3.0, 0.1)]]), path, "in a line");
    assert_refused(&rigged(&[first; 5]), "rig.sails", "the limit is 4");
    let mut misspelt = rigged(&[first, &[NW, SE, SW]]);
    misspelt.rig.sails[1].corners[2].anchor = "elm".into();
    assert_refused(&misspelt, "rig.sails[1].corners[2].anchor", "no anchor called");
}

#[test]
fn what_would_be_ignored_beside_them_is_refused_and_all_of_them_are_paid_for() {
    let pair = || rigged(&[&[NW, NE, SE], &[NW, SE, SW]]);
    let [mut corners, mut fabric, mut tension, mut dear] = [(); 4].map(|()| pair());
    corners.rig.corners = corners.rig.sails[0].corners.clone();
    (fabric.rig.fabric, tension.rig.tension) = (Fabric::waterproof(), 1.2);
    assert_refused(&corners, "rig.corners", "of its own");
    assert_refused(&fabric, "rig.fabric", "of its own");
    assert_refused(&tension, "rig.tension", "of its own");
    dear.budget = Some(6.0 * Hardware::shackle().cost - 1.0);
    assert_refused(&dear, "budget", "over the budget");
}

#[test]
fn a_pole_or_a_mound_is_in_the_way_of_any_shape_only_where_its_cloth_is() {
    for corners in 3..=6 {
        let ring = regular(corners);
        for (side, &corner) in ring.iter().enumerate() {
            let halfway = corner.midpoint(ring[(side + 1) % corners]).xz();
            let with_pole = |at: Vec2| {
                let mut scenario = rigged(&[&ring]);
                scenario.site.solids.push(Structure::block(at.x, at.y, 0.12, 0.12, 4.0));
                scenario
            };
            assert_refused(&with_pole(0.7 * corner.xz()), "rig.sails[0].corners", "stands through");
            // The edge curves in, clear of this.
            assert_eq!(refusals(&with_pole(0.97 * halfway)), []);

            let depth_in = |at: Vec2| {
                let mut scenario = rigged(&[&ring]);
                scenario.site.terrain.mounds =
                    vec![Mound { x: at.x, z: at.y, radius: 0.6, height: 3.5 }];
                Span::each_of(&scenario)[0].buried_in(&scenario.site.terrain).map(|it| it.1)
            };
            assert!(depth_in(0.6 * halfway).is_some_and(|depth| (depth - 0.5).abs() < 0.05));
            assert_eq!(depth_in(halfway + halfway.normalize() * 0.6), None);
        }
    }
}
