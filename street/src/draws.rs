//! The street's random streams, and the kinds of draw that it makes from them.

use shades_contracts::core::Rng;
use shades_contracts::street::Visit;

/// The stream for one part of one job.
pub(crate) fn stream(visit: &Visit<'_>, part: &str) -> Rng {
    Rng::stream(visit.seed, &format!("street/{part}/{}", visit.job))
}

/// Even draws from the pairs [least, most] that a pack gives.
pub(crate) trait Draws {
    fn between(&mut self, ends: [f32; 2]) -> f32;
    /// Both ends are included.
    fn whole(&mut self, ends: [u32; 2]) -> u32;
}

impl Draws for Rng {
    fn between(&mut self, [least, most]: [f32; 2]) -> f32 {
        self.range(least, most)
    }

    fn whole(&mut self, [least, most]: [u32; 2]) -> u32 {
        least + self.below(most.saturating_sub(least) + 1)
    }
}
