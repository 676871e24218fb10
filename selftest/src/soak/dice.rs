//! Draws that are mostly ordinary, and now and then anywhere within a field's limit.

use std::ops::Range;

use serde_json::Value;
use shades_contracts::core::{Declared, Field, Kind, Limit, Rng};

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

    /// Gives each declared number in `item` its chance of leaving its usual value. Those that are `held`, as
    /// `Type.field`, stay as they are, with all that is in them.
    pub(super) fn stray<T: Declared>(&mut self, item: &mut T, held: &[&str]) {
        let strayed = item.edit(|value| self.stray_in(T::declaration(), value, held));
        strayed.expect("a number inside its range fits its type");
    }

    fn stray_in(&mut self, field: &Field, value: &mut Value, held: &[&str]) {
        match (&field.kind, field.limit) {
            (Kind::Record(fields), _) if !value.is_null() => {
                let is_held =
                    |key| held.iter().any(|it| it.split_once('.') == Some((field.type_name, key)));
                for field in fields.iter().filter(|it| !is_held(it.key)) {
                    field.edit(value, |value| self.stray_in(field, value, held));
                }
            }
            (Kind::Span(part) | Kind::Vector(_, part) | Kind::List(part), _) => {
                if value.is_null() && part.limit.is_some() && self.is_wild() {
                    *value = field.first_value();
                }
                let Value::Array(parts) = value else { return };
                parts.iter_mut().for_each(|value| self.stray_in(part, value, held));
                if matches!(field.kind, Kind::Span(_)) && parts[0].as_f64() > parts[1].as_f64() {
                    parts.reverse();
                }
            }
            (Kind::Number, Some(limit)) if self.is_wild() => *value = self.anywhere(limit).into(),
            (Kind::Whole, Some(limit)) if self.is_wild() => {
                *value = (f64::from(self.anywhere(limit)).min(limit.most) as i64).into();
            }
            _ => {}
        }
    }

    /// Faults gather at the ends of a range, so half of these draws are on one.
    fn anywhere(&mut self, limit: Limit) -> f32 {
        let (least, most) = (limit.least as f32, limit.most as f32);
        let between = match least > 0.0 {
            true => libm::expf(self.within(libm::logf(least)..libm::logf(most))),
            false => self.within(least..most),
        };
        limit.clamp(self.pick(&[least, most, between, between]))
    }
}

/// The most that `T`'s field `key` may be, or the most items that it may have.
pub(super) fn most_of<T: Declared>(key: &str) -> u32 {
    T::limit(key).most as u32
}
