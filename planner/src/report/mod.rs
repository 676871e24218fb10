//! The plan of a real sail, in words.
//!
//! [`report`] words a plan once. The [`html`] page, the [`json`], the terminal's report and the game's
//! planning screen only lay that out, so they cannot disagree.
//!
//! It works out no load and chooses no part.

mod blocks;
mod figures;
mod html;
mod json;
pub mod units;
mod words;

pub use blocks::{Block, Cell, Figure, Remark, Report, Section, Table, Tone, Topic};
pub use html::{html, shade_colour};
pub use json::json;
pub use words::{NOTICE, report};
