//! The element: a cell of four nodes with one strain, in plane stress, that carries no compression.
//!
//! The strain is Green's, E = (FᵀF - I) / 2, and the law Saint Venant-Kirchhoff's. That strain is linear
//! in the squared lengths of a cell's edges and diagonals. So no frame is ever rotated, and a cell acts on
//! its nodes only as a tension along each of those.
//!
//! One strain cannot tell when an edge stretches as its opposite shrinks. That hourglass has a spring of
//! its own. And twisting a cell lengthens its edges more than its diagonals, which counts as stretch. That
//! keeps taut cloth smooth, but it stops a cell folding across. [`Limpness`] takes most of either away.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::vectors::{Block, Line, TINY, Wide};

/// The hourglass's spring, as a share of the cell's stiffness. A solid cell's would be a third, but cloth
/// wrinkles out of it. With less than this a coarse waterproof sail holds false ponds, and with more it is
/// too stiff beside a slack corner.
const HOURGLASS: f32 = 0.02;

/// The shares of that spring, and of a twist's stretch, that are left in limp cloth.
const LIMP_HOURGLASS: f32 = 0.02;
const LIMP_TWIST: f32 = 0.1;

/// How far cloth is let off what only its mesh resists.
#[derive(Clone, Copy, Default)]
pub(crate) struct Limpness {
    /// From 0 to 1. With all of the hourglass's spring, a coarse mesh flogs like card.
    pub(crate) hourglass: f32,
    /// Whether cells fold across. Without that a flap hangs stiffly out, and shades too much.
    pub(crate) folds: bool,
}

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

/// A number for each edge of a cell, one for its diagonal from a to c less that from b to d, and one for
/// those two together. Only cloth that folds has the last.
#[derive(Clone, Copy)]
pub(super) struct Sides<S: Simd> {
    pub(super) near: Wide<S>,
    pub(super) far: Wide<S>,
    pub(super) left: Wide<S>,
    pub(super) right: Wide<S>,
    pub(super) across: Wide<S>,
    pub(super) diagonals: Wide<S>,
}

/// The constants of sixteen cells. An empty cell's are 0.
///
/// They take the growth of the squared lengths to the strain, times √(2 · area · Et). The law is the same
/// at any scale, so the same constants then take its stress back to tensions.
#[derive(Clone, Default)]
pub(crate) struct Cells {
    mean_u: Line,
    mean_v: Line,
    mean_across: Line,
    xx_u: Line,
    shear_u: Line,
    shear_across: Line,
    /// What takes that scale off a strain.
    unscale: Line,
    hourglass_u: Line,
    hourglass_v: Line,
}

impl Cells {
    /// Sets one cell from its unstressed nodes.
    pub(crate) fn set(&mut self, lane: usize, nodes: [Vec3; 4], material: Material) {
        let [a, b, c, d] = nodes;
        let uu = a.distance_squared(b).midpoint(d.distance_squared(c));
        let vv = a.distance_squared(d).midpoint(b.distance_squared(c));
        // In its own plane u is (length, 0), and v is (skew · length, height).
        let skew = (a.distance_squared(c) - b.distance_squared(d)) / (4.0 * uu);
        let heights = vv - skew * skew * uu;
        let scale = ((c - a).cross(d - b).length() * material.stiffness).sqrt();
        let (per_yy, per_xy) = (scale / (8.0 * heights), scale / (8.0 * (uu * heights).sqrt()));
        let [along_u, along_v] = [uu, vv].map(|squared| scale / (4.0 * squared));
        let hourglass = [along_u, along_v].map(|it| HOURGLASS * it * it);

        self.mean_u.0[lane] = along_u / 2.0 + per_yy * skew * skew;
        self.mean_v.0[lane] = per_yy;
        self.mean_across.0[lane] = -per_yy * skew;
        self.xx_u.0[lane] = along_u;
        self.shear_u.0[lane] = -2.0 * per_xy * skew;
        self.shear_across.0[lane] = per_xy;
        self.unscale.0[lane] = 1.0 / scale;
        [self.hourglass_u.0[lane], self.hourglass_v.0[lane]] = hourglass;
    }

