//! Telling one kind of file from another, by the keys of its outermost object.

use std::fmt;
use std::path::Path;

use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};
use shades_contracts::core::Declared;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{MembraneCase, Rig};
use shades_contracts::weather::Storm;
use shades_contracts::world::Site;
use shades_planner::Survey;

use crate::error::{Diagnostic, FileError};
use crate::json::Parsed;
use crate::source::Source;
use crate::stored::{CAREER_FORMAT, format_of};
use crate::text::same_keyword;

/// No kind of file has more keys than this, so no more are looked at.
const MOST_KEYS: usize = 32;

/// The kinds of JSON file that SHADES reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A site, a storm and a rig.
    Scenario,
    /// One run of a scenario.
    Recording,
    /// A yard.
    Site,
    /// A storm.
    Storm,
    /// A rig.
    Rig,
    /// A static membrane case.
    Case,
    /// A game's definition.
    Pack,
    /// A real sail's fixings, as they were taped.
    Survey,
    /// A player's saved game.
    Career,
    /// What a window remembers.
    Settings,
}

impl FileKind {
    /// Parses `source`, unless it is plainly of another kind.
    pub(crate) fn parse(self, source: Source) -> Result<Parsed, FileError> {
        self.require(&source)?;
        Parsed::new(source)
    }

    /// Those that their keys tell apart. A career has the keys of any settings file.
    const BY_KEYS: [Self; 9] = [
        Self::Scenario,
        Self::Recording,
        Self::Site,
        Self::Storm,
        Self::Rig,
        Self::Case,
        Self::Pack,
        Self::Survey,
        Self::Settings,
    ];

    /// What it is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scenario => "scenario",
            Self::Recording => "recording",
            Self::Site => "site",
            Self::Storm => "storm",
            Self::Rig => "rig",
            Self::Case => "solve case",
            Self::Pack => "pack",
            Self::Survey => "survey",
            Self::Career => "career",
            Self::Settings => "settings file",
        }
    }

    /// The error for the file at `path`, which is of this kind where `wanted` was needed.
    pub fn mistaken_for(self, wanted: &str, path: &Path) -> FileError {
        let help = match self {
            Self::Scenario => "`shades storm` runs a scenario".into(),
            Self::Recording => "`shades replay` runs a recording".into(),
            Self::Case => "`shades solve` solves a case".into(),
            Self::Pack => "give it with `--pack DIR`, and name a job by its id".into(),
            Self::Survey => "`shades plan` plans the sail of a survey".into(),
            Self::Career | Self::Settings => "SHADES keeps this file for itself".into(),
            part @ (Self::Site | Self::Storm | Self::Rig) => format!(
                "name it in a scenario: {{ \"{}\": {:?} }}",
                part.name(),
                path.display().to_string()
            ),
        };
        Diagnostic::of_file(path, format!("it is a {}, not a {wanted}", self.name()))
            .help(help)
            .into()
    }

    /// Refuses a `source` that is plainly of another kind.
    pub(crate) fn require(self, source: &Source) -> Result<(), FileError> {
        let found = Self::of(source, self);
        if found == self { Ok(()) } else { Err(found.mistaken_for(self.name(), &source.path)) }
    }

    /// The kind that has the most of the keys in `source`, which may be cut short. A tie goes to `likely`.
    pub(crate) fn of(source: &Source, likely: Self) -> Self {
        let keys = keys_in(source);
        let score = |kind: &Self| kind.count_own(&keys);
        match Self::BY_KEYS.into_iter().rev().chain([likely]).max_by_key(score).unwrap_or(likely) {
            Self::Settings if format_of(source).is_ok_and(|it| it == CAREER_FORMAT) => Self::Career,
            kind => kind,
        }
    }

    /// The same, unless most of its keys belong to no one kind, as in another program's JSON.
    pub(crate) fn surely_of(source: &Source, likely: Self) -> Option<Self> {
        let (kind, mut keys) = (Self::of(source, likely), keys_in(source));
        keys.retain(|key| key != "$schema");
        let is_sure = match kind {
            // Only the keys that tell a pack from the others are listed.
            Self::Pack => kind.count_own(&keys) == kind.keys().len(),
            // A part or a scenario that is all defaults.
            _ if keys.is_empty() => {
                source.text.trim_start().starts_with('{')
                    && serde_json::from_str::<IgnoredAny>(&source.text).is_ok()
            }
            _ => 2 * kind.count_own(&keys) > keys.len(),
        };
        is_sure.then_some(kind)
    }

    /// How many of `keys` a file of this kind can have.
    fn count_own(self, keys: &[String]) -> usize {
        let own = self.keys();
        keys.iter().filter(|key| own.iter().any(|field| same_keyword(field, key))).count()
    }

    fn keys(self) -> Vec<&'static str> {
        fn of<T: Declared>() -> Vec<&'static str> {
            T::declaration().fields().iter().map(|field| field.key).collect()
        }
        match self {
            Self::Recording => vec![
                "format", "version", "scenario", "inputs", "hashes", "result", "events", "curves",
                "poses",
            ],
            Self::Pack => vec!["metadata", "jobs", "street", "scenes", "modes"],
            Self::Career | Self::Settings => vec!["format", "version", "settings"],
            Self::Scenario => of::<Scenario>(),
            Self::Site => of::<Site>(),
            Self::Storm => of::<Storm>(),
            Self::Rig => of::<Rig>(),
            Self::Case => of::<MembraneCase>(),
            Self::Survey => of::<Survey>(),
        }
    }
}

fn keys_in(source: &Source) -> Vec<String> {
    let mut keys = Vec::new();
    // Whatever stops the parser here stops the real reading too, which reports it.
    let _ = serde_json::Deserializer::from_str(&source.text).deserialize_map(Keys(&mut keys));
    keys
}

/// Gathers an object's keys, and skips its values.
struct Keys<'a>(&'a mut Vec<String>);

impl<'de> Visitor<'de> for Keys<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key()?.filter(|_| self.0.len() < MOST_KEYS) {
            self.0.push(key);
            object.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
