//! The data files: their types, the reader, and validation. Names become typed ids here, once.

/// An enum whose variants data files call by their names.
macro_rules! named {
    ($(#[$about:meta])* pub enum $kind:ident { $($(#[$note:meta])* $variant:ident),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$note])* $variant),*
        }

        impl $kind {
            pub const NAMES: &[(&str, Self)] = &[$((stringify!($variant), Self::$variant)),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize].0
            }
        }
    };
}

mod combat;
mod import;
mod loading;
mod packs;
mod progress;
pub mod reader;
mod rules;
mod stages;
mod things;
mod town;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use combat::actions::{Action, Actions, Boosted};
pub use combat::effects::{Change, Circumstance, Effect, Moment, Scale, ShotPart, Stat, Trigger};
pub use combat::enemies::{Aura, Behaviour, Comes, Enemies, Follower, Moves, Phase, Species, Theft};
pub use combat::patterns::{Aim, Beam, Mark, Pattern, Rewind, Strikes, Volley};
pub use combat::shots::{Flight, Shot};
pub use combat::stats::Stats;
pub use combat::vocabulary::Vocabulary;
pub(crate) use import::{Allowance, Folder, MapArt, NoteKind, Outcome};
pub use loading::digest::Digest;
pub use loading::files::{Files, StockSounds, open_document, read_limited};
pub use loading::problem::{Problem, Severity};
pub use loading::roles::Role;
pub use loading::schemas::schemas;
pub use loading::snapshot::DataSnapshot;
pub use loading::sprites::{Animation, Look, Sheet, Sound};
pub(crate) use loading::strays::{entries, is_hidden, is_named};
pub use loading::table::{Id, Table};
pub use loading::templates::{FIRST_OWN_STAGE, template};
pub(crate) use loading::templates::{pack_template, template_for_file, without_schema};
pub use packs::BUILT_IN;
pub use packs::LoadedPack;
pub use packs::campaigns::{Campaign, CampaignStep, LoadoutCheck};
pub(crate) use packs::editing::OpenPack;
pub use packs::pack::Pack;
pub(crate) use packs::pack::{Part, is_pack_id};
pub(crate) use packs::{MANIFEST, is_pack};
pub use progress::bestiary::{Beast, Bestiary, MOST_BEASTS, Reward};
pub use progress::first_steps::{Cue, FirstSteps, Lesson, Step};
pub use progress::gallery::{Gallery, Upgrade};
pub use progress::goals::{Achievement, Category, Counter, Goal, LAST_RUN};
pub use progress::items::{Charge, Fare, Feel, Firing, Gear, Item, Items, Potion, Skill, Weapons};
pub use progress::spirits::{Charm, Gumiho, Shrine};
pub use progress::synergies::{Ingredient, MOST_SYNERGIES, Need, Rarity, Synergy};
pub use progress::variety::{Boon, Class, Curse, Family, LevelUp, Soul};
pub use rules::co_op::CoOp;
pub use rules::encounters::{Elites, Stall, Trait};
pub use rules::routes::{CampStock, Destination, Doors, Gives, Promise, Routes, Twist};
pub use rules::sky::{Sky, Vow};
pub use rules::time::{Bargains, Grains, Hourglass};
pub use rules::{Dungeon, Rules};
pub use stages::layouts::Plan;
pub use stages::map_file::Magpies;
pub use stages::monsters::{DeathEffect, Entry, MonsterFile, Place, SpawnWhen};
pub use stages::stage::{Stage, Wave};
pub use things::Mechanisms;
pub use things::kinds::{Detail, Offer, Thing, ThingKind};
pub use things::rules::{Condition, Rule, StageAction};
pub use things::tuning::Tuning;
pub(crate) use town::sites::SiteKind;
pub use town::sites::{Landmark, Service, Site, Sites, Spot};
pub use town::wares::Ware;
pub use town::{Good, Town};

use crate::text::{PackText, Phrase};
use combat::actions::ActionReader;
use loading::sprites::Sprites;
use progress::goals::first_run;
use reader::Document;

/// Time in the rules is a count of ticks.
pub type Ticks = u32;
pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn ticks(seconds: f32) -> Ticks {
    (seconds * TICKS_PER_SECOND as f32).round() as Ticks
}

