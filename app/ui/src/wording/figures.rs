//! Times, loads, shares and dates.

use chrono::NaiveDate;
use shades_contracts::core::{GRAVITY, point_of};
use shades_contracts::sail::Fabric;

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

/// Such as "85%". What falls short of the whole never reads as 100%.
pub fn percent(share: impl Into<f64>) -> String {
    let share = share.into();
    format!("{:.0}%", 100.0 * if share < 1.0 - 1e-6 { share.min(0.99) } else { share })
}

/// Such as "30% of the sun and 15% of the hail", unless `fabric` lets neither through.
pub fn let_through(fabric: &Fabric) -> Option<String> {
    let shares = [(fabric.sun_through, "sun"), (fabric.hail_through, "hail")];
    let passing = shares.into_iter().filter(|(share, _)| *share > 0.0);
    let told = passing.map(|(share, what)| format!("{} of the {what}", percent(share)));
    told.reduce(|sun, hail| format!("{sun} and {hail}"))
}

/// `share` rounded down, to as many places as `goal` has, so that it reads as reaching that only if it does.
pub fn percent_toward(share: f32, goal: f32) -> String {
    let down = |share: f32, places: u32| {
        let steps = f64::from(100 * 10u32.pow(places));
        // Compared as f32s, as the verdict is: 0.58 is a hair under 58% in binary.
        let nearest = (f64::from(share) * steps).round();
        (nearest - f64::from((nearest / steps) as f32 > share)) / steps
    };
    let places = (0..4).find(|&places| down(goal, places) as f32 == goal).unwrap_or(4);
    format!("{:.*}%", places as usize, 100.0 * down(share, places))
}

/// What pulls are told in. Designers and reports have kilonewtons, and players the weight that pulls as hard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    /// kN.
    #[default]
    Kilonewtons,
    /// kg.
    Kilograms,
}

impl Unit {
    /// Such as "1.20 kN" or "122 kg".
    pub fn of(self, newtons: f32) -> String {
        match self {
            Self::Kilonewtons => kilonewtons(newtons),
            Self::Kilograms => format!("{:.0} kg", newtons / GRAVITY),
        }
    }

    /// A load that broke something and that thing's limit, rounded apart so that they never read as equal.
    pub fn overload(self, load: f32, limit: f32) -> [String; 2] {
        let step = if self == Self::Kilograms { GRAVITY } else { 10.0 };
        let limit = (limit / step).round() * step;
        [load.max(limit + step), limit].map(|pull| self.of(pull))
    }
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

#[cfg(test)]
mod tests {
    use shades_contracts::core::Rng;

    use super::*;

    #[test]
    fn a_share_reads_as_reaching_its_goal_only_when_it_does() {
        assert_eq!(percent_toward(0.4965, 0.5), "49%");
        assert_eq!([0.507, 0.505].map(|it| percent_toward(it, 0.505)), ["50.7%", "50.5%"]);
        assert_eq!([0.58, 1.0, 0.0].map(|it| percent_toward(it, 0.5)), ["58%", "100%", "0%"]);
        assert_eq!([0.996, 1.0, 1.004].map(percent), ["99%", "100%", "100%"]);
        assert_eq!(Unit::Kilograms.overload(2400.5, 2400.0), ["246 kg", "245 kg"]);
        assert_eq!(Unit::Kilonewtons.overload(2400.5, 2400.0), ["2.41 kN", "2.40 kN"]);
        let mut rng = Rng::stream(1, "shares");
        for _ in 0..10_000 {
            let goal = rng.below(1001) as f32 / 1000.0;
            let share = goal + rng.range(-0.01, 0.01) * rng.below(2) as f32;
            let read = |it| percent_toward(it, goal).trim_end_matches('%').parse::<f64>().unwrap();
            assert_eq!(read(share) >= read(goal), share >= goal, "{share} toward {goal}");
        }
    }
}
