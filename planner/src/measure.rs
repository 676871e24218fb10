//! Lengths and forces as people type them: `20'10"`, `5,4 m`, `1/8 in`, `2,000 lb`.

/// A foot, m.
pub const FOOT: f64 = 0.3048;
/// An inch, m.
pub const INCH: f64 = 0.0254;
/// A millimetre, m.
pub const MILLIMETRE: f64 = 1e-3;
/// The weight of a pound, N.
pub const POUND: f64 = 4.448_221_615;
/// A pound on a square inch, Pa.
pub const PSI: f64 = POUND / (INCH * INCH);
/// The weight of a kilogram, N.
const KILOGRAM: f64 = 9.806_65;

/// Some ways to write a [`timber_width`].
pub const TIMBER_EXAMPLES: &str = "a square timber, such as 6x6, 8x8 in, 12x12 cm or 150 mm";

/// Nothing in a yard is this many metres, so a bare number from here up is millimetres.
const LEAST_IN_MILLIMETRES: f64 = 200.0;

/// A unit's size in SI, whether its figures run to thousands, and its spellings.
type Unit = (f64, bool, &'static [&'static str]);

const LENGTHS: [Unit; 5] = [
    (1.0, false, &["m", "metre", "metres", "meter", "meters"]),
    (0.01, false, &["cm"]),
    (MILLIMETRE, true, &["mm"]),
    (FOOT, false, &["'", "ft", "foot", "feet"]),
    (INCH, false, &["\"", "''", "in", "inch", "inches"]),
];
const FORCES: [Unit; 7] = [
    (1.0, true, &["n"]),
    (10.0, true, &["dan"]),
    (1e3, false, &["kn"]),
    (KILOGRAM, true, &["kg", "kgf", "kgs"]),
    (1e3 * KILOGRAM, false, &["t", "tonne", "tonnes"]),
    (POUND, true, &["lb", "lbs", "lbf", "pound", "pounds"]),
    (1e3 * POUND, false, &["kip", "kips"]),
];
const STRESSES: [Unit; 3] =
    [(1e6, false, &["mpa"]), (PSI, true, &["psi"]), (1e3 * PSI, false, &["ksi"])];
const FORCES_A_LENGTH: [Unit; 6] = [
    (1.0, true, &["n/m"]),
    (1e3, false, &["kn/m", "n/mm"]),
    (20.0, true, &["n/50mm", "n/5cm"]),
    (200.0, true, &["dan/5cm"]),
    (POUND / INCH, true, &["lb/in", "lbf/in"]),
    (POUND / FOOT, true, &["lb/ft", "lbf/ft"]),
];

/// What is being measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// In m.
    Length,
    /// In N.
    Force,
    /// In Pa.
    Stress,
    /// A stiffness, or a cloth's strength, in N/m.
    ForceALength,
}

impl Quantity {
    /// What a field whose numbers are in `unit` measures, and that unit's size in SI.
    pub fn in_unit(unit: &str) -> Option<(Self, f64)> {
        let all = [Self::Length, Self::Force, Self::Stress, Self::ForceALength];
        all.into_iter().find_map(|it| Some((it, it.unit(&unit.to_lowercase())?.0)))
    }

