//! An explicit membrane of constant-strain triangles on a square grid of nodes.

pub(crate) mod area;
pub(crate) mod bounds;
pub(crate) mod cloth;
pub(crate) mod contact;
pub(crate) mod edges;
pub(crate) mod element;
pub(crate) mod field;
pub(crate) mod floor;
pub(crate) mod grid;
pub(crate) mod pattern;
pub(crate) mod relax;
pub(crate) mod stability;
pub(crate) mod vectors;
pub(crate) mod walls;
