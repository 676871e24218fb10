//! Writing JSON that people can read.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::Formatter;

/// A list or an object stays on one line when that line is no longer than this.
const WIDTH: usize = 140;

/// `data` as JSON, with each `f32` as its shortest decimal. `to_value` would widen 0.34 to 0.3400000036.
pub(crate) fn short_value(data: &impl Serialize) -> Value {
    let text = serde_json::to_string(data).expect("plain data");
    serde_json::from_str(&text).expect("it was just written")
}

/// `value` as a file: each record of a list on a line where it fits, and whole numbers with no point.
pub(crate) fn laid_out(value: &Value) -> String {
    broken(value, 0) + "\n"
}

/// The same for a value within a file, whose line is indented by `indent`.
pub(super) fn laid_out_at(value: &Value, indent: usize) -> String {
    fitted(value, indent, 0)
}

/// `value` on the rest of its line, of which a key has `taken` some, or else broken over several.
fn fitted(value: &Value, indent: usize, taken: usize) -> String {
    let fits = |flat: &String| indent + taken + flat.len() < WIDTH;
    let flat = (!holds_records(value)).then(|| on_one_line(value)).filter(fits);
    flat.unwrap_or_else(|| broken(value, indent))
}

/// An item of a list or an object, after its key if it has one.
type Member<'a> = (String, &'a Value);

/// The brackets and the members of a list or an object.
fn members(value: &Value) -> Option<([char; 2], Vec<Member<'_>>)> {
    match value {
        Value::Array(items) => {
            Some((['[', ']'], items.iter().map(|item| (String::new(), item)).collect()))
        }
        Value::Object(fields) => {
            let keyed =
                fields.iter().map(|(key, item)| (format!("{}: ", Value::from(&**key)), item));
            Some((['{', '}'], keyed.collect()))
        }
        _ => None,
    }
}

fn on_one_line(value: &Value) -> String {
    let Some(([open, close], members)) = members(value) else {
        let text = value.to_string();
        return text.strip_suffix(".0").filter(|whole| *whole != "-0").unwrap_or(&text).into();
    };
    let pad = if value.is_object() && !members.is_empty() { " " } else { "" };
    let parts: Vec<_> = members.into_iter().map(|(key, item)| key + &on_one_line(item)).collect();
    format!("{open}{pad}{}{pad}{close}", parts.join(", "))
}

fn broken(value: &Value, indent: usize) -> String {
    let Some(([open, close], members)) = members(value).filter(|(_, members)| !members.is_empty())
    else {
        return on_one_line(value);
    };
    let inner = indent + 2;
    let line =
        |(key, item): Member<'_>| format!("{:inner$}{key}{}", "", fitted(item, inner, key.len()));
    let lines: Vec<_> = members.into_iter().map(line).collect();
    format!("{open}\n{}\n{:indent$}{close}", lines.join(",\n"), "")
}

/// Whether there is a list of several objects in `value`.
fn holds_records(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.len() > 1 && items.iter().any(Value::is_object),
        Value::Object(fields) => fields.values().any(holds_records),
        _ => false,
    }
}

/// Streams `data`, which may be large, with a line for each of its fields and each item of those.
pub(crate) fn write_by_lines(out: &mut dyn Write, data: &impl Serialize) -> io::Result<()> {
    data.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, ByLines { depth: 0 }))?;
    writeln!(out)
}

struct ByLines {
    depth: usize,
}

impl ByLines {
    fn next<W: Write + ?Sized>(&self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        if self.depth <= 2 { write!(out, "\n{}", " ".repeat(self.depth)) } else { Ok(()) }
    }

    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth += 1;
        out.write_all(bracket)
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if self.depth < 2 {
            self.next(out, true)?;
        }
        out.write_all(bracket)
    }
}

impl Formatter for ByLines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next(out, first)
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
