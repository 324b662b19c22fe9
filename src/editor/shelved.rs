//! What the folder holds on disk, apart from the files that are open.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Draft, Editor};
use crate::content::{Role, entries, is_named};
use crate::text::{LONGEST_TITLE, shortened};

#[derive(Default)]
pub struct Shelved {
    /// The folder's own data files.
    pub roles: Vec<Role>,
    /// Its files of text, by their paths from it.
    pub texts: Vec<String>,
    /// Each stage that can be opened, with its `Name` and its `Theme`.
    stages: BTreeMap<u32, [Option<String>; 2]>,
}

impl Shelved {
    pub fn of(folder: &Path) -> Self {
        let mut files = Draft::files_beneath(folder);
        let roles = files.overlay(folder);
        let keys = |number| {
            let map = files.open(Role::Map(number));
            (number, ["Name", "Theme"].map(|key| Some(map.as_ref()?.root().peek(key)?.as_text()?.to_owned())))
        };
        let languages =
            entries(folder).into_iter().filter(|path| is_named(path, "text")).flat_map(|text| entries(&text));
        let name = |path: std::path::PathBuf| {
            let [code, file] = [path.parent()?, &path].map(|part| part.file_name()?.to_str());
            Some(format!("text/{}/{}", code?, file.filter(|file| file.ends_with(".ftl") && !file.starts_with('.'))?))
        };
        let texts = languages.flat_map(|language| entries(&language)).filter_map(name).collect();
        Self { roles, texts, stages: files.stages().into_iter().map(keys).collect() }
    }
}

impl Editor {
    /// Each stage's number with what players see it called, and the open one as it now is.
    pub(super) fn stage_titles(&self) -> Vec<(u32, String)> {
        let title = |[name, theme]: &[Option<String>; 2]| match name.as_ref().filter(|name| !name.is_empty()) {
            Some(name) => shortened(&self.lang.line(name), LONGEST_TITLE),
            None => self.lang.name("theme", theme.as_deref().unwrap_or("Cellar")),
        };
        let mut titles = BTreeMap::from_iter(self.shelved.stages.iter().map(|(&number, keys)| (number, title(keys))));
        titles.insert(self.draft.number, self.checked.stage.title(self.lang));
        titles.into_iter().collect()
    }
}
