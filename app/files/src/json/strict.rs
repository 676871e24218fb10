//! Reading what a program wrote, where every bit counts and a wrong key is damage.

use serde::de::DeserializeOwned;
use shades_contracts::core::printable;

use super::syntax_error;
use crate::error::{Diagnostic, FileError};
use crate::source::Source;

/// Reads all of `source` as a `T`, and stops at the first problem.
pub(crate) fn read_strictly<T: DeserializeOwned>(source: &Source) -> Result<T, FileError> {
    let text = with_whole_numbers(&source.text);
    let mut parser = serde_json::Deserializer::from_slice(&text);
    let value = serde_path_to_error::deserialize(&mut parser).map_err(|error| {
        let has_field = error.inner().is_data() && error.path().iter().next().is_some();
        let field = if has_field { printable(&error.path().to_string()) } else { String::new() };
        Diagnostic { field, ..syntax_error(source, error.inner()) }
    })?;
    parser.end().map_err(|error| syntax_error(source, &error))?;
    Ok(value)
}

/// `text` with each `12.0` as `12`, since some JSON tools write every number with a point and serde
/// takes no such number for a count. Spaces stand in for what goes, so errors keep their places.
fn with_whole_numbers(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    let (mut at, mut is_in_string) = (0, false);
    while at < bytes.len() {
        match bytes[at] {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => at += 1,
            b'.' if !is_in_string && bytes[..at].last().is_some_and(u8::is_ascii_digit) => {
                let zeros = bytes[at + 1..].iter().take_while(|&&byte| byte == b'0').count();
                let end = at + 1 + zeros;
                if zeros > 0 && !matches!(bytes.get(end), Some(b'1'..=b'9' | b'e' | b'E')) {
                    bytes[at..end].fill(b' ');
                }
            }
            _ => {}
        }
        at += 1;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_number_loses_its_point() {
        let text = r#"[12.0,3.00, 1.05, 1.0e3, "1.0 \" 2.0", -7.0]"#;
        assert_eq!(with_whole_numbers(text), br#"[12  ,3   , 1.05, 1.0e3, "1.0 \" 2.0", -7  ]"#);
    }
}
