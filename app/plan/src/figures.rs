//! Figures as people type them. The text has been trimmed, and put in lower case.

use shades_planner::Units;
use shades_planner::measure::{FOOT, INCH, MILLIMETRE, Quantity, bare_metres};

pub(super) type Parsed<T> = Result<T, String>;

pub(super) fn number(text: &str) -> Parsed<f32> {
    let number =
        text.trim().replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| "expected a number, such as 4.5".into())
}

/// In SI. A number with no unit is in units of `bare`, if there is one.
pub(super) fn measured(quantity: Quantity, text: &str, bare: Option<f64>) -> Parsed<f32> {
    let read = quantity.read(text, bare).map(|it| it as f32).filter(|it| it.is_finite());
    read.ok_or_else(|| format!("expected {}", quantity.examples()))
}

/// Metres.
pub(super) fn length(text: &str, units: Units) -> Parsed<f32> {
    let bare = text.parse().ok().filter(|it: &f32| it.is_finite() && units == Units::Metric);
    bare.map_or_else(
        || measured(Quantity::Length, text, Some(units.pick(1.0, FOOT))),
        |it| Ok(bare_metres(it.into()) as f32),
    )
}

/// A tube's size, mm.
pub(super) fn size(text: &str, units: Units) -> Parsed<f32> {
    let read = Quantity::Length.read(text, Some(units.pick(MILLIMETRE, INCH)));
    read.map(|it| (it / MILLIMETRE) as f32)
        .ok_or_else(|| "expected a size, such as 4.5 mm or 1/8 in".into())
}

pub(super) fn bearing(text: &str) -> Parsed<f32> {
    let point = shades_files::bearing_of(text).map(|degrees| degrees as f32);
    point
        .or(number(text.trim_end_matches('°')).ok())
        .ok_or_else(|| "expected degrees, or a compass point such as NE".into())
}

/// Degrees with a sign, or with the letter of one of two `halves` of the Earth, the positive one first.
pub(super) fn degrees(text: &str, halves: [&str; 2]) -> Parsed<f64> {
    shades_planner::measure::degrees(text, &halves)
        .ok_or_else(|| format!("expected degrees, such as 33.9 {}", halves[1].to_uppercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_read_as_people_type_them() {
        assert_eq!(
            ["4.5", "4,5", "4.5 m", "4500"].map(|it| length(it, Units::Metric).ok()),
            [Some(4.5); 4]
        );
        assert_eq!(
            ["10", "120 in", "3.048 m"].map(|it| length(it, Units::Imperial).ok()),
            [Some(3.048); 3]
        );
        assert!(length("inf", Units::Metric).is_err());
        assert_eq!(
            [size("4", Units::Imperial), size("101,6", Units::Metric)],
            [Ok(101.6), Ok(101.6)]
        );
        assert_eq!(["33.9° s", "-33.9"].map(|it| degrees(it, ["n", "s"])), [Ok(-33.9), Ok(-33.9)]);
        assert_eq!(["wsw", "247.5°"].map(bearing), [Ok(247.5), Ok(247.5)]);
    }
}