    #[inline(always)]
    pub(super) fn strain<S: Simd, const FOLDS: bool>(
        &self,
        block: Block<S>,
        law: Law,
        growth: Sides<S>,
    ) -> Strain<S> {
        let (mut u, mut v, across) =
            (growth.near + growth.far, growth.left + growth.right, growth.across);
        if FOLDS {
            // By Euler's theorem on quadrilaterals, this difference is the square of the twist.
            let forgiven = (u + v - growth.diagonals) * law.forgiven_twist;
            (u, v) = (u - forgiven, v - forgiven);
        }
        let mean = u * self.mean_u.load(block)
            + (v * self.mean_v.load(block) + across * self.mean_across.load(block));
        let stretch = u * self.xx_u.load(block) - mean;
        let shear = u * self.shear_u.load(block) + across * self.shear_across.load(block);
        let radius = (stretch * stretch + (shear * shear + TINY)).sqrt();
        Strain { mean, stretch, shear, radius }
    }

    /// The greater principal strain, or 0 in slack cloth.
    #[inline(always)]
    pub(super) fn greater<S: Simd>(&self, block: Block<S>, strain: Strain<S>) -> Wide<S> {
        strain.greater() * self.unscale.load(block)
    }

    /// The greater principal tension, in units of Et.
    #[inline(always)]
    pub(super) fn greater_tension<S: Simd>(
        &self,
        block: Block<S>,
        law: Law,
        strain: Strain<S>,
    ) -> Wide<S> {
        let (sum, per_strain) = law.stress(strain);
        (sum + per_strain * strain.radius) * self.unscale.load(block) * 0.5
    }

    /// Each side's tension over its length, N/m. It is the gradient of the strain energy.
    #[inline(always)]
    pub(super) fn tensions<S: Simd, const FOLDS: bool>(
        &self,
        block: Block<S>,
        law: Law,
        growth: Sides<S>,
        strain: Strain<S>,
    ) -> Sides<S> {
        // The stress has the strain's axes.
        let (sum, per_strain) = law.stress(strain);
        let (stretch, shear) = (per_strain * strain.stretch, per_strain * strain.shear);
        let yy = sum - stretch;
        let mut u = yy * self.mean_u.load(block)
            + (stretch * self.xx_u.load(block) + shear * self.shear_u.load(block));
        let mut v = yy * self.mean_v.load(block);
        let uneven_u = (growth.near - growth.far) * (self.hourglass_u.load(block) * law.hourglass);
        let uneven_v =
            (growth.left - growth.right) * (self.hourglass_v.load(block) * law.hourglass);
        let diagonals = (u + v) * law.forgiven_twist;
        if FOLDS {
            (u, v) = (u - diagonals, v - diagonals);
        }
        Sides {
            near: u + uneven_u,
            far: u - uneven_u,
            left: v + uneven_v,
            right: v - uneven_v,
            across: yy * self.mean_across.load(block) + shear * self.shear_across.load(block),
            diagonals,
        }
    }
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
    fn greater(self) -> Wide<S> {
        (self.mean + self.radius).max(0.0)
    }
}

/// The moduli of taut cloth, in units of Et.
#[derive(Clone, Copy)]
pub(super) struct Law {
    /// 2 / (1 - ν).
    bulk: f32,
    /// 2 / (1 + ν).
    shear: f32,
    /// The share of [`HOURGLASS`] that acts.
    hourglass: f32,
    /// Half the share of a twist's stretch that does not.
    forgiven_twist: f32,
}

impl Law {
    pub(super) fn of(material: Material, limpness: Limpness) -> Self {
        Self {
            bulk: 2.0 / (1.0 - material.poisson),
            shear: 2.0 / (1.0 + material.poisson),
            hourglass: 1.0 - limpness.hourglass * (1.0 - LIMP_HOURGLASS),
            forgiven_twist: f32::from(limpness.folds) * (1.0 - LIMP_TWIST) / 2.0,
        }
    }

    /// The sum of the principal stresses, and their difference for each unit of the strain's radius.
    ///
    /// Where the lesser would be compression the cloth wrinkles, and carries plain tension along the
    /// wrinkles: sum and difference are both the greater strain. That is just where it gives the greater
    /// sum and the lesser difference, so no test is needed.
    #[inline(always)]
    fn stress<S: Simd>(self, strain: Strain<S>) -> (Wide<S>, Wide<S>) {
        let wrinkled = strain.greater();
        ((strain.mean * self.bulk).max(wrinkled), (wrinkled / strain.radius).min(self.shear))
    }
}
