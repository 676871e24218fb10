//! Holds a value against its declared ranges. It is a serde `Serializer`, since a copy as JSON would lose
//! NaN, and would cost an allocation for every keyframe.

use std::fmt::{Display, Error};

use serde::ser::{self, Impossible, Serialize};

use super::{Declared, Field, Findings, Kind, figure};

/// The number that a value turned out to be, if it was one.
type Checked = Result<Option<f64>, Error>;

impl Findings {
    /// Holds everything in `item`, which is at `path`, against its declared range. Says whether every list
    /// has an allowed length. If not, check no further: other checks may take far more than linear time.
    pub fn ranges<T: Declared>(&mut self, path: &str, item: &T) -> bool {
        let check = RangeCheck::new(T::declaration(), &path, self);
        item.serialize(check).expect("declared data has no maps, and no enums that hold data");
        !self.has_bad_list
    }
}

struct RangeCheck<'a> {
    field: &'a Field,
    path: &'a dyn Display,
    found: &'a mut Findings,
    /// How many of its items have been seen, and the last of them.
    seen: usize,
    last: Option<f64>,
    is_passed_over: bool,
}

impl<'a> RangeCheck<'a> {
    fn new(field: &'a Field, path: &'a dyn Display, found: &'a mut Findings) -> Self {
        Self { field, path, found, seen: 0, last: None, is_passed_over: false }
    }

    fn path(&self) -> String {
        self.path.to_string().trim_start_matches('.').into()
    }

    fn number(self, value: f64) -> Checked {
        if let Some(limit) = self.field.limit.filter(|limit| !limit.allows(value)) {
            // The parts of a vector share a path, and are reported once.
            let path = self.path();
            if self.found.list.last().is_none_or(|last| last.path != path) {
                self.found
                    .note(&path, format!("{} is out of range; expected {limit}", figure(value)));
            }
        }
        Ok(Some(value))
    }

    /// Says whether it may have so many items or characters.
    fn count(&mut self, count: usize) -> bool {
        let broken = self.field.limit.filter(|limit| !limit.allows(count as f64));
        broken.is_none_or(|limit| self.found.count(&self.path(), count, limit))
    }

    fn item<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        let (Kind::Span(item) | Kind::Vector(_, item) | Kind::List(item)) = &self.field.kind else {
            return Err(Error);
        };
        if self.is_passed_over {
            return Ok(());
        }
        let is_part = item.limit.is_some();
        let indexed = format_args!("{}[{}]", self.path, self.seen);
        let path = if is_part { self.path } else { &indexed };
        let number = value.serialize(RangeCheck::new(item, path, self.found))?;
        if let (Kind::Span(_), Some(least), Some(most)) = (&self.field.kind, self.last, number)
            && least > most
        {
            let (least, most) = (figure(least), figure(most));
            let message = format!("[{least}, {most}] runs backwards; expected [least, most]");
            self.found.add(&self.path(), message, format!("write [{most}, {least}]"));
        }
        (self.seen, self.last) = (self.seen + 1, number);
        Ok(())
    }
}

macro_rules! numbers {
    ($($method:ident $number:ty)*) => {
        $(fn $method(self, value: $number) -> Checked { self.number(value as f64) })*
    };
}

macro_rules! answers {
    ($($method:ident($($argument:ty),*) -> $gives:ty = $answer:expr;)*) => {
        $(fn $method(self, $(_: $argument),*) -> Result<$gives, Error> { $answer })*
    };
}

type Name = &'static str;
/// Maps, and enums that hold data, cannot be declared.
type Refused = Impossible<Option<f64>, Error>;

impl ser::Serializer for RangeCheck<'_> {
    type Ok = Option<f64>;
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeStruct = Self;
    type SerializeMap = Refused;
    type SerializeTupleVariant = Refused;
    type SerializeStructVariant = Refused;

    numbers! {
        serialize_i8 i8 serialize_i16 i16 serialize_i32 i32 serialize_i64 i64 serialize_f32 f32
        serialize_u8 u8 serialize_u16 u16 serialize_u32 u32 serialize_u64 u64 serialize_f64 f64
    }

    answers! {
        serialize_bool(bool) -> Self::Ok = Ok(None);
        serialize_char(char) -> Self::Ok = Ok(None);
        serialize_none() -> Self::Ok = Ok(None);
        serialize_unit() -> Self::Ok = Ok(None);
        serialize_unit_struct(Name) -> Self::Ok = Ok(None);
        serialize_unit_variant(Name, u32, Name) -> Self::Ok = Ok(None);
        serialize_bytes(&[u8]) -> Self::Ok = Err(Error);
        serialize_map(Option<usize>) -> Refused = Err(Error);
        serialize_tuple_variant(Name, u32, Name, usize) -> Refused = Err(Error);
        serialize_struct_variant(Name, u32, Name, usize) -> Refused = Err(Error);
    }

    fn serialize_str(mut self, text: &str) -> Checked {
        self.count(text.chars().count());
        Ok(None)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Checked {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Checked {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: Name, _: u32, _: Name, _: &T) -> Checked {
        Err(Error)
    }

    fn serialize_seq(mut self, length: Option<usize>) -> Result<Self, Error> {
        self.is_passed_over = !self.count(length.ok_or(Error)?);
        self.found.has_bad_list |= self.is_passed_over;
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        Ok(self)
    }
}

macro_rules! sequences {
    ($($sequence:ident $method:ident)*) => {$(
        impl ser::$sequence for RangeCheck<'_> {
            type Ok = Option<f64>;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
                self.item(value)
            }

            answers! { end() -> Self::Ok = Ok(None); }
        }
    )*};
}

sequences! { SerializeSeq serialize_element SerializeTuple serialize_element SerializeTupleStruct serialize_field }

impl ser::SerializeStruct for RangeCheck<'_> {
    type Ok = Option<f64>;
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: Name,
        value: &T,
    ) -> Result<(), Error> {
        // Fields come in the order that they were declared, so the search starts after the last.
        let rest = &self.field.fields()[self.seen..];
        if let Some(place) = rest.iter().position(|field| field.key == key) {
            self.seen += place + 1;
            let path = format_args!("{}.{key}", self.path);
            value.serialize(RangeCheck::new(&rest[place], &path, self.found))?;
        }
        Ok(())
    }

    answers! { end() -> Self::Ok = Ok(None); }
}
