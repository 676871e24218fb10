//! The sites, storms, rigs, scenarios and pack that are built into the program.

use shades_campaign::definition::Definition;
use shades_contracts::game::Scenario;
use shades_contracts::weather::Storm;

use crate::json::Parsed;
use crate::pack::Pack;
use crate::scenario::{Part, assemble, read_part};
pub use crate::shelves::*;

/// The backyard in a southerly buster.
pub fn default_scenario() -> Scenario {
    scenario(DEFAULT).expect(TESTED)
}

/// The shipped game.
pub fn pack() -> Definition {
    Pack::built_in().definition().clone()
}

/// The one of [`SCENARIOS`] that is called `name`, in any letter case.
pub fn scenario(name: &str) -> Option<Scenario> {
    let file = Parsed::new(SCENARIOS.source(name)?);
    Some(file.and_then(|file| assemble(file, None)).expect(TESTED).scenario)
}

/// The one of [`STORMS`] that is called `name`.
pub fn storm(name: &str) -> Option<Storm> {
    let file = Parsed::new(STORMS.source(name)?);
    let (scenario, _) = file.and_then(|file| read_part(Part::Storm, file)).expect(TESTED);
    Some(scenario.storm)
}