    /// Some ways to write it.
    pub fn examples(self) -> &'static str {
        match self {
            Self::Length => "a length, such as 5.4 m, 450 mm or 20' 10\"",
            Self::Force => "a load with its unit, such as 500 kg, 4.9 kN or 2000 lb",
            Self::Stress => "a stress, such as 250 MPa or 35 ksi",
            Self::ForceALength => "a force for each length, such as 30 kN/m or 170 lb/in",
        }
    }

    /// `text` in SI. A number with no unit is in units of `bare`, or is refused if there is none.
    pub fn read(self, text: &str, bare: Option<f64>) -> Option<f64> {
        let text = plainly(text);
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        let text = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let (figure, rest) = split_figure(text);
        if rest.is_empty() {
            return Some(sign * number(figure, bare? <= MILLIMETRE)? * bare?);
        }
        let whole: String = rest.split_whitespace().collect();
        if let Some((size, is_small, _)) = self.unit(whole.trim_end_matches('.')) {
            return Some(sign * number(figure, is_small)? * size);
        }
        // Only feet may be followed by more, which is inches whether or not it says so.
        let (unit, inches) = rest.split_at(rest.find(|it: char| it.is_ascii_digit())?);
        let (inches, last) = split_figure(inches);
        let is = |unit: &str, size| self.unit(unit).is_some_and(|it| it.0 == size);
        let has_units = is(unit.trim_end_matches([' ', '-', '.', ',']), FOOT)
            && (last.is_empty() || is(last.trim_end_matches('.'), INCH));
        let inches = number(inches, false).filter(|&inches| has_units && inches < 12.0)?;
        Some(sign * (number(figure, false)? * FOOT + inches * INCH))
    }

    fn unit(self, name: &str) -> Option<Unit> {
        let units: &[Unit] = match self {
            Self::Length => &LENGTHS,
            Self::Force => &FORCES,
            Self::Stress => &STRESSES,
            Self::ForceALength => &FORCES_A_LENGTH,
        };
        units.iter().find(|unit| unit.2.contains(&name)).copied()
    }
}

/// `10`, `10°` or `31.95 S`, in degrees. Of the two `hemispheres`, if it may have one, the second is negative.
pub fn degrees(text: &str, hemispheres: &[&str]) -> Option<f64> {
    let text = plainly(text);
    let (figure, rest) = split_figure(text.strip_prefix(['-', '+']).unwrap_or(&text));
    let after = ["°", "º", "degrees", "deg"].iter().find_map(|mark| rest.strip_prefix(mark));
    let is_negative = match after.unwrap_or(rest).trim() {
        "" => text.starts_with('-'),
        side if hemispheres.last() == Some(&side) => true,
        side if hemispheres.contains(&side) && !text.starts_with('-') => false,
        _ => return None,
    };
    number(figure, false).map(|it| if is_negative { -it } else { it })
}

/// The metres of a tape that was written with no unit, as builders write millimetres.
pub fn bare_metres(number: f64) -> f64 {
    if number >= LEAST_IN_MILLIMETRES { number * MILLIMETRE } else { number }
}

/// The width of a square timber post, m. `6x6` is dressed to 5.5 in, and `150x150` is mm. Europe sells a `10x10`
/// in centimetres, so such a size needs its unit unless the rest was measured `in_feet`.
pub fn timber_width(text: &str, in_feet: bool) -> Option<f64> {
    let text = plainly(text);
    let Some((first, second)) = text.split_once(['x', '×']) else {
        return Quantity::Length.read(&text, Some(if in_feet { INCH } else { MILLIMETRE }));
    };
    let (figure, unit) = split_figure(second.trim());
    let size = number(figure, false).filter(|&size| size > 0.0)?;
    let unit = match (unit, size) {
        _ if number(split_figure(first).0, false) != Some(size) => return None,
        ("", 40.0..) => MILLIMETRE,
        ("", _) => Some(INCH).filter(|_| in_feet || size <= 6.0)?,
        _ => Quantity::Length.unit(unit)?.0,
    };
    // The trade names timber by its inches before it is planed.
    Some(unit * if unit == INCH && size.fract() == 0.0 { size - 0.5 } else { size })
}

