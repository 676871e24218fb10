//! Times, loads, shares and dates.

use chrono::NaiveDate;
use shades_contracts::compass::point_of;

/// Such as "26 Jan 2027".
pub fn date(day: NaiveDate) -> String {
    day.format("%-d %b %Y").to_string()
}

/// Such as "1:05".
pub fn clock(seconds: f64) -> String {
    let whole = seconds as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// Such as "1:05.3".
pub fn fine_clock(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u32;
    format!("{}.{}", clock((tenths / 10).into()), tenths % 10)
}

/// Such as "85%".
pub fn percent(share: impl Into<f64>) -> String {
    format!("{:.0}%", share.into() * 100.0)
}

/// Such as "1.20 kN".
pub fn kilonewtons(newtons: f32) -> String {
    format!("{:.2} kN", newtons / 1e3)
}

/// Such as "21.4 m/s from the SSW".
pub fn wind(speed: f32, from: f32) -> String {
    format!("{speed:.1} m/s from the {}", point_of(from))
}

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
