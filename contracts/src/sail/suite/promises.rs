//! The sail contract's suite.

mod blows;
mod extremes;
mod loads;
mod pairs;
mod ponds;
mod shapes;
mod snags;
mod tails;

use glam::Vec3;

use super::SailBench;
use crate::core::{
    Check, GRAVITY, Lane, Rect, Seen, Suite, TICK, ensure, equal, near, near_point, near_share,
    within,
};
use crate::sail::{
    Attach, AttachError, Attachment, BreakCause, ClothNode, Cover, Fabric, FailedPart, Hardware,
    Push, SailEvent, StaticLoad, TRIM_RANGE, VectorWidth,
};
use crate::weather::stand_in::SteadyWind;
use crate::world::LevelGround;

/// Checks the sails that `attach` hangs.
pub fn sail(attach: Attach) -> Suite<Attach> {
    let basics: &[Check<Attach>] = &[
        ("corners come in ring order, each with its own hardware", ring_order),
        ("a bad ring is refused with its reason", refusals),
        ("several sails come in order, each with a mesh that covers it once", shapes::meshes),
        ("it starts settled", starts_settled),
        ("the anchors carry its weight", carries_weight),
        ("more tension pulls harder", tension),
        ("a corner lets go when its load passes what it holds", breaking),
        ("a blown corner's position is live", live_corner),
        ("a blown corner goes where its tail leads, and pulls on it", tails::holds),
        ("a blown corner can be moved to another anchor on its own side", tails::moves),
        ("a corner whose pin drops is blown, once", pin),
        ("a repair fits the spare, and leaves a whole corner alone", repair),
        ("trim works within its range", trim),
        ("coverage is the share of the ground in its shadow", coverage),
        ("cloth stops its own share of sun, rain and hail, and layers multiply", layers),
        ("water is conserved", water),
        ("it touches only the debris that reaches it", distant_debris),
        ("the cloth stays above the ground", above_ground),
        ("its static shape balances the load", statics),
        ("a snapshot runs on exactly as the original", snapshot),
        ("every vector width gives the same bits", vector_widths),
    ];
    Suite {
        lane: Lane::Sail,
        contract: "sail",
        make: attach,
        basics,
        in_full: &[
            blows::CHECKS,
            extremes::CHECKS,
            loads::CHECKS,
            pairs::CHECKS,
            ponds::CHECKS,
            shapes::CHECKS,
            snags::CHECKS,
            tails::CHECKS,
        ],
    }
}

const GALE: SteadyWind = SteadyWind::of(Vec3::new(28.0, 3.0, 9.0));

fn twisted() -> Attachment {
    Attachment { mesh: 9, ..SailBench::twisted() }
}

fn hang(attach: Attach, asked: &Attachment) -> Result<SailBench, String> {
    hang_all(attach, std::slice::from_ref(asked))
}

fn hang_all(attach: Attach, asked: &[Attachment]) -> Result<SailBench, String> {
    let hung = attach(asked, &SailBench::GROUND);
    hung.map(SailBench::of).map_err(|error| format!("a good rig was refused: {error}"))
}

fn middle(bench: &SailBench) -> ClothNode {
    cloth(bench)[bench.sail.meshes()[0].middle as usize]
}

fn cloth(bench: &SailBench) -> Vec<ClothNode> {
    let mut nodes = Vec::new();
    bench.sail.read_cloth(&mut nodes);
    nodes
}

/// A sail whose corner 1, a fake that holds 700 N, has just gone.
fn with_blown_corner(attach: Attach, mut asked: Attachment) -> Result<SailBench, String> {
    asked.fixings[1].hardware.strength = Some(700.0);
    let mut bench = hang(attach, &asked)?;
    bench.run(&GALE, 2.0);
    ensure!(bench.sail.corners()[1].broken, "a corner that holds 700 N outlasted a gale");
    Ok(bench)
}

fn ring_order(attach: Attach) -> Seen {
    let mut asked = twisted();
    for (fixing, rating) in asked.fixings.iter_mut().zip([1e4, 2e4, 3e4, 4e4]) {
        fixing.hardware.rating = rating;
    }
    asked.fixings = [2, 0, 1, 3].map(|index| asked.fixings[index].clone()).into();
    let bench = hang(attach, &asked)?;
    let corners: Vec<_> = bench.sail.corners().iter().map(|c| (&*c.anchor.id, c.rating)).collect();
    let expected = [("a", 1e4), ("b", 2e4), ("c", 3e4), ("d", 4e4)];
    ensure!(corners == expected, "anchors listed as c, a, b, d came back as {corners:?}");
    Ok(())
}

