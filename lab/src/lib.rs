//! Work done by running storms: bots, sweeps, estimates, seasons, the balance checks and the planner.
//!
//! It knows `game` and `contracts`, and is handed the lanes. It knows no file or window.

pub mod balance;
mod bot;
mod conduct;
mod estimate;
mod guards;
pub mod plan;
mod quote;
mod rigger;
mod season;
mod seasons;
pub mod sweep;

pub use bot::{Bot, Skill};
pub use conduct::Conduct;
pub use estimate::{Estimate, estimate};
pub use guards::upwind_of_the_bed;
pub use season::{Season, SeasonError, SeasonEvent, SeasonJob, SeasonPlan, season};
pub use seasons::{Standing, compare_conduct};
