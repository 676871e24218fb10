//! Rows of whole numbers, packed small: each less the one above it, in as few bytes as it needs, and then
//! deflated with a checksum.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::Damage;

/// A reel is closed once it has this many rows or numbers, so that a seek has little to unpack.
const FULL_ROWS: usize = 100;
const FULL_NUMBERS: usize = 1 << 20;
/// No row that is written comes near to the difference between this and a full reel.
const MOST_NUMBERS: usize = 3 * FULL_NUMBERS;
/// What the widest number takes.
const MOST_BYTES_EACH: usize = 5;
/// zlib's default. Higher levels take twice as long, for a hundredth less.
const LEVEL: u8 = 6;

pub(super) type Row = Vec<i32>;

/// Rows that unpack on their own. In a file they are base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Packed(pub(super) Arc<[u8]>);

impl From<Packed> for String {
    fn from(packed: Packed) -> Self {
        BASE64_STANDARD.encode(packed.0)
    }
}

impl TryFrom<String> for Packed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes =
            BASE64_STANDARD.decode(text).map_err(|_| "expected base64, as it was written")?;
        Ok(Self(bytes.into()))
    }
}

pub(super) fn is_full(rows: &[Row]) -> bool {
    rows.len() >= FULL_ROWS || rows.iter().map(Vec::len).sum::<usize>() >= FULL_NUMBERS
}

impl Packed {
    pub(super) fn of(rows: &[Row]) -> Self {
        let (mut bytes, mut above): (_, &[i32]) = (Vec::new(), &[]);
        for row in rows {
            put(&mut bytes, row.len() as i32);
            for (place, number) in row.iter().enumerate() {
                put(&mut bytes, number.wrapping_sub(*above.get(place).unwrap_or(&0)));
            }
            above = row;
        }
        Self(compress_to_vec_zlib(&bytes, LEVEL).into())
    }

    pub(super) fn rows(&self) -> Result<Vec<Row>, Damage> {
        let bytes = decompress_to_vec_zlib_with_limit(&self.0, MOST_BYTES_EACH * MOST_NUMBERS);
        let bytes = bytes.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Damage::TooLarge,
            TINFLStatus::FailedCannotMakeProgress => Damage::CutShort,
            _ => Damage::Garbled,
        })?;
        let (mut bytes, mut rows, mut room) = (bytes.iter(), Vec::<Row>::new(), MOST_NUMBERS);
        while bytes.len() > 0 {
            let length = take(&mut bytes)? as usize;
            room = room.checked_sub(length).ok_or(Damage::TooLarge)?;
            if rows.len() == FULL_ROWS {
                return Err(Damage::TooLarge);
            }
            let mut row = rows.last().cloned().unwrap_or_default();
            row.resize(length, 0);
            for number in &mut row {
                *number = number.wrapping_add(take(&mut bytes)?);
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

/// Seven bits to a byte, lowest first, with the sign in the lowest of all.
fn put(bytes: &mut Vec<u8>, number: i32) {
    let mut rest = ((number << 1) ^ (number >> 31)) as u32;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn take(bytes: &mut std::slice::Iter<'_, u8>) -> Result<i32, Damage> {
    let mut bits = 0u32;
    for place in 0..MOST_BYTES_EACH {
        let byte = *bytes.next().ok_or(Damage::CutShort)?;
        bits |= u32::from(byte & 0x7f) << (7 * place);
        if byte < 0x80 {
            return Ok((bits >> 1) as i32 ^ -((bits & 1) as i32));
        }
    }
    Err(Damage::Garbled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_any_length_and_any_numbers_come_back() {
        let rows = [vec![0, -1, 64, i32::MIN], vec![], vec![i32::MAX], vec![i32::MIN, -65, 7]];
        assert_eq!(Packed::of(&rows).rows().unwrap(), rows);
    }

    #[test]
    fn a_few_bytes_that_would_fill_the_memory_are_refused() {
        let deflated = |bytes: &[u8]| Packed(compress_to_vec_zlib(bytes, 1).into());
        let mut long_row = Vec::new();
        put(&mut long_row, i32::MAX);
        for bytes in [long_row, vec![1], vec![0; 101], vec![0; 16 << 20]] {
            assert_eq!(deflated(&bytes).rows(), Err(Damage::TooLarge));
        }
    }
}
