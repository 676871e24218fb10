//! Storing recordings. They are read strictly, since a program wrote them and every bit counts.

use std::path::Path;

use serde::Deserialize;
use shades_contracts::core::Finding;
use shades_game::Recording;

use crate::error::{Diagnostic, FileError};
use crate::json::read_strictly;
use crate::kind::FileKind;
use crate::source::Source;

/// What every version of the format has in common.
#[derive(Deserialize)]
#[serde(expecting = "a recording")]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

/// Reads the recording at `path`, and checks that it is whole.
pub fn read_recording(path: &Path) -> Result<Recording, FileError> {
    let source = Source::read(path)?;
    FileKind::Recording.require(&source)?;
    recording_in(&source)
}

pub(crate) fn recording_in(source: &Source) -> Result<Recording, FileError> {
    let refusal = |message: String| Diagnostic::of_file(&source.path, message);
    let header: Header = read_strictly(source)?;
    let version = header.version.filter(|_| header.format.as_deref() == Some(Recording::FORMAT));
    let Some(version) = version else {
        let message = format!(
            "it is not a recording: it lacks \"format\": {:?} or a version",
            Recording::FORMAT
        );
        return Err(refusal(message).help("`shades storm --record` writes a recording").into());
    };
    if version != Recording::VERSION {
        let message = format!(
            "its format is version {version}, and this SHADES reads version {}",
            Recording::VERSION
        );
        return Err(refusal(message).help("open it with a newer SHADES").into());
    }

    let recording: Recording = read_strictly(source)?;
    let describe = |problem: Finding| {
        source.of_field(&Finding { path: format!("scenario.{}", problem.path), ..problem }, None)
    };
    if let Some(error) = FileError::gather(recording.scenario.problems(), describe) {
        return Err(error);
    }
    recording.check().map_err(|error| refusal(format!("the recording is not whole: {error}")))?;
    Ok(recording)
}
