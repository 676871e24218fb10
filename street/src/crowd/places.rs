//! Where guests stand.

use glam::Vec2;
use shades_contracts::sail::Ring;
use shades_contracts::street::Party;
use shades_contracts::world::{Cell, World};

/// The room that a guest keeps from the next, m.
const ELBOW_ROOM: f32 = 1.1;
/// How far in from the line between two anchors the curved edge of the cloth gives cover, m.
const WELL_UNDER: f32 = 0.6;
/// How far from the bed they keep, m.
const OFF_THE_BED: f32 = 0.3;

/// One guest's places.
#[derive(Clone, Copy)]
pub(super) struct Spots {
    pub(super) dry: Vec2,
    /// Under a sail, if there is room there.
    pub(super) wet: Vec2,
}

/// Each guest's places: the free ones nearest to where the party gathers.
pub(super) fn spots(party: &Party, rings: &[Ring], world: &dyn World) -> Vec<Spots> {
    let bed = world.garden_bed();
    let is_free = |at: &Vec2| world.is_walkable(*at) && bed.distance(*at) > OFF_THE_BED;
    let mut free: Vec<_> = Cell::all().map(Cell::centre).filter(is_free).collect();
    free.sort_by(|a, b| a.distance(party.gather).total_cmp(&b.distance(party.gather)));
    let spaced = |suits: &dyn Fn(Vec2) -> bool| {
        let mut taken: Vec<Vec2> = Vec::new();
        for &at in free.iter().filter(|&&at| suits(at)) {
            if taken.len() < party.guests.len()
                && taken.iter().all(|it| it.distance(at) > ELBOW_ROOM)
            {
                taken.push(at);
            }
        }
        taken
    };
    let dry = spaced(&|_| true);
    let wet = spaced(&|at| rings.iter().any(|ring| ring.depth(at) > WELL_UNDER));
    let spots_of = |guest: usize| {
        let dry = dry.get(guest).copied().unwrap_or(party.gather);
        Spots { dry, wet: wet.get(guest).copied().unwrap_or(dry) }
    };
    (0..party.guests.len()).map(spots_of).collect()
}
