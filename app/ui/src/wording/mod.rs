//! Events and figures in words.

use std::collections::BTreeMap;
use std::sync::Arc;

use shades_contracts::debris::{DebrisEvent, DebrisModel, PieceId};
use shades_contracts::game::{EventKind, Scenario};

mod events;
mod failures;
mod figures;

pub use events::event;
pub use failures::{
    conditions, explanation, failure, fake, fake_in, flaw, losses, sail_down, tells, what_let_go,
};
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
    scenario: Arc<Scenario>,
    /// The name of the model of each piece that has been [noted](Self::note).
    pieces: BTreeMap<PieceId, String>,
    /// Each model of debris.
    pub models: Vec<DebrisModel>,
}

impl Names {
    /// Those of `scenario`, whose sail hangs on these `anchors`.
    pub fn of<'a>(scenario: &Arc<Scenario>, anchors: impl Iterator<Item = &'a String>) -> Self {
        let (anchors, models) = (anchors.cloned().collect(), scenario.storm.models());
        Self { anchors, scenario: scenario.clone(), pieces: BTreeMap::new(), models }
    }

    /// Remembers what a piece is as it arrives, so that later events can call it that.
    pub fn note(&mut self, kind: &EventKind) {
        if let EventKind::Debris(DebrisEvent::Spawn { piece, model, .. }) = *kind {
            self.pieces
                .extend(self.models.get(usize::from(model)).map(|it| (piece, it.name.clone())));
        }
    }

    /// Such as "the crate".
    fn piece(&self, piece: PieceId) -> String {
        self.pieces.get(&piece).map_or("some debris".into(), |name| format!("the {name}"))
    }
}

/// Such as "Corner B (fascia)".
pub fn corner_name(corner: u8, names: &Names) -> String {
    let index = usize::from(corner);
    match (CORNER_LETTERS.get(index), names.anchors.get(index)) {
        (Some(letter), Some(anchor)) => format!("Corner {letter} ({anchor})"),
        _ => "A corner".into(),
    }
}
