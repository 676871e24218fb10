//! The fast air in a gap.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{dir_from_bearing, heading};
use shades_contracts::weather::Gap;

/// A gap, ready to be sampled.
pub(crate) struct Venturi {
    gap: Gap,
    axis: Vec2,
}

impl Venturi {
    pub(crate) fn of(gap: &Gap) -> Self {
        Self { gap: *gap, axis: heading(dir_from_bearing(gap.bearing)).xz() }
    }

    /// The share that it adds to a wind along `heading` at `pos`. It acts in full inside the passage,
    /// and fades over one width beyond its ends, a quarter beside it and a half above it.
    #[inline]
    pub(crate) fn boost(&self, pos: Vec3, heading: Vec2) -> f32 {
        let Self { gap, axis } = self;
        let offset = pos.xz() - Vec2::new(gap.x, gap.z);
        let beyond = Vec3::new(
            axis.dot(offset).abs() - gap.length / 2.0,
            2.0 * (pos.y - gap.height),
            4.0 * (axis.perp_dot(offset).abs() - gap.width / 2.0),
        );
        if beyond.max_element() >= gap.width {
            return 0.0;
        }
        let inside =
            beyond.map(|metres| (1.0 - metres / gap.width).smoothstep(0.0, 1.0)).element_product();
        let aligned = axis.dot(heading);
        (gap.speed_up - 1.0) * inside * aligned * aligned
    }
}