pub fn seconds(ticks: Ticks) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// What all stages share.
#[derive(Debug)]
pub struct Content {
    pub vocabulary: Vocabulary,
    pub rules: Rules,
    pub patterns: Table<Pattern>,
    pub enemies: Enemies,
    pub skills: Table<Skill>,
    pub items: Items,
    pub weapons: Weapons,
    pub gallery: Gallery,
    pub shrine: Shrine,
    pub gumiho: Gumiho,
    pub level_up: LevelUp,
    pub classes: Table<Class>,
    pub unlocks: Vec<(Id<Class>, Goal)>,
    pub souls: Table<Soul>,
    pub curses: Table<Curse>,
    pub bestiary: Bestiary,
    pub achievements: Table<Achievement>,
    pub first_steps: FirstSteps,
    pub town: Town,
    pub sites: Sites,
    digest: Digest,
    /// The shared files, and a designer's sprites.
    snapshot: DataSnapshot,
    /// The designer's folders and files that lay over the stock data.
    pub(crate) overlays: Vec<PathBuf>,
    /// A pack has changed what the game's own stages are played with, so their scores are not the stock game's.
    pub(crate) is_altered_by_packs: bool,
}

/// All that could be loaded, and what was wrong with the rest.
pub struct Library {
    /// If a shared file has errors, this holds stand-ins and there are no stages.
    pub content: Arc<Content>,
    pub stages: BTreeMap<u32, Arc<Stage>>,
    /// The arena's.
    pub waves: BTreeMap<u32, Arc<Stage>>,
    pub problems: Vec<Problem>,
    /// The folder and the shared files could be read.
    pub has_sound_content: bool,
    /// In the player's order, in use or not. Only the problems of those that were named are in `problems` too.
    pub packs: Vec<LoadedPack>,
    /// `None` under a designer's files that do not ask for it, or if one of `packs` stands in for it.
    pub built_in: Option<LoadedPack>,
    pub text: Arc<PackText>,
}

impl Library {
    /// The stock data, under a designer's folder if there is one.
    pub fn open(folder: Option<&Path>) -> Self {
        let mut files = Files::stock();
        if let Some(folder) = folder {
            files.overlay(folder);
        }
        Self::load(&files, &files.stages())
    }

    fn read(files: &Files, numbers: &[u32]) -> Self {
        Self::read_with(files, numbers, Sprites::load(files))
    }

    fn read_with(files: &Files, numbers: &[u32], sprites: Sprites) -> Self {
        let Sprites { sheets, snapshot, problems: mut sprite_problems } = sprites;
        let (content, mut problems) = Content::read(files, sheets, snapshot, &mut sprite_problems);
        let (mut stages, mut waves) = (BTreeMap::new(), BTreeMap::new());
        // With a folder missing, the stock stages would pass for the designer's.
        let has_sound_content = !problems.iter().chain(&files.problems).any(Problem::is_error);
        if has_sound_content {
            let allowance = Allowance::default();
            for &number in numbers {
                let (stage, found) = Stage::read(number, files, &content, &allowance);
                stages.extend(stage.map(|stage| (number, Arc::new(stage))));
                problems.extend(found);
            }
            for (number, document) in files
                .waves()
                .into_iter()
                .filter_map(|number| Some((number, files.open_map(Role::Wave(number), &allowance)?)))
            {
                let wave = Stage::from_wave(number, &document, &content);
                waves.extend((!document.has_errors()).then(|| (number, Arc::new(wave))));
                problems.extend(document.into_problems());
            }
        }
        loading::causes::blame_replaced_files(&mut problems, files);
        problems.splice(0..0, files.problems.iter().cloned().chain(sprite_problems));
        Self {
            content: Arc::new(content),
            stages,
            waves,
            problems,
            has_sound_content,
            packs: Vec::new(),
            built_in: None,
            text: Arc::default(),
        }
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The stages of a run, in order.
    pub fn stock_stages(&self) -> impl Iterator<Item = &Arc<Stage>> {
        self.stages.values().filter(|stage| stage.stock)
    }

    /// The arena's waves, or else the stages.
    pub fn course(&self, arena: bool) -> &BTreeMap<u32, Arc<Stage>> {
        if arena { &self.waves } else { &self.stages }
    }

    /// The stage that follows in a run: stock stages lead to stock stages, a designer's to hers, and a pack's to its own.
    pub fn after(&self, stage: &Stage) -> Option<&Arc<Stage>> {
        self.course_of(stage)?.values().find(|next| next.number > stage.number && next.stock == stage.stock)
    }
}

/// The top of a shared file, which may ask for the built-in pack besides its own keys.
struct SharedFile<'a>(reader::Node<'a>);

impl<'a> SharedFile<'a> {
    fn object<T>(self, read: impl FnOnce(&reader::Fields<'a>) -> T) -> T {
        self.0.object(|fields| {
            fields.flag(loading::pack_files::WANTS_BUILT_IN);
            read(fields)
        })
    }
}

impl Content {
    /// The time that picking up an item adds.
    pub fn seconds_in(&self, item: Id<Item>) -> f32 {
        let actions = self.items.all[item].actions.iter().flat_map(|&actions| &self.vocabulary.actions[actions]);
        actions.map(|action| if let Action::Time { seconds } = action { *seconds } else { 0.0 }).sum()
    }

