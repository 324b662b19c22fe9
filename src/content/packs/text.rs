//! Reading the packs' messages, and warning of those that would be missed or never shown.

use std::collections::{BTreeMap, HashSet};

use super::LoadedPack;
use super::pack::{Pack, Part};
use crate::content::loading::strays;
use crate::content::reader::{Document, Node, decode, is_code_page};
use crate::content::{Problem, Severity};
use crate::text::{LANGUAGE_NAME, LINE, PackText, Phrase, messages, stock_message};

/// A broken pack is spared this warning, since the entry that a message is about may be in the file that could not be read.
pub(super) const UNUSED: &str = "problem-message-unused";
const MOST_WARNINGS: usize = 20;

/// Each pack gets the problems of its own text.
pub(super) fn read_text(packs: &mut [LoadedPack]) -> PackText {
    let (mut text, mut ids) = (PackText::default(), HashSet::new());
    for loaded in packs.iter_mut() {
        loaded.problems.extend(add(&mut text, &loaded.pack));
    }
    for loaded in packs.iter_mut() {
        for (part, path, bytes) in loaded.pack.parts() {
            if matches!(part, Part::Manifest | Part::Data) {
                let document = Document::parse(&path.display().to_string(), Ok::<_, Phrase>(bytes));
                ids.extend(texts(&document, &["Id"]).map(|(_, id)| id.to_owned()));
                let lines =
                    texts(&document, &["Name", "About", "Text", "Ending"]).filter(|(_, id)| id.starts_with(LINE));
                for (node, id) in lines.filter(|(_, id)| !text.has_in_english(id)) {
                    node.warn(Phrase::new("problem-no-line").with("id", id));
                }
                loaded
                    .problems
                    .extend(document.into_problems().into_iter().filter(|it| it.message.key == "problem-no-line"));
            }
        }
    }
    for loaded in packs {
        loaded.problems.extend(slips(&loaded.pack, &text, &ids).take(MOST_WARNINGS));
    }
    text
}

fn texts<'a>(document: &'a Document, keys: &[&'static str]) -> impl Iterator<Item = (Node<'a>, &'a str)> + use<'a> {
    let mut found = Vec::new();
    document.root().gather(keys, &mut found);
    found.into_iter().filter_map(|node| Some((node, node.as_text()?)))
}

pub(super) fn add(text: &mut PackText, pack: &Pack) -> Vec<Problem> {
    let (mut problems, mut first_files) = (Vec::new(), BTreeMap::new());
    for (part, path, bytes) in pack.parts() {
        let Part::Text(code) = part else { continue };
        let (source, fault) = decode(bytes);
        let faults = fault.map_or_else(|| text.add(&code, &source), |fault| vec![(source.len(), fault)]);
        let file = path.display().to_string();
        problems.extend(faults.into_iter().map(|(at, fault)| Problem::at(Severity::Error, &file, &source, at, fault)));
        let foreign = source.find(|letter: char| !letter.is_ascii()).filter(|_| is_code_page(bytes));
        problems.extend(
            foreign.map(|at| Problem::at(Severity::Warning, &file, &source, at, Phrase::new("problem-code-page"))),
        );
        first_files.entry(code).or_insert(path);
    }
    let nameless = first_files.into_iter().filter(|(code, _)| !text.can_be_chosen(code));
    problems.extend(nameless.map(|(_, path)| strays::warning(&path, Phrase::new("problem-language-name"))));
    problems
}

/// The words that follow a mark: variables after `$`, and other messages after `{`.
fn words_after(mark: char, message: &str) -> impl Iterator<Item = &str> {
    let word = |rest| str::trim_start(rest).split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next();
    message.split(mark).skip(1).filter_map(word).filter(|word| !word.is_empty())
}

/// Misspelt ids and variables. `ids` are those of the packs' entries.
fn slips<'a>(pack: &'a Pack, text: &'a PackText, ids: &'a HashSet<String>) -> impl Iterator<Item = Problem> + 'a {
    pack.parts().flat_map(move |(part, path, bytes)| {
        let Part::Text(code) = part else { return Vec::new() };
        let source = decode(bytes).0;
        let quoted: HashSet<&str> = words_after('{', &source).collect();
        let is_entry = |id: &str| {
            let has_name = |kind| stock_message(&format!("{kind}-{id}")).is_some();
            ids.contains(id) || ["species", "item", "skill", "boon"].into_iter().any(has_name)
        };
        let slip = |id: &str, message: &str| match stock_message(id) {
            Some(stock) => words_after('$', message)
                .find(|&name| words_after('$', stock).all(|known| known != name))
                .map(|name| Phrase::new("problem-message-variable").with("name", name)),
            None if id.starts_with(LINE) || id == LANGUAGE_NAME => None,
            None if quoted.contains(id) || code != "en" && text.has_in_english(id) => None,
            None if id.match_indices('-').any(|(at, _)| is_entry(&id[at + 1..])) => None,
            None => Some(Phrase::new(UNUSED)),
        };
        let found = messages(&source).filter_map(|(at, id, message)| Some((at, slip(id, message)?.with("id", id))));
        let file = path.display().to_string();
        found.take(MOST_WARNINGS).map(|(at, slip)| Problem::at(Severity::Warning, &file, &source, at, slip)).collect()
    })
}
