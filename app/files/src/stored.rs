//! The envelope round what SHADES keeps for itself: a format and its version.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::error::FileError;
use crate::json::read_strictly;
use crate::source::Source;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a settings file")]
pub(crate) struct Stored<T> {
    pub(crate) format: String,
    pub(crate) version: u32,
    pub(crate) settings: T,
}

/// Whose settings `source` says that it holds.
pub(crate) fn format_of(source: &Source) -> Result<String, FileError> {
    read_strictly(source).map(|stored: Stored<IgnoredAny>| stored.format)
}

pub(crate) const CAREER_FORMAT: &str = "shades career";
