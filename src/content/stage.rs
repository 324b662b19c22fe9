//! A stage: its monster file, joined with `stage<N>_map.json` or with the usual settings.

use std::ops::RangeInclusive;

use super::monsters::Setting;
use super::reader::{Document, Fields};
use super::{Content, Digest, Entry, Files, Id, MonsterFile, Plan, Problem, Role, Species, Ticks, seconds};
use crate::text::{Lang, Phrase};

#[derive(Debug)]
pub struct Stage {
    pub number: u32,
    /// Part of a run, and not a designer's addition.
    pub stock: bool,
    pub map: MapFile,
    pub monsters: MonsterFile,
    pub boss: Entry,
    /// Of all the data that this stage is played by.
    pub digest: Digest,
}

#[derive(Debug)]
pub struct MapFile {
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
    /// Never empty.
    pub plans: Vec<Plan>,
}

impl Stage {
    pub(super) fn read(number: u32, files: &Files, content: &Content) -> (Option<Self>, Vec<Problem>) {
        let check_number = |fields: &Fields| {
            let node = fields.need("Stage");
            let typed = node.whole(1..=9999);
            if typed != number && node.as_whole() == Some(typed) {
                node.error(Phrase::new("problem-stage-number").with("number", number));
            }
        };
        let map_document = files.open(Role::Map(number));
        let map = map_document.as_ref().map_or_else(
            || MapFile::usual(content),
            |document| {
                document.root().object(|fields| {
                    check_number(fields);
                    MapFile::read(fields, content)
                })
            },
        );
        let document = files.open(Role::Monsters(number)).unwrap_or_else(|| {
            Document::parse(&format!("stage{number}_monsters.json"), Err::<Vec<u8>, _>(Phrase::new("problem-no-file")))
        });
        let plans = if map_document.as_ref().is_some_and(Document::has_errors) { &[] } else { &map.plans[..] };
        let monsters = document.root().object(|fields| {
            check_number(fields);
            MonsterFile::read(fields, &Setting { content, plans, pieces: map.pieces })
        });

        let mut digest = content.digest;
        let mut problems = Vec::new();
        for document in [Some(document), map_document].into_iter().flatten() {
            document.digest(&mut digest);
            problems.extend(document.into_problems());
        }
        let boss = monsters.entries.iter().find(|entry| entry.boss).cloned();
        let boss = boss.unwrap_or_else(|| Entry::of_species(map.boss, true, content));
        let stage = Self { number, stock: files.is_stock_stage(number), map, monsters, boss, digest };
        ((!problems.iter().any(Problem::is_error)).then_some(stage), problems)
    }

    pub fn title(&self, lang: Lang) -> String {
        lang.name("theme", &self.map.theme)
    }
}

impl MapFile {
    fn usual(content: &Content) -> Self {
        Self {
            theme: "Cellar".to_owned(),
            clock: content.rules.clock.usual,
            pieces: content.rules.loot.usual_pieces,
            boss: content.enemies.usual_boss,
            boss_seconds: 2.0,
            chests: 2..=3,
            gold_chance: 0.7,
            time_chance: 0.25,
            plans: vec![Plan::usual()],
        }
    }

    fn read(fields: &Fields, content: &Content) -> Self {
        let (usual, rules) = (Self::usual(content), &content.rules);
        let clock = fields.get("Clock").map_or(usual.clock, |node| node.seconds(1.0..=600.0));
        let longest = seconds(rules.clock.gains_end + clock + rules.clock.most_extra);
        let longest_walk = longest * rules.player.walk_tiles_per_s * rules.flap.speed_factor.max(1.0);
        let plans = fields.get("Layouts").map(|list| {
            list.one_or_more().into_iter().map(|node| node.object(|fields| Plan::read(fields, longest_walk))).collect()
        });
        Self {
            theme: fields.get("Theme").and_then(|node| content.vocabulary.theme(node)).unwrap_or(usual.theme),
            clock,
            pieces: fields.whole_or("Pieces", 1..=9, usual.pieces),
            boss: fields.get("Boss").map_or(usual.boss, |node| content.enemies.species.pick(node)),
            boss_seconds: fields.number_or("BossTime", 0.0..=10.0, usual.boss_seconds),
            chests: fields.get("Chests").map_or(usual.chests, |node| node.span(|node| node.whole(0..=12))),
            gold_chance: fields.share_or("GoldChance", usual.gold_chance),
            time_chance: fields.share_or("TimeItemChance", usual.time_chance),
            plans: plans.unwrap_or(usual.plans),
        }
    }
}
