//! Saving an edited scenario back into the files that it came from.

use std::path::Path;

use shades_contracts::game::Scenario;

use super::Loaded;
use crate::error::FileError;
use crate::json::laid_out;
use crate::kind::FileKind;
use crate::output::{Output, OutputKind};
use crate::scenario::{Link, shortened};

/// Where an edited part goes, when it came from a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditedParts {
    /// Back into that file, for every scenario that names it.
    IntoTheirFiles,
    /// Into the scenario, which then stops naming that file.
    IntoTheScenario,
}

impl Loaded {
    /// The files of the parts that are different in `edited`.
    pub fn edited_files(&self, edited: &Scenario) -> Vec<&Path> {
        let links = self.links.iter().filter(|link| self.is_edited(link, edited));
        links.filter_map(|link| link.file.as_deref()).collect()
    }

    /// Saves `edited` over this scenario's file at `path`. Parts that were not edited keep their names,
    /// and what a job has from its pack stays there.
    pub fn save(
        &self,
        path: &Path,
        edited: &Scenario,
        parts: EditedParts,
    ) -> Result<(), FileError> {
        let own = self.job.as_ref().map(|job| job.own_part(path, &self.scenario, edited));
        let own = own.transpose()?;
        let mut whole = shortened(own.as_ref().unwrap_or(edited), self.goods.as_deref());
        let mut files = Vec::new();
        for link in &self.links {
            let part = &mut whole[link.kind.name()];
            match &link.file {
                _ if !self.is_edited(link, edited) => {}
                Some(file) if parts == EditedParts::IntoTheirFiles => {
                    files.push((
                        Output::claim(file, OutputKind::Json(link.kind))?,
                        if part.is_null() { "{}\n".into() } else { laid_out(part) },
                    ));
                }
                _ => continue,
            }
            *part = link.name.as_str().into();
        }
        if let Some(fields) = whole.as_object_mut() {
            fields.retain(|_, field| !field.is_null());
            if let Some(schema) = &self.schema {
                fields.shift_insert(0, "$schema".into(), schema.as_str().into());
            }
        }
        files.push((Output::claim(path, OutputKind::Json(FileKind::Scenario))?, laid_out(&whole)));
        // All are claimed first, so that one read-only file does not leave the parts at odds.
        files.into_iter().try_for_each(|(output, text)| output.write(text))
    }

    fn is_edited(&self, link: &Link, edited: &Scenario) -> bool {
        match link.kind {
            FileKind::Site => self.scenario.site != edited.site,
            FileKind::Storm => self.scenario.storm != edited.storm,
            _ => self.scenario.rig != edited.rig,
        }
    }
}
