//! A few seconds of the real rules in a bare room, kept tick by tick so that they can be shown in any order.

use std::sync::Arc;

use bevy::math::{IVec2, Vec2};
use serde_json::json;

use crate::content::reader::Document;
use crate::content::{Content, Entry, Look, Place, SpawnWhen, Stage, TICKS_PER_SECOND, Ticks};
use crate::map::{cell_of, centre_of};
use crate::profile::Loadout;
use crate::sim::{Body, Bullet, Button, Clock, Command, Event, Life, Monster, Sim, StageSetup};
use crate::text::Phrase;

/// With its walls.
pub const ROOM: IVec2 = IVec2::new(27, 17);
/// Where the monster stands.
pub const POST: IVec2 = IVec2::new(16, 8);
const LASTS: Ticks = 10 * TICKS_PER_SECOND;
/// A player's pools come before the monsters'.
const FRIENDLY_POOLS: usize = 3;

/// A room with so many of one monster, or with it as the boss.
pub fn sparring_stage(number: u32, entry: &Entry, count: u32, content: &Content) -> Stage {
    let letter = |x, y| match (x, y) {
        _ if x == 0 || y == 0 || x == ROOM.x - 1 || y == ROOM.y - 1 => '#',
        (6, 8) => 'S',
        (24, 14) => 'E',
        _ if (x, y) == (POST.x, POST.y) && entry.boss => 'B',
        _ => '.',
    };
    let walls = Vec::from_iter((0..ROOM.y).rev().map(|y| String::from_iter((0..ROOM.x).map(|x| letter(x, y)))));
    let boss = if entry.boss { content.enemies.species.name(content.enemies.usual_boss) } else { "none" };
    let map = json!({ "Stage": number, "Theme": "Arena", "Clock": 120, "Chests": 0, "Boss": boss, "Pieces": if entry.boss { 1 } else { 9 }, "Layouts": [{ "Walls": walls }] });
    let monsters = json!({ "Stage": number, "NumberOfMonsters": count, "Monsters": [] });
    let [map, monsters] = [map, monsters].map(|json| Document::parse("", Ok::<_, Phrase>(json.to_string())));
    let mut stage = Stage::from_documents(number, &monsters, Some(&map), content);
    let mut subject = entry.clone();
    (subject.place, subject.when, subject.count, subject.group) = (Place::Cell(POST), SpawnWhen::Start, None, None);
    if entry.boss {
        (stage.retinue, stage.boss) = (subject.retinue(true, content), subject.clone());
        // A stage has a monster besides its boss. This one never comes.
        (subject.boss, subject.when) = (false, SpawnWhen::Rule);
    }
    stage.monsters.entries = vec![subject];
    stage
}

/// A boss as it is from one of its phases on.
pub fn from_phase(entry: &Entry, phase: usize) -> Entry {
    let mut entry = entry.clone();
    entry.phases.drain(..phase.min(entry.phases.len().saturating_sub(1)));
    let left = entry.phases.first().filter(|_| phase > 0).map_or(1.0, |first| first.below.max(0.01));
    entry.stats.hp = (entry.stats.hp * left).max(1.0);
    entry.phases.iter_mut().for_each(|phase| phase.below = (phase.below / left).min(1.0));
    entry
}

/// Who is in the room.
#[derive(Clone)]
pub struct Act {
    pub content: Arc<Content>,
    pub entry: Entry,
    pub loadout: Loadout,
    pub player_at: Vec2,
    /// She fires at three of the monster, which do nothing. Otherwise it attacks her, and she does nothing.
    pub is_hers: bool,
}

impl Act {
    /// On the first tick that the monster can act.
    pub fn begin(&self, seed: u64) -> Sim {
        let stage = sparring_stage(1, &self.entry, if self.is_hers { 3 } else { 1 }, &self.content);
        let mut layout = stage.lay_out(0, seed);
        layout.start = cell_of(self.player_at);
        let (content, loadout) = (self.content.clone(), self.loadout.clone());
        let mut sim = Sim::on(StageSetup { content, stage: Arc::new(stage), seed, layout, loadout });
        sim.world_mut().resource_mut::<Clock>().started = true;
        while self.entry.boss && !sim.boss().is_alive() && sim.steps() < LASTS {
            sim.step(Command::default());
        }
        let player = sim.seat_mut(0);
        (player.body, player.invulnerable) = (Body::new(self.player_at, player.body.radius), 0);
        let posts = [Vec2::ZERO, Vec2::new(2.0, 1.5), Vec2::new(3.0, -1.0)].map(|step| centre_of(POST) + step);
        for (slot, at) in posts.into_iter().enumerate() {
            if let Some(monster) = sim.slot_mut::<Monster>(slot).filter(|it| it.is_alive() && !self.entry.boss) {
                (monster.body, monster.awake) = (Body::new(at, monster.body.radius), true);
                monster.rest = if self.is_hers { f32::MAX } else { 20.0 };
            }
        }
        sim
    }
}

