//! Parsed JSON that remembers where each part stood, and keeps repeated keys so they can be reported.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use shades_contracts::core::{figure, quoted};

use crate::text::same_keyword;

/// More keys and values than a scenario can hold with every list full. It bounds a tree's memory.
const MOST_NODES: usize = 2_500_000;

/// A key or a value, and the bytes that spell it.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) span: Range<usize>,
    pub(crate) item: Item,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// Keys, which are text, with their values.
    Object(Vec<(Node, Node)>),
}

impl Node {
    pub(crate) fn parse(text: &str) -> serde_json::Result<Self> {
        let cursor = Cursor { text, read: Cell::new(0), nodes: Cell::new(0) };
        let mut parser = serde_json::Deserializer::from_reader(&cursor);
        let root = (&cursor).deserialize(&mut parser)?;
        parser.end()?;
        Ok(root)
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Item::Text(text) = &self.item { Some(text) } else { None }
    }

    pub(crate) fn items(&self) -> &[Node] {
        if let Item::List(items) = &self.item { items } else { &[] }
    }

    pub(crate) fn entries(&self) -> &[(Node, Node)] {
        if let Item::Object(entries) = &self.item { entries } else { &[] }
    }

    /// The value of `field`, however its key is spelled.
    pub(crate) fn get(&self, field: &str) -> Option<&Node> {
        let is_field = |key: &Node| key.text().is_some_and(|key| same_keyword(key, field));
        self.entries().iter().find(|(key, _)| is_field(key)).map(|(_, value)| value)
    }

    /// The value at a path such as `corners[2].anchor`.
    pub(crate) fn find(&self, path: &str) -> Option<&Node> {
        let mut steps = path.split(['.', '[', ']']).filter(|step| !step.is_empty());
        steps.try_fold(self, |node, step| match &node.item {
            Item::List(items) => items.get(step.parse::<usize>().ok()?),
            _ => node.get(step),
        })
    }
}

impl fmt::Display for Item {
    /// What it is, to follow "found".
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => write!(out, "null"),
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Number(number) => write!(out, "the number {}", figure(*number)),
            Self::Text(text) => write!(out, "the text {}", quoted(text)),
            Self::List(items) => write!(out, "a list of {}", items.len()),
            Self::Object(_) => write!(out, "an object"),
        }
    }
}

/// Feeds the parser and notes how far it has read. serde_json keeps no buffer, so that is its place,
/// or one byte past it.
struct Cursor<'a> {
    text: &'a str,
    read: Cell<usize>,
    nodes: Cell<usize>,
}

impl Read for &Cursor<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = (&self.text.as_bytes()[self.read.get()..]).read(into)?;
        self.read.set(self.read.get() + count);
        Ok(count)
    }
}

impl<'de> DeserializeSeed<'de> for &Cursor<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        self.nodes.set(self.nodes.get() + 1);
        if self.nodes.get() > MOST_NODES {
            let limit = format!("it holds more than the limit of {MOST_NODES} keys and values");
            return Err(de::Error::custom(limit));
        }
        let before = self.read.get().saturating_sub(1);
        let item = parser.deserialize_any(self)?;

        let spelling = &self.text.as_bytes()[before..self.read.get()];
        let lead = spelling.iter().take_while(|byte| b": \t\n".contains(byte)).count();
        let overshot =
            matches!(item, Item::Number(_)) && !spelling.last().is_some_and(u8::is_ascii_digit);
        Ok(Node { span: before + lead..self.read.get() - usize::from(overshot), item })
    }
}

impl<'de> Visitor<'de> for &Cursor<'_> {
    type Value = Item;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Item, E> {
        Ok(Item::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Item, E> {
        Ok(Item::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Item, E> {
        Ok(Item::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Item, E> {
        Ok(Item::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Item, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Item::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Item, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = object.next_entry_seed(self, self)? {
            entries.push(entry);
        }
        entries.shrink_to_fit();
        Ok(Item::Object(entries))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_knows_its_own_spelling() {
        let text = " {\"a\" :\n [ 1,-2.5e1 , \"é\",[3]],\t\"B b\":{\"c\":true,\"d\":7}}";
        let root = Node::parse(text).unwrap();
        let spelling = |path| &text[root.find(path).unwrap().span.clone()];
        let paths = ["a[0]", "a[1]", "a[2]", "a[3]", "a[3][0]", "b_b.c", "b_b.d"];
        assert_eq!(paths.map(spelling), ["1", "-2.5e1", "\"é\"", "[3]", "3", "true", "7"]);
        assert_eq!(&text[root.entries()[1].0.span.clone()], "\"B b\"");
        assert_eq!(spelling(""), text.trim());
    }
}
