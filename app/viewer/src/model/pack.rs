//! The pack being edited: its history, its problems, and how it stands to its file.

use std::path::Path;
use std::sync::Arc;

use shades_contracts::scenario::ScenarioProblem;
use shades_files::{FileError, Pack};
use shades_game::definition::Definition;

use super::document::NotSaved;
use super::undo::Undoable;

pub(crate) struct PackDraft {
    /// These hold no scenarios. Those have files of their own, which undoing must not bring back.
    draft: Undoable<Arc<Definition>>,
    unedited: Arc<Definition>,
    problems: Vec<ScenarioProblem>,
    /// The last draft that had no problems, with its scenarios.
    good: Arc<Definition>,
    /// What was last read or written.
    saved: Pack,
    /// Why its files cannot be read now.
    pub(crate) broken: Option<FileError>,
    /// The fields that were changed both here and on disk.
    pub(crate) clashes: Vec<String>,
}

fn without_scenarios(pack: &Pack) -> Arc<Definition> {
    Arc::new(Definition { scenarios: Default::default(), ..pack.definition().clone() })
}

impl PackDraft {
    pub(crate) fn new(saved: Pack) -> Self {
        let (unedited, good) = (without_scenarios(&saved), Arc::new(saved.definition().clone()));
        let (problems, broken, clashes) = Default::default();
        let draft = Undoable::new(unedited.clone());
        Self { draft, unedited, problems, good, saved, broken, clashes }
    }

    /// The pack with every edit made, whether or not it makes sense.
    pub(crate) fn draft(&self) -> &Arc<Definition> {
        &self.draft.now
    }

    pub(crate) fn good(&self) -> &Arc<Definition> {
        &self.good
    }

    pub(crate) fn saved(&self) -> &Pack {
        &self.saved
    }

    pub(crate) fn problems(&self) -> &[ScenarioProblem] {
        &self.problems
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.draft.now != self.unedited
    }

    /// Where it is kept.
    pub(crate) fn title(&self) -> String {
        let shown = |file: &Path| shades_files::printable(&file.display().to_string());
        self.saved.file().map_or("The built-in pack".into(), shown)
    }

    /// Replaces the draft. All the edits of one `gesture`, such as a drag, are one step to undo.
    pub(crate) fn edit(&mut self, definition: Definition, gesture: Option<u64>) {
        if definition != *self.draft.now {
            self.step(|draft| draft.set(Arc::new(definition), gesture));
        }
    }

    pub(crate) fn history(&self) -> &Undoable<Arc<Definition>> {
        &self.draft
    }

    pub(crate) fn end_gesture(&mut self) {
        self.draft.end_gesture();
    }

    /// Moves through the history, and checks the draft that this leaves.
    pub(crate) fn step(&mut self, step: impl FnOnce(&mut Undoable<Arc<Definition>>)) {
        step(&mut self.draft);
        let scenarios = self.saved.definition().scenarios.clone();
        let whole = Definition { scenarios, ..Definition::clone(&self.draft.now) };
        self.problems = whole.problems();
        if self.problems.is_empty() {
            self.good = Arc::new(whole);
        }
    }

    /// Reads its files again. Unsaved edits stay, on top of whatever has changed there.
    pub(crate) fn reload(&mut self) {
        let Some(read) = self.saved.file().map(Pack::open) else { return };
        self.broken = read.as_ref().err().cloned();
        let Some(newer) = read.ok().filter(|newer| *newer != self.saved) else { return };
        let (joined, clashes) = self.saved.carry_edits(&self.draft.now, &newer);
        self.clashes.extend(clashes);
        self.adopt(newer, joined);
    }

    /// Ends a clash, by taking the file or by keeping the draft. Taking can be undone.
    pub(crate) fn settle_with_disk(&mut self, takes_theirs: bool) {
        self.clashes.clear();
        if takes_theirs {
            self.edit(Definition::clone(&self.unedited), None);
        }
    }

    pub(crate) fn save(&mut self) -> Result<(), NotSaved> {
        self.reload();
        self.require_sense()?;
        match &self.broken {
            _ if self.saved.file().is_none() => Err(NotSaved::HasNoFile),
            Some(error) => Err(NotSaved::Failed(error.clone())),
            None if !self.clashes.is_empty() => Err(NotSaved::ChangedOnDisk),
            None => self.after_writing(self.saved.save(&self.draft.now)),
        }
    }

    /// Writes a new pack in `folder`, and makes that its own.
    pub(crate) fn save_as(&mut self, folder: &Path) -> Result<(), NotSaved> {
        self.require_sense()?;
        self.after_writing(self.saved.save_as(folder, &self.draft.now))
    }

    pub(crate) fn require_sense(&self) -> Result<(), NotSaved> {
        if self.problems.is_empty() { Ok(()) } else { Err(NotSaved::HasProblems) }
    }

    fn after_writing(&mut self, written: Result<Pack, FileError>) -> Result<(), NotSaved> {
        let written = written.map_err(NotSaved::Failed)?;
        // Reading tidies names, so what was read is what counts as saved.
        let tidied = Definition::clone(&without_scenarios(&written));
        (self.broken, self.clashes) = Default::default();
        self.adopt(written, tidied);
        Ok(())
    }

    fn adopt(&mut self, saved: Pack, draft: Definition) {
        (self.unedited, self.saved) = (without_scenarios(&saved), saved);
        self.step(|history| {
            if draft != *history.now {
                history.set(Arc::new(draft), None);
            }
        });
    }
}
