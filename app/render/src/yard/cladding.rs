//! Walls, roofs and what is set in them.
//!
//! A wall is built along X, centred on the origin and facing +Z, and then put in its place.

use glam::{Vec3, vec3};
use shades_contracts::world::Cladding;

use crate::mesh::Mesh;
use crate::palette::{CHARCOAL, CONCRETE, Rgb, TRIM, hex, mix, shade};

/// How many boards, ribs or palings of about `each` metres make up `length`, within reason.
pub(super) fn count_of(length: f32, each: f32) -> u32 {
    ((length / each).round() as u32).clamp(1, 400)
}

/// Each of `count` equal steps from `from` to `to`, by its two ends.
pub(super) fn steps(from: f32, to: f32, count: u32) -> impl Iterator<Item = (f32, f32)> {
    let at = move |step: u32| from + (to - from) * step as f32 / count as f32;
    (0..count).map(move |step| (at(step), at(step + 1)))
}

/// A wall of any kind, between two heights.
pub(super) fn wall(mesh: &mut Mesh, kind: Cladding, half: f32, [low, high]: [f32; 2], colour: Rgb) {
    let edge = |y: f32| [-half, half].map(|x| vec3(x, y, 0.0));
    let ([a, b], [d, c]) = (edge(low), edge(high));
    match kind {
        Cladding::Weatherboard => weatherboards(mesh, half, [low, high], colour),
        Cladding::Brick => {
            bricks(mesh, |x, y| vec3(x, y, 0.0), [-half, half], [low, high], Vec3::Z, colour)
        }
        Cladding::Iron => ribbed(mesh, [a, b], [d, c], Vec3::Z, colour),
        Cladding::Render | Cladding::Fibro => {
            let stained = shade(colour, 0.9);
            mesh.graded_face([a, b, c, d], Vec3::Z, [stained, stained, colour, colour]);
        }
    }
    if kind == Cladding::Fibro {
        for (x, _) in steps(-half, half, count_of(2.0 * half, 1.0)) {
            mesh.block([x - 0.03, low, 0.0], [x + 0.03, high, 0.02], TRIM);
        }
        mesh.block([-half, low + 0.7, 0.0], [half, low + 0.76, 0.025], TRIM);
    }
}

/// Courses of bricks, larger than life so that they read from across a yard. `at` gives a point by its
/// distance along and its height.
pub(super) fn bricks(
    mesh: &mut Mesh,
    at: impl Fn(f32, f32) -> Vec3,
    [from, to]: [f32; 2],
    [low, high]: [f32; 2],
    outward: Vec3,
    colour: Rgb,
) {
    let count = count_of(to - from, 0.5).min(60);
    let brick = (to - from) / count as f32;
    for (course, (y0, y1)) in steps(low, high, count_of(high - low, 0.2).min(20)).enumerate() {
        let start = from - brick * 0.5 * (course % 2) as f32;
        for (x0, x1) in steps(start, start + to - from + brick, count + 1).filter(|it| it.0 < to) {
            let fired = shade(colour, 0.92 + 0.12 * (x0 * 9.1 + y0 * 5.7).powi(2).sin());
            let (x0, x1, joint) = (x0.max(from), x1.min(to), mix(fired, CONCRETE, 0.45));
            let corners = [at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)];
            mesh.graded_face(corners, outward, [joint, fired, fired, fired]);
        }
    }
}

/// Lapped boards, each darker where the one above overhangs it.
fn weatherboards(mesh: &mut Mesh, half: f32, [low, high]: [f32; 2], colour: Rgb) {
    for (y0, y1) in steps(low, high, count_of(high - low, 0.2)) {
        let corners =
            [(-half, y0), (half, y0), (half, y1), (-half, y1)].map(|(x, y)| vec3(x, y, 0.0));
        let lapped = shade(colour, 0.84);
        mesh.graded_face(corners, Vec3::Z, [colour, colour, lapped, lapped]);
    }
}

/// Ribbed steel between two edges. The ribs run from the `low` edge to the `high` one.
pub(super) fn ribbed(mesh: &mut Mesh, low: [Vec3; 2], high: [Vec3; 2], outward: Vec3, colour: Rgb) {
    let width = low[0].distance(low[1]);
    let along = (low[1] - low[0]).normalize_or(Vec3::X);
    let inset = (high[0] - low[0]).dot(along);
    // On a hipped roof the outer ribs stop short, where they meet the hip.
    let ends = |x: f32| {
        let share = if inset > 1e-3 { (x.min(width - x) / inset).min(1.0) } else { 1.0 };
        let foot = low[0] + along * x;
        [foot, foot + (high[0] - low[0] - along * inset) * share]
    };
    for (x0, x1) in steps(0.0, width, count_of(width, 0.3)) {
        let ([a, d], [b, c], groove) = (ends(x0), ends(x1), shade(colour, 0.86));
        mesh.graded_face([a, b, c, d], outward, [colour, groove, groove, colour]);
    }
}

/// A framed window of two panes, by the middle of its sill.
pub(super) fn window(mesh: &mut Mesh, x: f32, sill: f32, width: f32, height: f32) {
    let (left, right, head) = (x - width / 2.0, x + width / 2.0, sill + height);
    mesh.block([left - 0.08, sill, 0.0], [right + 0.08, head + 0.08, 0.04], TRIM);
    mesh.block([left - 0.14, sill - 0.06, 0.0], [right + 0.14, sill, 0.1], TRIM);
    for (x0, x1) in [(left, x - 0.03), (x + 0.03, right)] {
        let pane = [(x0, sill + 0.05), (x1, sill + 0.05), (x1, head), (x0, head)];
        let glass = [0x2f4a5e, 0x476c84, 0x9cc2d6, 0x5f89a2].map(hex);
        mesh.graded_face(pane.map(|(x, y)| vec3(x, y, 0.055)), Vec3::Z, glass);
    }
}

/// A framed door with its step, by the middle of its threshold.
pub(super) fn door(mesh: &mut Mesh, x: f32, floor: f32, height: f32, colour: Rgb) {
    let head = floor + height;
    mesh.block([x - 0.53, floor, 0.0], [x + 0.53, head + 0.08, 0.04], TRIM);
    mesh.block([x - 0.44, floor, 0.0], [x + 0.44, head, 0.06], colour);
    let light = floor + height * 0.58;
    mesh.block([x - 0.28, light, 0.0], [x + 0.28, head - 0.16, 0.075], hex(0x7ea6bc));
    mesh.block([x + 0.3, light - 0.22, 0.0], [x + 0.37, light - 0.12, 0.1], CHARCOAL);
    mesh.block([x - 0.7, floor - 0.8, 0.0], [x + 0.7, floor, 0.3], CONCRETE);
}