fn refusals(attach: Attach) -> Seen {
    let refusal = |change: fn(&mut Attachment)| {
        let mut asked = twisted();
        change(&mut asked);
        attach(&[asked], &SailBench::GROUND).err()
    };
    let repeated = refusal(|asked| asked.fixings[2] = asked.fixings[0].clone());
    let is_kept = matches!(repeated, Some(AttachError::Repeated(_)));
    ensure!(is_kept, "one anchor twice gave {repeated:?}");
    let line = refusal(|asked| asked.fixings[1].anchor.pos = Vec3::new(0.0, 3.0, 0.0));
    ensure!(matches!(line, Some(AttachError::Collinear(..))), "three in a line gave {line:?}");
    let dart = refusal(|asked| asked.fixings[1].anchor.pos = Vec3::new(-0.8, 3.0, 0.8));
    ensure!(matches!(dart, Some(AttachError::NotConvex(_))), "a dart gave {dart:?}");
    equal(
        "two corners",
        refusal(|asked| asked.fixings.truncate(2)),
        Some(AttachError::Corners(2)),
    )?;
    equal("no sail", attach(&[], &SailBench::GROUND).err(), Some(AttachError::Sails(0)))?;
    let tight = refusal(|asked| asked.tension = 1.5);
    ensure!(matches!(tight, Some(AttachError::Tension(_))), "a tension of 1.5 gave {tight:?}");
    Ok(())
}

fn starts_settled(attach: Attach) -> Seen {
    // On so coarse a mesh the stiffest thing is a rigid anchor, and not the cloth.
    let mut asked = Attachment { mesh: 5, ..twisted() };
    asked.fixings[0].anchor.stiffness = 2e6;
    [twisted(), asked].iter().try_for_each(|asked| stays_settled(hang(attach, asked)?))
}

fn stays_settled(mut bench: SailBench) -> Seen {
    let loads = bench.rest(1.0);
    for (index, corner) in bench.sail.corners().iter().enumerate() {
        let (pretension, mean, peak) = (corner.pretension, loads.mean[index], loads.peak[index]);
        ensure!(
            [mean, peak].iter().all(|load| (load - pretension).abs() <= 0.02 * pretension),
            "in still air a corner hung at {pretension} N had a mean of {mean} N and a peak of {peak} N"
        );
    }
    Ok(())
}

fn carries_weight(attach: Attach) -> Seen {
    let mut bench = hang(attach, &twisted())?;
    let (weight, net) = (bench.sail.mass() * GRAVITY, bench.rest(0.5).net_force);
    ensure!(
        weight > 0.0 && net.distance(Vec3::NEG_Y * weight) < 0.01 * weight,
        "it weighs {weight} N, but in still air its forces on the anchors sum to {net}"
    );
    Ok(())
}

fn tension(attach: Attach) -> Seen {
    let mut pulls = Vec::new();
    for tension in [0.6, 1.0, 1.4] {
        pulls
            .push(hang(attach, &Attachment { tension, ..twisted() })?.sail.corners()[0].pretension);
    }
    ensure!(pulls.is_sorted_by(|a, b| a < b), "tensions of 0.6, 1 and 1.4 pulled {pulls:?} N");
    Ok(())
}

fn breaking(attach: Attach) -> Seen {
    let mut asked = twisted();
    asked.fixings[1].hardware.strength = Some(700.0);
    asked.fixings[3].anchor.rating_hint = Some(750.0);
    let mut bench = hang(attach, &asked)?;
    for _ in 0..180 {
        bench.tick(&GALE);
        for (corner, limit) in bench.sail.corners().iter().zip([1e6, 700.0, 1e6, 750.0]) {
            let load = corner.load;
            ensure!(corner.broken || load <= limit, "a corner that holds {limit} N held {load} N");
        }
    }
    let mut breaks = Vec::new();
    for event in bench.sail_events() {
        if let SailEvent::Break { corner, load, limit, part, .. } = event {
            ensure!(load > limit, "corner {corner} let go at {load} N, under its {limit} N");
            breaks.push((corner, limit, part));
        }
    }
    breaks.sort_by_key(|&(corner, ..)| corner);
    let expected = [(1, 700.0, FailedPart::Hardware), (3, 750.0, FailedPart::Fixing)];
    ensure!(breaks == expected, "expected the breaks {expected:?}, but heard of {breaks:?}");
    let force = bench.sail.corners()[1].force;
    ensure!(force == Vec3::ZERO, "a blown corner still pulls with {force}");
    Ok(())
}

