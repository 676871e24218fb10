//! An explicit membrane of four-cornered cells, with one strain to a cell.

pub(crate) mod area;
pub(crate) mod bounds;
pub(crate) mod cloth;
pub(crate) mod contact;
pub(crate) mod edges;
pub(crate) mod element;
pub(crate) mod field;
pub(crate) mod grid;
pub(crate) mod obstacles;
pub(crate) mod outline;
pub(crate) mod pattern;
pub(crate) mod planes;
pub(crate) mod relax;
pub(crate) mod rods;
pub(crate) mod seams;
pub(crate) mod stability;
pub(crate) mod vectors;
pub(crate) mod webbing;
