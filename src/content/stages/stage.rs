//! A stage: its monster file, joined with `stage<N>_map.json` or with the usual settings.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::monsters::Setting;
use super::winnable::{longest, most_kills};
use crate::content::reader::{Document, Fields, Node};
use crate::content::{
    Content, DataSnapshot, Digest, Entry, Files, Id, MonsterFile, Plan, Problem, Role, SpawnWhen, Species, Ticks,
    seconds,
};
use crate::map::{Dice, Layout, Stream, dice};
use crate::text::{LONGEST_TITLE, Lang, Phrase, shortened};

/// The data of one stage or wave, before a seed gives it a layout.
#[derive(Debug)]
pub struct Stage {
    pub number: u32,
    /// Part of a run, and not a designer's addition.
    pub stock: bool,
    /// Set for a wave of the arena, whose `number` is then the wave's.
    pub wave: Option<Wave>,
    pub map: MapFile,
    pub monsters: MonsterFile,
    pub boss: Entry,
    /// The time thief that the map file calls for, if `enemies.json` has one.
    pub thief: Option<Entry>,
    /// Of all the data that this stage is played by.
    pub digest: Digest,
    /// That data itself, for a recording to carry.
    pub snapshot: DataSnapshot,
}

/// Its exit opens after so many kills, and its boss if it has one.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    pub kills: u32,
    pub gold: u32,
}

/// A stage's map file as read: its theme, clock, goals and layouts.
#[derive(Debug)]
pub struct MapFile {
    pub name: Option<String>,
    pub theme: String,
    pub clock: Ticks,
    pub pieces: u32,
    boss: Id<Species>,
    /// What the boss sheds at each tenth of its health.
    pub boss_seconds: f32,
    pub chests: RangeInclusive<u32>,
    pub gold_chance: f64,
    /// At zero, no time items drop at all.
    pub time_chance: f64,
    pub stars_in_order: bool,
    /// The number of the first star that takes two strokes.
    pub two_strokes_from: u32,
    /// Always, and the more that hard planets add.
    pub comets: [u32; 2],
    /// These two multiply the boss's own.
    pub boss_health: f32,
    pub boss_attack: f32,
    /// If set, the pieces are given out at the start, to monsters with so many times their usual health.
    pub carrier_health: Option<f32>,
    pub ambush_chance: f64,
    pub bargains: RangeInclusive<u32>,
    /// Multiplies the usual ones.
    pub bargain_prices: f32,
    pub thief_after: Option<Ticks>,
    /// Never empty.
    pub plans: Vec<Plan>,
}

impl Stage {
    pub(in crate::content) fn read(number: u32, files: &Files, content: &Content) -> (Option<Self>, Vec<Problem>) {
        let missing =
            || Document::parse(&Role::Monsters(number).file_name(), Err::<Vec<u8>, _>(Phrase::new("problem-no-file")));
        let monsters = files.open(Role::Monsters(number)).unwrap_or_else(missing);
        let map = files.open(Role::Map(number));
        let stage = Self {
            stock: files.is_stock_stage(number),
            ..Self::from_documents(number, &monsters, map.as_ref(), content)
        };
        let mut problems = monsters.into_problems();
        // A designer's monsters may override what a stock map asks for.
        let is_news = |problem: &Problem| problem.is_error() || !files.is_stock(Role::Map(number));
        problems.extend(map.into_iter().flat_map(Document::into_problems).filter(is_news));
        ((!problems.iter().any(Problem::is_error)).then_some(stage), problems)
    }

