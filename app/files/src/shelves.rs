//! The text of the files that are built into the program.

use crate::source::Source;
use crate::text::same_keyword;

/// The built-in things of one kind: their names, and their JSON.
pub struct Shelf(&'static [(&'static str, &'static str)]);

/// The built-in yards.
pub(crate) static SITES: Shelf =
    Shelf(&[("backyard", include_str!("../data/sites/backyard.json"))]);

/// The built-in storms.
pub static STORMS: Shelf = Shelf(&[
    ("southerly buster", include_str!("../data/storms/southerly-buster.json")),
    ("downpour", include_str!("../data/storms/downpour.json")),
    ("sea breeze", include_str!("../data/storms/sea-breeze.json")),
    ("stub", include_str!("../data/storms/stub.json")),
]);

/// The built-in rigs.
pub(crate) static RIGS: Shelf = Shelf(&[("backyard", include_str!("../data/rigs/backyard.json"))]);

/// The built-in scenarios.
pub static SCENARIOS: Shelf =
    Shelf(&[(DEFAULT, include_str!("../data/scenarios/backyard.json")), ("starter", STARTER)]);

/// The name of the scenario that runs when none is asked for.
pub const DEFAULT: &str = "backyard";
/// The text of a small scenario that names no other part, for people to start from.
pub const STARTER: &str = include_str!("../data/scenarios/starter.json");

/// The text of a survey, likewise.
pub const SURVEY: &str = include_str!("../data/survey.json");

/// The shipped game: a pack's files, by their names in it.
static PACK_FILES: [(&str, &str); 9] = [
    (PACK_FILE, include_str!("../data/pack/pack.json")),
    ("jobs/tomatoes.json", include_str!("../data/pack/jobs/tomatoes.json")),
    ("jobs/gum.json", include_str!("../data/pack/jobs/gum.json")),
    ("jobs/pond.json", include_str!("../data/pack/jobs/pond.json")),
    ("jobs/courtyard.json", include_str!("../data/pack/jobs/courtyard.json")),
    ("jobs/carport.json", include_str!("../data/pack/jobs/carport.json")),
    ("jobs/headland.json", include_str!("../data/pack/jobs/headland.json")),
    ("jobs/barbecue.json", include_str!("../data/pack/jobs/barbecue.json")),
    ("jobs/party.json", include_str!("../data/pack/jobs/party.json")),
];

pub(crate) const TESTED: &str = "a test reads all the built-in data";

impl Shelf {
    /// The names, the usual choice first.
    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|(name, _)| *name).collect()
    }

    pub(crate) fn source(&self, asked: &str) -> Option<Source> {
        let (name, json) = self.0.iter().find(|(name, _)| same_keyword(name, asked))?;
        Some(Source::new(format!("built-in \"{name}\""), json))
    }
}

/// The file of the shipped game that it calls `asked`.
pub(crate) fn pack_file(asked: &str) -> Source {
    let (name, json) = PACK_FILES.iter().find(|(name, _)| *name == asked).expect(TESTED);
    Source::new(format!("built-in {name}"), json)
}

/// The file that makes a folder a pack.
pub(crate) const PACK_FILE: &str = "pack.json";
