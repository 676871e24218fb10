//! Fills the contracts' types from a parsed file, forgiving what is unambiguous and placing the rest.
//!
//! After an unknown or repeated key, or an unknown name, it carries on with its best guess, so that one
//! run shows every such slip. A value of the wrong type ends the reading.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use shades_campaign::definition::Definition;
use shades_contracts::core::limits::BEARING;
use shades_contracts::core::{
    Declared, Finding, Limit, POINTS, nearest, printable, quoted, suggestion,
};
use shades_contracts::game::Scenario;
use shades_contracts::sail::MembraneCase;
use shades_contracts::street::StreetContent;
use shades_planner::Survey;
use shades_planner::measure::{Quantity, TIMBER_EXAMPLES, bare_metres, degrees, timber_width};

use super::forms::{bearing_of, presets, time_of};
use super::tree::{Item, Node};
use crate::error::MOST_DIAGNOSTICS;
use crate::goods::Goods;
use crate::text::same_keyword;

/// An unknown key that is at least this like a missing one is read as that one.
const LIKELY_SLIP: f64 = 0.5;

/// The types whose lengths are tapes, which builders write in millimetres.
const TAPED: [&str; 4] = ["Survey", "SurveyCorner", "SurveySail", "Footing"];

/// A problem, and the bytes of the file that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(crate) struct Complaint {
    pub(crate) problem: Finding,
    pub(crate) span: Option<Range<usize>>,
}

impl de::Error for Complaint {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let message = message.to_string();
        Self { problem: Finding { path: String::new(), message, help: None }, span: None }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("\"{field}\" is missing"))
    }
}

/// Reads `node`, which is at `path` and may name `goods`. With any complaint the value, if there is one,
/// is only a guess.
pub(crate) fn read_leniently<T: DeserializeOwned>(
    node: &Node,
    path: &str,
    goods: &Goods,
) -> (Option<T>, Vec<Complaint>) {
    let complaints = RefCell::new(Vec::new());
    let read = T::deserialize(Reader {
        node,
        path: path.into(),
        field: ("", ""),
        survey: None,
        goods,
        complaints: &complaints,
    });
    let mut complaints = complaints.into_inner();
    (read.map_err(|fatal| complaints.push(fatal)).ok(), complaints)
}

struct Reader<'a> {
    node: &'a Node,
    path: String,
    /// The names of the type and the field that this value is in.
    field: (&'static str, &'static str),
    /// The survey that it is in, if any. Only there may lengths and forces be written with their units.
    survey: Option<&'a Node>,
    goods: &'a Goods,
    complaints: &'a RefCell<Vec<Complaint>>,
}

type Read<T> = Result<T, Complaint>;

impl<'a> Reader<'a> {
    fn complaint(&self, message: String, help: Option<String>) -> Complaint {
        let problem = Finding { path: self.path.clone(), message, help };
        Complaint { problem, span: Some(self.node.span.clone()) }
    }

    /// Complains, and carries on unless the report is full.
    fn note(&self, message: String, help: Option<String>) -> Read<()> {
        let complaint = self.complaint(message, help);
        let mut complaints = self.complaints.borrow_mut();
        if complaints.len() >= MOST_DIAGNOSTICS {
            return Err(complaint);
        }
        complaints.push(complaint);
        Ok(())
    }

    fn expected(&self, what: impl fmt::Display, help: Option<&str>) -> Complaint {
        self.complaint(format!("expected {what}, found {}", self.node.item), help.map(Into::into))
    }

    /// Puts here a complaint that has no place yet.
    fn place(&self, complaint: Complaint) -> Complaint {
        match complaint.span {
            Some(_) => complaint,
            None => self.complaint(complaint.problem.message, complaint.problem.help),
        }
    }

    fn child(&self, node: &'a Node, owner: &'static str, key: &str, field: &'static str) -> Self {
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Self {
            node,
            path,
            field: (owner, field),
            survey: self.survey.or((owner == "Survey").then_some(self.node)),
            ..*self
        }
    }

    fn is_nothing(&self) -> bool {
        matches!(&self.node.item, Item::Null)
            || matches!(&self.node.item, Item::List(items) if items.is_empty())
    }

    fn limit(&self) -> Option<Limit> {
        static LIMITS: LazyLock<BTreeMap<(&str, &str), Limit>> = LazyLock::new(|| {
            let pack = [Definition::declaration(), StreetContent::declaration()];
            let others =
                [Scenario::declaration(), Survey::declaration(), MembraneCase::declaration()];
            let mut limits = BTreeMap::new();
            for record in pack.into_iter().chain(others).flat_map(|file| file.records()) {
                let fields = record.fields().iter();
                limits.extend(fields.filter_map(|it| {
                    Some(((record.type_name, it.key), it.item().limit.or(it.limit)?))
                }));
            }
            limits
        });
        LIMITS.get(&self.field).copied()
    }

