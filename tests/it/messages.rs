//! The two languages say the same things, and everything that the game asks for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use starfeather::content::{Library, Table};
use starfeather::text::Lang;

use crate::folder::sources;

type Names = BTreeSet<&'static str>;

/// Each key of a language, with the arguments that its message uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, Names> {
    let mut messages = BTreeMap::new();
    for source in lang.sources() {
        let resource =
            fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, value) = (message.id.name, message.value.expect("a message has text"));
            assert!(messages.insert(key, in_pattern(&value)).is_none(), "{lang:?} has {key} twice");
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&'static str>) -> Names {
    let in_element = |element: &PatternElement<&'static str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Names::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression(expression: &Expression<&'static str>) -> Names {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            variants.iter().flat_map(|variant| in_pattern(&variant.value)).chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline(inline: &InlineExpression<&'static str>) -> Names {
    match inline {
        InlineExpression::VariableReference { id } => Names::from([id.name]),
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => Names::new(),
    }
}

/// The code up to the parenthesis that closes a call.
fn arguments(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    &code[..end.unwrap_or(code.len())]
}

/// The quoted kebab-case words in some code.
fn quoted_keys(code: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    code.split('"').filter(move |text| text.contains('-') && text.split('-').all(is_word))
}

fn keys_of<T>(kind: &str, table: &Table<T>) -> Vec<String> {
    table.ids().map(|id| format!("{kind}-{}", table.name(id))).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_arguments() {
    let [english, korean] = Lang::ALL.map(messages);
    let differing: Names =
        english.keys().chain(korean.keys()).copied().filter(|&key| english.get(key) != korean.get(key)).collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn every_key_that_the_code_asks_for_exists() {
    let (english, sources) = (messages(Lang::En), sources());
    let mut asked = BTreeSet::new();
    for (file, code) in &sources {
        let calls = ["Phrase::new(", ".text("].into_iter().flat_map(|call| code.split(call).skip(1));
        // The reader often picks a problem's key first, and makes the phrase later.
        let problems = quoted_keys(code).filter(|key| key.starts_with("problem-"));
        asked.extend(calls.map(arguments).flat_map(quoted_keys).chain(problems).map(|key| (key, file)));
    }
    assert!(asked.iter().any(|(key, _)| *key == "severity-warning"), "the search finds keys");
    asked.retain(|&(key, _)| !english.contains_key(key));
    assert!(asked.is_empty(), "{asked:#?}");
}

#[test]
fn every_stock_species_item_skill_theme_dungeon_vow_and_upgrade_has_a_name() {
    let library = Library::open(None);
    assert!(!library.has_errors(), "{:#?}", library.problems);
    let (content, sheets) = (&library.content, &library.content.vocabulary.sheets);
    let themes = sheets.ids().filter_map(|id| sheets.name(id).strip_suffix("Top")).chain(content.vocabulary.themes());
    let keys = [
        keys_of("species", &content.enemies.species),
        keys_of("item", &content.items.all),
        keys_of("item", &content.items.armours),
        keys_of("item", &content.weapons.all),
        keys_of("skill", &content.skills),
        keys_of("dungeon", &content.rules.dungeons),
        keys_of("vow", &content.rules.vows),
        keys_of("about-behaviour", &content.enemies.behaviours),
        keys_of("about-pattern", &content.patterns),
        keys_of("upgrade", &content.gallery.upgrades),
        themes.map(|theme| format!("theme-{theme}")).collect(),
    ]
    .concat();
    for lang in Lang::ALL {
        let known = messages(lang);
        let missing: Vec<&String> = keys.iter().filter(|key| !known.contains_key(key.as_str())).collect();
        assert!(missing.is_empty(), "{lang:?}: {missing:#?}");
    }
}
