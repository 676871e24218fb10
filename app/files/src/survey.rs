//! Reading and writing a survey.

use shades_contracts::survey::Survey;

use crate::error::FileError;
use crate::json::{Parsed, laid_out, short_value};

/// The text of a survey's file.
pub fn survey_json(survey: &Survey) -> String {
    laid_out(&short_value(survey))
}

pub(crate) fn survey_in(file: &Parsed) -> Result<Survey, FileError> {
    file.checked(|survey: &mut Survey| survey.set_out().err().unwrap_or_default())
}
