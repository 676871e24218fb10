//! A gust as people give it: a speed, with its unit.

use std::fmt;
use std::str::FromStr;

/// The strongest gust that can be planned for, m/s.
pub const STRONGEST_GUST: f32 = 80.0;

/// The gust that comes with a ten-minute mean wind, as a multiple of it. It is the root of EN 1991-1-4's
/// exposure factor for an open coast at 8 m, which covers every other terrain and any lower sail.
pub const GUST_FACTOR: f32 = 1.7;

/// A unit of speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeedUnit {
    /// km/h.
    KilometresAnHour,
    /// m/s.
    MetresASecond,
    /// Knots.
    Knots,
    /// mph.
    MilesAnHour,
}

/// Each unit with its m/s and its spellings, the usual one first.
const UNITS: [(SpeedUnit, f64, &[&str]); 4] = [
    (SpeedUnit::KilometresAnHour, 1.0 / 3.6, &["km/h", "kmh", "kph", "kmph", "km/hr"]),
    (SpeedUnit::MetresASecond, 1.0, &["m/s", "mps", "m/sec"]),
    (SpeedUnit::Knots, 1852.0 / 3600.0, &["knots", "knot", "kn", "kt", "kts"]),
    (SpeedUnit::MilesAnHour, 0.44704, &["mph", "mi/h"]),
];

impl SpeedUnit {
    /// What it is called.
    pub fn name(self) -> &'static str {
        UNITS[self as usize].2[0]
    }

    /// `speed`, which is in m/s, in this unit.
    pub fn of(self, speed: f32) -> f32 {
        (f64::from(speed) / UNITS[self as usize].1) as f32
    }
}

/// The gust to design for, as it blows at the sail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gust {
    /// m/s, up to [`STRONGEST_GUST`].
    pub speed: f32,
    /// The unit that it was given in, and that the plan speaks in.
    pub unit: SpeedUnit,
    /// Whether it was worked out from a mean wind, by [`GUST_FACTOR`].
    pub is_from_mean: bool,
}

/// Why some text is no gust.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GustError {
    /// A bare number. Taking knots for km/h would cut the loads to under a third.
    #[error("{0} has no unit; write {0}km/h, {0}m/s, {0}knots or {0}mph")]
    NoUnit(f64),
    /// Anything else that cannot be read.
    #[error(
        "expected a speed in km/h, m/s, knots or mph, such as 110km/h, 30.5m/s or \"26m/s mean\""
    )]
    Unreadable,
    /// Too strong, or negative.
    #[error("the gust must be from 0 to {} {}", .0.of(STRONGEST_GUST).floor(), .0.name())]
    OutOfRange(SpeedUnit),
    /// The same, of a mean wind.
    #[error("the mean wind must be from 0 to {} {}", .0.of(STRONGEST_GUST / GUST_FACTOR).floor(), .0.name())]
    MeanOutOfRange(SpeedUnit),
}

impl FromStr for Gust {
    type Err = GustError;

    fn from_str(text: &str) -> Result<Self, GustError> {
        let text = text.to_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number: f64 = number.trim().parse().map_err(|_| GustError::Unreadable)?;
        let unit: String = unit.split_whitespace().collect();
        let (unit, is_from_mean) =
            unit.strip_suffix("mean").map_or((&*unit, false), |it| (it, true));
        if unit.is_empty() {
            return Err(GustError::NoUnit(number));
        }
        let known = UNITS.iter().find(|(_, _, spellings)| spellings.contains(&unit));
        let &(unit, size, _) = known.ok_or(GustError::Unreadable)?;
        let speed = (number * size) as f32 * if is_from_mean { GUST_FACTOR } else { 1.0 };
        match (0.0..=STRONGEST_GUST).contains(&speed) {
            true => Ok(Self { speed: speed.abs(), unit, is_from_mean }),
            false if is_from_mean => Err(GustError::MeanOutOfRange(unit)),
            false => Err(GustError::OutOfRange(unit)),
        }
    }
}

impl fmt::Display for Gust {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Down, since a rig is said to stand it. The allowance is only for what an `f32` loses.
        let tenths = (self.unit.of(self.speed) * 10.0 + 1e-3).floor();
        write!(out, "{} {}", tenths / 10.0, self.unit.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_is_understood_and_none_is_assumed() {
        let speed = |text: &str| text.parse::<Gust>().map(|gust| gust.speed);
        for text in ["108km/h", " 108 KPH ", "30 m / s", "58.315kt", "67.108 mph"] {
            assert!((speed(text).unwrap() - 30.0).abs() < 0.001, "{text}");
        }
        assert_eq!(speed("110"), Err(GustError::NoUnit(110.0)));
        for text in ["", "fast", "110 km", "30,5 m/s", "1 10 km/h", "nan m/s", "1e2 mph"] {
            assert_eq!(speed(text), Err(GustError::Unreadable), "{text}");
        }
        assert_eq!(speed("288km/h"), Ok(80.0));
        assert_eq!(
            speed("289km/h").unwrap_err().to_string(),
            "the gust must be from 0 to 288 km/h"
        );
        assert!(speed("-5 m/s").is_err());
    }

    #[test]
    fn a_mean_wind_gusts_at_least_as_hard_as_the_code_has_it_on_an_open_coast() {
        // EN 1991-1-4, equations 4.4 to 4.8, at 8 m over terrain whose roughness length is 3 mm.
        let log = libm::logf(8.0 / 0.003);
        let peak = 26.0 * 0.19 * libm::powf(0.003 / 0.05, 0.07) * log * (1.0 + 7.0 / log).sqrt();
        let gust: Gust = "26 m/s Mean".parse().unwrap();
        assert!((1.0..1.01).contains(&(gust.speed / peak)), "{gust} for {peak}");
        assert_eq!("26 mean".parse::<Gust>(), Err(GustError::NoUnit(26.0)));
        let refusal = "48m/s mean".parse::<Gust>().unwrap_err().to_string();
        assert_eq!(refusal, "the mean wind must be from 0 to 47 m/s");
    }

    #[test]
    fn a_gust_is_never_shown_as_more_than_it_is() {
        for (typed, shown) in
            [("33.96m/s", "33.9 m/s"), ("125km/h", "125 km/h"), ("70kt", "70 knots")]
        {
            assert_eq!(typed.parse::<Gust>().unwrap().to_string(), shown);
        }
    }
}