/// What can be seen after one tick.
#[derive(Default)]
pub struct Frame {
    pub player: Vec2,
    /// Each with the way that it faces.
    pub monsters: Vec<(Look, Vec2, Vec2)>,
    pub bullets: Vec<(Look, Vec2, Vec2)>,
    /// From, to, and whether it is only a warning.
    pub lines: Vec<(Vec2, Vec2, bool)>,
    /// Where a blow is about to fall or something has burst, with its radius.
    pub circles: Vec<(Vec2, f32)>,
    pub is_winding_up: bool,
    /// In the pool that is being watched.
    pub in_flight: u32,
}

pub struct Rehearsal {
    /// Never empty.
    pub frames: Vec<Frame>,
    /// The size of that pool, or of all a boss's.
    pub cap: u32,
    /// Some volley was never fired, for want of room there.
    pub holds_fire: bool,
    /// That she dealt.
    pub damage_per_s: f32,
}

impl Rehearsal {
    pub fn of(act: &Act) -> Self {
        let (mut sim, caps) = (act.begin(1), &act.content.rules.caps);
        let (mut frames, mut damage, mut holds_fire) = (Vec::new(), 0.0, false);
        let mut last_serial = None;
        for _ in 0..LASTS {
            sim.seat_mut(0).invulnerable = TICKS_PER_SECOND;
            let aim = Command::default().aiming(centre_of(POST) - sim.player().body.at);
            // A weapon that charges fires as it is let go.
            let is_let_go = sim.events().contains(&Event::Charged);
            sim.step(if act.is_hers && !is_let_go { aim.with(Button::Fire) } else { aim });
            let struck = |event: &Event| if let Event::Struck { damage, .. } = event { *damage } else { 0.0 };
            damage += sim.events().iter().map(struck).sum::<f32>();
            let serials = sim.all::<Bullet>().filter(|bullet| bullet.live).map(|bullet| Some(bullet.serial));
            let newest = serials.fold(last_serial, Option::max);
            holds_fire |= is_volley_due(&sim) && newest == std::mem::replace(&mut last_serial, newest);
            last_serial = newest;
            frames.push(Frame::of(&sim, act.is_hers));
        }
        let cap = caps.bullets * if act.entry.boss { caps.boss_emitters } else { 1 };
        Self { frames, cap, holds_fire, damage_per_s: damage / crate::content::seconds(LASTS) }
    }

    pub fn peak(&self) -> u32 {
        self.frames.iter().map(|frame| frame.in_flight).max().unwrap_or(0)
    }
}

/// On the tick just played, and with some bullets already in the air.
fn is_volley_due(sim: &Sim) -> bool {
    let is_due = |monster: &Monster| {
        let attack = monster.attack?;
        let pattern = &sim.setup().content.patterns[attack.pattern];
        let since = |volley: &crate::content::Volley| attack.age.checked_sub(pattern.telegraph + volley.delay);
        pattern
            .volleys
            .iter()
            .find(|it| since(it).is_some_and(|since| since % it.every == 0 && since / it.every < it.repeats))
    };
    let in_flight = sim.bullet_pools().skip(FRIENDLY_POOLS).map(|(held, _)| held).max().unwrap_or(0);
    sim.all::<Monster>()
        .filter_map(is_due)
        .any(|volley| in_flight + volley.shot.count > sim.setup().rules().caps.bullets)
}

impl Frame {
    fn of(sim: &Sim, is_hers: bool) -> Self {
        let (setup, pools) = (sim.setup(), sim.bullet_pools().map(|(held, _)| held));
        let live = sim.all::<Bullet>().filter(|bullet| bullet.live);
        let mut frame = Self {
            player: sim.player().body.at,
            bullets: live.map(|bullet| (bullet.load.shot.look, bullet.body.at, bullet.heading)).collect(),
            circles: sim.strikes().iter().map(|strike| (strike.at, strike.kind.radius)).collect(),
            in_flight: if is_hers { pools.take(1).sum() } else { pools.skip(FRIENDLY_POOLS).sum() },
            ..Self::default()
        };
        for event in sim.events() {
            match *event {
                Event::Ray { from, to, .. } | Event::Arced { from, to } => frame.lines.push((from, to, false)),
                Event::Burst { at, radius, .. } => frame.circles.push((at, radius)),
                _ => {}
            }
        }
        for monster in sim.all::<Monster>().filter(|monster| monster.life == Life::Alive) {
            let (at, sheet) = (monster.body.at, setup.entry(monster).sheet);
            let warning = monster.attack.filter(|attack| attack.age < setup.content.patterns[attack.pattern].telegraph);
            let pose = match (warning, monster.attack) {
                (Some(_), _) => "windup",
                (_, Some(_)) => "attack",
                _ if monster.body.tiles_per_s() != Vec2::ZERO => "walk",
                _ => "idle",
            };
            let animation = setup.content.vocabulary.sheets[sheet].find(pose).unwrap_or(0);
            frame.monsters.push((Look { sheet, animation }, at, monster.facing));
            frame.is_winding_up |= warning.is_some();
            frame.lines.extend(warning.map(|attack| (at, at + attack.aim * 4.0, true)));
            frame
                .lines
                .extend(monster.attack.iter().flat_map(|it| it.beams(at, setup)).map(|(end, _)| (at, end, false)));
        }
        frame
    }
}
