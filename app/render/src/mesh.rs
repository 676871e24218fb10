//! Building flat-shaded meshes out of simple shapes, and placing copies of them.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3, Vec4};
use shades_contracts::core::Rng;

use crate::palette::{Rgb, WHITE, mix, with_alpha};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub(crate) pos: Vec3,
    pub(crate) normal: Vec3,
    /// The fourth byte says how much it flutters in the wind.
    pub(crate) colour: [u8; 4],
    /// The share of its instance's lean that it takes. On what never leans it may be one of the marks below.
    pub(crate) bend: f32,
}

/// shaders/solid.wgsl knows these marks too.
impl Vertex {
    /// The ground, which a gust's wave crosses.
    pub(crate) const GROUND: f32 = -1.0;
    /// What is lit from within.
    pub(crate) const GLOWING: f32 = -2.0;
}

/// One placed copy of a part of a mesh.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    rows: [[f32; 4]; 3],
    lean: Vec3,
    /// The fourth byte is its opacity, where it is drawn as something to see through.
    tint: [u8; 4],
}

impl Instance {
    pub(crate) fn new(place: Affine3A, tint: Rgb) -> Self {
        let row = |i: usize| Vec4::from((place.matrix3.row(i), place.translation[i])).to_array();
        Self { rows: [0, 1, 2].map(row), lean: Vec3::ZERO, tint: with_alpha(tint, 255) }
    }

    /// A copy that stands where it was built.
    pub(crate) fn as_built() -> Self {
        Self::new(Affine3A::IDENTITY, WHITE)
    }

    pub(crate) fn leaning(self, lean: Vec3) -> Self {
        Self { lean, ..self }
    }

    pub(crate) fn faded(mut self, opacity: f32) -> Self {
        self.tint[3] = (opacity * 254.0) as u8;
        self
    }
}

/// A run of a mesh's indices.
pub(crate) type Part = Range<u32>;

#[derive(Default)]
pub(crate) struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

impl Mesh {
    /// Names whatever `build` adds.
    pub(crate) fn part(&mut self, build: impl FnOnce(&mut Self)) -> Part {
        let start = self.indices.len() as u32;
        build(self);
        start..self.indices.len() as u32
    }

    /// Passes each vertex that `build` adds through `change`.
    pub(crate) fn altered(&mut self, build: impl FnOnce(&mut Self), change: impl Fn(&mut Vertex)) {
        let start = self.vertices.len();
        build(self);
        self.vertices[start..].iter_mut().for_each(change);
    }

    /// Adds what `build` makes, turned and moved to `place`.
    pub(crate) fn placed(&mut self, place: Affine3A, build: impl FnOnce(&mut Self)) {
        self.altered(build, |vertex| {
            vertex.pos = place.transform_point3(vertex.pos);
            vertex.normal = place.transform_vector3(vertex.normal);
        });
    }

    /// A convex polygon with a colour at each corner, seen from the side that `outward` points to.
    pub(crate) fn graded_face<const N: usize>(
        &mut self,
        corners: [Vec3; N],
        outward: Vec3,
        colours: [Rgb; N],
    ) {
        // Crossing the diagonals also serves a quad that has closed up into a triangle.
        let wound = (corners[2] - corners[0]).cross(corners[3 % N] - corners[1]);
        let flipped = wound.dot(outward) < 0.0;
        let normal = if flipped { -wound } else { wound }.normalize_or(Vec3::Y);
        let first = self.vertices.len() as u32;
        for (pos, colour) in corners.into_iter().zip(colours) {
            self.vertices.push(Vertex { pos, normal, colour: with_alpha(colour, 0), bend: 0.0 });
        }
        for next in first + 1..first + N as u32 - 1 {
            self.indices.extend(if flipped {
                [first, next + 1, next]
            } else {
                [first, next, next + 1]
            });
        }
    }

    pub(crate) fn face<const N: usize>(&mut self, corners: [Vec3; N], outward: Vec3, colour: Rgb) {
        self.graded_face(corners, outward, [colour; N]);
    }

