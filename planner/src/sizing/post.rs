//! A steel post as a cantilever, and the hole that it stands in.

use std::f32::consts::PI;

use super::trial::{Peak, dynamic_pressure};
use crate::survey::Tube;

/// A post must first yield at no less than this many times its base moment.
pub const POST_MARGIN: f32 = 1.5;
/// The drag coefficient of a post: a cylinder's, before its wake narrows.
pub const POST_DRAG: f32 = 1.2;
/// The width of a footing, m.
pub const FOOTING_WIDTH: f32 = 0.6;
/// Young's modulus of steel, Pa.
const STEEL: f32 = 200e9;
/// What clay bears sideways for each metre of depth, Pa/m: 100 psf a foot, doubled for an isolated pole.
const CLAY: f32 = 31_400.0;
/// The deepest footing that the formula is used for, in tenths of a metre.
const DEEPEST_FOOTING: u8 = 36;

/// The second moment of its area, m⁴.
fn inertia(tube: Tube) -> f32 {
    let [outer, inner] = [tube.diameter, tube.diameter - 2.0 * tube.wall].map(|mm| mm * mm / 1e6);
    PI / 64.0 * (outer * outer - inner * inner)
}

/// Its elastic section modulus, m³.
pub fn section_modulus(tube: Tube) -> f32 {
    inertia(tube) / (tube.diameter / 2e3)
}

/// The moment at which its steel first yields, N·m.
pub(super) fn yield_moment(tube: Tube) -> f32 {
    tube.grade * 1e6 * section_modulus(tube)
}

/// 3EI/h³, N/m. The footing is taken not to give, which raises the loads.
pub(super) fn stiffness(tube: Tube, height: f32) -> f32 {
    3.0 * STEEL * inertia(tube) / (height * height * height)
}

/// The wind's drag on the post itself, N.
pub(super) fn drag(tube: Tube, height: f32, gust: f32) -> f32 {
    POST_DRAG * dynamic_pressure(gust) * tube.diameter / 1e3 * height
}

/// The moment at the ground, N·m. The pull's upright part acts on an eye that stands a diameter from the
/// post's middle, and the drag acts half-way up.
pub(super) fn base_moment(tube: Tube, height: f32, pull: &Peak, gust: f32) -> f32 {
    (pull.level + drag(tube, height, gust) / 2.0) * height + pull.upright * tube.diameter / 1e3
}

/// The share of what the post may carry that `pull` takes.
pub(super) fn usage(tube: Tube, height: f32, pull: &Peak, gust: f32) -> f32 {
    POST_MARGIN * base_moment(tube, height, pull, gust) / yield_moment(tube)
}

/// The depth of a footing in clay for a `moment` that is applied at `height`, by the International Building
/// Code's equation 18-1, to the next 0.1 m. There is none past the equation's reach.
pub(super) fn footing_depth(moment: f32, height: f32) -> Option<f32> {
    let needed = |depth: f32| {
        let a = 2.34 * (moment / height) / (CLAY * depth / 3.0 * FOOTING_WIDTH);
        a / 2.0 * (1.0 + (1.0 + 4.36 * height / a).sqrt())
    };
    (6..=DEEPEST_FOOTING)
        .map(|tenths| f32::from(tenths) / 10.0)
        .find(|&depth| needed(depth) <= depth)
}

/// A fixing must be shown to hold this many times its design load. What it holds is a load at which it may
/// let go, and not a working limit with a maker's reserve behind it.
pub const FIXING_MARGIN: f32 = 2.0;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_metre_posts_match_their_tabled_stiffness_and_strength() {
        for (diameter, wall, spring, yields_at) in
            [(88.9, 4.0, 21e3, 1.8e3), (114.3, 4.5, 52e3, 3.4e3), (139.7, 5.0, 107e3, 5.7e3)]
        {
            let tube = Tube { diameter, wall, grade: 250.0 };
            assert!((stiffness(tube, 3.0) / spring - 1.0).abs() < 0.025);
            assert!((yield_moment(tube) / 3.0 / yields_at - 1.0).abs() < 0.01);
        }
    }

    #[test]
    fn a_footing_matches_the_equation_worked_in_feet() {
        // 1,000 lb at 10 ft on a 1.97 ft pier at 200 psf/ft needs 6.81 ft, which is 2.08 m.
        assert_eq!(footing_depth(4448.0 * 3.048, 3.048), Some(2.1));
        assert_eq!(footing_depth(200e3, 3.0), None);
    }
}
