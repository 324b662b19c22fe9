//! Arranging a scene: data laid over the stock files, and ways to place things in a [`Sim`] and watch it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use bevy::math::Vec2;
use serde_json::{Value, json};
use starfeather::content::{Id, Item, Library, Ticks, ticks};
use starfeather::profile::{Loadout, LoadoutNames};
use starfeather::sim::{
    Attack, Body, Bullet, Button, Clock, Command, Event, Monster, Pickup, Player, Prize, Quest, Sim,
};

use crate::folder::Folder;

pub static STOCK: LazyLock<Library> = LazyLock::new(|| Data::stock().load());
/// The stage number of [`Data::room`].
pub const ROOM: u32 = 7;

/// A stage as a fresh character finds it.
pub fn enter(library: &Library, stage: u32, seed: u64) -> Sim {
    Sim::new(library.content.clone(), library.stages[&stage].clone(), seed, &Loadout::fresh(&library.content))
}

/// A monster file's entry for a species as `enemies.json` has it, in the room's far corner.
pub fn species(image: &str) -> Value {
    json!({ "Name": image, "Image": image, "Params": [0, 0, 0, 0, 0], "Position": [24, 17] })
}

/// A sturdy monster that neither moves nor attacks, unless `keys` say otherwise.
pub fn dummy(keys: Value) -> Value {
    let mut entry = species("Goblin");
    let harmless = json!({ "Params": [10_000, 0, 10, 0, 5], "Behaviour": "still", "Pattern": "unaffordable" });
    for (key, value) in [&harmless, &keys].into_iter().filter_map(Value::as_object).flatten() {
        entry[key.as_str()] = value.clone();
    }
    entry
}

/// The rows of a room of 31 x 21 tiles. The player starts at (8, 10), and aims along the room by default.
pub fn rows(is_wall: impl Fn(i32, i32) -> bool) -> Value {
    let letter = |x: i32, y: i32| match (x, y) {
        (8, 10) => 'S',
        (20, 10) => 'B',
        (27, 3) => 'E',
        (0 | 30, _) | (_, 0 | 20) => '#',
        _ if is_wall(x, y) => '#',
        _ => '.',
    };
    (0..21).rev().map(|y| (0..31).map(|x| letter(x, y)).collect::<String>()).collect()
}

/// The files to lay over the stock data, by stem.
pub struct Data(BTreeMap<String, Value>);

impl Data {
    pub fn stock() -> Self {
        Self(BTreeMap::new())
    }

    /// A bare room with a long clock, in which nothing is left to chance: no chests, drops or critical hits.
    pub fn room(count: u32, mut entries: Vec<Value>) -> Self {
        for (id, entry) in entries.iter_mut().enumerate() {
            entry["Id"] = json!(id);
        }
        let map = json!({
            "Stage": ROOM, "Clock": 300, "Pieces": 3, "Chests": 0, "GoldChance": 0, "TimeItemChance": 0,
            "Layouts": [{ "Walls": rows(|_, _| false), "Markers": { "altar": [15, 4] } }],
        });
        let monsters = json!({ "Stage": ROOM, "NumberOfMonsters": count, "Monsters": entries });
        let behaviour =
            |id: &str, speed: u32| json!({ "Id": id, "Speed": speed, "Keep": [0, 0], "Rest": [1, 1], "Weight": 100 });
        let pellet = json!({ "Look": "Shots/stone", "Speed": 10, "Range": 30, "Damage": 2 });
        Self(BTreeMap::from([("stage7_map".to_owned(), map), ("stage7_monsters".to_owned(), monsters)]))
            .set("enemies/Behaviours/still", behaviour("still", 0))
            .set("enemies/Behaviours/chase", behaviour("chase", 2))
            .set("patterns/Patterns/unaffordable", json!({ "Id": "unaffordable", "Telegraph": 1, "Mana": 10_000 }))
            .set("patterns/Patterns/pellet", json!({ "Id": "pellet", "Telegraph": 0.1, "Volleys": [pellet] }))
            .set("rules/Combat/CriticalPerAgility", json!(0))
            .set("rules/Player/Traits", json!([]))
    }

