//! One of Tiled's files as a tree, which can be checked and mended before the `tiled` crate reads it.

use std::fmt;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::source_map::damaged;
use crate::text::Phrase;

const DEEPEST: usize = 64;
const MOST_ATTRIBUTES: usize = 64;

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    fn begun(tag: &BytesStart) -> quick_xml::Result<Self> {
        let mut element = Self::new(&String::from_utf8_lossy(tag.name().as_ref()));
        for attribute in tag.attributes().take(MOST_ATTRIBUTES) {
            let attribute = attribute?;
            // The `tiled` crate would take `a:width` for `width`.
            if attribute.key.prefix().is_none() {
                element.set(&String::from_utf8_lossy(attribute.key.as_ref()), attribute.unescape_value()?);
            }
        }
        Ok(element)
    }

    pub fn parse(xml: &str) -> Result<Self, Phrase> {
        let mut reader = Reader::from_str(xml);
        reader.expand_empty_elements(true);
        let mut open: Vec<Self> = Vec::new();
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(_) if open.len() == DEEPEST => {
                    return Err(Phrase::new("problem-too-deep").with("limit", DEEPEST));
                }
                Event::Start(tag) => open.push(Self::begun(&tag).map_err(damaged)?),
                Event::End(_) => {
                    let done = open.pop().unwrap_or_default();
                    let Some(parent) = open.last_mut() else { return Ok(done) };
                    parent.children.push(done);
                }
                Event::Text(text) => {
                    let text = text.unescape().map_err(damaged)?;
                    open.last_mut().into_iter().for_each(|element| element.text += &text);
                }
                Event::CData(text) => {
                    open.last_mut().into_iter().for_each(|element| element.text += &String::from_utf8_lossy(&text));
                }
                Event::Eof if open.is_empty() => return Err(Phrase::new("problem-map-format")),
                Event::Eof => return Err(Phrase::new("problem-cut-off")),
                _ => {}
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(own, _)| own == key)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.take(key);
        self.attributes.push((key.to_owned(), value.to_string()));
    }

    pub fn set_if_missing(&mut self, key: &str, value: impl ToString) {
        if self.get(key).is_none() {
            self.set(key, value);
        }
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        self.attributes.iter().try_for_each(|(key, value)| write!(out, " {key}=\"{}\"", escape(value)))?;
        write!(out, ">{}", escape(self.text.trim()))?;
        self.children.iter().try_for_each(|child| child.fmt(out))?;
        write!(out, "</{}>", self.name)
    }
}