    fn read(
        files: &Files,
        sheets: Table<Sheet>,
        mut snapshot: DataSnapshot,
        sprite_problems: &mut Vec<Problem>,
    ) -> (Self, Vec<Problem>) {
        let missing = |name| Document::parse(name, Err::<Vec<u8>, _>(Phrase::new("problem-no-file")));
        let documents = Role::SHARED.map(|name| files.open(Role::Shared(name)).unwrap_or_else(|| missing(name)));
        for (document, name) in documents.iter().zip(Role::SHARED) {
            snapshot.insert(Role::Shared(name).file_name(), &*document.merged_text());
        }
        files.sounds.keys().for_each(|name| snapshot.insert(format!("sounds/{name}"), []));
        loading::sheet_checks::excuse_named_rows(sprite_problems, documents.iter());
        loading::sheet_checks::excuse_named_rows(sprite_problems, files.own_maps());
        // A species or a pattern that is only added is in no stock stage. Any other entry can be offered or bought.
        let alters = |(document, name): (&Document, &str)| {
            document.is_altered || document.has_packs() && !["enemies", "patterns", "achievements"].contains(&name)
        };
        let is_altered_by_packs = files.has_pack_waves() || documents.iter().zip(Role::SHARED).any(alters);
        let content = Self::from_documents(&documents, Vocabulary::new(sheets, files));
        let content = Self {
            snapshot: snapshot.into_shared(),
            overlays: files.overlays().to_vec(),
            is_altered_by_packs,
            ..content
        };
        let mut problems = Vec::new();
        let mut sound_so_far = true;
        for (document, name) in documents.into_iter().zip(Role::SHARED) {
            // After a designer's broken file, the stock files that refer to it would only echo its errors.
            let is_stock = files.is_stock(Role::Shared(name));
            let echo = !sound_so_far && is_stock;
            sound_so_far &= is_stock || !document.has_errors();
            problems.extend(document.into_problems().into_iter().filter(|_| !echo));
        }
        (content, problems)
    }

    fn from_documents(documents: &[Document; Role::SHARED.len()], mut vocabulary: Vocabulary) -> Self {
        let [
            rules,
            patterns,
            enemies,
            skills,
            souls,
            items,
            weapons,
            gallery,
            shrine,
            level_up,
            classes,
            curses,
            bestiary,
            town,
            sites,
            unlocks,
            achievements,
            first_steps,
        ] = documents.each_ref().map(|document| SharedFile(document.root()));

        let rules = rules.object(|fields| Rules::read(fields, &mut vocabulary));
        let patterns = patterns.object(|fields| combat::patterns::read(fields, &rules, &mut vocabulary));
        let enemies = enemies.object(|fields| Enemies::read(fields, &patterns, &vocabulary));
        let skills = skills.object(|fields| Skill::read_all(fields, &mut vocabulary));
        let souls = souls.object(|fields| Soul::read_all(fields, &mut vocabulary));
        let (items, gumiho) = items.object(|fields| {
            (
                Items::read(fields, &skills, &mut vocabulary),
                fields.need("Gumiho").object(|fields| Gumiho::read(fields, &souls, &mut vocabulary)),
            )
        });
        let weapons = weapons.object(|fields| Weapons::read(fields, &mut vocabulary));
        let gallery = gallery.object(|fields| Gallery::read(fields, &mut vocabulary));
        let classes = classes.object(|fields| Class::read_all(fields, &mut vocabulary));
        let town = town.object(|fields| Town::read(fields, &rules, &items, &weapons, &classes));
        let sites = sites.object(|fields| Sites::read(fields, &vocabulary));

        let mut digest = Digest::default();
        for (document, _) in documents.iter().zip(Role::SHARED).filter(|(_, name)| !Role::OUTSIDE_STAGES.contains(name))
        {
            document.digest(&mut digest);
        }
        Self {
            shrine: shrine.object(|fields| Shrine::read(fields, &mut vocabulary)),
            level_up: level_up.object(|fields| LevelUp::read(fields, &weapons, &mut vocabulary)),
            curses: curses.object(|fields| Curse::read_all(fields, &mut vocabulary)),
            bestiary: bestiary.object(|fields| Bestiary::read(fields, &enemies, &mut vocabulary)),
            unlocks: unlocks.object(|fields| progress::goals::read_unlocks(fields, &classes)),
            achievements: achievements.object(|fields| Achievement::read_all(fields, &vocabulary)),
            first_steps: first_steps.object(|fields| FirstSteps::read(fields, &vocabulary)),
            vocabulary,
            rules,
            patterns,
            enemies,
            skills,
            souls,
            items,
            gumiho,
            weapons,
            gallery,
            classes,
            town,
            sites,
            digest,
            snapshot: DataSnapshot::default(),
            overlays: Vec::new(),
            is_altered_by_packs: false,
        }
    }
}