    pub fn dummies(count: u32) -> Self {
        Self::room(count, vec![dummy(json!({}))])
    }

    /// Sets or adds the value at `file/Key/Key`. In a list, a key is an index or an entry's `Id`.
    pub fn set(mut self, path: &str, value: Value) -> Self {
        let (file, keys) = path.split_once('/').expect("a file and a key");
        let mut node = self.0.entry(file.to_owned()).or_insert_with(|| stock_file(file));
        for key in keys.split('/') {
            node = child(node, key);
        }
        *node = value;
        self
    }

    pub fn folder(&self) -> Folder {
        self.0
            .iter()
            .fold(Folder::empty(), |folder, (stem, value)| folder.with(&format!("{stem}.json"), format!("{value:#}")))
    }

    pub fn load(&self) -> Library {
        let library = self.folder().load();
        assert!(!library.has_errors(), "{:#?}", library.problems);
        library
    }

    pub fn start(&self) -> Sim {
        self.start_with(json!({}))
    }

    /// The room with its clock running, for a loadout file. Monsters hold no pieces, so the boss stays away.
    pub fn start_with(&self, loadout: Value) -> Sim {
        let library = self.load();
        let loadout = serde_json::from_value::<LoadoutNames>(loadout).unwrap().resolve(&library.content).unwrap();
        let mut sim = Sim::new(library.content.clone(), library.stages[&ROOM].clone(), 1, &loadout);
        sim.clock_mut().started = true;
        sim.quest_mut().hidden = 0;
        sim
    }
}

fn stock_file(stem: &str) -> Value {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("data/{stem}.json"))).unwrap();
    let uncommented: String = text.lines().filter_map(|line| line.split("//").next()).collect();
    serde_json::from_str(&uncommented).unwrap()
}

fn child<'a>(node: &'a mut Value, key: &str) -> &'a mut Value {
    match node {
        Value::Array(list) => {
            let found = key.parse::<usize>().ok().or_else(|| list.iter().position(|entry| entry["Id"] == key));
            let index = found.unwrap_or(list.len());
            list.resize(list.len().max(index + 1), Value::Null);
            &mut list[index]
        }
        other => &mut other[key],
    }
}

/// Every method that plays ticks returns their events. A `slot` is one of the monster pool.
pub trait Scene {
    fn hold(&mut self, command: Command, lasts: Ticks) -> Vec<Event>;
    fn wait(&mut self, lasts: Ticks) -> Vec<Event>;
    fn tap(&mut self, button: Button) -> Vec<Event>;
    /// Waits for something to come true, and fails if it has not within a minute.
    fn until(&mut self, done: impl Fn(&Sim) -> bool) -> Vec<Event>;
    fn kill(&mut self, slot: usize) -> Vec<Event>;
    /// Has the player pick up an item.
    fn give(&mut self, item: &str) -> Vec<Event>;
    /// Grants every star and all pieces but the last, and waits out the boss's entrance.
    fn summon_boss(&mut self) -> Vec<Event>;
    fn begin_attack(&mut self, slot: usize, pattern: &str);
    fn lay(&mut self, item: &str, at: Vec2);
    fn put_player(&mut self, at: Vec2);
    /// Puts a monster so many tiles to the player's right, in her line of fire.
    fn put_ahead(&mut self, slot: usize, tiles: f32);
    fn monster(&self, slot: usize) -> &Monster;
    fn boss_slot(&self) -> usize;
    fn hostile_bullets(&self) -> Vec<Bullet>;
    /// How many of an item are on the floor.
    fn lying(&self, item: Id<Item>) -> usize;
    fn pieces_lying(&self) -> Vec<Vec2>;
    fn monster_mut(&mut self, slot: usize) -> &mut Monster;
    fn player_mut(&mut self) -> &mut Player;
    fn clock_mut(&mut self) -> &mut Clock;
    fn quest_mut(&mut self) -> &mut Quest;
}

