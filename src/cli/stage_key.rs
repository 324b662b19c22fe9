//! A stage as it is named on the command line.

use std::sync::Arc;

use crate::content::{Library, Stage};
use crate::text::Phrase;

/// A stage as it is typed: `2`, or `clocktower/2`.
#[derive(Clone, PartialEq)]
pub struct StageKey {
    pub pack: Option<String>,
    pub number: u32,
}

impl StageKey {
    pub fn find<'a>(&self, library: &'a Library) -> Result<&'a Arc<Stage>, Phrase> {
        library.stage(self.pack.as_deref(), self.number).ok_or_else(|| match &self.pack {
            Some(pack) if library.pack(pack).is_none() => Phrase::new("no-such-pack").with("id", pack),
            Some(pack) => Phrase::new("no-such-stage").with("stage", format!("{pack}/{}", self.number)),
            None => Phrase::new("no-such-stage").with("stage", self.number),
        })
    }
}

pub fn stage(text: &str) -> Result<StageKey, &'static str> {
    let (pack, number) = text.rsplit_once('/').map_or((None, text), |(pack, number)| (Some(pack.to_owned()), number));
    Ok(StageKey {
        pack,
        number: number.parse().map_err(|_| "write a stage's number, or a pack's id and one, like clocktower/1")?,
    })
}

pub fn stage_to_edit(text: &str) -> Result<StageKey, &'static str> {
    Some(stage(text)?).filter(|key| (1..=9999).contains(&key.number)).ok_or("a stage's number is from 1 to 9999")
}

#[derive(Clone, PartialEq)]
pub enum Stages {
    One(StageKey),
    All,
    Arena,
}

pub fn stages(text: &str) -> Result<Stages, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        Ok(Stages::All)
    } else if text.eq_ignore_ascii_case("arena") {
        Ok(Stages::Arena)
    } else {
        stage(text)
            .map(Stages::One)
            .map_err(|_| "write a stage's number, all or arena; or a pack's stage, like clocktower/1")
    }
}
