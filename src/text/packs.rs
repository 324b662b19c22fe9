//! The messages that packs bring, which lie over the game's own. They hold for the thread that the game runs on.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentResource};

use super::{Bundle, Lang, Phrase, format_in, new_bundle};

/// The parser goes a call deeper at each bracket, and a message may be quoted a hundred times by another.
const MOST_BRACKETS: usize = 48;
const LONGEST_MESSAGE_BYTES: usize = 4096;

thread_local! {
    /// With the code of the language that the player has chosen, if that is a pack's.
    static IN_USE: RefCell<(Arc<PackText>, Option<String>)> = RefCell::default();
}

/// The messages of all the packs that are on, by the code of their language.
#[derive(Default)]
pub struct PackText(BTreeMap<String, Bundle>);

impl std::fmt::Debug for PackText {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_list().entries(self.0.keys()).finish()
    }
}

/// How the id of a designer's own text begins.
pub(crate) const LINE: &str = "line-";
pub(crate) const LANGUAGE_NAME: &str = "language-name";

/// A file cut at each line that begins a message: the offset, the id and the text of each. It needs no parser, so it can
/// guard one. What comes before the first has no id.
fn pieces(source: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let is_id =
        |id: &&str| !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '-' | '_'));
    let lines =
        source.split_inclusive('\n').scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line)));
    let starts = lines
        .filter_map(move |(at, line)| Some((at, line.split_once('=').map(|(id, _)| id.trim_end()).filter(is_id)?)));
    let ends = starts.clone().map(|(at, _)| at).chain([source.len()]);
    [(0, "")].into_iter().chain(starts).zip(ends).map(|((at, id), end)| (at, id, &source[at..end]))
}

/// Likewise, with only the messages, and without the comments that follow them.
pub(crate) fn messages(source: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    pieces(source).skip(1).map(|(at, id, text)| (at, id, text.split("\n#").next().unwrap_or(text)))
}

/// The game's own, as it is written in English.
pub(crate) fn stock_message(id: &str) -> Option<&'static str> {
    static ALL: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| Lang::En.sources().into_iter().flat_map(messages).map(|(_, id, text)| (id, text)).collect());
    ALL.get(id).copied()
}

fn oversized(source: &str) -> Option<usize> {
    let is_over = |text: &str| text.len() > LONGEST_MESSAGE_BYTES || text.matches(['{', '(']).count() > MOST_BRACKETS;
    pieces(source).find(|(_, _, text)| is_over(text)).map(|(at, ..)| at)
}

impl PackText {
    /// Adds a file's messages, in place of earlier ones of the same ids. Returns what is wrong, each with its offset.
    pub(crate) fn add(&mut self, code: &str, source: &str) -> Vec<(usize, Phrase)> {
        if let Some(at) = oversized(source) {
            let limits = Phrase::new("problem-message-size").with("bytes", LONGEST_MESSAGE_BYTES);
            return vec![(at, limits.with("brackets", MOST_BRACKETS))];
        }
        let (resource, errors) = match FluentResource::try_new(source.to_owned()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        self.0.entry(code.to_owned()).or_insert_with(|| new_bundle(code)).add_resource_overriding(resource);
        let faults = errors.iter().take(20);
        faults
            .map(|error| (error.pos.start, Phrase::new("problem-message-syntax").with("cause", &error.kind)))
            .collect()
    }

    /// Those that the game does not have and that give their own name: the code and the name of each.
    pub fn languages(&self) -> Vec<(String, String)> {
        let added = self.0.iter().filter(|(code, _)| Lang::ALL.iter().all(|lang| lang.code() != *code));
        added.filter_map(|(code, bundle)| Some((code.clone(), format_in(bundle, LANGUAGE_NAME, None)?))).collect()
    }

    pub(crate) fn has_in_english(&self, id: &str) -> bool {
        stock_message(id).is_some() || self.0.get(Lang::En.code()).is_some_and(|bundle| bundle.has_message(id))
    }

    pub(crate) fn can_be_chosen(&self, code: &str) -> bool {
        Lang::ALL.iter().any(|lang| lang.code() == code)
            || self.0.get(code).is_some_and(|it| it.has_message(LANGUAGE_NAME))
    }

    /// Whether or not these are in use.
    pub(crate) fn message(&self, key: &str, lang: Lang) -> Option<String> {
        self.over(|| None, lang, key, None)
    }

    fn over(
        &self,
        stock: impl FnOnce() -> Option<String>,
        lang: Lang,
        key: &str,
        args: Option<&FluentArgs>,
    ) -> Option<String> {
        let said = |code: &str| format_in(self.0.get(code)?, key, args);
        let in_chosen = IN_USE.with_borrow(|(_, chosen)| chosen.as_deref().filter(|_| lang == Lang::En).and_then(said));
        in_chosen.or_else(|| said(lang.code())).or_else(stock).or_else(|| said(Lang::En.code()))
    }

    /// Has this thread say these messages from now on.
    pub fn put_in_use(self: &Arc<Self>) {
        IN_USE.with_borrow_mut(|(text, _)| *text = self.clone());
    }
}

/// Has English give way, message by message, to a pack's language.
pub fn choose_pack_language(code: Option<&str>) {
    IN_USE.with_borrow_mut(|(_, chosen)| *chosen = code.map(str::to_owned));
}

/// A pack's message in the language; or else the game's; or else a pack's in English.
pub(super) fn over(
    stock: impl FnOnce() -> Option<String>,
    lang: Lang,
    key: &str,
    args: Option<&FluentArgs>,
) -> Option<String> {
    IN_USE.with_borrow(|(text, _)| text.over(stock, lang, key, args))
}
