//! A piece of cloth as it was cut: everything about it that never changes.

use fearless_simd::Level;
use glam::{Vec2, Vec3};

use super::element::{Material, Triangles, Webbing};
use super::field::Field;
use super::grid::Grid;
use super::vectors::LINE;

pub(crate) struct Pattern {
    pub(crate) grid: Grid,
    /// Which vector instructions its kernels use.
    pub(crate) level: Level,
    pub(crate) material: Material,
    /// Where each node is with the cloth unstressed.
    pub(crate) rest: Vec<Vec3>,
    /// The near and the far triangles of each line of cells. The last is empty, for kernels that read ahead.
    pub(crate) triangles: Vec<[Triangles; 2]>,
    /// On each line's near edges, far ones and left ones, if any of the sixteen has webbing.
    pub(crate) webbing: Vec<[Option<Box<Webbing>>; 3]>,
    /// 1 in each [flipped](Grid::is_flipped) cell.
    pub(crate) flipped: Field,
    /// 1 in each cell that is not empty.
    pub(crate) filled: Field,
    /// Each node's share of the cloth, m².
    pub(crate) node_area: Field,
    /// Each node's share of the webbing, m.
    pub(crate) node_edge: Field,
    /// How hard each node resists being moved in the taut cloth's plane, roughly, N/m.
    pub(crate) node_stiffness: Field,
    /// The least height of any triangle, m.
    pub(crate) finest: f32,
}

impl Pattern {
    /// Cuts cloth that is unstressed with its nodes at `rest`, which need not lie in a plane.
    pub(crate) fn cut(grid: Grid, level: Level, material: Material, rest: Vec<Vec3>) -> Self {
        let lines = grid.nodes().div_ceil(LINE);
        let mut pattern = Self {
            grid,
            level,
            material,
            rest,
            triangles: vec![Default::default(); lines + 1],
            webbing: vec![Default::default(); lines],
            flipped: Field::zeros(grid.nodes()),
            filled: Field::zeros(grid.nodes()),
            node_area: Field::zeros(grid.nodes()),
            node_edge: Field::zeros(grid.nodes()),
            node_stiffness: Field::zeros(grid.nodes()),
            finest: f32::INFINITY,
        };
        grid.cells().for_each(|cell| pattern.cut_cell(cell));
        pattern
    }

    fn cut_cell(&mut self, cell: usize) {
        let Self { grid, material, .. } = *self;
        self.filled[cell] = 1.0;
        self.flipped[cell] = f32::from(grid.is_flipped(cell));
        for (which, triangle) in grid.triangles(cell).into_iter().enumerate() {
            let legs = [triangle.u_leg, triangle.v_leg];
            let [u, v] = legs.map(|[from, to]| self.rest[to] - self.rest[from]);
            let u = if grid.is_flipped(cell) { -u } else { u };
            self.triangles[cell / LINE][which].set(cell % LINE, u, v, material);
            self.share_out(triangle.nodes, u.cross(v).length() / 2.0);
            // An edge along v belongs to the cell that it is the left of, even an empty one.
            self.sew_webbing(triangle.u_leg, cell, which);
            self.sew_webbing(triangle.v_leg, triangle.v_leg[0], 2);
        }
    }

    /// Gives a triangle's nodes their shares of its area and its stiffness.
    fn share_out(&mut self, nodes: [usize; 3], area: f32) {
        let Material { stiffness, poisson, .. } = self.material;
        let plane_modulus = stiffness / (1.0 - poisson * poisson);
        for (place, node) in nodes.into_iter().enumerate() {
            let [from, to] = [1, 2].map(|step| self.rest[nodes[(place + step) % 3]]);
            let opposite = from.distance(to);
            self.node_area[node] += area / 3.0;
            self.node_stiffness[node] += plane_modulus * opposite * opposite / (4.0 * area);
            self.finest = self.finest.min(2.0 * area / opposite);
        }
    }

    /// Sews webbing along a leg if it is on the rim, as that `cell`'s [`Pattern::webbing`] number `place`.
    fn sew_webbing(&mut self, leg @ [from, to]: [usize; 2], cell: usize, place: usize) {
        if !self.grid.is_along_rim(leg) || self.material.edge_stiffness == 0.0 {
            return;
        }
        let length = self.rest[from].distance(self.rest[to]) * (1.0 - self.material.edge_gather);
        let webbing = self.webbing[cell / LINE][place].get_or_insert_default();
        webbing.set(cell % LINE, length, self.material);
        for node in [from, to] {
            self.node_edge[node] += length / 2.0;
            self.node_stiffness[node] += self.material.edge_stiffness / length;
        }
    }

    /// The whole area, m².
    pub(crate) fn area(&self) -> f32 {
        self.node_area.values().iter().sum()
    }
}

/// The point at `uv` on the twisted surface between four corners in ring order.
pub(crate) fn between(corners: &[Vec3; 4], uv: Vec2) -> Vec3 {
    let share = (uv + 1.0) / 2.0;
    corners[0].lerp(corners[1], share.x).lerp(corners[3].lerp(corners[2], share.x), share.y)
}

/// Nodes on the surface between four corners, with each edge curved in as a parabola. `bows[i]` is how
/// far the middle of the edge from corner `i` to the next comes in, as a share of the span across it.
pub(crate) fn with_curved_edges(grid: Grid, corners: &[Vec3; 4], bows: [f32; 4]) -> Vec<Vec3> {
    let [near, right, far, left] = bows;
    let point = |node| {
        let Vec2 { x: u, y: v } = grid.uv(node);
        let bowed_u = u + (1.0 - v * v) * (left * (1.0 - u) - right * (1.0 + u));
        let bowed_v = v + (1.0 - u * u) * (near * (1.0 - v) - far * (1.0 + v));
        between(corners, Vec2::new(bowed_u, bowed_v))
    };
    (0..grid.nodes()).map(point).collect()
}
