use glam::Vec2;

use super::tests::four_posts;
use crate::debris::{Defence, DefenceModel, Runs};
use crate::game::Scenario;
use crate::sail::RigPost;
use crate::world::{Obstacle, Structure, Tree, Work};

/// The usual square, with its south-east corner on a bought post.
fn on_a_post(x: f32, z: f32, height: f32) -> Scenario {
    let mut scenario = four_posts();
    scenario.rig.posts.push(RigPost { id: "mine".into(), x, z, height });
    scenario.rig.corners[2].anchor = "mine".into();
    scenario
}

#[test]
fn a_bought_post_is_a_cantilever_that_stands_on_the_ground_and_is_paid_for() {
    for (height, work) in [(2.0, Work::Ground), (2.5, Work::Ground), (4.0, Work::Ladder)] {
        let mut scenario = on_a_post(4.0, 2.0, height);
        scenario.site.terrain.slope.x = 0.1;
        assert_eq!((scenario.problems(), scenario.clashes()), (vec![], vec![]));
        assert_eq!(scenario.cost(), 4.0 * 15.0 + 20.0);
        let yard = scenario.yard();
        let post = &yard.anchors[4];
        assert!((post.pos.y - 0.4 - height).abs() < 1e-5 && post.work == work, "{post:?}");
        assert!(yard.obstacles(0.0).iter().any(|it| it.0 == Obstacle::Post(4)));

        // A tube of 114 x 4.5 mm, in steel of 200 GPa that yields at 275 MPa.
        let second_moment =
            std::f32::consts::PI / 64.0 * (libm::powf(0.114, 4.0) - libm::powf(0.105, 4.0));
        let stiffness = 3.0 * 200e9 * second_moment / (height * height * height);
        let holds = 275e6 * second_moment / 0.057 / height;
        assert!((post.stiffness / stiffness - 1.0).abs() < 0.02, "{post:?}");
        assert!((post.rating_hint.unwrap() / holds - 1.0).abs() < 0.02, "{post:?}");
    }
}

#[test]
fn a_post_that_cannot_be_had_is_refused_with_the_reason() {
    let told = |x, z, height, id: &str| {
        let mut scenario = Scenario { budget: None, ..four_posts() };
        let shed = Structure { kind: "shed".into(), ..Structure::block(9.0, 0.0, 2.0, 2.0, 2.2) };
        let roof = Structure { clearance: 2.8, ..Structure::block(-9.0, 0.0, 3.0, 3.0, 3.0) };
        scenario.site.solids = vec![shed, roof];
        scenario.site.trees.push(Tree { z: 8.0, ..Tree::default() });
        scenario.site.gate = Some(Vec2::new(0.0, -9.0));
        let stake = Defence::new(DefenceModel::snag_stake(), Vec2::new(6.0, 6.0), Runs::EastWest);
        scenario.rig.defences.push(stake);
        scenario.rig.posts.push(RigPost { id: id.into(), x, z, height });
        let found = scenario.problems().into_iter().chain(scenario.rig_clashes());
        found.map(|it| format!("{}: {}", it.path, it.message)).next().unwrap_or_default()
    };
    for (x, z, height, id, reason) in [
        (1.0, 0.5, 2.0, "a", "rig.posts[0]: the post would stand in the garden bed"),
        (9.0, 0.0, 2.5, "a", "rig.posts[0]: the post would stand in the shed"),
        (7.7, 0.0, 2.5, "a", "rig.posts[0]: the post would stand too near the shed"),
        (-9.0, 0.0, 2.5, "a", "rig.posts[0]: the post would stand in the building"),
        (15.5, 0.0, 2.5, "a", "rig.posts[0]: the post would stand outside the yard"),
        (0.3, 8.0, 2.5, "a", "rig.posts[0]: the post would stand too near a tree"),
        (3.2, 3.2, 2.5, "a", "rig.posts[0]: the post would stand too near the anchor \"se\""),
        (0.0, -9.0, 2.5, "a", "rig.posts[0]: the post would stand in the way of the gate"),
        (6.0, 6.2, 2.5, "a", "rig.defences[0]: the snag stake would stand too near the anchor"),
        (6.0, 0.0, 4.6, "a", "rig.posts[0].height: posts are sold from 1.8 to 4.5 m"),
        (6.0, 0.0, 2.5, "NW ", "rig.posts[0].id: the site has an anchor called"),
        (0.0, 1.6, 4.0, "a", "rig.corners: the post \"a\" stands through the sail"),
    ] {
        let told = told(x, z, height, id);
        assert!(told.starts_with(reason), "{told:?} is not {reason:?}");
    }
    assert_eq!(told(-9.0, 0.0, 2.0, "a"), "", "a short one fits under the roof");
}
