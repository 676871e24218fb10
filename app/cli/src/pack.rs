//! The game that `--pack` names, or the built-in one.

use std::path::Path;

use shades_campaign::definition::Definition;
use shades_files::Loaded;

use crate::failure::Failure;

/// The folder of a `--pack` that names none.
pub(crate) const HERE: &str = ".";

/// With no `--pack` it holds nothing, since most commands never need the built-in game.
pub(crate) struct Pack(Option<shades_files::Pack>);

impl Pack {
    pub(crate) fn open(at: Option<&Path>) -> Result<Self, Failure> {
        Ok(Self(at.map(shades_files::Pack::open).transpose()?))
    }

    /// For the viewer, which opens one with impossible scenes too.
    pub(crate) fn open_to_mend(at: Option<&Path>) -> Result<Self, Failure> {
        Ok(Self(at.map(shades_files::Pack::open_to_mend).transpose()?))
    }

    /// The one that `--pack` named.
    pub(crate) fn given(&self) -> Option<&shades_files::Pack> {
        self.0.as_ref()
    }

    pub(crate) fn definition(&self) -> Definition {
        self.given().map_or_else(shades_files::built_in::pack, |pack| pack.definition().clone())
    }

    /// The scenario of the job with this id.
    pub(crate) fn job(&self, id: &str) -> Result<Option<Loaded>, Failure> {
        Ok(match self.given() {
            Some(pack) => pack.job(id)?,
            None => shades_files::Pack::built_in().job(id)?,
        })
    }
}
