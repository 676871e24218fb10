//! The defences contract's suite.

mod holding;

use glam::{Quat, Vec2, Vec3};

use crate::core::{Check, Lane, Seen, Suite, ensure};
use crate::debris::{
    DebrisEvent, DebrisImpulse, DebrisModel, DebrisPiece, Defence, DefenceModel, Defences, PieceId,
    Runs,
};
use crate::game::{EventKind, Events, MakeDefences};
use crate::world::stand_in::FlatYard;

/// Checks a maker of defences.
pub fn defences(make: MakeDefences) -> Suite<MakeDefences> {
    let basics: &[Check<MakeDefences>] = &[
        ("a defence takes the nearest piece, and says so", takes_the_nearest),
        ("a defence reaches as far as its level's range, and no further", range),
        ("a stop takes no more than its strength, and never turns a piece back", strength),
        ("a defence waits out its reset", resets),
        ("a heavy piece shrugs off its share of a stop", shrugs),
        ("a piece that flies is left alone", spares_fliers),
        ("a clone runs on as the original does", clones),
    ];
    Suite { lane: Lane::Debris, contract: "defences", make, basics, in_full: &[holding::CHECKS] }
}

// The places of the models that the checks throw.
const PLAIN: u16 = 0;
const HEAVY: u16 = 1;
const FLYING: u16 = 2;

/// A snag stake at the origin, which keeps hold of nothing.
fn stake(make: MakeDefences, level: u32) -> (Defence, Box<dyn Defences>) {
    let model = DefenceModel { holds: false, ..DefenceModel::snag_stake() };
    let placed = Defence { level, ..Defence::new(model, Vec2::ZERO, Runs::EastWest) };
    (placed.clone(), make(&[placed], 4, &FlatYard::default()))
}

/// A 10 kg piece that is `east` of the stake, heading south.
fn piece(id: u64, model: u16, east: f32, speed: f32) -> DebrisPiece {
    let pos = Vec3::new(east, 1.0, 0.0);
    DebrisPiece {
        id: PieceId(id),
        pos,
        prev_pos: pos,
        velocity: Vec3::Z * speed,
        orientation: Quat::IDENTITY,
        r: 0.3,
        mass: 10.0,
        model,
        hit_player: false,
    }
}

fn step(defences: &mut dyn Defences, pieces: &[DebrisPiece]) -> (Vec<DebrisImpulse>, Events) {
    let plain = DebrisModel::default();
    let models = [
        plain.clone(),
        DebrisModel { shrug: 0.75, ..plain.clone() },
        DebrisModel { flies: true, ..plain },
    ];
    let (mut impulses, mut events) = (Vec::new(), Events::default());
    defences.step(pieces, &models, &mut impulses, &mut events);
    (impulses, events)
}

/// The momentum that a fresh stake takes from `piece`, northward.
fn taken_from(make: MakeDefences, level: u32, piece: DebrisPiece) -> f32 {
    let (impulses, _) = step(&mut *stake(make, level).1, &[piece]);
    impulses.iter().fold(0.0, |sum, taken| sum - taken.impulse.z)
}

fn takes_the_nearest(make: MakeDefences) -> Seen {
    let pieces = [(7, 2.0), (8, -1.0), (9, 1.5)].map(|(id, east)| piece(id, PLAIN, east, 5.0));
    let (impulses, events) = step(&mut *stake(make, 1).1, &pieces);
    let taken: Vec<_> = impulses.iter().map(|taken| taken.piece.0).collect();
    ensure!(taken == [8], "of pieces 7, 8 and 9, at 2, 1 and 1.5 m, it took {taken:?}");
    let stop = DebrisEvent::Stopped { piece: PieceId(8), defence: 0, taken: 50.0, held: false };
    let said: Vec<_> = events.kinds().collect();
    ensure!(said == [EventKind::Debris(stop)], "it said {said:?}");
    Ok(())
}

fn range(make: MakeDefences) -> Seen {
    for level in 1..=3 {
        let range = stake(make, level).0.figures().range;
        let [inside, outside] =
            [-0.05, 0.05].map(|by| taken_from(make, level, piece(0, PLAIN, range + by, 5.0)));
        ensure!(
            inside > 0.0 && outside == 0.0,
            "at level {level} it took {inside} kg·m/s just inside {range} m, and {outside} just outside"
        );
    }
    Ok(())
}

fn strength(make: MakeDefences) -> Seen {
    for (level, speed) in [(1, 4.0), (1, 60.0), (3, 60.0)] {
        let due = stake(make, level).0.figures().strength.min(10.0 * speed);
        let taken = taken_from(make, level, piece(0, PLAIN, 1.0, speed));
        ensure!((taken - due).abs() < 0.01, "at level {level} it took {taken} kg·m/s, not {due}");
    }
    Ok(())
}

fn resets(make: MakeDefences) -> Seen {
    let (placed, mut defences) = stake(make, 1);
    let mut stops_in = |_: &u32| !step(&mut *defences, &[piece(0, PLAIN, 1.0, 60.0)]).0.is_empty();
    let stops: Vec<_> = (0..200).filter(&mut stops_in).collect();
    let due: Vec<_> = (0..200).step_by((placed.model.reset * 60.0) as usize).collect();
    ensure!(stops == due, "it stopped a piece at ticks {stops:?}, not {due:?}");
    Ok(())
}

fn shrugs(make: MakeDefences) -> Seen {
    for speed in [4.0, 60.0] {
        let [plain, heavy] =
            [PLAIN, HEAVY].map(|model| taken_from(make, 1, piece(0, model, 1.0, speed)));
        let is_kept = heavy > 0.0 && (heavy - plain / 4.0).abs() < 0.01;
        ensure!(is_kept, "shrugging off three quarters of {plain} kg·m/s, a piece lost {heavy}");
    }
    Ok(())
}

fn spares_fliers(make: MakeDefences) -> Seen {
    let taken = taken_from(make, 3, piece(0, FLYING, 1.0, 5.0));
    ensure!(taken == 0.0, "it took {taken} kg·m/s from one");
    Ok(())
}

fn clones(make: MakeDefences) -> Seen {
    let (_, mut defences) = stake(make, 1);
    let (pieces, ready) = ([piece(0, PLAIN, 1.0, 60.0)], defences.state_hash());
    step(&mut *defences, &pieces);
    ensure!(defences.state_hash() != ready, "a stop leaves the hash as it was");
    let [original, copied] = [defences.clone(), defences].map(|mut defences| {
        let impulses: Vec<_> = (0..90).map(|_| step(&mut *defences, &pieces).0).collect();
        (impulses, defences.state_hash())
    });
    ensure!(original == copied, "after 90 ticks they differ");
    Ok(())
}