    fn expected_number(&self, what: &str, fallback: Option<Limit>) -> Complaint {
        let in_quotes =
            self.node.text().is_some_and(|text| text.trim().parse().is_ok_and(f64::is_finite));
        let range = self.limit().or(fallback).map(|limit| format!(" from {limit}"));
        self.expected(
            format!("{what}{}", range.unwrap_or_default()),
            in_quotes.then_some("remove the quotes"),
        )
    }

    /// Whether its survey asks for imperial units, or has its first side in feet.
    fn is_in_feet(&self) -> bool {
        let text = |path| Some(self.survey?.find(path)?.text()?.to_lowercase());
        text("units").is_some_and(|it| it.trim() == "imperial")
            || text("sides[0]").is_some_and(|it| it.contains(['f', '\'', '’']))
    }

    /// In a survey's field of degrees.
    fn angle(&self, text: &str) -> Option<f64> {
        let hemispheres: &[_] = match self.field.1 {
            "latitude" => &["n", "s"],
            "longitude" => &["e", "w"],
            _ => &[],
        };
        // A bare number in quotes is refused, as in any other field.
        degrees(text, hemispheres)
            .filter(|_| text.trim().parse::<f64>().is_err())
            .filter(|_| self.survey.and(self.limit()).is_some_and(|it| it.unit == "degrees"))
    }

    fn number(&self) -> Read<f64> {
        let unit = self
            .limit()
            .filter(|_| self.survey.is_some())
            .and_then(|it| Quantity::in_unit(it.unit));
        match &self.node.item {
            Item::Number(number)
                if unit == Some((Quantity::Length, 1.0)) && TAPED.contains(&self.field.0) =>
            {
                Ok(bare_metres(*number))
            }
            Item::Number(number) => Ok(*number),
            Item::Text(text) if let Some((quantity, size)) = unit => {
                let (read, examples) = match self.field.1 {
                    "timber" => (timber_width(text, self.is_in_feet()), TIMBER_EXAMPLES),
                    _ => (quantity.read(text, None), quantity.examples()),
                };
                let help = text
                    .trim()
                    .parse::<f64>()
                    .is_ok()
                    .then_some("add its unit, or remove the quotes");
                read.map(|it| it / size).ok_or_else(|| self.expected(examples, help))
            }
            Item::Text(text) if let Some(angle) = self.angle(text) => Ok(angle),
            Item::Text(point) if self.limit() == Some(BEARING) && point.parse::<f64>().is_err() => {
                let bearing = bearing_of(point);
                if bearing.is_none() {
                    let message = format!("{} is not a compass point", quoted(point));
                    let guess = suggestion(point, &POINTS).unwrap_or_default();
                    self.note(message, Some(format!("{guess} Or give degrees, as a number")))?;
                }
                Ok(bearing.unwrap_or_default())
            }
            _ => Err(self.expected_number("a number", None)),
        }
    }

    fn whole_number(&self, most: u32) -> Read<u32> {
        let fits = Limit { least: 0.0, most: most.into(), unit: "" };
        match self.node.item {
            Item::Number(number) if number.fract() == 0.0 && fits.allows(number) => {
                Ok(number as u32)
            }
            _ => Err(self.expected_number("a whole number", Some(fits))),
        }
    }

    /// The place among `known` of the `what` that is named here, or else of the nearest.
    fn choice(&self, what: &str, known: &[&str]) -> Read<usize> {
        let one_of = || self.expected(format!("one of {known:?}"), None);
        let typed = self.node.text().ok_or_else(one_of)?;
        if let Some(place) = known.iter().position(|name| same_keyword(name, typed)) {
            return Ok(place);
        }
        self.note(
            format!("there is no {what} called {}", quoted(typed)),
            suggestion(typed, known),
        )?;
        Ok(likely_meant(typed, known).unwrap_or(0))
    }

    fn list<'de, V: Visitor<'de>>(&self, items: &'a [Node], visitor: V) -> Read<V::Value> {
        let each = items.iter().enumerate();
        let readers = each.map(|(index, node)| Self {
            node,
            path: format!("{}[{index}]", self.path),
            ..*self
        });
        visitor.visit_seq(SeqDeserializer::new(readers)).map_err(|fatal| self.place(fatal))
    }

    /// The known thing of type `owner` that this value names, or that its `name` does.
    fn preset(&self, owner: &str) -> Read<Option<Node>> {
        // A shop's own list starts from the built-in things.
        let is_in_shop = self.field.0 == "Shop";
        let presets =
            if is_in_shop { presets(owner, &Goods::default()) } else { presets(owner, self.goods) };
        let names: Vec<_> = presets.iter().map(|preset| preset.name.as_str()).collect();
        let place = match self.node.get("name").and_then(Node::text) {
            Some(typed) => names.iter().position(|name| same_keyword(name, typed)),
            None if self.node.text().is_none() || names.is_empty() => None,
            None => Some(self.choice(&owner.to_lowercase(), &names)?),
        };
        Ok(place.map(|place| Node::parse(&presets[place].json).expect("it was just written")))
    }

