//! One pack as it was read, before it is laid over anything: its `pack.json`, and what each of its files is for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::MANIFEST;
use super::archive::{PackFiles, unpack, zip};
use crate::content::loading::strays::{self, ends_in};
use crate::content::reader::{Document, Fields, MOST_BYTES, Node, fold};
use crate::content::{Folder, Problem, Role};
use crate::text::{LINE, LONGEST_TITLE, Lang, PackText, Phrase, shortened};

const LONGEST_ID: usize = 40;

/// A folder or a zip of additions to the game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pack {
    pub path: PathBuf,
    /// With no `pack.json` to give one, it is the folder's name.
    pub id: String,
    name: String,
    pub version: Option<String>,
    pub author: Option<String>,
    pub about: Option<String>,
    /// The ids of other packs.
    pub requires: Vec<String>,
    /// It was asked for on the command line, and is not one of the player's own.
    pub is_named: bool,
    pub is_off: bool,
    /// Those that it has whatever else is installed.
    pub problems: Vec<Problem>,
    pub(super) files: PackFiles,
    /// What its files' names follow in messages.
    top: PathBuf,
    /// Only its shared files count, since its stages are open in the editor and may be half made.
    pub(super) is_being_edited: bool,
}

/// What a file of a pack is for.
pub(crate) enum Part<'a> {
    Manifest,
    Data,
    /// A picture or its list of rows: the name, with its ending in lower case.
    Sprite(String),
    Sound(&'a str),
    /// The code of its language.
    Text(String),
    /// A winning recording of the stage.
    Proof(u32),
}

impl<'a> Part<'a> {
    fn of(name: &'a str) -> Option<Self> {
        let path = Path::new(name);
        let (stem, ending) = (path.file_stem()?.to_str()?, path.extension()?.to_str()?.to_lowercase());
        let lower = name.to_lowercase();
        Some(match (&Vec::from_iter(lower.split('/'))[..], &*ending) {
            ([MANIFEST], _) => Part::Manifest,
            ([file] | ["waves", file], _) => Role::of(file).map(|_| Part::Data)?,
            (["sprites", _], "png" | "json" | "aseprite" | "ase") => Part::Sprite(format!("{stem}.{ending}")),
            (["sounds", _], "ogg" | "wav") => Part::Sound(stem),
            (["text", code, _], "ftl") => Part::Text(code.replace('_', "-")),
            (["proofs", _], "json") => Part::Proof(stem.strip_prefix("stage")?.parse().ok()?),
            _ => return None,
        })
    }
}

pub(crate) fn is_pack_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.chars().count()) && id.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
}

/// For a pack or a campaign. It goes in paths and in saves.
pub(super) fn read_id(node: Node) -> String {
    let id = node.text();
    if !id.is_empty() && !is_pack_id(&id) {
        node.error(Phrase::new("problem-pack-id").with("limit", LONGEST_ID));
    }
    id
}

impl Pack {
    /// It never fails: one that cannot be read has no files, and an error that says why.
    pub fn read(path: &Path) -> Self {
        let whole = std::path::absolute(path).unwrap_or_default();
        let name = if ends_in(path, &["zip"]) { whole.file_stem() } else { whole.file_name() };
        let id = name.unwrap_or_default().to_string_lossy().into_owned();
        let mut pack = Self { path: path.to_owned(), top: path.to_owned(), name: id.clone(), id, ..Self::default() };
        match unpack(path) {
            Ok((files, folder)) => (pack.files, pack.top) = (files, path.join(folder)),
            Err(cause) => {
                pack.refuse(cause);
                return pack;
            }
        }
        pack.examined()
    }

    /// From the top of the game's data.
    pub(in crate::content) fn built_in_folder() -> PathBuf {
        Path::new("packs").join(super::BUILT_IN)
    }

    /// As messages name it.
    pub(in crate::content) fn built_in_path() -> PathBuf {
        Path::new("data").join(Self::built_in_folder())
    }

    pub(in crate::content) fn built_in(files: PackFiles) -> Self {
        Self { path: Self::built_in_path(), top: Self::built_in_path(), files, ..Self::default() }.examined()
    }

    fn examined(self) -> Self {
        let mut pack = self;
        if let Some(manifest) = pack.manifest() {
            manifest.root().object(|fields| pack.read_manifest(fields));
            pack.problems.extend(manifest.into_problems());
        } else if pack.parts().next().is_none() {
            pack.refuse(Phrase::new("problem-pack-empty"));
        }
        pack.problems.extend(pack.strays());
        pack
    }

    pub(super) fn read_manifest(&mut self, fields: &Fields) {
        let id = read_id(fields.need("Id"));
        if is_pack_id(&id) {
            self.id = id;
        }
        self.name = Some(fields.need("Name").text()).filter(|name| !name.is_empty()).unwrap_or(self.id.clone());
        let is_filled = |node: &Node| node.as_text().is_none_or(|text| !text.trim().is_empty());
        let words = |node: Node| {
            node.as_number().filter(|_| node.as_text().is_none()).map_or_else(|| node.text(), |n| n.to_string())
        };
        [self.version, self.author, self.about] =
            ["Version", "Author", "About"].map(|key| fields.get(key).filter(is_filled).map(words));
        let requires = fields.get("Requires").filter(|node| !node.is_list() || !node.list().is_empty());
        self.requires = requires.into_iter().flat_map(Node::one_or_more).map(Node::text).collect();
        // They are read once the stages are.
        fields.get("Campaigns");
    }

