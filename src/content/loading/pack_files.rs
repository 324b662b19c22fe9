//! What a pack adds to the [`Files`].

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::files::{Files, Origin, sheet_of};
use super::roles::Role;
use super::sprites::COVERED;
use super::strays;
use crate::content::packs::pack::Part;
use crate::content::reader::{Document, fold};
use crate::content::{DataSnapshot, Pack, Problem};
use crate::text::Phrase;

/// What a folder with no `pack.json` copied its shared files from. Only what differs from these is its own.
static FIRST_RELEASE: LazyLock<Option<Files>> =
    LazyLock::new(|| DataSnapshot::releases().last().map(|(_, data)| Files::of_snapshot(&data)));

/// The key of a shared file that says that the built-in pack may be laid over it.
pub const WANTS_BUILT_IN: &str = "WithBuiltInPack";

/// What the packs have brought so far.
#[derive(Clone, Debug, Default)]
pub(super) struct PackLayers {
    /// The files to merge into each shared one, in order.
    patches: BTreeMap<Role, Vec<(Arc<Pack>, Origin)>>,
    /// The pack that last brought each file that replaces another whole.
    owners: BTreeMap<String, String>,
    /// The names of their sprites as they were last spelt, by the folded ones.
    sheets: BTreeMap<String, String>,
    pub packs: Vec<Arc<Pack>>,
    /// With its shared files.
    built_in: Option<(Arc<Pack>, BTreeMap<Role, Origin>)>,
}

impl PackLayers {
    pub fn merge_into(&self, document: &mut Document, role: Role) {
        if let Some((pack, origin)) = self.built_in.as_ref().and_then(|(pack, files)| Some((pack, files.get(&role)?))) {
            document.patch_as_stock(&pack.id, origin.open());
        }
        for (pack, origin) in self.patches.get(&role).into_iter().flatten() {
            let unchanged = pack.is_bare().then(|| FIRST_RELEASE.as_ref()?.open(role)).flatten();
            document.patch(&pack.id, origin.open(), unchanged.as_ref());
        }
    }
}

impl Files {
    pub(super) fn set_built_in_pack(&mut self, pack: Pack) {
        let mut shared = Self::data_of(&pack).origins;
        shared.retain(|role, _| matches!(role, Role::Shared(_)));
        self.layers.built_in = Some((Arc::new(pack), shared));
    }

    pub(in crate::content) fn built_in_pack(&self) -> Option<&Arc<Pack>> {
        self.layers.built_in.as_ref().map(|(pack, _)| pack)
    }

    pub(in crate::content) fn without_built_in_pack(&self) -> Self {
        let mut files = self.clone();
        files.layers.built_in = None;
        files
    }

