//! Scenario files.

mod changes;
mod read;
mod resolve;
mod write;

pub use changes::{Change, scenario_changes};
pub use read::{Loaded, load_scenario, read_scenario, scenario_from_json};
pub(crate) use read::{Part, assemble, read_part, scenario_in};
pub use write::{EditedParts, scenario_json, write_scenario};