impl Scene for Sim {
    fn hold(&mut self, command: Command, lasts: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..lasts {
            self.step(command);
            events.extend_from_slice(self.events());
        }
        events
    }

    fn wait(&mut self, lasts: Ticks) -> Vec<Event> {
        self.hold(Command::default(), lasts)
    }

    fn tap(&mut self, button: Button) -> Vec<Event> {
        self.hold(Command::default().with(button), 1)
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&Sim) -> bool) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks(60.0) {
            if done(self) {
                return events;
            }
            events.extend(self.wait(1));
        }
        panic!("it did not happen within a minute; the outcome is {:?}", self.outcome());
    }

    fn kill(&mut self, slot: usize) -> Vec<Event> {
        self.monster_mut(slot).hp = 0.0;
        self.wait(1)
    }

    fn give(&mut self, item: &str) -> Vec<Event> {
        self.lay(item, self.player().body.at);
        self.wait(1)
    }

    fn summon_boss(&mut self) -> Vec<Event> {
        let quest = self.quest_mut();
        (quest.taken, quest.hidden, quest.stars_drawn) = (quest.pieces - 1, 0, quest.stars);
        self.clock_mut().started = true;
        self.until(|sim| sim.boss().is_alive())
    }

    fn begin_attack(&mut self, slot: usize, pattern: &str) {
        let pattern = self.setup().content.patterns.find(pattern).unwrap();
        self.monster_mut(slot).attack = Some(Attack { pattern, age: 0, aim: Vec2::NEG_X });
    }

    fn lay(&mut self, item: &str, at: Vec2) {
        let prize = Some(Prize::Item { item: self.setup().content.items.all.find(item).unwrap(), power: 1.0 });
        let last = self.all::<Pickup>().count() - 1;
        let settled = Pickup { prize, body: Body::new(at, 0.4), age: ticks(1.0), velocity: Vec2::ZERO };
        *self.slot_mut::<Pickup>(last).unwrap() = settled;
    }

    fn put_player(&mut self, at: Vec2) {
        let body = &mut self.player_mut().body;
        (body.at, body.was) = (at, at);
    }

    fn put_ahead(&mut self, slot: usize, tiles: f32) {
        let at = self.player().body.at + Vec2::X * tiles;
        let body = &mut self.monster_mut(slot).body;
        (body.at, body.was) = (at, at);
    }

    fn monster(&self, slot: usize) -> &Monster {
        self.all::<Monster>().nth(slot).unwrap()
    }

    fn boss_slot(&self) -> usize {
        self.all::<Monster>().count() - 1
    }

    fn hostile_bullets(&self) -> Vec<Bullet> {
        self.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile()).cloned().collect()
    }

    fn lying(&self, item: Id<Item>) -> usize {
        let is_it = |prize: &Prize| matches!(*prize, Prize::Item { item: other, .. } if other == item);
        self.all::<Pickup>().filter_map(|pickup| pickup.prize).filter(is_it).count()
    }

    fn pieces_lying(&self) -> Vec<Vec2> {
        self.all::<Pickup>().filter(|pickup| pickup.prize == Some(Prize::Piece)).map(|pickup| pickup.body.at).collect()
    }

    fn monster_mut(&mut self, slot: usize) -> &mut Monster {
        self.slot_mut::<Monster>(slot).unwrap()
    }

    fn player_mut(&mut self) -> &mut Player {
        self.world_mut().resource_mut::<Player>().into_inner()
    }

    fn clock_mut(&mut self) -> &mut Clock {
        self.world_mut().resource_mut::<Clock>().into_inner()
    }

    fn quest_mut(&mut self) -> &mut Quest {
        self.world_mut().resource_mut::<Quest>().into_inner()
    }
}

/// The damage of each blow that a monster took.
pub fn blows_on(slot: usize, events: &[Event]) -> Vec<f32> {
    let blow = |event: &Event| match *event {
        Event::Struck { monster, damage, .. } if monster == slot => Some(damage),
        _ => None,
    };
    events.iter().filter_map(blow).collect()
}

pub fn count(events: &[Event], is_it: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|&event| is_it(event)).count()
}
