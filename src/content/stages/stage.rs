//! A stage: its monster file, joined with `stage<N>_map.json` or with the usual settings.

use rand::RngExt;

use super::map_file::MapFile;
use super::monsters::Setting;
use super::winnable::{longest, most_kills};
use crate::content::reader::{Document, Fields, Node};
use crate::content::things::solver::Puzzle;
use crate::content::{
    Allowance, Content, DataSnapshot, Digest, Entry, Files, MonsterFile, Problem, Role, SpawnWhen, StageAction,
};
use crate::map::{Dice, Layout, Stream, dice};
use crate::text::{LONGEST_TITLE, Lang, Phrase, shortened};

/// The data of one stage or wave, before a seed gives it a layout.
#[derive(Debug)]
pub struct Stage {
    pub number: u32,
    /// Part of a run, and not a designer's addition.
    pub stock: bool,
    /// The id of the pack that `number` belongs to.
    pub pack: Option<String>,
    /// Set for a wave of the arena, whose `number` is then the wave's.
    pub wave: Option<Wave>,
    pub map: MapFile,
    pub monsters: MonsterFile,
    pub boss: Entry,
    /// The time thief that the map file calls for, if `enemies.json` has one.
    pub thief: Option<Entry>,
    /// Those who fight beside the boss, or in its place: one for each of them.
    pub retinue: Vec<Entry>,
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

impl Stage {
    pub(in crate::content) fn read(
        number: u32,
        files: &Files,
        content: &Content,
        allowance: &Allowance,
    ) -> (Option<Self>, Vec<Problem>) {
        let missing =
            || Document::parse(&Role::Monsters(number).file_name(), Err::<Vec<u8>, _>(Phrase::new("problem-no-file")));
        let monsters = files.open(Role::Monsters(number)).unwrap_or_else(missing);
        let map = files.open_map(Role::Map(number), allowance);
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
        let (mut map, puzzles) = map_document.map_or_else(
            || (MapFile::usual(content), Vec::new()),
            |document| {
                document.root().object(|fields| {
                    check_number(fields);
                    MapFile::read(fields, content)
                })
            },
        );
        map.art = map_document.map(|document| document.art.clone()).unwrap_or_default();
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
        let stage = Self {
            number,
            stock: false,
            pack: None,
            wave: None,
            thief: map.thief(content),
            retinue: boss.retinue(map.has_boss, content),
            map,
            monsters,
            boss,
            digest,
            snapshot,
        };
        if !monster_document.has_errors() && !map_document.is_some_and(Document::has_errors) {
            stage.check_mechanisms(&puzzles, monster_document.root(), content);
        }
        stage
    }

    /// A wave's file has the keys of a map file and of a monster file.
    pub(in crate::content) fn from_wave(number: u32, document: &Document, content: &Content) -> Self {
        let (digest, snapshot) = with_own_files(content, [(Role::Wave(number), document)]);
        document.root().object(|fields| {
            let (mut map, puzzles) = MapFile::read(fields, content);
            map.art = document.art.clone();
            if let Some(node) = fields.get("Pieces") {
                node.warn(Phrase::new("problem-not-for-wave"));
            }
            fields.warn_if_set("CarrierHealth", "problem-not-for-wave");
            let plans = if document.has_errors() { &[] } else { &map.plans[..] };
            let monsters = MonsterFile::read(fields, &Setting::new(content, plans, 1));
            let own_boss = monsters.entries.iter().find(|entry| entry.boss).cloned();
            // The one piece is the boss's.
            map.has_boss &= own_boss.is_some() || fields.get("Boss").is_some();
            map.pieces = map.has_boss.into();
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
            let stage = Self {
                number,
                stock: true,
                pack: None,
                wave: Some(wave),
                thief: map.thief(content),
                retinue: boss.retinue(map.has_boss, content),
                map,
                monsters,
                boss,
                digest,
                snapshot,
            };
            if !document.has_errors() {
                stage.check_mechanisms(&puzzles, fields.node, content);
            }
            stage
        })
    }

    /// `monster_file` is where a monster is reported that waits for a rule which there is not.
    fn check_mechanisms(&self, puzzles: &[Puzzle], monster_file: Node, content: &Content) {
        puzzles.iter().for_each(|puzzle| puzzle.check(self, content));
        let mechanisms = &self.map.mechanisms;
        let actions = mechanisms.rules.iter().flat_map(|rule| mechanisms.stage_actions(rule.then, content));
        let called = Vec::from_iter(
            actions
                .filter_map(|it| if let StageAction::Spawn(group) = it { mechanisms.groups.get(group) } else { None }),
        );
        let nodes = monster_file.peek("Monsters").map(Node::one_or_more).unwrap_or_default();
        for (entry, node) in
            self.monsters.entries.iter().zip(nodes).filter(|(entry, _)| entry.when == SpawnWhen::Rule && !entry.boss)
        {
            if entry.group.as_ref().is_none_or(|group| !called.contains(&group)) {
                node.error(Phrase::new("problem-never-spawned").with("name", &entry.name));
            }
        }
    }

    /// Who stands for it in a list: its boss, or else its first monster.
    pub fn figurehead(&self) -> &Entry {
        self.monsters.entries.first().filter(|_| !self.map.has_boss).unwrap_or(&self.boss)
    }

    /// A run has one seed, and its stages must not all roll alike.
    pub fn dice(&self, seed: u64, stream: Stream) -> Dice {
        dice(seed ^ (u64::from(self.number) << 40), stream)
    }

    /// The index of the layout that a seed picks.
    pub fn plan_for(&self, seed: u64) -> usize {
        self.pick_plan(&mut self.dice(seed, Stream::Layout))
    }

    fn pick_plan(&self, dice: &mut Dice) -> usize {
        let weights = self.map.weights.iter().map(|&weight| weight as usize);
        let roll = dice.random_range(0..weights.clone().sum::<usize>());
        weights.enumerate().flat_map(|(plan, weight)| std::iter::repeat_n(plan, weight)).nth(roll).unwrap_or(0)
    }

    /// One of its layouts, as it comes out for a seed.
    pub fn lay_out(&self, plan: usize, seed: u64) -> Layout {
        let mut dice = self.dice(seed, Stream::Layout);
        // The first roll is the one that picks the layout.
        self.pick_plan(&mut dice);
        self.map.plans[plan].build(&mut dice)
    }

    /// As `--stage` takes it: `2`, or `clocktower/2`.
    pub fn key(&self) -> String {
        self.pack.as_ref().map_or_else(|| self.number.to_string(), |pack| format!("{pack}/{}", self.number))
    }

    pub fn title(&self, lang: Lang) -> String {
        self.map
            .name
            .as_ref()
            .map_or_else(|| lang.name("theme", &self.map.theme), |name| shortened(&lang.line(name), LONGEST_TITLE))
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
        snapshot.insert(role.file_name(), &*document.merged_text());
    }
    (digest, snapshot)
}
