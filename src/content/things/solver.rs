//! Following a layout's keys, switches and rules from its start, to find what can never happen.
//!
//! It is hopeful: whatever has once been opened counts as open from then on. So an error here is certain, but a layout
//! with none may still trap a player behind a gate that shuts. The bots find those.

use std::collections::BTreeSet;

use bevy::math::IVec2;

use super::rules::BOSS;
use crate::content::reader::{Node, fold};
use crate::content::{Condition, Content, Detail, Entry, Place, SpawnWhen, Stage, StageAction, Thing, ThingKind};
use crate::map::{Fitting, Grid, Layout, Tile, cells_of, centre_of, covers};
use crate::text::Phrase;

/// From how far a thing is taken to be shot, in tiles. The shortest weapons reach about so far.
const SHOOTING_TILES: i32 = 6;
/// Telling why a lock stays shut takes another walk through the whole layout.
const MOST_FAULTS: usize = 8;

/// A layout or a drawn room that has things or rules, and its place in the file.
pub(in crate::content) struct Puzzle<'a> {
    pub node: Node<'a>,
    /// A room's start is at a door, and so are its exit and its boss unless it has them.
    pub layout: Layout,
    pub is_room: bool,
}

/// What the player can have done so far.
struct Progress<'a> {
    stage: &'a Stage,
    puzzle: &'a Puzzle<'a>,
    content: &'a Content,
    set: &'a Fitting,
    /// The monsters that every seed has.
    cast: Vec<&'a Entry>,
    walls: Grid,
    reached: Grid<bool>,
    /// The things that are pressed, entered, held, open or broken; the rules that have acted; the groups called.
    done: BTreeSet<usize>,
    acted: BTreeSet<usize>,
    spawned: BTreeSet<usize>,
    pieces: u32,
    is_boss_met: bool,
    is_exit_held: bool,
    is_won: bool,
}

impl Puzzle<'_> {
    /// Reports the groups that its rules name wrongly. Returns whether there are none.
    fn check_groups(&self, stage: &Stage) -> bool {
        let monsters = &stage.monsters;
        let known =
            Vec::from_iter(BTreeSet::from_iter(monsters.entries.iter().filter_map(|entry| entry.group.clone())));
        let cast = monsters.cast(*monsters.count.start());
        let (mut named, mut is_sound) = (Vec::new(), true);
        self.node.peek("Rules").into_iter().for_each(|rules| rules.gather(&["Dead", "Group"], &mut named));
        for (node, name) in named.into_iter().filter_map(|node| Some((node, fold(node.as_text()?)))) {
            let message = match cast.iter().any(|&index| monsters.entries[index].group.as_ref() == Some(&name)) {
                true => continue,
                _ if name == BOSS && !stage.map.mechanisms.groups.contains(&name) => continue,
                _ if known.contains(&name) => Phrase::new("problem-group-uncast"),
                _ if known.is_empty() => Phrase::new("problem-no-such-group"),
                _ => Node::unknown(&name, &known),
            };
            node.error(message.with("typed", name));
            is_sound = false;
        }
        is_sound
    }

    pub fn check(&self, stage: &Stage, content: &Content) {
        let Some(set) = self.layout.fittings.sets.first().filter(|_| self.check_groups(stage)) else { return };
        let mut progress = Progress::begin(self, set, stage, content);
        progress.go_as_far_as_it_leads();
        progress.report();
    }
}

impl<'a> Progress<'a> {
    fn begin(puzzle: &'a Puzzle, set: &'a Fitting, stage: &'a Stage, content: &'a Content) -> Self {
        let (mechanisms, monsters, layout) = (&stage.map.mechanisms, &stage.monsters, &puzzle.layout);
        let asks_nothing = stage.map.pieces == 0 && layout.stars.is_empty() && stage.wave.is_none();
        Self {
            stage,
            puzzle,
            content,
            set,
            cast: monsters.cast(*monsters.count.start()).into_iter().map(|index| &monsters.entries[index]).collect(),
            walls: layout.walls.clone(),
            reached: layout.walls.map(|_| false),
            done: set.things.clone().filter(|&index| mechanisms.things[index].is_open).collect(),
            acted: BTreeSet::new(),
            spawned: BTreeSet::new(),
            pieces: 0,
            is_boss_met: false,
            is_exit_held: mechanisms.hold_the_exit(mechanisms.rules[set.rules.clone()].iter(), asks_nothing, content),
            is_won: false,
        }
    }

