//! The slow air in the lee of a crown, a fence or a wall.

use glam::{FloatExt, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use shades_contracts::core::Rect;
use shades_contracts::weather::Shelter;

/// The most screens that shape the wind. It bounds the cost of a sample.
const MOST_SCREENS: usize = 32;
/// The share of the wind that a solid wall takes away, where its wake is deepest.
const DEEPEST: f32 = 0.75;
/// How far a wake reaches, in the screen's heights.
const REACH: f32 = 12.0;
/// The metres that a wake's sides and underside blur by, for each metre downwind.
const SPREAD: f32 = 0.12;
/// How far behind its screen a wake has set in, and its edges' blur there, m.
const BLUR: f32 = 0.5;

/// The screens that matter most: the largest, as seen from the centre of the yard.
pub(crate) fn chief_screens(all: impl Iterator<Item = Shelter>) -> Vec<Shelter> {
    let importance = |screen: &Shelter| {
        let rect = Rect { x: screen.x, z: screen.z, w: screen.w, d: screen.d };
        let face = (screen.w + screen.d) * (screen.top - screen.bottom) * (1.0 - screen.porosity);
        face / (rect.nearest(Vec2::ZERO).length_squared() + 25.0)
    };
    let mut screens: Vec<_> = all.filter(|screen| importance(screen) > 0.0).collect();
    screens.sort_by(|a, b| importance(b).total_cmp(&importance(a)));
    screens.truncate(MOST_SCREENS);
    screens
}

/// One screen's wake, in a wind of one direction.
pub(crate) struct Wake<'a> {
    screen: &'a Shelter,
    heading: Vec2,
    /// Half the screen's extent across the wind, m.
    half_width: f32,
    /// Half its extent along the wind, m.
    half_depth: f32,
    /// The size that sets the wake's: the screen's height, or its width if that is less, m.
    size: f32,
}

impl<'a> Wake<'a> {
    pub(crate) fn of(screen: &'a Shelter, heading: Vec2) -> Self {
        let half = Vec2::new(screen.w, screen.d) / 2.0;
        let half_width = half.dot(heading.abs().yx()).max(1e-3);
        let size = (screen.top - screen.bottom).clamp(1e-3, 2.0 * half_width);
        Self { screen, heading, half_width, half_depth: half.dot(heading.abs()), size }
    }

    /// The share of the wind that this screen takes away at `pos`.
    #[inline]
    pub(crate) fn deficit(&self, pos: Vec3) -> f32 {
        let Self { screen, heading, half_width, half_depth, size } = *self;
        let offset = pos.xz() - Vec2::new(screen.x, screen.z);
        let (along, across) = (heading.dot(offset), heading.perp_dot(offset));
        let spread = SPREAD * (along - half_depth).max(0.0);
        let within_sides = half_width + spread - across.abs();
        let under_top = screen.top + 0.4 * size - pos.y;
        if within_sides.min(under_top).min(along + half_depth) <= 0.0 {
            return 0.0;
        }

        // Measuring from the faces that this streamline crosses keeps the windward side of a long,
        // slanting fence out of its wake.
        let last_streamline = half_width - (half_width / 2.0).min(0.1);
        let (enters, leaves) = self.crossing(across.clamp(-last_streamline, last_streamline));
        let shape = (along - enters).smoothstep(0.0, leaves - enters + BLUR)
            * within_sides.smoothstep(0.0, half_width.min(BLUR) + 2.0 * spread)
            * under_top.smoothstep(0.0, 0.6 * size)
            * (1.0 + (pos.y - screen.bottom) / (BLUR + 2.0 * spread)).smoothstep(0.0, 1.0);
        shape * depth_behind((along - leaves) / size, screen.porosity)
    }

    /// How far downwind of the screen's centre a streamline enters its outline, and leaves it.
    fn crossing(&self, across: f32) -> (f32, f32) {
        let half = Vec2::new(self.screen.w, self.screen.d) / 2.0;
        let start = self.heading.perp() * across * self.heading.signum();
        let pace = self.heading.abs().max(Vec2::splat(1e-6)).recip();
        (((-half - start) * pace).max_element(), ((half - start) * pace).min_element())
    }
}

/// The deficit in the heart of a wake, `heights` behind its screen. Air that bleeds through a porous
/// screen moves the deepest point downwind.
fn depth_behind(heights: f32, porosity: f32) -> f32 {
    let deepest_at = (1.0 + 7.5 * porosity).min(4.0);
    let share = if heights < deepest_at {
        1.0 - 0.6 * porosity * (1.0 - heights / deepest_at).smoothstep(0.0, 1.0)
    } else {
        heights.smoothstep(REACH, deepest_at)
    };
    DEEPEST * (1.0 - porosity * porosity) * share
}