    fn strays(&self) -> Vec<Problem> {
        let stray = |name: &String| {
            let (path, folder) = (self.top.join(name), fold(name.split('/').next()?));
            let is_unread = match &*folder {
                "sounds" => ends_in(&path, &["mp3", "flac", "m4a", "aac", "opus", "aiff", "mid"]),
                "text" => true,
                _ => return strays::misnamed(&path).filter(|_| !name.contains('/') || folder == "waves"),
            };
            is_unread.then(|| strays::warning(&path, Phrase::new("problem-pack-stray")))
        };
        self.files.keys().filter(|name| Part::of(name).is_none()).filter_map(stray).collect()
    }

    /// An error about the pack as a whole.
    pub(super) fn fault(&self, cause: Phrase) -> Problem {
        let file = self.parts().find(|(part, ..)| matches!(part, Part::Manifest)).map(|(_, path, _)| path);
        Problem::of_file(&file.as_ref().unwrap_or(&self.path).display().to_string(), cause)
    }

    fn refuse(&mut self, cause: Phrase) {
        self.problems.push(self.fault(cause));
    }

    /// Each file that the game reads, with its name in messages.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (Part<'_>, PathBuf, &Arc<[u8]>)> {
        self.files.iter().filter_map(|(name, bytes)| Some((Part::of(name)?, self.top.join(name), bytes)))
    }

    /// Those that might be pictures meant for sprites.
    pub(in crate::content) fn pictures(&self) -> impl Iterator<Item = PathBuf> {
        self.files.keys().map(|name| self.top.join(name)).filter(|path| strays::is_picture(path))
    }

    pub(crate) fn folder(&self) -> Folder {
        Folder::Packed(self.top.clone(), Arc::new(self.files.clone()))
    }

    pub(in crate::content) fn has_file(&self, name: &str) -> bool {
        self.files.keys().any(|own| own.eq_ignore_ascii_case(name))
    }

    pub(in crate::content) fn path_of(&self, name: &str) -> PathBuf {
        self.top.join(name)
    }

    pub(in crate::content) fn manifest(&self) -> Option<Document> {
        let (_, path, bytes) = self.parts().find(|(part, ..)| matches!(part, Part::Manifest))?;
        let too_large = Phrase::new("problem-too-large").with("limit", MOST_BYTES >> 20);
        Some(Document::parse(
            &path.display().to_string(),
            (bytes.len() as u64 <= MOST_BYTES).then_some(bytes).ok_or(too_large),
        ))
    }

    /// It is a designer's folder with no `pack.json`, whose shared files are whole copies.
    pub fn is_bare(&self) -> bool {
        !self.has_file(MANIFEST)
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    pub fn is_called(&self, id: &str) -> bool {
        fold(&self.id) == fold(id)
    }

    pub fn title(&self, lang: Lang) -> String {
        shortened(&self.line(&self.name, lang), LONGEST_TITLE)
    }

    /// Like [`Lang::line`], also while the pack is off or left out, and its text is not in use.
    pub(crate) fn line(&self, typed: &str, lang: Lang) -> String {
        let said = lang.line(typed);
        if !said.starts_with(LINE) {
            return said;
        }
        let mut own = PackText::default();
        super::text::add(&mut own, self);
        own.message(typed, lang).unwrap_or(said)
    }

    /// For the editor, which checks the stages itself.
    pub(crate) fn being_edited(self) -> Self {
        Self { is_being_edited: true, ..self }
    }

    /// With these files in place of its own. An empty one is taken away.
    pub(super) fn edited(&self, files: Vec<(String, Vec<u8>)>) -> Self {
        let mut pack = self.clone();
        for (name, bytes) in files {
            _ = if bytes.is_empty() { pack.files.remove(&name) } else { pack.files.insert(name, bytes.into()) };
        }
        // Only a sound's is not found again.
        pack.problems.retain(|problem| problem.message.key == "problem-not-a-sound" || self.files.is_empty());
        pack.examined()
    }

    /// Where a stage's winning recording is kept, from the pack's top.
    pub(crate) fn proof_name(stage: u32) -> String {
        format!("proofs/stage{stage}.json")
    }

    /// The same pack with other proofs, by their stages.
    pub(crate) fn with_proofs(&self, proofs: impl IntoIterator<Item = (u32, Vec<u8>)>) -> Self {
        let mut pack = self.clone();
        pack.files.retain(|name, _| !matches!(Part::of(name), Some(Part::Proof(_))));
        pack.files.extend(proofs.into_iter().map(|(stage, bytes)| (Self::proof_name(stage), bytes.into())));
        pack
    }

    /// Without what `init` wrote for text editors, or any zip that was left in its folder.
    pub fn to_zip(&self) -> Result<Vec<u8>, Phrase> {
        let mut files = self.files.clone();
        files.retain(|name, _| !name.starts_with("schemas/") && !ends_in(Path::new(name), &["zip"]));
        zip(&files)
    }
}