    /// It is left off if a file that it adds to does not ask for it, so that a mod of whole files plays as it was made.
    pub(in crate::content) fn with_built_in_pack_if_wanted(&self) -> Cow<'_, Self> {
        let asks = |origin: &Origin| origin.open().root().peek(WANTS_BUILT_IN).is_some_and(|node| node.flag());
        let mut patched = self.layers.built_in.iter().flat_map(|(_, files)| files.keys());
        let is_wanted = patched.all(|&role| self.is_stock(role) || self.origins.get(&role).is_some_and(asks));
        if is_wanted { Cow::Borrowed(self) } else { Cow::Owned(self.without_built_in_pack()) }
    }

    /// No designer's folder or pack lies over the game's own.
    pub(in crate::content) fn is_all_stock(&self) -> bool {
        self.overlays().is_empty() && self.layers.packs.is_empty()
    }

    /// Only a pack's stages and waves and its shared files, each as it stands.
    fn data_of(pack: &Pack) -> Self {
        let mut files = Self::none();
        let data = pack.parts().filter(|(part, ..)| matches!(part, Part::Data));
        files.lay(data.map(|(_, path, bytes)| (path.clone(), Origin::Memory(path, bytes.clone()))));
        files
    }

    /// A pack's stages. In a folder with no `pack.json`, half of a stock stage has the game's other half, as under `--data`.
    pub(in crate::content) fn stages_of(pack: &Pack) -> Self {
        let mut files = Self::data_of(pack);
        let folder = pack.folder();
        files.folders.extend(files.origins.keys().map(|&role| (role, folder.clone())));
        let stock = pack.is_bare().then(Self::stock);
        for role in files.stages().into_iter().flat_map(|number| [Role::Monsters(number), Role::Map(number)]) {
            let missing = matches!(role, Role::Monsters(_)).then(|| Origin::Missing(pack.path_of(&role.file_name())));
            if let Some(origin) = stock.as_ref().and_then(|stock| stock.origins.get(&role).cloned()).or(missing) {
                files.origins.entry(role).or_insert(origin);
            }
        }
        files
    }

    /// Lays all of a pack but its stages and its text over these. Returns a warning for each file of another that it replaces.
    pub(in crate::content) fn add_pack(&mut self, pack: &Arc<Pack>) -> Vec<Problem> {
        self.layers.built_in.take_if(|(own, _)| pack.is_called(&own.id));
        let mut replacing = Vec::new();
        for (role, origin) in Self::data_of(pack).origins {
            match role {
                Role::Shared(_) => self.layers.patches.entry(role).or_default().push((pack.clone(), origin)),
                Role::Wave(_) => {
                    replacing.push((role.file_name(), pack.path_of(&role.file_name())));
                    self.origins.insert(role, origin);
                    self.folders.insert(role, pack.folder());
                }
                _ => {}
            }
        }
        let mut sprites = BTreeMap::new();
        for (part, path, bytes) in pack.parts() {
            match part {
                Part::Sprite(file) => {
                    let is_exported =
                        |name: &&str| pack.has_file(&format!("sprites/{name}.png")) && !file.ends_with(".png");
                    if let Some(name) = sheet_of(&file).filter(|name| !is_exported(name)) {
                        self.cover_sprite(name, bytes);
                        replacing.push((format!("sprites/{name}"), path.clone()));
                    }
                    sprites.insert(file, Origin::Memory(path, bytes.clone()));
                }
                Part::Sound(name) => {
                    self.sounds.insert(name.to_owned(), bytes.clone());
                    replacing.push((format!("sounds/{name}"), path));
                }
                _ => {}
            }
        }
        self.memory_sprites.extend(sprites);
        self.pictures.extend(pack.pictures());
        self.layers.packs.push(pack.clone());
        let conflict = |(what, path): (String, std::path::PathBuf)| {
            let earlier = self.layers.owners.insert(fold(&what), pack.id.clone())?;
            let conflict = Phrase::new("problem-pack-conflict").with("earlier", earlier).with("later", &pack.id);
            Some(strays::warning(&path, conflict.with("what", what)))
        };
        replacing.into_iter().filter_map(conflict).collect()
    }

    /// Keeps an earlier pack's sheet of this name under another, so that the rows which only it has can still be found.
    fn cover_sprite(&mut self, name: &str, new: &[u8]) {
        let Some(old) = self.layers.sheets.insert(fold(name), name.to_owned()) else { return };
        let files =
            ["png", "aseprite", "ase", "json"].map(|it| (it, self.memory_sprites.remove(&format!("{old}.{it}"))));
        if !files.iter().any(|(_, file)| matches!(file, Some(Origin::Memory(_, bytes)) if **bytes == *new)) {
            let kept = files.into_iter().filter_map(|(ending, origin)| Some((ending, origin?)));
            let count = self.layers.packs.len();
            self.memory_sprites
                .extend(kept.map(|(ending, origin)| (format!("{old}{COVERED}{count}.{ending}"), origin)));
        }
    }

    /// Every map file that is not the game's own, and so may name a look of a designer's.
    pub(in crate::content) fn own_maps(&self) -> impl Iterator<Item = Document> {
        let maps = |files: &Self| {
            let roles = files
                .origins
                .keys()
                .filter(|&&role| matches!(role, Role::Map(_) | Role::Wave(_)) && !files.is_stock(role));
            Vec::from_iter(roles.filter_map(|&role| files.open(role)))
        };
        std::iter::once(self)
            .flat_map(maps)
            .chain(self.layers.packs.iter().flat_map(move |pack| maps(&Self::data_of(pack))))
    }

    /// Whether a pack has brought a wave of the arena.
    pub(in crate::content) fn has_pack_waves(&self) -> bool {
        self.layers.owners.keys().any(|name| name.starts_with("waves/"))
    }
}
