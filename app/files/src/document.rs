//! Reading a file of any kind.

use std::path::Path;

use shades_campaign::Career;
use shades_contracts::sail::{MembraneCase, Rig};
use shades_contracts::weather::Storm;
use shades_contracts::world::Site;
use shades_game::Recording;
use shades_planner::Survey;

use crate::case::case_in;
use crate::error::{Diagnostic, FileError};
use crate::goods::Goods;
use crate::json::Parsed;
use crate::kind::FileKind;
use crate::loaded::{Loaded, scenario_with};
use crate::pack::Pack;
use crate::recording::recording_in;
use crate::scenario::{Part, read_part};
use crate::settings::settings_in;
use crate::source::Source;
use crate::stored::format_of;
use crate::survey::survey_in;

/// A file of any kind, read and checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    /// A scenario.
    Scenario(Box<Loaded>),
    /// A recording.
    Recording(Box<Recording>),
    /// A yard.
    Site(Site),
    /// A storm.
    Storm(Storm),
    /// A rig. Its anchors are not checked, since it has no site.
    Rig(Rig),
    /// A static membrane case.
    Case(MembraneCase),
    /// A game's definition, with its jobs' scenarios.
    Pack(Box<Pack>),
    /// A real sail's fixings, as they were taped.
    Survey(Box<Survey>),
    /// A player's saved game.
    Career(Box<Career>),
    /// What a window remembers. Only that window knows its fields, so they are not yet checked.
    Settings {
        /// Whose they are.
        format: String,
    },
}

impl Document {
    /// What kind of file it was.
    pub fn kind(&self) -> FileKind {
        match self {
            Self::Scenario(_) => FileKind::Scenario,
            Self::Recording(_) => FileKind::Recording,
            Self::Site(_) => FileKind::Site,
            Self::Storm(_) => FileKind::Storm,
            Self::Rig(_) => FileKind::Rig,
            Self::Case(_) => FileKind::Case,
            Self::Pack(_) => FileKind::Pack,
            Self::Survey(_) => FileKind::Survey,
            Self::Career(_) => FileKind::Career,
            Self::Settings { .. } => FileKind::Settings,
        }
    }
}

/// Reads and checks the file at `path`, whatever its kind, or the pack in that folder.
pub fn read_any(path: &Path) -> Result<Document, FileError> {
    read_under(None, path)
}

/// [`read_any`], but a scenario may name the goods of `pack`, wherever it lies.
pub fn read_under(pack: Option<&Pack>, path: &Path) -> Result<Document, FileError> {
    read(pack, path, |clashes| FileError::join(Ok(()), clashes.to_vec()))
}

/// [`read_under`], but an impossible scene opens too, for an editor to mark and mend.
pub fn read_to_mend(pack: Option<&Pack>, path: &Path) -> Result<Document, FileError> {
    read(pack, path, |_| Ok(()))
}

fn read(
    pack: Option<&Pack>,
    path: &Path,
    allow: fn(&[Diagnostic]) -> Result<(), FileError>,
) -> Result<Document, FileError> {
    let as_pack = || {
        let pack = Pack::open_to_mend(path)?;
        allow(pack.clashes()).map(|()| Document::Pack(pack.into()))
    };
    if path.is_dir() {
        return as_pack();
    }
    let source = Source::read(path)?;
    let part = |part, source| {
        let (scenario, clashes) = read_part(part, Parsed::new(source)?)?;
        allow(&clashes).map(|()| scenario)
    };
    Ok(match FileKind::of(&source, FileKind::Scenario) {
        FileKind::Scenario => {
            let loaded = scenario_with(source, pack.map(|it| Goods::of(it.definition())))?;
            allow(&loaded.clashes)?;
            Document::Scenario(loaded.into())
        }
        FileKind::Recording => Document::Recording(recording_in(&source)?.into()),
        FileKind::Site => Document::Site(part(Part::Site, source)?.site),
        FileKind::Storm => Document::Storm(part(Part::Storm, source)?.storm),
        FileKind::Rig => Document::Rig(part(Part::Rig, source)?.rig),
        FileKind::Case => Document::Case(case_in(&Parsed::new(source)?)?),
        FileKind::Pack => as_pack()?,
        FileKind::Survey => Document::Survey(survey_in(&Parsed::new(source)?)?.into()),
        FileKind::Career => Document::Career(settings_in::<Career>(&source)?.into()),
        FileKind::Settings => Document::Settings { format: format_of(&source)? },
    })
}
