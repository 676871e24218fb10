//! The plan of a real sail, in words.
//!
//! [`report`] words a plan once. The [`html`] page, the [`json`], the terminal's report and the game's
//! planning screen only lay that out, so they cannot disagree.
//!
//! It must not know a window, a terminal or a lane. It works out no load and chooses no part: `lab` does.

mod figures;
mod html;
mod json;
mod report;
pub mod units;
mod words;

pub use html::{html, shade_colour};
pub use json::json;
pub use report::{Block, Cell, Figure, Finding, Report, Section, Table, Tone, Topic};
pub use words::{NOTICE, report};