/// In lower case, with the marks that phones and word processors put in turned back to plain ones.
fn plainly(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.trim().to_lowercase().chars() {
        match letter {
            '’' | '‘' | '′' | '´' => plain.push('\''),
            '”' | '“' | '″' => plain.push('"'),
            '−' | '–' => plain.push('-'),
            '¼' => plain += " 1/4",
            '½' => plain += " 1/2",
            '¾' => plain += " 3/4",
            '⅛' => plain += " 1/8",
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain.trim().into()
}

fn split_figure(text: &str) -> (&str, &str) {
    let is_of_figure = |it: char| it.is_ascii_digit() || " .,/-".contains(it);
    text.split_at(text.find(|it| !is_of_figure(it)).unwrap_or(text.len()))
}

/// A decimal, a fraction, or a whole number and a fraction. A comma is a decimal one, except before three
/// digits of a unit that `is_small`.
fn number(figure: &str, is_small: bool) -> Option<f64> {
    let digits = |text: &str| {
        let is_plain = text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        text.parse().ok().filter(|it: &f64| is_plain && it.is_finite())
    };
    let figure = figure.trim();
    if let Some((before, under)) = figure.split_once('/') {
        let (whole, over) = before.rsplit_once([' ', '-']).unwrap_or(("0", before));
        let part = Some(digits(over)? / digits(under)?).filter(|&part| part < 1.0)?;
        return Some(digits(whole.trim())? + part);
    }
    let mut groups = figure.split([',', ' ']).skip(1);
    let is_grouped = groups.all(|group| group.split('.').next().is_some_and(|it| it.len() == 3));
    match is_small && is_grouped && !figure.starts_with(['0', ',']) {
        true => digits(&figure.replace([',', ' '], "")),
        false => digits(&figure.replace(',', ".")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(quantity: Quantity, texts: &[&str], expected: f64) {
        for text in texts {
            let found = quantity.read(text, None);
            assert!(
                found.is_some_and(|it| (it / expected - 1.0).abs() < 1e-4),
                "{text}: {found:?}"
            );
        }
    }

    #[test]
    fn lengths_and_forces_are_read_as_people_type_them() {
        let feet =
            ["20'10\"", "20' 10", "20’-10”", "20 ft 10 in", "250 IN.", "20ft. 10in.", "6,35 m"];
        check(Quantity::Length, &feet, 6.35);
        check(Quantity::Length, &["5,400 m", "5,400 mm", "5 400 mm", "540cm", " 5.4 Metres"], 5.4);
        check(Quantity::Length, &["1/8 in", "⅛\"", ".125''"], 0.003_175);
        check(Quantity::Length, &["-8' 4 1/2\"", "-8'4½\"", "-100-1/2 in"], -2.5527);
        check(Quantity::Force, &["2000 lb", "2,000 lbs", "8,896 kN", "2 kips", "907.2 kg"], 8896.4);
        check(Quantity::Stress, &["35 ksi", "35,000 psi"], 241.32e6);
        check(Quantity::ForceALength, &["635 N/50mm", "12.7 kN / m"], 12_700.0);
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let unclear = [
            "5", "", "m", "5 m 40", "5' 14\"", "3/2 in", "1/0 in", "5 kg", "nan m", "1e3 m",
            "5 4 m",
        ];
        for text in unclear {
            assert_eq!(Quantity::Length.read(text, None), None, "{text}");
        }
        // A ton is one of three weights.
        assert_eq!(Quantity::Force.read("2 tons", None), None);
    }

    #[test]
    fn timber_is_as_wide_as_it_is_once_planed() {
        let width = |text| timber_width(text, false).map(|it| (it * 1e4).round() / 10.0);
        assert_eq!(
            ["6x6", "6 X 6 in", "6\"x6\"", "5.5 in", "5.5x5.5"].map(width),
            [Some(139.7); 5]
        );
        assert_eq!(["150x150", "150 × 150 mm", "150", "15x15 cm"].map(width), [Some(150.0); 4]);
        assert_eq!(["4x6", "x", "6x6 oak", "10x10", "0x0"].map(width), [None; 5]);
        assert_eq!(timber_width("10x10", true), Some(9.5 * INCH));
    }

    #[test]
    fn an_angle_takes_its_mark_or_its_own_hemisphere() {
        let latitude = |text| degrees(text, &["n", "s"]);
        assert_eq!(
            ["31.5 S", "31,5° s", "-31.5°", "31.5N"].map(latitude),
            [-31.5, -31.5, -31.5, 31.5].map(Some)
        );
        assert_eq!(["-31.5 N", "31.5 W", "31.5 km", "31° 30' S", "S"].map(latitude), [None; 5]);
        assert_eq!(["10 deg", "10 S"].map(|it| degrees(it, &[])), [Some(10.0), None]);
    }
}
