//! What the window remembers between runs.

use std::path::Path;

use serde::{Deserialize, Serialize};
use shades_contracts::audio::Volumes;
use shades_files::{FileError, Settings, read_settings};
use shades_render::Quality;

use crate::dock::Layout;
use crate::model::draft::Draft;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Remembered {
    pub(crate) layout: Layout,
    /// The name of the graphics quality, once someone has chosen one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) graphics: Option<String>,
    pub(crate) volumes: Volumes,
}

impl Settings for Remembered {
    const FORMAT: &'static str = "shades viewer settings";
    const VERSION: u32 = 1;
}

/// Checks the settings file or the draft at `path`, if its `format` is one of the viewer's.
pub fn check_settings(path: &Path, format: &str) -> Option<Result<(), FileError>> {
    match format {
        Remembered::FORMAT => Some(read_settings::<Remembered>(path).map(drop)),
        Draft::FORMAT => Some(read_settings::<Draft>(path).map(drop)),
        _ => None,
    }
}

impl Remembered {
    pub(crate) fn quality(&self) -> Option<Quality> {
        let name = self.graphics.as_deref()?.trim();
        Quality::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}
