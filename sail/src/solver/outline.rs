//! Where the nodes lie between a sail's corners.
//!
//! They are laid out on a regular figure with curved edges, and carried to the real corners by
//! Wachspress's coordinates. Those are smooth everywhere, so a twisted sail has no crease at a seam.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::grid::Grid;

/// Nodes on the surface between `corners`, with each edge curved in as a parabola. `bows[i]` is how far
/// the middle of the edge from corner `i` to the next comes in, as a share of its way to the sail's middle.
pub(crate) fn with_curved_edges(grid: Grid, corners: &[Vec3], bows: &[f32]) -> Vec<Vec3> {
    match (corners, bows) {
        (&[a, b, c, d], &[near, right, far, left]) => {
            let point = |node| {
                let Vec2 { x: u, y: v } = grid.uv(node);
                let bowed_u = u + 2.0 * v * (1.0 - v) * (left * (1.0 - u) - right * u);
                let bowed_v = v + 2.0 * u * (1.0 - u) * (near * (1.0 - v) - far * v);
                a.lerp(b, bowed_u).lerp(d.lerp(c, bowed_u), bowed_v)
            };
            (0..grid.nodes()).map(point).collect()
        }
        _ => in_patches(grid, corners, bows),
    }
}

fn in_patches(grid: Grid, corners: &[Vec3], bows: &[f32]) -> Vec<Vec3> {
    let count = corners.len();
    let regular: Vec<_> =
        (0..count).map(|corner| Vec2::from_angle(TAU * corner as f32 / count as f32)).collect();
    let ends = |edge: usize| (regular[edge % count], regular[(edge + 1) % count]);
    let on_edge = |edge: usize, along: f32| {
        let (from, to) = ends(edge);
        from.lerp(to, along) - (from + to) * (2.0 * along * (1.0 - along) * bows[edge % count])
    };
    let point = |node: usize| {
        // A Coons patch between two straight seams and two halves of edges.
        let (patch, Vec2 { x: u, y: v }) = (grid.place(node)[0], grid.uv(node));
        let at = on_edge(patch + count - 1, 0.5 + v / 2.0) * u + on_edge(patch, 0.5 - u / 2.0) * v
            - regular[patch] * (u * v);

        // A corner counts for the product of the distances to the edges that do not meet at it.
        let distance = |edge: usize| (ends(edge).0 - at).perp_dot(ends(edge).1 - at);
        let weight =
            |corner: usize| (corner + 1..corner + count - 1).map(distance).product::<f32>();
        let sum: Vec3 = (0..count).map(|corner| corners[corner] * weight(corner)).sum();
        sum / (0..count).map(weight).sum::<f32>()
    };
    (0..grid.nodes()).map(point).collect()
}
