//! The messages that packs bring, which lie over the game's own. They hold for the thread that the game runs on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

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

/// The offset of the first message that is past the limits.
fn oversized(source: &str) -> Option<usize> {
    let is_id = |id: &str| id.starts_with(|first| first != ' ') && id.trim_end().chars().all(is_in_id);
    let (mut start, mut end, mut brackets) = (0, 0, 0);
    for line in source.split_inclusive('\n') {
        if line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            (start, brackets) = (end, 0);
        }
        end += line.len();
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS || end - start > LONGEST_MESSAGE_BYTES {
            return Some(start);
        }
    }
    None
}

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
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
        added.filter_map(|(code, bundle)| Some((code.clone(), format_in(bundle, "language-name", None)?))).collect()
    }

    pub(crate) fn can_be_chosen(&self, code: &str) -> bool {
        Lang::ALL.iter().any(|lang| lang.code() == code)
            || self.0.get(code).is_some_and(|it| it.has_message("language-name"))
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
    IN_USE.with_borrow(|(text, chosen)| {
        let said = |code: &str| format_in(text.0.get(code)?, key, args);
        let in_chosen = chosen.as_deref().filter(|_| lang == Lang::En).and_then(said);
        in_chosen.or_else(|| said(lang.code())).or_else(stock).or_else(|| said(Lang::En.code()))
    })
}
