//! Fields for numbers. egui's own read "NaN" and "inf", and turn them into an end of their range.

#![expect(clippy::disallowed_methods, reason = "these are what the rest of the crate uses instead")]

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Slider};

pub(crate) fn field<N: Numeric>(value: &mut N) -> DragValue<'_> {
    DragValue::new(value).custom_parser(finite)
}

pub(crate) fn slider<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> Slider<'_> {
    Slider::new(value, range).custom_parser(finite)
}

/// Spaces may part the thousands, and the minus may be a typesetter's.
fn finite(typed: &str) -> Option<f64> {
    let plain = typed.replace(char::is_whitespace, "").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
