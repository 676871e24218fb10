//! Reading a static membrane case.

use std::path::Path;

use shades_contracts::sail::MembraneCase;

use crate::error::FileError;
use crate::json::Parsed;
use crate::kind::FileKind;
use crate::source::Source;

/// Reads and checks the case at `path`.
pub fn read_case(path: &Path) -> Result<MembraneCase, FileError> {
    case_in(&FileKind::Case.parse(Source::read(path)?)?)
}

pub(crate) fn case_in(file: &Parsed) -> Result<MembraneCase, FileError> {
    file.checked(|case: &mut MembraneCase| case.problems())
}
