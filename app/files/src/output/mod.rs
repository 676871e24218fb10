//! Writing files so that a failure, or a kill, loses nothing that was there before.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::error::{Diagnostic, FileError};
use crate::source::require_plain_file;

/// Says ahead of a long job whether a file can be written at `path`. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    open(path)?.discard().map_err(|error| unwritable(path, &error))
}

/// Puts at `path` whatever `write` writes: all of it, or on any failure none.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let mut out = BufWriter::new(open(path)?);
    write(&mut out)
        .and_then(|()| out.into_inner()?.commit())
        .map_err(|error| unwritable(path, &error))
}

/// Writes `text` at `path`, unless something is there already.
pub fn write_new(path: &Path, text: &str) -> Result<(), FileError> {
    let mut file = File::create_new(path).map_err(|error| unwritable(path, &error))?;
    file.write_all(text.as_bytes()).map_err(|error| {
        // Half a file would only stand in the way of the next try.
        let _ = fs::remove_file(path);
        unwritable(path, &error)
    })
}

pub(crate) fn open(path: &Path) -> Result<AtomicWriteFile, FileError> {
    if let Ok(about) = fs::metadata(path) {
        require_plain_file(path, &about)?;
        if about.permissions().readonly() {
            return Err(Diagnostic::of_file(path, "it is read-only").into());
        }
    }
    // A link is followed, not replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    AtomicWriteFile::open(target).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> FileError {
    let refusal = |why: &str| Diagnostic::of_file(path, format!("it cannot be written: {why}"));
    match error.kind() {
        io::ErrorKind::NotFound => {
            refusal("its folder does not exist").help("make the folder first")
        }
        io::ErrorKind::AlreadyExists => {
            Diagnostic::of_file(path, "it exists already, and was left alone")
                .help("choose another name")
        }
        _ => refusal(&error.to_string()),
    }
    .into()
}
