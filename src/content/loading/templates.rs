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

/// Likewise, with one layout of these keys, which name another tool's file. It refers to no schemas, which may not be there.
pub fn template_for_file(number: u32, layout: &str, clock: u32, lang: Lang) -> [String; 2] {
    let [monsters, map] = template(number, lang);
    let keys =
        map.split("\"Layouts\"").next().unwrap_or_default().replace("\"Clock\": 30", &format!("\"Clock\": {clock}"));
    let [monsters, keys] = [monsters.replace("[26, 5]", "[0, 0]"), keys].map(|text| without_schema(&text));
    // On a stranger's map there may be far to walk, so the pieces are with carriers, whom the minimap shows.
    let keys = keys.replace("\"CarrierHealth\": 0", "\"CarrierHealth\": 1.5");
    [monsters, format!("{keys}\"Layouts\": [\n    {{ {layout} }}\n  ]\n}}\n")]
}

pub fn without_schema(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains("\"$schema\"")).collect()
}

/// A `pack.json`, with one campaign of these stages.
pub fn pack_template(id: &str, stages: &[u32], lang: Lang) -> String {
    let text = include_str!("../../../assets/templates/pack.json");
    explained(&text.replace("[1]", &format!("{stages:?}")).replace("my-pack", id), lang)
}

/// Past the numbers that the stock stages have and will have.
pub const FIRST_OWN_STAGE: u32 = 7;