    /// The value of each of `fields` that this object gives.
    fn values(&self, owner: &'static str, fields: &[&'static str]) -> Read<Vec<Option<&'a Node>>> {
        let mut values = vec![None; fields.len()];
        let mut guesses = Vec::new();
        for (key, value) in self.node.entries() {
            let typed = key.text().unwrap_or_default();
            match fields.iter().position(|field| same_keyword(field, typed)) {
                Some(place) if values[place].is_none() => values[place] = Some(value),
                Some(place) => {
                    let message = format!("the key {} is repeated", quoted(typed));
                    self.child(key, owner, fields[place], "")
                        .note(message, Some("keep one of the two".into()))?;
                }
                None if typed == "$schema" => {}
                None => {
                    let shown: String = typed.chars().take(60).collect();
                    let message = format!("the key {} is unknown", quoted(typed));
                    self.child(key, owner, &shown, "").note(message, suggestion(typed, fields))?;
                    guesses.extend(likely_meant(typed, fields).map(|place| (place, value)));
                }
            }
        }
        for (place, value) in guesses {
            values[place].get_or_insert(value);
        }
        Ok(values)
    }
}

/// The place among `known` of the name that `typed` is a likely slip for.
fn likely_meant(typed: &str, known: &[&str]) -> Option<usize> {
    let (name, _) = nearest(typed, known).filter(|(_, likeness)| *likeness >= LIKELY_SLIP)?;
    known.iter().position(|other| *other == name)
}

impl<'de> IntoDeserializer<'de, Complaint> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Complaint;

    /// A survey's diagonals are the one thing that may be a list or go by name.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.field, &self.node.item) {
            (("Survey", "diagonals"), Item::List(_) | Item::Null) => self.deserialize_seq(visitor),
            ((owner @ "Survey", field @ "diagonals"), Item::Object(_)) => {
                let tapes = self.node.entries().iter().map(|(key, value)| {
                    let name = key.text().unwrap_or_default();
                    (name, self.child(value, owner, &printable(name), field))
                });
                visitor.visit_map(MapDeserializer::new(tapes)).map_err(|fatal| self.place(fatal))
            }
            _ => Err(self.expected(&visitor as &dyn de::Expected, None)),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.node.item {
            Item::Flag(flag) => visitor.visit_bool(flag),
            _ => Err(self.expected("true or false", None)),
        }
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole_number(u8::MAX.into())?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole_number(u32::MAX)?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match &self.node.item {
            Item::Text(text) => visitor.visit_str(text.trim()),
            Item::Number(_) => Err(self.expected("text", Some("put it in double quotes"))),
            _ => Err(self.expected("text", None)),
        }
    }

    /// A site's time is the one thing that is parsed out of text.
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let help = "write it like \"2026-12-21T13:00:00+11:00\"";
        let text = self.node.text().ok_or_else(|| self.expected("a date and time", Some(help)))?;
        let wrong = |why| self.complaint(format!("{} {why}", quoted(text)), Some(help.into()));
        visitor
            .visit_str(&time_of(text).map_err(wrong)?.to_rfc3339())
            .map_err(|fatal| self.place(fatal))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.is_nothing() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match &self.node.item {
            Item::List(items) => self.list(items, visitor),
            Item::Null => self.list(&[], visitor),
            _ => {
                Err(self
                    .expected("a list", Some("a list goes in square brackets, even a list of one")))
            }
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match &self.node.item {
            Item::List(items) if items.len() == length => self.list(items, visitor),
            _ => Err(self.expected(format!("a list of {length}"), None)),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let place = self.choice(&format!("kind of {}", self.field.1), variants)?;
        visitor.visit_enum(variants[place].into_deserializer())
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        owner: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let preset = self.preset(owner)?;
        // The scenario's reader looks up a part that is given by name or path, afterwards.
        let is_elsewhere = self.field.0 == "Scenario"
            && ["Site", "Storm", "Rig"].contains(&owner)
            && self.node.text().is_some();
        let is_left_out = self.is_nothing() && !self.field.0.is_empty();
        if !(matches!(self.node.item, Item::Object(_))
            || preset.is_some()
            || is_elsewhere
            || is_left_out)
        {
            return Err(
                self.expected(format!("an object with the keys {}", fields.join(", ")), None)
            );
        }

        let given = fields.iter().zip(self.values(owner, fields)?).filter_map(|(&field, value)| {
            let built_in = preset.as_ref().and_then(|preset| preset.get(field));
            let node = if field == "name" { built_in.or(value) } else { value.or(built_in) }?;
            Some((field, self.child(node, owner, field, field)))
        });
        visitor.visit_map(MapDeserializer::new(given)).map_err(|fatal| self.place(fatal))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 u64 char bytes byte_buf unit unit_struct newtype_struct map identifier ignored_any
    }
}
