//! `stage<N>_monsters.json`: who lives in a stage.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use bevy::math::IVec2;

use crate::content::combat::enemies::pick_patterns;
use crate::content::reader::{Fields, Names, Node, fold, nearest};
use crate::content::{Content, Follower, Id, Item, Pattern, Phase, Plan, Sheet, Species, Stats, Ticks, Trait};
use crate::text::{LONGEST_TITLE, Lang, Phrase, shortened};

/// A stage's monster file as read: how many monsters there are, and of what kinds.
#[derive(Debug)]
pub struct MonsterFile {
    /// The boss is not counted.
    pub count: RangeInclusive<u32>,
    pub entries: Vec<Entry>,
}

/// One kind of monster in a stage, with what its file left out filled in.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// Set if `name` is a stock name, which is translated.
    named_after: Option<Id<Species>>,
    pub id: u32,
    pub image: String,
    /// `None` for a designer's own sprite.
    pub species: Option<Id<Species>>,
    pub sheet: Id<Sheet>,
    pub stats: Stats,
    /// `None` never returns.
    pub regen: Option<Ticks>,
    pub place: Place,
    pub death: DeathEffect,
    pub items: Vec<(Id<Item>, f64)>,
    pub boss: bool,
    pub count: Option<u32>,
    pub when: SpawnWhen,
    pub radius: f32,
    pub score: u32,
    pub phases: Vec<Phase>,
    pub on_death: Option<Id<Pattern>>,
    /// What a layout's rules call it and its fellows, folded.
    pub group: Option<String>,
    /// It fights from where it was put, and never walks.
    pub holds_post: bool,
    /// It always has this trait.
    pub elite: Option<Id<Trait>>,
    /// Set for one of the boss's retinue.
    pub follower: Option<Follower>,
}

