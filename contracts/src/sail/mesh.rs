//! A sail's cloth as other lanes see it: nodes, triangles and edges.

use std::ops::Range;

use glam::Vec2;

/// How one sail's nodes are joined. It never changes. Nodes are numbered through all the sails, as
/// [`Sail::read_cloth`](super::Sail::read_cloth) gives them, and each point of the cloth is one node.
#[derive(Clone, Debug, PartialEq)]
pub struct SailMesh {
    /// Its part of [`Sail::corners`](super::Sail::corners).
    pub corners: Range<usize>,
    /// Its nodes.
    pub nodes: Range<usize>,
    /// The node nearest to its middle.
    pub middle: u32,
    /// They cover it once. On cloth as it was hung, (b - a) x (c - a) points up.
    pub triangles: Vec<[u32; 3]>,
    /// The nodes from each corner to the next, both ends included.
    pub edges: Vec<Vec<u32>>,
    /// Where each of its nodes was when it was cut, seen from above and from its middle, m.
    pub flat: Vec<Vec2>,
}
