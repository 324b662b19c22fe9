//! Named entries. A name is looked up once, while reading; the rules then hold a typed [`Id`].

use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::OnceLock;

use crate::content::reader::{Fields, Names, Node, fold};
use crate::text::{Lang, Phrase};

/// A typed index into a [`Table`]. It holds only for the data that it was read with, so saves keep names instead.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// For an entry that is kept outside its table.
    pub(in crate::content) fn at(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    pub fn index(self) -> u32 {
        self.0
    }
}

// Written out because deriving would demand the same traits of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{}", self.0)
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

/// Entries of one kind in the order that they were read, found by name or by [`Id`].
#[derive(Clone, Debug)]
pub struct Table<T> {
    /// Entries are translated by the messages `kind-id`.
    kind: &'static str,
    names: Vec<String>,
    by_fold: HashMap<String, Id<T>>,
    aliases: OnceLock<Names<Id<T>>>,
    /// What a designer wrote about an entry.
    notes: Vec<Option<String>>,
    entries: Vec<T>,
}

impl<T> Table<T> {
    pub fn new(kind: &'static str) -> Self {
        Self {
            kind,
            names: Vec::new(),
            by_fold: HashMap::new(),
            aliases: OnceLock::new(),
            notes: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Reads a list of objects, each named by its `Id`.
    pub fn read(kind: &'static str, list: Node, mut read: impl FnMut(&Fields) -> T) -> Self {
        let mut table = Self::new(kind);
        for node in list.one_or_more() {
            node.object(|fields| {
                let id = fields.need("Id");
                let name = id.text();
                if !name.is_empty() && table.find(&name).is_some() {
                    id.error(Phrase::new("problem-repeated-id").with("id", &name));
                }
                table.push(name, read(fields));
            });
        }
        table
    }

    /// Like [`Self::read`], for entries that a player reads about. The list may be empty.
    pub fn read_described(kind: &'static str, list: Node, mut read: impl FnMut(&Fields) -> T) -> Self {
        if list.is_list() && list.list().is_empty() {
            return Self::new(kind);
        }
        let mut notes = Vec::new();
        let table = Self::read(kind, list, |fields| {
            notes.push(fields.get("About").map(Node::text));
            read(fields)
        });
        Self { notes, ..table }
    }

    /// Like [`Self::read_described`], for a list that may be left out.
    pub(in crate::content) fn read_if_there(
        kind: &'static str,
        list: Option<Node>,
        read: impl FnMut(&Fields) -> T,
    ) -> Self {
        list.map_or_else(|| Self::new(kind), |list| Self::read_described(kind, list, read))
    }

    pub fn push(&mut self, name: String, entry: T) -> Id<T> {
        let id = Id(self.entries.len() as u32, PhantomData);
        self.by_fold.entry(fold(&name)).or_insert(id);
        self.aliases.take();
        self.notes.push(None);
        self.names.push(name);
        self.entries.push(entry);
        id
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id<T>> + use<T> {
        (0..self.entries.len() as u32).map(|index| Id(index, PhantomData))
    }

    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.by_fold.get(&fold(name)).copied()
    }

    /// The entry's id, as typed in its file.
    pub fn name(&self, id: Id<T>) -> &str {
        &self.names[id.0 as usize]
    }

    /// What a player sees the entry called.
    pub fn title(&self, id: Id<T>, lang: Lang) -> String {
        lang.name(self.kind, self.name(id))
    }

    /// Like [`Self::title`], where there is room for any length.
    pub(crate) fn whole_title(&self, id: Id<T>, lang: Lang) -> String {
        lang.about(self.kind, self.name(id)).unwrap_or_else(|| self.name(id).to_owned())
    }

    /// The message `about-id`. Items, skills and species share those, so only an entry that the game names has one.
    pub(crate) fn stock_about(&self, id: Id<T>, lang: Lang) -> Option<String> {
        lang.about(self.kind, self.name(id)).and_then(|_| lang.about("about", self.name(id)))
    }

    /// Its description: the designer's, or else the message `about-kind-id`, which for an item or a skill is `about-id`.
    pub fn about(&self, id: Id<T>, lang: Lang) -> String {
        self.notes[id.0 as usize]
            .as_deref()
            .map(|note| lang.line(note))
            .or_else(|| lang.about(&format!("about-{}", self.kind), self.name(id)))
            .or_else(|| self.stock_about(id, lang).filter(|_| matches!(self.kind, "item" | "skill")))
            .unwrap_or_default()
    }

    /// Every name that an entry goes by: its id, and its name in each language.
    pub fn aliases(&self) -> Vec<(String, Id<T>)> {
        self.known_as().all().to_vec()
    }

    /// The same, to be looked up.
    pub(crate) fn known_as(&self) -> &Names<Id<T>> {
        self.aliases.get_or_init(|| self.list_aliases().into_iter().collect())
    }

    fn list_aliases(&self) -> Vec<(String, Id<T>)> {
        let mut aliases: Vec<_> = self.ids().map(|id| (self.name(id).to_owned(), id)).collect();
        for lang in Lang::ALL {
            let translated = self.ids().filter_map(|id| Some((lang.stock_name(self.kind, self.name(id))?, id)));
            aliases.extend(translated.filter(|(title, id)| title != self.name(*id)));
        }
        aliases
    }

    /// The entry that a value names. An unknown name is reported, and stands in as the first entry.
    pub fn pick(&self, node: Node) -> Id<T> {
        node.among(self.known_as()).unwrap_or_default()
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.0 as usize]
    }
}
