//! Figures as they are shown. Demands round up and capacities down, so that rounding never flatters.

use shades_contracts::core::point_of;

use crate::sizing::SpeedUnit;
use crate::survey::Tube;

/// The months, from January.
pub const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A load, such as `7.4 kN`.
pub fn load(newtons: f32) -> String {
    format!("{:.1} kN", (newtons / 100.0).ceil() / 10.0)
}

/// What a part holds.
pub(crate) fn capacity(newtons: f32) -> String {
    format!("{:.1} kN", (newtons / 100.0).floor() / 10.0)
}

pub(crate) fn moment(newton_metres: f32) -> String {
    format!("{}·m", load(newton_metres))
}

pub(crate) fn moment_capacity(newton_metres: f32) -> String {
    format!("{}·m", capacity(newton_metres))
}

/// A gust that something will stand, given in m/s.
pub(crate) fn gust_limit(speed: f32, unit: SpeedUnit) -> String {
    format!("{} {}", unit.of(speed).floor(), unit.name())
}

pub(crate) fn metres(length: f32) -> String {
    format!("{length:.2} m")
}

/// A height that is left clear.
pub(crate) fn headroom(height: f32) -> String {
    metres((height * 100.0).floor() / 100.0)
}

/// A share that must not be too great.
pub(crate) fn percent_up(share: f32) -> String {
    percent((share * 100.0).ceil() / 100.0)
}

/// A share that must not be too small.
pub(crate) fn percent_down(share: f32) -> String {
    percent((share * 100.0).floor() / 100.0)
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub(crate) fn tube(tube: Tube) -> String {
    let Tube { diameter, wall, grade } = tube;
    // Only these are sold under a C.
    match [250.0, 350.0, 450.0].contains(&grade) {
        true => format!("{diameter} x {wall} mm, C{grade}"),
        false => format!("{diameter} x {wall} mm, {grade} MPa"),
    }
}

/// Such as `SW, 17° up`.
pub(crate) fn pull(toward: f32, rise: f32) -> String {
    format!("{}, {:.0}° {}", point_of(toward), rise.abs(), if rise < 0.0 { "down" } else { "up" })
}

/// Such as `A, B and D`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_just_on_the_wrong_side_of_a_limit_is_shown_on_that_side() {
        assert_eq!([load(3201.0), capacity(3199.0)], ["3.3 kN", "3.1 kN"]);
        assert_eq!([percent_up(1.001), percent_down(0.199)], ["101%", "19%"]);
        assert_eq!(headroom(2.099), "2.09 m");
        assert_eq!(gust_limit(12.9995, SpeedUnit::MetresASecond), "12 m/s");
        assert_eq!(gust_limit(80.0, SpeedUnit::KilometresAnHour), "288 km/h");
    }
}
