//! Everything that the game says, as Fluent messages in English and Korean.

mod packs;
mod plain;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

pub(crate) use packs::{LANGUAGE_NAME, LINE, messages, stock_message};
pub use packs::{PackText, choose_pack_language};
pub(crate) use plain::{LONGEST_TITLE, is_unprintable, log, log_unended, markdown_cell, one_line, print, shortened};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ko,
}

/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    args: Vec<(&'static str, String)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    pub fn argument(&self, name: &str) -> Option<&str> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }
}

type Bundle = FluentBundle<FluentResource>;

fn new_bundle(code: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The font has no glyphs for Fluent's direction marks.
    bundle.set_use_isolating(false);
    bundle
}

fn format_in(bundle: &Bundle, key: &str, args: Option<&FluentArgs>) -> Option<String> {
    Some(bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut Vec::new()).into_owned())
}

/// A number picks a plural form. One that Fluent would print in another way, such as `007`, stays text.
fn as_argument(value: &str) -> FluentValue<'_> {
    let is_plain = value.len() <= 12 && value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number = value.parse::<FluentNumber>().ok().filter(|number| is_plain && number.as_string() == value);
    number.map_or_else(|| one_line(value).into(), FluentValue::Number)
}

static BUNDLES: LazyLock<[Bundle; 2]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| {
        let mut bundle = new_bundle(lang.code());
        for source in lang.sources() {
            bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read));
        }
        bundle
    })
});

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ko];

    pub fn of_system() -> Self {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko")) { Lang::Ko } else { Lang::En }
    }

    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    pub fn sources(self) -> [&'static str; 7] {
        match self {
            Lang::En => [
                include_str!("../../assets/text/en/game.ftl"),
                concat!(
                    include_str!("../../assets/text/en/lore.ftl"),
                    include_str!("../../assets/text/en/routes.ftl"),
                    include_str!("../../data/packs/tales/text/en/tales.ftl")
                ),
                concat!(include_str!("../../assets/text/en/story.ftl"), include_str!("../../assets/text/en/co_op.ftl")),
                include_str!("../../assets/text/en/tools.ftl"),
                concat!(
                    include_str!("../../assets/text/en/design.ftl"),
                    include_str!("../../assets/text/en/things.ftl"),
                    include_str!("../../assets/text/en/packs.ftl"),
                    include_str!("../../assets/text/en/import.ftl")
                ),
                concat!(
                    include_str!("../../assets/text/en/editor.ftl"),
                    include_str!("../../assets/text/en/workshop.ftl"),
                    include_str!("../../assets/text/en/forms.ftl")
                ),
                include_str!("../../assets/text/en/cloud.ftl"),
            ],
            Lang::Ko => [
                include_str!("../../assets/text/ko/game.ftl"),
                concat!(
                    include_str!("../../assets/text/ko/lore.ftl"),
                    include_str!("../../assets/text/ko/routes.ftl"),
                    include_str!("../../data/packs/tales/text/ko/tales.ftl")
                ),
                concat!(include_str!("../../assets/text/ko/story.ftl"), include_str!("../../assets/text/ko/co_op.ftl")),
                include_str!("../../assets/text/ko/tools.ftl"),
                concat!(
                    include_str!("../../assets/text/ko/design.ftl"),
                    include_str!("../../assets/text/ko/things.ftl"),
                    include_str!("../../assets/text/ko/packs.ftl"),
                    include_str!("../../assets/text/ko/import.ftl")
                ),
                concat!(
                    include_str!("../../assets/text/ko/editor.ftl"),
                    include_str!("../../assets/text/ko/workshop.ftl"),
                    include_str!("../../assets/text/ko/forms.ftl")
                ),
                include_str!("../../assets/text/ko/cloud.ftl"),
            ],
        }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let args: FluentArgs = phrase.args.iter().map(|(name, value)| (*name, as_argument(value))).collect();
        self.format(phrase.key, Some(&args)).unwrap_or_else(|| phrase.key.to_owned())
    }

    pub fn text(self, key: &'static str) -> String {
        self.say(&Phrase::new(key))
    }

    /// The message `kind-id` of a data entry. A designer's own entry has none.
    pub fn about(self, kind: &str, id: &str) -> Option<String> {
        self.format(&format!("{kind}-{id}"), None)
    }

    /// Like [`Self::about`], for a message with one argument.
    pub fn about_with(self, kind: &str, id: &str, argument: &str, value: &str) -> Option<String> {
        self.format(&format!("{kind}-{id}"), Some(&FluentArgs::from_iter([(argument, value)])))
    }

    /// What a key of a data file means. `within` is the key that holds it, or the file's kind, for a key with several meanings.
    pub fn meaning(self, within: &str, key: &str) -> Option<String> {
        self.about(&format!("means-{within}"), key).or_else(|| self.about("means", key))
    }

    /// What a data entry is called: its translated name, or else as much of its id as there is room for.
    pub fn name(self, kind: &str, id: &str) -> String {
        self.about(kind, id).unwrap_or_else(|| shortened(id, LONGEST_TITLE))
    }

    /// A designer's text: as it was typed, or else the message that it is the id of, which begins with `line-`.
    pub(crate) fn line(self, typed: &str) -> String {
        typed.starts_with(LINE).then(|| self.format(typed, None)).flatten().unwrap_or_else(|| typed.to_owned())
    }

    /// Like [`Self::about`], with no pack's say in it. Data files can go by these names, whatever else is installed.
    pub(crate) fn stock_name(self, kind: &str, id: &str) -> Option<String> {
        format_in(&BUNDLES[self as usize], &format!("{kind}-{id}"), None)
    }

    fn format(self, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        packs::over(|| format_in(&BUNDLES[self as usize], key, args), self, key, args)
    }
}

/// Rounded to one decimal place.
pub(crate) fn tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

/// A share as a whole percentage.
pub(crate) fn percentage(share: impl Into<f64>) -> f32 {
    (share.into() as f32 * 100.0).round()
}

/// `12,340`, padded with zeros to at least `digits` digits.
pub fn grouped(number: u32, digits: usize) -> String {
    let plain = format!("{number:0digits$}");
    let mut text = String::new();
    for (index, digit) in plain.chars().enumerate() {
        if index > 0 && (plain.len() - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_shown_to_the_thousands_place() {
        assert_eq!(
            [0, 40, 12_340, 1_234_567].map(|score| grouped(score, 4)),
            ["0,000", "0,040", "12,340", "1,234,567"]
        );
    }
}
