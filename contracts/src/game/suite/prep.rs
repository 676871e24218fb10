//! Where the player starts, and which rigs may be put up.

use glam::{Vec3Swizzles, vec2};

use super::*;
use crate::core::Rng;
use crate::debris::{Defence, DefenceModel, Runs};
use crate::game::GameView;
use crate::sail::RigPost;
use crate::world::{Cell, Mound, Structure};

pub(super) const CHECKS: &[Check<MakeGame>] = &[
    ("the player starts near the bed, clear of the sail, with room and a way to the bed", start),
    ("a sail that a mound or a solid rises through is refused", clearance),
    ("no defence may cut off the shed, and a refused one costs nothing", access),
    ("a bought post holds a corner up to its limit, and stands where it can be walked to", posts),
];

fn start(make: MakeGame) -> Seen {
    let wall = |z, w, d| vec![Structure::block(0.0, z, w, d, 1.8)];
    for (x, solids) in
        [(0.0, vec![]), (6.0, vec![]), (0.0, wall(3.5, 30.0, 0.1)), (0.0, wall(6.6, 9.0, 1.0))]
    {
        let mut scenario = scenario(false);
        (scenario.site.garden_bed.x, scenario.site.solids) = (x, solids);
        let game = in_storm(make, scenario, LANES)?;
        let (world, at) = (game.view().world, game.view().player.state().pos.xz());
        within("their distance from the bed", at.distance(Vec2::X * x), 2.0..=8.0)?;
        within("their distance outside the sail", at.abs().max_element() - 2.7, 1.4..)?;
        let has_room = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
            .iter()
            .all(|&way| world.is_walkable(at + way * 1.5));
        ensure!(has_room && world.route(at, Vec2::X * x).is_some(), "they are shut in at {at}");
        // The camera starts looking north.
        let is_kept = !world.solids().is_empty() || at.y > 2.0;
        ensure!(is_kept, "in the open they start north of the bed");
    }
    Ok(())
}

fn clearance(make: MakeGame) -> Seen {
    // The cloth is 3 + xz / 14.58 m up.
    for (x, height, is_refused) in
        [(2.0, 3.2, false), (-2.0, 2.6, false), (-2.0, 2.9, true), (4.0, 5.0, false)]
    {
        let mut scenario = scenario(false);
        scenario.site.terrain.mounds = vec![Mound { x, z: 2.0, radius: 0.5, height }];
        let refusal = advanced(make, scenario, LANES, 0).err();
        let is_told = refusal.as_ref().map(|why| why.contains("through the sail"));
        let what = &format!("the refusal of {height} m at x = {x}");
        equal(what, is_told, is_refused.then_some(true))?;
    }
    let mut scenario = scenario(false);
    scenario.site.solids.push(Structure::block(1.0, 1.0, 0.5, 0.5, 5.0));
    let rig = std::mem::take(&mut scenario.rig);
    let seen = advanced(make, scenario, LANES, 1)?.set_rig(rig).is_ok();
    equal("whether a sail round a chimney is hung", seen, false)
}

/// Whether the world's own router finds a way from the shed to everywhere that matters.
fn is_open(view: &GameView<'_>, [door, gate]: [Vec2; 2]) -> bool {
    let reaches = |goal: Vec2, within: f32| {
        let mut near = Cell::all().map(Cell::centre).filter(|cell| cell.distance(goal) <= within);
        near.any(|cell| view.world.route(door, cell).is_some())
    };
    let Scenario { site, tuning, .. } = &**view.scenario;
    reaches(site.garden_bed.centre(), 1.0)
        && reaches(gate, 0.75)
        && site.anchors.iter().all(|anchor| reaches(anchor.pos.xz(), tuning.work.reach))
}

fn access(make: MakeGame) -> Seen {
    // The shed is east of a wall with one gap, and the gate is in an alcove. Both are easy to block.
    let mut scenario = Scenario { budget: Some(300.0), ..scenario(false) };
    let (site, ends) = (&mut scenario.site, [vec2(12.25, 0.25), vec2(-14.25, -9.25)]);
    let wall = |x, z, d| Structure::block(x, z, 0.1, d, 2.0);
    site.solids = vec![wall(6.0, -6.0, 8.0), wall(6.0, 6.0, 8.0), wall(-13.0, -8.0, 4.0)];
    [site.shed_door, site.gate, site.player_start] = [ends[0], ends[1], vec2(12.0, 1.0)].map(Some);
    let (mut accepted, mut barred) = (0, 0);
    for seed in 0..12 {
        let (rng, mut game) = (&mut Rng::new(seed), advanced(make, scenario.clone(), LANES, 1)?);
        for _ in 0..14 {
            let choke =
                rng.pick(&[vec2(6.3, 0.0), vec2(-14.0, -6.0), vec2(12.0, 0.0), vec2(3.0, 3.0)]);
            let at = choke + vec2(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0));
            let (model, before) =
                (rng.pick(&DefenceModel::built_in()), game.view().scenario.clone());
            let mut rig = before.rig.clone();
            rig.defences.push(Defence::new(
                model,
                at,
                rng.pick(&[Runs::EastWest, Runs::NorthSouth]),
            ));
            let blame = format!("rig.defences[{}]", rig.defences.len() - 1);
            match game.set_rig(rig.clone()) {
                Ok(()) => {
                    accepted += 1;
                    ensure!(is_open(&game.view(), ends), "it took {rig:?}");
                    within("the cost of one more", game.outcome().cost - before.cost(), 1.0..)?;
                }
                Err(GameError::Scenario(why)) => {
                    barred += usize::from(
                        why[0].message.contains("cut the shed off") && why[0].path == blame,
                    );
                    equal("after a refusal, the scenario", game.view().scenario, &before)?;
                }
                Err(other) => return Err(failed(other)),
            }
        }
    }
    ensure!(accepted > 30 && barred > 10, "{accepted} were accepted, and {barred} barred the way");
    Ok(())
}

fn posts(make: MakeGame) -> Seen {
    let post = |x, z| RigPost { id: "mine".into(), x, z, height: 2.5 };
    let mut hung = scenario(false);
    (hung.rig.posts, hung.rig.corners[2].anchor) = (vec![post(4.0, 4.0)], "mine".into());
    hung.tuning.posts.holds = 900.0;
    let outcome = in_storm(make, hung, LANES)?.outcome();
    let corner = outcome.corners.iter().find(|corner| corner.anchor == "mine");
    equal("the limit of its corner", corner.map(|corner| corner.limit), Some(900.0))?;

    let mut walled = scenario(false);
    walled.site.solids = vec![Structure::block(-11.0, 0.0, 0.1, 20.0, 2.0)];
    let mut game = advanced(make, walled.clone(), LANES, 1)?;
    for (x, is_refused) in [(-11.7, true), (-10.3, false)] {
        let refusal = game.set_rig(Rig { posts: vec![post(x, 0.0)], ..walled.rig.clone() }).err();
        let is_told = refusal.map(|why| why.to_string().contains("fenced off"));
        equal(&format!("the refusal of one at x = {x}"), is_told, is_refused.then_some(true))?;
    }
    Ok(())
}
