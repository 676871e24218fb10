//! A blown corner that is held by its tail.

use super::*;
use crate::sail::{Tail, seat_toward};
use crate::world::Anchor;

pub(super) const CHECKS: &[Check<Attach>] = &[
    ("a tail bears its share of the weight and the wind, and none when it is slack", bears),
    ("two tails are held at once", two_tails),
    ("a corner that is moved hangs from its new anchor with no shock", no_shock),
    ("a corner can be moved to another sail's anchor, and leaves that sail as it was", joins),
];

/// Corner 1 is gone, and its tail leads to that corner's anchor.
fn held(attach: Attach, length: f32) -> Result<(SailBench, Tail), String> {
    let mut bench = with_blown_corner(attach, twisted())?;
    bench.rest(2.0);
    let mut tail = Tail { corner: 1, lead: bench.anchors[1], length: 6.0 };
    while tail.length > length {
        tail.length -= 0.02;
        bench.sail.hold_tails(&[tail]);
        bench.rest(TICK.into());
    }
    bench.rest(4.0);
    Ok((bench, tail))
}

pub(super) fn holds(attach: Attach) -> Seen {
    let (mut bench, tail) = held(attach, 0.8)?;
    let corner = bench.sail.corner_pos(1).ok_or("the corner has no place")?;
    within("how far it is from the lead", corner.distance(tail.lead), 0.77..0.9)?;
    let (pull, toward) = (bench.sail.tail_pull(1), (corner - tail.lead).normalize());
    within("its pull along the rope", pull.dot(toward) / pull.length(), 0.99..)?;
    equal("whether it is still blown", bench.sail.corners()[1].broken, true)?;

    let hash = bench.sail.state_hash();
    for tail in [None, Some(Tail { corner: 0, ..tail }), Some(Tail { corner: 9, ..tail })] {
        bench.sail.hold_tails(tail.as_slice());
        ensure!(bench.sail.state_hash() != hash, "the tail is not hashed");
        bench.rest(0.1);
        equal("the pull of no tail, or a whole corner's", bench.sail.tail_pull(1), Vec3::ZERO)?;
    }
    Ok(())
}

fn bears(attach: Attach) -> Seen {
    let (mut bench, tail) = held(attach, 0.8)?;
    let borne = bench.rest(TICK.into()).net_force + bench.sail.tail_pull(1);
    let weight = Vec3::NEG_Y * bench.sail.mass() * GRAVITY;
    near_point("what the anchors and the tail bear", borne, weight, 0.05 * weight.length())?;

    let mut mean_pull = |speed: f32| {
        let wind = SteadyWind::of(Vec3::Y * speed);
        bench.run(&wind, 3.0);
        bench.sail.tail_pull(1).length()
    };
    let (breeze, gale) = (mean_pull(8.0), mean_pull(16.0));
    within("its pull in twice the wind, as a share,", gale / breeze, 2.0..5.0)?;
    bench.sail.hold_tails(&[Tail { length: 20.0, ..tail }]);
    bench.run(&GALE, 0.5);
    equal("a slack tail's pull", bench.sail.tail_pull(1), Vec3::ZERO)
}

/// A post `way` from corner 1's anchor, whose fixing holds 2.5 kN.
fn other_anchor(bench: &SailBench, way: Vec3) -> std::sync::Arc<Anchor> {
    let own = Anchor::clone(&bench.sail.corners()[1].anchor);
    Anchor { id: "other".into(), pos: own.pos + way, rating_hint: Some(2500.0), ..own }.into()
}

/// Straight out from the middle of the sail, through corner 1.
fn outward(bench: &SailBench) -> Vec3 {
    (bench.anchors[1] - bench.anchors[3]).normalize()
}

fn clip_on(bench: &mut SailBench, anchor: &std::sync::Arc<Anchor>) {
    bench.sail.move_corner(1, anchor, anchor.pos);
    bench.anchors[1] = anchor.pos;
    bench.sail.repair(1, &Hardware::shackle(), &mut bench.events);
}

