//! A file that is known to be JSON, and the way from a problem with a field to its place in that file.

use serde::de::DeserializeOwned;
use shades_contracts::core::Finding;

use super::{Complaint, Node, read_leniently, syntax_error};
use crate::error::FileError;
use crate::source::Source;

pub(crate) struct Parsed {
    pub(crate) source: Source,
    pub(crate) root: Node,
}

impl Parsed {
    pub(crate) fn new(source: Source) -> Result<Self, FileError> {
        let root = Node::parse(&source.text).map_err(|error| syntax_error(&source, &error))?;
        Ok(Self { source, root })
    }

    /// Reads it as a `T`, and refuses it if `check`, which may also tidy the value, finds problems.
    pub(crate) fn checked<T: DeserializeOwned>(
        &self,
        check: impl FnOnce(&mut T) -> Vec<Finding>,
    ) -> Result<T, FileError> {
        let (mut value, mut complaints) = read_leniently::<T>(&self.root, "", &Default::default());
        let placed = |problem: Finding| Complaint {
            span: self.root.find(&problem.path).map(|node| node.span.clone()),
            problem,
        };
        complaints.extend(value.as_mut().map(check).into_iter().flatten().map(placed));
        let describe = |found: Complaint| self.source.of_field(&found.problem, found.span);
        match FileError::gather(complaints, describe) {
            Some(error) => Err(error),
            None => Ok(value.expect("a reading that gives no value complains")),
        }
    }
}
