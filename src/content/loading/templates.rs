//! The commented stage that a designer starts from.

use crate::text::Lang;

const TEMPLATES: [&str; 2] =
    [include_str!("../../../assets/templates/monsters.json"), include_str!("../../../assets/templates/map.json")];

/// A comment `// @Within.Key` becomes what that key means.
fn explained(text: &str, lang: Lang) -> String {
    let line =
        |line: &str| match line.split_once("// @").and_then(|(indent, name)| Some((indent, name.split_once('.')?))) {
            Some((indent, (within, key))) => format!("{indent}// {}\n", lang.meaning(within, key).unwrap_or_default()),
            None => format!("{line}\n"),
        };
    text.lines().map(line).collect()
}

/// Its monster file and its map file.
pub fn template(number: u32, lang: Lang) -> [String; 2] {
    TEMPLATES.map(|text| explained(&text.replace("\"Stage\": 7", &format!("\"Stage\": {number}")), lang))
}

/// A `pack.json`, with one campaign of these stages.
pub fn pack_template(id: &str, stages: &[u32], lang: Lang) -> String {
    let text = include_str!("../../../assets/templates/pack.json");
    explained(&text.replace("[1]", &format!("{stages:?}")).replace("my-pack", id), lang)
}

/// Past the numbers that the stock stages have and will have.
pub const FIRST_OWN_STAGE: u32 = 7;
