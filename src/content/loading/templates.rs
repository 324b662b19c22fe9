//! The commented stage that a designer starts from.

use crate::text::Lang;

const TEMPLATES: [&str; 2] =
    [include_str!("../../../assets/templates/monsters.json"), include_str!("../../../assets/templates/map.json")];

/// Its monster file and its map file. A comment `// @Within.Key` becomes what that key means.
pub fn template(number: u32, lang: Lang) -> [String; 2] {
    let line =
        |line: &str| match line.split_once("// @").and_then(|(indent, name)| Some((indent, name.split_once('.')?))) {
            Some((indent, (within, key))) => format!("{indent}// {}\n", lang.meaning(within, key).unwrap_or_default()),
            None => line.replace("\"Stage\": 7", &format!("\"Stage\": {number}")) + "\n",
        };
    TEMPLATES.map(|text| text.lines().map(line).collect())
}

/// Past the numbers that the stock stages have and will have.
pub const FIRST_OWN_STAGE: u32 = 7;
