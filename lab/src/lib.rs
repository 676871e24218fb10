//! Work done by running storms: bots, sweeps, estimates, seasons and the balance checks.
//!
//! It knows `campaign`, `game` and `contracts`, and is handed the lanes. It knows no file or window.

pub mod balance;
mod bot;
mod conduct;
mod defence_placement;
mod estimate;
mod layouts;
mod outfits;
mod quote;
mod season;
mod seasons;
pub mod sweep;

pub use bot::{Bot, Skill};
pub use conduct::Conduct;
pub use defence_placement::upwind_of_the_bed;
pub use estimate::{Estimate, estimate, test_gust};
pub use season::{Season, SeasonError, SeasonEvent, SeasonJob, SeasonPlan, season};
pub use seasons::{Standing, compare_conduct};
