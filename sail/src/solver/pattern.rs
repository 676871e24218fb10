//! A piece of cloth as it was cut: everything about it that never changes.

use fearless_simd::Level;
use glam::{Vec3, vec3};

use super::element::{Cells, Material};
use super::field::{Field, Field3};
use super::grid::Grid;
use super::seams::Seams;
use super::vectors::LINE;
use super::webbing::Webbing;

pub(crate) struct Pattern {
    pub(crate) grid: Grid,
    pub(crate) seams: Seams,
    /// The corner nodes, in ring order.
    pub(crate) corners: Vec<usize>,
    /// Which vector instructions its kernels use.
    pub(crate) level: Level,
    pub(crate) material: Material,
    /// Where each node is with the cloth unstressed.
    pub(crate) rest: Vec<Vec3>,
    /// The squared lengths there of each node's edge along u, of that along v, and of its cell from a to c
    /// less b to d, m².
    pub(super) squared: Field3,
    /// And those of its two diagonals together.
    pub(super) squared_diagonals: Field,
    /// The last line is empty, for a kernel that reads ahead.
    pub(super) cells: Vec<Cells>,
    pub(super) webbing: Webbing,
    /// Each cell's area, m². An empty one has none.
    pub(crate) cell_area: Field,
    /// 1 in each cell that is not empty.
    pub(crate) filled: Field,
    /// 1 over the count of each node's copies.
    pub(crate) copy_share: Field,
    /// What makes a sum over the cells round a node and its copies count as if there were four.
    pub(crate) fill: Field,
    /// Each node's share of the cloth, m².
    pub(crate) node_area: Field,
    /// Each node's share of the webbing, m.
    pub(crate) node_edge: Field,
    /// How hard each node resists being moved in the taut cloth's plane, roughly, N/m.
    pub(crate) node_stiffness: Field,
    /// The least height of any cell, and its longest diagonal, m.
    pub(crate) finest: f32,
    pub(crate) widest: f32,
}

impl Pattern {
    /// Cuts cloth that is unstressed with its nodes at `rest`, which need not lie in a plane. Its webbing
    /// pulls with the mean strain of `run` edges.
    pub(crate) fn cut(
        grid: Grid,
        level: Level,
        material: Material,
        mut rest: Vec<Vec3>,
        run: usize,
    ) -> Self {
        let (nodes, seams) = (grid.nodes(), Seams::of(grid));
        (0..nodes).for_each(|node| rest[node] = rest[seams.first_copy(node)]);
        let (mut squared, mut squared_diagonals) = (Field3::zeros(nodes), Field::zeros(nodes));
        for node in 0..nodes {
            let [a, b, c, d] = grid.cell_nodes(node).map(|it| rest[it.min(nodes - 1)]);
            squared_diagonals[node] = a.distance_squared(c) + b.distance_squared(d);
            let across = a.distance_squared(c) - b.distance_squared(d);
            squared.set(node, vec3(a.distance_squared(b), a.distance_squared(d), across));
        }
        let zeros = || Field::zeros(nodes);
        let mut pattern = Self {
            webbing: Webbing::sew(grid, &rest, material, run),
            corners: grid.corners(),
            cells: vec![Cells::default(); nodes.div_ceil(LINE) + 1],
            cell_area: zeros(),
            filled: zeros(),
            fill: zeros(),
            copy_share: Field::from_fn(nodes, |node| 1.0 / seams.copies(node).count() as f32),
            node_area: zeros(),
            node_edge: zeros(),
            node_stiffness: zeros(),
            finest: f32::INFINITY,
            widest: 0.0,
            grid,
            seams,
            level,
            material,
            rest,
            squared,
            squared_diagonals,
        };
        grid.cells().for_each(|cell| pattern.cut_cell(cell));
        for [from, to] in grid.rim().concat().into_iter().filter(|_| material.edge_stiffness > 0.0)
        {
            let length =
                pattern.rest[from].distance(pattern.rest[to]) * (1.0 - material.edge_gather);
            for node in [from, to] {
                pattern.node_edge[node] += length / 2.0;
                // Where a run is folded it is softer only by its count of edges, and not by its square.
                pattern.node_stiffness[node] += material.edge_stiffness / (length * run as f32);
            }
        }
        let around = pattern.seams.joined(&pattern.fill);
        pattern.fill = Field::from_fn(nodes, |node| 4.0 / around[node]);
        pattern
    }

    fn cut_cell(&mut self, cell: usize) {
        let nodes = self.grid.cell_nodes(cell);
        let points @ [a, b, c, d] = nodes.map(|node| self.rest[node]);
        self.cells[cell / LINE].set(cell % LINE, points, self.material);

        let (area, diagonals) =
            ((c - a).cross(d - b).length() / 2.0, [b.distance(d), a.distance(c)]);
        (self.cell_area[cell], self.filled[cell]) = (area, 1.0);
        let Material { stiffness, poisson, .. } = self.material;
        for (node, opposite) in nodes.into_iter().zip(diagonals.into_iter().cycle()) {
            self.node_area[node] += area / 4.0;
            self.fill[node] += 1.0;
            self.node_stiffness[node] +=
                stiffness / (1.0 - poisson * poisson) * opposite * opposite / (4.0 * area);
            self.finest = self.finest.min(area / opposite);
            self.widest = self.widest.max(opposite);
        }
    }

    /// The whole area, m².
    pub(crate) fn area(&self) -> f32 {
        self.node_area.values().iter().sum()
    }

    /// `field`, which is for the nodes of the same sail cut to the `other` pattern, at its own nodes.
    pub(crate) fn resample(&self, other: &Self, field: &Field3) -> Field3 {
        let at = |node: usize| {
            let node = self.seams.first_copy(node);
            other.grid.sample(field, self.grid.place(node)[0], self.grid.uv(node))
        };
        Field3::from_points(&(0..self.grid.nodes()).map(at).collect::<Vec<_>>())
    }

    /// What moves each node, 1/kg, given its own share of the `mass`.
    pub(crate) fn inverse_of(&self, mass: &Field) -> Field {
        let whole = self.seams.joined(mass);
        Field::from_fn(self.grid.nodes(), |node| 1.0 / whole[node])
    }
}
