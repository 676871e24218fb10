//! Tree sway, against the textbook answers for a damped oscillator.

use std::f64::consts::TAU;

use glam::Vec3;

use super::*;
use crate::core::{near_point, near_share, within};
use crate::weather::suite::Blowing;
use crate::world::suite::with_tree;
use crate::world::{Site, Tree};

pub(super) const CHECKS: &[Check<MakeWorld>] = &[
    ("in a steady wind a tree leans as its file says, from the first tick", leans),
    ("a tree feels the wind at its crown's height, upwind of its own shelter", feels),
    ("a tree resonates at its own frequency", resonates),
    ("sway is smooth between ticks, and holds true for an hour on any tree", lasts),
    ("a tree's motion is hashed, and is reported when it is not finite", state),
];

fn leans(make: MakeWorld) -> Seen {
    let (mut site, wind) = (with_tree(Tree::default()), SteadyWind::of(Vec3::Z * 20.0));
    // Its foot is then 1 m up.
    (site.terrain.slope.x, site.trees[0].x, site.anchors[0].pos) =
        (0.1, 10.0, Vec3::new(10.0, 5.0, 0.0));
    let mut world = make(&site);
    world.update(TICK, seconds_at(1), &wind);
    near_point("its lean", world.tree_lean(0), Vec3::Z * 0.4, 1e-6)?;
    // Half way up, a tip-loaded cantilever moves 5/16 as far.
    near_point("an anchor half way up", world.anchor_now(0), Vec3::new(10.0, 5.0, 0.125), 1e-5)?;
    let mut whippy = make(&with_tree(Tree { lean: 3.0, ..Tree::default() }));
    whippy.update(TICK, 1.0, &SteadyWind::of(Vec3::Z * 80.0));
    within("the most that 8 m of tree leans", whippy.tree_lean(0).z, 3.0..8.0)?;
    let held = make(&with_tree(Tree { lean: 0.0, ..Tree::default() }));
    near_point("an anchor on a tree with no lean", held.sway(0, 50.0, &gale()), Vec3::Y * 4.0, 0.0)
}

fn feels(make: MakeWorld) -> Seen {
    let is_clear = |at: Vec3| (-6.0..-2.5).contains(&at.x) && (4.0..7.0).contains(&at.y);
    let mut world = make(&with_tree(Tree::default()));
    world.update(TICK, 1.0, &Blowing(|at, _| Vec3::X * if is_clear(at) { 20.0 } else { 1.0 }));
    near_point("its lean", world.tree_lean(0), Vec3::X * 0.4, 1e-6)
}

fn resonates(make: MakeWorld) -> Seen {
    let tree = Tree::default();
    for ratio in [0.2, 1.0, 3.0] {
        // A crown's drag goes with speed to the power 1.5, and here it swings by a tenth.
        let drag = |t| 1.0 + 0.1 * libm::sin(TAU * f64::from(ratio * tree.frequency) * t);
        let wind = Blowing(|_, t| Vec3::X * 20.0 * libm::pow(drag(t), 1.0 / 1.5) as f32);
        let mut world = make(&with_tree(tree.clone()));
        let swings = (3000..3700).map(|tick| {
            world.update(TICK, seconds_at(tick), &wind);
            (world.tree_lean(0).x - tree.lean).abs()
        });
        let gain = swings.fold(0.0, f32::max) / (0.1 * tree.lean);
        let due = 1.0 / libm::hypotf(1.0 - ratio * ratio, 2.0 * tree.damping * ratio);
        near_share(&format!("its gain at {ratio} times that"), gain, due, 0.01)?;
    }
    Ok(())
}

fn lasts(make: MakeWorld) -> Seen {
    let (world, wind) = (make(&with_tree(Tree::default())), StubWind::storm(3, 3600.0));
    let [before, between, after] =
        [0.0, 0.25, 1.0].map(|part| world.sway(0, 5.0 + part / 60.0, &wind));
    let due = before.lerp(after, 0.25);
    near_point("a quarter of a tick on, it", between, due, 0.05 * before.distance(after))?;
    for (frequency, damping) in [(0.1, 0.02), (3.0, 0.02), (0.1, 1.0), (3.0, 1.0)] {
        let mut world = make(&with_tree(Tree { frequency, damping, lean: 3.0, ..Tree::default() }));
        (1..=3600).for_each(|second| world.update(1.0, second.into(), &wind));
        near_point("the cheap position", world.anchor_now(0), world.sway(0, 3600.0, &wind), 1e-3)?;
    }
    Ok(())
}

fn state(make: MakeWorld) -> Seen {
    let [light, strong, wild] = [5.0, 20.0, f32::NAN].map(|speed| {
        let mut world = make(&site());
        world.update(TICK, 1.0, &SteadyWind::of(Vec3::X * speed));
        (world.state_hash(), world.is_finite())
    });
    ensure!(light.0 != strong.0, "a tree's lean leaves the hash as it was");
    let nowhere = make(&Site { latitude: f64::NAN, ..site() }).is_finite();
    ensure!(strong.1 && !wild.1 && !nowhere, "it is wrong about whether it is finite");
    Ok(())
}