/// Where an [`Entry`] spawns: its `Position` in the file.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Anywhere,
    Cell(IVec2),
    Marker(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeathEffect {
    Corpse,
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpawnWhen {
    Start,
    Time(Ticks),
    Pieces(u32),
    /// When a rule of the layout calls its group.
    Rule,
}

/// What a monster file is checked against.
pub(in crate::content) struct Setting<'a> {
    pub content: &'a Content,
    /// Empty if the map file has errors, and places cannot be judged.
    pub plans: &'a [Plan],
    pub pieces: u32,
    /// Those that every layout has.
    markers: Names<()>,
}

impl<'a> Setting<'a> {
    pub fn new(content: &'a Content, plans: &'a [Plan], pieces: u32) -> Self {
        let mut markers = plans.first().map(Plan::markers).unwrap_or_default();
        for plan in plans {
            let own = HashSet::<_>::from_iter(plan.markers());
            markers.retain(|name| own.contains(name));
        }
        Self { content, plans, pieces, markers: markers.into_iter().map(|name| (name.to_owned(), ())).collect() }
    }
}

impl MonsterFile {
    pub(in crate::content) fn read(fields: &Fields, setting: &Setting) -> Self {
        let cap = setting.content.rules.caps.monsters;
        let number = fields.need("NumberOfMonsters");
        let count = number.span(|node| match node.as_whole() {
            Some(count) if count > cap => {
                node.error(Phrase::new("problem-over-cap").with("cap", cap));
                cap
            }
            _ => node.whole(1..=cap),
        });
        let mut entries: Vec<Entry> = Vec::new();
        let list = fields.need("Monsters");
        for node in list.one_or_more() {
            let entry = node.object(|fields| Entry::read(fields, setting, &entries));
            entries.push(entry);
        }
        let file = Self { count, entries };
        let fixed: u32 = file.ordinary().filter_map(|(_, entry)| entry.count).sum();
        if fixed > *file.count.end() {
            number.error(Phrase::new("problem-counts").with("total", fixed).with("most", file.count.end()));
        }
        let waits = |&index: &usize| !matches!(file.entries[index].when, SpawnWhen::Start | SpawnWhen::Rule);
        if !file.entries.is_empty() && file.cast(*file.count.start()).iter().all(waits) {
            list.error(Phrase::new("problem-nobody-at-start"));
        }
        file
    }

    fn ordinary(&self) -> impl Iterator<Item = (usize, &Entry)> + Clone {
        self.entries.iter().enumerate().filter(|(_, entry)| !entry.boss)
    }

    /// The entry of each monster: those with a `Count`, then the others in turn until there are `count`.
    pub fn cast(&self, count: u32) -> Vec<usize> {
        let copies = |(index, entry): (usize, &Entry)| std::iter::repeat_n(index, entry.count.unwrap_or(0) as usize);
        let mut cast: Vec<usize> = self.ordinary().flat_map(copies).collect();
        let in_turn = self.ordinary().filter(|(_, entry)| entry.count.is_none()).map(|(index, _)| index).cycle();
        cast.extend(in_turn.take((count as usize).saturating_sub(cast.len())));
        cast
    }
}

impl Entry {
    /// A species as `enemies.json` has it. An ordinary species made a boss fights as the usual boss does.
    pub(crate) fn of_species(id: Id<Species>, boss: bool, content: &Content) -> Self {
        let enemies = &content.enemies;
        let looks = &enemies.species[id];
        let ways = if boss && !looks.boss { &enemies.species[enemies.usual_boss] } else { looks };
        Self {
            name: enemies.species.name(id).to_owned(),
            named_after: Some(id),
            id: 0,
            image: enemies.species.name(id).to_owned(),
            species: Some(id),
            sheet: looks.sheet,
            stats: ways.stats,
            regen: Some(content.rules.monsters.regen),
            place: Place::Anywhere,
            death: DeathEffect::Corpse,
            items: Vec::new(),
            boss,
            count: None,
            when: SpawnWhen::Start,
            radius: ways.radius,
            score: ways.score,
            phases: ways.phases.clone(),
            on_death: ways.on_death,
            group: None,
            holds_post: false,
            elite: None,
            follower: None,
        }
    }

    /// A species that comes once, and does not return.
    pub(super) fn visitor(id: Id<Species>, when: SpawnWhen, content: &Content) -> Self {
        Self { when, regen: None, death: DeathEffect::Burst, ..Self::of_species(id, false, content) }
    }

    /// A boss's, as far as the cap leaves room beside it and one other monster.
    pub(crate) fn retinue(&self, comes: bool, content: &Content) -> Vec<Self> {
        let parts = self.species.filter(|_| comes).map_or(&[][..], |id| &content.enemies.retinues[id.index() as usize]);
        let follower = |&part: &Follower| Self {
            follower: Some(part),
            death: DeathEffect::Corpse,
            ..Self::visitor(part.species, SpawnWhen::Rule, content)
        };
        parts.iter().take(content.rules.caps.monsters as usize - 2).map(follower).collect()
    }

    fn read(fields: &Fields, setting: &Setting, earlier: &[Entry]) -> Self {
        let content = setting.content;
        let mut entry = Self::read_image(fields, content);
        if entry.boss && earlier.iter().any(|other| other.boss) {
            fields.node.error(Phrase::new("problem-two-bosses"));
        }
        entry.name = fields.need("Name").text();
        let stock_name = content.enemies.species.known_as().find(&entry.name);
        entry.named_after = stock_name.filter(|(name, _)| *name == entry.name).map(|(_, id)| *id);
        let id = fields.need("Id");
        entry.id = id.whole(0..=1_000_000_000);
        if id.as_whole().is_some() && earlier.iter().any(|other| other.id == entry.id) {
            id.error(Phrase::new("problem-repeated-id").with("id", entry.id));
        }
        entry.stats = Stats::read_template(fields.need("Params")).unwrap_or(entry.stats);
        if let Some(node) = fields.get("RegenTime") {
            entry.regen = match node.as_text().map(fold).filter(|_| node.as_number().is_none()) {
                Some(word) if word == "never" => None,
                Some(_) => {
                    node.error(Phrase::new("problem-regen-time"));
                    None
                }
                None => Some(node.seconds(0.0..=3600.0)),
            };
        }
        entry.place = fields.get("Position").map_or(Place::Anywhere, |node| read_place(node, setting));
        if fields.whole_or("DeathEffect", 0..=1, 0) == 1 {
            entry.death = DeathEffect::Burst;
        }
        let drop = |fields: &Fields| {
            (content.items.all.pick(fields.need("Name").called("item")), fields.need("Percentage").share())
        };
        entry.items = fields.list("Items").into_iter().map(|node| node.object(drop)).collect();
        entry.count = fields.get("Count").map(|node| node.whole(0..=content.rules.caps.monsters));
        entry.when = fields.get("SpawnWhen").map_or(SpawnWhen::Start, |node| read_when(node, setting.pieces));
        (entry.group, entry.holds_post) =
            (fields.get("Group").map(|node| fold(&node.text())), fields.flag("HoldsPost"));
        entry.elite = fields.get("Elite").and_then(|node| node.among(content.rules.elites.traits.known_as()));
        if entry.when == SpawnWhen::Rule && fields.get("RegenTime").is_none() {
            entry.regen = None;
        }
        for unused in ["Count", "SpawnWhen", "Group", "Elite"]
            .into_iter()
            .filter_map(|key| fields.get(key))
            .filter(|_| entry.boss)
        {
            unused.warn(Phrase::new("problem-not-for-boss"));
        }
        if let Some(behaviour) = fields.get("Behaviour").map(|node| content.enemies.behaviours.pick(node)) {
            entry.phases.iter_mut().for_each(|phase| phase.behaviour = behaviour);
        }
        if let Some(patterns) = fields.get("Pattern").map(|node| pick_patterns(node, &content.patterns)) {
            entry.phases.iter_mut().for_each(|phase| phase.patterns.clone_from(&patterns));
        }
        entry
    }

    fn read_image(fields: &Fields, content: &Content) -> Self {
        let (species, sheets) = (&content.enemies.species, &content.vocabulary.sheets);
        let find = |typed: &str| {
            let own = sheets.find(typed).filter(|&sheet| sheets[sheet].own);
            let stock = species.known_as().find(typed).map(|(_, id)| (*id, None));
            stock.or(own.map(|_| (content.enemies.usual_species, own)))
        };
        let names = || {
            let own = sheets.ids().filter(|&sheet| sheets[sheet].own).map(|sheet| sheets.name(sheet).to_owned());
            species.known_as().spellings().into_iter().chain(own).collect()
        };
        let explain = |typed: &str, names: &[String]| match sheets.find(typed) {
            Some(_) => Node::unknown(typed, names),
            None => content.vocabulary.no_picture(typed, nearest(typed, names.iter().map(String::as_str))),
        };
        let image = fields.need("Image");
        let (id, own_sheet) = if image.as_text().is_some_and(|name| name.contains(['/', '\\'])) {
            image.error(Phrase::new("problem-sprite-path"));
            None
        } else {
            image.look_up(find, names, explain)
        }
        .unwrap_or((content.enemies.usual_species, None));
        let mut entry = Self::of_species(id, fields.get("Boss").map_or(species[id].boss, Node::flag), content);
        if let Some(sheet) = own_sheet {
            (entry.sheet, entry.image, entry.species) = (sheet, sheets.name(sheet).to_owned(), None);
        }
        entry
    }

    /// It is the boss, or one of its retinue.
    pub fn is_of_boss_fight(&self) -> bool {
        self.boss || self.follower.is_some()
    }

    pub fn title(&self, content: &Content, lang: Lang) -> String {
        shortened(&self.whole_title(content, lang), LONGEST_TITLE)
    }

    /// Like [`Self::title`], where there is room for any length.
    pub(crate) fn whole_title(&self, content: &Content, lang: Lang) -> String {
        self.named_after.map_or_else(|| lang.line(&self.name), |id| content.enemies.species.whole_title(id, lang))
    }

    /// Whether a name, in either language, is that of its image.
    pub fn is_pictured_as(&self, name: &str, content: &Content) -> bool {
        let species = &content.enemies.species;
        fold(name) == fold(&self.image)
            || species.known_as().find(name).is_some_and(|(_, id)| species.name(*id) == self.image)
    }

    /// A line about a stock boss, for its entrance.
    pub fn epithet(&self, content: &Content, lang: Lang) -> Option<String> {
        lang.about("epithet", content.enemies.species.name(self.named_after?))
    }
}

fn read_place(node: Node, Setting { plans, markers, .. }: &Setting) -> Place {
    if let Some(name) = node.as_text() {
        if plans.is_empty() {
            return Place::Marker(fold(name));
        }
        return node.among(markers).map_or(Place::Anywhere, |()| Place::Marker(fold(name)));
    }
    let parts = node.exactly("problem-position");
    let cell = IVec2::from(parts.map(|part| part.whole(0..=255) as i32));
    if cell == IVec2::ZERO || parts.iter().any(|part| part.as_whole().is_none_or(|whole| whole > 255)) {
        return Place::Anywhere;
    }
    if let Some(index) = plans.iter().position(|plan| plan.blocks(cell)) {
        node.warn(Phrase::new("problem-in-wall").with("layout", index + 1));
    }
    Place::Cell(cell)
}

fn read_when(node: Node, pieces: u32) -> SpawnWhen {
    let after = |node: Node| {
        Some(node.seconds(0.0..=600.0)).filter(|&ticks| ticks > 0).map_or(SpawnWhen::Start, SpawnWhen::Time)
    };
    if node.as_text().is_some_and(|word| fold(word) == "rule") {
        return SpawnWhen::Rule;
    }
    if !node.is_object() {
        return after(node);
    }
    node.object(|fields| match (fields.get("Time"), fields.get("Pieces")) {
        (Some(time), None) => after(time),
        (None, Some(count)) => SpawnWhen::Pieces(count.whole(1..=pieces.max(1))),
        _ => {
            node.error(Phrase::new("problem-spawn-when"));
            SpawnWhen::Start
        }
    })
}
