//! The ways that a command ends badly, and the exit status of each.

use std::fmt::Display;
use std::process::ExitCode;

use shades_contracts::core::printable;
use shades_contracts::game::GameError;
use shades_files::FileError;

use crate::terminal;

pub(crate) enum Failure {
    /// A file that was named cannot be used. Status 2.
    BadFiles(Vec<FileError>),
    /// The arguments make no sense. Status 2.
    BadRequest(String),
    /// The input was good, but the job could not be done. Status 1.
    Job(String),
    /// The job was done, but its file could not be saved. Status 1.
    Saving(FileError),
}

impl Failure {
    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::BadRequest(message.to_string())
    }

    pub(crate) fn job(message: impl Display) -> Self {
        Self::Job(message.to_string())
    }

    /// Explains itself on standard error.
    pub(crate) fn announce(self) -> ExitCode {
        let of_file = |error: &FileError| {
            if terminal::has_colour() { error.in_colour() } else { error.to_string() }
        };
        let plain = |message: &str| {
            format!("error: {}", message.lines().map(printable).collect::<Vec<_>>().join("\n"))
        };
        let (text, status) = match &self {
            Self::BadFiles(errors) => {
                (errors.iter().map(of_file).collect::<Vec<_>>().join("\n\n"), 2)
            }
            Self::BadRequest(message) => (plain(message), 2),
            Self::Job(message) => (plain(message), 1),
            Self::Saving(error) => (of_file(error), 1),
        };
        terminal::warn(&text);
        ExitCode::from(status)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::BadFiles(vec![error])
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Scenario(_) | GameError::Attach(_) | GameError::BadInput(_) => {
                Self::bad_request(error)
            }
            GameError::WrongPhase(_) | GameError::NotFinite { .. } => Self::job(error),
        }
    }
}
