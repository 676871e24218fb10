//! What is wrong with the form, and where on it.

use shades_contracts::core::Finding;
use shades_planner::MARKS;

use super::form::{BED, HOUSE, Sheet, TREE, ZONE};

/// Something that is wrong with the form.
#[derive(Clone, Debug)]
pub(super) struct Slip {
    pub(super) sheet: Sheet,
    /// The name of the field at fault, if it is one field.
    pub(super) field: String,
    pub(super) message: String,
    /// Whether it is only that nothing has been typed yet.
    pub(super) is_blank: bool,
}

/// A survey's problem, in the form's own words.
pub(super) fn slip_of(problem: &Finding) -> Slip {
    let steps: Vec<_> =
        problem.path.split(['.', '[', ']']).filter(|step| !step.is_empty()).collect();
    let (sheet, subject) = match steps[..] {
        ["corners", place, field, ..] => {
            let mark = place.parse().ok().and_then(|place: usize| MARKS.get(place)).unwrap_or(&"");
            let sheet =
                if ["height", "ground"].contains(&field) { Sheet::Tapes } else { Sheet::Rig };
            (sheet, format!("{mark}: {}", steps[2..].join(" ")))
        }
        ["sides" | "diagonals" | "corners", ..] => (Sheet::Tapes, "Tapes".into()),
        ["bearing"] => (Sheet::Tapes, "Bearing from A to B".into()),
        ["time_zone" | "utc_offset"] => (Sheet::Weather, ZONE.into()),
        ["garden_bed", field] => {
            (Sheet::Yard, format!("Bed: {}", column(BED, ["x", "z", "w", "d"], field)))
        }
        [list @ ("solids" | "trees"), _] => {
            let subject = if list == "solids" { "The house" } else { "A tree" };
            let message = format!("{subject}: {}. Check where it stands.", problem.message);
            return Slip { sheet: Sheet::Yard, field: subject.into(), message, is_blank: false };
        }
        ["solids", .., field] => {
            (Sheet::Yard, format!("House: {}", column(HOUSE, ["z", "height", "x", "w"], field)))
        }
        ["trees", .., field] => (
            Sheet::Yard,
            format!("A tree: {}", column(TREE, ["x", "z", "height", "crown_radius"], field)),
        ),
        ["fabric", field] => (Sheet::Weather, format!("The cloth's {}", field.replace('_', " "))),
        _ => (Sheet::Weather, steps.join(" ").replace('_', " ")),
    };
    let help = problem.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
    let message =
        format!("{subject}: {}{help}.", problem.message).replace("Tapes: the tapes", "The tapes");
    Slip { sheet, field: subject, message, is_blank: false }
}

/// The one of `columns` that fills a survey's `field`.
fn column<'a>(columns: [&'a str; 4], fields: [&str; 4], field: &'a str) -> &'a str {
    fields.iter().position(|it| *it == field).map_or(field, |place| columns[place])
}
