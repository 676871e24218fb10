//! The element: a constant-strain triangle in plane stress that carries no compression, and the webbing
//! along the rim.
//!
//! The strain is Green's, E = (FᵀF - I) / 2, and the law Saint Venant-Kirchhoff's. That strain is linear
//! in the squared lengths of a triangle's sides. So no frame is ever rotated, and a triangle acts on its
//! nodes only as a tension along each side.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::vectors::{Block, Line, TINY, Wide};

/// What a membrane is made of.
#[derive(Clone, Copy)]
pub(crate) struct Material {
    /// Young's modulus times thickness, N/m.
    pub(crate) stiffness: f32,
    pub(crate) poisson: f32,
    /// EA of the webbing along the rim, N.
    pub(crate) edge_stiffness: f32,
    /// How much shorter the webbing is than the cloth, as a share.
    pub(crate) edge_gather: f32,
}

/// The constants of sixteen triangles. An empty cell's are 0.
///
/// With uu, vv and dd the squared lengths of the u leg, the v leg and the diagonal, and q = dd - vv:
///
/// ```text
/// (1 + 2 Exx) / 4 = xx_u · uu
/// (1 + 2 Eyy) / 4 = yy_u · uu + yy_v · vv + yy_q · q
///             Exy = xy_u · uu + xy_q · q
/// ```
#[derive(Clone, Default)]
pub(crate) struct Triangles {
    xx_u: Line,
    yy_u: Line,
    yy_v: Line,
    yy_q: Line,
    xy_u: Line,
    xy_q: Line,
    /// 2 · area · Et, N·m.
    weight: Line,
}

/// The webbing on sixteen edges. Its tension over its length, EA (λ² - 1) / 2L, is
/// `slope` · length² - `offset`. An edge with none has 0.
#[derive(Clone, Default)]
pub(crate) struct Webbing {
    slope: Line,
    offset: Line,
}

impl Triangles {
    /// Sets one triangle from its unstressed legs, laid head to tail so that they add to its diagonal.
    pub(crate) fn set(&mut self, lane: usize, u: Vec3, v: Vec3, material: Material) {
        // In its own plane u is (length, 0), and v is (skew · length, height).
        let length = u.length();
        let (height, skew) = (u.cross(v).length() / length, u.dot(v) / (length * length));
        let (per_yy, per_xy) = (0.25 / (height * height), 0.5 / (length * height));
        self.xx_u.0[lane] = 0.25 / (length * length);
        self.yy_u.0[lane] = per_yy * skew * (1.0 + skew);
        self.yy_v.0[lane] = per_yy;
        self.yy_q.0[lane] = per_yy * -skew;
        self.xy_u.0[lane] = per_xy * -(0.5 + skew);
        self.xy_q.0[lane] = per_xy * 0.5;
        self.weight.0[lane] = length * height * material.stiffness;
    }

    #[inline(always)]
    pub(super) fn strain<S: Simd>(&self, block: Block<S>, squared: Sides<S>) -> Strain<S> {
        let Sides { u, v, diagonal } = squared;
        let q = diagonal - v;
        let xx = u * self.xx_u.load(block);
        let yy = u * self.yy_u.load(block) + v * self.yy_v.load(block) + q * self.yy_q.load(block);
        let shear = u * self.xy_u.load(block) + q * self.xy_q.load(block);
        let stretch = xx - yy;
        let radius = (stretch * stretch + (shear * shear + TINY)).sqrt();
        Strain { mean: xx - 0.5 + yy, stretch, shear, radius }
    }

    /// Each side's tension over its length, N/m. It is the gradient of the strain energy, and so goes
    /// back through the same constants as the strain came by.
    #[inline(always)]
    pub(super) fn tensions<S: Simd>(
        &self,
        block: Block<S>,
        law: Law,
        strain: Strain<S>,
    ) -> Sides<S> {
        // The stress has the strain's axes.
        let (greater, lesser) = law.principal_stresses(strain);
        let weight = self.weight.load(block);
        let mean = (greater + lesser) * weight;
        let per_strain = (greater - lesser) * (weight / strain.radius);
        let (stretch, xy) = (per_strain * strain.stretch, per_strain * strain.shear);
        let (xx, yy) = (mean + stretch, mean - stretch);

        let diagonal = yy * self.yy_q.load(block) + xy * self.xy_q.load(block);
        Sides {
            u: xy * self.xy_u.load(block) + xx * self.xx_u.load(block) + yy * self.yy_u.load(block),
            v: yy * self.yy_v.load(block) - diagonal,
            diagonal,
        }
    }
}

impl Webbing {
    pub(crate) fn set(&mut self, lane: usize, length: f32, material: Material) {
        self.offset.0[lane] = material.edge_stiffness / (2.0 * length);
        self.slope.0[lane] = self.offset.0[lane] / (length * length);
    }

    #[inline(always)]
    pub(super) fn tension<S: Simd>(&self, block: Block<S>, squared_length: Wide<S>) -> Wide<S> {
        (squared_length * self.slope.load(block) - self.offset.load(block)).max(0.0)
    }
}

/// A number for each side of a triangle.
#[derive(Clone, Copy)]
pub(super) struct Sides<S: Simd> {
    pub(super) u: Wide<S>,
    pub(super) v: Wide<S>,
    pub(super) diagonal: Wide<S>,
}

/// A strain as Mohr's circle: E = [mean + stretch, shear; shear, mean - stretch].
#[derive(Clone, Copy)]
pub(super) struct Strain<S: Simd> {
    mean: Wide<S>,
    stretch: Wide<S>,
    shear: Wide<S>,
    radius: Wide<S>,
}

impl<S: Simd> Strain<S> {
    #[inline(always)]
    pub(super) fn greater(self) -> Wide<S> {
        self.mean + self.radius
    }
}

/// Poisson's ratio ν, and the moduli in units of Et that follow from it.
#[derive(Clone, Copy)]
pub(super) struct Law {
    poisson: f32,
    /// 1 / (1 - ν).
    bulk: f32,
    /// 1 / (1 + ν).
    shear: f32,
}

impl Law {
    pub(super) fn of(material: Material) -> Self {
        let poisson = material.poisson;
        Self { poisson, bulk: 1.0 / (1.0 - poisson), shear: 1.0 / (1.0 + poisson) }
    }

    /// The greater and lesser principal stresses, in units of Et. Where the lesser would be compression
    /// the cloth wrinkles, and carries plain tension along the wrinkles; where both would be, it is slack.
    #[inline(always)]
    pub(super) fn principal_stresses<S: Simd>(self, strain: Strain<S>) -> (Wide<S>, Wide<S>) {
        let lesser = (strain.mean * self.bulk - strain.radius * self.shear).max(0.0);
        let greater = (strain.greater() + lesser * self.poisson).max(0.0);
        (greater, lesser)
    }
}
