//! Draws that are mostly ordinary, and now and then anywhere within a field's limit.

use std::ops::Range;

use shades_contracts::core::{Limited, Rng};

pub(super) struct Dice {
    rng: Rng,
    /// The chance that a field leaves its usual range.
    pub(super) wildness: f32,
}

impl Dice {
    pub(super) fn new(seed: u32, stream: &str) -> Self {
        Self { rng: Rng::stream(seed, stream), wildness: 0.0 }
    }

    pub(super) fn chance(&mut self, of: f32) -> bool {
        self.rng.chance(of)
    }

    pub(super) fn is_wild(&mut self) -> bool {
        self.chance(self.wildness)
    }

    pub(super) fn within(&mut self, range: Range<f32>) -> f32 {
        self.rng.range(range.start, range.end)
    }

    pub(super) fn whole(&mut self, range: Range<u32>) -> u32 {
        range.start + self.rng.below(range.end - range.start)
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.rng.pick(choices)
    }

    pub(super) fn several<T>(
        &mut self,
        count: u32,
        mut draw: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..count).map(|_| draw(self)).collect()
    }

    pub(super) fn up_to<T>(&mut self, most: u32, draw: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = self.whole(0..most + 1);
        self.several(count, draw)
    }

    /// A value for `T`'s field `name`. Faults gather at the ends of a range, so half of the wild draws
    /// are on one.
    pub(super) fn field<T: Limited>(&mut self, name: &str, usual: Range<f32>) -> f32 {
        if !self.is_wild() {
            return self.within(usual);
        }
        let Range { start: least, end: most } = limit_of::<T>(name);
        let between = match least > 0.0 {
            true => libm::expf(self.within(libm::logf(least)..libm::logf(most))),
            false => self.within(least..most),
        };
        self.pick(&[least, most, between, between]).clamp(least, most)
    }

    /// Leaves `value` as it is, unless the draw is wild.
    pub(super) fn stray<T: Limited>(&mut self, name: &str, value: &mut f32) {
        *value = self.field::<T>(name, *value..*value);
    }
}

/// The limit of `T`'s field `name`, from the table that validation reads.
pub(super) fn limit_of<T: Limited>(name: &str) -> Range<f32> {
    let limit = T::limit(name).unwrap_or_else(|| panic!("{name} has no limit"));
    limit.least as f32..limit.most as f32
}

/// [`Dice::stray`] on each of the listed fields of a value.
macro_rules! stray {
    ($dice:ident, $value:expr => $owner:ty: $($field:ident)*) => {
        $($dice.stray::<$owner>(stringify!($field), &mut $value.$field);)*
    };
}
pub(super) use stray;