fn live_corner(attach: Attach) -> Seen {
    let whole = hang(attach, &twisted())?.sail.corner_pos(1).ok_or("corner 1 has no position")?;
    let mut bench = with_blown_corner(attach, twisted())?;
    let anchor = bench.anchors[1];
    ensure!(whole.distance(anchor) < 0.5, "a whole corner is at {whole}, its anchor at {anchor}");
    bench.rest(2.0);
    let blown = bench.sail.corner_pos(1).ok_or("a blown corner has no position")?;
    ensure!(blown.distance(anchor) > 1.0, "a blown corner stayed by its anchor, at {blown}");
    ensure!(bench.sail.corner_pos(4).is_none(), "there is a fifth corner");
    Ok(())
}

fn repair(attach: Attach) -> Seen {
    let mut bench = with_blown_corner(attach, twisted())?;
    let spare = Hardware::shackle();
    bench.events.begin(0);
    let before = bench.sail.state_hash();
    for not_blown in [0, 9] {
        bench.sail.repair(not_blown, &spare, &mut bench.events);
    }
    let is_kept = bench.sail.state_hash() == before && bench.events.as_slice().is_empty();
    ensure!(is_kept, "repairing a whole corner changed something");
    bench.sail.repair(1, &spare, &mut bench.events);
    bench.rest(6.0);
    let (corner, events) = (&bench.sail.corners()[1], bench.sail_events().collect::<Vec<_>>());
    ensure!(events == [SailEvent::Repair { corner: 1 }], "a repair was announced as {events:?}");
    ensure!(!corner.broken && corner.limit == spare.rating, "it then held {} N", corner.limit);
    let (load, pretension) = (corner.load, corner.pretension);
    ensure!((load / pretension - 1.0).abs() < 0.1, "it came back to {load} N, not {pretension} N");
    Ok(())
}

fn pin(attach: Attach) -> Seen {
    let mut bench = hang(attach, &twisted())?;
    let (load, limit) = (bench.sail.corners()[2].load, bench.sail.corners()[2].limit);
    [2, 2, 9].into_iter().for_each(|corner| bench.sail.drop_pin(corner, &mut bench.events));
    let due = SailEvent::Break {
        corner: 2,
        load,
        limit,
        part: FailedPart::Pin,
        cause: BreakCause::Flogging,
    };
    equal("its events", bench.sail_events().collect(), vec![due])?;
    bench.rest(1.0);
    equal("its force", bench.sail.corners()[2].force, Vec3::ZERO)
}

fn trim(attach: Attach) -> Seen {
    let mut bench = hang(attach, &twisted())?;
    let mut loads = vec![bench.sail.corners()[2].load];
    for (delta, end) in [(1.0, TRIM_RANGE.end()), (-1.0, TRIM_RANGE.start())] {
        bench.sail.trim(2, delta, &mut bench.events);
        bench.rest(2.0);
        let corner = &bench.sail.corners()[2];
        ensure!(corner.trim == *end, "a trim of {delta} left the turnbuckle at {}", corner.trim);
        let due = Some(SailEvent::Trim { corner: 2, trim: *end });
        equal("its event", bench.sail_events().last(), due)?;
        loads.push(corner.load);
    }
    let is_kept = loads[1] > loads[0] && loads[2] < loads[0];
    ensure!(is_kept, "as hung, tight and eased it had {loads:?} N");
    Ok(())
}

