//! Events and figures in words.

use std::collections::BTreeMap;
use std::sync::Arc;

use shades_contracts::debris::{DebrisEvent, DebrisModel, PieceId};
use shades_contracts::game::{EventKind, Failure, Scenario, name_on_sail};
use shades_contracts::player::PlayerEvent;
use shades_contracts::sail::{Hardware, MOST_CORNERS};

mod events;
mod failures;
mod figures;

pub use events::event;
pub use failures::{
    conditions, explanation, failure, fake, fake_in, flaw, losses, sail_down, tells, what_let_go,
};
pub use figures::{
    Unit, capitalised, clock, date, fine_clock, kilonewtons, let_through, percent, percent_toward,
    wind,
};

/// What a corner is called. The letters run on from one sail to the next.
pub fn corner_letter(corner: impl Into<usize>) -> &'static str {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWX";
    const { assert!(LETTERS.len() == MOST_CORNERS) };
    let corner = corner.into();
    LETTERS.get(corner..=corner).unwrap_or("?")
}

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
    /// The anchor that each corner was rigged on, as the sail numbers them.
    pub anchors: Vec<String>,
    /// Each corner's sail, from 0.
    pub sails: Vec<usize>,
    /// The id of each of the yard's anchors.
    yard: Vec<String>,
    /// Where each corner that has been [noted](Self::note) to move now hangs.
    moved: BTreeMap<u8, u16>,
    scenario: Arc<Scenario>,
    /// The name of the model of each piece that has been [noted](Self::note).
    pieces: BTreeMap<PieceId, String>,
    /// Each model of debris.
    pub models: Vec<DebrisModel>,
    unit: Unit,
}

impl Names {
    /// Those of `scenario`, whose sails hang on these `anchors`.
    pub fn of<'a>(scenario: &Arc<Scenario>, anchors: impl Iterator<Item = &'a String>) -> Self {
        let rigged = scenario.rig.all_sails().into_iter().enumerate();
        let sails = rigged.flat_map(|(place, sail)| vec![place; sail.corners.len()]);
        let ((anchors, sails), models) =
            (anchors.cloned().zip(sails).unzip(), scenario.storm.models());
        let yard = scenario.yard().anchors.iter().map(|anchor| anchor.id.clone()).collect();
        let moved = BTreeMap::new();
        Self {
            anchors,
            sails,
            yard,
            moved,
            scenario: scenario.clone(),
            pieces: BTreeMap::new(),
            models,
            unit: Unit::default(),
        }
    }

    /// The same, with pulls told in this `unit`.
    #[must_use]
    pub fn with_pulls_in(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The corners that hang from `anchor`, one for each sail that shares it.
    pub fn corners_on(&self, anchor: &str) -> impl Iterator<Item = usize> {
        (0..self.anchors.len()).filter(move |&corner| self.anchors[corner] == anchor)
    }

    /// The corner of that `sail` that hangs from `anchor`.
    pub fn corner_on(&self, sail: usize, anchor: &str) -> Option<usize> {
        self.corners_on(anchor).find(|&corner| self.sails[corner] == sail)
    }

    /// What a corner was rigged with.
    pub fn hardware(&self, corner: usize) -> Option<&Hardware> {
        // A rig lists its corners sail by sail too, though not in ring order.
        let mut listed = self.scenario.rig.all_corners().zip(&self.sails);
        let place = (self.anchors.get(corner)?, &self.sails[corner]);
        listed.find(|(it, sail)| (&it.anchor, *sail) == place).map(|(it, _)| &it.hardware)
    }

    /// A corner's anchor, and its sail where that is needed to tell it from another.
    pub fn place_of(&self, corner: usize) -> Option<String> {
        let anchor = self.anchors.get(corner)?;
        let is_shared = self.corners_on(anchor).count() > 1;
        Some(if is_shared { name_on_sail(anchor, self.sails[corner]) } else { anchor.clone() })
    }

    /// Remembers what a piece is as it arrives, and where a corner is moved, so that later events can say so.
    pub fn note(&mut self, kind: &EventKind) {
        if let EventKind::Player(PlayerEvent::MoveCorner { corner, anchor }) = *kind {
            self.moved.insert(corner, anchor);
        }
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
    name_on(corner, names.moved.get(&corner).copied(), names)
}

/// The same, for where it hung when it let go.
pub fn failed_corner(failure: &Failure, names: &Names) -> String {
    name_on(failure.corner, failure.moved_to, names)
}

fn name_on(corner: u8, moved_to: Option<u16>, names: &Names) -> String {
    let moved_to = moved_to.and_then(|anchor| names.yard.get(usize::from(anchor)));
    match moved_to.or(names.anchors.get(usize::from(corner))) {
        Some(anchor) => format!("Corner {} ({anchor})", corner_letter(corner)),
        None => "A corner".into(),
    }
}
