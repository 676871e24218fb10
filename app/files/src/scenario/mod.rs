//! Scenario files.

mod changes;
mod read;
mod resolve;
mod write;

pub use changes::{Change, scenario_changes};
pub use read::{Loaded, load_scenario, load_to_mend, read_scenario, scenario_from_json};
pub(crate) use read::{Part, assemble, load_with, read_part, scenario_with};
pub(crate) use write::json_among;
pub use write::{EditedParts, scenario_json, write_scenario};