pub(super) fn moves(attach: Attach) -> Seen {
    let mut bench = with_blown_corner(attach, twisted())?;
    let (own, hash) = (bench.anchors[1], bench.sail.state_hash());
    let (beyond, behind) =
        [2.0, -7.0].map(|far| other_anchor(&bench, outward(&bench) * far)).into();
    let neighbours = bench.sail.corners()[2].anchor.clone();
    for (corner, anchor) in [(0, &beyond), (9, &beyond), (1, &behind), (1, &neighbours)] {
        bench.sail.move_corner(corner, anchor, anchor.pos);
        ensure!(bench.sail.state_hash() == hash, "corner {corner} was moved to {anchor:?}");
    }
    clip_on(&mut bench, &beyond);
    bench.rest(6.0);
    let corner = &bench.sail.corners()[1];
    let seen = (&*corner.anchor.id, &*corner.rigged_on.id, corner.limit, corner.broken);
    equal("its anchors, its limit and whether it is blown", seen, ("other", "b", 2500.0, false))?;
    // The diagonal is already straight, so the tail makes up the whole way.
    near_point("its seat", corner.seat, own, 0.01)?;
    within("its way from there", bench.sail.corner_pos(1).map_or(9.0, |at| at.distance(own)), ..0.5)
}

fn no_shock(attach: Attach) -> Seen {
    let blown = with_blown_corner(attach, twisted())?;
    let out = outward(&blown);
    let aside = out.cross(Vec3::Y);
    for way in [2.5 * out, 2.0 * aside, out - 2.0 * aside, out - Vec3::Y, -1.5 * out] {
        let (mut bench, anchor) = (blown.clone(), other_anchor(&blown, way));
        bench.rest(2.0);
        let seat = seat_toward(bench.sail.corners(), 1, &anchor).ok_or("it has no seat")?;
        clip_on(&mut bench, &anchor);
        let peaks = bench.rest(6.0).peak;
        for (corner, peak) in bench.sail.corners().iter().zip(peaks) {
            within(
                &format!("{way} away, a peak over the pretension"),
                peak / corner.pretension,
                ..1.2,
            )?;
        }
        let away = bench.sail.corner_pos(1).map_or(9.0, |at| at.distance(anchor.pos));
        near("its way from the anchor", away, seat.distance(anchor.pos) + 0.3, 0.05)?;
    }
    Ok(())
}

fn joins(attach: Attach) -> Seen {
    // A second sail stands beyond corner 1, with its nearest post 1 m from that corner's.
    let (first, mut second) = (twisted(), twisted());
    let [own, far] = [1, 3].map(|corner| first.fixings[corner].anchor.pos);
    let way = (own - far) + (own - far).normalize();
    for fixing in &mut second.fixings {
        fixing.anchor.pos += way;
        fixing.anchor.id += " of the second";
    }
    let hung = attach(&[first, second], &SailBench::GROUND).map_err(|error| error.to_string())?;
    let mut bench = SailBench::of(hung);
    bench.sail.drop_pin(1, &mut bench.events);
    let shared = bench.sail.corners()[7].anchor.clone();
    clip_on(&mut bench, &shared);
    bench.rest(5.0);
    let [moved, host] = [1, 7].map(|corner| &bench.sail.corners()[corner]);
    ensure!(!moved.broken && !host.broken, "one of the two let go");
    within("the pull of the one along the other's", moved.force.dot(host.force), ..0.0)?;
    near("the other's load over its pretension", host.load / host.pretension, 1.0, 0.5)
}

fn two_tails(attach: Attach) -> Seen {
    let mut bench = hang(attach, &twisted())?;
    let tails = [1, 2].map(|corner| {
        bench.sail.drop_pin(corner, &mut bench.events);
        Tail { corner: corner as u8, lead: bench.anchors[corner], length: 0.8 }
    });
    bench.sail.hold_tails(&tails);
    bench.rest(3.0);
    for Tail { corner, lead, .. } in tails {
        let at = bench.sail.corner_pos(corner.into()).ok_or("a corner has no place")?;
        within("a corner's way from its lead", at.distance(lead), 0.77..0.9)?;
        let pull = bench.sail.tail_pull(corner.into());
        within(
            "its pull along its own rope",
            pull.normalize().dot((at - lead).normalize()),
            0.99..,
        )?;
    }
    Ok(())
}
