//! Events and figures in words.

mod events;
mod failures;
mod figures;

use shades_contracts::street::StreetScene;

pub use events::event;
pub use failures::{explanation, failed_part, failure, fake_in, flaw, losses, sail_down, tells};
pub use figures::{
    capitalised, clock, date, fine_clock, kilonewtons, overload, percent, percent_toward, wind,
};

/// What the corners are called, in ring order.
pub const CORNER_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// How much an event matters, and which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// It just happened.
    Plain,
    /// It helps.
    Good,
    /// It may do harm.
    Warning,
    /// It did harm.
    Bad,
}

/// What the numbers in events stand for.
#[derive(Clone, Debug)]
pub struct Names {
    /// Each corner's anchor, in ring order.
    pub anchors: Vec<String>,
    /// Each model of debris.
    pub models: Vec<String>,
    /// The guests and the rules.
    pub street: Option<StreetScene>,
}

/// Such as "Corner B (fascia)".
pub fn corner_name(corner: u8, names: &Names) -> String {
    let index = usize::from(corner);
    match (CORNER_LETTERS.get(index), names.anchors.get(index)) {
        (Some(letter), Some(anchor)) => format!("Corner {letter} ({anchor})"),
        _ => "A corner".into(),
    }
}