    fn things(&self) -> impl Iterator<Item = (usize, &'a Thing)> + use<'a> {
        self.set.things.clone().zip(&self.stage.map.mechanisms.things[self.set.things.clone()])
    }

    fn actions_of(&self, rule: usize) -> Vec<StageAction> {
        let mechanisms = &self.stage.map.mechanisms;
        mechanisms.stage_actions(mechanisms.rules[rule].then, self.content)
    }

    fn go_as_far_as_it_leads(&mut self) {
        loop {
            let before = (self.done.len(), self.acted.len(), self.pieces, self.is_boss_met);
            self.walk();
            let doable =
                Vec::from_iter(self.things().filter(|(index, thing)| !self.done.contains(index) && self.can_do(thing)));
            self.done.extend(doable.into_iter().map(|(index, _)| index));
            self.count_pieces();
            for rule in self.set.rules.clone() {
                if self.stage.map.mechanisms.rules[rule].when.iter().all(|&it| self.holds(it))
                    && self.acted.insert(rule)
                {
                    self.actions_of(rule).into_iter().for_each(|action| self.act(action));
                }
            }
            if before == (self.done.len(), self.acted.len(), self.pieces, self.is_boss_met) {
                return;
            }
        }
    }

    fn walk(&mut self) {
        let mut layout = self.puzzle.layout.clone();
        layout.fittings.links.clear();
        for (index, thing) in self.things() {
            let tile = if thing.is_solid(self.done.contains(&index)) { Tile::Prop } else { Tile::Floor };
            for cell in
                cells_of(thing.area).filter(|&cell| thing.is_solid(false) && self.puzzle.layout.walls.is_passable(cell))
            {
                layout.walls.set(cell, tile);
            }
            if let (Detail::Teleporter(end), true) = (&thing.detail, self.done.contains(&index)) {
                layout.fittings.links.push([thing.area.min, *end]);
            }
        }
        self.reached = layout.flights(self.content.rules.widest_gap()).map(|flown| flown != u32::MAX);
        self.walls = layout.walls;
    }

    fn is_reached(&self, cell: IVec2) -> bool {
        self.reached.get(cell) == Some(true)
    }

    fn is_beside(&self, thing: &Thing) -> bool {
        cells_of(thing.area).any(|cell| Grid::AROUND[..4].iter().any(|&side| self.is_reached(cell + side)))
    }

    fn can_do(&self, thing: &Thing) -> bool {
        match (thing.kind, &thing.detail) {
            (_, Detail::Lock(key)) => self.done.contains(key) && self.is_beside(thing),
            _ if thing.can_be_shot() => self.is_beside(thing) || self.can_shoot(thing) || self.is_in_a_blast(thing),
            (kind, _) if kind.can_shut() => false,
            _ => cells_of(thing.area).any(|cell| self.is_reached(cell)),
        }
    }

    fn can_shoot(&self, thing: &Thing) -> bool {
        cells_of(thing.area.inflate(SHOOTING_TILES)).filter(|&from| self.is_reached(from)).any(|from| {
            let nearest = from.clamp(thing.area.min, thing.area.max - 1);
            self.walls.first_hit(centre_of(from), centre_of(nearest)).is_some_and(|hit| covers(thing.area, hit))
        })
    }

    fn is_in_a_blast(&self, thing: &Thing) -> bool {
        let mut burst =
            self.things().filter(|(index, other)| other.kind == ThingKind::Barrel && self.done.contains(index));
        burst.any(|(_, barrel)| thing.area.as_rect().inflate(barrel.tuning.radius).contains(centre_of(barrel.area.min)))
    }

    fn can_kill(&self, entry: &Entry) -> bool {
        let group = self.stage.map.mechanisms.groups.iter().position(|name| Some(name) == entry.group.as_ref());
        let has_come = group.is_some_and(|group| self.spawned.contains(&group))
            || match entry.when {
                SpawnWhen::Rule => false,
                SpawnWhen::Pieces(pieces) => self.pieces >= pieces,
                _ => true,
            };
        let layout = &self.puzzle.layout;
        let post = match &entry.place {
            Place::Cell(cell) if !self.puzzle.is_room => Some(*cell),
            Place::Marker(name) => layout.marker(name),
            _ => None,
        };
        // One whose post is not floor is put on the nearest that is in reach.
        has_come && post.is_none_or(|cell| self.is_reached(cell) || !layout.walls.is_floor(cell))
    }

    fn pieces_in_chests(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.things()
            .filter(|(_, thing)| matches!(thing.detail, Detail::Chest { has_piece: true, .. }))
            .map(|(index, _)| index)
    }

    fn count_pieces(&mut self) {
        let (map, layout) = (&self.stage.map, &self.puzzle.layout);
        let with_monsters = map.pieces_before_boss().saturating_sub(self.pieces_in_chests().count() as u32);
        let from_monsters = if self.cast.iter().any(|entry| self.can_kill(entry)) { with_monsters } else { 0 };
        let found = from_monsters + self.pieces_in_chests().filter(|chest| self.done.contains(chest)).count() as u32;
        let has_stars = layout.stars.iter().all(|&star| self.is_reached(star));
        self.is_boss_met =
            map.has_boss && found >= map.pieces_before_boss() && has_stars && self.is_reached(layout.boss);
        self.pieces = found + u32::from(self.is_boss_met);
    }

    fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::Thing(thing) => self.done.contains(&thing),
            Condition::Dead(group) => {
                let name = Some(&self.stage.map.mechanisms.groups[group]);
                self.cast.iter().filter(|entry| entry.group.as_ref() == name).all(|entry| self.can_kill(entry))
            }
            Condition::BossDead => self.is_boss_met,
            Condition::Phase(phase) => self.is_boss_met && phase as usize <= self.stage.boss.phases.len(),
            Condition::Pieces(pieces) => self.pieces >= pieces,
            Condition::Time(time) => {
                time <= crate::content::stages::winnable::longest(self.stage.map.clock, &self.content.rules)
            }
            Condition::ClockBelow(_) => true,
        }
    }

    fn act(&mut self, action: StageAction) {
        match action {
            // What is shut for a time opens by itself.
            StageAction::Work { thing, opens, lasts } if opens || lasts > 0 => _ = self.done.insert(thing),
            StageAction::Exit { opens: true } => self.is_exit_held = false,
            StageAction::Spawn(group) => _ = self.spawned.insert(group),
            StageAction::Win => self.is_won = true,
            _ => {}
        }
    }

    /// Why a gate or a lock stays shut, unless that only follows from another that does.
    fn fault_of(&self, index: usize, thing: &Thing, is_opened_by_rule: bool) -> Option<&'static str> {
        match (thing.kind, &thing.detail) {
            _ if self.done.contains(&index) => None,
            (ThingKind::Gate, _) if !is_opened_by_rule => Some("problem-gate-no-rule"),
            _ if !self.is_beside(thing) => None,
            (ThingKind::Gate, _) => Some("problem-gate-never-opens"),
            (_, &Detail::Lock(key)) => {
                let mut unlocked = Self::begin(self.puzzle, self.set, self.stage, self.content);
                unlocked.done.insert(index);
                unlocked.go_as_far_as_it_leads();
                Some(if unlocked.done.contains(&key) { "problem-key-behind-lock" } else { "problem-key-out-of-reach" })
            }
            _ => None,
        }
    }

    fn report(&self) {
        let node = self.puzzle.node;
        let [things, rules] = ["Things", "Rules"].map(|key| node.peek(key).map(Node::list).unwrap_or_default());
        let all_actions = Vec::from_iter(self.set.rules.clone().flat_map(|rule| self.actions_of(rule)));
        let is_worked = |index: usize, way: bool| {
            all_actions.iter().any(|it| matches!(*it, StageAction::Work { thing, opens, lasts } if thing == index && (opens == way || lasts > 0)))
        };
        let mut faults = 0;
        for ((index, thing), &node) in self.things().zip(&things) {
            let about = |key| Phrase::new(key).with("x", thing.area.min.x).with("y", thing.area.min.y);
            if let Some(fault) =
                (faults < MOST_FAULTS).then(|| self.fault_of(index, thing, is_worked(index, true))).flatten()
            {
                node.error(about(fault));
                faults += 1;
            } else if thing.kind == ThingKind::Gate && is_worked(index, false) && !is_worked(index, true) {
                node.warn(about("problem-gate-shuts-for-good"));
            }
        }
        let (map, layout) = (&self.stage.map, &self.puzzle.layout);
        if let Some(extra) = self.pieces_in_chests().nth(map.pieces_before_boss() as usize) {
            things[extra - self.set.things.start]
                .error(Phrase::new("problem-too-many-pieces").with("most", map.pieces_before_boss()));
        }
        if faults > 0 {
            return;
        }
        let idle = self.set.rules.clone().zip(rules).filter(|(rule, _)| !self.acted.contains(rule));
        idle.for_each(|(_, node)| node.warn(Phrase::new("problem-rule-never-acts")));
        let mut places =
            [layout.exit].into_iter().chain(map.has_boss.then_some(layout.boss)).chain(layout.stars.iter().copied());
        match places.find(|&cell| !self.is_reached(cell)) {
            _ if self.is_won => {}
            Some(cell) => node.error(Phrase::new("problem-place-blocked").with("x", cell.x).with("y", cell.y)),
            None if self.pieces < map.pieces => {
                node.error(Phrase::new("problem-pieces-out-of-reach").with("found", self.pieces))
            }
            None if self.is_exit_held => node.error(Phrase::new("problem-exit-never-opens")),
            None => {}
        }
    }
}