fn coverage(attach: Attach) -> Seen {
    let bench = hang(attach, &twisted())?;
    let bed = |x| Rect { x, z: 0.0, w: 2.0, d: 2.0 };
    // The cloth is 3 m up, so a sun that is two across for one up moves its shadow 6 m.
    let low_east = Vec3::new(2.0, 1.0, 0.0).normalize();
    for (what, rect, sun, ground, expected) in [
        ("under it at noon", bed(0.0), Vec3::Y, 0.0, 1.0..=1.0),
        ("beside it at noon", bed(-6.0), Vec3::Y, 0.0, 0.0..=0.0),
        ("across its edge", bed(2.4), Vec3::Y, 0.0, 0.3..=0.7),
        ("under it in a low sun", bed(0.0), low_east, 0.0, 0.0..=0.0),
        ("where a low sun throws its shadow", bed(-6.0), low_east, 0.0, 1.0..=1.0),
        ("there, but on a terrace 2.4 m high", bed(-6.0), low_east, 2.4, 0.0..=0.0),
        ("under it at night", bed(0.0), Vec3::NEG_Y, 0.0, 0.0..=0.0),
    ] {
        let share = bench.sail.coverage_over(rect, sun, &LevelGround(ground));
        ensure!(expected.contains(&share), "a bed {what} had {share} of shade, not {expected:?}");
    }
    let whole = bench.sail.coverage_over(
        Rect { x: 0.3, z: -0.9, w: 6.0, d: 9.0 },
        Vec3::Y,
        &SailBench::GROUND,
    );
    near_share("the area of its shadow", whole * 54.0, bench.sail.area(), 0.06)
}

fn layers(attach: Attach) -> Seen {
    let sail =
        |corners: [(f32, f32); 4], y, [sun_through, rain_through, hail_through]: [f32; 3]| {
            let mut asked = SailBench::posts_at(&corners.map(|(x, z)| Vec3::new(x, y, z)));
            asked.fixings.iter_mut().for_each(|fixing| fixing.anchor.id += &format!(" at {y}"));
            let fabric =
                Fabric { sun_through, rain_through, hail_through, edge_curve: 0.0, ..asked.fabric };
            Attachment { fabric, mesh: 9, ..asked }
        };
    let between = |west, east| [(west, -3.0), (east, -3.0), (east, 3.0), (west, 3.0)];
    let pair = [
        sail(between(-6.0, 2.0), 3.0, [0.3, 0.9, 0.2]),
        sail(between(-2.0, 6.0), 4.0, [0.5, 0.1, 0.6]),
    ];
    let bench = hang_all(attach, &pair)?;
    for (what, x, w, due, slack) in [
        ("the first", -4.0, 1.0, [1.0, 0.7, 0.1, 0.8], 1e-4),
        ("the second", 4.0, 1.0, [1.0, 0.5, 0.9, 0.4], 1e-4),
        ("both", 0.0, 1.0, [1.0, 0.85, 0.91, 0.88], 1e-4),
        ("neither", 8.0, 1.0, [0.0; 4], 0.0),
        // A quarter of it is under each of those.
        ("all of them", 0.0, 16.0, [0.75, 0.5125, 0.4775, 0.52], 0.06),
    ] {
        let rect = Rect { x, z: 0.0, w, d: 1.0 };
        let Cover { cloth, sun, rain, hail } =
            bench.sail.cover_over(rect, Vec3::Y, &SailBench::GROUND);
        let seen = [("cloth", cloth), ("sun", sun), ("rain", rain), ("hail", hail)];
        for ((name, seen), due) in seen.into_iter().zip(due) {
            near(&format!("under {what}, the share for {name}"), seen, due, slack)?;
        }
        equal("its shade", bench.sail.coverage_over(rect, Vec3::Y, &SailBench::GROUND), sun)?;
    }
    Ok(())
}

fn water(attach: Attach) -> Seen {
    let level = Attachment { fabric: Fabric::waterproof(), mesh: 9, ..SailBench::square([3.0; 4]) };
    let mut bench = hang(attach, &level)?;
    bench.rain_clock = 50.0;
    bench.run(&SteadyWind { rain: 150.0, hail: 20.0, ..SteadyWind::STILL }, 3.0);
    if let Some(pond) = bench.sail.pond_centroid() {
        bench.sail.push_up(Some(Push { at: pond.pos.with_y(0.0), radius: 1.5 }));
        bench.run(&SteadyWind::STILL, 1.5);
        within("what the broom shed", bench.sail.water_books().broomed as f32, 1.0..)?;
    }
    let books = bench.sail.water_books();
    let accounted = books.held + books.through + books.spilled + books.broomed;
    ensure!((accounted - books.caught).abs() <= 1e-4 * books.caught, "the books are {books:?}");
    let pond = bench.sail.pond_mass();
    let is_kept = f64::from(pond) <= 1.0001 * books.held;
    ensure!(is_kept, "a pond of {pond} kg, but {} kg held", books.held);
    Ok(())
}

