//! `stage<N>_map.json`: a stage's theme, clock, goals and layouts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::layouts::PlanReader;
use super::winnable::longest;
use crate::content::reader::{Fields, Node, fold};
use crate::content::things::solver::Puzzle;
use crate::content::{
    Content, Entry, Id, Look, MapArt, Mechanisms, MonsterFile, Plan, Sound, SpawnWhen, Species, Ticks, seconds,
};
use crate::text::Phrase;

/// A stage's map file as read: its theme, clock, goals and layouts.
#[derive(Debug)]
pub struct MapFile {
    pub name: Option<String>,
    /// What is particular to it, which is shown as it begins.
    pub about: Option<String>,
    pub theme: String,
    pub clock: Ticks,
    pub pieces: u32,
    pub(super) boss: Id<Species>,
    /// With none, all the pieces are found before the exit, and there may be none to find.
    pub has_boss: bool,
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
    /// How often each is picked, against the others.
    pub weights: Vec<u32>,
    pub mechanisms: Mechanisms,
    /// A flap lasts longer by as much as this is less than 1.
    pub gravity: f32,
    /// From 0 to 1. It changes only what is seen.
    pub darkness: f32,
    /// They take the place of all crumbling ground.
    pub magpies: Option<Magpies>,
    /// In place of the theme's tune, and of the usual one for a boss.
    pub music: Option<Id<Sound>>,
    pub boss_music: Option<Id<Sound>>,
    /// In place of the usual ones, by [`HazardKind`](crate::map::HazardKind).
    pub hazard_looks: [Option<Look>; 4],
    /// Of the layouts that bring their own, each with its place in `plans`.
    pub(crate) art: Vec<(usize, Arc<MapArt>)>,
}

/// A bridge of birds, which bears the player only while she runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Magpies {
    /// How long they wait once she has stopped.
    pub patience: Ticks,
    /// Multiplies her speed on them.
    pub haste: f32,
}

impl Magpies {
    fn read(fields: &Fields) -> Self {
        Self { patience: fields.need("Patience").seconds(0.1..=10.0), haste: fields.number_or("Haste", 0.5..=3.0, 1.0) }
    }
}

impl MapFile {
    /// The last is the boss's.
    pub fn pieces_before_boss(&self) -> u32 {
        self.pieces.saturating_sub(self.has_boss.into())
    }

    pub(crate) fn art_of(&self, plan: usize) -> Option<&Arc<MapArt>> {
        self.art.iter().find(|(own, _)| *own == plan).map(|(_, art)| art)
    }

    /// Of the keys of `file` that these monsters leave with no effect.
    pub(super) fn warn_of_overridden(&self, file: Node, monsters: &MonsterFile, content: &Content) {
        let own_boss =
            monsters.entries.iter().find(|entry| entry.boss && (!self.has_boss || entry.species != Some(self.boss)));
        if let Some((node, boss)) = file.peek("Boss").zip(own_boss) {
            let key = if self.has_boss { "problem-boss-overridden" } else { "problem-boss-unused" };
            node.warn(Phrase::new(key).with("name", &boss.name));
        }
        let (cap, fewest) = (content.rules.caps.monsters, monsters.cast(*monsters.count.start()).len() as u32);
        match file.peek("ThiefAfter").filter(|_| self.thief_after.is_some()) {
            Some(node) if content.enemies.usual_thief.is_none() => node.warn(Phrase::new("problem-no-thief")),
            Some(node) if fewest >= cap => node.warn(Phrase::new("problem-no-room-for-thief").with("cap", cap)),
            _ => {}
        }
    }

    pub(super) fn thief(&self, content: &Content) -> Option<Entry> {
        let (after, species) = self.thief_after.zip(content.enemies.usual_thief)?;
        Some(Entry::visitor(species, SpawnWhen::Time(after), content))
    }

    pub(super) fn usual(content: &Content) -> Self {
        Self {
            name: None,
            about: None,
            theme: "Cellar".to_owned(),
            clock: content.rules.clock.usual,
            pieces: content.rules.loot.usual_pieces,
            boss: content.enemies.usual_boss,
            has_boss: true,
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
            weights: vec![1],
            gravity: 1.0,
            darkness: 0.0,
            magpies: None,
            mechanisms: Mechanisms::default(),
            music: None,
            boss_music: None,
            hazard_looks: [None; 4],
            art: Vec::new(),
        }
    }

    /// With what is still to be checked against the monsters.
    pub(super) fn read<'a>(fields: &Fields<'a>, content: &'a Content) -> (Self, Vec<Puzzle<'a>>) {
        let usual = Self::usual(content);
        let rules = &content.rules;
        let clock = fields.get("Clock").map_or(usual.clock, |node| node.seconds(1.0..=600.0));
        let longest_walk =
            seconds(longest(clock, rules)) * rules.player.walk_tiles_per_s * rules.flap.speed_factor.max(1.0);
        let species = &content.enemies.species;
        let is_none =
            |node: &Node| node.as_text().is_some_and(|name| fold(name) == "none" && species.find(name).is_none());
        let has_boss = !fields.get("Boss").is_some_and(|node| is_none(&node));
        let mut reader = PlanReader {
            content: Some(content),
            longest_walk,
            gap: rules.widest_gap(),
            has_boss,
            ..PlanReader::for_site()
        };
        let sound = |key| fields.get(key).map(|node| content.vocabulary.sounds.pick(node));
        let looks = |fields: &Fields| {
            ["Planet", "Satellite", "BlackHole", "Comet"]
                .map(|key| fields.get(key).map(|node| content.vocabulary.look(node)))
        };
        let mut plan = |fields: &Fields<'a>| (fields.whole_or("Weight", 1..=100, 1), Plan::read(fields, &mut reader));
        let layouts = fields.get("Layouts").map(Node::one_or_more).filter(|list| !list.is_empty());
        let (weights, plans) = layouts
            .map_or((usual.weights, usual.plans), |list| list.into_iter().map(|node| node.object(&mut plan)).unzip());
        let map = Self {
            name: fields.get("Name").filter(|node| node.as_text() != Some("")).map(|node| node.text()),
            about: fields.get("About").map(Node::text),
            theme: fields.get("Theme").and_then(|node| content.vocabulary.theme(node)).unwrap_or(usual.theme),
            clock,
            pieces: match has_boss {
                true => fields.whole_or("Pieces", 1..=9, usual.pieces),
                false => fields.whole_or("Pieces", 0..=9, 0),
            },
            has_boss,
            boss: fields.get("Boss").filter(|_| has_boss).map_or(usual.boss, |node| species.pick(node)),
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
            plans,
            weights,
            gravity: fields.number_or("Gravity", 0.25..=1.0, usual.gravity),
            darkness: fields.share_or("Darkness", 0.0) as f32,
            magpies: fields.get("Magpies").map(|node| node.object(Magpies::read)),
            mechanisms: reader.mechanisms,
            music: sound("Music"),
            boss_music: sound("BossMusic"),
            hazard_looks: fields.get("HazardLooks").map_or([None; 4], |node| node.object(looks)),
            art: Vec::new(),
        };
        (map, reader.puzzles)
    }
}
