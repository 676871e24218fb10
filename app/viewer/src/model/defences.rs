//! Where a defence may stand.

use glam::Vec2;
use shades_contracts::core::Finding;
use shades_contracts::debris::Defence;
use shades_contracts::game::Scenario;

use super::document::problems_of;

/// How far from the spot that was asked for a new defence may be stood, in whole metres each way.
const LEEWAY: i8 = 4;

/// Why the defence at this place in the rig may not stand where it does.
pub(crate) fn refusal_of(place: usize, problems: &[Finding]) -> Option<&Finding> {
    let path = format!("rig.defences[{place}]");
    problems.iter().find(|problem| problem.path == path)
}

/// Adds `defence` at the nearest spot where it may stand, or else where it is. Gives its place in the rig.
pub(crate) fn place_near(scenario: &mut Scenario, defence: Defence) -> usize {
    let steps = || (-LEEWAY..=LEEWAY).map(f32::from);
    let mut moves: Vec<_> = steps().flat_map(|x| steps().map(move |z| Vec2::new(x, z))).collect();
    moves.sort_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));

    // With no budget, since a rig that is over it is never checked for a barred way.
    let (mut trial, place) =
        (Scenario { budget: None, ..scenario.clone() }, scenario.rig.defences.len());
    let mut moved = moves.into_iter().map(|by| Defence {
        x: defence.x + by.x,
        z: defence.z + by.y,
        ..defence.clone()
    });
    let found = moved.find(|moved| {
        trial.rig.defences.truncate(place);
        trial.rig.defences.push(moved.clone());
        problems_of(&trial).is_empty()
    });
    scenario.rig.defences.push(found.unwrap_or(defence));
    place
}
