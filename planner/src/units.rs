//! Figures as they are shown. Demands round up and capacities down, so that rounding never flatters.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::measure::{FOOT, INCH, POUND, PSI};
use crate::strength::Footing;

/// The months, from January.
pub const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// The units that a plan is worded in. Its figures are given to each method in SI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Units {
    /// Metres and kilonewtons.
    #[default]
    Metric,
    /// Feet, inches and pounds.
    Imperial,
}

impl Units {
    /// A load, such as `7.4 kN` or `1,670 lb`.
    pub fn load(self, newtons: f32) -> String {
        self.effort(newtons, f32::ceil, 1.0, ["kN", "lb"])
    }

    /// What a part holds.
    pub(crate) fn capacity(self, newtons: f32) -> String {
        // The allowance is for a stamp in pounds that has been through an `f32`.
        self.effort(newtons, |it| (it + 1e-3).floor(), 1.0, ["kN", "lb"])
    }

    pub(crate) fn moment(self, newton_metres: f32) -> String {
        self.effort(newton_metres, f32::ceil, FOOT, ["kN·m", "lb·ft"])
    }

    pub(crate) fn moment_capacity(self, newton_metres: f32) -> String {
        self.effort(newton_metres, f32::floor, FOOT, ["kN·m", "lb·ft"])
    }

    /// A pull on each metre or foot of cloth.
    pub(crate) fn tension(self, newtons_a_metre: f32) -> String {
        self.effort(newtons_a_metre, f32::ceil, 1.0 / FOOT, ["kN/m", "lb/ft"])
    }

    fn effort(self, figure: f32, round: fn(f32) -> f32, arm: f64, names: [&str; 2]) -> String {
        let figure = match self {
            Self::Metric => format!("{:.1}", round(figure / 100.0) / 10.0),
            Self::Imperial => grouped(round(figure / (10.0 * POUND * arm) as f32) * 10.0),
        };
        format!("{figure} {}", names[self as usize])
    }

    /// A length, such as `6.35 m` or `20'10¼"`.
    pub fn length(self, metres: f32) -> String {
        let quarters = (metres.abs() / INCH as f32 * 4.0).round() as u32;
        let (feet, inches) = (quarters / 48, quarters % 48 / 4);
        let part = ["", "¼", "½", "¾"][quarters as usize % 4];
        let sign = if metres < 0.0 { "-" } else { "" };
        match self {
            Self::Metric => format!("{metres:.2} m"),
            Self::Imperial if feet == 0 => format!("{sign}{inches}{part}\""),
            Self::Imperial => format!("{sign}{feet}'{inches}{part}\""),
        }
    }

    /// A length that must be reached, such as a hole's depth: up to the next 5 cm, or inch.
    pub(crate) fn at_least(self, metres: f32) -> String {
        let step = self.pick(0.05, INCH as f32);
        self.length((metres / step - 1e-3).ceil() * step)
    }

    /// A height that is left clear.
    pub(crate) fn headroom(self, metres: f32) -> String {
        let step = self.pick(0.01, INCH as f32);
        self.length((metres / step).floor() * step)
    }

    /// A hole's width, or a small difference: `450 mm` or `18"`.
    pub fn width(self, metres: f32) -> String {
        match self {
            Self::Metric => format!("{:.0} mm", metres * 1e3),
            Self::Imperial if metres < 0.1 => self.length(metres),
            Self::Imperial => format!("{:.0}\"", metres / INCH as f32),
        }
    }

    /// A section's two sizes, which are given in mm.
    pub(crate) fn sizes(self, millimetres: [f32; 2]) -> String {
        let [first, second] = millimetres.map(|size| match self {
            Self::Metric => (size * 10.0).round() / 10.0,
            Self::Imperial => (size / INCH as f32).round() / 1e3,
        });
        format!("{first} x {second} {}", self.pick("mm", "in"))
    }

    /// A stress, which is given in MPa.
    pub(crate) fn stress(self, megapascals: f32) -> String {
        let psi = megapascals * (1e6 / PSI) as f32;
        match self {
            Self::Metric if megapascals < 100.0 => format!("{megapascals:.1} MPa"),
            Self::Metric => format!("{megapascals:.0} MPa"),
            Self::Imperial if psi < 1e4 => format!("{:.0} psi", (psi / 5.0).round() * 5.0),
            Self::Imperial => format!("{:.0} ksi", psi / 1e3),
        }
    }

    pub(crate) fn area(self, square_metres: f32) -> String {
        let square_feet = square_metres / (FOOT * FOOT) as f32;
        self.pick(format!("{square_metres:.1} m²"), format!("{square_feet:.0} ft²"))
    }

    /// The hole that is dug to a footing's printed size.
    pub(crate) fn as_dug(self, footing: Footing) -> Footing {
        let inches = |metres: f32| (metres / INCH as f32).ceil() * INCH as f32;
        self.pick(footing, Footing { width: inches(footing.width), depth: inches(footing.depth) })
    }

    pub(crate) fn volume(self, cubic_metres: f32) -> String {
        let cubic_feet = cubic_metres / (FOOT * FOOT * FOOT) as f32;
        self.pick(format!("{cubic_metres:.2} m³"), format!("{cubic_feet:.1} ft³"))
    }

    pub(crate) fn mass(self, kilograms: f32) -> String {
        let figure = grouped(kilograms * self.pick(1.0, 2.204_62));
        format!("{figure} {}", self.pick("kg", "lb"))
    }

    /// The one of two things that goes with these units.
    pub fn pick<T>(self, metric: T, imperial: T) -> T {
        if self == Self::Metric { metric } else { imperial }
    }
}

/// A whole number, with a comma before its thousands.
fn grouped(figure: f32) -> String {
    match figure.round() as u32 {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped((large / 1000) as f32), large % 1000),
    }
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

/// Such as `A, B and D`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::Units::*;
    use super::*;

    #[test]
    fn a_figure_just_on_the_wrong_side_of_a_limit_is_shown_on_that_side() {
        assert_eq!([Metric.load(3201.0), Metric.capacity(3199.0)], ["3.3 kN", "3.1 kN"]);
        assert_eq!([Imperial.load(8900.0), Imperial.capacity(8896.443)], ["2,010 lb", "2,000 lb"]);
        assert_eq!([percent_up(1.001), percent_down(0.199)], ["101%", "19%"]);
        assert_eq!([Metric.headroom(2.099), Imperial.headroom(2.13)], ["2.09 m", "6'11\""]);
        assert_eq!([Metric.at_least(1.2), Imperial.at_least(1.2)], ["1.20 m", "4'0\""]);
    }

    #[test]
    fn feet_and_inches_carry_over() {
        assert_eq!(
            [6.35, 3.6575, 0.019].map(|it| Imperial.length(it)),
            ["20'10\"", "12'0\"", "0¾\""]
        );
        assert_eq!(Imperial.moment(13_558.0), "10,000 lb·ft");
    }
}