    /// If either document then has errors, the stage holds stand-ins: it can be looked at, and must not be played.
    pub fn from_documents(
        number: u32,
        monster_document: &Document,
        map_document: Option<&Document>,
        content: &Content,
    ) -> Self {
        let check_number = |fields: &Fields| {
            let node = fields.need("Stage");
            let typed = node.whole(1..=9999);
            if typed != number && node.as_whole() == Some(typed) {
                node.error(Phrase::new("problem-stage-number").with("number", number));
            }
        };
        let map = map_document.map_or_else(
            || MapFile::usual(content),
            |document| {
                document.root().object(|fields| {
                    check_number(fields);
                    MapFile::read(fields, content)
                })
            },
        );
        let plans = if map_document.is_some_and(Document::has_errors) { &[] } else { &map.plans[..] };
        let monsters = monster_document.root().object(|fields| {
            check_number(fields);
            MonsterFile::read(fields, &Setting::new(content, plans, map.pieces))
        });
        if let Some(document) = map_document.filter(|_| !monster_document.has_errors()) {
            map.warn_of_overridden(document.root(), &monsters, content);
        }
        let map_file = map_document.map(|document| (Role::Map(number), document));
        let (digest, snapshot) =
            with_own_files(content, [(Role::Monsters(number), monster_document)].into_iter().chain(map_file));
        let boss = monsters.entries.iter().find(|entry| entry.boss).cloned();
        let boss = boss.unwrap_or_else(|| Entry::of_species(map.boss, true, content));
        Self { number, stock: false, wave: None, thief: map.thief(content), map, monsters, boss, digest, snapshot }
    }

    /// A wave's file has the keys of a map file and of a monster file.
    pub(in crate::content) fn from_wave(number: u32, document: &Document, content: &Content) -> Self {
        let (digest, snapshot) = with_own_files(content, [(Role::Wave(number), document)]);
        document.root().object(|fields| {
            let mut map = MapFile::read(fields, content);
            if let Some(node) = fields.get("Pieces") {
                node.warn(Phrase::new("problem-not-for-wave"));
            }
            fields.warn_if_set("CarrierHealth", "problem-not-for-wave");
            let plans = if document.has_errors() { &[] } else { &map.plans[..] };
            let monsters = MonsterFile::read(fields, &Setting::new(content, plans, 1));
            let own_boss = monsters.entries.iter().find(|entry| entry.boss).cloned();
            // The one piece is the boss's.
            map.pieces = (own_boss.is_some() || fields.get("Boss").is_some()).into();
            let wave =
                Wave { kills: fields.need("Kills").whole(1..=500), gold: fields.whole_or("Reward", 0..=1_000_000, 0) };
            if !document.has_errors() {
                map.warn_of_overridden(fields.node, &monsters, content);
                let most = most_kills(&monsters, longest(map.clock, &content.rules), &content.rules);
                if most < wave.kills {
                    fields.need("Kills").unwinnable(Phrase::new("problem-too-few-kills").with("most", most));
                }
            }
            let boss = own_boss.unwrap_or_else(|| Entry::of_species(map.boss, true, content));
            Self {
                number,
                stock: true,
                wave: Some(wave),
                thief: map.thief(content),
                map,
                monsters,
                boss,
                digest,
                snapshot,
            }
        })
    }

    /// A run has one seed, and its stages must not all roll alike.
    pub fn dice(&self, seed: u64, stream: Stream) -> Dice {
        dice(seed ^ (u64::from(self.number) << 40), stream)
    }

    /// The index of the layout that a seed picks.
    pub fn plan_for(&self, seed: u64) -> usize {
        self.dice(seed, Stream::Layout).random_range(0..self.map.plans.len())
    }

    /// One of its layouts, as it comes out for a seed.
    pub fn lay_out(&self, plan: usize, seed: u64) -> Layout {
        let mut dice = self.dice(seed, Stream::Layout);
        // The first roll is the one that picks the layout.
        dice.random_range(0..self.map.plans.len());
        self.map.plans[plan].build(&mut dice)
    }

    pub fn title(&self, lang: Lang) -> String {
        self.map
            .name
            .as_ref()
            .map_or_else(|| lang.name("theme", &self.map.theme), |name| shortened(name, LONGEST_TITLE))
    }
}

/// The shared data's digest and snapshot, with a stage's own files added.
fn with_own_files<'a>(
    content: &Content,
    files: impl IntoIterator<Item = (Role, &'a Document)>,
) -> (Digest, DataSnapshot) {
    let mut digest = content.digest;
    let mut snapshot = content.snapshot.clone();
    for (role, document) in files {
        document.digest(&mut digest);
        snapshot.insert(role.file_name(), document.text());
    }
    (digest, snapshot)
}

