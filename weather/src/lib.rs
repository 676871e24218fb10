//! Wind, rain and hail for SHADES.
//!
//! Everything is worked out from the storm when it is made, and only read afterwards. That is what
//! keeps the weather pure in time.
//!
//! This is a lane: it knows `contracts` alone. The yard reaches it only as a list of shelters.

mod course;
mod curve;
mod field;
mod forecast;
mod gusts;
mod shelter;
mod turbulence;
mod venturi;

use std::sync::Arc;

use shades_contracts::stand_in;
use shades_contracts::weather::{Shelters, Storm, Wind};

/// A storm's weather, shaped by a yard's shelters as well as the storm's own.
pub fn wind(storm: &Storm, shelters: &Shelters) -> Arc<dyn Wind> {
    if storm.stub {
        stand_in::wind(storm, shelters)
    } else {
        Arc::new(field::Weather::new(storm, shelters))
    }
}
