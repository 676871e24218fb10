//! Figures as people type them. The text has been trimmed, and put in lower case.

use shades_contracts::core::GRAVITY;

/// The units of a load, each with its newtons. Stamps give kg or tonnes, so a bare number is not guessed at.
const LOADS: [(&str, f32); 5] =
    [("kn", 1e3), ("kg", GRAVITY), ("lb", 4.448), ("n", 1.0), ("t", 1e3 * GRAVITY)];
pub(super) type Parsed<T> = Result<T, String>;

pub(super) fn number(text: &str) -> Parsed<f32> {
    let number = text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| "expected a number, such as 4.5".into())
}

/// Metres. No length here runs to thousands, so a comma is a decimal one.
pub(super) fn length(text: &str) -> Parsed<f32> {
    number(&text.strip_suffix('m').unwrap_or(text).replace(',', "."))
        .map_err(|_| "expected metres, such as 4.5".into())
}

/// Newtons.
pub(super) fn load(text: &str) -> Parsed<f32> {
    let read =
        LOADS.iter().find_map(|(unit, size)| Some(number(text.strip_suffix(unit)?).ok()? * size));
    read.ok_or_else(|| "expected a load with its unit, such as 500 kg, 0.5 t or 4.9 kN".into())
}

pub(super) fn bearing(text: &str) -> Parsed<f32> {
    let point = shades_files::bearing_of(text).map(|degrees| degrees as f32);
    point
        .or(number(text.trim_end_matches('°')).ok())
        .ok_or_else(|| "expected degrees, or a compass point such as NE".into())
}

/// Degrees with a sign, or with the letter of one of two `halves` of the Earth, the positive one first.
pub(super) fn degrees(text: &str, halves: [char; 2]) -> Parsed<f64> {
    let figure =
        text.strip_suffix(halves).unwrap_or(text).trim_end_matches([' ', '°']).replace(',', ".");
    let degrees = figure.parse().ok().filter(|degrees: &f64| degrees.is_finite());
    let degrees = degrees.filter(|degrees| !(text.ends_with(halves[0]) && *degrees < 0.0));
    let degrees = degrees.ok_or_else(|| {
        format!("expected degrees, such as 33.9 {}", halves[1].to_ascii_uppercase())
    })?;
    Ok(if text.ends_with(halves[1]) { -degrees.abs() } else { degrees })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_read_as_people_type_them() {
        assert_eq!(["4.5", "4,5", "4.5 m"].map(length), [Ok(4.5), Ok(4.5), Ok(4.5)]);
        assert_eq!(["4.9kn", "4900 n", "0.5 t"].map(load), [Ok(4900.0), Ok(4900.0), Ok(4905.0)]);
        assert!(["500", "1,200 kg", "nan kg"].map(load).iter().all(Result::is_err));
        assert!(["4500 mm", "inf"].map(length).iter().all(Result::is_err));
        assert_eq!(["33.9° s", "-33.9"].map(|it| degrees(it, ['n', 's'])), [Ok(-33.9), Ok(-33.9)]);
        assert_eq!(["wsw", "247.5°"].map(bearing), [Ok(247.5), Ok(247.5)]);
    }
}
