//! Columns of text.

use std::fmt;

use shades_contracts::core::printable;
use textwrap::core::display_width;

/// What stands before each column.
pub(super) const GUTTER: &str = "  ";

/// A table of `N` columns, indented under its caption. Its cells may hold users' text.
pub(crate) struct Table<const N: usize> {
    to_the_right: [bool; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Table<N> {
    /// A heading that starts with `>` sets its column to the right.
    pub(crate) fn new(headings: [&str; N]) -> Self {
        Self {
            to_the_right: headings.map(|heading| heading.starts_with('>')),
            rows: vec![headings.map(|heading| heading.trim_start_matches('>').into())],
        }
    }

    pub(crate) fn row(&mut self, cells: [&dyn fmt::Display; N]) {
        self.rows.push(cells.map(|cell| printable(&cell.to_string())));
    }
}

impl<const N: usize> fmt::Display for Table<N> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&aligned(&self.rows, &self.to_the_right))
    }
}

/// A line for each row that is not empty, with each column set to the left or `to_the_right`.
pub(super) fn aligned(rows: &[impl AsRef<[String]>], to_the_right: &[bool]) -> String {
    let rows = rows.iter().map(AsRef::as_ref).filter(|row| row.iter().any(|cell| !cell.is_empty()));
    let widest = |column: usize| rows.clone().map(|row| display_width(&row[column])).max();
    let widths: Vec<_> =
        (0..to_the_right.len()).map(|column| widest(column).unwrap_or(0)).collect();
    let line = |row: &[String]| {
        let cells = row.iter().zip(&widths).zip(to_the_right).map(|((cell, width), is_right)| {
            let room = " ".repeat(width - display_width(cell));
            if *is_right { [GUTTER, &room, cell].concat() } else { [GUTTER, cell, &room].concat() }
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.clone().map(line).collect()
}
