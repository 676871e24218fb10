//! The anchor contract's suite.

mod trees;

use super::{TREE_ANCHOR, site};
use crate::core::{Check, Lane, Seen, Suite, TICK, ensure, seconds_at};
use crate::game::MakeWorld;
use crate::weather::stand_in::{SteadyWind, StubWind};
use crate::world::Anchor;

/// Checks the anchors of a maker of yards.
pub fn anchor(make: MakeWorld) -> Suite<MakeWorld> {
    let basics: &[Check<MakeWorld>] = &[
        ("anchors are the site's, in order, and their rest positions never move", as_listed),
        ("a rigid anchor's sway is its rest position", rigid),
        ("sway is an absolute position, not an offset", absolute),
        ("sway is pure in time", pure),
        ("the cheap position agrees with sway to a millimetre", agrees),
    ];
    Suite { lane: Lane::World, contract: "anchor", make, basics, in_full: &[trees::CHECKS] }
}

const TIMES: [f64; 5] = [0.0, 5.0, 17.31, 33.5, 88.0];

fn gale() -> StubWind {
    StubWind::storm(1, 90.0)
}

fn as_listed(make: MakeWorld) -> Seen {
    let listed: Vec<_> = site().anchors.iter().map(Anchor::from).collect();
    let mut world = make(&site());
    ensure!(world.anchors() == listed, "they are {:?}", world.anchors());
    world.update(TICK, 6.0, &gale());
    ensure!(world.anchors() == listed, "after an update they are {:?}", world.anchors());
    Ok(())
}

fn rigid(make: MakeWorld) -> Seen {
    let world = make(&site());
    for (index, anchor) in site().anchors.iter().enumerate().filter(|(_, it)| it.tree.is_none()) {
        for t in TIMES {
            let at = world.sway(index, t, &gale());
            let is_kept = at == anchor.pos;
            ensure!(is_kept, "{:?} rests at {}, and swayed to {at}", anchor.id, anchor.pos);
        }
    }
    Ok(())
}

fn absolute(make: MakeWorld) -> Seen {
    let (world, rest) = (make(&site()), site().anchors[TREE_ANCHOR].pos);
    for t in TIMES {
        let calm = world.sway(TREE_ANCHOR, t, &SteadyWind::STILL);
        ensure!(calm == rest, "in still air an anchor that rests at {rest} is at {calm}");
        let blown = world.sway(TREE_ANCHOR, t, &gale());
        ensure!(blown.distance(rest) < 3.0, "an anchor that rests at {rest} blew to {blown}");
    }
    Ok(())
}

fn pure(make: MakeWorld) -> Seen {
    let (mut world, wind) = (make(&site()), gale());
    let forward = TIMES.map(|t| world.sway(TREE_ANCHOR, t, &wind));
    world.update(TICK, 40.0, &wind);
    for (t, first) in TIMES.into_iter().zip(forward).rev() {
        let again = world.sway(TREE_ANCHOR, t, &wind);
        ensure!(again == first, "at {t} s it gave {first}, and later {again}");
    }
    Ok(())
}

fn agrees(make: MakeWorld) -> Seen {
    let wind = gale();
    for first in [1, 3000] {
        let mut world = make(&site());
        let (now, rest) = (world.anchor_now(TREE_ANCHOR), site().anchors[TREE_ANCHOR].pos);
        ensure!(now == rest, "before any update it is {now}, not {rest}");
        for tick in first..first + 1500 {
            let t = seconds_at(tick);
            world.update(TICK, t, &wind);
            for anchor in (0..world.anchors().len()).filter(|_| (tick - first) % 199 == 0) {
                let (now, sway) = (world.anchor_now(anchor), world.sway(anchor, t, &wind));
                ensure!(now.distance(sway) <= 1e-3, "at {t:.2} s it is {now}, and sway is {sway}");
            }
        }
    }
    Ok(())
}
