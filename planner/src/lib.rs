//! Real sails: a [`Survey`] of tape measurements, the [`plan`] of its loads and parts, and that plan's
//! [`report`] in words and as a page.
//!
//! It knows `game` and `contracts`, and is handed the lanes. It knows no file, terminal or window.

mod report;
mod sizing;
mod survey;

pub use report::*;
pub use sizing::*;
pub use survey::*;
