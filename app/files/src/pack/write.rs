//! Saving an edited pack, over its own `pack.json` or into a new folder.

use std::fs;
use std::path::{Component, Path};

use shades_campaign::definition::Definition;

use super::{Goods, PACK_FILE, Pack, scenario_called, scenario_source};
use crate::error::{Diagnostic, FileError};
use crate::json::{Parsed, merged, short_value};
use crate::kind::FileKind;
use crate::output::{Output, OutputKind, unwritable, write_new};
use crate::scenario::json_among;
use crate::source::{Source, beside};

impl Pack {
    /// Saves `edited` over its `pack.json`, in which only what was edited changes, and gives the pack
    /// that is there now.
    pub fn save(&self, edited: &Definition) -> Result<Self, FileError> {
        let refusal = || Diagnostic::of_file(Path::new(PACK_FILE), "the built-in pack has no file");
        let (file, saved) = (self.file().ok_or_else(refusal)?, self.with(edited)?);
        Output::claim(file, OutputKind::Json(FileKind::Pack))?.write(&saved.text)?;
        Ok(saved)
    }

    /// Writes `edited` and its jobs into `folder`, which must be new or empty, and gives that pack.
    pub fn save_as(&self, folder: &Path, edited: &Definition) -> Result<Self, FileError> {
        if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
            let refusal =
                Diagnostic::of_file(folder, "it has files in it already, and was left alone");
            return Err(refusal.help("choose a new folder").into());
        }
        let file = folder.join(PACK_FILE);
        let mut files = vec![(file.clone(), self.with(edited)?.text)];
        for name in self.definition.scenarios.keys() {
            let inner = beside(Path::new(PACK_FILE), name);
            if !inner.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
            {
                let why = format!("the job's file {name} would lie outside it");
                return Err(Diagnostic::of_file(folder, why).into());
            }
            files.push((folder.join(inner), self.standing_alone(name)?));
        }
        for (written, (path, text)) in files.iter().enumerate() {
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            let made = made.map_err(|error| unwritable(folder, &error));
            made.and_then(|()| write_new(path, text)).inspect_err(|_| {
                // Half a pack would only stand in the way of the next try.
                files[..written].iter().for_each(|(path, _)| _ = fs::remove_file(path));
                let inner = files.iter().filter_map(|(path, _)| path.parent());
                inner.filter(|inner| *inner != folder).for_each(|inner| _ = fs::remove_dir(inner));
            })?;
        }
        Self::open(&file)
    }

    /// This pack, with the edits that made `edited` from `base`. Also gives the paths of the fields that
    /// both changed, which are as they were edited.
    pub fn with_edits(&self, base: &Definition, edited: &Definition) -> (Definition, Vec<String>) {
        let values = [base, edited, &self.definition].map(short_value);
        let mut clashes = Vec::new();
        let joined = serde_json::from_value(merged("", values.each_ref(), &mut clashes));
        (joined.expect("each field is that of one definition or the other"), clashes)
    }

    /// The pack whose text holds `edited`. Reading that back is what proves that it would open again.
    fn with(&self, edited: &Definition) -> Result<Self, FileError> {
        let source = |text| Source::new(self.file().unwrap_or(Path::new(PACK_FILE)), text);
        let [old, new] = [&self.definition, edited].map(short_value);
        let text = Parsed::new(source(&self.text))?.patched(&old, &new);
        Self::read(self.file(), source(&text))
    }

    /// The text of a job's file, with any parts that it names in other files written out.
    fn standing_alone(&self, name: &str) -> Result<String, FileError> {
        let goods = Goods::of(&self.definition).into();
        let loaded = scenario_called(name, self.file(), &goods)?;
        if loaded.links.iter().all(|link| link.file.is_none()) {
            return Ok(scenario_source(name, self.file())?.text);
        }
        Ok(json_among(&loaded.scenario, Some(&goods)))
    }
}