fn distant_debris(attach: Attach) -> Seen {
    let mut bench = hang(attach, &twisted())?;
    let mut alone = bench.clone();
    bench.throw(Vec3::new(-8.0, 0.5, 0.0), Vec3::X * 20.0, 0.3, 9.0);
    for _ in 0..48 {
        bench.tick(&SteadyWind::STILL);
        ensure!(bench.impulses.is_empty(), "a crate passing 2 m under it got {:?}", bench.impulses);
    }
    let (load, unvisited) = (bench.sail.corners()[0].load, alone.rest(0.8).mean[0]);
    ensure!((load / unvisited - 1.0).abs() < 0.01, "it moved a load from {unvisited} to {load} N");
    Ok(())
}

fn above_ground(attach: Attach) -> Seen {
    let low = Attachment { mesh: 9, ..SailBench::square([1.5, 1.0, 1.5, 1.0]) };
    let mut bench = with_blown_corner(attach, low)?;
    let mut nodes = Vec::new();
    for _ in 0..150 {
        bench.tick(&SteadyWind::of(Vec3::new(3.0, -4.0, 0.0)));
        bench.sail.read_cloth(&mut nodes);
        let lowest = nodes.iter().map(|node| node.pos.y).fold(f32::MAX, f32::min);
        ensure!(lowest >= 0.0, "a node was {} m under it", -lowest);
    }
    Ok(())
}

fn statics(attach: Attach) -> Seen {
    let bench = hang(attach, &twisted())?;
    let shape = bench.sail.static_shape(StaticLoad { pressure: 200.0, ..StaticLoad::default() });
    let forces = shape.map_err(|error| error.to_string())?.corner_forces;
    let lift = forces.iter().sum::<Vec3>().y + bench.sail.mass() * GRAVITY;
    // A bellied sail draws in its edges, so it shows the pressure a little less than its area.
    let expected = 200.0 * bench.sail.area();
    ensure!((lift / expected - 1.0).abs() < 0.15, "200 Pa lifted {lift} N, not about {expected} N");

    let shape = bench.sail.static_shape(StaticLoad { layer: 20.0, ..StaticLoad::default() });
    let forces = shape.map_err(|error| error.to_string())?.corner_forces;
    let carried = -forces.iter().sum::<Vec3>().y / GRAVITY - bench.sail.mass();
    let laid = 20.0 * bench.sail.area();
    ensure!((carried / laid - 1.0).abs() < 0.01, "a layer of {laid} kg weighed {carried} kg");
    Ok(())
}

fn snapshot(attach: Attach) -> Seen {
    let mut original = with_blown_corner(attach, twisted())?;
    let (mut copy, before) = (original.clone(), original.sail.state_hash());
    let breeze = SteadyWind::of(Vec3::Z * 9.0);
    original.run(&breeze, 0.5);
    ensure!(original.sail.state_hash() != before, "its hash ignores its state");
    ensure!(copy.sail.state_hash() == before, "running the original changed the snapshot");
    copy.run(&breeze, 0.5);
    ensure!(copy.sail.state_hash() == original.sail.state_hash(), "they differ after 30 ticks");
    Ok(())
}

fn vector_widths(attach: Attach) -> Seen {
    let pentagon = Attachment { mesh: 9, ..SailBench::regular(3.6, &[2.0, 1.0, 2.0, 1.0, 1.5]) };
    for asked in [twisted(), pentagon] {
        let widest = with_blown_corner(attach, asked.clone())?;
        for vectors in [VectorWidth::Narrower, VectorWidth::Baseline] {
            let other = with_blown_corner(attach, Attachment { vectors, ..asked.clone() })?;
            let is_same = other.sail.state_hash() == widest.sail.state_hash();
            ensure!(is_same, "after a break, {vectors:?} differs from the widest");
        }
    }
    Ok(())
}