    /// A polygon that is seen from both sides.
    pub(crate) fn sheet<const N: usize>(&mut self, corners: [Vec3; N], colour: Rgb) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        self.face(corners, normal, colour);
        self.face(corners, -normal, colour);
    }

    /// A box, square to the axes, between two opposite corners.
    pub(crate) fn block(&mut self, from: impl Into<Vec3>, to: impl Into<Vec3>, colour: Rgb) {
        let (from, to) = (from.into(), to.into());
        let (centre, half) = ((from + to) / 2.0, (to - from).abs() / 2.0);
        for axis in 0..3 {
            let [out, u, v] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
            for out in [out, -out] {
                let corners = [u + v, u - v, -u - v, v - u].map(|to| centre + (out + to) * half);
                self.face(corners, out, colour);
            }
        }
    }

    /// The open wall of a tapered prism, with a radius and a colour for each end.
    pub(crate) fn sleeve(
        &mut self,
        ends: [Vec3; 2],
        radii: [f32; 2],
        sides: u32,
        colours: [Rgb; 2],
    ) {
        let spoke = spokes(ends, sides);
        for side in 0..sides {
            let (a, b) = (spoke(side), spoke(side + 1));
            let corners = [(0, a), (0, b), (1, b), (1, a)].map(|(i, out)| ends[i] + out * radii[i]);
            self.graded_face(corners, a + b, [0, 0, 1, 1].map(|end| colours[end]));
        }
    }

    /// A closed, tapered prism.
    pub(crate) fn tube(&mut self, ends: [Vec3; 2], radii: [f32; 2], sides: u32, colour: Rgb) {
        self.sleeve(ends, radii, sides, [colour; 2]);
        let spoke = spokes(ends, sides);
        for (side, end) in (0..sides).flat_map(|side| [(side, 0), (side, 1)]) {
            let [a, b] = [side, side + 1].map(|side| ends[end] + spoke(side) * radii[end]);
            self.face([ends[end], a, b], ends[end] - ends[1 - end], colour);
        }
    }

    /// A thin bar.
    pub(crate) fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Rgb) {
        self.sleeve([from, to], [radius; 2], 5, [colour; 2]);
    }

    /// A faceted ball.
    pub(crate) fn ball(&mut self, centre: Vec3, radii: Vec3, fine: bool, colour: Rgb) {
        for corners in ball_triangles(fine) {
            self.face(corners.map(|corner| centre + corner * radii), corners[0], colour);
        }
    }

    /// An uneven ball of foliage, coloured from its underside to its top.
    pub(crate) fn clump(
        &mut self,
        centre: Vec3,
        radii: Vec3,
        fine: bool,
        colours: [Rgb; 2],
        rng: &mut Rng,
    ) {
        let turn = glam::Quat::from_rotation_y(rng.range(0.0, TAU))
            * glam::Quat::from_rotation_x(rng.range(0.0, TAU));
        for corners in ball_triangles(fine) {
            // The dents depend on the corner alone, so that neighbouring faces still meet.
            let dented = corners.map(|corner| {
                turn * corner * (1.0 + 0.13 * corner.dot(Vec3::new(37.0, 71.0, 53.0)).sin())
            });
            let up = (dented[0].y + dented[1].y + dented[2].y) / 6.0 + 0.5;
            let colour = mix(colours[0], colours[1], up + rng.range(-0.1, 0.1));
            self.face(dented.map(|corner| centre + corner * radii), dented[0] / radii, colour);
        }
    }
}

/// The unit vectors from the axis of a prism to each of its edges.
fn spokes(ends: [Vec3; 2], sides: u32) -> impl Fn(u32) -> Vec3 {
    let (u, v) = (ends[1] - ends[0]).normalize_or(Vec3::Y).any_orthonormal_pair();
    move |side| {
        let (sin, cos) = (TAU * (side as f32 + 0.5) / sides as f32).sin_cos();
        u * cos + v * sin
    }
}

/// The faces of a unit icosahedron: 20, or 80 when each is split in four.
pub(crate) fn ball_triangles(fine: bool) -> &'static [[Vec3; 3]] {
    static COARSE: LazyLock<Vec<[Vec3; 3]>> = LazyLock::new(|| {
        // Between the poles lie two rings of five corners, a tenth of a turn apart.
        let ring = |step: u32| {
            let (sin, cos) = (TAU * (step % 10) as f32 / 10.0).sin_cos();
            Vec3::new(cos, if step.is_multiple_of(2) { 0.5 } else { -0.5 }, sin).normalize()
        };
        let faces = (0..10).flat_map(|step| {
            let pole = Vec3::Y * ring(step).y.signum();
            [[ring(step), ring(step + 1), ring(step + 2)], [ring(step), pole, ring(step + 2)]]
        });
        faces.collect()
    });
    static FINE: LazyLock<Vec<[Vec3; 3]>> = LazyLock::new(|| {
        let split = COARSE.iter().flat_map(|&[a, b, c]| {
            let [ab, bc, ca] = [a + b, b + c, c + a].map(Vec3::normalize);
            [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]]
        });
        split.collect()
    });
    if fine { &FINE } else { &COARSE }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The divergence theorem gives the true volume only if every face is there and faces out.
    fn volume(build: impl FnOnce(&mut Mesh)) -> f32 {
        let mut mesh = Mesh::default();
        build(&mut mesh);
        let at = |index: u32| mesh.vertices[index as usize].pos;
        mesh.indices.chunks(3).map(|i| at(i[0]).dot(at(i[1]).cross(at(i[2]))) / 6.0).sum()
    }

    #[test]
    fn shapes_are_closed_and_face_outward() {
        let block = volume(|mesh| mesh.block([3.0, 1.0, 1.0], [1.0, 4.0, 2.0], WHITE));
        assert!((block - 6.0).abs() < 1e-4);
        let pyramid = volume(|mesh| mesh.tube([Vec3::X, Vec3::X * 4.0], [1.0, 0.0], 4, WHITE));
        assert!((pyramid - 2.0).abs() < 1e-4);
        let icosahedron = volume(|mesh| mesh.ball(Vec3::ONE, Vec3::ONE, false, WHITE));
        assert!((icosahedron - 2.53615).abs() < 1e-4);
    }
}
