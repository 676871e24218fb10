//! JSON as people type it, and as they like to read it.

mod forms;
mod layout;
mod lenient;
mod merge;
mod parsed;
mod patch;
mod strict;
mod syntax;
mod tree;

pub use forms::bearing_of;
pub(crate) use forms::presets;
pub(crate) use layout::{laid_out, short_value, write_by_lines};
pub(crate) use lenient::{Complaint, read_leniently};
pub(crate) use merge::merged;
pub(crate) use parsed::Parsed;
pub(crate) use strict::read_strictly;
pub(crate) use syntax::syntax_error;
pub(crate) use tree::{Item, Node};