impl MapFile {
    /// Of the keys of `file` that these monsters leave with no effect.
    fn warn_of_overridden(&self, file: Node, monsters: &MonsterFile, content: &Content) {
        let own_boss = monsters.entries.iter().find(|entry| entry.boss && entry.species != Some(self.boss));
        if let Some((node, boss)) = file.peek("Boss").zip(own_boss) {
            node.warn(Phrase::new("problem-boss-overridden").with("name", &boss.name));
        }
        let (cap, fewest) = (content.rules.caps.monsters, monsters.cast(*monsters.count.start()).len() as u32);
        match file.peek("ThiefAfter").filter(|_| self.thief_after.is_some()) {
            Some(node) if content.enemies.usual_thief.is_none() => node.warn(Phrase::new("problem-no-thief")),
            Some(node) if fewest >= cap => node.warn(Phrase::new("problem-no-room-for-thief").with("cap", cap)),
            _ => {}
        }
    }

    fn thief(&self, content: &Content) -> Option<Entry> {
        let (after, species) = self.thief_after.zip(content.enemies.usual_thief)?;
        Some(Entry::visitor(species, SpawnWhen::Time(after), content))
    }

    fn usual(content: &Content) -> Self {
        Self {
            name: None,
            theme: "Cellar".to_owned(),
            clock: content.rules.clock.usual,
            pieces: content.rules.loot.usual_pieces,
            boss: content.enemies.usual_boss,
            boss_seconds: 2.0,
            chests: 2..=3,
            gold_chance: 0.7,
            time_chance: 0.25,
            stars_in_order: false,
            two_strokes_from: 3,
            comets: [0; 2],
            boss_health: 1.0,
            boss_attack: 1.0,
            carrier_health: None,
            ambush_chance: 0.0,
            bargains: 0..=0,
            bargain_prices: 1.0,
            thief_after: None,
            plans: vec![Plan::usual()],
        }
    }

    fn read(fields: &Fields, content: &Content) -> Self {
        let usual = Self::usual(content);
        let rules = &content.rules;
        let clock = fields.get("Clock").map_or(usual.clock, |node| node.seconds(1.0..=600.0));
        let longest_walk =
            seconds(longest(clock, rules)) * rules.player.walk_tiles_per_s * rules.flap.speed_factor.max(1.0);
        let plans = fields.get("Layouts").map(|list| {
            list.one_or_more()
                .into_iter()
                .map(|node| node.object(|fields| Plan::read(fields, longest_walk, rules.widest_gap())))
                .collect()
        });
        Self {
            name: fields.get("Name").filter(|node| node.as_text() != Some("")).map(|node| node.text()),
            theme: fields.get("Theme").and_then(|node| content.vocabulary.theme(node)).unwrap_or(usual.theme),
            clock,
            pieces: fields.whole_or("Pieces", 1..=9, usual.pieces),
            boss: fields.get("Boss").map_or(usual.boss, |node| content.enemies.species.pick(node)),
            boss_seconds: fields.number_or("BossTime", 0.0..=10.0, usual.boss_seconds),
            chests: fields.get("Chests").map_or(usual.chests, |node| node.span(|node| node.whole(0..=12))),
            gold_chance: fields.share_or("GoldChance", usual.gold_chance),
            time_chance: fields.share_or("TimeItemChance", usual.time_chance),
            stars_in_order: fields.flag("StarsInOrder"),
            two_strokes_from: fields.whole_or("TwoStrokesFrom", 1..=99, usual.two_strokes_from),
            comets: ["Comets", "HardComets"].map(|key| fields.whole_or(key, 0..=12, 0)),
            boss_health: fields.number_or("BossHealth", 0.1..=10.0, usual.boss_health),
            boss_attack: fields.number_or("BossAttack", 0.1..=10.0, usual.boss_attack),
            carrier_health: Some(fields.number_or("CarrierHealth", 0.0..=20.0, 0.0)).filter(|&times| times > 0.0),
            ambush_chance: fields.share_or("AmbushChance", usual.ambush_chance),
            bargains: fields.get("Bargains").map_or(usual.bargains, |node| node.span(|node| node.whole(0..=3))),
            bargain_prices: fields.number_or("BargainPrices", 0.1..=10.0, usual.bargain_prices),
            thief_after: Some(fields.seconds_or_zero("ThiefAfter", 0.0..=600.0)).filter(|&after| after > 0),
            plans: plans.unwrap_or(usual.plans),
        }
    }
}
